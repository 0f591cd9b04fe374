//! This tool checks an input against the contest part of a statement: its layout, and every limit
//! but the size of the output. It also refuses the likely mistakes that the solvers refuse. The exit
//! statuses are those that a Kattis judge expects.

#![forbid(unsafe_code)]

use std::io::Read;
use std::process::ExitCode;

const USAGE: &str = "usage: validate zoac|word-quiz|ladder < FILE";
const VALID: u8 = 42;
const INVALID: u8 = 43;

pub fn main() -> ExitCode {
	let arguments: Vec<_> = std::env::args_os().skip(1).collect();
	let validator = match &arguments[..] {
		[program] => program.to_str().and_then(Validator::of),
		_ => None,
	};
	let validator = match validator {
		Some(validator) => validator,
		None => return fail(2, USAGE),
	};
	let mut input = Vec::new();
	if let Err(cause) = std::io::stdin().read_to_end(&mut input) {
		return fail(2, &format!("cannot read the input: {cause}"));
	}
	match validator.check(&input) {
		Ok(()) => ExitCode::from(VALID),
		Err(message) => fail(INVALID, &message),
	}
}

/// The rules of one problem. The tool `check` also tests each fixture by them.
#[derive(Clone, Copy)]
pub struct Validator(fn(&mut layout::Lines) -> layout::Checked<()>);

impl Validator {
	pub fn of(program: &str) -> Option<Validator> {
		match program {
			"zoac" => Some(Validator(zoac::check)),
			"word-quiz" => Some(Validator(word_quiz::check)),
			"ladder" => Some(Validator(ladder::check)),
			_ => None,
		}
	}

	/// An error names the first invalid line, and the cause.
	pub fn check(self, input: &[u8]) -> Result<(), String> {
		let mut lines = layout::Lines::new(input);
		(self.0)(&mut lines).map_err(|cause| format!("line {}: {cause}", lines.number()))
	}
}

fn fail(status: u8, message: &str) -> ExitCode {
	eprintln!("{message}");
	ExitCode::from(status)
}

mod zoac {
	use super::layout::{ensure, Checked, Lines};

	pub fn check(lines: &mut Lines) -> Checked<()> {
		let keys = lines.require("the starting keys")?;
		let fits = matches!(keys.as_bytes(), [b'a'..=b'z', b' ', b'a'..=b'z']);
		ensure(fits, "two letters a-z with a space between", keys)?;
		let text = lines.require("the text")?;
		let fits = (1..=100).contains(&text.len()) && text.bytes().all(|b| b.is_ascii_lowercase());
		ensure(fits, "a text of 1 to 100 letters a-z", text)?;
		lines.next()?.map_or(Ok(()), |line| ensure(false, "the end of input after one case", line))
	}
}

mod word_quiz {
	use super::layout::{ensure, integer, Checked, Lines};

	pub fn check(lines: &mut Lines) -> Checked<()> {
		header(lines.require("a header")?)?;
		while let Some(line) = lines.next()? {
			ensure(lines.number() <= 30_000, "at most 30000 lines", line)?;
			if line.contains(' ') {
				header(line)?;
			} else {
				guess(line)?;
			}
		}
		Ok(())
	}

	fn header(line: &str) -> Checked<()> {
		match line.split_once(' ') {
			Some(("seed", seed)) => integer("a seed", i64::MIN..=i64::MAX, seed).map(drop),
			Some(("word", word)) => {
				let letters = word.bytes().all(|b| b.is_ascii_alphabetic());
				let fits = letters && (1..=100).contains(&word.len());
				ensure(fits, "a word of 1 to 100 letters A-Z", word)
			}
			_ => ensure(false, "a header, \"seed S\" or \"word W\"", line),
		}
	}

	fn guess(line: &str) -> Checked<()> {
		let fits = line.len() <= 100 && line.bytes().all(|b| b.is_ascii_graphic());
		ensure(fits, "a guess of at most 100 printable ASCII characters", line)?;
		let lower = line.to_ascii_lowercase();
		let like_header = lower.starts_with("seed") || lower.starts_with("word");
		ensure(!like_header, "a guess that does not begin with seed or word", line)
	}
}

