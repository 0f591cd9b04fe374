//! A refused line of a ladder is shown its form, whatever it holds and with any separator.

pub mod common;

use common::process::run;

const NAMES: &str = "write the names across one row, from the first column, \
	with no empty cell and no title above, as in ann,bo,cy";
const PRIZES: &str = "write the prizes on the line after the names, with no empty cell, \
	as in EXAMPLE (straight quotes keep a prize whole, and 꽝 means no win)";
const HEIGHT: &str = "the names go across one row, with no title above, \
	the prizes across the next, and then comes a line like 10 seed 42 fair";
const LINE_BREAK: &str = "a cell cannot hold a line break; double any \" inside quotes";
const IN_NAMES: &str = "a name cannot hold a separator";
const ROW_TOO_MANY: &str =
	"if the line is a row, give only as many rows as the height, and none with a seed";
const SEPARATORS: [&str; 5] = [",", "\t", ";", "，", "、"];

/// `/` in the sheet stands for the separator. The advice is all that follows the cause.
#[track_caller]
fn assert_advice(sheet: &str, separators: &[&str], line: usize, expected: &[&str]) {
	for &separator in separators {
		let found = run("ladder", sheet.replace('/', separator));
		let context = format!("{sheet:?} with {separator:?}: {}", found.stderr);
		let (cause, rest) = found.stderr.trim_end().split_once(", found ").expect(&context);
		assert_eq!(found.status, Some(1), "{context}");
		assert!(cause.starts_with(&format!("ladder: line {line}: expected ")), "{context}");
		let example = match separator {
			"\t" => "tea \"5,000원\" 꽝 with tabs between them".into(),
			_ => ["tea", "\"5,000원\"", "꽝"].join(separator),
		};
		let advice = rest.split_once("; ").map_or("", |(_, advice)| advice);
		assert_eq!(advice, expected.join("; ").replace("EXAMPLE", &example), "{context}");
	}
}

#[test]
fn too_few_names_or_an_empty_one_get_the_form_of_the_names() {
	for names in
		["ann", "Team lunch//", "\"Lunch/today\"/", "\u{feff}sep=/\r", "ann//bo", "\"\"/bo"]
	{
		assert_advice(&format!("{names}\nann/bo\n"), &SEPARATORS, 1, &[NAMES]);
	}
	// A line is trimmed of tabs, so with them these sheets work.
	for (sheet, line) in [("///\n//ann/bo\n", 2), ("ann/bo\ntea/pie\n1 seed 1\n/all\n", 4)] {
		assert_advice(sheet, &[",", ";", "，", "、"], line, &[NAMES]);
	}
}

#[test]
fn a_wrong_count_of_prizes_or_an_empty_one_gets_the_form_of_the_prizes() {
	let too_few = ["x", "x/y//", "5/000원", "\"\"/y", "\"tea\"/\"12\"\" pie\""];
	let too_many = ["w/x/y/z", "5/000원/꽝/꽝", "$\"1/000\"/꽝/꽝", "경품/꽝/꽝/커피", "w//y/z"];
	for prizes in too_few.iter().chain(&too_many).chain(&["x//z", "\"\"/y/z"]) {
		assert_advice(&format!("a/b/c\n{prizes}\n"), &SEPARATORS, 2, &[PRIZES]);
	}
}

#[test]
fn a_label_that_is_too_long_is_invisible_or_holds_a_tab_gets_the_form_of_its_line() {
	for label in [&*"x".repeat(41), "\u{200b}", "\"x\ty\""] {
		// A tab in the names line would be preferred to any later separator.
		let separators = if label.contains('\t') { &SEPARATORS[..2] } else { &SEPARATORS };
		assert_advice(&format!("ann/{label}\n"), separators, 1, &[NAMES]);
		assert_advice(&format!("ann/bo\ntea/{label}\n"), &SEPARATORS, 2, &[PRIZES]);
	}
}

#[test]
fn a_height_line_that_cannot_be_read_gets_its_form() {
	for line in ["all", "five", "cy/jam", "cy/jam/red", "3/cy", "20261230/cy", "5/seed", "seed 1"] {
		assert_advice(&format!("ann/bo\ntea/pie\n{line}\n"), &SEPARATORS, 3, &[HEIGHT]);
	}
	for out_of_range in ["1000001", "1000001/seed/1", "-1", "0/seed/1"] {
		assert_advice(&format!("ann/bo\ntea/pie\n{out_of_range}\n"), &SEPARATORS, 3, &[HEIGHT]);
	}
}

#[test]
fn input_that_ends_before_the_height_line_is_told_of_it_and_of_a_query() {
	let wanted = "a height line like 10 seed 42 fair, and below it a query such as all";
	let message = format!("ladder: line 3: expected {wanted}, found the end of input\n");
	assert_eq!(run("ladder", "ann,bo\ntea,pie\n").stderr, message);
}

#[test]
fn a_cause_that_is_complete_gets_no_form() {
	for names in ["ann/ann", "ann/all"] {
		assert_advice(&format!("{names}\n"), &SEPARATORS, 1, &[]);
	}
	assert_advice("\"Kim/Minsu\"/bo\n", &[",", ";", "，", "、"], 1, &[]);
	for line in ["1/seed/1", "5/seed/x", "5/name-limit/41"] {
		assert_advice(&format!("a/b/c\nx/y/z\n{line}\n"), &SEPARATORS, 3, &[]);
	}
}

