//! What must hold for any case, whatever its exact output.

pub mod common;
pub mod model;

use common::generator::dice::Dice;
use common::process::output;
use common::{generated, numbered_labels};
use model::ladder::read_row;

struct Drawn {
	input: String,
	players: usize,
	output: String,
}

impl Drawn {
	fn rows(&self) -> Vec<&str> {
		self.output.lines().filter(|line| line.starts_with("    |")).collect()
	}
}

/// Mostly small ones. Every tenth is too wide and low for an attempt to succeed.
fn seeded_ladders(options: &'static str) -> impl Iterator<Item = Drawn> {
	(0..200).map(move |seed| {
		let mut dice = Dice(seed);
		let players = dice.roll(if seed % 10 == 0 { 60..=200 } else { 2..=16 });
		let height = dice.roll(if seed % 10 == 0 { 2..=4 } else { 2..=20 });
		let input =
			format!("{}{height} seed {} {options}\nall\n", numbered_labels(players), dice.seed());
		Drawn { output: output("ladder", &input), input, players }
	})
}

#[test]
fn a_seeded_ladder_has_no_neighbouring_rungs_and_no_empty_gap() {
	for ladder in seeded_ladders("") {
		let rows: Vec<_> = ladder.rows().into_iter().map(read_row).collect();
		let neighbours = rows.iter().any(|row| row.windows(2).any(|pair| pair == [true, true]));
		let empty_gap = (0..ladder.players - 1).any(|gap| rows.iter().all(|row| !row[gap]));
		assert!(!neighbours && !empty_gap, "{}", ladder.input);
	}
}

#[test]
fn a_drawing_pasted_back_gives_the_same_output() {
	for ladder in seeded_ladders("") {
		let (labels, rows) = (numbered_labels(ladder.players), ladder.rows());
		let pasted = format!("{labels}{}\n{}\nall\n", rows.len(), rows.join("\n"));
		assert_eq!(output("ladder", pasted), ladder.output, "{}", ladder.input);
	}
}

#[test]
fn every_prize_is_won_once() {
	for ladder in seeded_ladders("").chain(seeded_ladders("fair")) {
		let mut prizes: Vec<_> = results(&ladder.output).map(|(_, prize)| prize).collect();
		prizes.sort_unstable();
		assert!(prizes.into_iter().eq(0..ladder.players), "{}", ladder.input);
	}
}

#[test]
fn joined_inputs_give_joined_outputs() {
	for program in common::PROGRAMS {
		let inputs: Vec<_> = (0..100).map(|seed| generated(program, &mut Dice(seed))).collect();
		let outputs: String = inputs.iter().map(|input| output(program, input)).collect();
		assert_eq!(output(program, inputs.concat()), outputs);
	}
}

#[test]
fn fair_gives_even_odds_over_consecutive_small_seeds_and_a_plain_ladder_does_not() {
	const GAMES: usize = 4000;
	for (players, height) in [(2, 1), (3, 2), (4, 5), (8, 5)] {
		// The largest distance of any player's wins of any prize from even, in standard deviations.
		let bias = |option| {
			let labels = numbered_labels(players);
			let game = |seed| format!("{labels}{height} seed {seed} {option}\nall\n");
			let mut wins = vec![0.0; players * players];
			for (player, prize) in
				results(&output("ladder", (0..GAMES).map(game).collect::<String>()))
			{
				wins[player * players + prize] += 1.0;
			}
			let (games, odds) = (GAMES as f64, 1.0 / players as f64);
			let deviation = (games * odds * (1.0 - odds)).sqrt();
			wins.iter().map(|count| (count - games * odds).abs() / deviation).fold(0.0, f64::max)
		};
		let (fair, plain) = (bias("fair"), bias(""));
		assert!(fair < 4.0 && plain > 8.0, "{players} players: fair {fair}, plain {plain}");
	}
}

/// The numbers in each line `pN : wM`.
fn results(output: &str) -> impl Iterator<Item = (usize, usize)> + '_ {
	let pairs = output.lines().filter_map(|line| line.split_once(" : w"));
	pairs.map(|(name, prize)| (name[1..].parse().unwrap(), prize.parse().unwrap()))
}
