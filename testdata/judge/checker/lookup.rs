//! The file that a command stands for, and what kind of file it is.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{is_separator, Path, PathBuf};

/// Linux reads this much of a `#!` line.
const START_BYTES: u64 = 256;

/// A bare command names no folder. The system searches PATH for it, and not the current folder.
pub fn is_bare(command: &OsStr) -> bool {
	!command.to_string_lossy().contains(is_separator)
}

/// Finds the file that the system would try to start.
pub fn file_of(command: &OsStr) -> Option<PathBuf> {
	if !is_bare(command) {
		return file_at(Path::new(command));
	}
	files_in_path(command).into_iter().find(|file| is_executable(file))
}

/// Finds the program that a command would start, if only the program had its execute bit.
pub fn program_without_its_bit(command: &OsStr) -> Option<PathBuf> {
	let files = match file_of(command) {
		None if is_bare(command) => files_in_path(command),
		file => file.into_iter().collect(),
	};
	files.into_iter().find(|file| is_program(file) && !is_executable(file))
}

fn files_in_path(command: &OsStr) -> Vec<PathBuf> {
	let path = env::var_os("PATH");
	let mut folders: Vec<PathBuf> = path.iter().flat_map(env::split_paths).collect();
	if cfg!(windows) {
		// Windows begins the search beside the check itself.
		let beside = env::current_exe().ok().and_then(|check| Some(check.parent()?.into()));
		folders.splice(..0, beside);
	}
	folders.iter().filter_map(|folder| file_at(&folder.join(command))).collect()
}

/// On Windows, the path may leave out `.exe`.
pub fn file_at(path: &Path) -> Option<PathBuf> {
	let mut with_suffix = path.as_os_str().to_owned();
	with_suffix.push(EXE_SUFFIX);
	[Path::new(&with_suffix), path].iter().find(|file| file.is_file()).map(PathBuf::from)
}

/// A program is a script with a `#!` line, or a compiled file. The execute bit does not tell: a zip
/// file may lose it, and on a drive that Windows shares, source files have it too.
pub fn is_program(file: &Path) -> bool {
	if cfg!(windows) {
		let ending = file.extension().unwrap_or_default();
		return ["exe", "com", "bat", "cmd"].iter().any(|known| ending.eq_ignore_ascii_case(known));
	}
	match start_of(file) {
		Some(start) => {
			// Linux runs a Windows program only under WSL, where it has the execute bit.
			let is_for_wsl = start.starts_with(b"MZ") && is_executable(file);
			is_script(&start) || is_compiled(&start) || is_for_wsl
		}
		// A compiled program can run without being readable.
		None => is_executable(file),
	}
}

/// Rust source may begin with an attribute such as `#![allow(unused)]`, which is no `#!` line.
fn is_script(start: &[u8]) -> bool {
	start.starts_with(b"#!") && !start.starts_with(b"#![")
}

/// Tells by a file's first bytes whether it is an executable of Linux, BSD or macOS.
fn is_compiled(start: &[u8]) -> bool {
	const OBJECT_FILE: u8 = 1;
	match start {
		[0x7F, b'E', b'L', b'F', ..] => start.get(16) != Some(&OBJECT_FILE),
		[0xCF, 0xFA, 0xED, 0xFE, ..] => start.get(12) != Some(&OBJECT_FILE),
		// A universal program of macOS counts its processors here. A Java class has the same first
		// four bytes, and then its version, which is 45 or more.
		[0xCA, 0xFE, 0xBA, 0xBE, 0, 0, 0, count, ..] => *count < 45,
		_ => false,
	}
}

/// The `#!` line is returned without its LF. A CR stays, as the system takes it for part of a word.
pub fn interpreter_line(file: &Path) -> Option<String> {
	let start = start_of(file)?;
	let line = start.split(|&byte| byte == b'\n').next()?;
	is_script(line).then(|| String::from_utf8_lossy(line).into_owned())
}

fn start_of(file: &Path) -> Option<Vec<u8>> {
	let mut start: Vec<u8> = Vec::new();
	File::open(file).ok()?.take(START_BYTES).read_to_end(&mut start).ok()?;
	Some(start)
}

#[cfg(unix)]
pub fn is_same_file(one: &Path, other: &Path) -> bool {
	use std::os::unix::fs::MetadataExt;
	let identity = |file: &Path| file.metadata().map(|about| (about.dev(), about.ino()));
	matches!((identity(one), identity(other)), (Ok(one), Ok(other)) if one == other)
}

#[cfg(not(unix))]
pub fn is_same_file(one: &Path, other: &Path) -> bool {
	matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

#[cfg(unix)]
pub fn is_executable(file: &Path) -> bool {
	use std::os::unix::fs::MetadataExt;
	matches!(file.metadata(), Ok(about) if about.mode() & 0o111 != 0)
}

#[cfg(not(unix))]
pub fn is_executable(_file: &Path) -> bool {
	true
}
