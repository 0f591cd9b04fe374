use super::dice::Dice;
use super::{Shapes, LETTERS};
use std::ops::RangeInclusive;

const MAX_LINES: usize = 30_000;
/// These characters include the ASCII neighbours of A-Z and of a-z.
const NO_LETTERS: &str = "@[\\]^_`{!\"#%*.09?~";
/// These letters are likely to be in a word of the list.
const COMMON_LETTERS: &str = "aeioursntlcAEO";

pub const LARGE: Shapes = &[
	("only-headers", |dice| lines(|_| header(dice, 100..=100).0)),
	("short-games", |dice| lines(|_| game(dice, 1..=100, 0..=3))),
	("whole-games", |dice| lines(|_| game(dice, 80..=100, 20..=90))),
	("repeated-guesses", |dice| endless_game(dice, "abcDEFG?", 1..=1)),
	("longest-guesses", |dice| endless_game(dice, "abcDEFG?", 100..=100)),
];

pub fn small(dice: &mut Dice) -> String {
	let game = |dice: &mut Dice| {
		let length = dice.pick(&[1..=3, 1..=8, 1..=100]).clone();
		let guesses = dice.pick(&[0..=4, 0..=20, 20..=40]).clone();
		game(dice, length, guesses)
	};
	(0..dice.roll(1..=3)).map(|_| game(dice)).collect()
}

fn game(dice: &mut Dice, length: RangeInclusive<usize>, guesses: RangeInclusive<usize>) -> String {
	let (mut game, likely) = header(dice, length);
	let skill = dice.roll(1..=9);
	for _ in 0..dice.roll(guesses) {
		game += &match dice.roll(0..=11) {
			0 => dice.text(NO_LETTERS, 1..=1),
			1 => dice.text("abeZ7_?", 2..=4),
			roll if roll <= skill => dice.text(&likely, 1..=1),
			_ => dice.text(LETTERS, 1..=1),
		};
		game += "\n";
	}
	game
}

/// Returns a header, and letters that are likely to be right.
fn header(dice: &mut Dice, length: RangeInclusive<usize>) -> (String, String) {
	if dice.one_in(2) {
		return (format!("seed {}\n", dice.seed()), COMMON_LETTERS.into());
	}
	let word = dice.text(LETTERS, length);
	(format!("word {word}\n"), word)
}

/// The alphabet has too few letters to win or lose.
fn endless_game(dice: &mut Dice, alphabet: &str, length: RangeInclusive<usize>) -> String {
	lines(|part| match part {
		0 => format!("word {}z\n", dice.text(LETTERS, 99..=99)),
		_ => dice.text(alphabet, length.clone()) + "\n",
	})
}

/// Joins parts 0, 1 and so on, until there are as many lines as an input may have.
fn lines(part: impl FnMut(usize) -> String) -> String {
	let split = |part: String| part.split_inclusive('\n').map(String::from).collect::<Vec<_>>();
	(0..).map(part).flat_map(split).take(MAX_LINES).collect()
}
