//! Finding the golden files, and holding a program to them.

use super::process::{run_file, Run};
use super::project_path;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
	Contest,
	Extended,
	Invalid,
	Play,
}

pub struct Fixture {
	pub path: PathBuf,
	pub kind: Kind,
	pub arguments: Vec<String>,
	pub input: Vec<u8>,
	pub expected: Run,
}

impl Fixture {
	pub fn name(&self) -> &str {
		self.path.file_stem().unwrap().to_str().unwrap()
	}

	pub fn text(&self) -> &str {
		std::str::from_utf8(&self.input).unwrap()
	}
}

/// The contest cases and the extended ones.
pub fn valid(program: &str) -> Vec<Fixture> {
	of(program).into_iter().filter(|f| matches!(f.kind, Kind::Contest | Kind::Extended)).collect()
}

pub fn of(program: &str) -> Vec<Fixture> {
	load(&project_path("testdata").join(program)).unwrap_or_else(|fault| panic!("{fault}"))
}

/// Every case under a program's folder, or all that is wrong with the folder.
pub fn load(root: &Path) -> Result<Vec<Fixture>, String> {
	let layout: [(_, _, &[&str], &[&str]); 4] = [
		(Kind::Contest, "", &["in", "out"], &[]),
		(Kind::Extended, "extended", &["in", "out"], &[]),
		(Kind::Invalid, "invalid", &["in", "err"], &["out"]),
		(Kind::Play, "play", &["args", "in", "out"], &["err"]),
	];
	let (mut inputs, mut faults) = (Vec::new(), Vec::new());
	for (kind, folder, required, optional) in layout {
		for path in entries(&root.join(folder)) {
			if path.is_dir() && layout.iter().any(|entry| path == root.join(entry.1)) {
				continue;
			}
			let extension = path.extension().unwrap_or_default().to_str().unwrap();
			if !required.contains(&extension) && !optional.contains(&extension) {
				faults.push(format!("{} does not belong here", path.display()));
			} else if let Some(lost) = required.iter().find(|e| !path.with_extension(e).exists()) {
				faults.push(format!("{} has no .{lost} file", path.display()));
			} else if extension == "in" {
				inputs.push((path, kind));
			} else if String::from_utf8(fs::read(&path).unwrap()).is_err() {
				faults.push(format!("{} is not UTF-8; save it as UTF-8", path.display()));
			}
		}
	}
	if !inputs.iter().any(|&(_, kind)| kind == Kind::Contest) {
		faults.push(format!("{} has no cases", root.display()));
	}
	if faults.is_empty() {
		Ok(inputs.into_iter().map(|(path, kind)| read(path, kind)).collect())
	} else {
		Err(faults.join("\n"))
	}
}

fn entries(folder: &Path) -> Vec<PathBuf> {
	let entries = fs::read_dir(folder).into_iter().flatten();
	let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
	// File managers and editors leave dot files, such as .DS_Store.
	paths.retain(|path| !path.file_name().unwrap().to_string_lossy().starts_with('.'));
	paths.sort();
	paths
}

fn read(path: PathBuf, kind: Kind) -> Fixture {
	let text = |extension| match path.with_extension(extension) {
		file if file.exists() => fs::read_to_string(file).unwrap(),
		_ => String::new(),
	};
	let status = Some(i32::from(kind == Kind::Invalid));
	Fixture {
		arguments: text("args").split_whitespace().map(String::from).collect(),
		input: fs::read(&path).unwrap(),
		expected: Run { stdout: text("out"), stderr: text("err"), status },
		kind,
		path,
	}
}

/// One line for each way in which `executable` fails a fixture.
pub fn failures(executable: &Path, fixtures: &[Fixture]) -> Vec<String> {
	let mut failures = Vec::new();
	for Fixture { path, arguments, input, expected, .. } in fixtures {
		let found = run_file(executable, arguments, input);
		let status = || format!("status: expected {:?}, found {:?}", expected.status, found.status);
		let differences = [
			first_difference(&expected.stdout, &found.stdout).map(|at| format!("stdout {at}")),
			first_difference(&expected.stderr, &found.stderr).map(|at| format!("stderr {at}")),
			(expected.status != found.status).then(status),
		];
		failures.extend(differences.iter().flatten().map(|d| format!("{}: {d}", path.display())));
	}
	failures
}

pub fn first_difference(expected: &str, found: &str) -> Option<String> {
	let (mut expected, mut found) = (expected.split_inclusive('\n'), found.split_inclusive('\n'));
	let show = |line: Option<&str>| line.map_or("the end".into(), quoted);
	for number in 1.. {
		match (expected.next(), found.next()) {
			(None, None) => break,
			(a, b) if a == b => {}
			(a, b) => {
				return Some(format!("line {number}: expected {}, found {}", show(a), show(b)))
			}
		}
	}
	None
}

/// A terminal joins Hangul jamo, which then look like whole syllables, so they are escaped too.
fn quoted(line: &str) -> String {
	let show = |character: char| match character {
		'\u{1100}'..='\u{11ff}' | '\u{a960}'..='\u{a97f}' | '\u{d7b0}'..='\u{d7ff}' => {
			character.escape_unicode().to_string()
		}
		_ => character.to_string(),
	};
	format!("{line:?}").chars().map(show).collect()
}
