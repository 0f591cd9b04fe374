//! Finds the project. Cargo does not rebuild a project that was moved or copied, so the place of
//! the build is only the last resort.

use super::Fault;
use std::env;
use std::path::{Path, PathBuf};

/// Cargo tells where it builds, and `rustc` alone does not.
const BUILT_IN: Option<&str> = option_env!("CARGO_MANIFEST_DIR");

pub fn folder(name: &str) -> PathBuf {
	root().join(name)
}

/// Adds to a fault where to run the check, if it has not found the project.
pub fn with_advice_if_not_found(fault: Fault) -> Fault {
	if holds_the_check(&root()) {
		return fault;
	}
	let how = if BUILT_IN.is_some() { ", as cargo run --example check" } else { "" };
	let advice =
		"the check needs the project's testdata folder, so run it in the project's top folder";
	format!("{fault}; {advice}{how}")
}

fn root() -> PathBuf {
	started_by_cargo()
		.or_else(around_the_executable)
		.unwrap_or_else(|| BUILT_IN.unwrap_or(".").into())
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
