//! Time and output.

use crate::common::project_path;
use crate::harness::*;
use crate::lifeline::HANG;
use std::fs;

const ON_TIME: &str = "On a slow or busy machine, allow more with --time-limit S.";
const ON_START_UP: &str = "\
Start-up counts too. If the command compiles the solution, as `java Main.java` and `cargo run` do,
compile it first, and check the compiled program.";

#[test]
fn a_hang_is_too_slow_whatever_it_does_with_its_pipes() {
	for script in [&format!("\"$0\"; {HANG}"), &format!("exec >&- 2>&- <&-; {HANG}"), "yes >&2"] {
		let verdict = failure(run(judge(&[], "zoac", script))).verdict;
		let expected = format!(
			"Too slow on the fixture 01-sample: over 1 s.\n\
			The case is small: 9 bytes of input, and 2 of expected output.\n\
			Look for an endless loop.\n{ON_START_UP}\n{ON_TIME}"
		);
		assert!(verdict.starts_with(&expected), "{script}: {verdict}");
	}
}

#[test]
fn once_a_case_has_passed_start_up_is_not_blamed() {
	let (script, _) = on_cases("slow on the second", "2", HANG);
	let verdict = failure(run(judge(&["--time-limit", "10"], "zoac", &script))).verdict;
	assert!(verdict.starts_with("Too slow on the fixture 02-"), "{verdict}");
	assert!(verdict.ends_with(&format!("\nLook for an endless loop.\n{ON_TIME}")), "{verdict}");
}

#[test]
fn on_a_large_case_the_usual_causes_come_before_the_machine() {
	let first_large = contest_fixtures("word-quiz") + 201;
	let (script, _) = on_cases("slow when large", &first_large.to_string(), HANG);
	let Failure { verdict, saved: [input, answer, ..] } =
		failure(run(judge(&["--time-limit", "10"], "word-quiz", &script)));
	let expected = format!(
		"Too slow on the large case only-headers: over 10 s.\n\
		The case is large: {} bytes of input, and {} of expected output.\n\
		Look for unbuffered output, and for work that grows faster than the input.\n{ON_TIME}",
		input.len(),
		answer.len()
	);
	assert_eq!(verdict, expected);
}

#[test]
fn a_seeded_ladder_is_not_called_small() {
	let (script, _) = on_cases("slow when seeded", "31", HANG);
	let verdict = failure(run(judge(&["--time-limit", "10"], "ladder", &script))).verdict;
	let expected = format!(
		"Too slow on the fixture 31-five-full-searches: over 10 s.\n\
		The case has 2648 bytes of input, and 10124 of expected output.\n\
		It has a seed, and a seeded ladder of a few bytes can take a million random draws.\n\
		A longer time limit will show whether the solution is only slow. If so, speed up each draw.\n\
		{ON_TIME}"
	);
	assert_eq!(verdict, expected);
}

#[test]
fn a_ladder_of_given_rows_and_a_seeded_quiz_are_small() {
	for program in ["ladder", "word-quiz"] {
		let Failure { verdict, saved } = failure(run(judge(&["--time-limit", "1"], program, HANG)));
		assert_eq!(saved[0].contains("seed"), program == "word-quiz");
		assert!(
			verdict.contains("\nThe case is small: ") && !verdict.contains("draws"),
			"{verdict}"
		);
	}
}

#[test]
fn the_time_limit_is_the_statements_or_the_options() {
	for (options, program, limit) in [
		(&[][..], "word-quiz", 5),
		(&[], "ladder", 5),
		(&["--time-limit", "1"], "ladder", 1),
		(&["--time-limit=2"], "zoac", 2),
	] {
		let verdict = failure(run(judge(options, program, HANG))).verdict;
		assert!(verdict.contains(&format!(": over {limit} s.\n")), "{verdict}");
	}
}

#[test]
fn more_time_lets_a_slow_solution_pass() {
	let slow = |options| run(judge(options, "zoac", &once_before_solving("slow", "sleep 2")));
	assert!(failure(slow(&[])).verdict.starts_with("Too slow"));
	let report = acceptance(slow(&["--time-limit", "3600"]));
	assert!(report.contains(" s of 3600 s, on the "), "{report}");
}

#[test]
fn the_children_of_a_stopped_solution_are_stopped_too() {
	// The flood of output gets the solution stopped, and comes only once the grandchild is there.
	let script = format!("sh -c '{HANG} & yes 2>&-; wait'; true");
	let (found, mut lifeline) = run_with_leftovers(judge(&AMPLE_TIME, "zoac", &script));
	assert!(failure(found).verdict.starts_with("Too much output"));
	assert!(lifeline.is_everyone_gone());
}

#[test]
fn the_output_has_at_most_16_mib() {
	let script = fs::read_to_string(project_path("testdata/package.sh")).unwrap();
	assert!(script.contains("\noutput_mib=16\n"));
	let verdict = |script: &str| failed("ladder", script).verdict;
	assert!(verdict("head -c 16777216 /dev/zero").starts_with("Wrong answer"));
	for script in ["head -c 16777217 /dev/zero", "yes", &format!("trap '' PIPE; yes; {HANG}")] {
		let verdict = verdict(&format!("exec 2>/dev/null; {script}"));
		let start = "Too much output on the fixture 01-drawn-rows: over 16 MiB.";
		assert_eq!(verdict, format!("{start} Look for a loop that prints."));
	}
}

#[test]
fn the_solution_has_the_callers_folder_and_environment() {
	let mut command = judge(&AMPLE_TIME, "zoac", "pwd; env | grep -e ^MINE= -e _RESTARTED=");
	command.env("MINE", "a b");
	assert_eq!(failure(run(command)).saved[2], "/usr\nMINE=a b\n");
}
