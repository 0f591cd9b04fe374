//! Whoever follows a message gets the draw that they meant. The model gives that draw.

pub mod common;
pub mod model;

use common::headings;
use common::process::{output, run};

const TOO_FEW: &str = "separate them like the names, and give each player one";
const IF_CUT: &str = "if a prize holds a comma, put that prize in quotes";

/// The rest of a case, after its names and prizes.
const DRAW: &str = "7 seed 42\nall\n";

#[track_caller]
fn assert_told(input: &str, line: usize, phrases: &[&str]) {
	let found = run("ladder", input);
	assert_eq!(found.status, Some(1), "{input}");
	assert!(found.stderr.starts_with(&format!("ladder: line {line}: ")), "{}", found.stderr);
	let mut rest = found.stderr.as_str();
	for phrase in phrases {
		rest = rest.split_once(phrase).unwrap_or_else(|| panic!("{phrase}: {}", found.stderr)).1;
	}
}

/// The lines that `all` prints for the meant names and prizes. The model draws with stand-ins,
/// since it cannot read every label.
fn meant(names: &[&str], prizes: &[&str]) -> String {
	let numbers: Vec<_> = (0..names.len()).map(|number| number.to_string()).collect();
	let drawn = model::solve("ladder", &format!("{0}\n{0}\n{DRAW}", numbers.join(",")));
	let result = |line: &str| {
		let (player, prize) = line.split_once(" : ")?;
		let (player, prize): (usize, usize) = (player.parse().ok()?, prize.parse().ok()?);
		Some(format!("{} : {}\n", names[player], prizes[prize]))
	};
	let results: Vec<_> = drawn.lines().filter_map(result).collect();
	assert_eq!(results.len(), names.len());
	results.concat()
}

#[track_caller]
fn assert_draws(input: &str, names: &[&str], prizes: &[&str]) {
	let found = output("ladder", input);
	assert_eq!(found.rsplit_once("실행 결과\n").unwrap().1, meant(names, prizes));
}

#[test]
fn several_winners_of_one_prize_need_no_mend() {
	let (names, prizes) = (["a", "b", "c", "d", "e"], ["상품", "상품", "꽝", "꽝", "꽝"]);
	assert_draws(&format!("a,b,c,d,e\n상품,상품,꽝,꽝,꽝\n{DRAW}"), &names, &prizes);
}

#[test]
fn a_heading_is_deleted_or_renamed_in_its_place() {
	for word in headings() {
		let renamed = format!("{word}1");
		let rename = format!("if not, rename it in its place, as in {renamed}\n");
		let mends = ["if it is one, delete all headings", &rename];
		let draw = DRAW.replacen('\n', " name-limit 20\n", 1);

		assert_told(&format!("{word},b,c\nx,y,z\n{draw}"), 1, &mends);
		assert_draws(
			&format!("{renamed},b,c\nx,y,z\n{draw}"),
			&[&renamed, "b", "c"],
			&["x", "y", "z"],
		);

		assert_told(&format!("a,b,c\n{word},꽝,벌칙\n{draw}"), 2, &mends);
		assert_draws(
			&format!("a,b,c\n{renamed},꽝,벌칙\n{draw}"),
			&["a", "b", "c"],
			&[&renamed, "꽝", "벌칙"],
		);
	}
}

#[test]
fn prizes_that_look_like_a_cut_number_are_taken_with_semicolons() {
	let semicolons = "if not, put ';' between the names and between the prizes";
	for prizes in ["002,001,000", r#""002","001","000""#] {
		assert_told(&format!("a,b,c\n{prizes}\n{DRAW}"), 2, &[IF_CUT, semicolons]);
		let mended = format!("a,b,c\n{prizes}\n{DRAW}").replace(',', ";");
		assert_draws(&mended, &["a", "b", "c"], &["002", "001", "000"]);
	}
}

