//! Whoever follows a message gets the draw that they meant. The model gives that draw.

pub mod common;
pub mod model;

use common::headings;
use common::process::{output, run};

const IN_QUOTES: &str = "as in tea,\"5,000원\",꽝 (straight quotes keep a prize whole";
const WHOLE: &str = "expected quotes around the whole item";
const ONE_LINE: &str = "a cell cannot hold a line break";
const NO_WIN: &str = "꽝 means no win";
const IF_CUT: &str = "if a prize holds a comma, put all of it in quotes, as in \"5,000원\"";
const IF_UNCUT: &str = "if not, put a mark before the 000, as in #000";
const IN_THE_COMMAND: &str = "options go in the command, as in ";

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

		let headed = format!("{word},a,b,c\n{word},x,y,z\n{DRAW}");
		assert_told(&headed, 1, &mends);
		// Whoever deletes only the heading that was named is not left with a shifted draw.
		let heading = format!("{word},");
		assert_told(&headed.replacen(&heading, "", 1), 2, &["expected 3 prizes", "found 4"]);
		assert_draws(&headed.replace(&heading, ""), &["a", "b", "c"], &["x", "y", "z"]);

		let unlisted = format!("Email,a,b,c\n{word},x,y,z\n{DRAW}");
		assert_told(&unlisted, 2, &mends);
		let deleted = unlisted.replace("Email,", "").replace(&heading, "");
		assert_draws(&deleted, &["a", "b", "c"], &["x", "y", "z"]);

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
fn a_prize_with_a_comma_is_told_to_go_wholly_in_quotes() {
	for (written, meant) in [("5,000원", "5,000원"), ("$\"1,000\"", "$1,000")] {
		assert_told(&format!("a,b,c\n{written},꽝,꽝\n{DRAW}"), 2, &["found 4", IN_QUOTES]);
		assert_told(&format!("a,b,c,d\n{written},꽝,꽝\n{DRAW}"), 2, &[IF_CUT]);
		let mended = format!("a,b,c\n\"{meant}\",꽝,꽝\n{DRAW}");
		assert_draws(&mended, &["a", "b", "c"], &[meant, "꽝", "꽝"]);
	}
	for names in ["a,b,c", "a,b,c,d"] {
		assert_told(&format!("{names}\n\"5,000\"원,꽝,꽝\n{DRAW}"), 2, &[WHOLE, IN_QUOTES]);
	}
	assert_told(&format!("a,b\n\"5,000원\" 상품권,꽝\n{DRAW}"), 2, &[WHOLE]);
	assert_draws(
		&format!("a,b\n\"5,000원 상품권\",꽝\n{DRAW}"),
		&["a", "b"],
		&["5,000원 상품권", "꽝"],
	);
}

#[test]
fn the_empty_cells_of_losers_are_told_to_hold_no_win() {
	assert_told(
		&format!("a,b,c,d\n커피,,치킨,\n{DRAW}"),
		2,
		&["found 3 in \"커피,,치킨,\"", "with no empty cell", NO_WIN],
	);
	assert_told(&format!("a,b,c,d\n커피,꽝,치킨,\n{DRAW}"), 2, &["found 3", NO_WIN]);
	let mended = format!("a,b,c,d\n커피,꽝,치킨,꽝\n{DRAW}");
	assert_draws(&mended, &["a", "b", "c", "d"], &["커피", "꽝", "치킨", "꽝"]);
}

#[test]
fn prizes_that_look_like_a_cut_number_are_taken_with_a_mark() {
	for prizes in ["002,001,000", r#""002","001","000""#] {
		let sheet = format!("a,b,c\n{prizes}\n{DRAW}");
		assert_told(&sheet, 2, &[IF_CUT, IF_UNCUT]);
		assert_draws(&sheet.replace("000", "#000"), &["a", "b", "c"], &["002", "001", "#000"]);
		// The statement gives this other way.
		assert_draws(&sheet.replace(',', ";"), &["a", "b", "c"], &["002", "001", "000"]);
	}
}

