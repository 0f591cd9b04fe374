//! A host's copy of the project, in which a test may change anything and run `package.sh`.

use super::own_data;
use super::process::{put_first_in_path, stand_in, Run};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The script's messages give this path for the copy's `testdata`.
pub const TESTDATA: &str = "../my copy/testdata";

/// This stands for rustc, as the script calls it. No test changes a source, so each is compiled once.
const CACHING_RUSTC: &str = r#"built=${0%/*}/${6##*/}.built
[ -e "$built" ] || PATH=$REAL_PATH rustc "$1" "$2" "$3" "$4" "$built" "$6" && cp "$built" "$5""#;

/// A folder with a copy of the project in `my copy`, and an empty folder `here` to work in. The copy
/// has the tests' own data. It lies inside the real project, whose data must not stand in for that.
pub struct Desk(PathBuf);

impl Desk {
	pub fn new(name: &str) -> Desk {
		let desk = Desk(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("packaging {name}")));
		let _ = fs::remove_dir_all(&desk.0);
		fs::create_dir_all(desk.0.join("here")).unwrap();
		fs::create_dir(desk.0.join("tools")).unwrap();
		stand_in(&desk.0.join("tools/rustc"), CACHING_RUSTC);
		own_data::copy_project(&desk.0.join("my copy"));
		desk
	}

	fn in_testdata(&self, file: &str) -> PathBuf {
		self.0.join("my copy/testdata").join(file)
	}

	/// A fixture is given by its path below `testdata`, with no extension.
	pub fn add(&self, fixture: &str, input: &str, output: &str) {
		fs::write(self.in_testdata(&format!("{fixture}.in")), input).unwrap();
		fs::write(self.in_testdata(&format!("{fixture}.out")), output).unwrap();
	}

	pub fn rename(&self, fixture: &str, new_path: &str) {
		fs::create_dir_all(self.in_testdata(new_path).parent().unwrap()).unwrap();
		for extension in ["in", "out"] {
			let file = |path| self.in_testdata(&format!("{path}.{extension}"));
			fs::rename(file(fixture), file(new_path)).unwrap();
		}
	}

	pub fn save_statement(&self, program: &str, text: &str) {
		fs::write(self.in_testdata(&format!("{program}.md")), text).unwrap();
	}

	/// Both paths are relative, and neither of the two folders of DIR exists yet.
	fn run_script(&self, flags: &[&str]) -> Run {
		let here = self.0.join("here");
		let _ = fs::remove_dir_all(here.join("new"));
		let mut script = Command::new("sh");
		script.arg(format!("{TESTDATA}/package.sh")).args(flags).arg("new/problems");
		put_first_in_path(&mut script, &self.0.join("tools"));
		script.current_dir(&here).env("TMPDIR", &here).output().unwrap().into()
	}

	/// Returns the cause for which the script stops. It must leave nothing behind.
	#[track_caller]
	pub fn refusal(&self, flags: &[&str]) -> String {
		let Run { stdout, stderr, status } = self.run_script(flags);
		assert_eq!((stdout.as_str(), status, stderr.lines().count()), ("", Some(1), 1), "{stderr}");
		assert_eq!(self.names_in("here"), [""; 0]);
		assert_eq!(self.names_in("my copy"), ["src", "testdata", "tests"]);
		stderr.strip_prefix("package.sh: ").expect(&stderr).trim_end().into()
	}

	#[track_caller]
	pub fn package(&self, flags: &[&str]) {
		let Run { stderr, status, .. } = self.run_script(flags);
		assert_eq!((stderr.as_str(), status), ("", Some(0)));
		assert_eq!(self.names_in("here"), ["new"]);
		assert_eq!(self.names_in("here/new/problems"), ["ladder", "wordquiz", "zoac"]);
	}

	/// If `JUDGE_VERIFYPROBLEM` gives the path of problemtools' command, it must load the package.
	#[track_caller]
	pub fn verify(&self, package: &str) {
		if let Some(command) = std::env::var_os("JUDGE_VERIFYPROBLEM") {
			let mut verify = Command::new(command);
			verify.arg(self.0.join("here/new/problems").join(package));
			let found = Run::from(verify.args(["-p", "config", "data"]).output().unwrap());
			assert_eq!(found.status, Some(0), "{}{}", found.stdout, found.stderr);
		}
	}

	/// Reads a file by its path below DIR.
	pub fn exported(&self, file: &str) -> Option<String> {
		fs::read_to_string(self.0.join("here/new/problems").join(file)).ok()
	}

	/// The names of the cases in a package's `data/sample`.
	pub fn public_cases(&self, package: &str) -> Vec<String> {
		let files = self.names_in(&format!("here/new/problems/{package}/data/sample"));
		let cases: Vec<_> = files.iter().filter_map(|file| file.strip_suffix(".in")).collect();
		assert_eq!(files.len(), 2 * cases.len(), "{files:?}");
		cases.into_iter().map(String::from).collect()
	}

	/// Tells whether a text stands in any file of a package other than its secret cases.
	pub fn reveals(&self, package: &str, text: &str) -> bool {
		let root = self.0.join("here/new/problems").join(package);
		let mut grep = Command::new("grep");
		let files = Run::from(grep.args(["-rlF", text, "."]).current_dir(root).output().unwrap());
		assert_eq!(files.stderr, "");
		files.stdout.lines().any(|file| !file.starts_with("./data/secret/"))
	}

	fn names_in(&self, folder: &str) -> Vec<String> {
		let entries = fs::read_dir(self.0.join(folder)).unwrap();
		let mut names: Vec<_> =
			entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
		names.sort();
		names
	}
}