#[test]
fn prizes_with_another_separator_are_told_to_follow_the_names() {
	assert_told(&format!("a;b;c\n5,000원,3,000원,꽝\n{DRAW}"), 2, &["separated by ';'", TOO_FEW]);
	let mended = format!("a;b;c\n5,000원;3,000원;꽝\n{DRAW}");
	assert_draws(&mended, &["a", "b", "c"], &["5,000원", "3,000원", "꽝"]);
}

#[test]
fn too_few_prizes_that_may_hold_a_cut_number_are_mended_either_way() {
	let names = ["a", "b", "c", "d"];
	assert_told(&format!("a,b,c,d\n100,200,300\n{DRAW}"), 2, &[IF_CUT, TOO_FEW]);
	assert_draws(&format!("a,b,c,d\n100,200,300,꽝\n{DRAW}"), &names, &["100", "200", "300", "꽝"]);
	let quoted = format!("a,b,c,d\n\"100,200\",300,꽝,꽝\n{DRAW}");
	assert_draws(&quoted, &names, &["100,200", "300", "꽝", "꽝"]);
}

#[test]
fn two_queries_on_one_line_are_shown_to_have_begun_a_case() {
	let case = "ann,bo,cy\nx,y,z\n7 seed 42\n";
	assert_told(&format!("{case}ann, cy\nall\n"), 5, &["2 prizes for the names on line 4"]);
	assert_told(&format!("{case}ann, cy\n"), 5, &["a prize for each name on line 4"]);
	let mended = format!("{case}ann\ncy\nall\n");
	assert_eq!(output("ladder", &mended), model::solve("ladder", &mended));
}

#[test]
fn a_query_that_looks_like_a_row_or_an_option_is_told_to_follow_the_names() {
	let if_name = "if it is a name, write it as the names line does";
	for (names, query, if_mistake, name) in [
		("01,02,03", "1", "if the line is a row, give only", "01"),
		("Fair,bo,cy", "fair", "if it holds an option", "Fair"),
	] {
		let case = format!("{names}\nx,y,z\n7 seed 42\n");
		assert_told(&format!("{case}{query}\n"), 4, &[if_mistake, if_name]);
		let mended = format!("{case}{name}\n");
		assert_eq!(output("ladder", &mended), model::solve("ladder", &mended));
	}
}

#[test]
fn names_that_look_like_a_row_are_taken_with_commas() {
	let case = format!("a,b,c\nx,y,z\n{DRAW}");
	let mends = ["if the line is a row", "if it holds names, separate them with commas"];
	assert_told(&format!("{case}1\t0\ntea\tpie\n{DRAW}"), 5, &mends);
	assert_draws(&format!("{case}1,0\ntea,pie\n{DRAW}"), &["1", "0"], &["tea", "pie"]);
}

#[test]
fn a_height_that_looks_like_a_row_is_mended_either_way() {
	let mends = ["if it is a row, write the height", "if it is the height, write it from 1"];
	let (start, ten_rows) = ("a,b,c,d\nw,x,y,z\n", "100\n".repeat(10));
	assert_told(&format!("{start}010\n{ten_rows}all\n"), 3, &mends);
	for height in ["11\n010", "10"] {
		let mended = format!("{start}{height}\n{ten_rows}all\n");
		assert_eq!(output("ladder", &mended), model::solve("ladder", &mended));
	}
}

#[test]
fn a_dialogue_has_no_rows_to_mistake_for_its_height() {
	let found = run("ladder --play --seed 42", "a,b,c\nx,y,z\n0\n010\nall\n");
	assert_eq!(found.stderr, "ladder: line 3: expected a height from 1 to 1000000, found \"0\"\n");
	let drawn = model::solve("ladder", "a,b,c\nx,y,z\n10 seed 42\nall\n");
	let played = found.stdout.replace("\n결과를 보고 싶은 사람은?\n", "");
	assert!(played.ends_with(&drawn), "{played}");
}
