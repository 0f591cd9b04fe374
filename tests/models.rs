//! The solvers agree with the plain models on generated cases.

pub mod common;
pub mod model;

use common::fixtures::{self, first_difference, Kind};
use common::generator::ladder::{Plan, Rows};
use common::generator::{dice::Dice, zoac};
use common::process::run;
use common::{generated, numbered_labels, PROGRAMS};
use model::ladder::JavaRandom;

/// Given rows lie end to end in bytes, which 64 gaps fill exactly, and 63 or 129 do not.
const WIDE: [usize; 3] = [64, 65, 130];

/// These lie beyond the contest, but the models take them.
const EXTENDED_FROM_JAVA: [&str; 3] =
	["11-java-large-and-negative-seeds", "12-java-fair-shuffles", "20-java-redrawn-shuffles"];

/// Runs `count` cases as one input. If that fails, finds a case that fails alone.
fn agree(program: &str, count: u64, case: impl Fn(&mut Dice) -> String) {
	let difference = |input: &str| {
		let found = run(program, input);
		let crash =
			(found.status != Some(0)).then(|| format!("{:?} {}", found.status, found.stderr));
		crash.or_else(|| first_difference(&model::solve(program, input), &found.stdout))
	};
	let inputs: Vec<_> = (0..count).map(|seed| case(&mut Dice(seed))).collect();
	if let Some(joined) = difference(&inputs.concat()) {
		for (seed, input) in inputs.iter().enumerate() {
			if let Some(alone) = difference(input) {
				panic!("{program}, seed {seed}: {alone}\ninput:\n{input}");
			}
		}
		panic!("{program}, seeds 0..{count} joined: {joined}\ninput:\n{}", inputs.concat());
	}
}

/// Adds `option` to each line that holds `mark`.
fn with_option(input: &str, mark: &str, option: &str) -> String {
	let add = |line: &str| format!("{line}{}\n", if line.contains(mark) { option } else { "" });
	input.lines().map(add).collect()
}

#[test]
fn models_pass_the_contest_cases_and_those_from_the_original_java() {
	for program in PROGRAMS {
		for case in fixtures::valid(program) {
			let from_java = EXTENDED_FROM_JAVA.contains(&case.name());
			if case.kind == Kind::Contest || from_java {
				let found = model::solve(program, case.text());
				assert_eq!(
					first_difference(&case.expected.stdout, &found),
					None,
					"{:?}",
					case.path
				);
			}
		}
	}
}

#[test]
fn contest_inputs() {
	for program in PROGRAMS {
		agree(program, 2000, |dice| generated(program, dice));
	}
}

#[test]
fn any_number_of_lives() {
	agree("word-quiz", 1000, |dice| {
		with_option(&generated("word-quiz", dice), " ", &format!(" lives {}", dice.roll(1..=26)))
	});
}

#[test]
fn fair_ladders() {
	agree("ladder", 500, |dice| with_option(&generated("ladder", dice), " seed ", " fair"));
}

#[test]
fn texts_longer_than_the_input_buffer() {
	agree("zoac", 4, |dice| zoac::case(dice, 65_000..=200_000));
}

#[test]
fn texts_in_mixed_case() {
	let mut dice = Dice(0);
	let input: String = (0..2000).map(|_| generated("zoac", &mut dice)).collect();
	let mixed = input.chars().map(|c| if dice.one_in(2) { c.to_ascii_uppercase() } else { c });
	assert_eq!(run("zoac", mixed.collect::<String>()).stdout, model::solve("zoac", &input));
}

#[test]
fn wide_ladders() {
	for players in WIDE {
		for (rows, heights) in [(Rows::Mixed, 1..=70), (Rows::Seeded, 9..=30)] {
			agree("ladder", 20, |dice| {
				Plan::new(players, dice.roll(heights.clone()), rows).asks(2, 1, 1).case(dice)
			});
		}
	}
}

#[test]
fn planted_ladders() {
	for players in WIDE {
		agree("ladder", 4, |dice| {
			let (height, seed) = (dice.roll(2..=3), dice.seed());
			let (_, planted) =
				model::ladder::generate(&mut JavaRandom::new(seed), players - 1, height);
			assert!(planted);
			let fair = dice.pick(&["", " fair"]);
			format!("{}{height} seed {seed}{fair}\nall\n", numbered_labels(players))
		});
	}
	agree("ladder", 8, |dice| {
		Plan::new(dice.roll(300..=999), dice.roll(4..=9), Rows::Seeded).asks(0, 1, 0).case(dice)
	});
}
