//! Every case in `testdata/`: standard output, standard error and exit status, byte for byte.

pub mod common;

use common::fixtures::{self, failures};
use common::process::binary;
use std::fs;
use std::path::{Path, PathBuf};

#[test]
fn every_case_passes() {
	let failures = common::PROGRAMS.map(|p| failures(binary(p), &fixtures::of(p))).concat();
	assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn every_failing_case_is_reported_with_its_first_differing_line() {
	let two_cases = "z o\nzoac\nq p\nq\n";
	let files = [
		("a.in", two_cases),
		("a.out", "8\n2\n"),
		("b.in", two_cases),
		("b.out", "8\n1"),
		("invalid/c.in", "q p\nq\n"),
		("invalid/c.out", "1\n"),
		("invalid/c.err", "oops\n"),
	];
	let cases = fixtures::load(&folder("failing", &files)).unwrap();
	let found = failures(binary("zoac"), &cases);
	let expected = [
		r#"a.in: stdout line 2: expected "2\n", found "1\n""#,
		r#"b.in: stdout line 2: expected "1", found "1\n""#,
		r#"c.in: stderr line 1: expected "oops\n", found the end"#,
		"c.in: status: expected Some(1), found Some(0)",
	];
	assert_eq!(found.len(), expected.len(), "{found:#?}");
	assert!(found.iter().zip(expected).all(|(line, end)| line.ends_with(end)), "{found:#?}");
}

#[test]
fn a_difference_escapes_jamo_and_leaves_syllables_readable() {
	let decomposed = "\u{110f}\u{1173}\u{11af}리어!";
	let files = [("a.in", "word a\na\n"), ("a.out", &format!("1\n_\na\n{decomposed}\n"))];
	let cases = fixtures::load(&folder("decomposed", &files)).unwrap();
	let found = failures(binary("word-quiz"), &cases).concat();
	let difference = r#"line 4: expected "\u{110f}\u{1173}\u{11af}리어!\n", found "클리어!\n""#;
	assert!(found.ends_with(&format!("a.in: stdout {difference}")), "{found}");
}

#[test]
fn each_file_that_is_not_utf_8_is_named_among_the_faults_unless_it_is_an_input() {
	let texts = ["a.out", "invalid/b.err", "invalid/b.out", "play/c.args", "play/c.out"];
	let others = ["a.in", "invalid/b.in", "play/c.in", "z.in"];
	let root = folder("utf-16", &others.map(|name| (name, "")));
	for name in texts.iter().chain(&others) {
		// This is the line "8" as PowerShell 5.1's `>` writes it.
		fs::write(root.join(name), b"\xff\xfe8\0\r\0\n\0").unwrap();
	}
	let faults = fixtures::load(&root).err().unwrap();
	assert_eq!(faults.lines().count(), texts.len() + 1, "{faults}");
	assert!(faults.contains("z.in has no .out"), "{faults}");
	for name in texts {
		assert!(faults.contains(&format!("{name} is not UTF-8; save it as UTF-8")), "{faults}");
	}
}

#[test]
fn unpaired_files_and_a_lack_of_cases_are_faults() {
	let files = ["a.in", "b.out", "c.txt", "invalid/d.in", "play/e.in", "play/e.out"];
	let faults = fixtures::load(&folder("unpaired", &files.map(|name| (name, "")))).err().unwrap();
	for fault in [
		"a.in has no .out",
		"b.out has no .in",
		"c.txt does not belong",
		"d.in has no .err",
		"e.in has no .args",
		"has no cases",
	] {
		assert!(faults.contains(fault), "{fault:?} is not in\n{faults}");
	}
}

#[test]
fn dot_files_are_skipped() {
	let files = ["a.in", "a.out", ".DS_Store", "._a.in", "extended/.DS_Store", "invalid/.b.in.swp"];
	let cases = fixtures::load(&folder("dot-files", &files.map(|name| (name, "")))).unwrap();
	assert_eq!(cases.len(), 1);
}

fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
	let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
	let _ = fs::remove_dir_all(&root);
	for (name, text) in files {
		let path = root.join(name);
		fs::create_dir_all(path.parent().unwrap()).unwrap();
		fs::write(path, text).unwrap();
	}
	root
}
