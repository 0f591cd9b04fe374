//! The parts of the `check` example.

pub mod advice;
pub mod arguments;
pub mod capture;
pub mod cases;
pub mod compare;
pub mod evidence;
pub mod java;
pub mod lookup;
pub mod problem;
pub mod proc_files;
pub mod processes;
pub mod project;
pub mod ps;
pub mod run;
pub mod script;
pub mod standard_error;
pub mod start;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
pub mod system;
pub mod trial;
pub mod verdict;
pub mod watch;

use std::io::Write;
use std::{path::Path, process::ExitStatus, time::Duration};

/// A fault is a message that says why there can be no verdict.
pub type Fault = String;

/// The kernel gives these figures for a process and the children that it waited for.
pub struct Exit {
	pub status: ExitStatus,
	pub time: Duration,
	/// This is the peak of the largest of those processes.
	pub peak_kib: u64,
}

fn file_fault(action: &str, path: &Path, cause: std::io::Error) -> Fault {
	format!("cannot {action} {}: {cause}", path.display())
}

/// A failed write is ignored, as the exit status still tells the verdict.
pub fn say(text: &str) {
	let _ = writeln!(std::io::stdout(), "{text}");
}

/// A note concerns the check itself, and not the solution.
pub fn note(text: &str) {
	let _ = writeln!(std::io::stderr(), "check: {text}");
}
