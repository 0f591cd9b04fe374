//! Finds the faults of a script's `#!` line, which names its interpreter.

use super::lookup;
use std::ffi::OsStr;
use std::path::Path;

/// `env` exits with 127 if it cannot find its command, or with 126 if a folder in PATH is closed.
const NOT_FOUND_BY_ENV: [i32; 2] = [126, 127];
const CRLF: &str = "its #! line ends in CRLF; save the file with LF line ends";

/// Says what is wrong with the `#!` line of a script that the system could not start.
pub fn fault_at_the_start(script: &Path) -> Option<String> {
	let line = lookup::interpreter_line(script)?;
	if line.ends_with('\r') {
		return Some(CRLF.into());
	}
	let is_missing = !Path::new(words_of(&line).next()?).exists();
	is_missing.then(|| on_a_missing_interpreter(&line))
}

/// A bad `#!` line can look like a crash of the solution, because the program that the line names
/// does start, and then fails. Either `env` cannot find the interpreter, or the interpreter takes
/// the CR of a CRLF for an option, and quotes the CR in its complaint.
pub fn fault_behind_a_crash(command: &OsStr, code: i32, errors: &[u8]) -> Option<String> {
	let line = lookup::interpreter_line(&lookup::file_of(command)?)?;
	let mut words = words_of(&line);
	let has_env_failed = words.next()?.ends_with("/env") && NOT_FOUND_BY_ENV.contains(&code);
	let name = words.next()?;
	let cause = if line.ends_with('\r') {
		(has_env_failed || errors.contains(&b'\r')).then(|| CRLF.into())
	} else {
		let is_missing = !name.starts_with('-') && lookup::file_of(name.as_ref()).is_none();
		(has_env_failed && is_missing).then(|| on_a_missing_interpreter(&line))
	};
	Some(format!("The likely cause: {}.", cause?))
}

fn words_of(interpreter_line: &str) -> impl Iterator<Item = &str> {
	interpreter_line["#!".len()..].split([' ', '\t']).filter(|word| !word.is_empty())
}

fn on_a_missing_interpreter(line: &str) -> String {
	format!("its #! line, {line:?}, names an interpreter that is missing")
}
