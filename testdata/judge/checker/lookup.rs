//! The file that a command stands for.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsStr;
use std::path::{is_separator, Path, PathBuf};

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
