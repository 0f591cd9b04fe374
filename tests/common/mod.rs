//! Helpers for the test files. Each declares this `pub`, as it uses only a part.

pub mod desk;
pub mod fixtures;
#[path = "../../testdata/judge/generator/mod.rs"]
pub mod generator;
pub mod lists;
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

pub fn headings() -> Vec<String> {
	let headings: Vec<_> = lists::HEADINGS.split(',').map(|word| word.trim().into()).collect();
	assert_eq!(headings.len(), 28);
	headings
}

/// Cargo does not rebuild a copied project, so the path of the build may be the original's.
pub fn project_path(relative: &str) -> std::path::PathBuf {
	let root = std::env::var_os("CARGO_MANIFEST_DIR");
	std::path::Path::new(&root.unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into())).join(relative)
}