#[test]
fn a_cut_number_in_a_dialogue_is_mended_either_way_by_the_next_answer() {
	for (mended, prizes) in
		[("100,#000,200", ["100", "#000", "200"]), ("\"100,000\",200,꽝", ["100,000", "200", "꽝"])]
	{
		let answers = format!("a,b,c\n100,000,200\n{mended}\n7\nall\n");
		let found = run("ladder --play --seed 42", answers);
		assert!(found.stderr.ends_with(&format!("; {IF_CUT}; {IF_UNCUT}\n")), "{found:?}");
		assert_eq!((found.status, found.stderr.lines().count()), (Some(0), 1));
		assert!(found.stdout.ends_with(&meant(&["a", "b", "c"], &prizes)), "{found:?}");
	}
}

#[test]
fn prizes_with_another_separator_are_told_that_of_the_names() {
	assert_told(&format!("a;b;c\n5,000원,3,000원,꽝\n{DRAW}"), 2, &["as in tea;\"5,000원\";꽝"]);
	let mended = format!("a;b;c\n5,000원;3,000원;꽝\n{DRAW}");
	assert_draws(&mended, &["a", "b", "c"], &["5,000원", "3,000원", "꽝"]);
}

#[test]
fn a_prize_that_holds_the_names_separator_is_shown_quotes_beside_that_separator() {
	let told =
		["\"a;b\"", "found 3 in \"tea; hot;pie\"", "as in tea;\"5,000원\";꽝 (straight quotes"];
	assert_told(&format!("a;b\ntea; hot;pie\n{DRAW}"), 2, &told);
	assert_draws(&format!("a;b\n\"tea; hot\";pie\n{DRAW}"), &["a", "b"], &["tea; hot", "pie"]);
}

#[test]
fn the_example_of_the_prizes_is_taken_as_it_stands() {
	let (names, prizes) = (["a", "b", "c"], ["tea", "5,000원", "꽝"]);
	for separator in [",", ";", "，", "、"] {
		let line = names.join(separator);
		let message = run("ladder", format!("{line}\nx\n")).stderr;
		let (example, _) = message.split_once("as in ").unwrap().1.split_once(" (").unwrap();
		assert_draws(&format!("{line}\n{example}\n{DRAW}"), &names, &prizes);
		let found = run("ladder --play --seed 42", format!("{line}\nx\n{example}\n7\nall\n"));
		assert!(found.stderr.contains(example), "{found:?}");
		assert!(found.stdout.ends_with(&meant(&names, &prizes)), "{found:?}");
	}
}

#[test]
fn a_title_that_reads_as_names_is_shown_or_told_to_go() {
	let title = "송년회,12/31,\n";
	let sheet = format!("하준,서윤,지호\n커피,꽝,빵\n{DRAW}");
	let told = ["the names \"송년회,12/31\" on line 1", "found 3 in \"하준,서윤,지호\""];
	assert_told(&format!("{title}{sheet}"), 2, &told);
	assert_draws(&sheet, &["하준", "서윤", "지호"], &["커피", "꽝", "빵"]);
	// With two players the count is right, and the prizes stand where the height is due.
	for prizes in ["커피,꽝", "5000000,꽝", "5000000,"] {
		assert_told(&format!("{title}하준,서윤\n{prizes}\n{DRAW}"), 3, &["with no title above"]);
	}
}

#[test]
fn two_names_without_a_separator_are_shown_as_one() {
	let rest = format!("w,x,y,z\n{DRAW}");
	let told = ["3 prizes for the names \"하준,서윤 지호,민서\"", "found 4 in \"w,x,y,z\""];
	assert_told(&format!("하준,서윤 지호,민서\n{rest}"), 2, &told);
	let mended = format!("하준,서윤,지호,민서\n{rest}");
	assert_draws(&mended, &["하준", "서윤", "지호", "민서"], &["w", "x", "y", "z"]);
}

#[test]
fn a_long_name_is_mended_as_two_names_or_as_one() {
	let mends = ["if it is two names, separate them like the others", "if not", "name-limit 6"];
	let sheet = format!("cy;ann bo\nx;y\n{DRAW}");
	assert_told(&sheet, 1, &mends);
	assert_draws(&sheet.replace("7 seed", "7 name-limit 6 seed"), &["cy", "ann bo"], &["x", "y"]);

	let found = run("ladder --play --seed 42", "cy;ann bo\ncy;ann;bo\nx;y;z\n7\nall\n");
	assert!(mends.iter().all(|mend| found.stderr.contains(mend)), "{found:?}");
	assert!(found.stdout.ends_with(&meant(&["cy", "ann", "bo"], &["x", "y", "z"])), "{found:?}");
}

