//! The ladder spells and draws each kind of character as its statement's lists say.

pub mod common;

use common::process::{output, run};
use common::{fixtures, lists};

/// The first and last code of each range in a list.
fn ranges(list: &str) -> Vec<[u32; 2]> {
	let range = |range: &str| {
		let (first, last) = range.split_once('-').unwrap_or((range, range));
		[first, last].map(|hex| u32::from_str_radix(hex, 16).unwrap())
	};
	list.split_whitespace().map(range).collect()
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
	let marks = ranges(lists::INVISIBLE_MARKS);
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
	let (zero, two) = (ranges(lists::WIDTH_0), ranges(lists::WIDTH_2));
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
