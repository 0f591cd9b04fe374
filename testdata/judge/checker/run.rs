//! Runs a solution once, and never waits for it beyond the limits.

use super::capture::{Capture, Keep};
use super::{problem::OUTPUT_LIMIT_MIB, stop, Fault};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

const OUTPUT_LIMIT: usize = OUTPUT_LIMIT_MIB << 20;
const ERROR_BYTES_KEPT: usize = 2000;
const POLL: Duration = Duration::from_millis(1);
/// A child of the solution may hold a pipe open for ever. So after an exit, the rest of the output
/// gets a short wait, and a long one only before a failure.
const SHORT_WAIT: Duration = Duration::from_millis(25);
const LONG_WAIT: Duration = Duration::from_secs(1);

pub enum Ending {
	Exited(ExitStatus),
	TooSlow,
	TooMuchOutput,
}

pub struct Run {
	pub ending: Ending,
	pub time: Duration,
	pub output: Vec<u8>,
	pub end_of_errors: Vec<u8>,
}

pub fn run(
	command: &[OsString],
	input: File,
	time_limit: Duration,
	is_right: impl Fn(&[u8]) -> bool,
) -> Result<Run, Fault> {
	let mut solution = Command::new(&command[0]);
	solution.args(&command[1..]).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
	let mut child = solution.spawn().map_err(|cause| cannot_start(&command[0], cause))?;
	let start = Instant::now();
	let output = Capture::start(child.stdout.take().expect("piped"), Keep::First(OUTPUT_LIMIT));
	let errors = Capture::start(child.stderr.take().expect("piped"), Keep::Last(ERROR_BYTES_KEPT));

	let status = loop {
		let status = child.try_wait().map_err(|cause| format!("lost the solution: {cause}"))?;
		if status.is_some() || start.elapsed() > time_limit || output.bytes().len() > OUTPUT_LIMIT {
			break status;
		}
		std::thread::sleep(POLL);
	};
	let time = start.elapsed();
	if status.is_none() {
		stop::with_descendants(&mut child);
	}

	output.wait(SHORT_WAIT);
	if !matches!(status, Some(status) if status.success()) || !is_right(&output.bytes()) {
		output.wait(LONG_WAIT);
		errors.wait(LONG_WAIT);
	}
	let (output, end_of_errors) = (output.bytes().clone(), errors.bytes().clone());
	let ending = match status {
		_ if output.len() > OUTPUT_LIMIT => Ending::TooMuchOutput,
		Some(status) if time <= time_limit => Ending::Exited(status),
		_ => Ending::TooSlow,
	};
	Ok(Run { ending, time, output, end_of_errors })
}

fn cannot_start(command: &OsStr, cause: io::Error) -> Fault {
	let name = command.to_string_lossy();
	let advice = match cause.kind() {
		ErrorKind::NotFound if Path::new(command).is_file() && !name.contains('/') => {
			format!("; write ./{name} for the file in this folder")
		}
		ErrorKind::NotFound if name.contains(' ') => {
			"; give a command and its arguments without quotes around them".into()
		}
		ErrorKind::PermissionDenied if Path::new(command).is_file() => {
			"; compile it first, or put its interpreter before it".into()
		}
		_ => String::new(),
	};
	format!("cannot start {name:?}: {cause}{advice}")
}
