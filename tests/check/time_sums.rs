//! The CPU times of a solution's threads and processes add up.

use crate::harness::*;
use crate::memory::greedy;
use std::fs;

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
		assert!(slowest(&report) > 1.4, "{report}");
	}
}

/// Checks a solution that waits until `ps` has been asked five times. At each look, that `ps` lists
/// two processes of the solution. They have 50.75 s each at the looks that fit the shell pattern.
#[cfg(not(target_os = "linux"))]
fn with_two_processes_at(looks: &str) -> crate::common::process::Run {
	let folder = fresh_folder("ps with two processes");
	let [id, log] = ["id", "looks"].map(|name| quoted(&folder.join(name)));
	let ps = format!(
		"#!/bin/sh
		echo $PPID 0 0 1 0:00; [ -s {id} ] || exit; read id <{id}; echo >>{log}
		case $(($(wc -l <{log}))) in {looks}) time=0:50.75;; *) time=0:00.00;; esac
		echo $id 0 0 1 $time; echo 99999999 1 $id 1 $time"
	);
	write_executable(&folder.join("ps"), &ps);
	let wait =
		format!(": >{log}; echo $$ >{id}; until [ $(wc -l <{log}) -ge 5 ]; do sleep 0.1; done");
	let script = once_before_solving("two processes", &wait);
	let mut command = judge(&["--time-limit", "101"], "zoac", &script);
	command.env("PATH", path_with(&folder));
	run(command)
}

#[test]
#[cfg(not(target_os = "linux"))]
fn a_sum_counts_only_if_two_looks_in_a_row_see_it() {
	let verdict = failure(with_two_processes_at("2|3")).verdict;
	assert!(
		verdict.starts_with("Too slow on the fixture 01-sample: over 101 s of CPU"),
		"{verdict}"
	);
	assert_eq!(slowest(&acceptance(with_two_processes_at("1|3"))), 50.75);
}

/// This stands for Python's `forkserver`. A server starts the workers and waits for them, and the
/// solution waits only for the server's reply.
#[test]
#[cfg(target_os = "linux")]
fn the_workers_of_a_server_that_nobody_waits_for_add_up() {
	let (greedy, _turn) = greedy();
	let server = format!(
		"for worker in 1 2 3 4; do {greedy} burn 32 30 & done; wait; echo; {}",
		crate::lifeline::HANG
	);
	let pool = format!("{{ ({server}) & }} | read reply; sleep 1");
	let checked =
		|limit| run(judge(&["--time-limit", limit], "zoac", &once_before_solving("pool", &pool)));
	let verdict = failure(checked("3")).verdict;
	assert!(verdict.starts_with("Too slow on the fixture 01-sample: over 3 s of CPU"), "{verdict}");
	let report = acceptance(checked("3600"));
	assert!(slowest(&report) > 3.7, "{report}");
}

/// Each worker stays far within the limit, and nobody waits for any, so no one process holds the
/// time of the others.
#[test]
#[cfg(target_os = "linux")]
fn workers_that_each_stay_within_the_limit_add_up_and_the_report_says_so() {
	let (greedy, _turn) = greedy();
	let worker = format!("{greedy} burn 32 30; echo; {}", crate::lifeline::HANG);
	let checked = |limit, workers| {
		let each = |command: &str| format!("for each in {workers}; do {command} done");
		let pool = format!("{} | {}", each(&format!("({worker}) &")), each("read reply;"));
		run(judge(&["--time-limit", limit], "zoac", &once_before_solving("apart", &pool)))
	};
	let verdict = failure(checked("3", "1 2 3 4")).verdict;
	let start = "Too slow on the fixture 01-sample: over 3 s of CPU time.\n\
		The CPU time is that of all the solution's threads and processes, added up.\n";
	assert!(verdict.starts_with(start), "{verdict}");
	let report = acceptance(checked("3600", "1 2 3 4"));
	assert!(slowest(&report) > 3.7, "{report}");
	acceptance(checked("3", "1"));
}

/// The solution exits as soon as the work is done, so no look at it has seen all of that time.
#[test]
#[cfg(target_os = "linux")]
fn the_work_of_a_server_counts_up_to_the_solutions_exit() {
	let (greedy, _turn) = greedy();
	let hang = crate::lifeline::HANG;
	let pool = format!("{{ ({greedy} burn 32 34; echo; {hang}) & }} | read reply");
	let checked =
		|limit| run(judge(&["--time-limit", limit], "zoac", &once_before_solving("brief", &pool)));
	let verdict = failure(checked("1")).verdict;
	assert!(verdict.starts_with("Too slow on the fixture 01-sample: "), "{verdict}");
	let report = acceptance(checked("3600"));
	assert!(slowest(&report) >= 1.0, "{report}");
}

#[test]
fn a_child_that_is_waited_for_counts_once() {
	let (greedy, _turn) = greedy();
	// The outer shell says how much time the kernel has counted for its children.
	let times = fresh_folder("counted by the shell").join("times");
	let work = format!("(({greedy} burn 1 1000; sleep 0.5); sleep 0.5); times >{}", quoted(&times));
	let report = accepted("zoac", &once_before_solving("counted once", &work));
	let seconds = |time: &str| time.trim_start_matches("0m").trim_end_matches('s').parse::<f64>();
	let times = fs::read_to_string(times).unwrap();
	let counted: f64 = times.split_whitespace().map(|time| seconds(time).unwrap()).sum();
	assert!((0.9 * counted..1.5 * counted).contains(&slowest(&report)), "{times}{report}");
}
