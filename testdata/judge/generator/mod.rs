//! Random contest inputs, for the `generate` and `check` examples and the tests.

pub mod dice;
pub mod ladder;
pub mod word_quiz;
pub mod zoac;

pub const LOWER_CASE: &str = "abcdefghijklmnopqrstuvwxyz";
pub const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The large cases are made from this seed, here and in package.sh.
pub const SEED_OF_THE_PACKAGES: u64 = 1;

pub type Make = fn(&mut dice::Dice) -> String;
/// Large inputs, each with the name of its shape.
pub type Shapes = &'static [(&'static str, Make)];

/// Returns the maker of a program's small inputs, and the shapes of its large ones.
pub fn of(program: &str) -> Option<(Make, Shapes)> {
	match program {
		"zoac" => Some((zoac::small, &[])),
		"word-quiz" => Some((word_quiz::small, word_quiz::LARGE)),
		"ladder" => Some((ladder::small, ladder::LARGE)),
		_ => None,
	}
}
