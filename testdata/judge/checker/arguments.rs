//! The command line.

use super::{problem, Fault};
use std::ffi::OsString;
use std::time::Duration;

pub const USAGE: &str = "\
usage: check [--all] [--time-limit S] PROGRAM COMMAND [ARGUMENT...]
PROGRAM is zoac, word-quiz or ladder. COMMAND runs the solution: ./mine, or python -X utf8 mine.py.
  --all            go on after a failure, and count the cases that pass
  --time-limit S   allow S seconds of CPU time a case, from 1 to 3600, in place of the statement's
Exit status: 0 accepted, 1 not accepted, 2 the check cannot run.
The manual is testdata/judge/README.md.";

const MAX_SECONDS: u64 = 3600;

pub enum Request {
	Help,
	Check(Arguments),
}

pub struct Arguments {
	pub program: &'static str,
	pub time_limit: Option<Duration>,
	/// The command has at least one word.
	pub command: Vec<OsString>,
	pub runs_all: bool,
}

pub fn parse(arguments: &[OsString]) -> Result<Request, Fault> {
	read(arguments).map_err(|cause| format!("{cause}\n{USAGE}"))
}

fn read(arguments: &[OsString]) -> Result<Request, Fault> {
	let mut words = arguments.iter().map(|argument| argument.to_string_lossy().into_owned());
	let mut runs_all = false;
	let mut time_limit: Option<Duration> = None;
	let program = loop {
		let word = words.next().ok_or("expected a program, found none")?;
		let (name, value) = match word.split_once('=') {
			Some((name @ "--time-limit", value)) => (name, Some(value.to_string())),
			_ => (word.as_str(), None),
		};
		match name {
			"-h" | "--help" => return Ok(Request::Help),
			"--all" if !runs_all => runs_all = true,
			"--time-limit" if time_limit.is_none() => {
				time_limit = Some(seconds(value.or_else(|| words.next()))?)
			}
			"--all" | "--time-limit" => {
				return Err(format!("expected {name} once, found it twice"))
			}
			_ if name.starts_with('-') => {
				return Err(format!("expected an option, found {name:?}"))
			}
			_ => break problem::known_name(&word)?,
		}
	};
	let command = arguments[arguments.len() - words.len()..].to_vec();
	if command.is_empty() {
		return Err("expected a command, found none".into());
	}
	Ok(Request::Check(Arguments { program, time_limit, command, runs_all }))
}

fn seconds(value: Option<String>) -> Result<Duration, Fault> {
	let value = value.ok_or("expected a value after --time-limit, found none")?;
	match value.parse() {
		Ok(seconds @ 1..=MAX_SECONDS) => Ok(Duration::from_secs(seconds)),
		_ => Err(format!("expected whole seconds from 1 to {MAX_SECONDS}, found {value:?}")),
	}
}
