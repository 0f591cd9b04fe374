//! Large inputs, for the benchmark and the memory tests. Each grows in step with `scale`.
//! The solvers' comments call them by the same names.

use super::generator::{dice::Dice, zoac, LOWER_CASE};
use super::numbered_labels;
use std::io::{Result, Write};

pub type Workload = fn(scale: usize, input: &mut dyn Write) -> Result<()>;

/// 100 MB of letters.
pub fn long_text(scale: usize, input: &mut dyn Write) -> Result<()> {
	let megabyte = Dice(1).text(LOWER_CASE, 1_000_000..=1_000_000);
	input.write_all(b"z o\n")?;
	(0..100 * scale).try_for_each(|_| input.write_all(megabyte.as_bytes()))?;
	input.write_all(b"\n")
}

/// 200,000 texts of up to 100 letters.
pub fn short_texts(scale: usize, input: &mut dyn Write) -> Result<()> {
	let mut dice = Dice(2);
	(0..200_000 * scale).try_for_each(|_| write!(input, "{}", zoac::case(&mut dice, 1..=100)))
}

/// 200,000 games, each guessing the alphabet in a random order.
pub fn games(scale: usize, input: &mut dyn Write) -> Result<()> {
	let mut dice = Dice(3);
	let mut guesses: Vec<[u8; 2]> = LOWER_CASE.bytes().map(|letter| [letter, b'\n']).collect();
	(0..200_000 * scale).try_for_each(|_| {
		dice.shuffle(&mut guesses);
		writeln!(input, "seed {}", dice.bits() >> 1)?;
		input.write_all(&guesses.concat())
	})
}

/// 1,000 players by 20,000 seeded rows. One ladder ten times that is over the limit, so it repeats.
pub fn seeded_rows(scale: usize, input: &mut dyn Write) -> Result<()> {
	(0..scale)
		.try_for_each(|seed| writeln!(input, "{}20000 seed {seed}\nall", numbered_labels(1000)))
}

/// 1,000 players by 10,000 rows of digits.
pub fn digit_rows(scale: usize, input: &mut dyn Write) -> Result<()> {
	let mut dice = Dice(4);
	let rows: Vec<_> = (0..500).map(|_| dice.text("01", 999..=999).replace("11", "10")).collect();
	writeln!(input, "{}{}", numbered_labels(1000), 10_000 * scale)?;
	(0..10_000 * scale).try_for_each(|_| writeln!(input, "{}", dice.pick(&rows)))?;
	writeln!(input, "all")
}

/// 2 players by 1,000,000 rows of one digit. That is the greatest height, so the ladder repeats.
pub fn narrow_rows(scale: usize, input: &mut dyn Write) -> Result<()> {
	let mut dice = Dice(6);
	let rows: String = (0..1_000_000).map(|_| *dice.pick(&["0\n", "1\n"])).collect();
	(0..scale).try_for_each(|_| writeln!(input, "{}1000000\n{rows}all", numbered_labels(2)))
}

/// 20 ladders of 10,000 players, whose prizes have 40 Hangul syllables.
pub fn long_labels(scale: usize, input: &mut dyn Write) -> Result<()> {
	let mut dice = Dice(7);
	let names: Vec<String> = (0..10_000).map(|number| format!("p{number}")).collect();
	let prizes: Vec<String> = names.iter().map(|_| dice.text("가나다라꽝", 40..=40)).collect();
	let case = format!("{}\n{}\n1\n{}", names.join(","), prizes.join(","), "0".repeat(9999));
	(0..20 * scale).try_for_each(|_| writeln!(input, "{case}"))
}

/// 50,000 ladders of 4 players by 5 seeded rows.
pub fn small_cases(scale: usize, input: &mut dyn Write) -> Result<()> {
	let labels = numbered_labels(4);
	(0..50_000 * scale).try_for_each(|seed| writeln!(input, "{labels}5 seed {seed}\nall"))
}

/// 500,000 queries among 100,000 players.
pub fn queries(scale: usize, input: &mut dyn Write) -> Result<()> {
	let mut dice = Dice(5);
	writeln!(input, "{}2 seed 1 name-limit 6", numbered_labels(100_000))?;
	(0..500_000 * scale).try_for_each(|_| writeln!(input, "p{}", dice.roll(0..=99_999)))
}
