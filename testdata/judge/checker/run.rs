//! Runs a solution once, and never waits for it beyond the limits.

use super::capture::{Capture, Keep};
use super::problem::{Problem, OUTPUT_LIMIT_MIB};
use super::watch::{self, CpuWatch, MemoryWatch, WallClock, BETWEEN_LOOKS};
use super::{failed_start, lookup, processes, system, Exit, Fault};
use std::ffi::OsString;
use std::fs::File;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

const OUTPUT_LIMIT: usize = OUTPUT_LIMIT_MIB << 20;
const ERROR_BYTES_KEPT: usize = 1 << 20;

pub enum Ending {
	Exited(ExitStatus),
	OverTime,
	OverWallClock,
	TooMuchMemory,
	TooMuchOutput,
}

pub struct Run {
	pub ending: Ending,
	pub time: Duration,
	pub output: Vec<u8>,
	pub errors: Vec<u8>,
}

pub fn run(command: &[OsString], input: File, problem: &Problem) -> Result<Run, Fault> {
	let mut solution = Command::new(&command[0]);
	solution.args(&command[1..]).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
	// The kernel's limit is for a loop that outlives a killed check. It only sends SIGXCPU, which
	// ends most programs, but not one in Go. It must decide no verdict, because on a shared core
	// the kernel counts more time than it reports.
	let seconds = 3 * problem.wall_clock_limit().as_secs();
	let stack = problem.memory_limit_mib << 20;
	let mut child =
		system::start(solution, lookup::file_of(&command[0]).as_deref(), seconds, stack)
			.map_err(|cause| failed_start::fault(&command[0], cause))?;
	let id = child.id();
	let output = Capture::start(child.stdout.take().expect("piped"), Keep::First(OUTPUT_LIMIT));
	let errors =
		Capture::start(child.stderr.take().expect("piped"), Keep::BothEnds(ERROR_BYTES_KEPT));
	let (sender, exit) = std::sync::mpsc::channel();
	std::thread::spawn(move || sender.send(system::wait(child, watch::time_of_the_rest)));

	let (mut memory, mut cpu) = (MemoryWatch::default(), CpuWatch::default());
	let mut wall_clock = WallClock::start();
	let memory_limit_kib = problem.memory_limit_mib << 10;
	let mut stopped_for: Option<Ending> = None;
	let Exit { status, time, peak_kib } = loop {
		if let Ok(outcome) = exit.recv_timeout(BETWEEN_LOOKS) {
			break outcome.map_err(|cause| format!("lost the solution: {cause}"))?;
		}
		system::resume_after_a_pause();
		let family = processes::family(id);
		if memory.take_reading_kib(&family, memory_limit_kib) > memory_limit_kib {
			stopped_for = Some(Ending::TooMuchMemory);
		} else if cpu.take_reading(&family) > problem.time_limit {
			stopped_for.get_or_insert(Ending::OverTime);
		} else if wall_clock.advance() > problem.wall_clock_limit() {
			stopped_for.get_or_insert(Ending::OverWallClock);
		}
		if stopped_for.is_some() || output.bytes().len() > OUTPUT_LIMIT {
			// The family may have members outside the group, such as a child of `timeout`.
			family.iter().map(|process| process.id).chain([id]).for_each(system::stop);
		}
	};
	let (output, errors) = (output.finish(), errors.finish());
	let time = time.max(cpu.most_seen());
	let ending = match stopped_for {
		_ if output.len() > OUTPUT_LIMIT => Ending::TooMuchOutput,
		_ if watch::is_peak_too_high(peak_kib, problem) => Ending::TooMuchMemory,
		None | Some(Ending::OverWallClock) if time > problem.time_limit => Ending::OverTime,
		_ => stopped_for.unwrap_or(Ending::Exited(status)),
	};
	Ok(Run { ending, time, output, errors })
}
