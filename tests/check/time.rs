//! CPU time, and the wall clock that stops a solution that waits.

use crate::harness::*;
use crate::lifeline::HANG;
use crate::memory::greedy;

const ON_TIME: &str = "On a slow machine, allow more with --time-limit S.";
const ON_START_UP: &str = "\
Start-up counts too. If the command compiles the solution, as `java Main.java` and `cargo run` do,
compile it first, and check the compiled program.";
const ON_WAITING: &str = "\
That limit is twice the one on CPU time, plus 1 s. The solution waited, or had to share its core.
Look for a sleep or a wait that never ends. On a busy machine, allow more with --time-limit S.";

/// Checks a solution that runs `script` on one case, where `$LOOP` is an endless loop. The loop has
/// many threads, so that even on a busy machine it uses up its CPU time before the wall clock's.
fn with_loop(options: &[&str], program: &str, number: usize, script: &str) -> Failure {
	let (greedy, _turn) = greedy();
	let script = script.replace("$LOOP", &format!("{greedy} burn 32 1000000"));
	let (script, _) = on_cases("loop", &number.to_string(), &script);
	failure(run(judge(options, program, &script)))
}

#[test]
fn a_hang_is_stopped_by_the_wall_clock_whatever_it_does_with_its_pipes() {
	for script in [format!("\"$0\"; {HANG}"), format!("exec >&- 2>&- <&-; {HANG}")] {
		let verdict = failure(run(judge(&[], "zoac", &script))).verdict;
		let start = "Too slow on the fixture 01-sample: over 3 s by the wall clock.";
		assert_eq!(verdict, format!("{start}\n{ON_WAITING}"));
	}
	assert!(failure(run(judge(&[], "zoac", "yes >&2"))).verdict.starts_with("Too slow"));
}

#[test]
fn a_loop_is_over_the_cpu_time_also_behind_a_script() {
	let expected = format!(
		"Too slow on the fixture 01-sample: over 1 s of CPU time.\n\
		The case is small: 9 bytes of input, and 2 of expected output.\n\
		Look for an endless loop.\n{ON_START_UP}\n{ON_TIME}"
	);
	for script in
		["exec $LOOP", "$LOOP; \"$0\"", "(($LOOP; true); true) | cat", "while :; do $LOOP; done"]
	{
		let verdict = with_loop(&[], "zoac", 1, &format!("exec 2>&-; {script}")).verdict;
		assert_eq!(verdict, expected, "{script}");
	}
}

#[test]
fn time_without_a_core_does_not_count() {
	let (greedy, _turn) = greedy();
	// To the clocks, a sleep is the same as a wait for a core that other programs use.
	let script = once_before_solving("no core", &format!("{greedy} burn 1 600 && sleep 15"));
	let report = acceptance(run(judge(&["--time-limit", "15"], "zoac", &script)));
	let slowest = report.split_once("Slowest: ").unwrap().1;
	let (seconds, rest) = slowest.split_once(' ').unwrap();
	assert!((0.5..15.0).contains(&seconds.parse::<f64>().unwrap()), "{report}");
	assert_eq!(rest, "s of 15 s, on the fixture 01-sample.\n");
}

#[test]
fn threads_and_the_children_that_are_waited_for_add_up() {
	let (greedy, _turn) = greedy();
	for work in ["burn 2 900".to_string(), format!("burn 1 900 & {greedy} burn 1 900; wait")] {
		let checked = |options: &[&str]| {
			run(judge(
				options,
				"zoac",
				&once_before_solving("added up", &format!("{greedy} {work}")),
			))
		};
		let verdict = failure(checked(&[])).verdict;
		assert!(verdict.starts_with("Too slow on the fixture 01-sample: "), "{verdict}");
		let report = acceptance(checked(&["--time-limit", "3600"]));
		let seconds =
			report.split_once("Slowest: ").unwrap().1.split_once(" s of 3600 s").unwrap().0;
		assert!(seconds.parse::<f64>().unwrap() > 1.4, "{report}");
	}
}

#[test]
fn once_a_case_has_passed_start_up_is_not_blamed() {
	let verdict = with_loop(&["--time-limit", "3"], "zoac", 2, "exec $LOOP").verdict;
	assert!(verdict.starts_with("Too slow on the fixture 02-"), "{verdict}");
	assert!(verdict.ends_with(&format!("\nLook for an endless loop.\n{ON_TIME}")), "{verdict}");
}

#[test]
fn on_a_large_case_the_usual_causes_come_before_the_machine() {
	let first_large = contest_fixtures("word-quiz") + 201;
	let Failure { verdict, saved: [input, answer, ..] } =
		with_loop(&[], "word-quiz", first_large, "exec $LOOP");
	let expected = format!(
		"Too slow on the large case only-headers: over 5 s of CPU time.\n\
		The case is large: {} bytes of input, and {} of expected output.\n\
		Look for unbuffered output, and for work that grows faster than the input.\n{ON_TIME}",
		input.len(),
		answer.len()
	);
	assert_eq!(verdict, expected);
}

#[test]
fn a_seeded_ladder_is_not_called_small() {
	let expected = format!(
		"Too slow on the fixture 31-five-full-searches: over 5 s of CPU time.\n\
		The case has 2648 bytes of input, and 10124 of expected output.\n\
		It has a seed, and a seeded ladder of a few bytes can take a million random draws.\n\
		A longer time limit will show whether the solution is only slow. If so, speed up each draw.\n\
		{ON_TIME}"
	);
	assert_eq!(with_loop(&[], "ladder", 31, "exec $LOOP").verdict, expected);
}

#[test]
fn a_ladder_of_given_rows_and_a_seeded_quiz_are_small() {
	for program in ["ladder", "word-quiz"] {
		let Failure { verdict, saved } =
			with_loop(&["--time-limit", "1"], program, 1, "exec $LOOP");
		assert_eq!(saved[0].contains("seed"), program == "word-quiz");
		assert!(
			verdict.contains("\nThe case is small: ") && !verdict.contains("draws"),
			"{verdict}"
		);
	}
}

#[test]
fn the_option_sets_both_limits() {
	let verdict = with_loop(&["--time-limit=2"], "zoac", 1, "exec $LOOP").verdict;
	assert!(verdict.contains(": over 2 s of CPU time.\n"), "{verdict}");
	let verdict = failure(run(judge(&["--time-limit", "2"], "ladder", HANG))).verdict;
	assert!(verdict.contains(": over 5 s by the wall clock.\n"), "{verdict}");
}

#[test]
fn the_kernel_stops_each_process_a_second_after_the_limit_or_at_a_lower_hard_limit() {
	for (ulimit, seconds) in [("true", "101\n"), ("ulimit -t 90", "90\n")] {
		let mut command = check_after(ulimit, &AMPLE_TIME);
		command.args(["zoac", "/bin/sh", "-c", "ulimit -H -t"]);
		assert_eq!(failure(run(command)).saved[2], seconds);
	}
}
