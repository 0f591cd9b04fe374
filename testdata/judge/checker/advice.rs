//! What a verdict tells the solution's author to try.

use super::{cases::Case, compare::Difference};

pub const ON_OUTPUT: &str = "Look for a loop that prints.";
pub const ON_SEGMENTATION: &str = "Look for a bad index or pointer, or for endless recursion.";
pub const ON_MEMORY: &str = "\
Endless recursion does this too. A judge caps Java's heap, which makes Java collect its garbage
sooner. The check does so only if COMMAND is java, so a script that starts java must give it -Xmx.";
pub const ON_STATUS: &str = "\
The output is right, but a judge also needs the solution to exit with status 0.
In C or C++, declare `int main`, and return 0 from it.";

const ON_START_UP: &str = "\
Start-up counts too. If the command compiles the solution, as `java Main.java` and `cargo run` do,
compile it first, and check the compiled program.
";

/// Of input and answer together. Below that, even a poor method is quick.
const LARGE_CASE_BYTES: usize = 100_000;

pub fn on_time(case: &Case, has_passed_a_case: bool) -> String {
	let start_up = if has_passed_a_case { "" } else { ON_START_UP };
	let (input, answer) = (case.input.len(), case.expected.len());
	let (size, causes) = if input + answer >= LARGE_CASE_BYTES {
		("large", "unbuffered output, and for work that grows faster than the input")
	} else {
		("small", "an endless loop")
	};
	format!(
		"The case is {size}: {input} bytes of input, and {answer} of expected output.\n\
		Look for {causes}.\n\
		{start_up}On a slow or busy machine, allow more with --time-limit S."
	)
}

pub fn on_answer(program: &str, difference: &Difference) -> Option<String> {
	if difference.stops_short {
		let advice = "\
			The rest of the output is missing. A rule of the statement may have been forgotten.\n\
			If the solution does print the rest, flush before the exit: a Java or C++ buffer may never\n\
			be written, and Node's process.exit() cuts what goes to a pipe.";
		return Some(advice.into());
	}
	difference.is_misencoded.then(|| {
		format!(
			"The output must be UTF-8. Save the source as UTF-8, and run Python as `python -X utf8`.\n\
			Compile Java with `javac -encoding UTF-8`, and use the lines that\n\
			testdata/{program}.md gives under \"Output\"."
		)
	})
}
