//! The parts of the `check` example. To read them, begin with `trial` and `run`.
//!
//! **Before the first case,** `arguments` reads the command line, and `project` finds the folder
//! `testdata`. `task` reads the statement there, from which `problem` takes the limits. `java` adds
//! a judge's flags to a Java command. `fixtures` reads the fixtures, and refuses a faulty one.
//!
//! **The way of one case:**
//! 1. `trial` takes it from `cases`, and `evidence` writes its input to a file.
//! 2. `run` starts the solution. `capture` collects its output, and `watch` tells when it has gone
//!    over a limit.
//! 3. `verdict` judges the run with `compare`, and words a failure with `advice` and `excerpt`.
//! 4. `trial` keeps the score, and `evidence` keeps the files of the first failure.
//!
//! **For each system,** `system` is `unix.rs` or `windows.rs`, which starts, awaits and stops a
//! process. `signals` has the numbers that `unix.rs` needs. `processes` lists a solution's
//! processes, from `proc_files` on Linux and from `ps` on macOS.
//!
//! **If the solution does not start,** `failed_start` says why. It asks `lookup` which file the
//! command stands for, and `script` what is wrong with that file's `#!` line.

pub mod advice;
pub mod arguments;
pub mod capture;
pub mod cases;
pub mod compare;
pub mod evidence;
pub mod excerpt;
pub mod failed_start;
pub mod fixtures;
pub mod java;
pub mod lookup;
pub mod problem;
pub mod proc_files;
pub mod processes;
pub mod project;
pub mod ps;
pub mod run;
pub mod script;
pub mod signals;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
pub mod system;
pub mod task;
pub mod trial;
pub mod verdict;
pub mod watch;

use std::io::Write;
use std::{path::Path, process::ExitStatus, time::Duration};

/// A fault is a message that says why there can be no verdict.
pub type Fault = String;

/// How a solution ended, and what it used.
pub struct Exit {
	pub status: ExitStatus,
	/// This adds up the CPU time of the solution, of the children that it waited for, and of the
	/// processes that were left when it exited. On Windows, it is the time by the wall clock.
	pub time: Duration,
	/// This is the highest peak among the solution and the children that it waited for. Unlike
	/// `time`, it does not cover the processes that were left. On Windows, it is 0.
	pub peak_kib: u64,
}

pub fn file_fault(action: &str, path: &Path, cause: std::io::Error) -> Fault {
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
