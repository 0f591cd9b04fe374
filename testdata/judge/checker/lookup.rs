//! The file that a command stands for, and what kind of file it is.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{is_separator, Path, PathBuf};

/// As much of a `#!` line as Linux reads.
const START_BYTES: u64 = 256;

/// Such a command is searched for, and not taken from the current folder.
pub fn is_bare(command: &OsStr) -> bool {
	!command.to_string_lossy().contains(is_separator)
}

/// The file that the system would start.
pub fn file_of(command: &OsStr) -> Option<PathBuf> {
	if !is_bare(command) {
		return file_at(Path::new(command));
	}
	let mut folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH")?).collect();
	if cfg!(windows) {
		// There, the search begins beside the check itself.
		folders.insert(0, env::current_exe().ok()?.parent()?.into());
	}
	let mut files = folders.iter().filter_map(|folder| file_at(&folder.join(command)));
	files.find(|file| is_executable(file))
}

/// On Windows, `.exe` may be left out.
pub fn file_at(path: &Path) -> Option<PathBuf> {
	let mut with_suffix = path.as_os_str().to_owned();
	with_suffix.push(EXE_SUFFIX);
	[Path::new(&with_suffix), path].iter().find(|file| file.is_file()).map(PathBuf::from)
}

/// Whether it looks like a file that the system can start, and not like source code.
pub fn is_program(file: &Path) -> bool {
	if cfg!(windows) {
		let ending = file.extension().unwrap_or_default();
		return ["exe", "com", "bat", "cmd"].iter().any(|known| ending.eq_ignore_ascii_case(known));
	}
	// On a drive that Windows shares, source files are marked executable too.
	let is_plain_text = |start: Vec<u8>| !start.starts_with(b"#!") && !start.contains(&0);
	is_executable(file) && !start_of(file).map_or(false, is_plain_text)
}

/// Without its LF.
pub fn interpreter_line(file: &Path) -> Option<String> {
	let start = start_of(file)?;
	let line = start.split(|&byte| byte == b'\n').next()?;
	line.starts_with(b"#!").then(|| String::from_utf8_lossy(line).into_owned())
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
fn is_executable(file: &Path) -> bool {
	use std::os::unix::fs::MetadataExt;
	matches!(file.metadata(), Ok(about) if about.mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(_file: &Path) -> bool {
	true
}
