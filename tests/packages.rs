//! What `package.sh` writes, beyond what `verifyproblem` checks. Slow:
//! `cargo test --test packages -- --ignored`.
#![cfg(unix)]

pub mod common;

use common::fixtures::{self, Kind};
use common::generator::{self, dice::Dice};
use common::{project_path, statement, PROGRAMS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const EXACT: &str = "validator_flags: case_sensitive space_change_sensitive\n";
const SECONDS: [u32; 3] = [1, 5, 5];

fn read(root: &Path, file: &str) -> String {
	fs::read_to_string(root.join(file)).unwrap_or_else(|cause| panic!("{file}: {cause}"))
}

/// Writes the packages, checks their cases, and returns their folders.
fn packages(flags: &[&str], folder: &str) -> [PathBuf; 3] {
	let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
	let mut script = Command::new("sh");
	script.arg(project_path("testdata/package.sh")).args(flags).arg(&out);
	assert!(script.status().unwrap().success());
	PROGRAMS.map(|program| {
		let root = out.join(program.replace('-', ""));
		let mut cases = fixtures::of(program);
		cases.retain(|case| case.kind == Kind::Contest);
		for (at, case) in cases.iter().enumerate() {
			let group = if at == 0 { "sample" } else { "secret" };
			let name = case.path.file_stem().unwrap().to_str().unwrap();
			assert_eq!(read(&root, &format!("data/{group}/{name}.in")), case.text());
			assert_eq!(read(&root, &format!("data/{group}/{name}.ans")), case.expected.stdout);
		}
		for (shape, make) in generator::of(program).unwrap().1 {
			assert!(read(&root, &format!("data/secret/large-{shape}.in")) == make(&mut Dice(1)));
		}
		assert!(read(&root, "problem.yaml").contains("\n  memory: 512\n"));
		root
	})
}

#[test]
#[ignore = "slow"]
fn the_kattis_form() {
	for (root, seconds) in packages(&[], "kattis").iter().zip(SECONDS) {
		assert!(read(root, "problem.yaml").contains(&format!("\n  time_limit: {seconds}\n")));
		assert!(read(root, "data/testdata.yaml").ends_with(EXACT));
		let statement = read(root, "statement/problem.en.md");
		assert!(statement.contains("{{nextsample}}") && !statement.contains("Beyond the contest"));
	}
}

#[test]
#[ignore = "slow"]
fn the_domjudge_form() {
	let roots = packages(&["--domjudge"], "domjudge");
	for ((root, seconds), program) in roots.iter().zip(SECONDS).zip(PROGRAMS) {
		let yaml = read(root, "problem.yaml");
		assert!(yaml.contains(&format!("\n{EXACT}")) && !yaml.contains("format_version"));
		assert_eq!(read(root, "domjudge-problem.ini"), format!("timelimit = {seconds}\n"));
		let statement = statement(program);
		assert_eq!(read(root, "problem.txt"), statement.split_once("## Beyond").unwrap().0);
		assert!(!root.join("data/testdata.yaml").exists());
	}
}
