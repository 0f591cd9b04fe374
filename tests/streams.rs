//! Pipes, reads of any size, and streams that fail.
#![cfg(unix)]

pub mod common;

use common::process::{finish, piped, start, Run, PATIENCE};
use common::{project_path, PROGRAMS};
use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc;
use std::thread;

#[cfg(target_os = "linux")]
mod reads {
	use crate::common::generator::dice::Dice;
	use crate::common::process::{finish, piped, start, Run};
	use crate::common::{fixtures, PROGRAMS};
	use std::os::unix::{io::OwnedFd, net::UnixDatagram};
	use std::process::Command;
	use std::thread;

	/// A host's fixture may have megabytes, which would take too long to send a byte at a time.
	/// So only this much at the end of an input is cut into the smallest pieces.
	const FINELY_CUT_BYTES: usize = 100_000;

	/// Each piece is a datagram, and so exactly one read. An empty one reads as the end of input.
	fn run_in_pieces(command: &mut Command, pieces: &[&[u8]]) -> Run {
		let (sender, receiver) = UnixDatagram::pair().unwrap();
		let child = start(command.stdin(OwnedFd::from(receiver)));
		// Drops this side's copy of the receiver, so that sending fails once the child has left.
		command.stdin(std::process::Stdio::null());
		thread::scope(|scope| {
			scope.spawn(|| pieces.iter().all(|piece| sender.send(piece).is_ok()));
			finish(child)
		})
	}

	#[test]
	fn the_output_is_the_same_however_the_input_is_cut_into_reads() {
		let mut dice = Dice(0);
		for program in PROGRAMS {
			for case in fixtures::of(program) {
				for longest in [1, 3, 40] {
					let (mut rest, mut pieces) = (&case.input[..], Vec::new());
					while !rest.is_empty() {
						let most = if rest.len() > FINELY_CUT_BYTES { 2000 } else { longest };
						let (piece, later) = rest.split_at(dice.roll(1..=most).min(rest.len()));
						pieces.push(piece);
						rest = later;
					}
					pieces.push(b"");
					let found = run_in_pieces(piped(program).args(&case.arguments), &pieces);
					assert_eq!(found, case.expected, "{:?} as {pieces:?}", case.path);
				}
			}
		}
	}

	#[test]
	fn nothing_is_read_after_the_end_of_input() {
		let found = run_in_pieces(&mut piped("zoac"), &[b"z o\nzoac", b"", b"zoac\n", b""]);
		assert_eq!((found.stdout.as_str(), found.status), ("8\n", Some(0)));
	}
}

/// Sends each line only after the whole reply to the one before has come.
fn converse(command: &str, turns: &'static [(&str, &str)]) {
	let mut child = start(&mut piped(command));
	let (mut input, mut output) = (child.0.stdin.take().unwrap(), child.0.stdout.take().unwrap());
	let (sender, replies) = mpsc::channel();
	thread::spawn(move || {
		for (_, reply) in turns {
			let mut bytes = vec![0; reply.len()];
			output.read_exact(&mut bytes).unwrap();
			sender.send(String::from_utf8(bytes).unwrap()).unwrap();
		}
	});
	for (line, reply) in turns {
		input.write_all(line.as_bytes()).unwrap();
		assert_eq!(replies.recv_timeout(PATIENCE).as_deref(), Ok(*reply), "{command}: {line:?}");
	}
	drop(input);
	assert_eq!(finish(child).status, Some(0));
}

#[test]
fn a_reply_arrives_before_the_input_ends() {
	const DRAWING: &str = "사다리 결과\n\n    a     b\n    |-----|\n    x     y\n";
	converse("zoac", &[("z o\nzoac\n", "8\n"), ("q p\nq\n\nq", "1\n"), (" p\nw\n", "2\n")]);
	converse("word-quiz", &[("word hi\n", "2\n__\n"), ("h\n\n", "h_\n"), ("i\n", "hi\n클리어!\n")]);
	converse("ladder", &[("a,b\nx,y\n1\n1\n", DRAWING), ("a\n", "\n실행 결과\ny\n")]);
	converse("word-quiz --play --word a", &[("", "1\n_\n입력 : "), ("a\n", "a\n클리어!\n")]);
}

#[test]
fn a_reader_that_goes_away_stops_the_program_quietly() {
	let cases = ["z o\nzoac\n", "seed 1\n", "a,b\nx,y\n1000000 seed 1\n"];
	for (program, case) in PROGRAMS.into_iter().zip(cases) {
		let mut child = start(&mut piped(program));
		drop(child.0.stdout.take());
		// The input has no end, so only the closed pipe can stop the program.
		let mut input = child.0.stdin.take().unwrap();
		thread::spawn(move || while input.write_all(case.as_bytes()).is_ok() {});
		let found = finish(child);
		assert_eq!((found.status, found.stderr.as_str()), (Some(0), ""), "{program}");
	}
}

#[track_caller]
fn assert_fails(command: &mut Command, message: &str) {
	let Run { status, stderr, .. } = finish(start(command));
	assert_eq!(status, Some(2), "{stderr}");
	assert!(stderr.starts_with(message) && stderr.lines().count() == 1, "{stderr}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_status_2() {
	let full = || File::options().write(true).open("/dev/full").unwrap();
	for program in PROGRAMS {
		let sample = || File::open(&common::own_data::fixtures(program)[0].path).unwrap();
		let message = format!("{program}: cannot write the output: No space left on device");
		assert_fails(piped(program).stdin(sample()).stdout(full()), &message);
		assert_fails(piped(program).arg("--help").stdout(full()), &message);
		let mute = start(piped(program).stdin(sample()).stdout(full()).stderr(full()));
		assert_eq!(finish(mute).status, Some(2));
	}
}

#[test]
fn unreadable_input_is_status_2() {
	for command in PROGRAMS.iter().chain(&["word-quiz --play --seed 1", "ladder --play --seed 1"]) {
		let message = format!("{}: cannot read the input: ", command.split(' ').next().unwrap());
		assert_fails(piped(command).stdin(File::open(project_path("src")).unwrap()), &message);
		assert_fails(piped(command).stdin(File::create("/dev/null").unwrap()), &message);
	}
}

#[test]
fn output_that_is_not_open_for_writing_is_status_2() {
	for program in PROGRAMS {
		let message = format!("{program}: cannot write the output: ");
		assert_fails(piped(program).arg("-h").stdout(File::open("/dev/null").unwrap()), &message);
	}
}
