//! What `package.sh` takes from a statement that a host has edited: the title, and which of the
//! fixtures are public.
#![cfg(unix)]

pub mod common;

use common::desk::{Desk, TESTDATA};
use common::{fixtures, statement};

const BEYOND: &str = "## Beyond the contest";

// These inputs are odd, so that no fixture that a host adds to the project has them too.
const TEXT: &str = "q p\nqpqqppqqqppp\n";
const COST: &str = "12\n";
const QUIZ: &str = "word a\na\nunheard\n";
const WON: &str = "1\n_\na\n클리어!\n";
const LADDER: &str = "my,own\nx,y\n1\n1\n";
const DRAWN: &str = "사다리 결과\n\n    my    own\n    |-----|\n    x     y\n";

fn sample(input: &str, output: &str) -> String {
	format!(
		"## Sample 9\n\nInput:\n\n```text\n{input}```\n\nOutput:\n\n```\n{output}```\n\nWhy.\n\n"
	)
}

/// The statement, with one more section at the end of its contest part.
fn with_section(program: &str, section: &str) -> String {
	statement(program).replacen(BEYOND, &format!("{section}{BEYOND}"), 1)
}

fn with_first_line(statement: &str, line: &str) -> String {
	format!("{line}\n{}", statement.split_once('\n').unwrap().1)
}

/// The names of the project's own samples and of `more`, sorted.
fn samples_and(program: &str, more: &[&str]) -> Vec<String> {
	let samples = fixtures::samples(program);
	let names = samples.iter().map(|case| case.name()).chain(more.iter().copied());
	let mut names: Vec<_> = names.map(String::from).collect();
	names.sort();
	names
}

#[test]
fn the_statement_alone_decides_which_fixtures_are_public() {
	let desk = Desk::new("samples");
	let shown = &fixtures::samples("zoac")[0];
	desk.add("zoac/01-final", TEXT, COST);
	desk.add("zoac/zz-sample-copy", shown.text(), &shown.expected.stdout);
	desk.save_statement("zoac", &(statement("zoac") + "\n" + &sample(TEXT, COST)));

	desk.add("word-quiz/70-like-sample-one", QUIZ, WON);
	let first = fixtures::samples("word-quiz").remove(0);
	desk.rename(&format!("word-quiz/{}", first.name()), "word-quiz/zz-renamed");

	// The input of the first only begins like the sample's.
	desk.add("ladder/zy-longer", &format!("{LADDER}my\n"), &format!("{DRAWN}\n실행 결과\ny\n"));
	desk.add("ladder/zz-added", LADDER, DRAWN);
	desk.save_statement("ladder", &with_section("ladder", &sample(LADDER, DRAWN)));

	for flags in [&["--domjudge"][..], &[]] {
		desk.package(flags);
		let mut renamed = samples_and("word-quiz", &["zz-renamed"]);
		renamed.retain(|name| name != first.name());
		assert_eq!(desk.public_cases("zoac"), samples_and("zoac", &[]));
		assert_eq!(desk.public_cases("wordquiz"), renamed);
		assert_eq!(desk.public_cases("ladder"), samples_and("ladder", &["zz-added"]));
		for (package, name, is_secret) in [
			("zoac", "01-final", true),
			("zoac", "zz-sample-copy", true),
			("wordquiz", "70-like-sample-one", true),
			("wordquiz", "zz-renamed", false),
			("ladder", "zy-longer", true),
		] {
			let answer = desk.exported(&format!("{package}/data/secret/{name}.ans"));
			assert_eq!(answer.is_some(), is_secret, "{name}");
		}
	}

	// Marks would put the quiz's second sample above the explanation of the renamed first.
	let page = |package| desk.exported(&format!("{package}/statement/problem.en.md")).unwrap();
	assert!(page("wordquiz").contains(first.text()) && !page("wordquiz").contains("nextsample"));
	assert!(page("ladder").ends_with("{{nextsample}}\n\nWhy.\n\n"));
	desk.verify("wordquiz");
}

#[test]
fn any_title_stays_text_also_in_a_statement_that_windows_saved() {
	let desk = Desk::new("titles");
	let titles = [
		("zoac", "# Round 2: ZOAC", "name: 'Round 2: ZOAC'"),
		("word-quiz", "# Round #2 ", "name: 'Round #2'"),
		("ladder", r#"# [A] 'B' "C" \n & $D `e` 꽝\"#, r#"name: '[A] ''B'' "C" \n & $D `e` 꽝\'"#),
	];
	for (program, line, _) in titles {
		let text = with_first_line(&statement(program), line).replace('\n', "\r\n");
		desk.save_statement(program, &format!("\u{feff}{text}"));
	}
	for flags in [&["--domjudge"][..], &[]] {
		desk.package(flags);
		for (program, _, name) in titles {
			let package = program.replace('-', "");
			let yaml = desk.exported(&format!("{package}/problem.yaml")).unwrap();
			assert!(yaml.split('\n').any(|line| line == name), "{yaml}");
			assert!(yaml.contains("\n  memory: 512\n"), "{yaml}");
			assert_eq!(desk.public_cases(&package), samples_and(program, &[]));
		}
	}
	desk.verify("zoac");
	desk.verify("ladder");
}

#[test]
fn a_lack_of_a_title_or_of_a_samples_fixture_is_refused_until_it_is_mended() {
	let desk = Desk::new("faulty statements");
	let zoac = with_section("zoac", &sample(TEXT, COST));
	desk.save_statement("zoac", &with_first_line(&zoac, "Round 2"));
	let cause = "line 1: found no title; begin with a line like # Round 2";
	assert_eq!(desk.refusal(&[]), format!("{TESTDATA}/zoac.md: {cause}"));
	desk.save_statement("zoac", &with_first_line(&zoac, "# Round 2"));

	// This sample has no block, and must not take that of the next section.
	let quiz = with_section("word-quiz", &format!("## Sample 9\n\n## Hint\n\n```\n{QUIZ}```\n\n"));
	desk.save_statement("word-quiz", &quiz);
	desk.add("word-quiz/zz-won", QUIZ, WON);

	let lack = |program: &str, text: &str| {
		let line = 1 + text.lines().position(|line| line == "## Sample 9").unwrap();
		format!(
			"{TESTDATA}/{program}.md: line {line}: no fixture in {TESTDATA}/{program} has this \
			sample's input; add it there as a .in file with its .out, or show a fixture's exact \
			input in the first ``` block below this heading"
		)
	};
	assert_eq!(desk.refusal(&["--domjudge"]), lack("zoac", &zoac));
	desk.add("zoac/zz-added", TEXT, COST);
	assert_eq!(desk.refusal(&[]), lack("word-quiz", &quiz));
	desk.save_statement("word-quiz", &with_section("word-quiz", &sample(QUIZ, WON)));

	desk.package(&[]);
	assert_eq!(desk.public_cases("zoac"), samples_and("zoac", &["zz-added"]));
	assert_eq!(desk.public_cases("wordquiz"), samples_and("word-quiz", &["zz-won"]));
	desk.verify("zoac");
	desk.verify("wordquiz");
}
