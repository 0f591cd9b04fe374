//! Judges a solution in any language as the packages would, but for its memory.

#![forbid(unsafe_code)]

pub mod checker;
pub mod generator;
#[path = "../../tests/model/mod.rs"]
pub mod model;

use checker::cases::{self, Case};
use checker::{evidence::Evidence, problem::Problem, run, verdict, Fault};
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

const USAGE: &str = "\
usage: check PROGRAM COMMAND [ARGUMENT...]
PROGRAM is zoac, word-quiz or ladder. COMMAND runs the solution: ./mine, or python3 mine.py.";

fn main() -> ExitCode {
	let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
	match parse(&arguments).and_then(|(problem, command)| check(&problem, command)) {
		Ok(status) => status,
		Err(cause) => {
			let _ = writeln!(std::io::stderr(), "check: {cause}");
			ExitCode::from(2)
		}
	}
}

fn parse(arguments: &[OsString]) -> Result<(Problem, &[OsString]), Fault> {
	let (program, command) = match arguments.split_first() {
		Some((program, command)) => (program.to_string_lossy(), command),
		None => return Err(format!("expected a program, found none\n{USAGE}")),
	};
	match Problem::named(&program) {
		None => Err(format!("expected a program, found {program:?}\n{USAGE}")),
		Some(_) if command.is_empty() => Err(format!("expected a command, found none\n{USAGE}")),
		Some(problem) => Ok((problem, command)),
	}
}

fn check(problem: &Problem, command: &[OsString]) -> Result<ExitCode, Fault> {
	let stages = cases::stages(problem)?;
	let evidence = Evidence::new(problem.name)?;
	let (mut passed, mut slowest, mut slowest_case) = (0, Duration::ZERO, String::new());
	for stage in stages {
		say(&format!("Running {} {}", stage.count, stage.title));
		for case in stage.cases {
			let Case { name, input, expected } = case?;
			let is_right = |output: &[u8]| problem.difference(&expected, output).is_none();
			let run = run::run(command, evidence.input(&input)?, problem.time_limit, is_right)?;
			if let Some(failure) = verdict::failure(problem, &name, &expected, &run) {
				say(&failure);
				say(&evidence.keep(&expected, &run.output)?);
				return Ok(ExitCode::FAILURE);
			}
			passed += 1;
			if run.time > slowest {
				(slowest, slowest_case) = (run.time, name);
			}
		}
	}
	let (slowest, limit) = (slowest.as_secs_f64(), problem.time_limit.as_secs());
	say(&format!(
		"Accepted: {passed} cases. Slowest: {slowest:.2} s of {limit} s, on {slowest_case}."
	));
	Ok(ExitCode::SUCCESS)
}

/// The exit status still tells the verdict if nobody reads this.
fn say(text: &str) {
	let _ = writeln!(std::io::stdout(), "{text}");
}
