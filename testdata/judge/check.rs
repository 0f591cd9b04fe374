//! This tool judges a solution in any language, by the cases and limits of the contest.

// Only checker/unix.rs allows it.
#![deny(unsafe_code)]

pub mod checker;
pub mod generator;
#[path = "../../tests/model/mod.rs"]
pub mod model;
pub mod statement;
pub mod validate;

use checker::arguments::{self, Request, USAGE};
use checker::{failed_start, java, note, processes, say, system, task::Task, trial, Fault};
use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
	let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
	let outcome = arguments::parse(&arguments).and_then(|request| match request {
		Request::Check(arguments) => check(Task::new(arguments)?),
		Request::Help => {
			say(USAGE);
			Ok(ExitCode::SUCCESS)
		}
	});
	outcome.unwrap_or_else(|cause| {
		note(&cause);
		ExitCode::from(2)
	})
}

fn check(mut task: Task) -> Result<ExitCode, Fault> {
	failed_start::refuse_a_misleading_name(&task.command[0])?;
	system::catch_signals();
	system::keep_exit_statuses();
	ask_for_one_thread();
	if let Some(source) = cfg!(unix).then(processes::failing_source).flatten() {
		let loss = "memory and CPU time are judged only once the solution has ended, \
			and leave out any process that it does not wait for";
		note(&format!("warning: cannot list the processes through {source}, so {loss}"));
	}
	if let Some(line) = java::add_flags(&mut task.command, task.problem.memory_limit_mib) {
		say(&line);
	}
	let is_accepted = trial::run_stages(&task)?;
	Ok(if is_accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A library such as numpy starts a thread for each core, and each thread costs CPU time. The
/// variable is set in the check itself, because the `execv` in unix.rs ignores `Command::env`.
fn ask_for_one_thread() {
	const THREADS: &str = "OMP_NUM_THREADS";
	if std::env::var_os(THREADS).is_none() {
		std::env::set_var(THREADS, "1");
	}
}
