//! This tool prints an input that keeps to the contest part of a statement. The same arguments
//! give the same input.

#![forbid(unsafe_code)]

pub mod generator;

use generator::dice::Dice;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

const USAGE: &str = "\
usage: generate PROGRAM SEED         a small input; SEED is an integer of up to 38 digits
       generate PROGRAM SEED SHAPE   a large one
       generate PROGRAM shapes       the shapes, one a line
PROGRAM is zoac, word-quiz or ladder.";

fn main() -> ExitCode {
	let arguments = std::env::args_os().skip(1).map(|a| a.to_string_lossy().into_owned());
	let arguments: Vec<String> = arguments.collect();
	let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
	let fault = match generate(&arguments).map(|text| std::io::stdout().write_all(text.as_bytes()))
	{
		None => USAGE.into(),
		Some(Err(cause)) if cause.kind() != ErrorKind::BrokenPipe => {
			format!("cannot write the output: {cause}")
		}
		Some(_) => return ExitCode::SUCCESS,
	};
	eprintln!("{fault}");
	ExitCode::from(2)
}

fn generate(arguments: &[&str]) -> Option<String> {
	let (program, rest) = arguments.split_first()?;
	let (small, large) = generator::of(program)?;
	let dice = |seed: &str| seed.parse::<i128>().ok().map(|seed| Dice(seed as u64));
	match *rest {
		["shapes"] => Some(large.iter().flat_map(|&(shape, _)| [shape, "\n"]).collect()),
		[seed] => Some(small(&mut dice(seed)?)),
		[seed, wanted] => {
			let (_, make) = large.iter().find(|&&(shape, _)| shape == wanted)?;
			Some(make(&mut dice(seed)?))
		}
		_ => None,
	}
}
