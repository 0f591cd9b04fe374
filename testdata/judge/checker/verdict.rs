//! Whether a run fails its case, and the words for that.

use super::run::{Ending, Run};
use super::{arguments::Task, cases::Case, compare::Difference, problem::OUTPUT_LIMIT_MIB};
use super::{standard_error, start};
use std::process::ExitStatus;

const ON_TIME: &str = "On a slow or busy machine, allow more with --time-limit S.";
const ON_MEMORY: &str = "\
Endless recursion does this too. A judge caps a Java or Node heap, which makes it collect its
garbage sooner: to do the same, give java -Xmx or node --max-old-space-size.";
const ON_ENCODING: &str = "\
The output must be UTF-8. Run Python as `python -X utf8`, and Java as
`java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8`.";

pub fn failure(task: &Task, case: &Case, run: &Run) -> Option<String> {
	let (problem, name) = (&task.problem, &case.name);
	let verdict = match run.ending {
		Ending::TooMuchOutput => format!("Too much output on {name}: over {OUTPUT_LIMIT_MIB} MiB."),
		Ending::TooMuchMemory => {
			format!(
				"Too much memory on {name}: over {} MiB.\n{ON_MEMORY}",
				problem.memory_limit_mib
			)
		}
		Ending::TooSlow => {
			format!("Too slow on {name}: over {} s. {ON_TIME}", problem.time_limit.as_secs())
		}
		Ending::Exited(status) if !status.success() => crash(task, name, status, run),
		Ending::Exited(_) => wrong_answer(name, problem.difference(&case.expected, &run.output)?),
	};
	Some(with_line(verdict, standard_error::excerpt(&run.errors)))
}

fn crash(task: &Task, case: &str, status: ExitStatus, run: &Run) -> String {
	let silence = if run.errors.is_empty() { " Its standard error is empty." } else { "" };
	let cause = match status.code() {
		Some(code) if run.output.is_empty() => start::fault_behind_a_crash(&task.command[0], code),
		_ => None,
	};
	with_line(format!("Crashed on {case}, with {status}.{silence}"), cause)
}

fn wrong_answer(case: &str, difference: Difference) -> String {
	let Difference { line, expected, found, is_misencoded } = difference;
	let lines = format!("  expected {expected}\n  found    {found}");
	let advice = is_misencoded.then(|| ON_ENCODING.into());
	with_line(format!("Wrong answer on {case}, at line {line}:\n{lines}"), advice)
}

fn with_line(text: String, line: Option<String>) -> String {
	match line {
		Some(line) => format!("{text}\n{line}"),
		None => text,
	}
}
