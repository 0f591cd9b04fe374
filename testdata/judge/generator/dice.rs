//! Seeded randomness for generated inputs (SplitMix64).

use std::ops::RangeInclusive;

pub struct Dice(pub u64);

impl Dice {
	pub fn bits(&mut self) -> u64 {
		self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
		let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
		let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
		mixed ^ (mixed >> 31)
	}

	pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
		range.start() + (self.bits() % (range.end() - range.start() + 1) as u64) as usize
	}

	pub fn one_in(&mut self, odds: usize) -> bool {
		self.roll(1..=odds) == 1
	}

	pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
		&choices[self.roll(0..=choices.len() - 1)]
	}

	pub fn shuffle<T>(&mut self, items: &mut [T]) {
		(1..items.len()).for_each(|last| items.swap(last, self.roll(0..=last)));
	}

	pub fn text(&mut self, alphabet: &str, length: RangeInclusive<usize>) -> String {
		let alphabet: Vec<char> = alphabet.chars().collect();
		(0..self.roll(length)).map(|_| self.pick(&alphabet)).collect()
	}

	/// The seed has either sign, and any magnitude.
	pub fn seed(&mut self) -> i64 {
		self.bits() as i64 >> self.roll(0..=63)
	}
}
