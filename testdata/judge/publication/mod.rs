//! What a package shows to contestants: the title, the statement, and the fixtures of its samples.

mod marks;

use crate::checker::fixtures::{self, Fixture};
use crate::checker::{compare::Difference, problem::Problem, Fault};
use crate::statement::samples::{self, Sample};
use crate::statement::{markdown::Part, Statement};
use std::path::{Path, PathBuf};

pub struct Publication {
	pub problem: Problem,
	pub title: String,
	/// These are the input files of the public fixtures, in the order of the samples.
	pub public_inputs: Vec<PathBuf>,
	pub domjudge_text: String,
	/// problemtools shows the title by itself, so this text lacks it.
	pub kattis_text: String,
}

impl Publication {
	/// It refuses all that `check` refuses, and any statement that would make a faulty package.
	pub fn of(testdata: &Path, program: &str, statement: &Statement) -> Result<Publication, Fault> {
		let contest_part = statement.contest_part()?;
		let (title, below_the_title) = statement.title()?;
		let problem = Problem::new(program, statement)?;
		let folder = testdata.join(program);
		let fixtures = fixtures::in_folder(&problem, &folder)?;
		let samples = samples::of(statement)?;

		let mut public_inputs: Vec<PathBuf> = Vec::new();
		for sample in &samples {
			let fixture = first_with_input(&fixtures, sample)
				.ok_or_else(|| lack_of_a_fixture(statement, sample, &folder))?;
			refuse_another_output(&problem, statement, sample, fixture)?;
			public_inputs.push(fixture.input_file.clone());
		}
		// problemtools fills the marks in the order of the files' names. In any other order, a
		// sample would stand above another one's explanation.
		let kattis_text = if public_inputs.windows(2).all(|pair| pair[0] < pair[1]) {
			marks::in_place_of(&samples, below_the_title)
		} else {
			joined(below_the_title)
		};
		let domjudge_text = joined(contest_part);
		Ok(Publication { problem, title: title.into(), public_inputs, domjudge_text, kattis_text })
	}
}

fn joined(parts: &[Part]) -> String {
	parts.iter().map(|part| part.written.as_str()).collect()
}

/// Empty lines at the end of the block make no difference, as no contest input has any.
fn first_with_input<'a>(fixtures: &'a [Fixture], sample: &Sample) -> Option<&'a Fixture> {
	let input = format!("{}\n", sample.input.text.trim_end_matches('\n'));
	fixtures.iter().find(|fixture| fixture.input == input.as_bytes())
}

fn lack_of_a_fixture(statement: &Statement, sample: &Sample, folder: &Path) -> Fault {
	let cause = format!(
		"no fixture in {} has this sample's input; add it there as a .in file with its .out, \
		or show a fixture's exact input in the first ``` block below this heading",
		folder.display()
	);
	statement.fault_at(sample.parts[0].line, &cause)
}

fn refuse_another_output(
	problem: &Problem,
	statement: &Statement,
	sample: &Sample,
	fixture: &Fixture,
) -> Result<(), Fault> {
	match (problem.compare)(&fixture.expected, sample.output.text.as_bytes()) {
		Some(Difference { line, expected, found, .. }) => {
			let cause = format!(
				"expected {expected}, found {found}; the sample's second block must show the \
				answer to its input, which is in {}",
				fixture.input_file.with_extension("out").display()
			);
			Err(statement.fault_at(sample.output.fence_line + line, &cause))
		}
		None => Ok(()),
	}
}
