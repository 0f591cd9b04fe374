//! A mistake in a ladder's sheet gets the advice that fits it, with any separator.

pub mod common;

use common::process::run;

const LAYOUT: &str = "the names go across one row, and the prizes across the next";
const LINE_BREAK: &str = "a \" is unpaired, and a cell cannot hold a line break";
const ROW_TOO_MANY: &str = "give only as many rows as the height, and none with a seed";
const QUOTES: &str = r#"put a prize with a comma in quotes, as "5,000" or "2,500원""#;
const FILL: &str = "each player needs a prize, such as 꽝 (no win)";
const ONE_LINE: &str = "all the names go on this one line";
const TITLE: &str = "delete any title line above the names";
const FIRST_COLUMN: &str = "begin in the first column";
const SEPARATORS: [&str; 5] = [",", "\t", ";", "，", "、"];

/// `/` in the sheet stands for the separator. The advice is what follows the cause.
fn assert_advice(sheet: &str, separators: &[&str], line: usize, expected: Option<&str>) {
	for separator in separators {
		let found = run("ladder", sheet.replace('/', separator));
		let context = format!("{sheet:?} with {separator:?}: {}", found.stderr);
		let (cause, rest) = found.stderr.trim_end().split_once(", found ").expect(&context);
		assert_eq!(found.status, Some(1), "{context}");
		assert!(cause.starts_with(&format!("ladder: line {line}: expected ")), "{context}");
		assert_eq!(rest.split_once("; ").map(|(_, advice)| advice), expected, "{context}");
	}
}

#[test]
fn one_person_a_row_is_told_the_layout() {
	for third in ["cy/jam", "cy/jam//", "\"cy\"/\"jam\"", "3/cy", "cy/fair", "cy/seed"] {
		assert_advice(&format!("ann/tea\nbo/pie\n{third}\n"), &SEPARATORS, 3, Some(LAYOUT));
	}
}

#[test]
fn other_bad_heights_are_not() {
	for height in ["five", "cy/jam/red", "5/seed", "5/FAIR", "5/name-limit"] {
		assert_advice(&format!("ann/bo\ntea/pie\n{height}\n"), &SEPARATORS, 3, None);
	}
}

#[test]
fn a_sheet_or_a_query_further_right_is_told_to_begin_in_the_first_column() {
	// A line is trimmed of tabs, so with them such a sheet works.
	let separators = [",", ";", "，", "、"];
	for (sheet, line) in [
		("/ann/bo\n/tea/pie\n", 1),
		("///\n//ann/bo\n", 2),
		("\u{feff}\"\"/\"ann\"/\"bo\"\r\n", 1),
		("ann/bo\ntea/pie\n1 seed 1\n/all\n", 4),
		("ann/bo\ntea/pie\n1 seed 1\nbo\n/ann/\n", 5),
	] {
		assert_advice(sheet, &separators, line, Some(FIRST_COLUMN));
	}
	assert_advice("ann//bo\n", &separators, 1, None);
}

#[test]
fn one_item_for_the_names_may_be_a_title_besides() {
	for (sheet, usual) in [
		("Team lunch//\nann/bo\n", ONE_LINE),
		("\"Lunch/today\"/\nann/bo\n", ONE_LINE),
		("\u{feff}sep=/\r\nann/bo\r\n", ONE_LINE),
		("\"ann\nlee\"/bo\n", LINE_BREAK),
	] {
		assert_advice(sheet, &SEPARATORS, 1, Some(&format!("{usual}; {TITLE}")));
	}
}

