//! The project's wording of the statements agrees with the code, and from one statement to the next.
//! A host may change that wording, so the tests run only on request:
//! `cargo test --test wording -- --ignored`.

pub mod common;
pub mod model;

use common::{fixtures, lists, project_path, PROGRAMS};

fn statement(program: &str) -> String {
	std::fs::read_to_string(project_path(&format!("testdata/{program}.md"))).unwrap()
}

/// The first fenced block after `lead`.
fn block_after<'a>(document: &'a str, lead: &str) -> &'a str {
	document.split_once(lead).unwrap().1.split("```\n").nth(1).unwrap()
}

#[test]
#[ignore = "a host may reword a statement"]
fn the_passages_that_the_statements_share_are_equal() {
	let games = &PROGRAMS[1..];
	for (programs, first_words, after) in [
		(&PROGRAMS[..], "Every line ends in LF, and", "\n\n"),
		(&PROGRAMS, "## Beyond the contest", ", as follows"),
		(&PROGRAMS, "### Lines and errors", "\n###"),
		(games, "The generator is", "\nnext"),
		(games, "- Keywords match", "\n"),
		(games, "A *likely mistake* is", "\n\n"),
	] {
		let passage = |program: &str| {
			let statement = statement(program);
			let rest = statement.split_once(first_words).unwrap().1;
			rest.split_once(after).unwrap().0.replace(program, "PROGRAM")
		};
		for program in programs {
			let difference = fixtures::first_difference(&passage("ladder"), &passage(program));
			assert_eq!(difference, None, "{program}, after {first_words:?}");
		}
	}
}

/// The advice of `check` on encodings points to these lines.
#[test]
#[ignore = "a host may reword a statement"]
fn the_section_on_output_tells_how_to_print_utf_8() {
	for program in ["word-quiz", "ladder"] {
		let statement = statement(program);
		let output = statement.split("\n## ").find(|part| part.starts_with("Output\n")).unwrap();
		assert!(output.contains("```java") && output.contains("`javac -encoding UTF-8`"));
		assert!(output.contains("with `cout` or `printf`, since `wcout` needs a locale"));
		assert!(output.contains("With Visual C++, also compile with the option `/utf-8`"));
	}
}

#[test]
#[ignore = "a host may reword a statement"]
fn the_word_list_is_the_models() {
	let statement = statement("word-quiz");
	let listed = block_after(&statement, "counted from 0:").split_whitespace();
	assert!(listed.eq(model::word_quiz::WORDS.split_whitespace()));
}

#[test]
#[ignore = "a host may reword a statement"]
fn the_ladders_lists_are_those_by_which_its_solver_is_tested() {
	let statement = statement("ladder");
	for (lead, list) in [
		("is one of these words", lists::HEADINGS),
		("are the invisible marks", lists::INVISIBLE_MARKS),
		("have width 0", lists::WIDTH_0),
		("have width 2", lists::WIDTH_2),
	] {
		assert_eq!(block_after(&statement, lead).trim_end(), list);
	}
}
