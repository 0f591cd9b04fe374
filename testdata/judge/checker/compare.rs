//! The two comparisons of the packages, and where an output first fails one.

/// How many characters of a line are shown on each side of a difference.
const CONTEXT: usize = 30;

pub struct Difference {
	/// In the solution's output, from 1.
	pub line: usize,
	pub expected: String,
	pub found: String,
	/// The output is a true beginning of the expected one.
	pub stops_short: bool,
	/// The answer's Hangul seems to have gone through another encoding than UTF-8.
	pub is_misencoded: bool,
}

pub fn exactly(expected: &[u8], found: &[u8]) -> Option<Difference> {
	if expected == found {
		return None;
	}
	let at = expected.iter().zip(found).take_while(|(one, other)| one == other).count();
	Some(difference(expected, at, found, at))
}

/// White space may differ.
pub fn tokens(expected: &[u8], found: &[u8]) -> Option<Difference> {
	let (mut in_expected, mut in_found) = (0, 0);
	loop {
		let (expected_start, expected_token) = next_token(expected, in_expected);
		let (found_start, found_token) = next_token(found, in_found);
		if expected_token != found_token {
			return Some(difference(expected, expected_start, found, found_start));
		}
		if expected_token.is_empty() {
			return None;
		}
		in_expected = expected_start + expected_token.len();
		in_found = found_start + found_token.len();
	}
}

pub fn crlf_as_lf(output: &[u8]) -> Vec<u8> {
	let is_kept = |&at: &usize| !output[at..].starts_with(b"\r\n");
	(0..output.len()).filter(is_kept).map(|at| output[at]).collect()
}

/// Its start and its bytes, of which there are none at the end of the text.
fn next_token(text: &[u8], from: usize) -> (usize, &[u8]) {
	// As C's `isspace`, which the judges use.
	let is_space = |byte: u8| matches!(byte, b' ' | b'\t'..=b'\r');
	let start = from + text[from..].iter().take_while(|&&byte| is_space(byte)).count();
	let length = text[start..].iter().take_while(|&&byte| !is_space(byte)).count();
	(start, &text[start..start + length])
}

fn difference(expected: &[u8], in_expected: usize, found: &[u8], in_found: usize) -> Difference {
	let line = 1 + found[..in_found].iter().filter(|&&byte| byte == b'\n').count();
	Difference {
		line,
		expected: excerpt(expected, in_expected),
		found: excerpt(found, in_found),
		stops_short: expected.starts_with(found),
		is_misencoded: is_misencoded(expected, in_expected, found, in_found),
	}
}

/// An answer holds only ASCII and Hangul syllables. An encoder writes `?` for a syllable that it
/// lacks, and a compiler that misreads its source turns syllables into other characters.
fn is_misencoded(expected: &[u8], in_expected: usize, found: &[u8], in_found: usize) -> bool {
	let text = match std::str::from_utf8(found) {
		Ok(text) => text,
		// An error with no length is a last character that is only cut short.
		Err(error) => return error.error_len().is_some() && !expected.is_ascii(),
	};
	let is_hangul_due = matches!(expected.get(in_expected), Some(byte) if !byte.is_ascii());
	let is_foreign = |character: char| !matches!(character, '\0'..='\x7f' | '가'..='힣');
	is_hangul_due && (found.get(in_found) == Some(&b'?') || text.contains(is_foreign))
}

/// The line around byte `at`, with its line end.
fn excerpt(text: &[u8], at: usize) -> String {
	let start = text[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
	let line = match text[start..].split_inclusive(|&byte| byte == b'\n').next() {
		Some(line) => String::from_utf8_lossy(line),
		None => return "the end of the output".into(),
	};
	let column =
		line.char_indices().take_while(|(offset, c)| start + offset + c.len_utf8() <= at).count();
	let (first, end) = (column.saturating_sub(CONTEXT), column + CONTEXT);
	let first_trailing = line.trim_end().chars().count();
	let mut shown = String::new();
	for (position, character) in line.chars().enumerate().take(end).skip(first) {
		match character {
			' ' if position >= first_trailing => shown.push('·'),
			'"' | '\'' => shown.push(character),
			_ => shown.extend(character.escape_debug()),
		}
	}
	let ellipsis = |is_cut: bool| if is_cut { "..." } else { "" };
	format!("{}\"{shown}\"{}", ellipsis(first > 0), ellipsis(line.chars().count() > end))
}