#[test]
fn a_line_break_in_a_cell_is_named_wherever_it_breaks_the_input() {
	for (sheet, line) in [
		("ann/ann/\"bo\nlee\"\n", 1),
		("ann/\"bo\nlee\"\ntea/pie\n", 2),
		("ann/\"bo\nj\nlee\"\ntea/pie\n", 2),
		("ann/bo\n\"gift\ncard\"/pie\n", 2),
		("ann/bo\n/\"gift\ncard\"\n", 2),
		("ann/bo\ntea/pie/\"gift\ncard\"\n", 2),
		("ann/bo\ntea/\"a gift card for the shop across the road\nor cash\"\n", 2),
		("ann/bo\ntea/\"gift\ncard\"\n", 3),
		("ann/bo\ntea/pie\n\"1\nseed 1\"/\n", 3),
		("ann/bo\ntea/pie\n2\n\"1\n0\"/\n", 4),
		("ann/bo\ntea/pie\n1\n1\ncy/cy/\"di\nlee\"\n", 5),
	] {
		assert_advice(sheet, &SEPARATORS, line, Some(LINE_BREAK));
	}
}

#[test]
fn paired_quotes_and_inches_on_a_good_line_are_no_line_break() {
	assert_advice("ann/bo/cy\n\"tea\"/\"12\"\" pie\"\n", &SEPARATORS, 2, Some(FILL));
	assert_advice("ann/bo\ntea/12\" pie\nfive\n", &SEPARATORS, 3, None);
	assert_advice("ann/bo\ntea/\"\"\"pie\"\"\"\nfive\n", &SEPARATORS, 3, None);
}

#[test]
fn a_surplus_row_in_cells_is_a_row_too_many() {
	for row in ["0/1/0", "1/1/0//", "\"0\"/\"0\"/\"0\"", "/01/0", "|--|/|--|"] {
		let sheet = format!("a/b/c/d\nw/x/y/z\n2 seed 1\n{row}\n");
		assert_advice(&sheet, &SEPARATORS, 4, Some(ROW_TOO_MANY));
	}
	assert_advice("a/b/c/d\nw/x/y/z\n2 seed 1\n0/1/0/1\n", &SEPARATORS, 4, None);
}

#[test]
fn quotes_are_advised_only_where_a_number_seems_cut() {
	for prizes in ["5/000/tea", "tea/₩100/000원", "1/000/000/tea", "\"tea\"/5/000"] {
		let sheet = format!("ann/bo\n{prizes}\n");
		assert_advice(&sheet, &[",", "，"], 2, Some(QUOTES));
		assert_advice(&sheet, &["\t", ";", "、"], 2, None);
	}
	for prizes in ["5/00/tea", "5/0000/tea", "5000/300/tea", "tea/000/pie", "5/ 300/tea"] {
		assert_advice(&format!("ann/bo\n{prizes}\n"), &SEPARATORS, 2, None);
	}
	assert_advice("ann/bo\n\"5/000\"/tea/pie\n", &SEPARATORS, 2, None);
}

#[test]
fn a_line_that_may_hold_a_cut_number_is_never_told_to_add_prizes() {
	for prizes in
		["5/000원", "2/500원/꽝", "5/ 000원", "2/500원//꽝", "2/500원//꽝/꽝", "경품/2/500원/꽝"]
	{
		assert_advice(&format!("a/b/c/d/e\n{prizes}\n"), &[",", "，"], 2, Some(QUOTES));
	}
	assert_advice("ann/bo/cy\n5/000\n", &["\t", ";", "、"], 2, Some(FILL));
}

#[test]
fn among_too_few_prizes_the_first_empty_one_is_named() {
	for separator in SEPARATORS {
		for (prizes, number) in [("커피////청소///////", 2), ("a/b/\"\"/ /c", 3), ("\"\"/a", 1)]
		{
			let sheet = format!("a/b/c/d/e/f/g/h/i/j/k/l\n{prizes}\n").replace('/', separator);
			let cause = format!("expected prize {number}, found an empty item; {FILL}");
			assert_eq!(run("ladder", &sheet).stderr, format!("ladder: line 2: {cause}\n"));
		}
		// With none before the last, or with too many prizes, the count is the better clue.
		for (prizes, count) in [("x/y//", "found 2;"), ("w//y/z", "found 4\n")] {
			let found = run("ladder", format!("a/b/c\n{prizes}\n").replace('/', separator)).stderr;
			assert!(found.contains("expected 3 prizes") && found.contains(count), "{found}");
		}
	}
}
