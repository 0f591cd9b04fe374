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

#[test]
fn each_file_fits_a_judges_size_limit() {
	for program in PROGRAMS {
		// A browser sends a pasted file with CRLF line ends. DMOJ takes 65,536 characters, and no
		// character is shorter than a byte.
		let bytes = source(program).replace('\n', "\r\n").len();
		assert!(
			bytes <= 65_535,
			"{program}.rs has {bytes} bytes with CRLF, over the budget of 65535"
		);
	}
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
