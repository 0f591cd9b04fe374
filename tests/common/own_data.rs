//! A host may edit the statements and the fixtures in `testdata/`. So the tests of the tools use the
//! few in `tests/data/`, which is laid out in the same way.

use super::fixtures::{self, Fixture};
use super::project_path;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const BEYOND: &str = "## Beyond the contest";

pub fn folder() -> PathBuf {
	project_path("tests/data")
}

pub fn statement(program: &str) -> String {
	std::fs::read_to_string(folder().join(format!("{program}.md"))).unwrap()
}

/// Returns a statement in which a text that it holds once is replaced.
#[track_caller]
pub fn edited(program: &str, old: &str, new: &str) -> String {
	let statement = statement(program);
	assert_eq!(statement.matches(old).count(), 1, "{old:?}");
	statement.replace(old, new)
}

/// Returns a statement with one more section at the end of its contest part.
pub fn with_section(program: &str, section: &str) -> String {
	edited(program, BEYOND, &format!("{section}{BEYOND}"))
}

/// Returns the section of a further sample.
pub fn sample(input: &str, output: &str) -> String {
	format!(
		"## Sample 9\n\nInput:\n\n```text\n{input}```\n\nOutput:\n\n```\n{output}```\n\nWhy.\n\n"
	)
}

/// The first fixture is the statement's first sample.
pub fn fixtures(program: &str) -> Vec<Fixture> {
	fixtures::load(&folder().join(program)).unwrap()
}

/// Fills a folder with the project's code, and with the tests' data in place of the project's.
pub fn copy_project(to: &Path) {
	let copy = |parts: &[&str], to: &Path| {
		let mut command = Command::new("cp");
		command.arg("-R").args(parts.iter().map(|part| project_path(part))).arg(to);
		assert!(command.status().unwrap().success());
	};
	std::fs::create_dir_all(to).unwrap();
	copy(&["src", "tests"], to);
	copy(&["tests/data"], &to.join("testdata"));
	copy(&["testdata/judge", "testdata/package.sh"], &to.join("testdata"));
}
