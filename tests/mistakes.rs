//! Likely mistakes are refused with their mend, and lines that only look like one are taken.

pub mod common;

use common::headings;
use common::process::{output, run};

const HEADING: &str = "delete all headings, and put the names across one row";
const QUOTES: &str = "put all of it in quotes, as in \"5,000원\"";
const HEIGHT: &str = "write the height";
const ROWS: &str = "give only as many rows as the height";
const OPTIONS: &str = "put that on the height line";
const ANOTHER_DRAW: &str = "put that draw's own names, separated by commas, and its own prizes";
const LADDER: &str = "a,b,c\nx,y,z\n2 seed 1\n";
const NO_SUCH_PLAYER: &str = "\n해당 플레이어는 존재하지 않습니다.\n다시 입력 해 주세요.\n";

/// `before` is good input, whose last line is followed by the mistake.
#[track_caller]
fn assert_refused(program: &str, before: &str, mistake: &str, mend: &str) {
	let found = run(program, format!("{before}{mistake}\n"));
	let start = format!("{program}: line {}: expected ", before.lines().count() + 1);
	let context = format!("{mistake:?}: {found:?}");
	assert_eq!((found.status, found.stderr.lines().count()), (Some(1), 1), "{context}");
	assert!(found.stderr.starts_with(&start) && found.stderr.contains(mend), "{context}");
}

/// The results of a ladder without rungs, in which each player wins the prize below.
#[track_caller]
fn results(names: &str, prizes: &str, gaps: usize) -> String {
	let input = format!("{names}\n{prizes}\n1 name-limit 40\n{}\nall\n", "0".repeat(gaps));
	output("ladder", input).split_once("\n\n실행 결과\n").unwrap().1.into()
}

#[test]
fn every_stated_heading_is_refused_as_the_first_name_or_prize() {
	let mut forms = vec!["na\u{200b}me".to_string(), "실행\u{a0}결과".into()];
	// This is 성명 as macOS stores it.
	forms.push("\u{1109}\u{1165}\u{11bc}\u{1106}\u{1167}\u{11bc}".into());
	for heading in headings() {
		forms.extend([heading.to_uppercase(), format!("\" {heading}: \""), heading]);
	}
	for form in forms {
		for before in ["", LADDER] {
			assert_refused("ladder", before, &format!("{form},ann,bo"), HEADING);
		}
		assert_refused("ladder", "Email\tann\tbo\n", &format!("{form}\ttea\tpie"), HEADING);
	}
}

#[test]
fn a_heading_is_taken_later_in_its_line_or_as_a_real_prize() {
	for word in headings() {
		let found = results(&format!("a,{word},c"), &format!("x,{word},z"), 2);
		assert_eq!(found, format!("a : x\n{word} : {word}\nc : z\n"));
		let found = results("a,b,c", &format!("{word},꽝,꽝"), 2);
		assert_eq!(found, format!("a : {word}\nb : 꽝\nc : 꽝\n"));
		let found = results("a,b,c", &format!("{word},꽝,{word}"), 2);
		assert_eq!(found, format!("a : {word}\nb : 꽝\nc : {word}\n"));
	}
}

#[test]
fn a_number_that_is_cut_at_a_comma_is_refused() {
	for prizes in
		["5,000원,꽝", "꽝,₩10,000", "1,000,000", "5, 000,x", "\"5\",\"000\",x", "1234,000,x"]
	{
		assert_refused("ladder", "a,b,c\n", prizes, QUOTES);
		assert_refused("ladder", "a，b，c\n", &prizes.replace(',', "，"), QUOTES);
	}
}

#[test]
fn the_mends_of_a_cut_number_give_what_was_meant() {
	assert_eq!(results("a,b", "\"5,000\",\"2,500원\"", 1), "a : 5,000\nb : 2,500원\n");
	for separator in [";", "\t", "、"] {
		let [names, prizes] = ["a,b", "5,000"].map(|line| line.replace(',', separator));
		assert_eq!(results(&names, &prizes, 1), "a : 5\nb : 000\n");
	}
	for (first, second) in [("000", "5"), ("5", "0000"), ("5", "00"), ("5", "001"), ("x", "000")] {
		let found = results("a,b", &format!("{first},{second}"), 1);
		assert_eq!(found, format!("a : {first}\nb : {second}\n"));
	}
}

#[test]
fn a_row_that_begins_with_0_is_no_height() {
	for row in ["0", "01", "001", "011", "0 1", "0,1,,", "\"010\""] {
		assert_refused("ladder", "a,b,c\nx,y,z\n", row, HEIGHT);
	}
	for (height, rows) in [("02", 2), ("10", 10), ("+01", 1)] {
		let drawing = output("ladder", format!("a,b\nx,y\n{height}\n{}", "1\n".repeat(rows)));
		assert_eq!(drawing.matches("|-----|").count(), rows);
	}
	assert_eq!(output("ladder", "a,b\nx,y\n01 seed 1\n"), output("ladder", "a,b\nx,y\n1 seed 1\n"));
}

#[test]
fn a_row_or_an_option_after_the_ladder_is_refused() {
	for row in ["1", "11", "0101", "1 1 0", "10,,", "\"100\"", "|-|", "|-|-| |", "1\t0"] {
		assert_refused("ladder", LADDER, row, ROWS);
	}
	for option in ["fair", "FAIR,,", "--fair", "fair:yes", "seed 42", "Seed=42", "--seed"] {
		assert_refused("ladder", LADDER, option, OPTIONS);
	}
	for height_line in ["3 seed 4", "10 fair seed=4,,", "\"3 seed 4\""] {
		assert_refused("ladder", LADDER, height_line, ANOTHER_DRAW);
	}
}

#[test]
fn any_other_stranger_is_a_query() {
	let drawing = output("ladder", LADDER);
	for query in ["7", "102", "|", "|-", "seed", "SEED,,", "seeds 4", "unfair", "fair_x", "Jo Ha"] {
		let found = output("ladder", format!("{LADDER}{query}\n"));
		assert_eq!(found, format!("{drawing}{NO_SUCH_PLAYER}"), "{query:?}");
	}
}

#[test]
fn a_line_like_a_header_is_refused_during_a_game_and_after_it() {
	for line in ["wrod dog", "lives 2", "a b", "c\ta", "seed", "word", "SEED5", "seed=5", "Words"] {
		for before in ["word cat\n", "word cat\nc\na\nt\n"] {
			assert_refused("word-quiz", before, line, "write one letter a line, or a header");
		}
		let played = output("word-quiz --play --word a", format!("{line}\na\n"));
		assert!(played.contains("입력 : 한글자만 입력해 주세요\n"), "{played}");
	}
}
