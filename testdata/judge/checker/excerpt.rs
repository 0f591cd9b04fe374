//! What a verdict shows of a solution's standard error or output. Java and Node name an error
//! before its frames, and Python after them, so both ends matter.

const LINES_AT_EACH_END: usize = 10;
const CHARACTERS_AT_EACH_END: usize = 100;

pub fn of(stream: &str, bytes: &[u8]) -> Option<String> {
	// A control character could garble the terminal.
	let is_hidden = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
	let text = String::from_utf8_lossy(bytes).replace(is_hidden, "");
	// Empty lines at either end could push a cause out. Those between may be part of the answer.
	let is_empty = |line: &&str| line.trim().is_empty();
	let mut lines: Vec<&str> = text.lines().skip_while(is_empty).collect();
	let last = lines.iter().rposition(|line| !is_empty(line))?;
	lines.truncate(last + 1);
	let lines = both_ends(lines, LINES_AT_EACH_END, &["..."]);
	let shown: Vec<String> = lines.into_iter().map(shortened_and_indented).collect();
	Some(format!("Its {stream}:\n{}", shown.join("\n")))
}

fn shortened_and_indented(line: &str) -> String {
	let indent = if line.is_empty() { "" } else { "  " };
	let characters = both_ends(line.chars().collect(), CHARACTERS_AT_EACH_END, &['.'; 3]);
	indent.chars().chain(characters).collect()
}

fn both_ends<T: Copy>(mut all: Vec<T>, at_each_end: usize, ellipsis: &[T]) -> Vec<T> {
	if all.len() > 2 * at_each_end + ellipsis.len() {
		all.splice(at_each_end..all.len() - at_each_end, ellipsis.iter().copied());
	}
	all
}
