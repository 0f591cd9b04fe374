//! Ctrl-Z sends TSTP, and `fg` sends CONT.

use crate::common::process::{binary, finish_within, start, wait_until, Running, PATIENCE};
use crate::common::skipping;
use crate::harness::*;
use crate::lifeline::{Lifeline, HANG};
use std::process::{Command, Stdio};
use std::{fs, thread::sleep, time::Duration};

/// A check in a process group of its own, as a shell starts it. TSTP may not stop it otherwise.
/// Rust 1.63 cannot make such a group, so an outer check runs this one as its solution.
struct Job {
	outer: Running,
	lifeline: Lifeline,
	/// These are the ids of the check, of its solution, and of that solution's child.
	ids: Vec<String>,
}

impl Job {
	/// On its first case, the solution waits until its child is killed, and then answers. It ignores
	/// the HUP that the kernel sends to a stopped group that has lost its parent.
	fn start(name: &str, seconds: &str) -> Job {
		let file = fresh_folder(&format!("{name} ids")).join("ids");
		let wait = format!("trap '' HUP; {HANG} & echo $PPID $$ $! >{}; wait", quoted(&file));
		let script = once_before_solving(name, &wait);
		let mut command = check(&["--time-limit", "3600", "zoac"]);
		command.arg(executable()).args(["--time-limit", seconds, "zoac", "/bin/sh", "-c", &script]);
		let (lifeline, other_end) = Lifeline::new();
		command.arg(binary("zoac")).stdin(other_end).stdout(Stdio::piped()).stderr(Stdio::piped());
		let outer = start(&mut command);
		drop(command);
		let ids = || fs::read_to_string(&file).unwrap_or_default();
		assert!(wait_until(PATIENCE, || ids().ends_with('\n')));
		Job { outer, lifeline, ids: ids().split_whitespace().map(String::from).collect() }
	}

	fn send(&self, signal: &str) {
		send(signal, &self.ids[0]);
	}

	/// Waits until the check, its solution and the child are stopped or running, as is asked.
	#[track_caller]
	fn expect_stopped(&self, expected: [bool; 3]) {
		let found = || self.ids.iter().map(|id| is_stopped(id)).collect::<Vec<_>>();
		assert!(wait_until(PATIENCE, || found() == expected), "{:?}", found());
	}

	/// Returns what the check has printed, once none of the processes is left.
	fn report(mut self) -> String {
		let found = finish_within(10 * PATIENCE, self.outer);
		assert!(self.lifeline.is_everyone_gone(), "a process was left running after {found:?}");
		let [_, _, stdout, stderr] = failure(found).saved;
		stdout + &stderr
	}
}

fn send(signal: &str, id: &str) {
	let kill = format!("kill -{signal} {id}");
	assert!(Command::new("/bin/sh").args(["-c", &kill]).status().unwrap().success());
}

fn is_stopped(id: &str) -> bool {
	if cfg!(target_os = "linux") {
		return fs::read_to_string(format!("/proc/{id}/stat")).unwrap().contains(") T ");
	}
	Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout.contains(&b'T')
}

/// The pause is longer than the wall clock's limit, which is 11 s here.
fn assert_accepted_after_a_pause(signal: &str, stopped: [bool; 3]) {
	let job = Job::start(&format!("pause by {signal}"), "5");
	job.send(signal);
	job.expect_stopped(stopped);
	sleep(Duration::from_secs(13));
	job.send("CONT");
	job.expect_stopped([false; 3]);
	// The check must get to look at the solution, and at its own clock.
	sleep(Duration::from_secs(1));
	send("KILL", &job.ids[2]);
	let report = job.report();
	assert!(report.contains("\nAccepted: "), "{report}");
}

#[test]
fn a_right_solution_is_accepted_after_ctrl_z() {
	if !skipping::is_ignored("TSTP") {
		assert_accepted_after_a_pause("TSTP", [true; 3]);
	}
}

