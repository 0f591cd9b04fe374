//! The cases, from the easiest to read to the largest. All the fixtures are read at the start, and
//! each generated case is made when its turn comes.

use super::fixtures::{self, Fixture};
use super::{problem::Problem, project, Fault};
use crate::generator::{dice::Dice, Make, SEED_OF_THE_PACKAGES};
use crate::model;

const SMALL_CASES: usize = 200;

pub struct Case {
	pub name: String,
	pub input: Vec<u8>,
	pub expected: Vec<u8>,
}

pub struct Stage {
	pub title: &'static str,
	pub count: usize,
	pub cases: Box<dyn Iterator<Item = Case>>,
}

impl Stage {
	fn new(title: &'static str, cases: impl ExactSizeIterator<Item = Case> + 'static) -> Stage {
		Stage { title, count: cases.len(), cases: Box::new(cases) }
	}
}

/// A stage that has no case is left out, as the large cases are for zoac.
pub fn stages(problem: &Problem) -> Result<Vec<Stage>, Fault> {
	let Problem { name: program, small, large, .. } = *problem;
	let fixtures = fixtures::in_folder(problem, &project::folder("testdata").join(program))?;
	let small = (1..SMALL_CASES + 1).map(move |seed| {
		generated(format!("the small case of seed {seed}"), program, small, seed as u64)
	});
	let large = large.iter().map(move |&(shape, make)| {
		generated(format!("the large case {shape}"), program, make, SEED_OF_THE_PACKAGES)
	});
	let mut stages = vec![
		Stage::new("contest fixtures", fixtures.into_iter().map(saved)),
		Stage::new("small generated cases", small),
		Stage::new("large cases", large),
	];
	stages.retain(|stage| stage.count > 0);
	Ok(stages)
}

fn saved(Fixture { input_file, input, expected }: Fixture) -> Case {
	let name = input_file.file_stem().unwrap_or_default().to_string_lossy();
	Case { name: format!("the fixture {name}"), input, expected }
}

fn generated(name: String, program: &str, make: Make, seed: u64) -> Case {
	let input = make(&mut Dice(seed));
	let expected = model::solve(program, &input).into_bytes();
	Case { name, input: input.into_bytes(), expected }
}