mod ladder {
	use super::layout::{ensure, integer, Checked, Lines};
	use std::collections::HashSet;

	/// These are the statement's headings, less those whose characters no contest label may have.
	const HEADINGS: &str = "name names players participants 이름 성명 참가자 참여자 \
		prize prizes result results 경품 경품명 상품 상품명 결과";

	/// These counts are limited over the whole input, and not in each case.
	#[derive(Default)]
	struct Totals {
		cells: usize,
		seeds: usize,
		queries: usize,
	}

	pub fn check(lines: &mut Lines) -> Checked<()> {
		let mut totals = Totals::default();
		case(lines.require("the names")?, lines, &mut totals)?;
		while let Some(line) = lines.next()? {
			if line.contains(',') {
				case(line, lines, &mut totals)?;
			} else {
				totals.queries += 1;
				ensure(totals.queries <= 100_000, "at most 100000 queries in all", line)?;
				query(line)?;
			}
		}
		Ok(())
	}

	fn case(names_line: &str, lines: &mut Lines, totals: &mut Totals) -> Checked<()> {
		let (players, names_width) = names(names_line)?;
		let prizes_width = prizes(lines.require("the prizes")?, players)?;
		let gap_width = names_width.max(prizes_width).max(5);
		for _ in 0..height_line(lines.require("the height")?, players, totals)? {
			row(lines.require("a row")?, players - 1, gap_width)?;
		}
		Ok(())
	}

	/// Returns the number of names, and the width of the widest.
	fn names(line: &str) -> Checked<(usize, usize)> {
		let count = line.split(',').count();
		ensure((2..=100_000).contains(&count), "2 to 100000 names", line)?;
		let (mut seen, mut widest) = (HashSet::new(), 0);
		for name in line.split(',') {
			widest = widest.max(label("a name", 5, name)?);
			ensure(!is_keyword(name), "a name other than all or fair", name)?;
			ensure(seen.insert(name), "a name not given before", name)?;
		}
		no_heading(line.split(',').next().unwrap_or_default())?;
		Ok((count, widest))
	}

	/// Returns the width of the widest prize.
	fn prizes(line: &str, players: usize) -> Checked<usize> {
		ensure(line.split(',').count() == players, format_args!("{players} prizes"), line)?;
		let prizes: Vec<&str> = line.split(',').collect();
		let comes_again = prizes[1..].contains(&prizes[0]);
		if !comes_again && prizes[1..].iter().any(|&prize| prize != prizes[1]) {
			no_heading(prizes[0])?;
		}
		for pair in prizes.windows(2) {
			let digits = pair[1].split(|c: char| !c.is_ascii_digit()).next();
			let is_cut = pair[0].ends_with(|c: char| c.is_ascii_digit()) && digits == Some("000");
			ensure(!is_cut, "no prizes like a number that is cut at its comma", &pair.join(","))?;
		}
		prizes.iter().try_fold(0, |widest, prize| Ok(label("a prize", 40, prize)?.max(widest)))
	}

	fn no_heading(first: &str) -> Checked<()> {
		let is_heading = HEADINGS.split(' ').any(|heading| first.eq_ignore_ascii_case(heading));
		ensure(!is_heading, "no heading at the start of the line", first)
	}

	/// Returns the number of rows that follow.
	fn height_line(line: &str, players: usize, totals: &mut Totals) -> Checked<usize> {
		let seeded = line.split_once(" seed ");
		let height = seeded.map_or(line, |(height, _)| height);
		let height = integer("a height", 1..=600_000, height)? as usize;
		totals.cells = totals.cells.saturating_add(players.saturating_mul(height));
		ensure(totals.cells <= 1_200_000, "N x H of at most 1200000 over all cases", line)?;
		if let Some((_, seed)) = seeded {
			integer("a seed", i64::MIN..=i64::MAX, seed)?;
			ensure(height > 1 || players == 2, "a seeded height of at least 2", line)?;
			totals.seeds += 1;
			ensure(totals.seeds <= 5, "at most 5 cases with a seed", line)?;
			return Ok(0);
		}
		Ok(height)
	}

