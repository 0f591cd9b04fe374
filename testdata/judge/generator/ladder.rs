use super::dice::Dice;
use super::{Shapes, LETTERS};
use std::collections::HashSet;
use std::ops::RangeInclusive;

const HANGUL: &str = "가각나다라마바사아자차카타파하꽝힣";
/// These are the statement's headings that the alphabets here can spell.
const HEADINGS: [&str; 8] =
	["name", "names", "players", "participants", "prize", "prizes", "result", "results"];

/// Each pair of players, rows, queries and cases is large together in two shapes or more. The
/// other sizes are what the limit on the output leaves.
pub const LARGE: Shapes = &[
	// The first two shapes have over a million places for a rung, and so get only one attempt.
	// The attempt fails in the first shape, and succeeds in the second.
	("widest-planted", |dice| Plan::new(100_000, 11, Rows::Seeded).asks(5000, 0, 0).case(dice)),
	("square-seeded", |dice| Plan::new(1000, 1200, Rows::Seeded).asks(35_000, 1, 0).case(dice)),
	("square-drawn", |dice| Plan::new(1200, 1000, Rows::Drawn).asks(35_000, 1, 0).case(dice)),
	("widest-queries", |dice| Plan::new(100_000, 3, Rows::Mixed).asks(99_999, 1, 0).case(dice)),
	("widest-strangers", |dice| {
		Plan::new(100_000, 2, Rows::Seeded).asks(75_000, 1, 24_999).case(dice)
	}),
	("tallest-seeded", |dice| {
		Plan::new(2, 600_000, Rows::Seeded).asks(15_000, 10_000, 0).case(dice)
	}),
	("tallest-digits", |dice| {
		Plan::new(2, 600_000, Rows::Digits).asks(15_000, 10_000, 0).case(dice)
	}),
	("tall-queries", |dice| Plan::new(3, 300_000, Rows::Mixed).asks(99_999, 1, 0).case(dice)),
	("longest-labels", |dice| {
		let plan = Plan::new(10_000, 4, Rows::Mixed).asks(5000, 1, 100);
		Plan { alphabet: HANGUL, name_length: 5..=5, prize_length: 40..=40, ..plan }.case(dice)
	}),
	("many-cases", |dice| large_then_tiny(dice, 50_000, 60_000, 1)),
	("most-cases", |dice| large_then_tiny(dice, 100_000, 75_000, 0)),
];

pub fn small(dice: &mut Dice) -> String {
	(0..dice.roll(1..=3)).map(|_| Plan::small(dice).case(dice)).collect()
}