#[test]
fn the_option_for_a_long_name_is_taken_as_it_stands() {
	let (labels, names, prizes) = ("ann,geinee\nx,y\n", ["ann", "geinee"], ["x", "y"]);
	let option = |command: &str, place: &str| {
		let message = run(command, format!("{labels}{DRAW}")).stderr;
		message.split_once("or add ").unwrap().1.split_once(place).unwrap().0.to_string()
	};
	let added = option("ladder", " to the height line\n");
	assert_draws(&format!("{labels}7 seed 42 {added}\nall\n"), &names, &prizes);

	let play = "ladder --play --seed 42";
	let added = option(play, " to the command\n");
	let played = output(&format!("{play} {added}"), format!("{labels}7\nall\n"));
	assert!(played.ends_with(&meant(&names, &prizes)), "{played}");
}

#[test]
fn a_height_line_above_the_prizes_is_shown_where_they_are_due() {
	let told = [
		"\"ann,bo,cy\"",
		"found 1 in \"7 seed 42\"",
		"write the prizes on the line after the names",
	];
	assert_told("ann,bo,cy\n7 seed 42\ntea,pie,jam\nall\n", 2, &told);
	let mended = format!("ann,bo,cy\ntea,pie,jam\n{DRAW}");
	assert_draws(&mended, &["ann", "bo", "cy"], &["tea", "pie", "jam"]);
}

#[test]
fn new_prizes_without_names_are_shown_as_names() {
	let first = format!("a,b,c\nx,y,z\n{DRAW}");
	let as_names = "the names \"tea,pie,jam\" on line 5";
	let told =
		[as_names, "found 1 in \"7 seed 42\"", "write the prizes on the line after the names"];
	assert_told(&format!("{first}tea,pie,jam\n{DRAW}"), 6, &told);
	assert_told(&format!("{first}tea,pie,jam\n"), 6, &[as_names, "found the end of input"]);
	let mended = format!("{first}a,b,c\ntea,pie,jam\n{DRAW}");
	assert_draws(&mended, &["a", "b", "c"], &["tea", "pie", "jam"]);
}

#[test]
fn too_few_prizes_that_may_hold_a_cut_number_are_mended_either_way() {
	let names = ["a", "b", "c", "d"];
	assert_told(&format!("a,b,c,d\n100,200,300\n{DRAW}"), 2, &[IN_QUOTES, NO_WIN]);
	assert_draws(&format!("a,b,c,d\n100,200,300,꽝\n{DRAW}"), &names, &["100", "200", "300", "꽝"]);
	let quoted = format!("a,b,c,d\n\"100,200\",300,꽝,꽝\n{DRAW}");
	assert_draws(&quoted, &names, &["100,200", "300", "꽝", "꽝"]);
}

#[test]
fn two_queries_on_one_line_are_told_to_take_a_line_each() {
	let case = "하준,서윤,지호\n커피,꽝,빵\n7 seed 42\n";
	for rest in ["all\n", ""] {
		let told = ["the names \"하준,서윤\" on line 4", "write one query a line"];
		assert_told(&format!("{case}하준,서윤\n{rest}"), 5, &told);
		let mended = format!("{case}하준\n서윤\n{rest}");
		assert_eq!(output("ladder", &mended), model::solve("ladder", &mended));
	}
}

/// They read as names and prizes, and a height line would complete a draw that nobody meant.
#[test]
fn two_lines_of_two_queries_are_told_the_same() {
	let case = "ann,bo,cy\nx,y,z\n7 seed 42\n";
	for rest in ["all\n", "cy\n", ""] {
		assert_told(&format!("{case}ann,bo\ncy,ann\n{rest}"), 6, &["write one query a line"]);
		let mended = format!("{case}ann\nbo\ncy\nann\n{rest}");
		assert_eq!(output("ladder", &mended), model::solve("ladder", &mended));
	}
}

