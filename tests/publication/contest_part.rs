//! Where the contest part ends, its title, and the comments that it leaves out.

use crate::common::generator::dice::Dice;
use crate::common::own_data::{edited, sample, statement, with_section, BEYOND};
use crate::{public_cases, published, read, refusal};

const NO_END: &str =
	"found no line \"## Beyond the contest\" outside comments and blocks of code; \
	write that line, in just these words, above all that contestants must not see";

/// Returns what both judges show of a text at the end of the contest part.
#[track_caller]
fn shown(text: &str) -> String {
	let plain = published("zoac", &statement("zoac"));
	let found = published("zoac", &with_section("zoac", text));
	assert_eq!(public_cases(&found), ["01-sample"]);
	let added = found.domjudge_text.strip_prefix(&plain.domjudge_text).unwrap();
	assert_eq!(found.kattis_text, plain.kattis_text + added);
	added.into()
}

#[test]
fn the_contest_part_is_all_above_the_heading() {
	let statement = statement("zoac");
	let contest_part = statement.split_once(BEYOND).unwrap().0;
	for heading in [
		"## Beyond the contest",
		"   ##  Beyond the contest ",
		"## Beyond the contest (대회 밖)",
		"## Beyond the contest <!-- Keep this line. -->",
		"## Beyond the contest\n\n<!-- Nothing down here is read.\n```",
	] {
		let text = format!("{contest_part}{heading}\n\nSecret.\n\n{BEYOND}\n");
		assert_eq!(published("zoac", &text).domjudge_text, contest_part, "{heading}");
	}
}

#[test]
fn a_statement_without_that_heading_is_refused() {
	for heading in [
		"",
		"## 대회 밖",
		"## Beyond the Contest",
		"### Beyond the contest",
		"    ## Beyond the contest",
		"<!-- ## Beyond the contest -->",
		"<!--\n## Beyond the contest\n-->",
		"```\n## Beyond the contest\n```",
		"```\n## Beyond the contest",
	] {
		assert_eq!(refusal("zoac", &edited("zoac", BEYOND, heading)), NO_END, "{heading}");
	}
	assert_eq!(refusal("zoac", ""), NO_END);
}

#[test]
fn a_sample_in_a_comment_reaches_no_package() {
	let secret = sample("q p\nabcdefghijklmnopqrstuvwxyz\n", "90\n");
	let open = published("zoac", &with_section("zoac", &secret));
	assert_eq!(public_cases(&open), ["01-sample", "02-every-letter"]);
	assert_eq!(shown(&format!("<!--\n{secret}-->\n")), "");
	assert_eq!(shown(&format!("Shown. <!--\n\n{secret}-->\n")), "Shown.\n");
}

#[test]
fn only_the_comment_is_left_out() {
	for (written, expected) in [
		("a <!-- b --> c<!-- d -->e <!-- f --> <!-- g -->\n", "a  ce\n"),
		("a <!-- b\n\nc --> d\n", "a  d\n"),
		("- a\n  <!-- b -->\n- c\n", "- a\n- c\n"),
		("a<!-->b<!--->c<!---->d\n", "abcd\n"),
		("<!-- a <!-- b --> c -->\n", " c -->\n"),
		("<!--\n```\n-->\na <!-- b -->\n", "a\n"),
		("`a` <!-- `b` --> `c`\n", "`a`  `c`\n"),
		("`` ` `` <!-- a --> `` ` ``\n", "`` ` ``  `` ` ``\n"),
		("`a\nb` <!-- `c` -->\n", "`a\nb`\n"),
		("a\\\\<!-- b -->\n", "a\\\\\n"),
		("```text <!-- a -->\nb\n```\n", "```text\nb\n```\n"),
		// None of these lines opens a block.
		("```seed 42``` gives\n<!-- a -->\n", "```seed 42``` gives\n"),
		("``\n<!-- a -->\n~~b~~\n<!-- c -->\n", "``\n~~b~~\n"),
	] {
		assert_eq!(shown(written), expected);
	}
}

#[test]
fn code_holds_no_comment_and_no_heading() {
	let inside = "<!-- a -->\n## Sample 2\n## Beyond the contest\n<!--\n";
	for text in [
		format!("```html\n{inside}```\n"),
		format!("~~~ `a`\n```\n{inside}~~~~ \n"),
		format!("````\n```\n{inside}````\n"),
		format!("```\n``` a\n    ```\n{inside}   ```\n"),
		"- a\n\n    ```\n    <!--\n    ```\n".into(),
		"The guess `<!--` is too long, and so is ``a`<!--``.\n".into(),
		"\\<!-- a -->\n".into(),
		"    ## Sample 2\n".into(),
	] {
		assert_eq!(shown(&format!("{text}<!-- Secret. -->\n")), text);
	}
}

#[test]
fn a_comment_that_is_never_closed_is_refused_at_its_first_line() {
	let cause = "found <!-- with no --> after it; end the comment with -->, \
		or put the <!-- in backticks if it is meant as text";
	for (text, line) in [("<!-- a", 3), ("<!-- a\n--> b <!-- c ->", 4)] {
		let message = refusal("zoac", &edited("zoac", "Type", text));
		assert_eq!(message, format!("line {line}: {cause}"));
	}
}

#[test]
fn the_title_is_the_first_line_that_has_text() {
	let plain = published("zoac", &statement("zoac"));
	for lines in ["#\tRound 2 ", "<!-- # Round 1 -->\n\n# Round 2 <!-- Easy. -->"] {
		let found = published("zoac", &edited("zoac", "# ZOAC", lines));
		assert_eq!((found.title.as_str(), &found.kattis_text), ("Round 2", &plain.kattis_text));
	}
	let cause = "found no title; begin with a line like # Round 2";
	for (lines, line) in [("Round 2", 1), ("#Round 2", 1), ("# ", 1), ("<!-- a -->\n## b", 2)] {
		let message = refusal("zoac", &edited("zoac", "# ZOAC", lines));
		assert_eq!(message, format!("line {line}: {cause}"));
	}
	assert_eq!(refusal("zoac", BEYOND), format!("line 1: {cause}"));
}

#[test]
fn a_byte_order_mark_and_crlf_make_no_difference() {
	let statement = statement("word-quiz");
	let windows = format!("\u{feff}{}", statement.replace('\n', "\r\n"));
	let [plain, saved] = [statement, windows].map(|text| {
		let found = published("word-quiz", &text);
		(found.title, found.public_inputs, found.domjudge_text, found.kattis_text)
	});
	assert_eq!(plain, saved);
}

#[test]
fn no_damage_makes_the_reader_panic_or_publish_what_is_beyond_the_contest() {
	const SCRAPS: &str =
		"\n|\r|\t|    |`|```|\n```\n|\n~~~\n|<!--|-->|\\|#|\n# a\n|\n## Sample\n|가|\u{3000}";
	let mut successes = 0;
	for seed in 0..2000 {
		let mut dice = Dice(seed);
		let mut text = statement("zoac");
		for _ in 0..dice.roll(1..=3) {
			let places: Vec<_> = text.char_indices().map(|(at, _)| at).collect();
			let scrap = *dice.pick(&SCRAPS.split('|').collect::<Vec<_>>());
			text.insert_str(*dice.pick(&places), scrap);
		}
		match read("zoac", &text) {
			Ok(found) => {
				assert!(!(found.domjudge_text + &found.kattis_text).contains("secret"), "{text}");
				successes += 1;
			}
			Err(message) => assert!(message.starts_with("X.md: ") && !message.contains('\n')),
		}
	}
	assert!((200..1800).contains(&successes), "the damage must lead to both outcomes: {successes}");
}
