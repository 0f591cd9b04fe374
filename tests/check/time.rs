//! CPU time, and the wall clock that stops a solution that waits.

use crate::common::process::binary;
use crate::harness::*;
use crate::lifeline::HANG;
use crate::memory::greedy;
use std::fs;

const OVER_ONE_SECOND: &str = "Too slow on the fixture 01-sample: over 1 s of CPU time.\n";
const ON_START_UP: &str = "Start-up counts too";
const SIGXCPU: i32 = 24;

#[track_caller]
fn assert_says(verdict: &str, start: &str, phrase: &str) {
	assert!(verdict.starts_with(start) && verdict.contains(phrase), "{verdict}");
}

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
		assert_says(&verdict, start, "Look for a sleep");
	}
	assert!(failure(run(judge(&[], "zoac", "yes >&2"))).verdict.starts_with("Too slow"));
}

#[test]
fn a_loop_is_over_the_cpu_time_also_behind_a_script() {
	for script in
		["exec $LOOP", "$LOOP; \"$0\"", "(($LOOP; true); true) | cat", "while :; do $LOOP; done"]
	{
		let verdict = with_loop(&[], "zoac", 1, &format!("exec 2>&-; {script}")).verdict;
		assert_says(&verdict, OVER_ONE_SECOND, "endless loop");
	}
}

#[test]
fn a_loop_that_nobody_waits_for_is_too_slow() {
	let verdict = with_loop(&["--time-limit", "3"], "zoac", 1, "( ($LOOP) & ) | cat").verdict;
	assert_says(&verdict, "Too slow on the fixture 01-sample: over 3 s of CPU", "endless loop");
}

#[test]
#[cfg(not(target_os = "linux"))]
fn the_cpu_time_that_ps_gives_is_read_in_each_form() {
	for time in ["00:01:05", "1:05.25", "1:05,25"] {
		let folder = fresh_folder("ps with a time");
		let id = quoted(&folder.join("id"));
		// This ps lists the check, and the solution with that time.
		let ps = format!("#!/bin/sh\necho $PPID 0 0 1 0:00; echo $(cat {id}) 0 0 1 {time}\n");
		write_executable(&folder.join("ps"), &ps);
		let mut command = judge(&["--time-limit", "64"], "zoac", &format!("echo $$ >{id}; {HANG}"));
		command.env("PATH", path_with(&folder));
		assert_says(&failure(run(command)).verdict, "Too slow", "over 64 s of CPU time");
	}
}

#[test]
fn time_without_a_core_does_not_count() {
	let (greedy, _turn) = greedy();
	// To the clocks, a sleep is the same as a wait for a core that other programs use.
	let script = once_before_solving("no core", &format!("{greedy} burn 1 600 && sleep 15"));
	let report = acceptance(run(judge(&["--time-limit", "15"], "zoac", &script)));
	assert!((0.5..15.0).contains(&slowest(&report)), "{report}");
	assert!(report.ends_with(" s of 15 s, on the fixture 01-sample.\n"), "{report}");
}

#[test]
fn start_up_is_blamed_only_until_a_case_has_passed() {
	assert_says(&with_loop(&[], "zoac", 1, "exec $LOOP").verdict, OVER_ONE_SECOND, ON_START_UP);
	let verdict = with_loop(&["--time-limit", "3"], "zoac", 2, "exec $LOOP").verdict;
	assert_says(&verdict, "Too slow on the fixture 02-", "--time-limit");
	assert!(!verdict.contains(ON_START_UP), "{verdict}");
}

#[test]
fn a_large_case_gives_its_size_and_names_slow_reading() {
	let first_large = contest_fixtures("word-quiz") + 201;
	let Failure { verdict, saved: [input, answer, ..] } =
		with_loop(&[], "word-quiz", first_large, "exec $LOOP");
	let start = "Too slow on the large case only-headers: over 5 s of CPU time.";
	assert_says(&verdict, start, "slow reading, as with Java's Scanner");
	let size = format!("is large: {} bytes of input, and {} of", input.len(), answer.len());
	assert!(verdict.contains(&size), "{verdict}");
}

#[test]
fn a_seeded_ladder_is_not_called_small() {
	let verdict = with_loop(&[], "ladder", 2, "exec $LOOP").verdict;
	assert_says(&verdict, "Too slow on the fixture 02-seeded", "random draws");
	assert!(!verdict.contains("is small"), "{verdict}");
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
fn both_reports_say_where_the_option_goes_and_there_it_gets_a_slow_solution_accepted() {
	let (greedy, _turn) = greedy();
	for (work, clock) in
		[(format!("{greedy} burn 32 40"), "1 s of CPU time"), ("sleep 6".into(), "3 s by the wall")]
	{
		let script = || once_before_solving("option's place", &work);
		let mut misplaced = judge(&[], "zoac", &script());
		misplaced.args(AMPLE_TIME);
		let verdict = failure(run(misplaced)).verdict;
		let advice = "allow more with --time-limit S, which goes before the problem's name.";
		assert_says(&verdict, &format!("Too slow on the fixture 01-sample: over {clock}"), advice);
		accepted("zoac", &script());
	}
}

#[test]
fn a_kernel_that_counts_too_much_on_a_shared_core_makes_no_crash() {
	// This stands for a kernel that charges a process all of the wall clock's 11 s, and a few more.
	let kernel = "[ $(ulimit -S -t) -gt 15 ] || kill -KILL $$";
	let script = once_before_solving("shared core", kernel);
	acceptance(run(judge(&["--time-limit", "5"], "zoac", &script)));
}

#[test]
fn the_kernel_ends_a_loop_that_outlives_a_killed_check() {
	let (greedy, _turn) = greedy();
	let status = fresh_folder("killed check").join("status");
	// The loop would end by itself after 32 s, so that a failure leaves no process behind.
	let script =
		format!("exec 2>&-; kill -KILL $PPID; {greedy} burn 32 1000; echo $? >{}", quoted(&status));
	assert_eq!(run(judge(&[], "zoac", &script)).status, None);
	assert_eq!(fs::read_to_string(status).unwrap(), format!("{}\n", 128 + SIGXCPU));
}

#[test]
fn a_script_may_set_any_cpu_limit_of_its_own_below_the_users_hard_limit() {
	for (ulimit, script) in [("true", "ulimit -t 1000"), ("ulimit -t 90", "ulimit -t 10")] {
		let mut command = check_after(ulimit, &AMPLE_TIME);
		command.args(["zoac", "/bin/sh", "-c", &format!("{script} && exec \"$0\"")]);
		command.arg(binary("zoac"));
		acceptance(run(command));
	}
}

#[test]
fn a_library_that_starts_a_thread_for_each_core_is_told_to_start_one() {
	let (greedy, _turn) = greedy();
	// This stands for numpy on a machine with 200 cores.
	let script =
		once_before_solving("cores", &format!("{greedy} burn ${{OMP_NUM_THREADS-200}} 100"));
	let mut command = judge(&["--time-limit", "10"], "zoac", &script);
	command.env_remove("OMP_NUM_THREADS");
	acceptance(run(command));
}

#[test]
fn the_users_own_count_of_threads_is_kept() {
	for (setting, count) in [("unset OMP_NUM_THREADS", "1\n"), ("export OMP_NUM_THREADS=4", "4\n")]
	{
		let mut command = check_after(setting, &AMPLE_TIME);
		command.args(["zoac", "/bin/sh", "-c", "echo $OMP_NUM_THREADS"]);
		assert_eq!(failure(run(command)).saved[2], count);
	}
}
