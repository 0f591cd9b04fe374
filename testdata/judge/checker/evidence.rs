//! The folder that holds the current input, and the files of the first failure.

use super::{cases::Case, file_fault, project, run::Run, Fault};
use std::fs::{self, DirBuilder, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub struct Evidence {
	folder: PathBuf,
	inputs: usize,
}

impl Evidence {
	/// Each check gets a new folder, so that checks can run side by side and no earlier failure
	/// is lost.
	pub fn new(program: &str) -> Result<Evidence, Fault> {
		let in_project = project::folder("target").join("check");
		let folder = new_folder(DirBuilder::new(), &in_project, program).or_else(|first| {
			// The project may be a shared copy that the user cannot write to.
			new_folder(private(), &std::env::temp_dir(), &format!("check-{program}"))
				.map_err(|second| format!("{first}, and {second}"))
		})?;
		Ok(Evidence { folder, inputs: 0 })
	}

	/// The input is a file, as on a judge, so a solution may map it, ask for its size, or leave it
	/// unread. Each case gets a new file, as a child process may still be reading the previous one.
	pub fn input(&mut self, input: &[u8]) -> Result<File, Fault> {
		self.remove_input();
		self.inputs += 1;
		let path = self.write(&self.input_name(), input)?;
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

	fn input_name(&self) -> String {
		format!("current-{}.txt", self.inputs)
	}

	fn remove_input(&self) {
		let _ = fs::remove_file(self.folder.join(self.input_name()));
	}
}

impl Drop for Evidence {
	fn drop(&mut self) {
		self.remove_input();
		// Only an empty folder goes, so a failure stays.
		let _ = fs::remove_dir(&self.folder);
	}
}

/// Creates the first of `NAME-1`, `NAME-2` and so on that does not exist yet.
fn new_folder(builder: DirBuilder, parent: &Path, name: &str) -> Result<PathBuf, Fault> {
	fs::create_dir_all(parent).map_err(|cause| file_fault("create", parent, cause))?;
	let mut number: u64 = 1;
	loop {
		let folder = parent.join(format!("{name}-{number}"));
		match builder.create(&folder) {
			Ok(()) => return Ok(folder),
			Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
			Err(cause) => return Err(file_fault("create", &folder, cause)),
		}
	}
}

/// On Unix, all users share the temporary folder.
#[cfg(unix)]
fn private() -> DirBuilder {
	let mut builder = DirBuilder::new();
	std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
	builder
}

#[cfg(not(unix))]
fn private() -> DirBuilder {
	DirBuilder::new()
}
