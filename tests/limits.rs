//! Both sides of the limits that are too large for a golden file. Some tests are slow:
//! `cargo test --release --test limits -- --ignored`.

pub mod common;

use common::numbered_labels;
use common::process::{finish, output, piped, run, start};
use std::fs::{self, File};
use std::path::Path;

const MAX_LINE: usize = 16 << 20;

#[track_caller]
fn assert_refused(command: &str, input: &str, message: &str) {
	let found = run(command, input);
	assert_eq!(found.status, Some(1));
	assert!(found.stderr.contains(message), "{}", found.stderr);
}

fn too_long(line: usize) -> String {
	format!("line {line}: expected a line of at most 16 MiB")
}

/// `text` and spaces, `length` bytes with its line end.
fn padded(text: &str, length: usize) -> String {
	format!("{text}{}\n", " ".repeat(length - text.len() - 1))
}

#[test]
fn a_line_has_at_most_16_mib_with_its_end() {
	for (command, first, rest) in [
		("zoac", "z o", "zoac\n"),
		("word-quiz", "seed 1", ""),
		("ladder", "a,b", "x,y\n1\n1\n"),
		("word-quiz --play --seed 1", "e", ""),
		("ladder --play --seed 1", "a,b", "x,y\n1\n"),
	] {
		let expected = output(command, format!("{first}\n{rest}"));
		assert_eq!(output(command, padded(first, MAX_LINE) + rest), expected);
		assert_refused(command, &(padded(first, MAX_LINE + 1) + rest), &too_long(1));
	}
}

#[test]
fn a_line_whose_limit_falls_on_the_end_of_input_is_allowed() {
	let line = padded("seed 42", MAX_LINE).replace('\n', " ");
	assert!(output("word-quiz", line).ends_with("bean\n"));
}

#[test]
fn the_letters_of_a_text_do_not_count_toward_its_line() {
	let letters = "q".repeat(MAX_LINE + 1);
	assert_eq!(output("zoac", format!("q p\n\u{a0} {letters}\r\n")), format!("{}\n", MAX_LINE + 1));
	assert_refused("zoac", &format!("q p\n{letters}!"), &format!("column {}", MAX_LINE + 2));
}

#[test]
fn the_blanks_around_a_text_do_count() {
	let half = " ".repeat(MAX_LINE / 2);
	assert_eq!(output("zoac", format!("z o\n{half}zoac{}\n", &half[1..])), "8\n");
	assert_refused("zoac", &format!("z o\n{half}zoac{half}\n"), &too_long(2));
	assert_eq!(output("zoac", format!("z o\n{half}{half}zoac")), "8\n");
}

/// `.ci/terminal.py` sees that a terminal's line of this length is refused.
#[test]
fn a_line_of_4095_bytes_is_read_whole_from_a_pipe_or_a_file() {
	let line = |text| padded(text, 4096);
	let drawing = "    a     b\n    |-----|\n    x     y\n";
	// A first line is read piece by piece, as every line of a terminal is.
	for (command, input, due) in [
		("zoac", format!("q p\n{}\n", "q".repeat(4095)), "4095\n"),
		("word-quiz", line("word a") + "a\n", "a\n클리어!\n"),
		("word-quiz --play --word a", line("a"), "a\n클리어!\n"),
		("ladder", line("a,b") + "x,y\n1\n1\n", drawing),
		("ladder --play --seed 1", line("a,b") + "x,y\n1\n", drawing),
	] {
		let from_a_pipe = output(command, &input);
		assert!(from_a_pipe.contains(due), "{command}: {from_a_pipe}");
		let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("4095 bytes");
		fs::write(&path, input).unwrap();
		let from_a_file = finish(start(piped(command).stdin(File::open(path).unwrap())));
		assert_eq!((from_a_file.stdout, from_a_file.status), (from_a_pipe, Some(0)));
	}
}

#[test]
fn there_are_at_most_100_000_players() {
	let case = |players: usize| {
		let (labels, row) = (numbered_labels(players), "0".repeat(players - 2));
		format!("{labels}1 name-limit 7\n{row}1\np99999\n")
	};
	assert!(output("ladder", case(100_000)).ends_with("\nw99998\n"));
	assert_refused("ladder", &case(100_001), "line 1: expected 2 to 100000 names");
}

