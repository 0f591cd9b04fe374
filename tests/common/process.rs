//! Running a solver.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// Only there to turn a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
	pub stdout: String,
	pub stderr: String,
	/// `None` if the process was killed.
	pub status: Option<i32>,
}

impl From<std::process::Output> for Run {
	fn from(output: std::process::Output) -> Run {
		let text = |bytes| String::from_utf8(bytes).expect("output is UTF-8");
		Run {
			stdout: text(output.stdout),
			stderr: text(output.stderr),
			status: output.status.code(),
		}
	}
}

pub fn binary(program: &str) -> &'static Path {
	Path::new(match program {
		"zoac" => env!("CARGO_BIN_EXE_zoac"),
		"word-quiz" => env!("CARGO_BIN_EXE_word-quiz"),
		"ladder" => env!("CARGO_BIN_EXE_ladder"),
		_ => panic!("no program {program}"),
	})
}

/// Builds a source file with rustc alone, as a judge does. No two tests may share a `name`.
pub fn compile(source: &str, name: &str, flags: &[&str]) -> PathBuf {
	let executable = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
	let mut rustc = Command::new("rustc");
	rustc.args(["--edition", "2021"]).args(flags).arg(super::project_path(source));
	assert!(rustc.arg("-o").arg(&executable).status().unwrap().success(), "{source}");
	executable
}

/// Writes a program that runs `text` in a shell.
pub fn stand_in(file: &Path, text: &str) {
	let write = r#"printf '#!/bin/sh\n%s\n' "$1" >"$0"; chmod +x "$0""#;
	let mut shell = Command::new("/bin/sh");
	assert!(shell.args(["-c", write]).arg(file).arg(text).status().unwrap().success());
}

/// The stand-ins in `folder` find the real tools in `$REAL_PATH`.
pub fn put_first_in_path(command: &mut Command, folder: &Path) {
	let path = std::env::var("PATH").unwrap();
	command.env("PATH", format!("{}:{path}", folder.display())).env("REAL_PATH", path);
}

pub fn run_file(executable: &Path, arguments: &[impl AsRef<OsStr>], input: &[u8]) -> Run {
	let mut command = assert_cmd::Command::new(executable);
	command.args(arguments).write_stdin(input).timeout(PATIENCE).output().unwrap().into()
}

/// `command` is a program and its arguments, with spaces between.
pub fn run(command: &str, input: impl AsRef<[u8]>) -> Run {
	let words: Vec<_> = command.split(' ').collect();
	run_file(binary(words[0]), &words[1..], input.as_ref())
}

/// The output of a run that must succeed.
#[track_caller]
pub fn output(command: &str, input: impl AsRef<[u8]>) -> String {
	let run = run(command, input);
	assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""), "{command}");
	run.stdout
}

/// Like `run`, but not yet started, and with a pipe for each stream.
pub fn piped(command: &str) -> Command {
	let mut words = command.split(' ');
	let mut command = Command::new(binary(words.next().unwrap()));
	command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
	command
}

/// A child that is stopped if its test fails.
pub struct Running(pub Child);

impl Drop for Running {
	fn drop(&mut self) {
		let _ = self.0.kill();
		let _ = self.0.wait();
	}
}

pub fn start(command: &mut Command) -> Running {
	Running(command.spawn().unwrap())
}

/// Waits for a child, and collects what it writes to those of its streams that are pipes.
pub fn finish(child: Running) -> Run {
	finish_within(PATIENCE, child)
}

pub fn finish_within(patience: Duration, mut running: Running) -> Run {
	let child = &mut running.0;
	let (stdout, stderr) = (collect(child.stdout.take()), collect(child.stderr.take()));
	if !wait_until(patience, || child.try_wait().unwrap().is_some()) {
		child.kill().unwrap();
	}
	let status = child.wait().unwrap().code();
	Run { stdout: stdout.join().unwrap(), stderr: stderr.join().unwrap(), status }
}

fn collect(pipe: Option<impl Read + Send + 'static>) -> JoinHandle<String> {
	std::thread::spawn(|| {
		let mut text = String::new();
		if let Some(mut pipe) = pipe {
			pipe.read_to_string(&mut text).unwrap();
		}
		text
	})
}

/// Peak resident KiB, on Linux. It is read when the program has done all its work and sleeps
/// on its open input, because the figure is gone once the process is.
pub fn peak_memory(mut command: Command, feed: impl FnOnce(&mut dyn Write)) -> usize {
	let mut child = start(command.stdin(Stdio::piped()).stdout(Stdio::null()));
	let mut input = std::io::BufWriter::new(child.0.stdin.take().unwrap());
	feed(&mut input);
	input.flush().unwrap();
	let field = |name: &str| {
		let status = std::fs::read_to_string(format!("/proc/{}/status", child.0.id())).unwrap();
		status.split_whitespace().skip_while(|&word| word != name).nth(1).unwrap().to_string()
	};
	assert!(wait_until(PATIENCE, || matches!(field("State:").as_str(), "S" | "Z")));
	let peak = field("VmHWM:").parse().unwrap();
	drop(input);
	assert_eq!(finish(child).status, Some(0));
	peak
}

pub fn wait_until(patience: Duration, mut done: impl FnMut() -> bool) -> bool {
	let start = Instant::now();
	while !done() {
		if start.elapsed() > patience {
			return false;
		}
		std::thread::sleep(Duration::from_millis(1));
	}
	true
}