/// This input is slow for a solution that clears, in each case, all that an earlier one used.
fn large_then_tiny(dice: &mut Dice, size: usize, cases: usize, queries: usize) -> String {
	let mut input = Plan::new(size, 1, Rows::Digits).case(dice);
	input += &Plan::new(2, size, Rows::Digits).case(dice);
	let tiny = Plan { name_length: 1..=1, ..Plan::new(2, 1, Rows::Mixed).asks(queries, 0, 0) };
	input.extend((0..cases).map(|_| tiny.case(dice)));
	input
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rows {
	Seeded,
	Digits,
	Drawn,
	Mixed,
}

/// One case is made from a plan.
pub struct Plan {
	players: usize,
	height: usize,
	rows: Rows,
	alphabet: &'static str,
	name_length: RangeInclusive<usize>,
	prize_length: RangeInclusive<usize>,
	/// The three counts are of queries for a player, for all, and most likely for nobody.
	queries: [usize; 3],
}

impl Plan {
	pub fn new(players: usize, height: usize, rows: Rows) -> Plan {
		let (name_length, prize_length) = (3..=5, 1..=3);
		Plan {
			players,
			height,
			rows,
			alphabet: LETTERS,
			name_length,
			prize_length,
			queries: [0; 3],
		}
	}

	pub fn asks(self, players: usize, all: usize, strangers: usize) -> Plan {
		Plan { queries: [players, all, strangers], ..self }
	}

	/// Every name and every prize gets a length in `length`.
	pub fn labels(self, alphabet: &'static str, length: RangeInclusive<usize>) -> Plan {
		Plan { alphabet, name_length: length.clone(), prize_length: length, ..self }
	}

	fn small(dice: &mut Dice) -> Plan {
		let rows =
			*dice.pick(&[Rows::Seeded, Rows::Seeded, Rows::Digits, Rows::Drawn, Rows::Mixed]);
		// In a ladder so wide and low, every attempt fails and the rungs are planted.
		let wide = dice.one_in(12);
		let players = dice.roll(if wide { 50..=70 } else { 2..=7 });
		let lowest = if rows == Rows::Seeded && players > 2 { 2 } else { 1 };
		Plan {
			players,
			height: dice.roll(lowest..=if wide { 4 } else { 6 }),
			rows,
			alphabet: dice.pick::<&str>(&["abl", "aA01", "a1가힣꽝", LETTERS]),
			name_length: 1..=if wide { 5 } else { dice.roll(2..=5) },
			prize_length: 1..=*dice.pick(&[1, 2, 5, 5, 8, if wide { 3 } else { 40 }]),
			queries: [dice.roll(0..=2), dice.roll(0..=1), dice.roll(0..=2)],
		}
	}

	pub fn case(&self, dice: &mut Dice) -> String {
		let (mut names, mut taken) = (Vec::new(), HashSet::new());
		while names.len() < self.players {
			let name = dice.text(self.alphabet, self.name_length.clone());
			let is_mistake = names.is_empty() && is_heading(&name);
			if !is_keyword(&name) && !is_mistake && taken.insert(name.clone()) {
				names.push(name);
			}
		}
		let prizes = self.prizes(dice);
		let gap_width = names.iter().chain(&prizes).map(|label| width(label)).fold(5, usize::max);

		let mut lines = vec![names.join(","), prizes.join(",")];
		if self.rows == Rows::Seeded {
			lines.push(format!("{} seed {}", self.height, dice.seed()));
		} else {
			lines.push(self.height.to_string());
			lines.extend((0..self.height).map(|_| self.row(dice, gap_width)));
		}
		lines.extend(self.queries(dice, &names, &prizes));
		lines.join("\n") + "\n"
	}

	fn prizes(&self, dice: &mut Dice) -> Vec<String> {
		loop {
			let draw = |_| dice.text(self.alphabet, self.prize_length.clone());
			let prizes: Vec<String> = (0..self.players).map(draw).collect();
			if !holds_a_likely_mistake(&prizes) {
				return prizes;
			}
		}
	}

	fn row(&self, dice: &mut Dice, gap_width: usize) -> String {
		let drawn = self.rows == Rows::Drawn || (self.rows == Rows::Mixed && dice.one_in(2));
		let (mut row, gaps) = match drawn {
			true => ("    |".to_string(), [" ", "-"].map(|fill| fill.repeat(gap_width) + "|")),
			false => (String::new(), ["0", "1"].map(String::from)),
		};
		let (odds, mut has_rung) = (dice.roll(1..=4), false);
		for _ in 1..self.players {
			has_rung = !has_rung && dice.one_in(odds);
			row += &gaps[usize::from(has_rung)];
		}
		row
	}

	fn queries(&self, dice: &mut Dice, names: &[String], prizes: &[String]) -> Vec<String> {
		let [players, all, strangers] = self.queries;
		let mut queries: Vec<String> = (0..players).map(|_| dice.pick(names).clone()).collect();
		queries.extend((0..strangers).map(|_| match dice.roll(1..=4) {
			1 => dice.pick(prizes).clone(),
			2 => dice.pick(names).to_uppercase(),
			3 => dice.pick(names).clone() + "x",
			_ => dice.text(self.alphabet, self.name_length.clone()),
		}));
		for query in &mut queries {
			if is_keyword(query) || query.bytes().all(|byte| byte.is_ascii_digit()) {
				query.replace_range(..1, "x");
			}
		}
		queries.extend(vec!["all".to_string(); all]);
		dice.shuffle(&mut queries);
		queries
	}
}

fn is_keyword(label: &str) -> bool {
	label.eq_ignore_ascii_case("all") || label.eq_ignore_ascii_case("fair")
}

fn is_heading(label: &str) -> bool {
	HEADINGS.iter().any(|heading| label.eq_ignore_ascii_case(heading))
}

/// Unlike the solver, this takes no heading for a real first prize.
fn holds_a_likely_mistake(prizes: &[String]) -> bool {
	let is_cut_number = |pair: &[String]| {
		let digits = pair[1].split(|c: char| !c.is_ascii_digit()).next();
		pair[0].ends_with(|c: char| c.is_ascii_digit()) && digits == Some("000")
	};
	is_heading(&prizes[0]) || prizes.windows(2).any(is_cut_number)
}

fn width(label: &str) -> usize {
	label.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum()
}
