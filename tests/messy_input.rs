//! Fixtures saved another way mean the same, and damaged ones never break a solver.

pub mod common;

use common::fixtures::{self, Kind};
use common::generator::dice::Dice;
use common::process::{binary, run, run_file, Run};
use common::PROGRAMS;

/// A space inside a ladder's label is part of the label. A drawn row and a height line have none.
fn may_hold_a_label(line: &str) -> bool {
	let is_a_setting = |word: &str| {
		let keywords = ["seed", "fair", "name", "limit"];
		word.bytes().all(|byte| byte.is_ascii_digit()) || keywords.contains(&&*word.to_lowercase())
	};
	let is_like_a_row_or_a_height = line.starts_with(['|', ' ']) || line.contains("seed");
	!is_like_a_row_or_a_height || !line.split(|c: char| !c.is_alphanumeric()).all(is_a_setting)
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
	for program in PROGRAMS {
		for case in fixtures::valid(program) {
			let text = case.text();
			let mut variants = vec![
				("CRLF", text.replace('\n', "\r\n")),
				("byte order mark", format!("\u{feff}{text}")),
				("blank lines", format!("\n{}", text.replace('\n', "\n\n \t\n"))),
				("stray spaces", format!(" {}", text.replace('\n', " \t\n  "))),
				("stray no-break spaces", text.replace('\n', "\u{a0}\n\u{3000}\u{a0}")),
				("no final newline", text.trim_end().into()),
			];
			let between_tokens = |line: &str| match program == "ladder" && may_hold_a_label(line) {
				true => line.to_string(),
				false => line.replace(' ', " \u{a0}"),
			};
			variants
				.push(("inner spaces", text.split_inclusive('\n').map(between_tokens).collect()));
			for (change, input) in variants {
				assert_eq!(run(program, input), case.expected, "{:?} with {change}", case.path);
			}
		}
	}
}

fn damage(input: &mut Vec<u8>, dice: &mut Dice) {
	const SCRAPS: &str = "\n~\r~\t~ ~,~;~，~\"~\u{200b}~\u{1161}~|~-~0~1~9~\0~\u{85}~\u{feff}~\u{2028}~\u{301}~가~😀~all~seed ~word ~ lives ~ fair~ name-limit ~99999999999999999999";
	let start = dice.roll(0..=input.len());
	let end = (start + dice.roll(0..=8)).min(input.len());
	let replacement = match dice.roll(1..=8) {
		1 => return input.truncate(start),
		2 => Vec::new(),
		3 => input[start..end].repeat(2),
		4 => vec![dice.bits() as u8],
		_ => dice.pick(&SCRAPS.split('~').collect::<Vec<_>>()).as_bytes().to_vec(),
	};
	let replaced = if dice.one_in(2) { start..end } else { start..start };
	input.splice(replaced, replacement);
}

fn is_clear_message(message: &str, program: &str, input: &[u8]) -> bool {
	let last_line = input.split_inclusive(|&byte| byte == b'\n').count() + 1;
	let parts = message.strip_prefix(&format!("{program}: line ")).and_then(|m| m.split_once(": "));
	parts.map_or(false, |(line, cause)| {
		let has_the_usual_form = cause.starts_with("expected ") && cause.contains(", found ");
		line.parse().map_or(false, |line| (1..=last_line).contains(&line))
			&& (has_the_usual_form || cause == "the quote is closed; answer again")
			&& !cause.contains(|c: char| c.is_control() || (c.is_whitespace() && c != ' '))
	})
}

fn survives_damage(program: &str) {
	let cases = fixtures::of(program);
	let mut successes = 0;
	for seed in 0..1500 {
		let mut dice = Dice(seed);
		let case = dice.pick(&cases);
		let mut input = case.input.clone();
		(0..dice.roll(1..=3)).for_each(|_| damage(&mut input, &mut dice));
		let Run { stdout, stderr, status } = run_file(binary(program), &case.arguments, &input);
		let context = format!("seed {seed}: {status:?} {stderr}\ninput: {}", input.escape_ascii());

		assert!(matches!(status, Some(0 | 1)), "{context}");
		assert!(stderr.lines().all(|line| is_clear_message(line, program, &input)), "{context}");
		if case.kind != Kind::Play {
			assert_eq!(Some(stderr.lines().count() as i32), status, "{context}");
			assert!(stdout.is_empty() || stdout.ends_with('\n'), "{context}");
			assert!(!stdout.lines().any(|line| line.ends_with(char::is_whitespace)), "{context}");
		}
		successes += usize::from(status == Some(0));
	}
	assert!((50..1450).contains(&successes), "the damage must lead to both outcomes: {successes}");
}

#[test]
fn zoac_survives_damage() {
	survives_damage("zoac");
}

#[test]
fn word_quiz_survives_damage() {
	survives_damage("word-quiz");
}

#[test]
fn ladder_survives_damage() {
	survives_damage("ladder");
}
