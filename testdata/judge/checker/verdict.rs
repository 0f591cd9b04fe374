//! Decides whether a run fails its case, and words the failure.

use super::advice::{self, ON_MEMORY, ON_OUTPUT, ON_SEGMENTATION};
use super::run::{Ending, Run};
use super::{cases::Case, compare::Difference, problem::OUTPUT_LIMIT_MIB};
use super::{excerpt, script, task::Task};
use std::process::ExitStatus;

pub struct Failure {
	/// The summary gives only the verdict and the case.
	pub summary: String,
	/// The report adds what was seen, and any advice.
	pub report: String,
}

pub fn failure(task: &Task, case: &Case, run: &Run, has_passed_a_case: bool) -> Option<Failure> {
	let problem = &task.problem;
	let (verdict, details) = match run.ending {
		Ending::TooMuchOutput => {
			("Too much output", format!(": over {OUTPUT_LIMIT_MIB} MiB. {ON_OUTPUT}"))
		}
		Ending::TooMuchMemory => {
			("Too much memory", format!(": over {} MiB.\n{ON_MEMORY}", problem.memory_limit_mib))
		}
		Ending::OverTime => {
			let clock = if cfg!(windows) { "by the wall clock" } else { "of CPU time" };
			let advice = advice::on_time(case, has_passed_a_case);
			("Too slow", format!(": over {} s {clock}.\n{advice}", problem.time_limit.as_secs()))
		}
		Ending::OverWallClock => {
			let (seconds, advice) = (problem.wall_clock_limit().as_secs(), advice::on_waiting());
			("Too slow", format!(": over {seconds} s by the wall clock.\n{advice}"))
		}
		Ending::Exited(status) if !status.success() => ("Crashed", crash(task, case, status, run)),
		Ending::Exited(_) => {
			let difference = problem.difference(&case.expected, &run.output)?;
			("Wrong answer", wrong_answer(task, difference, run))
		}
	};
	let heading = format!("{verdict} on {}", case.name);
	let report =
		with_line(format!("{heading}{details}"), excerpt::of("standard error", &run.errors));
	Some(Failure { summary: format!("{heading}."), report })
}

fn crash(task: &Task, case: &Case, status: ExitStatus, run: &Run) -> String {
	let silence = if run.errors.is_empty() { " Its standard error is empty." } else { "" };
	let exception = status.code().and_then(windows_exception);
	let difference = task.problem.difference(&case.expected, &run.output);
	let is_only_the_status_wrong =
		status.code().is_some() && exception.is_none() && difference.is_none();
	let cause = match exception {
		Some(exception) => Some(format!("That code means {exception}.")),
		None if is_only_the_status_wrong => Some(advice::on_status(&run.errors)),
		None => is_segmentation_fault(status).then(|| ON_SEGMENTATION.into()),
	};
	let remark = script::remark_on_a_crash(&task.command[0], status.code());
	let details = with_line(with_line(format!(", with {status}.{silence}"), cause), remark);
	// The cause may be in a wrong output, which is where Java says why it cannot start.
	let departure = difference.filter(Difference::departs_from_the_answer);
	with_line(details, departure.and_then(|_| excerpt::of("output", &run.output)))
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

/// Only Windows has these exit codes, as those of Unix end at 255.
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

fn wrong_answer(task: &Task, difference: Difference, run: &Run) -> String {
	let Difference { line, expected, found, symptom } = difference;
	let lines = format!("  expected {expected}\n  found    {found}");
	let advice = symptom.map(|symptom| advice::on_answer(task.problem.name, &symptom, &run.errors));
	with_line(format!(", at line {line}:\n{lines}"), advice)
}

fn with_line(text: String, line: Option<String>) -> String {
	match line {
		Some(line) => format!("{text}\n{line}"),
		None => text,
	}
}
