//! Each source file is a whole submission. `JUDGE_RUSTC` names another compiler to try.

pub mod common;

use common::{fixtures, project_path, PROGRAMS};
use std::fs;
use std::path::Path;
use std::process::Command;

fn source(program: &str) -> String {
	fs::read_to_string(project_path(&format!("src/bin/{program}.rs"))).unwrap()
}

fn rustc() -> Command {
	Command::new(std::env::var_os("JUDGE_RUSTC").unwrap_or_else(|| "rustc".into()))
}

fn compiles_alone_and_passes(program: &str) {
	let version = String::from_utf8(rustc().arg("-V").output().unwrap().stdout).unwrap();
	let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
	let editions = [("2015", 0), ("2018", 31), ("2021", 56), ("2024", 85)];
	for (edition, _) in editions.iter().filter(|&&(_, since)| minor >= since) {
		let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{program}-{edition}"));
		let _ = fs::remove_dir_all(&folder);
		fs::create_dir_all(&folder).unwrap();
		fs::write(folder.join("Main.rs"), source(program)).unwrap();

		let flags = ["-O", "-D", "warnings", "--edition", edition, "Main.rs"];
		let built = rustc().args(flags).current_dir(&folder).output().unwrap();
		assert!(built.status.success(), "{edition}: {}", String::from_utf8_lossy(&built.stderr));
		let failures = fixtures::failures(&folder.join("Main"), &fixtures::of(program));
		assert!(failures.is_empty(), "{edition}:\n{}", failures.join("\n"));
	}
}

#[test]
fn zoac_compiles_alone_and_passes() {
	compiles_alone_and_passes("zoac");
}

#[test]
fn word_quiz_compiles_alone_and_passes() {
	compiles_alone_and_passes("word-quiz");
}

#[test]
fn ladder_compiles_alone_and_passes() {
	compiles_alone_and_passes("ladder");
}

/// A browser sends a pasted file with CRLF line ends.
fn size_fault(source: &str) -> Option<String> {
	const LIMIT: usize = 65_535;
	let bytes = source.replace('\n', "\r\n").len();
	let limit = format!("the {LIMIT} bytes that the judge DMOJ takes");
	(bytes > LIMIT).then(|| format!("has {bytes} bytes with CRLF, {} over {limit}", bytes - LIMIT))
}

#[test]
fn each_file_fits_a_judges_size_limit() {
	for program in PROGRAMS {
		if let Some(fault) = size_fault(&source(program)) {
			panic!("src/bin/{program}.rs {fault}");
		}
	}
}

#[test]
fn a_file_that_is_too_large_is_told_whose_limit_it_breaks_and_by_how_much() {
	assert_eq!(size_fault(&("\n".repeat(32_767) + "x")), None);
	let fault = "has 65540 bytes with CRLF, 5 over the 65535 bytes that the judge DMOJ takes";
	assert_eq!(size_fault(&"\n".repeat(32_770)).as_deref(), Some(fault));
}

#[test]
fn the_shared_modules_are_byte_identical() {
	let [zoac, word_quiz, ladder] = PROGRAMS.map(|program| {
		source(program).split_once("\n// The modules from here on").unwrap().1.to_string()
	});
	let (for_all, _for_games) = ladder.split_once("\n/// Named options").unwrap();
	assert_eq!(fixtures::first_difference(&ladder, &word_quiz), None);
	assert_eq!(fixtures::first_difference(for_all, &zoac), None);
}
