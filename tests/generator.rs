//! The generator's inputs keep to the contest, and the large ones get the models' answers.

pub mod common;
pub mod model;

use common::fixtures::{self, first_difference, Kind};
use common::generator::ladder::{Plan, Rows};
use common::generator::{self, dice::Dice, SEED_OF_THE_PACKAGES};
use common::process::{compile, output, run_file};
use common::{generated, PROGRAMS};
use std::collections::HashSet;
use std::ops::RangeInclusive;

const MAX_OUTPUT_BYTES: usize = 8_000_000;

#[test]
fn small_inputs_are_valid_and_varied() {
	let validator = compile("testdata/judge/validate.rs", "validate-small", &[]);
	for program in PROGRAMS {
		let inputs: HashSet<_> = (0..300).map(|seed| generated(program, &mut Dice(seed))).collect();
		assert_eq!(inputs.len(), 300);
		for input in inputs {
			let verdict = run_file(&validator, &[program], input.as_bytes());
			assert_eq!(verdict.status, Some(42), "{}{input}", verdict.stderr);
		}
	}
}

/// The names and the prizes of 10,000 cases for two players, with labels of so few letters that
/// each possible one is drawn dozens of times in every place.
fn crowded(alphabet: &'static str, length: RangeInclusive<usize>) -> Vec<[Vec<String>; 2]> {
	let (plan, mut dice) = (Plan::new(2, 1, Rows::Digits).labels(alphabet, length), Dice(1));
	let labels = |case: String| {
		[0, 1].map(|line| case.lines().nth(line).unwrap().split(',').map(String::from).collect())
	};
	(0..10_000).map(|_| labels(plan.case(&mut dice))).collect()
}

/// The second place shows that the word is drawn, and so that only a guard keeps it from the first.
#[test]
fn a_heading_is_drawn_but_is_never_the_first_name_or_prize() {
	let cases = crowded("nAMe", 4..=4);
	for (line, kind) in ["names", "prizes"].iter().enumerate() {
		let count = |place: usize| cases.iter().filter(|case| case[line][place] == "nAMe").count();
		assert_eq!(count(0), 0, "{kind}");
		assert!(count(1) >= 10, "{kind}: {}", count(1));
	}
}

/// The names, which have no such guard, show that the pair is drawn.
#[test]
fn a_cut_number_is_drawn_but_is_never_among_the_prizes() {
	let cases = crowded("05", 3..=3);
	let count = |line: usize| cases.iter().filter(|case| case[line] == ["555", "000"]).count();
	assert!(count(0) >= 10, "{}", count(0));
	assert_eq!(count(1), 0);
}

#[test]
fn large_inputs_are_valid_and_get_the_models_answers() {
	let validator = compile("testdata/judge/validate.rs", "validate-large", &["-O"]);
	for program in PROGRAMS {
		for (shape, make) in generator::of(program).unwrap().1 {
			let input = make(&mut Dice(SEED_OF_THE_PACKAGES));
			let verdict = run_file(&validator, &[program], input.as_bytes());
			assert_eq!(verdict.status, Some(42), "{shape}: {}", verdict.stderr);
			let answer = output(program, &input);
			assert_eq!(first_difference(&model::solve(program, &input), &answer), None, "{shape}");
			assert!(answer.len() <= MAX_OUTPUT_BYTES, "{shape}: {}", answer.len());
		}
	}
}

#[test]
fn contest_fixtures_keep_to_the_limit_on_output_too() {
	for case in fixtures::of("ladder").iter().filter(|case| case.kind == Kind::Contest) {
		assert!(case.expected.stdout.len() <= MAX_OUTPUT_BYTES, "{:?}", case.path);
	}
}

#[test]
fn the_command_prints_what_its_arguments_name() {
	let executable = compile("testdata/judge/generate.rs", "generate", &[]);
	let run = |arguments: &str| run_file(&executable, &Vec::from_iter(arguments.split(' ')), b"");
	for program in PROGRAMS {
		assert_eq!(run(&format!("{program} 7")).stdout, generated(program, &mut Dice(7)));
		let shapes = generator::of(program).unwrap().1.iter().map(|&(shape, _)| shape);
		assert!(run(&format!("{program} shapes")).stdout.lines().eq(shapes));
	}
	let (shape, make) = generator::word_quiz::LARGE[2];
	assert_eq!(run(&format!("word-quiz -1 {shape}")).stdout, make(&mut Dice(u64::MAX)));
	for arguments in ["chess 1", "zoac", "zoac one", "ladder 1 round", "ladder 1 many-cases 2"] {
		let found = run(arguments);
		assert!(found.status == Some(2) && found.stderr.starts_with("usage: "), "{arguments}");
	}
}
