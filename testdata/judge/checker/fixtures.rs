//! Reads the contest fixtures, and refuses one that would get a right solution blamed.

use super::{compare, file_fault, problem::Problem, Fault};
use crate::model;
use std::fs;
use std::path::{Path, PathBuf};

/// The ladder's statement sets this limit, which the validator cannot see. No valid input of the
/// other two problems comes up to it.
const MOST_OUTPUT_BYTES: usize = 8_000_000;

pub struct Fixture {
	pub input_file: PathBuf,
	pub input: Vec<u8>,
	pub expected: Vec<u8>,
}

/// The fixtures come in the order of their input files' names.
pub fn in_folder(problem: &Problem, folder: &Path) -> Result<Vec<Fixture>, Fault> {
	inputs(folder)?.iter().map(|input| fixture(problem, input)).collect()
}

fn inputs(folder: &Path) -> Result<Vec<PathBuf>, Fault> {
	let unreadable = |cause: std::io::Error| file_fault("read", folder, cause);
	let mut inputs: Vec<PathBuf> = Vec::new();
	for entry in fs::read_dir(folder).map_err(unreadable)? {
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

fn fixture(problem: &Problem, input_file: &Path) -> Result<Fixture, Fault> {
	let read = |path: &Path| fs::read(path).map_err(|cause| file_fault("read", path, cause));
	let output_file = input_file.with_extension("out");
	let (input, expected) = (read(input_file)?, read(&output_file)?);
	let answer = answer_if_valid(problem, &input).map_err(|cause| {
		let rules = format!("the contest part of testdata/{}.md", problem.name);
		format!("the fixture {} does not keep to {rules}: {cause}", input_file.display())
	})?;
	if let Some(cause) = difference(problem, &answer, &expected) {
		let file = output_file.display();
		return Err(format!("the fixture {file} does not hold the model's answer: {cause}"));
	}
	Ok(Fixture { input_file: input_file.into(), input, expected })
}

/// A model trusts its input, so the validator comes first.
fn answer_if_valid(problem: &Problem, input: &[u8]) -> Result<String, String> {
	problem.validator.check(input)?;
	let answer = model::solve(problem.name, &String::from_utf8_lossy(input));
	if answer.len() > MOST_OUTPUT_BYTES {
		let limit = format!("at most {MOST_OUTPUT_BYTES} bytes of output");
		return Err(format!("expected {limit}, found {}", answer.len()));
	}
	Ok(answer)
}

fn difference(problem: &Problem, answer: &str, saved: &[u8]) -> Option<String> {
	let compare::Difference { line, expected, found, .. } =
		(problem.compare)(answer.as_bytes(), saved)?;
	if std::str::from_utf8(saved).is_err() {
		return Some("expected UTF-8, found another encoding; save the file as UTF-8".into());
	}
	let has_crlf = saved.windows(2).any(|pair| pair == b"\r\n");
	let advice = if has_crlf { "; end its lines with LF, and not CRLF" } else { "" };
	Some(format!("line {line}: expected {expected}, found {found}{advice}"))
}
