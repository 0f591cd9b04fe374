//! Time, memory, stack and output.

use crate::common::process::{binary, compile, wait_until, Run};
use crate::common::project_path;
use crate::harness::*;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;

const ON_TIME: &str = "On a slow or busy machine, allow more with --time-limit S.";
const TOO_MUCH_MEMORY: &str = "Too much memory on the fixture 01-sample: over 512 MiB.\n";

/// The command of greedy.rs, quoted for a shell.
fn greedy() -> String {
	static BUILT: Mutex<Option<PathBuf>> = Mutex::new(None);
	let build = || compile("tests/check/greedy.rs", "greedy", &[]);
	format!("'{}'", BUILT.lock().unwrap().get_or_insert_with(build).display())
}

/// A right zoac that first runs `script`, on the first case alone.
fn once_before_solving(name: &str, script: &str) -> String {
	let mark = fresh_folder(name).join("done");
	let mark = mark.display();
	format!("[ -e '{mark}' ] || {{ : >'{mark}'; {script} || exit; }}; exec \"$0\"")
}

#[test]
fn a_hang_is_too_slow_whatever_it_does_with_its_pipes() {
	for script in ["\"$0\"; sleep 1000", "exec sleep 1000 >&- 2>&- <&-", "yes >&2"] {
		let verdict = failure(run(judge(&[], "zoac", script))).verdict;
		let expected = format!("Too slow on the fixture 01-sample: over 1 s. {ON_TIME}");
		assert_eq!(verdict.lines().next(), Some(expected.as_str()), "{script}");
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
		let verdict = failure(run(judge(options, program, "sleep 1000"))).verdict;
		assert!(verdict.ends_with(&format!(": over {limit} s. {ON_TIME}")), "{verdict}");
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
	// The flood stops it, and comes only once the grandchild is there.
	let script = "sh -c 'sleep 1000 & echo $! >&2; yes 2>&-; wait'; true";
	let child = failed("zoac", script).saved[3].trim().parse::<u32>().unwrap().to_string();
	let is_gone = || {
		let state = Command::new("ps").args(["-o", "stat=", "-p", &child]).output().unwrap();
		matches!(state.stdout.first(), None | Some(b'Z'))
	};
	assert!(wait_until(is_gone));
}

#[test]
fn the_output_has_at_most_16_mib() {
	let script = fs::read_to_string(project_path("testdata/package.sh")).unwrap();
	assert!(script.contains("\noutput_mib=16\n"));
	let verdict = |script: &str| failed("ladder", script).verdict;
	assert!(verdict("head -c 16777216 /dev/zero").starts_with("Wrong answer"));
	for script in ["head -c 16777217 /dev/zero", "yes", "trap '' PIPE; yes; sleep 1000"] {
		let verdict = verdict(&format!("exec 2>/dev/null; {script}"));
		let start = "Too much output on the fixture 01-drawn-rows: over 16 MiB.";
		assert_eq!(verdict, format!("{start} Look for a loop that prints."));
	}
}

#[test]
fn resident_memory_is_limited_together_with_the_descendants() {
	let greedy = greedy();
	for script in [
		format!("exec {greedy} hold 530"),
		format!("{greedy} hold 270 & ({greedy} hold 270; true); true"),
	] {
		let verdict = failed("zoac", &script).verdict;
		assert!(verdict.starts_with(TOO_MUCH_MEMORY), "{verdict}");
		assert!(verdict.contains("Endless recursion") && verdict.contains("Java or Node heap"));
	}
}

#[test]
fn memory_below_the_limit_or_only_reserved_is_accepted() {
	let script = format!("{0} touch 480 && {0} reserve 1024", greedy());
	accepted("zoac", &once_before_solving("reserved", &script));
}

#[test]
fn sizes_with_a_unit_are_read_from_ps() {
	let folder = fresh_folder("busybox");
	for size in ["513m", "1.2g"] {
		let ps = format!("#!/bin/sh\nPATH=${{PATH#*:}} ps \"$@\" | sed 's/[0-9]*$/{size}/'\n");
		write_executable(&folder.join("ps"), &ps);
		let mut command = judge(&AMPLE_TIME, "zoac", "exec sleep 1000");
		command.env("PATH", path_with(&folder));
		assert!(failure(run(command)).verdict.starts_with(TOO_MUCH_MEMORY), "{size}");
	}
}

#[test]
fn the_lack_of_ps_is_said_once() {
	let without_ps = |options, script| {
		let mut command = judge(options, "zoac", script);
		command.env("PATH", fresh_folder("no ps"));
		let found = run(command);
		let warning =
			"without ps, memory is not checked, and children may be left running; install ps";
		assert_eq!(found.stderr, format!("check: warning: {warning}\n"));
		Run { stderr: String::new(), ..found }
	};
	acceptance(without_ps(&AMPLE_TIME, "exec \"$0\""));
	assert!(failure(without_ps(&[], "while :; do :; done")).verdict.starts_with("Too slow"));
}

/// Checks a zoac script from a shell that has run `ulimit`.
fn with_stack(ulimit: &str, script: &str) -> Run {
	let mut shell = Command::new("/bin/sh");
	shell.args(["-c", &format!("{ulimit} && exec \"$@\""), "sh"]).arg(executable());
	shell.args(AMPLE_TIME).args(["zoac", "/bin/sh", "-c", script]).arg(binary("zoac"));
	shell.current_dir("/usr");
	run(shell)
}

#[test]
fn deep_recursion_has_room_and_endless_recursion_ends() {
	let deep = once_before_solving("deep", &format!("{} recurse 20", greedy()));
	acceptance(with_stack("ulimit -S -s 8192", &deep));
	// At the limit, the stack and the memory run out together.
	let verdict = failed("zoac", &format!("exec {} recurse 2048", greedy())).verdict;
	assert!(verdict.contains("overflowed its stack") || verdict.starts_with(TOO_MUCH_MEMORY));
}

#[test]
fn the_stack_is_the_memory_limit_or_a_lower_hard_limit() {
	let hard = Command::new("/bin/sh").args(["-c", "ulimit -H -s"]).output().unwrap().stdout;
	let hard = String::from_utf8(hard).unwrap().trim().parse().unwrap_or(u64::MAX);
	for (ulimit, kib) in [
		("ulimit -S -s 8192", hard.min(512 << 10)),
		("ulimit -S -s $(ulimit -H -s)", hard.min(512 << 10)),
		("ulimit -S -s 4096 && ulimit -H -s 6000", 6000),
	] {
		let found = failure(with_stack(ulimit, "ulimit -S -s"));
		assert_eq!(found.saved[2], format!("{kib}\n"), "{ulimit}");
	}
}

#[test]
fn the_solution_has_the_callers_folder_and_environment() {
	let mut command = judge(&AMPLE_TIME, "zoac", "pwd; env | grep -e ^MINE= -e _RESTARTED=");
	command.env("MINE", "a b");
	assert_eq!(failure(run(command)).saved[2], "/usr\nMINE=a b\n");
}
