//! The folder that holds the current input, and is kept if the solution fails on it.

use super::{file_fault, project_folder, Fault};
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;

const INPUT: &str = "input.txt";

pub struct Evidence {
	folder: PathBuf,
	is_kept: bool,
}

impl Evidence {
	/// A folder of its own, so that checks can run side by side and no earlier failure is lost.
	pub fn new(program: &str) -> Result<Evidence, Fault> {
		let parent = project_folder("target").join("check");
		fs::create_dir_all(&parent).map_err(|cause| file_fault("create", &parent, cause))?;
		let mut number: u64 = 1;
		loop {
			let folder = parent.join(format!("{program}-{number}"));
			match fs::create_dir(&folder) {
				Ok(()) => return Ok(Evidence { folder, is_kept: false }),
				Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
				Err(cause) => return Err(file_fault("create", &folder, cause)),
			}
		}
	}

	/// A file, as a judge gives: a solution may map it, ask for its size, or leave it unread.
	pub fn input(&self, input: &[u8]) -> Result<File, Fault> {
		let path = self.write(INPUT, input)?;
		File::open(&path).map_err(|cause| file_fault("read", &path, cause))
	}

	/// Adds both outputs, and returns three lines that say where the files are.
	pub fn keep(mut self, expected: &[u8], found: &[u8]) -> Result<String, Fault> {
		self.is_kept = true;
		let here = std::env::current_dir().unwrap_or_default();
		let show = |path: PathBuf| path.strip_prefix(&here).unwrap_or(&path).display().to_string();
		Ok(format!(
			"Input:           {}\nExpected output: {}\nYour output:     {}",
			show(self.folder.join(INPUT)),
			show(self.write("expected.txt", expected)?),
			show(self.write("found.txt", found)?),
		))
	}

	fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, Fault> {
		let path = self.folder.join(name);
		fs::write(&path, bytes).map_err(|cause| file_fault("write", &path, cause))?;
		Ok(path)
	}
}

impl Drop for Evidence {
	fn drop(&mut self) {
		if !self.is_kept {
			let _ = fs::remove_file(self.folder.join(INPUT));
			let _ = fs::remove_dir(&self.folder);
		}
	}
}
