//! `package.sh` takes just the fixtures that `check` takes, under names that suit the judge.
//! `tests/check/faulty_fixtures.rs` has more kinds of fault.
#![cfg(unix)]

pub mod common;

use common::desk::{Desk, TESTDATA};

const WON: &str = "1\n_\na\n클리어!\n";
const DRAWN: &str = "사다리 결과\n\n    a     b\n    |-----|\n    x     y\n";

/// The message must begin with the path of a file below `testdata`, and go on as `start` does.
#[track_caller]
fn assert_refuses(desk: &Desk, flags: &[&str], start: &str) {
	let cause = desk.refusal(flags);
	assert!(cause.starts_with(&format!("the fixture {TESTDATA}/{start}")), "{cause}");
}

#[test]
fn a_wrong_output_of_any_program_is_named_and_nothing_is_left() {
	for (program, input, due) in [
		("zoac", "z o\nzoac\n", r#""8\n""#),
		("word-quiz", "word a\na\n", r#""1\n""#),
		("ladder", "a,b\nx,y\n1\n1\n", r#""사다리 결과\n""#),
	] {
		let desk = Desk::new("a wrong output");
		desk.add(&format!("{program}/99-new"), input, "9\n");
		let cause =
			format!(r#"does not hold the model's answer: line 1: expected {due}, found "9\n""#);
		assert_refuses(&desk, &["--domjudge"], &format!("{program}/99-new.out {cause}"));
	}
}

/// The README gives this upgrade step.
#[test]
fn the_packages_are_written_once_each_faulty_fixture_is_mended() {
	let desk = Desk::new("mended fixtures");
	desk.add("word-quiz/99-new", "word a lives 3\na\n", WON);
	desk.add("zoac/99-new", "z o\nzoac\n", "9");
	let cause = "does not hold the model's answer: line 1: expected \"8";
	assert_refuses(&desk, &[], &format!("zoac/99-new.out {cause}"));

	// A judge compares zoac's number as a token, so it needs no final newline.
	desk.add("zoac/99-new", "z o\nzoac\n", "8");
	let cause = "does not keep to the contest part of testdata/word-quiz.md: line 1: expected";
	assert_refuses(&desk, &[], &format!("word-quiz/99-new.in {cause}"));

	desk.rename("word-quiz/99-new", "word-quiz/extended/99-new");
	desk.package(&[]);
	let answer = |package| desk.exported(&format!("{package}/data/secret/99-new.ans"));
	assert_eq!([answer("zoac"), answer("wordquiz")], [Some("8".into()), None]);
}

#[test]
fn a_name_that_problemtools_refuses_goes_only_to_domjudge_until_it_is_mended() {
	let desk = Desk::new("odd names");
	let names = [("-70", "_70"), ("70-c++", "70-C.pp"), ("70-쉬운 문제", "70-easy_AZaz09")];
	for (name, _) in names {
		desk.add(&format!("zoac/{name}"), "q p\nqp\n", "2\n");
	}
	let answer = |name| desk.exported(&format!("zoac/data/secret/{name}.ans")).unwrap();
	desk.package(&["--domjudge"]);
	assert_eq!(names.map(|(name, _)| answer(name)), ["2\n"; 3]);

	for (name, mended) in names {
		let message = format!(
			"problemtools refuses the name of the fixture {TESTDATA}/zoac/{name}.in; rename it and \
			its .out file, using only A-Z, a-z, 0-9, _, . and -, with no . or - at the start"
		);
		assert_eq!(desk.refusal(&[]), message);
		desk.rename(&format!("zoac/{name}"), &format!("zoac/{mended}"));
	}
	desk.package(&[]);
	assert_eq!(names.map(|(_, mended)| answer(mended)), ["2\n"; 3]);
	desk.verify("zoac");
}

#[test]
fn a_fixture_with_the_name_of_a_large_case_is_refused_and_once_renamed_stands_beside_it() {
	let desk = Desk::new("large names");
	desk.add("word-quiz/large-only-headers", "word a\na\n", WON);
	desk.add("ladder/large-many-cases", "a,b\nx,y\n1\n1\n", DRAWN);
	desk.add("ladder/large-but-mine", "a,b\nx,y\n1\n1\n", DRAWN);
	let cause = "has the name of a large case; rename it and its .out file, \
		so that the name does not begin with large-";
	for (flags, program, name) in [
		(&[][..], "word-quiz", "large-only-headers"),
		(&["--domjudge"], "ladder", "large-many-cases"),
	] {
		assert_refuses(&desk, flags, &format!("{program}/{name}.in {cause}"));
		desk.rename(&format!("{program}/{name}"), &format!("{program}/70-{name}"));
	}
	desk.package(&[]);
	let answer = |name| desk.exported(&format!("ladder/data/secret/{name}.ans")).unwrap();
	assert_eq!([answer("70-large-many-cases"), answer("large-but-mine")], [DRAWN; 2]);
	assert!(answer("large-many-cases").len() > 100_000);
	desk.verify("ladder");
}
