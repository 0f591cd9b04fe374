//! What `package.sh` writes, beyond what `verifyproblem` checks. The tests are slow:
//! `cargo test --test packages -- --ignored`.
#![cfg(unix)]

pub mod common;

use common::generator::{self, dice::Dice, SEED_OF_THE_PACKAGES};
use common::{own_data, PROGRAMS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const TOKENS: &str = "validator_flags: case_sensitive\n";
const EXACT: &str = "validator_flags: case_sensitive space_change_sensitive\n";
const COMPARISONS: [&str; 3] = [TOKENS, EXACT, EXACT];
const SECONDS: [u32; 3] = [1, 5, 5];
const SAMPLES: [&str; 4] = ["01-sample", "01-win", "03-one-letter", "01-drawn-rows"];

fn read(root: &Path, file: &str) -> String {
	fs::read_to_string(root.join(file)).unwrap_or_else(|cause| panic!("{file}: {cause}"))
}

/// Writes the packages, checks their cases, and returns their folders.
fn packages(flags: &[&str], folder: &str) -> [PathBuf; 3] {
	let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
	let _ = fs::remove_dir_all(&out);
	own_data::copy_project(&out.join("project"));
	let mut script = Command::new("sh");
	script.arg(out.join("project/testdata/package.sh")).args(flags).arg(&out);
	assert!(script.status().unwrap().success());
	PROGRAMS.map(|program| {
		let root = out.join(program.replace('-', ""));
		let cases = own_data::fixtures(program);
		let samples = cases.iter().filter(|case| SAMPLES.contains(&case.name())).count();
		for case in &cases {
			let is_sample = SAMPLES.contains(&case.name());
			let (group, name) = (if is_sample { "sample" } else { "secret" }, case.name());
			assert_eq!(read(&root, &format!("data/{group}/{name}.in")), case.text());
			assert_eq!(read(&root, &format!("data/{group}/{name}.ans")), case.expected.stdout);
		}
		assert_eq!(fs::read_dir(root.join("data/sample")).unwrap().count(), 2 * samples);
		for (shape, make) in generator::of(program).unwrap().1 {
			assert!(
				read(&root, &format!("data/secret/large-{shape}.in"))
					== make(&mut Dice(SEED_OF_THE_PACKAGES))
			);
		}
		assert!(read(&root, "problem.yaml").contains("\n  memory: 512\n  output: 16\n"));
		root
	})
}

#[test]
#[ignore = "slow"]
fn the_kattis_form() {
	for (at, root) in packages(&[], "kattis").iter().enumerate() {
		let time_limit = format!("\n  time_limit: {}\n", SECONDS[at]);
		assert!(read(root, "problem.yaml").contains(&time_limit));
		assert!(read(root, "data/testdata.yaml").ends_with(COMPARISONS[at]));
		let statement = read(root, "statement/problem.en.md");
		assert_eq!(statement.matches("{{nextsample}}").count(), [1, 2, 1][at]);
		assert!(!statement.contains("Beyond the contest") && !statement.contains("Input:"));
	}
}

#[test]
#[ignore = "slow"]
fn the_domjudge_form() {
	let roots = packages(&["--domjudge"], "domjudge");
	for (at, root) in roots.iter().enumerate() {
		let (program, seconds, yaml) = (PROGRAMS[at], SECONDS[at], read(root, "problem.yaml"));
		assert!(
			yaml.contains(&format!("\n{}", COMPARISONS[at])) && !yaml.contains("format_version")
		);
		assert_eq!(read(root, "domjudge-problem.ini"), format!("timelimit = {seconds}\n"));
		let statement = own_data::statement(program);
		assert_eq!(read(root, "problem.txt"), statement.split_once("## Beyond").unwrap().0);
		assert!(!root.join("data/testdata.yaml").exists());
	}
}