#[test]
fn a_line_break_in_a_cell_is_named_on_the_line_where_the_cell_begins() {
	for names in ["\"ann\nlee\"/bo", "ann/ann/\"bo\nlee\"", "ann/\"bo\nj\nlee\"", "ann/\"\nbo\""] {
		for (before, line) in [("", 1), ("a/b\nx/y\n1\n1\n", 5)] {
			let sheet = format!("{before}{names}\ntea/pie\n");
			assert_advice(&sheet, &SEPARATORS, line, &[LINE_BREAK, IN_NAMES]);
		}
	}
	let long = "tea/\"a gift card for the shop across the road\nor cash\"";
	for prizes in ["\"gift\ncard\"/pie", "tea/\"gift\ncard\"", "tea//\"gift\ncard\"", long] {
		assert_advice(&format!("ann/bo\n{prizes}\n"), &SEPARATORS, 2, &[LINE_BREAK, PRIZES]);
	}
	assert_advice("ann/bo\ntea/pie\n\"1\nseed 1\"/\n", &SEPARATORS, 3, &[LINE_BREAK, HEIGHT]);
	assert_advice("ann/bo\ntea/pie\n2\n\"1\n0\"/\n", &SEPARATORS, 4, &[LINE_BREAK]);
}

#[test]
fn a_quote_that_is_not_open_adds_nothing_to_a_refusal() {
	assert_advice("12\" pizza night/\nann/bo\n", &SEPARATORS, 1, &[NAMES]);
	assert_advice("ann/bo\n12\" pie\n", &SEPARATORS, 2, &[PRIZES]);
	assert_advice("ann/bo\ntea/\"\"\"open\"\nfive\n", &SEPARATORS, 3, &[HEIGHT]);
	assert_advice("ann/bo\ntea/12\" pie\nfive\n", &SEPARATORS, 3, &[HEIGHT]);
	assert_advice("ann/bo\ntea/\"\"\"pie\"\"\"\nfive\n", &SEPARATORS, 3, &[HEIGHT]);
}

#[test]
fn a_surplus_row_in_cells_is_a_row_too_many() {
	let ladder = "a/b/c/d\nw/x/y/z\n2 seed 1\n";
	for row in ["0/1/0", "1/1/0//", "\"0\"/\"0\"/\"0\"", "|--|/|--|"] {
		assert_advice(&format!("{ladder}{row}\n"), &SEPARATORS, 4, &[ROW_TOO_MANY]);
	}
	assert_advice(&format!("{ladder}/01/0\n"), &[",", ";"], 4, &[NAMES, ROW_TOO_MANY]);
	assert_advice(&format!("{ladder}0/1/0/1\n"), &SEPARATORS, 4, &[]);
}

#[test]
fn a_wrong_count_includes_the_empty_cells_before_the_last_prize() {
	for separator in SEPARATORS {
		for (prizes, count) in [
			("커피///청소///////", 4),
			("a/b/\"\"/c", 4),
			("\"\"/a", 2),
			("x/y//", 2),
			("u//w/x/y/z", 6),
		] {
			let found = run("ladder", format!("a/b/c/d/e\n{prizes}\n").replace('/', separator));
			let cause = format!(" on line 1, found {count} in \"");
			assert!(found.stderr.contains(&cause), "{found:?}");
		}
	}
}

#[test]
fn missing_prizes_point_to_the_names_which_after_a_ladder_may_be_queries() {
	let if_queries = " (if the names were meant as queries, write one query a line)";
	for (before, hint) in [("\n\n\n", ""), ("a,b\nx,y\n1 seed 1\n", if_queries)] {
		for prizes in ["", "x", "w,x,y,z", ",y", "5,000", "경품,x,y,z"] {
			let found = run("ladder", format!("{before}a,b,c\n\n{prizes}")).stderr;
			assert!(found.starts_with("ladder: line 6: expected "), "{found}");
			let names = format!("for the names \"a,b,c\" on line 4{hint}, found ");
			assert!(found.contains(&names), "{found}");
		}
	}
}

#[test]
fn a_wrong_count_quotes_the_names_as_they_were_read_and_the_refused_line() {
	let [a, b, x] = ["가", "b", "x"].map(|letter| move |count| letter.repeat(count));
	let whole = format!("{},{}", a(20), b(19));
	for (names, shown_names, prizes, shown_prizes) in [
		(" \"ann\" , bo ,,", r#""ann,bo""#, "\"x\" ,", r#"""x" ,""#),
		("ann;bo", r#""ann;bo""#, "x", r#""x""#),
		("ann\tbo", r#""ann\tbo""#, "x\u{200b}", r#""x\u{200b}""#),
		// A quote shows 40 characters.
		(&whole, &format!("\"{whole}\""), &x(40), &format!("\"{}\"", x(40))),
		(&format!("{whole}b"), &format!("\"{whole}\"..."), &x(41), &format!("\"{}\"...", x(40))),
	] {
		for (command, place) in
			[("ladder", " on line 1"), ("ladder --play --seed 1 --name-limit 40", "")]
		{
			let found = run(command, format!("{names}\n{prizes}\n")).stderr;
			let wanted = format!("2 prizes for the names {shown_names}{place}");
			let start = format!("ladder: line 2: expected {wanted}, found 1 in {shown_prizes}; ");
			assert!(found.starts_with(&start), "{start}\n{found}");
		}
	}
}
