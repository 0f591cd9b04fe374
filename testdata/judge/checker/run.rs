//! Runs a solution once, and never waits for it beyond the limits.

use super::capture::{Capture, Keep};
use super::problem::{Problem, OUTPUT_LIMIT_MIB};
use super::{memory::MemoryWatch, start, stop, Fault};
use std::ffi::OsString;
use std::fs::File;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

const OUTPUT_LIMIT: usize = OUTPUT_LIMIT_MIB << 20;
const ERROR_BYTES_KEPT: usize = 1 << 20;
const POLL: Duration = Duration::from_millis(1);
/// A child of the solution may hold a pipe open for ever. So after an exit, the rest of the output
/// gets a short wait, and a long one only before a failure.
const SHORT_WAIT: Duration = Duration::from_millis(25);
const LONG_WAIT: Duration = Duration::from_secs(1);

pub enum Ending {
	Exited(ExitStatus),
	TooSlow,
	TooMuchMemory,
	TooMuchOutput,
}

pub struct Run {
	pub ending: Ending,
	pub time: Duration,
	pub output: Vec<u8>,
	pub errors: Vec<u8>,
}

pub fn run(
	command: &[OsString],
	input: File,
	problem: &Problem,
	is_right: impl Fn(&[u8]) -> bool,
) -> Result<Run, Fault> {
	let mut solution = Command::new(&command[0]);
	solution.args(&command[1..]).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
	let mut child = solution.spawn().map_err(|cause| start::fault(&command[0], cause))?;
	let started = Instant::now();
	let output = Capture::start(child.stdout.take().expect("piped"), Keep::First(OUTPUT_LIMIT));
	let errors =
		Capture::start(child.stderr.take().expect("piped"), Keep::BothEnds(ERROR_BYTES_KEPT));
	let memory = MemoryWatch::start(child.id(), problem.memory_limit_mib);

	let status = loop {
		let status = child.try_wait().map_err(|cause| format!("lost the solution: {cause}"))?;
		let is_over_a_limit = started.elapsed() > problem.time_limit
			|| memory.is_exceeded()
			|| output.bytes().len() > OUTPUT_LIMIT;
		if status.is_some() || is_over_a_limit {
			break status;
		}
		std::thread::sleep(POLL);
	};
	let time = started.elapsed();
	if status.is_none() {
		stop::with_descendants(&mut child);
	}

	output.wait(SHORT_WAIT);
	if !matches!(status, Some(status) if status.success()) || !is_right(&output.bytes()) {
		output.wait(LONG_WAIT);
		errors.wait(LONG_WAIT);
	}
	let (output, errors) = (output.bytes().clone(), errors.bytes().clone());
	let ending = match status {
		_ if output.len() > OUTPUT_LIMIT => Ending::TooMuchOutput,
		_ if memory.is_exceeded() => Ending::TooMuchMemory,
		Some(status) if time <= problem.time_limit => Ending::Exited(status),
		_ => Ending::TooSlow,
	};
	Ok(Run { ending, time, output, errors })
}
