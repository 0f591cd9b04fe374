//! Runs a solution once, and never waits for it beyond the limits.

use super::capture::{Capture, Keep};
use super::problem::{Problem, OUTPUT_LIMIT_MIB};
use super::{memory::MemoryWatch, start, stop, Fault};
use std::ffi::OsString;
use std::fs::File;
use std::mem::take;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

const OUTPUT_LIMIT: usize = OUTPUT_LIMIT_MIB << 20;
const ERROR_BYTES_KEPT: usize = 1 << 20;
const POLL: Duration = Duration::from_millis(1);
/// A child of the solution may hold a pipe open for ever, so the check waits only this long for
/// the pipes after the solution's exit.
const GRACE: Duration = Duration::from_secs(2);

pub enum Ending {
	Exited(ExitStatus),
	TooSlow,
	TooMuchMemory,
	TooMuchOutput,
}

/// The solution has exited or was stopped, but its pipes may yet bring more output.
pub struct Closing {
	ending: Ending,
	time: Duration,
	output: Capture,
	errors: Capture,
	deadline: Instant,
}

pub struct Run {
	pub ending: Ending,
	pub time: Duration,
	pub output: Vec<u8>,
	pub errors: Vec<u8>,
	pub left_a_pipe_open: bool,
}

pub fn run(command: &[OsString], input: File, problem: &Problem) -> Result<Closing, Fault> {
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
	let ending = match status {
		_ if memory.is_exceeded() => Ending::TooMuchMemory,
		Some(status) if time <= problem.time_limit => Ending::Exited(status),
		_ => Ending::TooSlow,
	};
	Ok(Closing { ending, time, output, errors, deadline: Instant::now() + GRACE })
}

impl Closing {
	/// Tells whether `finish` would return at once.
	pub fn is_over(&self) -> bool {
		let now = Instant::now();
		now >= self.deadline || self.closes_by(now)
	}

	/// The bytes of the output and of standard error count together.
	pub fn bytes_held(&self) -> usize {
		self.output.bytes().len() + self.errors.bytes().len()
	}

	/// Waits until both pipes are closed, or the grace has run out.
	pub fn finish(self) -> Run {
		let left_a_pipe_open = !self.closes_by(self.deadline);
		let (output, errors) = (take(&mut *self.output.bytes()), take(&mut *self.errors.bytes()));
		let ending = if output.len() > OUTPUT_LIMIT { Ending::TooMuchOutput } else { self.ending };
		Run { ending, time: self.time, output, errors, left_a_pipe_open }
	}

	fn closes_by(&self, deadline: Instant) -> bool {
		self.output.closes_by(deadline) && self.errors.closes_by(deadline)
	}
}
