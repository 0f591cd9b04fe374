//! Finds the faults of a script's `#!` line, which names its interpreter.

use super::lookup;
use std::ffi::OsStr;
use std::path::Path;

/// `env` exits with 127 if it cannot find its command, or with 126 if a folder in PATH is closed.
const NOT_FOUND_BY_ENV: [i32; 2] = [126, 127];
const ENDS_IN_CRLF: &str = "ends in CRLF, which some interpreters refuse; LF works with all";

/// Says what is wrong with the `#!` line of a script that the system could not start.
pub fn fault_at_the_start(script: &Path) -> Option<String> {
	let line = lookup::interpreter_line(script)?;
	let interpreter = words_of(&line).next()?;
	let fault = if Path::new(interpreter).exists() {
		None
	} else if interpreter.contains('/') {
		Some(on_a_missing_interpreter(&line))
	} else {
		Some(format!("its #! line, {line:?}, needs a path, as in #!/usr/bin/env {interpreter}"))
	};
	let crlf = line.ends_with('\r').then(|| format!("its #! line {ENDS_IN_CRLF}"));
	let faults: Vec<String> = fault.into_iter().chain(crlf).collect();
	(!faults.is_empty()).then(|| faults.join("; "))
}

/// A bad `#!` line can look like a crash of the solution, because the program that the line names
/// does start, and then fails. A CRLF is only stated, as many interpreters run with one.
pub fn remark_on_a_crash(command: &OsStr, code: Option<i32>) -> Option<String> {
	let line = lookup::interpreter_line(&lookup::file_of(command)?)?;
	if line.ends_with('\r') {
		return Some(format!("Its #! line {ENDS_IN_CRLF}."));
	}
	let mut words = words_of(&line);
	let has_env_failed = words.next()?.ends_with("/env") && NOT_FOUND_BY_ENV.contains(&code?);
	let name = words.next().filter(|name| has_env_failed && !name.starts_with('-'))?;
	let is_missing = lookup::file_of(name.as_ref()).is_none();
	is_missing.then(|| format!("The likely cause: {}.", on_a_missing_interpreter(&line)))
}

fn words_of(interpreter_line: &str) -> impl Iterator<Item = &str> {
	interpreter_line["#!".len()..].split([' ', '\t', '\r']).filter(|word| !word.is_empty())
}

fn on_a_missing_interpreter(line: &str) -> String {
	format!("its #! line, {line:?}, names an interpreter that is missing")
}
