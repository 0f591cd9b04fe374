//! The parts of the `check` example.

pub mod capture;
pub mod cases;
pub mod compare;
pub mod evidence;
pub mod problem;
pub mod run;
pub mod stop;
pub mod verdict;

use std::path::{Path, PathBuf};

/// Why there can be no verdict.
pub type Fault = String;

/// Cargo says where the project is. A build by `rustc` alone must run from the project's root.
fn project_folder(name: &str) -> PathBuf {
	Path::new(option_env!("CARGO_MANIFEST_DIR").unwrap_or(".")).join(name)
}

fn file_fault(action: &str, path: &Path, cause: std::io::Error) -> Fault {
	format!("cannot {action} {}: {cause}", path.display())
}
