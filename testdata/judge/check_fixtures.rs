//! A part of package.sh. It refuses just the contest fixtures that `check` refuses, but it needs no
//! solution, and reads the folder that it is given.

// Only checker/unix.rs allows it.
#![deny(unsafe_code)]

pub mod checker;
pub mod generator;
#[path = "../../tests/model/mod.rs"]
pub mod model;
pub mod validate;

use checker::{fixtures, problem::Problem, say, Fault};
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "usage: check_fixtures zoac|word-quiz|ladder FOLDER";

/// A fault goes to standard output, where the script takes it for its own message.
fn main() -> ExitCode {
	let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
	match check(&arguments) {
		Ok(()) => ExitCode::SUCCESS,
		Err(fault) => {
			say(&fault);
			ExitCode::FAILURE
		}
	}
}

fn check(arguments: &[OsString]) -> Result<(), Fault> {
	match arguments {
		[program, folder] => {
			let problem = program.to_str().and_then(Problem::named).ok_or(USAGE)?;
			fixtures::in_folder(&problem, Path::new(folder)).map(drop)
		}
		_ => Err(USAGE.into()),
	}
}
