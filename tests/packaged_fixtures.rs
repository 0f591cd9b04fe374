//! `package.sh` takes just the fixtures that `check` takes. `tests/check/faulty_fixtures.rs` has
//! more kinds of fault.
#![cfg(unix)]

pub mod common;

use common::process::Run;
use common::project_path;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const WON: &str = "1\n_\na\n클리어!\n";
const NEW_FIXTURE: &str = "99-new";

/// A folder with a copy of the project in `my copy`, and an empty folder `here` to work in. It lies
/// inside the real project, whose fixtures must not stand in for the copy's.
struct Desk(PathBuf);

impl Desk {
	fn new(name: &str) -> Desk {
		let desk = Desk(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("packaging {name}")));
		let _ = fs::remove_dir_all(&desk.0);
		fs::create_dir_all(desk.0.join("here")).unwrap();
		fs::create_dir(desk.0.join("my copy")).unwrap();
		let mut copy = Command::new("cp");
		copy.arg("-R").args(["src", "testdata", "tests"].map(project_path));
		assert!(copy.arg(desk.0.join("my copy")).status().unwrap().success());
		desk
	}

	fn fixture(&self, folder: &str, extension: &str) -> PathBuf {
		self.0.join(format!("my copy/testdata/{folder}/{NEW_FIXTURE}.{extension}"))
	}

	fn add(&self, folder: &str, input: &str, output: &str) {
		fs::write(self.fixture(folder, "in"), input).unwrap();
		fs::write(self.fixture(folder, "out"), output).unwrap();
	}

	/// Both paths are relative, and neither of the two folders of DIR exists yet.
	fn package(&self, flags: &[&str]) -> Run {
		let here = self.0.join("here");
		let mut script = Command::new("sh");
		script.arg("../my copy/testdata/package.sh").args(flags).arg("new/problems");
		script.current_dir(&here).env("TMPDIR", &here).output().unwrap().into()
	}

	fn names_in(&self, folder: &str) -> Vec<String> {
		let entries = fs::read_dir(self.0.join(folder)).unwrap();
		let mut names: Vec<_> =
			entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
		names.sort();
		names
	}

	/// The message must name the new fixture of `program`, and go on with `rest`.
	#[track_caller]
	fn assert_refuses(&self, flags: &[&str], program: &str, rest: &str) {
		let Run { stdout, stderr, status } = self.package(flags);
		let fixture = format!("../my copy/testdata/{program}/{NEW_FIXTURE}");
		let start = format!("package.sh: the fixture {fixture}{rest}");
		assert!(stderr.starts_with(&start) && stderr.lines().count() == 1, "{stderr}");
		assert_eq!((stdout.as_str(), status), ("", Some(1)));
		assert_eq!(self.names_in("here"), [""; 0]);
		assert_eq!(self.names_in("my copy"), ["src", "testdata", "tests"]);
	}
}

#[test]
fn a_wrong_output_of_any_program_is_named_and_nothing_is_left() {
	for (program, input, cause) in [
		("zoac", "z o\nzoac\n", r#"expected "8\n""#),
		("word-quiz", "word a\na\n", r#"expected "1\n""#),
		("ladder", "a,b\nx,y\n1\n1\n", r#"expected "사다리 결과\n""#),
	] {
		let desk = Desk::new("a wrong output");
		desk.add(program, input, "9\n");
		let rest =
			format!(r#".out does not hold the model's answer: line 1: {cause}, found "9\n""#);
		desk.assert_refuses(&["--domjudge"], program, &rest);
	}
}

/// The README gives this upgrade step.
#[test]
fn the_packages_are_written_once_each_faulty_fixture_is_mended() {
	let desk = Desk::new("mended fixtures");
	desk.add("word-quiz", "word a lives 3\na\n", WON);
	desk.add("zoac", "z o\nzoac\n", "9");
	desk.assert_refuses(&[], "zoac", ".out does not hold the model's answer: line 1: expected \"8");

	// A judge compares zoac's number as a token, so it needs no final newline.
	desk.add("zoac", "z o\nzoac\n", "8");
	let rest = ".in does not keep to the contest part of testdata/word-quiz.md: line 1: expected";
	desk.assert_refuses(&[], "word-quiz", rest);

	for extension in ["in", "out"] {
		let [from, to] = ["word-quiz", "word-quiz/extended"].map(|at| desk.fixture(at, extension));
		fs::rename(from, to).unwrap();
	}
	let Run { stderr, status, .. } = desk.package(&[]);
	assert_eq!((stderr.as_str(), status), ("", Some(0)));
	assert_eq!(desk.names_in("here"), ["new"]);
	assert_eq!(desk.names_in("here/new/problems"), ["ladder", "wordquiz", "zoac"]);
	let answer = |problem: &str| {
		let file = format!("here/new/problems/{problem}/data/secret/{NEW_FIXTURE}.ans");
		fs::read_to_string(desk.0.join(file)).ok()
	};
	assert_eq!([answer("zoac"), answer("wordquiz")], [Some("8".into()), None]);
}
