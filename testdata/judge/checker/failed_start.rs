//! Why a command does not start the solution, and what to do about it.

use super::{lookup, script, Fault};
use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::Path;

const COMPILE: &str = "; compile it first, or put its interpreter before it";
const PATH_OR_COMMAND: &str = ".
If this is the path of one file, check its spelling.
If it is a whole command, give its words without the quotes around them all. No shell runs it,
so for a shell's syntax, such as &&, write sh -c \"...\" (cmd /c \"...\" on Windows).
But java gets a judge's flags only as the command's first word, so do not put it behind a shell.
For a class in another folder, such as sol, write java -cp sol Main.
Compile first, and leave the compiler out of the command, where it would count toward the time.";
/// The system gives these error codes for a file that is no program for this machine.
const BAD_FORMAT: &[i32] = if cfg!(windows) { &[193, 216] } else { &[8] };

/// Refuses a bare name that would not start the file of that name in the current folder. The
/// command `ladder`, for example, would run an installed solver, and not the user's solution.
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
		_ if !lookup::is_executable(&here) => {
			let advice = on_the_execute_bit(&Path::new(".").join(here));
			return Err(format!("cannot start {name:?}: {advice}, and then write ./{name}"));
		}
		Some(found) => format!("{name:?} would start {}", found.display()),
		None => format!("cannot start {name:?}: it is not in PATH"),
	};
	Err(format!("{cause}; write ./{name} for the file in this folder"))
}

pub fn fault(command: &OsStr, cause: io::Error) -> Fault {
	let name = command.to_string_lossy();
	let is_denied = cause.kind() == ErrorKind::PermissionDenied;
	// A search that passes a closed folder in PATH ends in "permission denied".
	let is_not_found =
		cause.kind() == ErrorKind::NotFound || (is_denied && lookup::is_bare(command));
	if let Some(full) = full_name_on_windows(&name, is_not_found) {
		return format!("cannot start {name:?}: on Windows, write it in full, as {full}");
	}
	if let Some(program) = lookup::program_without_its_bit(command).filter(|_| is_denied) {
		return format!("cannot start {name:?}: {}", on_the_execute_bit(&program));
	}
	let file = lookup::file_of(command);
	if let Some(fault) =
		file.as_deref().filter(|_| is_not_found).and_then(script::fault_at_the_start)
	{
		return format!("cannot start {name:?}: {fault}");
	}
	let is_bad_format = matches!(cause.raw_os_error(), Some(code) if BAD_FORMAT.contains(&code));
	let advice = match file {
		Some(_) if is_bad_format => COMPILE,
		Some(file) if (is_denied || is_not_found) && !lookup::is_program(&file) => COMPILE,
		Some(_) if cause.kind() == ErrorKind::NotFound => {
			"; the file exists, so install the interpreter or the loader that it needs"
		}
		Some(_) => "",
		None if name.starts_with('-') => "; the check's options go before PROGRAM",
		None if is_not_found && name.contains(' ') => PATH_OR_COMMAND,
		None if is_not_found && lookup::is_bare(command) => "; check its spelling, or install it",
		None if is_not_found || Path::new(command).is_dir() => {
			"; give the path of the solution's file"
		}
		None => "",
	};
	format!("cannot start {name:?}: {cause}{advice}")
}

fn on_the_execute_bit(program: &Path) -> String {
	let mut path = program.display().to_string();
	if !path.chars().all(|character| character.is_alphanumeric() || "./_-".contains(character)) {
		path = format!("'{}'", path.replace('\'', r"'\''"));
	}
	format!("the file lacks its execute bit; run chmod +x {path}")
}

/// The Windows prompt tries the endings `.exe`, `.bat` and `.cmd`. Rust adds only `.exe`, and not
/// to a bare name with a dot.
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
