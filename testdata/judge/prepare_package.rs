//! A part of package.sh. It reads a problem's statement and fixtures, and refuses any that would
//! make a faulty package. Otherwise it makes a new folder, with what the script needs to know:
//!
//! - `title`, `seconds` and `mib` hold the title and the limits.
//! - `domjudge.txt` and `kattis.md` hold the statement, as each judge shows it.
//! - `public/` has an empty file for each public fixture, named as its input file is.

// Only checker/unix.rs allows it.
#![deny(unsafe_code)]

pub mod checker;
pub mod generator;
#[path = "../../tests/model/mod.rs"]
pub mod model;
pub mod publication;
pub mod statement;
pub mod validate;

use checker::{file_fault, say, Fault};
use publication::Publication;
use statement::Statement;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "usage: prepare_package zoac|word-quiz|ladder TESTDATA NEW_FOLDER";

/// A fault goes to standard output, where the script takes it for its own message.
fn main() -> ExitCode {
	let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
	let outcome = match &arguments[..] {
		[program, testdata, folder] => {
			prepare(&program.to_string_lossy(), Path::new(testdata), Path::new(folder))
		}
		_ => Err(USAGE.into()),
	};
	match outcome {
		Ok(()) => ExitCode::SUCCESS,
		Err(fault) => {
			say(&fault);
			ExitCode::FAILURE
		}
	}
}

fn prepare(program: &str, testdata: &Path, folder: &Path) -> Result<(), Fault> {
	let publication = Publication::of(testdata, program, &Statement::read(testdata, program)?)?;
	write(&publication, folder).map_err(|cause| file_fault("write", folder, cause))
}

fn write(publication: &Publication, folder: &Path) -> std::io::Result<()> {
	let Publication { problem, title, public_inputs, domjudge_text, kattis_text } = publication;
	fs::create_dir(folder)?;
	fs::write(folder.join("title"), title)?;
	fs::write(folder.join("seconds"), problem.time_limit.as_secs().to_string())?;
	fs::write(folder.join("mib"), problem.memory_limit_mib.to_string())?;
	fs::write(folder.join("domjudge.txt"), domjudge_text)?;
	fs::write(folder.join("kattis.md"), kattis_text)?;
	fs::create_dir(folder.join("public"))?;
	for name in public_inputs.iter().filter_map(|input| input.file_name()) {
		fs::write(folder.join("public").join(name), "")?;
	}
	Ok(())
}
