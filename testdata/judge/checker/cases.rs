//! The cases, from the easiest to read to the largest. Each is made when its turn comes.

use super::{file_fault, problem::Problem, project, Fault};
use crate::generator::{dice::Dice, Make, SEED_OF_THE_PACKAGES};
use crate::model;
use std::fs;
use std::path::{Path, PathBuf};

const SMALL_CASES: usize = 200;

pub struct Case {
	pub name: String,
	pub input: Vec<u8>,
	pub expected: Vec<u8>,
}

pub struct Stage {
	pub title: &'static str,
	pub count: usize,
	pub cases: Box<dyn Iterator<Item = Result<Case, Fault>>>,
}

impl Stage {
	fn new(
		title: &'static str,
		cases: impl ExactSizeIterator<Item = Result<Case, Fault>> + 'static,
	) -> Stage {
		Stage { title, count: cases.len(), cases: Box::new(cases) }
	}
}

/// A stage that has no case is left out, as the large cases are for zoac.
pub fn stages(problem: &Problem) -> Result<Vec<Stage>, Fault> {
	let Problem { name: program, small, large, .. } = *problem;
	let fixtures = fixture_inputs(program)?.into_iter().map(|input| fixture(&input));
	let small = (1..SMALL_CASES + 1).map(move |seed| {
		Ok(generated(format!("the small case of seed {seed}"), program, small, seed as u64))
	});
	let large = large.iter().map(move |&(shape, make)| {
		Ok(generated(format!("the large case {shape}"), program, make, SEED_OF_THE_PACKAGES))
	});
	let mut stages = vec![
		Stage::new("contest fixtures", fixtures),
		Stage::new("small generated cases", small),
		Stage::new("large cases", large),
	];
	stages.retain(|stage| stage.count > 0);
	Ok(stages)
}

fn fixture_inputs(program: &str) -> Result<Vec<PathBuf>, Fault> {
	let folder = project::folder("testdata").join(program);
	let unreadable = |cause: std::io::Error| {
		let fault = file_fault("read", &folder, cause);
		match project::advice_if_not_found() {
			Some(advice) => format!("{fault}; {advice}"),
			None => fault,
		}
	};
	let mut inputs: Vec<PathBuf> = Vec::new();
	for entry in fs::read_dir(&folder).map_err(unreadable)? {
		let name = entry.map_err(unreadable)?.file_name().to_string_lossy().into_owned();
		// File managers leave dot files, such as ._01-sample.in.
		if name.ends_with(".in") && !name.starts_with('.') {
			inputs.push(folder.join(name));
		}
	}
	if inputs.is_empty() {
		return Err(format!(
			"expected the contest fixtures in {}, found no .in file",
			folder.display()
		));
	}
	inputs.sort();
	Ok(inputs)
}

fn fixture(input: &Path) -> Result<Case, Fault> {
	let read = |path: &Path| fs::read(path).map_err(|cause| file_fault("read", path, cause));
	let name = format!("the fixture {}", input.file_stem().unwrap_or_default().to_string_lossy());
	Ok(Case { name, input: read(input)?, expected: read(&input.with_extension("out"))? })
}

fn generated(name: String, program: &str, make: Make, seed: u64) -> Case {
	let input = make(&mut Dice(seed));
	let expected = model::solve(program, &input).into_bytes();
	Case { name, input: input.into_bytes(), expected }
}