#[test]
fn a_right_solution_is_accepted_after_a_stop_that_no_handler_sees() {
	assert_accepted_after_a_pause("STOP", [true, false, false]);
}

/// If each pause added 0.2 s to the wall clock, these would pass its limit of 11 s.
#[test]
fn a_right_solution_is_accepted_after_many_pauses_in_one_case() {
	if skipping::is_ignored("TSTP") {
		return;
	}
	let job = Job::start("many pauses", "5");
	for _ in 0..70 {
		job.send("TSTP");
		job.expect_stopped([true; 3]);
		sleep(Duration::from_millis(200));
		job.send("CONT");
		job.expect_stopped([false; 3]);
		// The check must get to look at its clock between two pauses.
		sleep(Duration::from_millis(50));
	}
	send("KILL", &job.ids[2]);
	let report = job.report();
	assert!(report.contains("\nAccepted: "), "{report}");
}

#[test]
fn each_ctrl_z_stops_the_whole_group_and_a_paused_check_can_be_terminated() {
	if skipping::is_ignored("TSTP") {
		return;
	}
	let job = Job::start("several pauses", "100");
	for _ in 0..3 {
		job.send("TSTP");
		job.expect_stopped([true; 3]);
		job.send("CONT");
		job.expect_stopped([false; 3]);
	}
	job.send("TSTP");
	job.expect_stopped([true; 3]);
	// A shell's `kill %1` sends both.
	job.send("TERM");
	job.send("CONT");
	assert_eq!(job.report().lines().count(), 1, "the case got a verdict");
}

/// Runs a check in a session of its own, where no shell could resume it. A pause then ends at once.
#[cfg(target_os = "linux")]
fn run_without_a_shell(options: &[&str], script: &str) -> crate::common::process::Run {
	let mut command = check_after("exec setsid \"$0\" \"$@\"", options);
	command.args(["zoac", "/bin/sh", "-c", script]).arg(binary("zoac"));
	run(command)
}

/// On every case, the shell forks just as the check stops and resumes it.
#[test]
#[cfg(target_os = "linux")]
fn a_check_that_no_shell_could_resume_goes_on_after_ctrl_z() {
	if skipping::is_ignored("TSTP") {
		return;
	}
	acceptance(run_without_a_shell(&AMPLE_TIME, "kill -TSTP $PPID; (true) && exec \"$0\""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_solution_that_waits_for_ever_is_too_slow_after_a_pause_too() {
	if skipping::is_ignored("TSTP") {
		return;
	}
	let verdict = failure(run_without_a_shell(&[], &format!("kill -TSTP $PPID; {HANG}"))).verdict;
	assert!(verdict.contains("01-sample: over 3 s by the wall clock."), "{verdict}");
}

/// A child that stops itself after the pause stands in for one that was forked during it.
#[test]
#[cfg(target_os = "linux")]
fn a_child_that_missed_the_end_of_a_pause_is_resumed() {
	if skipping::is_ignored("TSTP") {
		return;
	}
	let script = "kill -TSTP $PPID; sleep 1; /bin/sh -c 'kill -STOP $$'";
	acceptance(run_without_a_shell(&AMPLE_TIME, &once_before_solving("late child", script)));
}

#[test]
#[cfg(target_os = "linux")]
fn a_pause_does_not_resume_a_solution_that_stops_itself_on_a_later_case() {
	if skipping::is_ignored("TSTP") {
		return;
	}
	let mark = quoted(&fresh_folder("later case").join("paused"));
	let first_case = format!("echo >{mark}; kill -TSTP $PPID; sleep 1");
	let script =
		format!("if [ -e {mark} ]; then kill -STOP $$; else {first_case}; fi; exec \"$0\"");
	let verdict = failure(run_without_a_shell(&["--time-limit", "5"], &script)).verdict;
	assert!(verdict.starts_with("Too slow on the fixture 02-"), "{verdict}");
}
