//! Whether a run fails its case, and the words for that.

use super::compare::Difference;
use super::problem::{Problem, OUTPUT_LIMIT_MIB};
use super::run::{Ending, Run};

const ERROR_LINES_SHOWN: usize = 10;

pub fn failure(problem: &Problem, case: &str, expected: &[u8], run: &Run) -> Option<String> {
	Some(match run.ending {
		Ending::TooMuchOutput => format!("Too much output on {case}: over {OUTPUT_LIMIT_MIB} MiB."),
		Ending::TooSlow => format!("Too slow on {case}: over {} s.", problem.time_limit.as_secs()),
		Ending::Exited(status) if !status.success() => {
			format!("Crashed on {case}, with {status}. {}", last_words(&run.end_of_errors))
		}
		Ending::Exited(_) => {
			let Difference { line, expected, found } = problem.difference(expected, &run.output)?;
			let lines = format!("  expected {expected}\n  found    {found}");
			format!("Wrong answer on {case}, at line {line}:\n{lines}")
		}
	})
}

fn last_words(errors: &[u8]) -> String {
	// A control character could garble the terminal.
	let is_hidden = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
	let errors = String::from_utf8_lossy(errors).replace(is_hidden, "");
	let lines: Vec<&str> = errors.trim_end().lines().collect();
	if lines.is_empty() {
		return "Its standard error is empty.".into();
	}
	let last = &lines[lines.len().saturating_sub(ERROR_LINES_SHOWN)..];
	format!("Its standard error ends:\n  {}", last.join("\n  "))
}
