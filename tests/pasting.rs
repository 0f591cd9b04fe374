//! A row that is pasted into a ladder's dialogue may arrive line by line. Where a cell holds a line
//! break, no part of the row may become an answer.

pub mod common;
pub mod model;

use common::generator::dice::Dice;
use common::process::{output, run};
use std::iter::repeat_with;

/// No pasted line is refused just for the length of a name.
const PLAY: &str = "ladder --play --seed 42 --name-limit 40";
const OPENED: &str = "; before you answer again, type just \" to close the open quote";
const STILL_OPEN: &str = "expected just \" to close the open quote, found ";
const CLOSED: &str = "the quote is closed; answer again";
const SEPARATORS: [&str; 5] = [",", "\t", ";", "，", "、"];
const BLANKS: [&str; 6] = [" ", "  ", "\u{a0}", "\u{3000}", "\u{feff}", " \u{3000}"];

/// What a line of a cell may hold.
const LINES: [&[&str]; 5] = [
	&["커피", "(본사)", "tea"],
	// Each of these is a good answer to one of the questions.
	&["철수, 영희", "4,500원", "x;y", "x\ty", "x,y,z", "x;y;z", "x、y", "5"],
	&["12\" pie", "55\"", "12\" pie,tea", "3\"x5\" card;tea"],
	&["\"", "\"\"", "\"open", "\"tea\"", "\"A\" team,tea", "tea,\"pie", "\"5,000원\",꽝"],
	&["", " "],
];

/// Gives the answers and then `all`. The draw must be the model's for `labels` at height 7, and
/// the messages are returned.
#[track_caller]
fn assert_plays(answers: impl AsRef<[u8]>, labels: &str) -> Vec<String> {
	let found = run(PLAY, [answers.as_ref(), b"\nall\n"].concat());
	let played = found.stdout.replace("\n결과를 보고 싶은 사람은?\n", "");
	let drawn = model::solve("ladder", &format!("{labels}\n7 seed 42\nall\n"));
	let answers = String::from_utf8_lossy(answers.as_ref());
	assert!(found.status == Some(0) && played.ends_with(&drawn), "{answers}\n{found:?}");
	found.stderr.lines().map(String::from).collect()
}

/// One to four cells, of which at least one holds a line break.
fn cells(dice: &mut Dice) -> Vec<String> {
	let count = dice.roll(1..=4);
	let broken = dice.roll(0..=count - 1);
	let cell = |at: usize| {
		let lines = if at == broken || dice.one_in(4) { dice.roll(2..=4) } else { 1 };
		let line = |_| {
			let kind = *dice.pick(&LINES);
			*dice.pick(kind)
		};
		(0..lines).map(line).collect::<Vec<_>>().join("\n")
	};
	(0..count).map(cell).collect()
}

fn row(cells: &[String], separator: &str, needs_quotes: impl Fn(&str) -> bool) -> String {
	let write = |cell: &String| match needs_quotes(cell) {
		true => format!("\"{}\"", cell.replace('"', "\"\"")),
		false => cell.clone(),
	};
	cells.iter().map(write).collect::<Vec<_>>().join(separator)
}

/// `blank` follows each separator.
fn csv_row(blank: &str, dice: &mut Dice) -> String {
	let (separator, quotes_all) = (*dice.pick(&SEPARATORS), dice.one_in(4));
	let needs_quotes =
		|cell: &str| quotes_all || cell.contains(['"', '\n']) || cell.contains(separator);
	row(&cells(dice), &format!("{separator}{blank}"), needs_quotes)
}

fn from_a_clipboard(dice: &mut Dice) -> String {
	let cells = repeat_with(|| cells(dice)).find(|cells| !begins_with_a_whole_row(cells)).unwrap();
	row(&cells, "\t", |cell| cell.contains(['\n', '\t']))
}

/// A clipboard leaves the cell `"open` as it is. If the next cell begins with a line break, the
/// first line is `"open`, a tab and `"`. That is also the whole row of a cell that ends in a tab,
/// and so is a good answer.
fn begins_with_a_whole_row(cells: &[String]) -> bool {
	let broken = cells.iter().position(|cell| cell.contains('\n')).unwrap();
	let is_unmatched = |cell: &String| ["\"", "\"open", "tea,\"pie"].contains(&cell.as_str());
	let has_no_text = cells[broken].trim_start_matches(['"', ' ']).starts_with('\n');
	cells[..broken].iter().any(is_unmatched) && has_no_text
}

/// Pastes a row before each of the clean answers, and closes its quote as the messages say.
fn assert_pastes_change_nothing(source: fn(&mut Dice) -> String) {
	for seed in 0..1000 {
		let mut dice = Dice(seed);
		let (players, typed) = (dice.roll(2..=3), *dice.pick(&SEPARATORS));
		let (names, prizes) =
			(&["하준", "서윤", "지호"][..players], &["떡", "꽝", "빵"][..players]);
		let mut answers = String::new();
		for clean in [names.join(typed), prizes.join(typed), "7".into()] {
			let pasted = source(&mut dice);
			// A cell that ends in its line break can leave just a quote for the row's last line.
			let is_closed = pasted.lines().last().unwrap().trim() == "\"";
			answers += &format!("{pasted}\n{}{clean}\n", if is_closed { "" } else { "\"\n" });
		}
		let answers = answers.replace('\n', if dice.one_in(2) { "\n" } else { "\r\n" });
		let messages =
			assert_plays(&answers, &format!("{}\n{}", names.join(","), prizes.join(",")));
		let given = answers.lines().filter(|line| !line.trim().is_empty()).count();
		let count = |cause| messages.iter().filter(|message| message.contains(cause)).count();
		let found = (messages.len(), count(OPENED), count(STILL_OPEN), count(CLOSED));
		assert_eq!(found, (given - 3, 3, given - 9, 3), "{answers}\n{messages:#?}");
	}
}

