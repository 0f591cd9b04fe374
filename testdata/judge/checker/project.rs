//! Finds the project. Cargo does not rebuild a project that was moved or copied, so the place of
//! the build is only the last resort.

use std::env;
use std::path::{Path, PathBuf};

pub fn folder(name: &str) -> PathBuf {
	// `rustc` alone does not tell where it builds.
	let built_in = option_env!("CARGO_MANIFEST_DIR").unwrap_or(".");
	started_by_cargo().or_else(around_the_executable).unwrap_or_else(|| built_in.into()).join(name)
}

/// Another project's Cargo sets the same variables, for its own tests and programs.
fn started_by_cargo() -> Option<PathBuf> {
	let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR")?);
	let is_ours = env::var("CARGO_PKG_NAME").ok()? == option_env!("CARGO_PKG_NAME")?;
	(is_ours && holds_the_check(&root)).then_some(root)
}

fn around_the_executable() -> Option<PathBuf> {
	env::current_exe().ok()?.ancestors().find(|root| holds_the_check(root)).map(PathBuf::from)
}

fn holds_the_check(root: &Path) -> bool {
	root.join("testdata/judge/check.rs").is_file()
}
