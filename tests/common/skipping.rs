//! A test that cannot run on this machine passes, and says so.

use std::io::Write;
use std::panic::Location;
use std::process::Command;

#[track_caller]
pub fn say(reason: &str) {
	let notice = format!("skipped the test at {}, because {reason}\n", Location::caller());
	// Cargo would hide what `eprintln!` prints in a test that passes.
	std::io::stderr().write_all(notice.as_bytes()).unwrap();
}

/// Tests under `nohup`, in the background or inside a shell's `$(...)` may inherit a signal as
/// ignored. Sending it then does nothing, so this says that the test is skipped.
#[track_caller]
pub fn is_ignored(signal: &str) -> bool {
	let probe = format!("trap 'exit 1' {signal}; kill -{signal} $$");
	let is_ignored = Command::new("/bin/sh").args(["-c", &probe]).status().unwrap().success();
	if is_ignored {
		say(&format!("{signal} is inherited as ignored"));
	}
	is_ignored
}