#[test]
fn a_ladder_may_be_a_million_rows_high() {
	let drawing = output("ladder", "a,b\nx,y\n1000000 seed 1\n");
	assert_eq!(drawing.matches("\n    |").count(), 1_000_000);
}

#[test]
fn players_times_height_is_at_most_100_million() {
	// Asking for the first row shows that the height was taken.
	let case = |height| format!("{}{height}\n", numbered_labels(1000));
	assert_refused("ladder", &case(100_000), "line 4: expected row 1 of 100000");
	assert_refused("ladder", &case(100_001), "line 3: expected a height of at most 100000");
}

#[cfg(target_os = "linux")]
mod confined {
	use crate::common::process::{self, binary, finish, Run};
	use std::io::Write;
	use std::process::{Command, Stdio};

	/// Runs with 100 MiB of address space, on `start` and then `times` copies of `part`.
	fn run_confined(program: &str, start: &str, part: &str, times: usize) -> Run {
		let mut shell = Command::new("sh");
		shell.args(["-c", "ulimit -v 102400 && exec \"$0\""]).arg(binary(program));
		shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
		let mut child = process::start(&mut shell);
		let (mut input, start, part) =
			(child.0.stdin.take().unwrap(), start.to_owned(), part.to_owned());
		std::thread::spawn(move || {
			input.write_all(start.as_bytes())?;
			(0..times).try_for_each(|_| input.write_all(part.as_bytes()))
		});
		finish(child)
	}

	#[test]
	#[ignore = "slow"]
	fn a_text_of_a_gigabyte_overflows_32_bits_and_nothing_else() {
		// Each press of p or b comes from the other, 2 rows and 5 columns away.
		let found = run_confined("zoac", "q b\n", &"pb".repeat(500_000), 1000);
		assert_eq!((found.stdout.as_str(), found.status), ("8000000000\n", Some(0)));
	}

	#[test]
	#[ignore = "slow"]
	fn endless_lines_are_refused() {
		for (program, start) in [
			("zoac", ""),
			("zoac", "z o\n"),
			("zoac", "z o\nzoac"),
			("word-quiz", "seed 1\n"),
			("ladder", ""),
		] {
			for part in [" ", "\0", "가", "1,"] {
				let found = run_confined(program, start, &part.repeat(4096), usize::MAX);
				assert_eq!(found.status, Some(1), "{program} {start:?} {part:?}");
				assert!(found.stderr.contains("at most 16 MiB"), "{}", found.stderr);
			}
		}
	}

	#[test]
	#[ignore = "slow"]
	fn padding_costs_no_memory_beyond_its_line() {
		let clean = "a,b\nx,y\n1\n1\n\nall\nc,d\nx,y\n1,seed,1\nc\n";
		let expected = crate::output("ladder", clean);
		for padding in [",", ";", ",\"\""] {
			let line_end = padding.repeat(16_000_000 / padding.len()) + "\n";
			let padded = clean.replace(',', &padding[..1]).replace('\n', &line_end);
			let found = run_confined("ladder", &padded, "", 0);
			assert_eq!((found.status, &found.stdout), (Some(0), &expected), "{}", found.stderr);
		}
	}

	#[test]
	#[ignore = "slow"]
	fn millions_of_items_on_a_line_are_refused() {
		for (program, start, part) in [
			("zoac", "", "a "),
			("word-quiz", "seed ", "1 "),
			("ladder", "", "a,"),
			("ladder", "a,b\n", "a,"),
			("ladder", "", "\"a"),
			("ladder", "", ",\""),
			("ladder", "", ",,"),
			("ladder", "a,b\nx,y\n", "1,"),
			("ladder", "a,b\nx,y\n1\n", "0,"),
			("ladder", "a,b\nx,y\n1\n1\n", "0,"),
			("ladder", "a,b\nx,y\n", "1 "),
			("ladder", "a,b\nx,y\n1\n", "-|"),
			("ladder", "a,b\nx,y\n1\n", "10"),
		] {
			let found = run_confined(program, start, &part.repeat(8000), 1000);
			assert_eq!(
				(found.status, found.stderr.lines().count()),
				(Some(1), 1),
				"{}",
				found.stderr
			);
		}
	}
}