#[test]
fn a_second_height_line_is_told_to_bring_its_own_names_and_prizes() {
	let (labels, second) = ("a,b,c\nx,y,z\n", "3 seed 43 fair\nall\n");
	let mend = "own names, separated by commas, and its own prizes on two lines above it";
	assert_told(&format!("{labels}{DRAW}{second}"), 5, &[mend, "if it is a name"]);
	let mended = format!("{labels}{DRAW}{labels}{second}");
	assert_eq!(output("ladder", &mended), model::solve("ladder", &mended));
}

#[test]
fn a_missing_height_line_or_seed_is_shown_a_line_that_gives_a_fair_draw() {
	let labels = "a,b,c,d,e\nv,w,x,y,z\n";
	let [fair, biased] = ["10 seed 42 fair", "10 seed 42"]
		.map(|height| model::solve("ladder", &format!("{labels}{height}\nall\n")));
	assert_ne!(fair, biased);
	for (rest, lead) in [
		("all\n", "a line like "),
		("", "a height line like "),
		("10\nall\n", "a seed on the height line, as in "),
		("10\n", "a seed on the height line, as in "),
		("10 fair\nall\n", "a seed with fair, as in "),
	] {
		let message = run("ladder", format!("{labels}{rest}")).stderr;
		let (_, after_lead) = message.split_once(lead).expect(&message);
		let example = after_lead.split([',', ')', '\n']).next().unwrap();
		assert_eq!(output("ladder", format!("{labels}{example}\nall\n")), fair, "{message}");
	}
}

#[test]
fn options_at_the_question_for_the_height_are_shown_a_command_that_gives_a_fair_draw() {
	let labels = "a,b,c,d,e\nv,w,x,y,z\n";
	let message = run("ladder --play", format!("{labels}10 seed 42 fair\n")).stderr;
	let options = message.split_once(IN_THE_COMMAND).expect(&message).1.lines().next().unwrap();
	let played = output(&format!("ladder --play {options}"), format!("{labels}10\nall\n"));
	let fair = model::solve("ladder", &format!("{labels}10 seed 42 fair\nall\n"));
	assert!(played.replace("\n결과를 보고 싶은 사람은?\n", "").ends_with(&fair), "{played}");
}

#[test]
fn a_name_with_a_separator_is_told_just_that() {
	let found = run("ladder", format!("\"Kim, Minsu\",\"Lee, Ann\"\ntea,pie\n{DRAW}")).stderr;
	let message = "ladder: line 1: expected no separator ',' in a name, found \"Kim, Minsu\"\n";
	assert_eq!(found, message);
	let mended = format!("\"Kim Minsu\",\"Lee Ann\"\ntea,pie\n{DRAW}");
	assert_told(&mended, 1, &["add name-limit 9 to the height line"]);
	let mended = mended.replace("7 seed", "7 name-limit 9 seed");
	assert_draws(&mended, &["Kim Minsu", "Lee Ann"], &["tea", "pie"]);
}

#[test]
fn a_second_draw_that_begins_with_a_cell_of_two_lines_loses_no_player() {
	let (first, draw) = (format!("a,b\nx,y\n{DRAW}"), DRAW.replacen('\n', " name-limit 7\n", 1));
	let sheet = format!("{first}\"하준\n(팀장)\",서윤\n커피,꽝\n{draw}");
	assert_told(&sheet, 5, &[WHOLE, "found \"\"하준\"; ", ONE_LINE]);
	assert_eq!(run("ladder", &sheet).stdout, model::solve("ladder", &first));
	assert_draws(&sheet.replace("하준\n", "하준 "), &["하준 (팀장)", "서윤"], &["커피", "꽝"]);
}

#[test]
fn line_breaks_in_names_are_not_blamed_on_the_prizes() {
	let draw = DRAW.replacen('\n', " name-limit 10\n", 1);
	let twelve = "ann,bo,cy,di,ed,flo,gus,hal,ida,jo,kay,\"lee\nand\nco\"";
	for (cells, start) in [("하준,\"서윤\n(팀장)\",지호,\"민서\n(총무)\"", "서윤"), (twelve, "lee")]
	{
		let mended = cells.replace('\n', " ");
		let names: Vec<_> = mended.split(',').map(|cell| cell.trim_matches('"')).collect();
		let prizes = &["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l"][..names.len()];
		let rest = format!("{}\n{draw}", prizes.join(","));
		let found = format!("found \"\"{start}\"; ");
		assert_told(&format!("{cells}\n{rest}"), 1, &[WHOLE, &found, ONE_LINE]);
		assert_draws(&format!("{mended}\n{rest}"), &names, prizes);
	}
}

