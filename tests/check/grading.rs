//! `--all`.

use crate::common::generator;
use crate::common::process::{binary, Run};
use crate::harness::*;
use crate::lifeline::HANG;
use crate::memory::greedy;

const ALL: [&str; 3] = ["--all", AMPLE_TIME[0], AMPLE_TIME[1]];

#[test]
fn a_right_solution_passes_every_case() {
	let report = acceptance(run(judge(&ALL, "zoac", "exec \"$0\"")));
	let total = contest_fixtures("zoac") + 200;
	assert!(report.contains("\nPassed 200 of 200 small generated cases.\nAccepted: "), "{report}");
	assert!(report.ends_with(&format!(".\nPassed {total} of {total} cases.\n")), "{report}");
}

#[test]
fn the_first_failure_is_reported_the_others_are_named_and_each_stage_is_counted() {
	let fixtures = contest_fixtures("word-quiz");
	let large = generator::of("word-quiz").unwrap().1.len();
	let total = fixtures + 200 + large;
	let numbers = format!("1|2|100|101|102|{total}");
	let (script, runs) = on_cases("some wrong", &numbers, "\"$0\"; echo why >&2; exit 3");
	let graded = failure(run(judge(&ALL, "word-quiz", &script)));
	assert_eq!(runs(), total);

	let usual = failed("word-quiz", "\"$0\"; echo why >&2; exit 3");
	let small = |number: usize| format!("Crashed on the small case of seed {}.", number - fixtures);
	let rest = [
		format!("Crashed on the fixture {}.", fixtures_of("word-quiz")[1].name()),
		format!("Passed {} of {fixtures} contest fixtures.", fixtures - 2),
		"Running 200 small generated cases".into(),
		[100, 101, 102].map(small).join("\n"),
		"Passed 197 of 200 small generated cases.".into(),
		format!("Running {large} large cases"),
		"Crashed on the large case longest-guesses.".into(),
		format!("Passed {} of {large} large cases.", large - 1),
		format!("Passed {} of {total} cases.", total - 6),
	];
	assert_eq!(graded.verdict, format!("{}\n{}", usual.verdict, rest.join("\n")));
	assert_eq!(graded.saved, usual.saved);
}

#[test]
fn a_further_failure_is_named_with_its_own_verdict_before_the_next_case_runs() {
	let (greedy, _turn) = greedy();
	let folder = fresh_folder("report so far");
	let [report, so_far] = ["report", "so far"].map(|name| folder.join(name));
	let script = format!(
		"echo wrong;; 3) yes;; 4) exec {greedy} hold 530 <&3;; 5) {HANG};; 6) cp {} {}; exit 1",
		quoted(&report),
		quoted(&so_far)
	);
	let (script, _) = on_cases("each verdict", "1|2", &script);
	let mut check = check_after(&format!("exec >{}", quoted(&report)), &["--all"]);
	check.args(["--time-limit", "10", "zoac", "/bin/sh", "-c", &script]).arg(binary("zoac"));
	let found = run(check);
	let stdout = std::fs::read_to_string(so_far).unwrap();

	let verdicts = ["Wrong answer", "Too much output", "Too much memory", "Too slow"];
	let lines: Vec<_> = (verdicts.iter().zip(&fixtures_of("zoac")[1..]))
		.map(|(verdict, case)| format!("{verdict} on the fixture {}.", case.name()))
		.collect();
	let verdict = failure(Run { stdout, ..found }).verdict;
	assert!(verdict.ends_with(&format!("\"wrong\\n\"\n{}", lines.join("\n"))), "{verdict}");
}

#[test]
fn wrong_answers_and_crashes_never_end_the_run() {
	for script in ["echo wrong", "exit 1"] {
		let (script, runs) = on_cases("all wrong", "*", script);
		let verdict = failure(run(judge(&ALL, "zoac", &script))).verdict;
		let total = contest_fixtures("zoac") + 200;
		assert!(verdict.ends_with(&format!("\nPassed 0 of {total} cases.")), "{verdict}");
		assert_eq!(runs(), total);
	}
}

#[test]
fn after_ten_stopped_cases_in_a_row_the_rest_count_as_failed() {
	let (fixtures, total) = (contest_fixtures("zoac"), contest_fixtures("zoac") + 200);
	let ending = |passed: usize| {
		format!(
			"\nPassed {passed} of {fixtures} contest fixtures.\n\
			Passed 0 of 200 small generated cases.\n\
			10 cases in a row went over a limit, so the last {} were not judged, and count as failed.\n\
			Passed {passed} of {total} cases.",
			total - 10 - passed
		)
	};
	let verdict = failure(run(judge(&["--all"], "zoac", HANG))).verdict;
	assert!(verdict.starts_with("Too slow") && verdict.ends_with(&ending(0)), "{verdict}");

	let (script, runs) = on_cases("ten floods", "[4-9]|1[0-3]", "yes");
	let verdict = failure(run(judge(&ALL, "zoac", &script))).verdict;
	assert!(verdict.ends_with(&ending(3)) && runs() == 13, "{verdict}");
}

#[test]
fn any_case_that_ends_by_itself_breaks_a_row_of_stopped_ones() {
	let total = contest_fixtures("zoac") + 200;
	// Nine cases in a row flood the output, three times. A right answer ends the first row, and
	// a crash the second.
	let (script, runs) = on_cases("rows of nine", "?|1[1-9]|2[1-9]", "yes;; 20) exit 1");
	let verdict = failure(run(judge(&ALL, "zoac", &script))).verdict;
	assert!(verdict.ends_with(&format!("\nPassed {} of {total} cases.", total - 28)), "{verdict}");
	assert_eq!(runs(), total);
}
