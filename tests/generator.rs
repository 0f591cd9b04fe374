//! The generator's inputs keep to the contest, and the large ones get the models' answers.

pub mod common;
pub mod model;

use common::fixtures::{self, first_difference, Kind};
use common::generator::{self, dice::Dice, SEED_OF_THE_PACKAGES};
use common::process::{compile, output, run_file};
use common::{generated, PROGRAMS};
use std::collections::HashSet;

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

/// The first draws of these seeds give the name `nAMe`, and a cut number among the prizes.
#[test]
fn a_likely_mistake_is_drawn_again() {
	let validator = compile("testdata/judge/validate.rs", "validate-redrawn", &[]);
	for seed in [8_264_409, 122] {
		let input = generated("ladder", &mut Dice(seed));
		assert_eq!(run_file(&validator, &["ladder"], input.as_bytes()).status, Some(42), "{seed}");
		assert_eq!(output("ladder", &input), model::solve("ladder", &input));
	}
}

/// This seed first draws the prizes `nAmE,FSPHF`, which the solver would take.
#[test]
fn a_heading_is_never_the_first_prize() {
	let input = generated("ladder", &mut Dice(348_040_772));
	let first_prize = input.lines().nth(1).unwrap().split(',').next().unwrap();
	assert!(!common::headings().contains(&first_prize.to_lowercase()), "{input}");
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
