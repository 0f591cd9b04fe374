use super::dice::Dice;
use super::LOWER_CASE;
use std::ops::RangeInclusive;

pub fn small(dice: &mut Dice) -> String {
	let length = dice.pick(&[1..=5, 1..=20, 1..=100, 100..=100]).clone();
	case(dice, length)
}

pub fn case(dice: &mut Dice, length: RangeInclusive<usize>) -> String {
	let (left, right) = (dice.text(LOWER_CASE, 1..=1), dice.text(LOWER_CASE, 1..=1));
	format!("{left} {right}\n{}\n", dice.text(LOWER_CASE, length))
}
