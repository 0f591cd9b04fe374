//! What a verdict tells the solution's author. A report states what was seen, and names a cause
//! only where the evidence points to it.

use super::{cases::Case, compare::Symptom};

pub const ON_OUTPUT: &str = "Look for a loop that prints.";
pub const ON_SEGMENTATION: &str = "Look for a bad index or pointer, or for endless recursion.";
pub const ON_MEMORY: &str = "\
The figure includes any child processes, and the stack, which grows with recursion.
Keep less in memory at once.";

const ON_WAITING: &str = "\
That limit is twice the one on CPU time, plus 1 s. The solution waited, or had to share its core.
Look for a sleep or a wait that never ends.";
const ON_SUM: &str =
	"The CPU time is that of all the solution's threads and processes, added up.\n";
/// After the problem's name, the option would go to the solution.
const ALLOW_MORE: &str = "allow more with --time-limit S, which goes before the problem's name.";
const ON_START_UP: &str = "\
Start-up counts too. If the command compiles the solution, as `java Main.java` and `cargo run` do,
compile it first, and check the compiled program.
";
const ON_LARGE: &str = "\
Look for slow reading, as with Java's Scanner, for unbuffered output, and for work that grows
faster than the input.";
const ON_SEED: &str = "\
It has a seed, and a seeded ladder of a few bytes can take a million random draws.
A longer time limit will show whether the solution is only slow. If so, speed up each draw.";
const ON_FLUSHING: &str = "\
flush before the exit: a Java or C++ buffer may never
be written, and Node's process.exit() cuts what goes to a pipe.";

/// A case is large if its input and its answer together have this many bytes. On a smaller one
/// even a poor method is quick, unless it has to generate a ladder.
const LARGE_CASE_BYTES: usize = 100_000;

pub fn on_time(case: &Case, has_passed_a_case: bool) -> String {
	// On Windows, the wall clock counts in place of the CPU time.
	let sum = if cfg!(windows) { "" } else { ON_SUM };
	let start_up = if has_passed_a_case { "" } else { ON_START_UP };
	let (input, answer) = (case.input.len(), case.expected.len());
	let (size, advice) = if input + answer >= LARGE_CASE_BYTES {
		("is large:", ON_LARGE)
	} else if has_a_seeded_ladder(&case.input) {
		("has", ON_SEED)
	} else {
		("is small:", "Look for an endless loop.")
	};
	format!(
		"{sum}The case {size} {input} bytes of input, and {answer} of expected output.\n\
		{advice}\n\
		{start_up}On a slow machine, {ALLOW_MORE}"
	)
}

pub fn on_waiting() -> String {
	format!("{ON_WAITING}\nOn a busy machine, {ALLOW_MORE}")
}

/// In contest input, only a ladder's height line has a space on both sides of `seed`.
fn has_a_seeded_ladder(input: &[u8]) -> bool {
	String::from_utf8_lossy(input).contains(" seed ")
}

/// Advises a solution whose output is right, but whose exit status is not 0.
pub fn on_status(errors: &[u8]) -> String {
	// A `void main` leaves its status to chance, and says nothing. An exception leaves a message.
	let on_main = "\nIn C or C++, declare `int main`, and return 0 from it.";
	format!(
		"The output is right, but a judge also needs the solution to exit with status 0.{}",
		if errors.is_empty() { on_main } else { "" }
	)
}

pub fn on_answer(program: &str, symptom: &Symptom, errors: &[u8]) -> String {
	// Text on standard error may be a mere debug line. It may also be an exception in a thread,
	// which cuts the output short and leaves the status at 0.
	let lead = if errors.is_empty() {
		"If"
	} else {
		"If its standard error shows an exception, mend that first.\nOtherwise, if"
	};
	let on_flushing =
		|part: &str| format!("\n{lead} the solution does print {part}, {ON_FLUSHING}");
	match symptom {
		Symptom::Empty => format!("The whole output is missing.{}", on_flushing("it")),
		Symptom::LacksFinalNewline => "The last line needs its newline.".into(),
		Symptom::StopsShort => format!(
			"The rest of the output is missing. A rule of the statement may have been forgotten.{}",
			on_flushing("the rest")
		),
		Symptom::QuestionMarks => format!(
			"The output must be UTF-8. Other encodings can turn Hangul into \"?\".\nSo {}",
			on_encodings(program)
		),
		Symptom::Misencoded => format!(
			"The output must be UTF-8. First look for a stray byte, or for a text that is cut inside a\n\
			Hangul syllable. A syllable has three bytes, and `substr` in C++, for one, counts bytes.\n\
			If you find neither, {}",
			on_encodings(program)
		),
	}
}

fn on_encodings(program: &str) -> String {
	format!(
		"save the source as UTF-8, and run Python as `python -X utf8`.\n\
		In C++, print with `cout` or `printf`, and not with a wide stream such as `wcout`.\n\
		With Visual C++, also compile with the option `/utf-8`.\n\
		Compile Java with `javac -encoding UTF-8`, and use the lines that\n\
		testdata/{program}.md gives under \"Output\"."
	)
}
