//! What a verdict shows of a solution's standard error or output. Java and Node name an error
//! before its frames, and Python after them, so both ends matter.

const LINES_AT_EACH_END: usize = 10;
const CHARACTERS_AT_EACH_END: usize = 100;

pub fn of(stream: &str, bytes: &[u8]) -> Option<String> {
	// A control character could garble the terminal.
	let is_hidden = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
	let text = String::from_utf8_lossy(bytes).replace(is_hidden, "");
	let lines = text.lines().filter(|line| !line.trim().is_empty());
	let lines = both_ends(lines.collect(), LINES_AT_EACH_END, &["..."]);
	let shown: Vec<String> = lines.into_iter().map(shortened).collect();
	(!shown.is_empty()).then(|| format!("Its {stream}:\n  {}", shown.join("\n  ")))
}

fn shortened(line: &str) -> String {
	both_ends(line.chars().collect(), CHARACTERS_AT_EACH_END, &['.'; 3]).into_iter().collect()
}

fn both_ends<T: Copy>(mut all: Vec<T>, at_each_end: usize, ellipsis: &[T]) -> Vec<T> {
	if all.len() > 2 * at_each_end + ellipsis.len() {
		all.splice(at_each_end..all.len() - at_each_end, ellipsis.iter().copied());
	}
	all
}
