//! An output is compared with its answer either exactly or by tokens, as the judge packages ask.

use std::borrow::Cow;

/// This many characters of a line are shown on each side of a difference.
const CONTEXT: usize = 30;

pub struct Difference {
	/// Lines are counted in the solution's output, from 1.
	pub line: usize,
	pub expected: String,
	pub found: String,
	pub symptom: Option<Symptom>,
}

impl Difference {
	/// An output that is missing or cut short is right as far as it goes, and does not depart.
	pub fn departs_from_the_answer(&self) -> bool {
		use self::Symptom::{Empty, LacksFinalNewline, StopsShort};
		!matches!(self.symptom, Some(Empty | LacksFinalNewline | StopsShort))
	}
}

/// A symptom is a trait of a wrong output that is plain enough to advise on.
pub enum Symptom {
	Empty,
	LacksFinalNewline,
	/// The output is right as far as it goes.
	StopsShort,
	/// The output has `?` in place of Hangul, and no sign of a stray byte or a cut syllable.
	QuestionMarks,
	/// The output is not UTF-8, or its Hangul is garbled in some other way.
	Misencoded,
}

pub fn exactly(expected: &[u8], found: &[u8]) -> Option<Difference> {
	if expected == found {
		return None;
	}
	let at = expected.iter().zip(found).take_while(|(one, other)| one == other).count();
	let symptom = match (&expected[at..], &found[at..]) {
		_ if found.is_empty() => Some(Symptom::Empty),
		(b"\n", []) => Some(Symptom::LacksFinalNewline),
		(_, []) => Some(Symptom::StopsShort),
		_ if !is_misencoded(expected, found, at) => None,
		(_, [b'?', ..]) if !has_broken_characters(found) => Some(Symptom::QuestionMarks),
		_ => Some(Symptom::Misencoded),
	};
	Some(Difference { symptom, ..difference(expected, at, found, at) })
}

/// Only the tokens must match, and not the white space between them.
pub fn tokens(expected: &[u8], found: &[u8]) -> Option<Difference> {
	let (mut in_expected, mut in_found) = (0, 0);
	loop {
		let (expected_start, expected_token) = next_token(expected, in_expected);
		let (found_start, found_token) = next_token(found, in_found);
		if expected_token != found_token {
			// A number that is only the beginning of the right one is wrong, and not cut short.
			let symptom = found.is_empty().then_some(Symptom::Empty);
			return Some(Difference {
				symptom,
				..difference(expected, expected_start, found, found_start)
			});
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

/// Returns the token's start and its bytes. At the end of the text, the token is empty.
fn next_token(text: &[u8], from: usize) -> (usize, &[u8]) {
	// These are the bytes of C's `isspace`, which the judges use.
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
		symptom: None,
	}
}

/// The outputs first differ at byte `at`. An encoder writes `?` for a syllable that it lacks. A
/// compiler that misreads UTF-8 source makes U+FFFD of the bytes that it cannot decode, or Latin-1
/// characters if it reads Cp1252. Any other character, such as an emoji, may well have been typed.
fn is_misencoded(expected: &[u8], found: &[u8], at: usize) -> bool {
	let valid = match std::str::from_utf8(found) {
		Ok(_) => found,
		// An error with no length is a last character that is only cut short.
		Err(error) if error.error_len().is_none() => &found[..error.valid_up_to()],
		Err(_) => return !expected.is_ascii(),
	};
	let is_hangul_due = matches!(expected.get(at), Some(byte) if !byte.is_ascii());
	let (_, line) = line_around(valid, at.min(valid.len()));
	let is_garbled = |character: char| matches!(character, '\u{80}'..='\u{ff}' | '\u{fffd}');
	is_hangul_due && (found.get(at) == Some(&b'?') || line.contains(is_garbled))
}

/// Bytes that are not UTF-8 count, and so does the U+FFFD that a solution may have made of them.
fn has_broken_characters(output: &[u8]) -> bool {
	String::from_utf8_lossy(output).contains('\u{fffd}')
}

/// Returns the start and the text of the line that holds byte `at`. The text includes the line
/// end, and is empty if there is no such line.
fn line_around(text: &[u8], at: usize) -> (usize, Cow<'_, str>) {
	let start = text[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
	let line = text[start..].split_inclusive(|&byte| byte == b'\n').next();
	(start, String::from_utf8_lossy(line.unwrap_or_default()))
}

/// Quotes the part of a line that surrounds byte `at`, and makes its invisible characters visible.
fn excerpt(text: &[u8], at: usize) -> String {
	let (start, line) = line_around(text, at);
	if line.is_empty() {
		return "the end of the output".into();
	}
	let column =
		line.char_indices().take_while(|(offset, c)| start + offset + c.len_utf8() <= at).count();
	let (first, end) = (column.saturating_sub(CONTEXT), column + CONTEXT);
	let first_trailing = line.trim_end().chars().count();
	let mut shown = String::new();
	for (position, character) in line.chars().enumerate().take(end).skip(first) {
		match character {
			' ' if position >= first_trailing => shown.push('·'),
			'"' | '\'' => shown.push(character),
			// A terminal joins Hangul jamo, which then look like the syllables that are due.
			'\u{1100}'..='\u{11ff}' | '\u{a960}'..='\u{a97f}' | '\u{d7b0}'..='\u{d7ff}' => {
				shown.extend(character.escape_unicode())
			}
			_ => shown.extend(character.escape_debug()),
		}
	}
	let ellipsis = |is_cut: bool| if is_cut { "..." } else { "" };
	format!("{}\"{shown}\"{}", ellipsis(first > 0), ellipsis(line.chars().count() > end))
}
