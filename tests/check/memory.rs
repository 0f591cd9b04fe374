//! Memory and stack.

use crate::common::process::{binary, compile, Run};
use crate::harness::*;
use crate::lifeline::HANG;
use std::fs;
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
fn a_runaway_is_stopped_and_on_linux_processes_add_up() {
	let (greedy, _turn) = greedy();
	let mut scripts = vec![format!("exec {greedy} hold 530 <&3")];
	if cfg!(target_os = "linux") {
		scripts.push(format!("{greedy} hold 270 <&3 & ({greedy} hold 270 <&3; true); true"));
		// The first of these two has lost its parent, but is still in the solution's group.
		scripts.push(format!("({greedy} hold 270 <&3 &); {greedy} hold 270 <&3; true"));
	}
	for script in scripts {
		let verdict = failed("zoac", &script).verdict;
		let counted = "any child processes, and the stack, which grows with recursion";
		let advice = format!("The figure includes {counted}.\nKeep less in memory at once.");
		assert_eq!(verdict, format!("{TOO_MUCH_MEMORY}{advice}"));
	}
}

#[test]
fn no_peak_is_too_brief() {
	let (greedy, _turn) = greedy();
	for mib in [513, 513, 513, 540] {
		let verdict = failed("zoac", &format!("{greedy} flash {mib}; exec \"$0\"")).verdict;
		assert!(verdict.starts_with(TOO_MUCH_MEMORY), "{verdict}");
	}
}

#[test]
fn pages_that_processes_share_count_once() {
	let _turn = greedy();
	// The shell fills 50 MB, and forks 15 times.
	let script = "filled=$(head -c 50000000 /dev/zero | tr '\\0' x)
		for fork in $(seq 15); do (sleep 2; true) & done; wait";
	accepted("zoac", &once_before_solving("shared", script));
}

#[test]
fn the_checks_own_memory_fails_no_solution() {
	let _turn = greedy();
	let (project, fixtures) = project_without_fixtures("large check", "zoac");
	fs::write(fixtures.join("01.in"), "z o\nzoac\n").unwrap();
	// Through a named pipe, the check reads and keeps an answer that ends in 560 MB of spaces.
	let answer = quoted(&fixtures.join("01.out"));
	let spaces = "head -c 560000000 /dev/zero | tr '\\0' ' '";
	let setting = format!("mkfifo {answer}; {{ (echo 8; {spaces}) >{answer} & }}");
	let mut check = check_after(&setting, &AMPLE_TIME);
	check.arg("zoac").arg(binary("zoac")).env("CARGO_MANIFEST_DIR", &project);
	assert!(acceptance(run(check)).starts_with("Running 1 contest fixtures\n"));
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
			so memory and CPU time are judged only once the solution has ended, \
			and leave out any process that it does not wait for\n";
		assert_eq!(found.stderr, if cfg!(target_os = "linux") { "" } else { warning });
		Run { stderr: String::new(), ..found }
	};
	acceptance(without_ps(&AMPLE_TIME, "exec \"$0\""));
	assert!(failure(without_ps(&[], HANG)).verdict.starts_with("Too slow"));
	let (greedy, _turn) = greedy();
	let found = without_ps(&AMPLE_TIME, &format!("{greedy} flash 540; true"));
	assert!(failure(found).verdict.starts_with(TOO_MUCH_MEMORY));
	if cfg!(target_os = "linux") {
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
