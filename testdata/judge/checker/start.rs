//! Why a command does not start the solution, and what to do about it.

use super::{lookup, Fault};
use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::Path;

const COMPILE: &str = "; compile it first, or put its interpreter before it";
/// The system's error codes for a file that is no program for this machine.
const BAD_FORMAT: &[i32] = if cfg!(windows) { &[193, 216] } else { &[8] };
/// What `env` exits with if it cannot find its command: 126 if a folder in PATH is closed.
const NOT_FOUND_BY_ENV: [i32; 2] = [126, 127];

/// `ladder` would run an installed solver, and not the solution in the file of that name.
pub fn refuse_a_misleading_name(command: &OsStr) -> Result<(), Fault> {
	let here = match lookup::file_at(Path::new(command)) {
		Some(here) if lookup::is_bare(command) => here,
		_ => return Ok(()),
	};
	let name = command.to_string_lossy();
	let cause = match lookup::file_of(command) {
		Some(found) if lookup::is_same_file(&found, &here) => return Ok(()),
		_ if !lookup::is_program(&here) => {
			return Err(format!(
				"cannot start {name:?}: the file in this folder is not a program{COMPILE}"
			))
		}
		Some(found) => format!("{name:?} would start {}", found.display()),
		None => format!("cannot start {name:?}: it is not in PATH"),
	};
	Err(format!("{cause}; write ./{name} for the file in this folder"))
}

pub fn fault(command: &OsStr, cause: io::Error) -> Fault {
	let name = command.to_string_lossy();
	// A search that passes a closed folder in PATH ends in "permission denied".
	let is_not_found = cause.kind() == ErrorKind::NotFound
		|| (cause.kind() == ErrorKind::PermissionDenied && lookup::is_bare(command));
	if let Some(full) = full_name_on_windows(&name, is_not_found) {
		return format!("cannot start {name:?}: on Windows, write it in full, as {full}");
	}
	let is_the_files_fault =
		matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied)
			|| matches!(cause.raw_os_error(), Some(code) if BAD_FORMAT.contains(&code));
	let advice = match lookup::file_of(command).map(|file| lookup::interpreter_line(&file)) {
		Some(Some(line)) if is_not_found => {
			return format!("cannot start {name:?}: {}", blame(&line))
		}
		Some(_) if is_the_files_fault => COMPILE,
		Some(_) => "",
		None if name.starts_with('-') => "; the check's options go before PROGRAM",
		None if is_not_found && name.contains(' ') => {
			"; check the path, or if this is a command and its arguments, give them without quotes"
		}
		None if is_not_found && lookup::is_bare(command) => "; check its spelling, or install it",
		None => "; give the path of the solution's file",
	};
	format!("cannot start {name:?}: {cause}{advice}")
}

/// A prompt tries each of these endings. Rust adds only `.exe`, and not to a bare name with a dot.
fn full_name_on_windows(name: &str, is_not_found: bool) -> Option<String> {
	if !cfg!(windows) {
		return None;
	}
	// A file that was found but cannot start may be a shell script, with a batch file beside it.
	let endings: &[&str] = if is_not_found { &["exe", "bat", "cmd"] } else { &["bat", "cmd"] };
	let places = [name.to_string(), format!("./{name}")];
	let mut names =
		places.iter().flat_map(|place| endings.iter().map(move |end| format!("{place}.{end}")));
	names.find(|full| lookup::file_of(full.as_ref()).is_some())
}

/// A bad `#!` line looks like a crash where its first word does start: `env`, or an interpreter
/// that takes the CR for a part of an option.
pub fn fault_behind_a_crash(command: &OsStr, code: i32) -> Option<String> {
	let line = lookup::interpreter_line(&lookup::file_of(command)?)?;
	let mut words = line[2..].split([' ', '\t']).filter(|word| !word.is_empty());
	let (is_env, name) = (words.next()?.ends_with("/env"), words.next()?);
	let is_missing = !name.starts_with('-') && lookup::file_of(name.as_ref()).is_none();
	let is_bad = line.ends_with('\r') || (is_env && is_missing && NOT_FOUND_BY_ENV.contains(&code));
	is_bad.then(|| format!("The likely cause: {}.", blame(&line)))
}

fn blame(line: &str) -> String {
	if line.ends_with('\r') {
		"its #! line ends in CRLF; save the file with LF line ends".into()
	} else {
		format!("its #! line, {line:?}, names an interpreter that is missing")
	}
}
