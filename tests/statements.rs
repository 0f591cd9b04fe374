//! The statements agree with the solvers and each other.

pub mod common;
pub mod model;

use common::process::{output, run};
use common::{block_after, fixtures, statement, PROGRAMS};

#[test]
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
fn the_word_list_is_the_models() {
	let statement = statement("word-quiz");
	let listed = block_after(&statement, "counted from 0:").split_whitespace();
	assert!(listed.eq(model::word_quiz::WORDS.split_whitespace()));
}

/// The first and last code of each range in the block after `lead`, in the ladder's statement.
fn ranges(lead: &str) -> Vec<[u32; 2]> {
	let range = |range: &str| {
		let (first, last) = range.split_once('-').unwrap_or((range, range));
		[first, last].map(|hex| u32::from_str_radix(hex, 16).unwrap())
	};
	block_after(&statement("ladder"), lead).split_whitespace().map(range).collect()
}

fn holds(ranges: &[[u32; 2]], character: char) -> bool {
	ranges.iter().any(|&[first, last]| (first..=last).contains(&character.into()))
}

/// The characters on both sides of both ends of each range.
fn around(ranges: &[[u32; 2]]) -> impl Iterator<Item = char> + '_ {
	let codes = ranges.iter().flat_map(|&[first, last]| [first - 1, first, last, last + 1]);
	codes.map(|code| char::from_u32(code).unwrap())
}

#[test]
fn the_stated_marks_and_no_others_are_left_out_of_a_spelling_and_escaped_in_a_message() {
	let marks = ranges("are the invisible marks");
	for mark in around(&marks) {
		let found = run("ladder", format!("ab,a{mark}b\nx,y\n1\n1\n"));
		let repeated = format!("found \"a{}b\" twice", mark.escape_unicode());
		assert_eq!(found.stderr.contains(&repeated), holds(&marks, mark), "{mark:?}");
		assert_eq!(found.status, Some(holds(&marks, mark).into()), "{mark:?}");
	}
}

#[test]
fn every_blank_in_a_name_is_spelled_as_a_space() {
	let blanks: Vec<_> =
		(' '..=char::MAX).filter(|c| c.is_whitespace() && !c.is_control()).collect();
	assert_eq!(blanks.len(), 19);
	let queries: String = blanks.iter().map(|blank| format!("a{blank}b\n")).collect();
	for blank in &blanks {
		let answers = output("ladder", format!("a{blank}b,ab\nx,y\n1\n1\n{queries}"));
		assert!(answers.ends_with(&"\n실행 결과\ny\n".repeat(blanks.len())), "{blank:?}");
		let twice = run("ladder", format!("a b,a{blank}b\nx,y\n1\n1\n"));
		assert!(twice.status == Some(1) && twice.stderr.contains("each name once"), "{blank:?}");
	}
}

#[test]
fn characters_on_both_sides_of_each_width_range_are_drawn_as_stated() {
	let (zero, two) = (ranges("have width 0"), ranges("have width 2"));
	let (mut input, mut expected) = (String::new(), String::new());
	for character in around(&zero).chain(around(&two)) {
		let width =
			if holds(&zero, character) { 0 } else { 1 + usize::from(holds(&two, character)) };
		let (name, padding) = (format!("a{character}a"), " ".repeat(4 - width));
		input += &format!("{name},b\nx,y\n1\n1\n");
		expected += &format!("사다리 결과\n\n    {name}{padding}b\n    |-----|\n    x     y\n");
	}
	assert_eq!(fixtures::first_difference(&expected, &output("ladder", input)), None);
}
