//! Memory and stack.

use crate::common::process::{binary, compile, Run};
use crate::harness::*;
use crate::lifeline::HANG;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

const TOO_MUCH_MEMORY: &str = "Too much memory on the fixture 01-sample: over 512 MiB.\n";
const LIMIT_KIB: u64 = 512 << 10;

/// Returns the command of greedy.rs, quoted for a shell. The lock lets only one test use the
/// command at a time, to spare a small machine.
pub fn greedy() -> (String, MutexGuard<'static, Option<PathBuf>>) {
	static BUILT: Mutex<Option<PathBuf>> = Mutex::new(None);
	let mut turn = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
	(quoted(turn.get_or_insert_with(|| compile("tests/check/greedy.rs", "greedy", &[]))), turn)
}

#[test]
fn resident_memory_is_limited_together_with_the_descendants() {
	let (greedy, _turn) = greedy();
	for script in [
		format!("exec {greedy} hold 530 <&3"),
		format!("{greedy} hold 270 <&3 & ({greedy} hold 270 <&3; true); true"),
	] {
		let verdict = failed("zoac", &script).verdict;
		let counted = "any child processes, and the stack, which grows with recursion";
		let advice = format!("The figure includes {counted}.\nKeep less in memory at once.");
		assert_eq!(verdict, format!("{TOO_MUCH_MEMORY}{advice}"));
	}
}

#[test]
fn memory_below_the_limit_or_only_reserved_is_accepted() {
	let (greedy, _turn) = greedy();
	let script = format!("{greedy} touch 480 && {greedy} reserve 1024");
	accepted("zoac", &once_before_solving("reserved", &script));
}

#[test]
fn neither_an_odd_name_nor_processes_that_come_and_go_hide_any_memory() {
	let ((greedy, _turn), folder) = (greedy(), quoted(&fresh_folder("odd names")));
	let come_and_go = "while kill -0 $$ && kill -0 $PPID; do (:); done 2>&- &";
	// Linux keeps 15 bytes of a name, which cuts the last name inside a syllable.
	for name in ["a) S 1 (b", "a\nPPid: 1", "x사다리타기"] {
		let link = format!("{folder}/'{name}'");
		let script = format!("ln {greedy} {link}; {come_and_go} {link} hold 530 <&3; true");
		assert!(failed("zoac", &script).verdict.starts_with(TOO_MUCH_MEMORY), "{name:?}");
	}
}

#[test]
fn linux_needs_no_ps_and_elsewhere_its_lack_is_said_once() {
	let without_ps = |options, script: &str| {
		let mut command = judge(options, "zoac", script);
		command.env("PATH", fresh_folder("no ps"));
		let found = run(command);
		let warning = "check: warning: cannot list the processes through ps, \
			so memory is not checked, and children may be left running\n";
		assert_eq!(found.stderr, if cfg!(target_os = "linux") { "" } else { warning });
		Run { stderr: String::new(), ..found }
	};
	acceptance(without_ps(&AMPLE_TIME, "exec \"$0\""));
	assert!(failure(without_ps(&[], HANG)).verdict.starts_with("Too slow"));
	if cfg!(target_os = "linux") {
		let (greedy, _turn) = greedy();
		let found = without_ps(&AMPLE_TIME, &format!("{greedy} hold 700 <&3; true"));
		assert!(failure(found).verdict.starts_with(TOO_MUCH_MEMORY));
	}
}

fn hard_stack_kib() -> u64 {
	let hard = Command::new("/bin/sh").args(["-c", "ulimit -H -s"]).output().unwrap().stdout;
	String::from_utf8(hard).unwrap().trim().parse().unwrap_or(u64::MAX)
}

/// Checks a zoac script from a shell that has run `ulimit`.
fn with_stack(ulimit: &str, script: &str) -> Run {
	let mut command = check_after(ulimit, &AMPLE_TIME);
	command.args(["zoac", "/bin/sh", "-c", script]).arg(binary("zoac"));
	run(command)
}

#[test]
fn recursion_has_the_room_that_the_system_allows_and_no_more() {
	let (greedy, _turn) = greedy();
	let room_mib = hard_stack_kib().min(LIMIT_KIB) >> 10;
	let deep = once_before_solving("deep", &format!("{greedy} recurse {}", room_mib / 3));
	acceptance(with_stack("ulimit -S -s 1024", &deep));

	let verdict = failed("zoac", &format!("exec {greedy} recurse {}", 2 * room_mib)).verdict;
	// At the full size, the stack and the memory run out together.
	let is_out_of_memory = room_mib == 512 && verdict.starts_with(TOO_MUCH_MEMORY);
	assert!(verdict.starts_with("Crashed") || is_out_of_memory, "{verdict}");
}

#[test]
fn the_stack_is_the_memory_limit_or_a_lower_hard_limit() {
	let room = hard_stack_kib().min(LIMIT_KIB);
	for (ulimit, kib) in [
		("ulimit -S -s 1024", room),
		("ulimit -S -s $(ulimit -H -s)", room),
		("ulimit -S -s 1024 && ulimit -H -s 2048", 2048),
	] {
		let found = failure(with_stack(ulimit, "ulimit -S -s"));
		assert_eq!(found.saved[2], format!("{kib}\n"), "{ulimit}");
	}
}
