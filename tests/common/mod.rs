//! Helpers for the test files. Each declares this `pub`, as it uses only a part.

pub mod desk;
pub mod fixtures;
#[path = "../../testdata/judge/generator/mod.rs"]
pub mod generator;
pub mod own_data;
pub mod process;
pub mod skipping;
pub mod workloads;

pub const PROGRAMS: [&str; 3] = ["zoac", "word-quiz", "ladder"];

/// A small contest input.
pub fn generated(program: &str, dice: &mut generator::dice::Dice) -> String {
	generator::of(program).unwrap().0(dice)
}

/// The names `p0`, `p1`, ... and the prizes `w0`, `w1`, ..., a line each.
pub fn numbered_labels(players: usize) -> String {
	let line = |prefix| (0..players).map(|i| format!("{prefix}{i}")).collect::<Vec<_>>().join(",");
	format!("{}\n{}\n", line('p'), line('w'))
}

/// A host may have saved the statement with a byte order mark and CRLF.
pub fn statement(program: &str) -> String {
	let saved = std::fs::read_to_string(project_path(&format!("testdata/{program}.md"))).unwrap();
	saved.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

/// The first fenced block after `lead`.
pub fn block_after<'a>(document: &'a str, lead: &str) -> &'a str {
	document.split_once(lead).unwrap().1.split("```\n").nth(1).unwrap()
}

/// The headings that the ladder's statement lists.
pub fn headings() -> Vec<String> {
	let statement = statement("ladder");
	let words = block_after(&statement, "is one of these words").split(',').map(str::trim);
	let headings: Vec<_> = words.map(String::from).collect();
	assert_eq!(headings.len(), 28);
	headings
}

/// Cargo does not rebuild a copied project, so the path of the build may be the original's.
pub fn project_path(relative: &str) -> std::path::PathBuf {
	let root = std::env::var_os("CARGO_MANIFEST_DIR");
	std::path::Path::new(&root.unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into())).join(relative)
}
