//! A row that is pasted into a ladder's dialogue arrives line by line. Where a cell holds a line
//! break, no part of the row may become an answer.

pub mod common;
pub mod model;

use common::process::{output, run};

/// No pasted line is refused just for the length of a name.
const PLAY: &str = "ladder --play --seed 42 --name-limit 40";
const CLOSES: &str = "which closes a quote; answer again";
const NAMES: [&str; 3] = ["하준", "서윤", "지호"];
const PRIZES: [&str; 3] = ["커피", "꽝", "빵"];

/// Gives the answers, then a height and `all`. The draw must be the model's for `labels`, and the
/// messages are returned.
#[track_caller]
fn assert_plays(answers: &str, labels: &str) -> Vec<String> {
	let found = run(PLAY, format!("{answers}\n7\nall\n"));
	let played = found.stdout.replace("\n결과를 보고 싶은 사람은?\n", "");
	let drawn = model::solve("ladder", &format!("{labels}\n7 seed 42\nall\n"));
	assert!(found.status == Some(0) && played.ends_with(&drawn), "{answers}\n{found:?}");
	found.stderr.lines().map(String::from).collect()
}

/// Every row in which each cell has one, two or three lines, and some cell has more than one.
fn rows_with_line_breaks(cells: [&str; 3], separator: &str) -> Vec<String> {
	let [firsts, middles, lasts] = cells.map(|cell| {
		[cell.to_string(), format!("\"{cell}\n({cell})\""), format!("\"{cell}\n및\n({cell})\"")]
	});
	let mut rows = Vec::new();
	for first in &firsts {
		for middle in &middles {
			rows.extend(
				lasts.iter().map(|last| [first, middle, last].map(String::as_str).join(separator)),
			);
		}
	}
	rows.retain(|row| row.contains('\n'));
	assert_eq!(rows.len(), 26);
	rows
}

#[test]
fn after_a_pasted_row_the_draw_is_that_of_the_clean_answers_alone() {
	let labels = format!("{}\n{}", NAMES.join(","), PRIZES.join(","));
	for typed in [",", "\t", ";"] {
		let (names, prizes) = (NAMES.join(typed), PRIZES.join(typed));
		for pasted in [",", "\t", ";"] {
			let pasted_names = rows_with_line_breaks(NAMES, pasted);
			for (bad_names, bad_prizes) in
				pasted_names.iter().zip(rows_with_line_breaks(PRIZES, pasted))
			{
				for answers in [
					format!("{bad_names}\n{names}\n{prizes}"),
					format!("{names}\n{bad_prizes}\n{prizes}"),
					format!("{bad_names}\n{names}\n{bad_prizes}\n{prizes}"),
				] {
					let messages = assert_plays(&answers, &labels);
					assert_eq!(messages.len(), answers.lines().count() - 2, "{answers}");
					assert!(messages.last().unwrap().ends_with(CLOSES), "{messages:#?}");
				}
			}
		}
	}
}

#[test]
fn a_line_that_closes_a_quote_opens_none() {
	// The cell ends in its line break, so its last line begins with a quote.
	let messages = assert_plays("a,b\n\"tea\n\",pie\n12\" pie,tea", "a,b\n12\" pie,tea");
	let closing = format!("ladder: line 3: expected a new answer, found \"\",pie\", {CLOSES}");
	assert_eq!(messages[1..], [closing]);
}

#[test]
fn a_quote_stays_open_over_empty_lines_and_other_refusals() {
	let messages = assert_plays("a,b\n\"tea\n\nand\n\x1b\n\"\"hot\"\"\njam\",pie\nx,y", "a,b\nx,y");
	assert_eq!(messages.len(), 5, "{messages:#?}");
	assert!(messages[4].ends_with(CLOSES), "{messages:#?}");
}

#[test]
fn an_answer_that_closes_no_quote_is_taken_at_once() {
	for (answers, prizes, refusals) in [
		("a,b\n\"tea,pie\n\"tea\",pie", "tea,pie", 1),
		("a,b\n12\" pie,tea", "12\" pie,tea", 0),
		("a,b\n12\" pie\n12\" pie,tea", "12\" pie,tea", 1),
		// A quote is open only until the end of its question.
		("\"a,b\na,b\n12\" pie,tea", "12\" pie,tea", 1),
	] {
		assert_eq!(assert_plays(answers, &format!("a,b\n{prizes}")).len(), refusals, "{answers}");
	}
}

#[test]
fn prizes_that_would_have_an_open_quote_as_names_are_taken() {
	let played = output(PLAY, "a;b\ntea;\"5,000\"\n1\n");
	assert!(played.contains("\n    tea   5,000\n"), "{played}");
}

/// The README gives this upgrade step.
#[test]
fn an_answer_with_an_inch_mark_is_given_twice_after_an_open_quote() {
	let messages = assert_plays("a,b\n\"tea\n12\" pie,tea\n12\" pie,tea", "a,b\n12\" pie,tea");
	assert_eq!(messages.len(), 2, "{messages:#?}");
}
