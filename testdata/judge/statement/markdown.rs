//! As much of Markdown as a statement's reader needs: comments, fenced blocks of code and headings.

/// A part is a line of text without its comments, or a whole block of code.
pub struct Part {
	/// This is the number of the part's first line in the file, from 1.
	pub line: usize,
	/// Each line ends in LF. A block includes its two fences.
	pub written: String,
	/// Only a block has code, which is what stands between its fences.
	pub code: Option<String>,
}

impl Part {
	pub fn is_blank(&self) -> bool {
		self.written.trim().is_empty()
	}

	/// Returns a heading's level, which is its number of `#`, and its words.
	pub fn heading(&self) -> Option<(usize, &str)> {
		let marked = self.written.trim_start_matches(' ');
		let words = marked.trim_start_matches('#');
		let level = marked.len() - words.len();
		let is_heading =
			level > 0 && words.starts_with([' ', '\t']) && indent(&self.written) < CODE_INDENT;
		is_heading.then(|| (level, words.trim()))
	}

	/// Tells whether this is a `##` heading whose words begin with `start`.
	pub fn begins_section(&self, start: &str) -> bool {
		matches!(self.heading(), Some((2, words)) if words.starts_with(start))
	}
}

pub struct UnclosedComment {
	pub line: usize,
}

/// A line that is indented this far is neither a heading nor a closing fence.
const CODE_INDENT: usize = 4;

pub struct Reader<'a> {
	lines: std::str::Lines<'a>,
	lines_read: usize,
}

impl<'a> Reader<'a> {
	/// An editor may have saved the text with a byte order mark and CRLF.
	pub fn new(text: &'a str) -> Reader<'a> {
		Reader { lines: text.trim_start_matches('\u{feff}').lines(), lines_read: 0 }
	}

	pub fn next_part(&mut self) -> Result<Option<Part>, UnclosedComment> {
		while let Some(saved) = self.next_line() {
			let line = self.lines_read;
			let text = self.without_comments(saved)?;
			if let Some(fence) = opening_fence(&text) {
				return Ok(Some(self.block(line, &text, fence)));
			}
			// An empty line in place of a comment would split a list or a table.
			if !text.is_empty() || saved.is_empty() {
				return Ok(Some(Part { line, written: text + "\n", code: None }));
			}
		}
		Ok(None)
	}

	fn next_line(&mut self) -> Option<&'a str> {
		self.lines_read += 1;
		self.lines.next()
	}

	/// If a comment goes on into later lines, what follows its end joins this line.
	fn without_comments(&mut self, mut rest: &'a str) -> Result<String, UnclosedComment> {
		let mut text = String::new();
		while let Some(start) = comment_start(rest) {
			text += &rest[..start];
			rest = self.after_comment(&rest[start..])?;
			if rest.trim().is_empty() {
				return Ok(text.trim_end().into());
			}
		}
		Ok(text + rest)
	}

	fn after_comment(&mut self, mut rest: &'a str) -> Result<&'a str, UnclosedComment> {
		let line = self.lines_read;
		loop {
			match rest.split_once("-->") {
				Some((_, after)) => return Ok(after),
				None => rest = self.next_line().ok_or(UnclosedComment { line })?,
			}
		}
	}

	/// A block that is never closed runs to the end of the text.
	fn block(&mut self, line: usize, opening: &str, fence: &str) -> Part {
		let margin = indent(opening);
		let (mut written, mut code) = (format!("{opening}\n"), String::new());
		while let Some(text) = self.next_line() {
			written += &format!("{text}\n");
			if is_closing_fence(text, fence) && indent(text) < margin + CODE_INDENT {
				break;
			}
			code += &format!("{}\n", &text[indent(text).min(margin)..]);
		}
		Part { line, written, code: Some(code) }
	}
}

fn indent(line: &str) -> usize {
	line.len() - line.trim_start_matches([' ', '\t']).len()
}

/// A fence is three or more backticks or tildes. A further backtick on the line means that the
/// backticks only quote some words.
fn opening_fence(line: &str) -> Option<&str> {
	let line = line.trim_start();
	let mark = line.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
	let rest = line.trim_start_matches(mark);
	let fence = &line[..line.len() - rest.len()];
	let only_quotes = mark == '`' && rest.contains('`');
	(fence.len() >= 3 && !only_quotes).then_some(fence)
}

fn is_closing_fence(line: &str, opening: &str) -> bool {
	let line = line.trim();
	line.starts_with(opening) && line.chars().all(|mark| opening.starts_with(mark))
}

/// `<!--` is plain text after a backslash, or between backticks. Where the backticks of a line do
/// not pair up, they protect nothing, so that a doubt never publishes a comment.
fn comment_start(line: &str) -> Option<usize> {
	line.match_indices("<!--").map(|(start, _)| start).find(|&start| {
		let before = &line[..start];
		let is_escaped = before.replace(r"\\", "").ends_with('\\');
		let is_quoted = ends_inside_backticks(before) && !ends_inside_backticks(line);
		!is_escaped && !is_quoted
	})
}

/// A run of backticks is closed by the next run of the same length.
fn ends_inside_backticks(text: &str) -> bool {
	let mut runs = text.split(|character| character != '`').filter(|run| !run.is_empty());
	while let Some(opening) = runs.next() {
		if !runs.any(|run| run == opening) {
			return true;
		}
	}
	false
}
