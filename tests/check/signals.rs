//! The numbers of signals, and a CHLD that the check inherits as ignored.

#[path = "../../testdata/judge/checker/signals.rs"]
mod table;

use crate::common::{process::binary, skipping};
use crate::harness::*;
use std::process::Command;

fn numbers(table::Signals { stop, tstp, cont, chld }: table::Signals) -> [i32; 4] {
	[stop, tstp, cont, chld]
}

#[test]
fn the_numbers_here_are_the_shells() {
	let names = numbers(table::here()).map(|number| {
		let name = Command::new("/bin/sh").args(["-c", &format!("kill -l {number}")]).output();
		String::from_utf8(name.unwrap().stdout).unwrap()
	});
	assert_eq!(names, ["STOP\n", "TSTP\n", "CONT\n", "CHLD\n"]);
}

/// The expected numbers are from version 0.2.192 of the `libc` crate.
#[test]
fn the_numbers_elsewhere_follow_the_system_and_on_linux_the_processor() {
	for (system, processors, expected) in [
		("linux", "x86_64 aarch64 riscv64", [19, 20, 18, 17]),
		("linux", "mips mips64 mips32r6 mips64r6", [23, 24, 25, 18]),
		("linux", "sparc sparc64", [17, 18, 19, 20]),
		("macos", "x86_64 aarch64", [17, 18, 19, 20]),
		("netbsd", "x86_64 mips", [17, 18, 19, 20]),
		("illumos", "x86_64", [23, 24, 25, 18]),
		("solaris", "x86_64 sparc64", [23, 24, 25, 18]),
	] {
		for processor in processors.split(' ') {
			assert_eq!(numbers(table::on(system, processor)), expected, "{system}, {processor}");
		}
	}
}

#[test]
fn a_check_that_inherits_chld_as_ignored_still_gets_each_exit_status() {
	// dash and BusyBox's sh do not pass an ignored CHLD on.
	if Command::new("bash").args(["-c", "true"]).status().is_err() {
		return skipping::say("there is no bash");
	}
	let checked = |script: &str| {
		let ignoring = r#"exec bash -c 'trap "" CHLD; exec "$0" "$@"' "$0" "$@""#;
		let mut command = check_after(ignoring, &AMPLE_TIME);
		command.args(["zoac", "/bin/sh", "-c", script]).arg(binary("zoac"));
		run(command)
	};
	acceptance(checked("exec \"$0\""));
	let verdict = failure(checked("\"$0\"; exit 3")).verdict;
	assert!(verdict.starts_with("Crashed") && verdict.contains("exit status: 3."), "{verdict}");
}
