//! The check stops what a solution leaves behind before it measures that. Seen from outside, this
//! only wins a race against a process that is about to end, so the test calls the check's own code.
#![cfg(target_os = "linux")]

#[path = "../testdata/judge/checker/mod.rs"]
pub mod checker;
pub mod common;
pub mod model;
#[path = "../testdata/judge/statement/mod.rs"]
pub mod statement;
#[path = "../testdata/judge/validate.rs"]
pub mod validate;

use checker::{processes, system};
use common::generator;
use common::process::{wait_until, PATIENCE};
use std::process::{Command, Stdio};
use std::time::Duration;

const HOUR: Duration = Duration::from_secs(3600);

fn is_stopped(process: &processes::Process) -> bool {
	let status = std::fs::read_to_string(format!("/proc/{}/status", process.id));
	status.map_or(false, |status| status.contains("\nState:\tT"))
}

/// This stands for the look at the exit. A signal takes a moment to arrive.
fn an_hour_for_each_stopped_process(solution: u32) -> Duration {
	let family = processes::family(solution);
	wait_until(PATIENCE, || family.iter().all(is_stopped));
	family.iter().filter(|process| is_stopped(process)).map(|_| HOUR).sum()
}

#[test]
fn what_is_left_at_the_exit_is_stopped_then_measured_and_then_killed() {
	// The two leftovers wait for the test's pipe, and so end with the test at the latest.
	let mut command = Command::new("/bin/sh");
	command.args(["-c", "exec 3<&0; read nothing <&3 & read nothing <&3 &"]);
	command.stdin(Stdio::piped()).stdout(Stdio::piped());
	let mut solution = system::start(command, None, 100, 8 << 20).unwrap();
	let (_input, output) = (solution.stdin.take(), solution.stdout.take().unwrap());

	let exit = system::wait(solution, an_hour_for_each_stopped_process).unwrap();
	assert!(exit.status.success());
	assert_eq!(exit.time.as_secs() / HOUR.as_secs(), 2);
	// Nobody writes to the output, so it is ready only once all who hold it are gone.
	assert!(wait_until(PATIENCE, || system::is_ready(&output)));
}
