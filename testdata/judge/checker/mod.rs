//! The parts of the `check` example.

pub mod advice;
pub mod arguments;
pub mod capture;
pub mod cases;
pub mod compare;
pub mod evidence;
pub mod java;
pub mod lookup;
pub mod memory;
pub mod problem;
pub mod proc_files;
pub mod processes;
pub mod project;
pub mod ps;
pub mod run;
pub mod script;
pub mod stack;
pub mod standard_error;
pub mod start;
pub mod stop;
pub mod trial;
pub mod verdict;

use std::io::Write;
use std::path::Path;

/// A fault is a message that says why there can be no verdict.
pub type Fault = String;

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