#[test]
fn after_a_row_from_a_csv_writer_the_draw_is_that_of_the_clean_answers_alone() {
	assert_pastes_change_nothing(|dice| csv_row("", dice));
}

#[test]
fn after_a_row_with_blanks_between_its_cells_the_draw_is_that_of_the_clean_answers_alone() {
	assert_pastes_change_nothing(|dice| csv_row(dice.pick::<&str>(&BLANKS), dice));
}

#[test]
fn after_a_row_from_a_clipboard_the_draw_is_that_of_the_clean_answers_alone() {
	assert_pastes_change_nothing(from_a_clipboard);
}

#[test]
fn a_first_line_that_is_not_text_opens_its_quote_too() {
	// The second is 커피 in CP949.
	for first in [&b"\"tea\x1b"[..], b"\"\xc4\xbf\xc7\xc7"] {
		let answers = [b"a,b\n", first, b"\n4,500\ncup\"\tpie\n\"\nx,y\n7"].concat();
		let messages = assert_plays(answers, "a,b\nx,y");
		assert!(messages.len() == 4 && messages[0].ends_with(OPENED), "{messages:#?}");
	}
}

#[test]
fn whatever_its_cause_the_first_refusal_says_what_to_type_and_no_answer_is_lost() {
	let clean = ["a,b", "x,y", "7"];
	for (question, slip, cause) in [
		(0, "a, \"b", "expected quotes around the whole item"),
		(0, "\"a;\"", "expected 2 to 100000 names"),
		(0, "a,\"b; \"", "expected no separator"),
		(1, "x,\t\u{3000}\"y", "expected quotes around the whole item"),
		(1, "x\t \"y", "expected quotes around the whole item"),
		(1, "\"tea, \"", "expected 2 prizes"),
		(1, "5,000,\"y、\"", "expected 2 prizes"),
		(2, "\"7", "expected a height"),
	] {
		let mut answers = clean.to_vec();
		answers.splice(question..question, [slip, "\""]);
		let messages = assert_plays(answers.join("\n"), "a,b\nx,y");
		assert!(messages[0].contains(cause) && messages[0].ends_with(OPENED), "{messages:#?}");
		assert!(messages.len() == 2 && messages[1].ends_with(CLOSED), "{messages:#?}");
	}
}

#[test]
fn nothing_but_a_lone_quote_closes_one() {
	let lines = "\n\x1b\n\"\x1b\n\"\"\n\"\"\"\n\",\nx\"\nx,y";
	let messages = assert_plays(format!("a,b\n\"tea\n{lines}\n \"\t\nu,v\n7"), "a,b\nu,v");
	assert_eq!(messages.len(), 9, "{messages:#?}");
	assert_eq!(messages[7], format!("ladder: line 10: {STILL_OPEN}\"x,y\""));
	assert_eq!(messages[8], format!("ladder: line 11: {CLOSED}"));
}

#[test]
fn a_slip_whose_quotes_are_closed_is_repaired_at_once() {
	for slip in [
		"\"5,000원\" 상품권,꽝",
		"27\" TV",
		"\"5,000원\"\t꽝\t꽝",
		"\"\"",
		"tea 12 \"",
		"\"tea,12\" pie",
	] {
		let messages = assert_plays(format!("a,b\n{slip}\n12\" pie,tea\n7"), "a,b\n12\" pie,tea");
		assert!(messages.len() == 1 && !messages[0].contains(OPENED), "{messages:#?}");
	}
}

#[test]
fn a_slip_before_a_paste_lets_no_line_of_it_in() {
	let answers = "a,b\n\"5,000원\"\t꽝\t꽝\n\"gift\ncard\",tea\n\"\nx,y\n7";
	assert_eq!(assert_plays(answers, "a,b\nx,y").len(), 4);
}

#[test]
fn a_good_answer_opens_no_quote_even_if_a_prize_ends_in_a_separator() {
	for (quoted, prize) in [("\"5,000\"", "5,000"), ("\"pie;\"", "pie;"), ("\"pie\t\"", "pie")] {
		let played = output(PLAY, format!("a;b\ntea;{quoted}\n1\n"));
		assert!(played.contains(&format!("\n    tea   {prize}\n")), "{played}");
	}
}

/// The README gives this upgrade step.
#[test]
fn a_lone_quote_goes_between_a_forgotten_quote_and_its_repair() {
	for (slip, repair) in [("\"tea,pie", "\"tea\",pie"), ("tea, \"pie", "tea, \"pie\"")] {
		let messages = assert_plays(format!("a,b\n{slip}\n\"\n{repair}\n7"), "a,b\ntea,pie");
		assert_eq!(messages.len(), 2, "{messages:#?}");
	}
}
