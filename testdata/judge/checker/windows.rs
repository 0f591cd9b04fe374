//! What stands for `unix.rs` on Windows, where the check has only the wall clock.

use super::Exit;
use std::io::Result;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

pub use std::os::windows::io::AsRawHandle as Pipe;

/// `taskkill` may fail, as it does under Wine, so `wait` then kills the solution itself.
static IS_TO_STOP: AtomicBool = AtomicBool::new(false);

pub fn start(mut command: Command, _: Option<&Path>, _: u64, _: u64) -> Result<Child> {
	IS_TO_STOP.store(false, SeqCst);
	command.spawn()
}

pub fn wait(mut child: Child, _: fn(u32) -> Duration) -> Result<Exit> {
	let started = Instant::now();
	while child.try_wait()?.is_none() {
		if IS_TO_STOP.load(SeqCst) {
			let _ = child.kill();
		}
		std::thread::sleep(Duration::from_millis(1));
	}
	Ok(Exit { status: child.wait()?, time: started.elapsed(), peak_kib: 0 })
}

pub fn stop(id: u32) {
	let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output();
	IS_TO_STOP.store(true, SeqCst);
}

pub fn is_ready(_: &impl Pipe) -> bool {
	true
}

/// The console sends Ctrl-C to the solution too.
pub fn catch_signals() {}

/// Windows always keeps them.
pub fn keep_exit_statuses() {}

/// Windows has no Ctrl-Z that pauses a program.
pub fn resume_after_a_pause() {}

pub fn take_unreported_pause() -> bool {
	false
}
