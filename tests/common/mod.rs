//! Helpers for the test files. Each declares this `pub`, as it uses only a part.

pub mod cases;
pub mod dice;
pub mod fixtures;
pub mod process;
pub mod workloads;

pub const PROGRAMS: [&str; 3] = ["zoac", "word-quiz", "ladder"];

pub fn project_path(relative: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}
