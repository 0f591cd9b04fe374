//! Arguments: bad ones, and those that print something about the program.

pub mod common;

use common::process::{output, run, Run};
use common::PROGRAMS;

#[track_caller]
fn assert_refused(found: Run, program: &str, cause: &str) {
	let Run { stdout, stderr, status } = found;
	assert_eq!((stdout.as_str(), status, stderr.lines().count()), ("", Some(2), 1), "{stderr}");
	assert!(stderr.starts_with(&format!("{program}: ")) && stderr.contains(cause), "{stderr}");
	assert!(stderr.ends_with(&format!("; see {program} --help\n")), "{stderr}");
}

#[test]
fn bad_arguments_give_their_cause_and_point_to_the_help() {
	for (command, cause) in [
		("zoac --play", "found \"--play\""),
		("zoac input.txt", "standard input, with < FILE), found \"input.txt\""),
		("word-quiz game.txt", "standard input, with < FILE), found \"game.txt\""),
		("word-quiz game.txt --play", "standard input"),
		("ladder draw.csv", "standard input, with < FILE), found \"draw.csv\""),
		("ladder -f", "an option (--play, --seed, --fair, --name-limit), found \"-f\""),
		("ladder --play fair", "an option (--play, --seed, --fair, --name-limit), found \"fair\""),
		("word-quiz --seed 1", "need --play"),
		("word-quiz --PLAY", "found \"--PLAY\""),
		("word-quiz --play=1", "found \"--play=1\""),
		("word-quiz --play --play", "--play once"),
		("word-quiz --play --fair", "found \"--fair\""),
		("word-quiz --play --seed", "a value after --seed"),
		("word-quiz --play --seed=", "a seed from"),
		("word-quiz --play --seed 1 --seed=1", "--seed once"),
		("word-quiz --play --seed 1 --word a", "found both"),
		("word-quiz --play --word=", "1 to 100 letters"),
		("word-quiz --play --word a1", "1 to 100 letters"),
		("word-quiz --play --word=ice\u{a0}cream", "a single word"),
		("word-quiz --play --lives 0", "from 1 to 26"),
		("word-quiz --play --lives 27", "from 1 to 26"),
		("ladder --fair", "need --play"),
		("ladder --play=--fair", "found \"--play=--fair\""),
		("ladder --play --fair=1", "found \"--fair=1\""),
		("ladder --play --lives 3", "found \"--lives\""),
		("ladder --play --seed 9223372036854775808", "a seed from"),
		("ladder --play --name-limit 0", "from 1 to 40"),
		("ladder --play --name-limit=41", "from 1 to 40"),
	] {
		assert_refused(run(command, ""), command.split(' ').next().unwrap(), cause);
	}
}

#[test]
#[cfg(unix)]
fn arguments_that_are_not_utf8_are_bad_arguments() {
	use common::process::{binary, run_file};
	use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
	let garbled = OsStr::from_bytes(b"a\xff");
	for program in PROGRAMS {
		assert_refused(run_file(binary(program), &[garbled], b""), program, "a\u{fffd}");
	}
	let arguments = ["--play".as_ref(), "--word".as_ref(), garbled];
	assert_refused(run_file(binary("word-quiz"), &arguments, b""), "word-quiz", "letters A-Z");
}

#[test]
fn the_version_is_the_packages_and_yields_only_to_help() {
	for program in PROGRAMS {
		let version = format!("{program} {}\n", env!("CARGO_PKG_VERSION"));
		for arguments in ["--version", "-V", "--nonsense -V", "--play --version --seed"] {
			assert_eq!(output(&format!("{program} {arguments}"), ""), version);
		}
		assert!(output(&format!("{program} -V --help"), "").starts_with("Usage: "));
	}
}

#[test]
fn help_shows_the_usage_and_a_true_example() {
	for program in PROGRAMS {
		let help = output(&format!("{program} --help"), "");
		assert!(help.starts_with(&format!("Usage: {program} ")));
		assert_eq!(output(&format!("{program} --play -h"), ""), help);

		let (input, rest) = help.split_once("$ printf '").unwrap().1.split_once('\'').unwrap();
		let shown = rest.split_once("\n\nExit status").unwrap().0.lines().skip(1);
		let without_gloss = shown.map(|line| line.split('(').next().unwrap().trim());
		let found = output(program, input.replace("\\n", "\n"));
		assert!(found.lines().map(str::trim).eq(without_gloss), "{found}");
	}
}
