//! Plain solutions that trust their input. Each is a whole submission, and shares no code with
//! the solvers.

pub mod ladder;
pub mod word_quiz;
pub mod zoac;

pub fn solve(program: &str, input: &str) -> String {
	match program {
		"zoac" => zoac::solve(input),
		"word-quiz" => word_quiz::solve(input),
		_ => ladder::solve(input),
	}
}
