//! Whether a run fails its case, and the words for that.

use super::advice::{self, ON_MEMORY, ON_OUTPUT, ON_SEGMENTATION, ON_STATUS};
use super::run::{Ending, Run};
use super::{arguments::Task, cases::Case, compare::Difference, problem::OUTPUT_LIMIT_MIB};
use super::{standard_error, start};
use std::process::ExitStatus;

pub fn failure(task: &Task, case: &Case, run: &Run, has_passed_a_case: bool) -> Option<String> {
	let (problem, name) = (&task.problem, &case.name);
	let verdict = match run.ending {
		Ending::TooMuchOutput => {
			format!("Too much output on {name}: over {OUTPUT_LIMIT_MIB} MiB. {ON_OUTPUT}")
		}
		Ending::TooMuchMemory => {
			format!(
				"Too much memory on {name}: over {} MiB.\n{ON_MEMORY}",
				problem.memory_limit_mib
			)
		}
		Ending::TooSlow => {
			let seconds = problem.time_limit.as_secs();
			let advice = advice::on_time(case, has_passed_a_case);
			format!("Too slow on {name}: over {seconds} s.\n{advice}")
		}
		Ending::Exited(status) if !status.success() => crash(task, case, status, run),
		Ending::Exited(_) => {
			wrong_answer(task, name, problem.difference(&case.expected, &run.output)?)
		}
	};
	Some(with_line(verdict, standard_error::excerpt(&run.errors)))
}

fn crash(task: &Task, case: &Case, status: ExitStatus, run: &Run) -> String {
	let silence = if run.errors.is_empty() { " Its standard error is empty." } else { "" };
	let is_right = || task.problem.difference(&case.expected, &run.output).is_none();
	let cause = status.code().and_then(|code| match windows_exception(code) {
		Some(exception) => Some(format!("That code means {exception}.")),
		None if run.output.is_empty() => start::fault_behind_a_crash(&task.command[0], code),
		None => is_right().then(|| ON_STATUS.into()),
	});
	let cause = cause.or_else(|| is_segmentation_fault(status).then(|| ON_SEGMENTATION.into()));
	with_line(format!("Crashed on {}, with {status}.{silence}", case.name), cause)
}

#[cfg(unix)]
fn is_segmentation_fault(status: ExitStatus) -> bool {
	const SIGSEGV: i32 = 11;
	std::os::unix::process::ExitStatusExt::signal(&status) == Some(SIGSEGV)
}

#[cfg(not(unix))]
fn is_segmentation_fault(_status: ExitStatus) -> bool {
	false
}

/// No exit code on Unix is this large.
fn windows_exception(code: i32) -> Option<&'static str> {
	match code as u32 {
		0xC000_0005 => Some("an access violation"),
		0xC000_0094 => Some("a division by zero"),
		0xC000_00FD => Some(
			"a stack overflow. A judge gives a larger stack, which on Windows is the linker's to\n\
			set: -Wl,--stack,BYTES for MinGW",
		),
		_ => None,
	}
}

fn wrong_answer(task: &Task, case: &str, difference: Difference) -> String {
	let Difference { line, expected, found, .. } = &difference;
	let lines = format!("  expected {expected}\n  found    {found}");
	let advice = advice::on_answer(task.problem.name, &difference);
	with_line(format!("Wrong answer on {case}, at line {line}:\n{lines}"), advice)
}

fn with_line(text: String, line: Option<String>) -> String {
	match line {
		Some(line) => format!("{text}\n{line}"),
		None => text,
	}
}
