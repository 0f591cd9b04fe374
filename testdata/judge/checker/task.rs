//! What the check is to do, by its arguments and by the problem's statement.

use super::{arguments::Arguments, problem::Problem, project, Fault};
use crate::statement::Statement;
use std::ffi::OsString;

pub struct Task {
	pub problem: Problem,
	/// The command has at least one word.
	pub command: Vec<OsString>,
	pub runs_all: bool,
}

impl Task {
	pub fn new(arguments: Arguments) -> Result<Task, Fault> {
		let Arguments { program, time_limit, command, runs_all } = arguments;
		let statement = Statement::read(&project::folder("testdata"), program)
			.map_err(project::with_advice_if_not_found)?;
		let mut problem = Problem::new(program, &statement)?;
		problem.time_limit = time_limit.unwrap_or(problem.time_limit);
		Ok(Task { problem, command, runs_all })
	}
}
