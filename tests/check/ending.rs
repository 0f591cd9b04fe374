//! A case ends when the solution exits, and its processes end with the case or with the check.

use crate::common::process::{binary, finish, start, PATIENCE};
use crate::common::skipping;
use crate::harness::*;
use crate::lifeline::{Lifeline, HANG};
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

#[test]
fn a_child_that_answers_after_the_exit_is_too_late() {
	// The child's delay begins only once the check has seen the solution's exit.
	let late = "exec 4<&0; (while kill -0 $$ 2>&-; do sleep 0.1; done; sleep 1.7; \"$0\" <&4) &";
	let Failure { verdict, saved } = failed("zoac", late);
	assert!(verdict.starts_with("Wrong answer on the fixture 01-sample"), "{verdict}");
	assert_eq!(saved[2], "");
	accepted(
		"zoac",
		&on_cases("awaited answer", "3", "exec 4<&0; (sleep 0.3; \"$0\" <&4) & wait").0,
	);
}

#[test]
fn a_child_that_sleeps_on_every_case_is_killed_and_costs_no_open_file() {
	let mut check = check_after("ulimit -n 256", &AMPLE_TIME);
	check.args(["zoac", "/bin/sh", "-c", &format!("{HANG} & exec \"$0\"")]).arg(binary("zoac"));
	acceptance(run(check));
}

#[test]
fn the_children_of_a_stopped_solution_are_stopped_too() {
	// The flood of output gets the solution stopped, and comes only once the grandchild is there.
	let script = format!("sh -c '{HANG} & yes 2>&-; wait'; true");
	assert!(failed("zoac", &script).verdict.starts_with("Too much output"));
	if cfg!(target_os = "linux") {
		let outside_the_group = format!("setsid {script}");
		assert!(failed("zoac", &outside_the_group).verdict.starts_with("Too much output"));
	}
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_has_left_the_group_and_holds_the_pipes_changes_no_verdict() {
	for (program, child) in [("ladder", HANG), ("zoac", "yes >&2")] {
		let mut check = check_after("ulimit -n 256", &AMPLE_TIME);
		let script = format!("setsid sh -c '{child} &'; exec \"$0\"");
		check.args([program, "/bin/sh", "-c", &script]).arg(binary(program));
		acceptance(run_with_leftovers(check).0);
	}
}

/// Sends the signals to a check whose solution hangs, and returns the one that ended the check.
fn signal_that_ends(setting: &str, signals: &str) -> Option<i32> {
	let (mut lifeline, other_end) = Lifeline::new();
	let script = format!("{HANG} & echo started >&4; {HANG}");
	let mut command = check_after(&format!("exec 4>&2; {setting}"), &AMPLE_TIME);
	command.args(["zoac", "/bin/sh", "-c", &script]);
	let mut check = start(command.stdin(other_end).stdout(Stdio::piped()).stderr(Stdio::piped()));
	drop(command);
	let mut lines = BufReader::new(check.0.stderr.take().unwrap()).lines();
	assert_eq!(lines.next().unwrap().unwrap(), "started");

	let kill = format!("for signal in {signals}; do kill -$signal {}; done", check.0.id());
	assert!(Command::new("/bin/sh").args(["-c", &kill]).status().unwrap().success());
	assert!(lifeline.is_everyone_gone(), "{signals}: a process outlived {PATIENCE:?}");
	let signal = check.0.wait().unwrap().signal();
	assert_eq!(finish(check).stdout.lines().count(), 1, "{signals}: the case got a verdict");
	signal
}

#[test]
fn a_signal_that_ends_the_check_ends_the_solution_too() {
	for (name, number) in [("HUP", 1), ("INT", 2), ("QUIT", 3), ("TERM", 15)] {
		if !skipping::is_ignored(name) {
			assert_eq!(signal_that_ends("true", name), Some(number));
		}
	}
}

#[test]
fn a_signal_that_is_ignored_stays_so() {
	assert_eq!(signal_that_ends("trap '' HUP", "HUP TERM"), Some(15));
}