	fn row(line: &str, gaps: usize, gap_width: usize) -> Checked<()> {
		let rung = |text: &str, [no, yes]: [u8; 2], width: usize| {
			let is_all = |byte: u8| text.len() == width && text.bytes().all(|b| b == byte);
			(is_all(no) || is_all(yes)).then(|| is_all(yes))
		};
		let rungs: Option<Vec<bool>> =
			match line.strip_prefix("    |").and_then(|drawn| drawn.strip_suffix('|')) {
				Some(drawn) => drawn.split('|').map(|gap| rung(gap, *b" -", gap_width)).collect(),
				None => line.matches(|_| true).map(|digit| rung(digit, *b"01", 1)).collect(),
			};
		let form = "digits 0 and 1, or a row drawn with gaps";
		ensure(rungs.is_some(), format_args!("{form} {gap_width} wide"), line)?;
		let rungs = rungs.unwrap_or_default();
		ensure(rungs.len() == gaps, format_args!("a row of {gaps} gaps"), line)?;
		ensure(!rungs.windows(2).any(|pair| pair == [true, true]), "no neighbouring rungs", line)
	}

	fn query(line: &str) -> Checked<()> {
		label("a query", 40, line)?;
		ensure(!line.bytes().all(|b| b.is_ascii_digit()), "a query that is not all digits", line)?;
		ensure(line == "all" || !is_keyword(line), "all only in lower case, and no fair", line)
	}

	/// Returns the label's width.
	fn label(what: &str, longest: usize, text: &str) -> Checked<usize> {
		let allowed = |c: char| c.is_ascii_alphanumeric() || ('가'..='힣').contains(&c);
		let fits = (1..=longest).contains(&text.chars().count()) && text.chars().all(allowed);
		let kinds = "ASCII letters, digits and Hangul syllables";
		ensure(fits, format_args!("{what} of 1 to {longest} {kinds}"), text)?;
		Ok(text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum())
	}

	fn is_keyword(text: &str) -> bool {
		text.eq_ignore_ascii_case("all") || text.eq_ignore_ascii_case("fair")
	}
}

/// All three statements have these rules for lines and integers.
mod layout {
	use std::fmt::Display;
	use std::ops::RangeInclusive;

	/// A value, or the cause that makes the current line invalid.
	pub type Checked<T> = Result<T, String>;

	pub struct Lines<'a> {
		unread: &'a [u8],
		number: usize,
	}

	impl<'a> Lines<'a> {
		pub fn new(input: &'a [u8]) -> Lines<'a> {
			Lines { unread: input, number: 0 }
		}

		pub fn number(&self) -> usize {
			self.number
		}

		pub fn require(&mut self, what: &str) -> Checked<&'a str> {
			self.next()?.ok_or_else(|| format!("expected {what}, found the end of input"))
		}

		pub fn next(&mut self) -> Checked<Option<&'a str>> {
			self.number += 1;
			if self.unread.is_empty() {
				return Ok(None);
			}
			let end = self.unread.iter().position(|&byte| byte == b'\n');
			let end = end.ok_or("expected LF after the last line, found the end of input")?;
			let line = std::str::from_utf8(&self.unread[..end]);
			let line = line.map_err(|_| "expected UTF-8, found another encoding")?;
			self.unread = &self.unread[end + 1..];
			ensure(!line.is_empty(), "no empty line", line)?;
			ensure(!line.ends_with('\r'), "LF and not CRLF at the end of the line", line)?;
			Ok(Some(line))
		}
	}

	pub fn integer(what: &str, range: RangeInclusive<i64>, text: &str) -> Checked<i64> {
		let value = text.parse().ok().filter(|value| range.contains(value));
		let (low, high) = range.into_inner();
		ensure(value.is_some(), format_args!("{what} from {low} to {high}"), text)?;
		let value = value.unwrap_or_default();
		ensure(value.to_string() == text, format_args!("{what} written as {value}"), text)?;
		Ok(value)
	}

	pub fn ensure(holds: bool, what: impl Display, found: &str) -> Checked<()> {
		if holds {
			return Ok(());
		}
		let start: String = found.chars().take(40).collect();
		let cut = if start == found { "" } else { "..." };
		Err(format!("expected {what}, found {start:?}{cut}"))
	}
}
