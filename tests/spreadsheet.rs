//! A ladder saved from a spreadsheet gives the output of the clean file.

pub mod common;
pub mod model;

use common::fixtures::first_difference;
use common::generated;
use common::generator::dice::Dice;
use common::process::output;

/// Each stands for one letter of a prize, and is as wide.
const AWKWARD: [(char, char); 3] = [('b', ','), ('l', '"'), ('A', ';')];

/// The cells of each line. A height line or a row of digits may be spread over several.
fn cells(clean: &str, dice: &mut Dice) -> Vec<Vec<String>> {
	let split = |line: &str| -> Vec<String> {
		let spread = dice.one_in(2);
		if line.contains(',') {
			line.split(',').map(String::from).collect()
		} else if spread && line.contains(" seed ") {
			line.split(' ').map(String::from).collect()
		} else if spread && line.bytes().all(|byte| b"01".contains(&byte)) {
			line.chars().map(String::from).collect()
		} else {
			vec![line.into()]
		}
	};
	clean.lines().map(split).collect()
}

fn save(sheet: &[Vec<String>], separator: &str, quote_all: bool, dice: &mut Dice) -> String {
	let columns = sheet.iter().map(Vec::len).max().unwrap() + dice.roll(0..=2);
	let line_end = dice.pick(&["\n", "\r\n"]);
	let line = |row: &[String]| {
		let cell = |at: usize| match row.get(at).map_or("", String::as_str) {
			text if quote_all || text.contains('"') || text.contains(separator) => {
				format!("\"{}\"", text.replace('"', "\"\""))
			}
			text => text.into(),
		};
		(0..columns).map(cell).collect::<Vec<_>>().join(separator) + line_end
	};
	sheet.iter().map(|row| line(&[]).repeat(dice.roll(0..=3) / 2) + &line(row)).collect()
}

/// `expected` gives the output that is due for a sheet, which it may change first.
fn check(expected: impl Fn(&str, &mut [Vec<String>]) -> String) {
	for separator in [",", "\t", ";", "，", "、"] {
		for quote_all in [false, true] {
			let (mut saved, mut due) = (String::new(), String::new());
			for seed in 0..100 {
				let mut dice = Dice(seed);
				let clean = generated("ladder", &mut dice);
				let mut sheet = cells(&clean, &mut dice);
				due += &expected(&clean, &mut sheet);
				saved += &save(&sheet, separator, quote_all, &mut dice);
			}
			let difference = first_difference(&due, &output("ladder", saved));
			assert_eq!(difference, None, "{separator:?}, all quoted: {quote_all}");
		}
	}
}

#[test]
fn separators_padding_quotes_and_empty_rows_change_nothing() {
	check(|clean, _| model::solve("ladder", clean));
}

#[test]
fn prizes_may_hold_separators_and_quotes() {
	check(|clean, sheet| {
		// The model cuts at commas, so it gets stand-ins that occur nowhere else.
		let (mut lines, stand_ins) = (Vec::from_iter(clean.lines().map(String::from)), "<>=");
		for ((letter, awkward), stand_in) in AWKWARD.into_iter().zip(stand_ins.chars()) {
			lines[1] = lines[1].replace(letter, &stand_in.to_string());
			sheet[1].iter_mut().for_each(|p| *p = p.replace(letter, &awkward.to_string()));
		}
		let restore = |c: char| stand_ins.find(c).map_or(c, |at| AWKWARD[at].1);
		model::solve("ladder", &(lines.join("\n") + "\n")).chars().map(restore).collect()
	});
}
