//! A mistake in a ladder's sheet gets the advice that fits it, with any separator.

pub mod common;

use common::process::run;

const LAYOUT: &str = "the names go across one row, and the prizes across the next";
const LINE_BREAK: &str = "a \" is unpaired, and a cell cannot hold a line break";
const ROW_TOO_MANY: &str =
	"if the line is a row, give only as many rows as the height, and none with a seed";
const QUOTES: &str = r#"if a prize holds a comma, put that prize in quotes, as "5,000""#;
const TOO_FEW: &str = "separate them like the names, and give each player one, such as 꽝 (no win)";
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
		("ann/bo\ntea/pie/\"gift\ncard\"\n", 2),
		("ann/bo\ntea/\"a gift card for the shop across the road\nor cash\"\n", 2),
		("ann/bo\ntea/\"gift\ncard\"\n", 3),
		("ann/bo\ntea/pie\n\"1\nseed 1\"/\n", 3),
		("ann/bo\ntea/pie\n2\n\"1\n0\"/\n", 4),
		("ann/bo\ntea/pie\n1\n1\ncy/cy/\"di\nlee\"\n", 5),
	] {
		assert_advice(sheet, &SEPARATORS, line, Some(LINE_BREAK));
	}
	for too_few_prizes in [
		"ann/\"bo\nlee\"\ntea/pie\n",
		"ann/\"bo\nj\nlee\"\ntea/pie\n",
		"ann/bo\n\"gift\ncard\"/pie\n",
		"ann/bo/cy\ntea//\"gift\ncard\"\n",
	] {
		assert_advice(too_few_prizes, &SEPARATORS, 2, Some(&format!("{LINE_BREAK}; {TOO_FEW}")));
	}
}

#[test]
fn paired_quotes_and_inches_on_a_good_line_are_no_line_break() {
	assert_advice("ann/bo/cy\n\"tea\"/\"12\"\" pie\"\n", &SEPARATORS, 2, Some(TOO_FEW));
	assert_advice("ann/bo\ntea/12\" pie\nfive\n", &SEPARATORS, 3, None);
	assert_advice("ann/bo\ntea/\"\"\"pie\"\"\"\nfive\n", &SEPARATORS, 3, None);
}

#[test]
fn a_surplus_row_in_cells_is_a_row_too_many() {
	for row in ["0/1/0", "1/1/0//", "\"0\"/\"0\"/\"0\"", "|--|/|--|"] {
		let sheet = format!("a/b/c/d\nw/x/y/z\n2 seed 1\n{row}\n");
		assert_advice(&sheet, &SEPARATORS, 4, Some(ROW_TOO_MANY));
	}
	let both = format!("{FIRST_COLUMN}; {ROW_TOO_MANY}");
	assert_advice("a/b/c/d\nw/x/y/z\n2 seed 1\n/01/0\n", &[",", ";"], 4, Some(&both));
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
fn advice_on_a_cut_number_comes_before_the_mends_for_too_few_prizes() {
	for prizes in
		["5/000원", "2/500원/꽝", "5/ 000원", "2/500원//꽝", "2/500원//꽝/꽝", "경품/2/500원/꽝"]
	{
		let advice = format!("{QUOTES}; {TOO_FEW}");
		assert_advice(&format!("a/b/c/d/e\n{prizes}\n"), &[",", "，"], 2, Some(&advice));
	}
	assert_advice("ann/bo/cy\n5/000\n", &["\t", ";", "、"], 2, Some(TOO_FEW));
}

#[test]
fn among_too_few_prizes_the_first_empty_one_is_named() {
	for separator in SEPARATORS {
		for (prizes, number) in [("커피////청소///////", 2), ("a/b/\"\"/ /c", 3), ("\"\"/a", 1)]
		{
			let sheet = format!("a/b/c/d/e/f/g/h/i/j/k/l\n{prizes}\n").replace('/', separator);
			let found = run("ladder", &sheet).stderr;
			assert!(found.starts_with("ladder: line 2: expected 12 prizes"), "{found}");
			assert!(
				found.ends_with(&format!("found prize {number} empty; {TOO_FEW}\n")),
				"{found}"
			);
		}
		// With none before the last, or with too many prizes, the count is the better clue.
		for (prizes, count) in [("x/y//", "found 2;"), ("w//y/z", "found 4\n")] {
			let found = run("ladder", format!("a/b/c\n{prizes}\n").replace('/', separator)).stderr;
			assert!(found.contains("expected 3 prizes") && found.contains(count), "{found}");
		}
	}
}

#[test]
fn a_heading_is_named_among_too_many_prizes_only() {
	let delete = "if the first is a heading, delete it";
	assert_advice("a/b/c\n경품/꽝/꽝/커피\n", &SEPARATORS, 2, Some(delete));
	assert_advice("a/b/c\n빵/경품/꽝/커피\n", &SEPARATORS, 2, None);
	assert_advice("a/b/c/d/e\n상품/상품/꽝/꽝\n", &SEPARATORS, 2, Some(TOO_FEW));
}

#[test]
fn every_wrong_count_of_prizes_names_the_line_of_the_names() {
	for command in ["ladder", "ladder --play --seed 1"] {
		for prizes in ["x", "w,x,y,z", ",y", "x,,z", "5,000", "경품,x,y,z", "\"x"] {
			let found = run(command, format!("\n\na,b,c\n\n{prizes}\n")).stderr;
			let start = "ladder: line 5: expected 3 prizes for the names on line 3,";
			assert!(found.starts_with(start), "{command}, {prizes}: {found}");
		}
	}
}
