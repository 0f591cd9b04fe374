//! The folder that holds the current input, and the files of the first failure.

use super::{cases::Case, file_fault, project, run::Run, Fault};
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;

const CURRENT_INPUT: &str = "current.txt";

pub struct Evidence {
	folder: PathBuf,
}

impl Evidence {
	/// A folder of its own, so that checks can run side by side and no earlier failure is lost.
	pub fn new(program: &str) -> Result<Evidence, Fault> {
		let parent = project::folder("target").join("check");
		fs::create_dir_all(&parent).map_err(|cause| file_fault("create", &parent, cause))?;
		let mut number: u64 = 1;
		loop {
			let folder = parent.join(format!("{program}-{number}"));
			match fs::create_dir(&folder) {
				Ok(()) => return Ok(Evidence { folder }),
				Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
				Err(cause) => return Err(file_fault("create", &folder, cause)),
			}
		}
	}

	/// A file, as a judge gives: a solution may map it, ask for its size, or leave it unread.
	pub fn input(&self, input: &[u8]) -> Result<File, Fault> {
		let path = self.write(CURRENT_INPUT, input)?;
		File::open(&path).map_err(|cause| file_fault("read", &path, cause))
	}

	/// Saves a failure, and returns four lines that say where its files are.
	pub fn keep(&self, case: &Case, run: &Run) -> Result<String, Fault> {
		let here = std::env::current_dir().unwrap_or_default();
		let show = |path: PathBuf| path.strip_prefix(&here).unwrap_or(&path).display().to_string();
		Ok(format!(
			"Input:           {}\nExpected output: {}\nYour output:     {}\nStandard error:  {}",
			show(self.write("input.txt", &case.input)?),
			show(self.write("expected.txt", &case.expected)?),
			show(self.write("found.txt", &run.output)?),
			show(self.write("stderr.txt", &run.errors)?),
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
		let _ = fs::remove_file(self.folder.join(CURRENT_INPUT));
		// Only an empty folder goes, so a failure stays.
		let _ = fs::remove_dir(&self.folder);
	}
}