#[test]
fn a_quote_that_was_never_closed_is_closed_or_kept() {
	let told = [WHOLE, "found \"\"tea\"; ", ONE_LINE, IN_QUOTES];
	assert_told(&format!("ann,bo,cy\n\"tea, hot,pie\n{DRAW}"), 2, &told);
	for (mended, prizes) in [
		("\"tea\", hot,pie", ["tea", "hot", "pie"]),
		("\"tea, hot\",pie,꽝", ["tea, hot", "pie", "꽝"]),
		// The README gives this way to keep the quote.
		("\"\"\"tea\", hot,pie", ["\"tea", "hot", "pie"]),
	] {
		assert_draws(&format!("ann,bo,cy\n{mended}\n{DRAW}"), &["ann", "bo", "cy"], &prizes);
	}
}

#[test]
fn a_quote_inside_quotes_is_told_to_be_doubled() {
	let told = [WHOLE, "double any \" inside quotes"];
	assert_told(&format!("a,b\n\"12\" pie\",tea\n{DRAW}"), 2, &told);
	assert_draws(&format!("a,b\n\"12\"\" pie\",tea\n{DRAW}"), &["a", "b"], &["12\" pie", "tea"]);
}

#[test]
fn a_pasted_row_is_taken_once_its_line_break_is_gone() {
	let pasted = "하준,\"서윤\n(팀장)\",지호";
	let answers = format!("{pasted}\n\"\n{}\n커피,꽝,빵\n7\nall\n", pasted.replace('\n', " "));
	let found = run("ladder --play --seed 42 --name-limit 7", answers);
	let refusal = format!("ladder: line 1: {WHOLE}, found \"\"서윤\"; {ONE_LINE}");
	assert!(found.stderr.starts_with(&refusal), "{found:?}");
	let drawn = meant(&["하준", "서윤 (팀장)", "지호"], &["커피", "꽝", "빵"]);
	assert!(found.stdout.ends_with(&drawn), "{found:?}");
}

#[test]
fn an_answer_that_is_cut_inside_its_quotes_is_shown_the_separator_to_use() {
	for (answer, item, prizes) in
		[("\"x;y\",z", "\"x", ["x;y", "z"]), ("z,\"x;y\"", "z,\"x", ["z", "x;y"])]
	{
		let mended = answer.replace(',', ";");
		let found = run("ladder --play --seed 42", format!("a;b\n{answer}\n{mended}\n7\nall\n"));
		let refusal = format!("ladder: line 2: {WHOLE}, found \"{item}\"; ");
		assert!(found.stderr.starts_with(&refusal), "{found:?}");
		assert!(found.stderr.contains("as in tea;\"5,000원\";꽝"), "{found:?}");
		assert_eq!((found.status, found.stderr.lines().count()), (Some(0), 1));
		assert!(found.stdout.ends_with(&meant(&["a", "b"], &prizes)), "{found:?}");
	}
}

#[test]
fn a_name_that_is_cut_inside_its_quotes_is_told_to_hold_no_separator() {
	let told = [WHOLE, "found \"Lee;\"Kim\"; ", "a name cannot hold a separator"];
	assert_told(&format!("Lee;\"Kim, J\"\ntea;pie\n{DRAW}"), 1, &told);
	assert_draws(&format!("Lee;\"Kim J\"\ntea;pie\n{DRAW}"), &["Lee", "Kim J"], &["tea", "pie"]);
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
	let cause = "expected a height from 1 to 1000000, found \"0\"";
	assert_eq!(
		found.stderr,
		format!("ladder: line 3: {cause}; {IN_THE_COMMAND}--seed 42 --fair\n")
	);
	let drawn = model::solve("ladder", "a,b,c\nx,y,z\n10 seed 42\nall\n");
	let played = found.stdout.replace("\n결과를 보고 싶은 사람은?\n", "");
	assert!(played.ends_with(&drawn), "{played}");
}
