//! A faulty fixture stops the check before it runs the solution, and so gets nobody blamed.

use crate::common::process::{binary, Run};
use crate::harness::*;
use std::fs;

const WON: &str = "1\n_\na\n클리어!\n";

/// Checks the solver in a project that has a good fixture, and after it `02-new`. Returns the run,
/// with `NEW` for the path of that fixture, and whether the solver was started.
fn with_fixture(test: &str, program: &str, input: &[u8], output: &[u8]) -> (Run, bool) {
	let (project, folder) = project_without_fixtures(test, program);
	let good = &fixtures_of(program)[0];
	fs::write(folder.join("01-good.in"), &good.input).unwrap();
	fs::write(folder.join("01-good.out"), &good.expected.stdout).unwrap();
	let new = folder.join("02-new");
	fs::write(new.with_extension("in"), input).unwrap();
	fs::write(new.with_extension("out"), output).unwrap();

	let started = project.join("started");
	let mut command = check(&["--all", AMPLE_TIME[0], AMPLE_TIME[1], program, "/bin/sh", "-c"]);
	command.arg(format!(": >{}; exec \"$0\"", quoted(&started))).arg(binary(program));
	command.env("CARGO_MANIFEST_DIR", &project);
	let found = run(command);
	(Run { stderr: found.stderr.replace(new.to_str().unwrap(), "NEW"), ..found }, started.exists())
}

#[track_caller]
fn fault(test: &str, program: &str, input: &[u8], output: &[u8]) -> String {
	let (found, has_started) = with_fixture(test, program, input, output);
	assert!(!has_started && found.stdout.is_empty(), "{found:?}");
	refusal(found)
}

#[test]
fn an_input_beyond_the_contest_is_named_with_its_cause() {
	for (program, input, cause) in [
		("word-quiz", &b"word a lives 3\na\n"[..], "line 1: expected a word of 1 to 100 letters"),
		("word-quiz", b"word a\nlives 3\n", "line 2: expected a header"),
		("word-quiz", b"word a\r\na\r\n", "line 1: expected LF and not CRLF"),
		// This is the name 가 in CP949.
		("ladder", b"\xb0\xa1,b\nx,y\n1\n1\n", "line 1: expected UTF-8"),
		// The model would panic on these two.
		("ladder", b"a,b\nx,y\n", "line 3: expected the height"),
		("zoac", b"z\nzoac\n", "line 1: expected two letters"),
		// Each of these rows has 18 bytes.
		("ladder", b"a,b\nx,elevenchars\n444444 seed 1\n", "expected at most 8000000 bytes"),
	] {
		let message = fault("faulty input", program, input, WON.as_bytes());
		let rules = format!("the contest part of testdata/{program}.md");
		let start = format!("check: the fixture NEW.in does not keep to {rules}: {cause}");
		assert!(message.starts_with(&start) && message.lines().count() == 1, "{message}");
	}
}

#[test]
fn an_output_that_is_not_the_models_is_named_with_its_cause() {
	let on_crlf = r#"line 1: expected "1\n", found "1\r\n"; end its lines with LF, and not CRLF"#;
	for (output, cause) in [
		(WON.replace('\n', "\r\n").as_bytes(), on_crlf),
		(WON.replace('!', "?").as_bytes(), r#"line 4: expected "클리어!\n", found "클리어?\n""#),
		(WON.trim_end().as_bytes(), r#"line 4: expected "클리어!\n", found "클리어!""#),
		(format!("\u{feff}{WON}").as_bytes(), r#"line 1: expected "1\n", found "\u{feff}1\n""#),
		// This is the right answer in CP949.
		(
			b"1\n_\na\n\xc5\xac\xb8\xae\xbe\xee!\n",
			"expected UTF-8, found another encoding; save the file as UTF-8",
		),
	] {
		let start = "check: the fixture NEW.out does not hold the model's answer";
		let message = fault("faulty output", "word-quiz", b"word a\na\n", output);
		assert_eq!(message, format!("{start}: {cause}\n"));
	}
	let message = fault("faulty output", "zoac", b"z o\nzoac\n", b"9\n");
	assert!(message.ends_with("line 1: expected \"8\\n\", found \"9\\n\"\n"), "{message}");
}

#[test]
fn a_new_fixture_that_is_right_is_run() {
	// A judge compares zoac's number as a token, so its line end makes no difference.
	for (program, input, output) in
		[("word-quiz", "word a\na\n", WON), ("zoac", "z o\nzoac\n", "8\r\n")]
	{
		let (found, _) =
			with_fixture("right fixture", program, input.as_bytes(), output.as_bytes());
		let report = acceptance(found);
		assert!(report.contains("\nPassed 2 of 2 contest fixtures.\n"), "{report}");
	}
}
