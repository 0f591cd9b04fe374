//! ZOAC 3 (Baekjoon 20436): the time that two fingers need to type a text.
//!
//! Each letter belongs to one finger, so there is nothing to choose: follow both fingers
//! through the text and add up the costs. The letters of a text are streamed, never stored.
//!
//! Time: O(input). Memory: O(longest line, less those letters). Statement: testdata/zoac.md.
//! A figure such as (1.8×) is the time without a trick, on the benchmark work that it serves.

#![forbid(unsafe_code)]

fn main() -> std::process::ExitCode {
	program::run(|arguments, console| match arguments {
		[] => batch::run(console),
		[first, ..] => {
			let cause = text::expected("no arguments (cases go to standard input)", first);
			Err(error::Error::BadArguments(cause))
		}
	})
}

/// The problem: a key's finger moves to it, presses it and stays there.
mod rules {
	const ROWS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
	const LEFT_KEYS: &str = "qwertasdfgzxcv";

	/// The time to move a finger from one key to another, and to press that one.
	pub fn cost(from: Key, to: Key) -> u8 {
		from.row.abs_diff(to.row) + from.column.abs_diff(to.column) + 1
	}

	pub fn is_left_finger(key: Key) -> bool {
		LEFT_KEYS.contains(char::from(key.letter))
	}

	/// Rows and columns count from `q`.
	#[derive(Clone, Copy)]
	pub struct Key {
		pub letter: u8,
		row: u8,
		column: u8,
	}

	pub fn keys() -> impl Iterator<Item = Key> {
		ROWS.iter().zip(0..).flat_map(|(letters, row)| {
			letters.bytes().zip(0..).map(move |(letter, column)| Key { letter, row, column })
		})
	}
}

/// Reads each case and prints its cost.
mod batch {
	use crate::console::Console;
	use crate::error::Result;
	use crate::parse::{self, TextLine};
	use crate::typist::Typist;
	use std::io::Write;

	pub fn run(console: &mut Console) -> Result<()> {
		let typist = Typist::new();
		let mut next = Some(console.require(parse::KEYS, parse::keys)?);
		while let Some(fingers) = next {
			let cost = type_text(&typist, fingers, console)?;
			writeln!(console.output(), "{cost}")?;
			next = console.next(parse::keys)?;
		}
		Ok(())
	}

	/// Types the next line that is not empty, and returns its cost.
	fn type_text(typist: &Typist, mut fingers: [u8; 2], console: &mut Console) -> Result<u64> {
		let mut cost = 0;
		while cost == 0 {
			let mut text = TextLine::default();
			let kept = console.raw_line(|kept, piece| {
				let letters = text.letters_in(piece, kept);
				cost += typist.press(&piece[letters.clone()], &mut fingers);
				letters.end
			})?;
			match kept {
				Some(kept) => text.check_rest(kept).map_err(|cause| console.fault(cause))?,
				None => return Err(console.ended_before("the text to type")),
			}
		}
		Ok(cost)
	}
}

/// The two lines of a case.
mod parse {
	use crate::text::{expected, is_blank, leading, Parsed};
	use std::ops::Range;

	pub const KEYS: &str = "the two starting keys, letters A-Z like \"z o\"";

	pub fn keys(line: &str) -> Parsed<[u8; 2]> {
		match line.as_bytes() {
			[left @ (b'a'..=b'z' | b'A'..=b'Z'), _, .., right @ (b'a'..=b'z' | b'A'..=b'Z')]
				if line[1..line.len() - 1].chars().all(is_blank) =>
			{
				Ok([*left, *right])
			}
			_ => Err(expected(KEYS, line)),
		}
	}

	/// A text line, read piece by piece. Only what stands before and after its letters is kept.
	#[derive(Default)]
	pub struct TextLine {
		has_letter: bool,
		/// The bytes before the first letter, if they are all blanks.
		indent: Option<usize>,
		letters: u64,
	}

	impl TextLine {
		/// Where the text's letters are in a new piece of input. What precedes them is kept.
		pub fn letters_in(&mut self, piece: &[u8], kept: &mut Vec<u8>) -> Range<usize> {
			let mut start = 0;
			if !self.has_letter {
				let is_indent = |byte: &&u8| !byte.is_ascii_alphabetic() && **byte != b'\n';
				start = piece.iter().take_while(is_indent).count();
				kept.extend(&piece[..start]);
				self.has_letter = piece.get(start).map_or(false, u8::is_ascii_alphabetic);
				if self.has_letter && String::from_utf8_lossy(kept).chars().all(is_blank) {
					self.indent = Some(kept.len());
				}
			}
			if self.indent != Some(kept.len()) {
				return start..start;
			}
			let count = leading(&piece[start..], |byte| byte.is_ascii_alphabetic());
			self.letters += count as u64;
			start..start + count
		}

		/// Refuses the line unless all that was kept of it is blank.
		pub fn check_rest(&self, kept: &str) -> Parsed<()> {
			let rest =
				self.indent.map_or_else(|| kept.trim_start_matches(is_blank), |at| &kept[at..]);
			if let Some(stray) = rest.trim_end_matches(is_blank).chars().next() {
				let what = format!("a letter A-Z at column {}", self.letters + 1);
				let cause = expected(what, &stray.to_string());
				return Err(format!("{cause} (U+{:04X})", u32::from(stray)));
			}
			Ok(())
		}
	}
}

/// The rules, worked out once for each key and each pair of keys (3.4×).
mod typist {
	use crate::rules::{self, Key};

	/// Any byte is an index, so there is no case to fold and no bound to check.
	pub struct Typist {
		is_left: [bool; 256],
		costs: Vec<[u8; 256]>,
	}

	impl Typist {
		pub fn new() -> Typist {
			let mut typist = Typist { is_left: [false; 256], costs: vec![[0; 256]; 256] };
			let cases = |key: Key| [key.letter, key.letter.to_ascii_uppercase()].map(|b| (b, key));
			let keys: Vec<(u8, Key)> = rules::keys().flat_map(cases).collect();
			for &(to_byte, to) in &keys {
				typist.is_left[to_byte as usize] = rules::is_left_finger(to);
				for &(from_byte, from) in &keys {
					typist.costs[to_byte as usize][from_byte as usize] = rules::cost(from, to);
				}
			}
			typist
		}

		/// Moves the fingers through the letters, and returns the cost.
		pub fn press(&self, letters: &[u8], fingers: &mut [u8; 2]) -> u64 {
			let (is_left, costs) = (&self.is_left, &self.costs[..256]);
			let ([mut left, mut right], mut cost) = (fingers.map(usize::from), 0);
			// An `if` around each finger's move is mispredicted for every other letter.
			// These only choose between values, so they compile to no branch (6×).
			let mut press = |&letter: &u8| {
				let key = usize::from(letter);
				let from = if is_left[key] { left } else { right };
				left = if is_left[key] { key } else { left };
				right = if is_left[key] { right } else { key };
				cost += u64::from(costs[key][from]);
			};
			// Blocks of a fixed length let the compiler unroll the loop (1.2×).
			let mut blocks = letters.chunks_exact(32);
			for block in &mut blocks {
				for letter in block {
					press(letter);
				}
			}
			blocks.remainder().iter().for_each(press);
			*fingers = [left as u8, right as u8];
			cost
		}
	}
}

const NAME: &str = "zoac";
const VERSION: &str = "1.1.0";
const HELP: &str = "\
Usage: zoac < INPUT
       zoac --help | --version

Prints the time that two fingers need to type a text (Baekjoon 20436).

The input holds one or more cases of two lines:
  LEFT RIGHT   the keys under the two fingers, one letter each
  TEXT         letters A-Z in either case, as many as you like

  qwert yuiop  The left finger types the keys before the gap, the right
  asdfg hjkl   finger the rest. A letter costs 1, plus the rows and
  zxcv bnm     columns that its finger moves.

Example:
  $ printf 'z o\\nzoac\\n' | zoac
  8

Exit status: 0 success, 1 bad input, 2 bad arguments or a failed read or write.
";

// The modules from here on are copied byte for byte into each solver that needs them.

/// The process: its arguments, standard streams and exit status.
mod program {
	use crate::console::Console;
	use crate::error::{Error, Result};
	use std::io::{self, ErrorKind::BrokenPipe, Write};
	use std::process::ExitCode;

	type Solve = fn(&[String], &mut Console) -> Result<()>;

	/// Runs `solve` on the arguments and the standard streams, but for `--help` and `--version`.
	pub fn run(solve: Solve) -> ExitCode {
		let error = match try_run(solve) {
			Ok(()) => return ExitCode::SUCCESS,
			// A reader that leaves early, such as `head`, has all that it wants.
			Err(Error::Write(cause)) if cause.kind() == BrokenPipe => return ExitCode::SUCCESS,
			Err(error) => error,
		};
		error.report();
		ExitCode::from(match error {
			Error::BadArguments(_) | Error::Read(_) | Error::Write(_) => 2,
			_ => 1,
		})
	}

	fn try_run(solve: Solve) -> Result<()> {
		let arguments = std::env::args_os().skip(1).map(|a| a.to_string_lossy().into_owned());
		let arguments: Vec<String> = arguments.collect();
		let input = as_file(io::stdin()).map_err(Error::Read)?;
		let mut console = Console::new(Box::new(input), Box::new(as_file(io::stdout())?));
		let is_given = |flags: [&str; 2]| arguments.iter().any(|a| flags.contains(&a.as_str()));
		let outcome = if is_given(["-h", "--help"]) {
			Ok(write!(console.output(), "{}", crate::HELP)?)
		} else if is_given(["-V", "--version"]) {
			Ok(writeln!(console.output(), "{} {}", crate::NAME, crate::VERSION)?)
		} else {
			solve(&arguments, &mut console)
		};
		console.output().flush()?;
		outcome
	}

	/// `Stdin` and `Stdout` hide "bad file descriptor", and a plain file does not.
	#[cfg(unix)]
	fn as_file(stream: impl std::os::unix::io::AsFd) -> io::Result<std::fs::File> {
		Ok(stream.as_fd().try_clone_to_owned()?.into())
	}

	#[cfg(not(unix))]
	fn as_file<Stream>(stream: Stream) -> io::Result<Stream> {
		Ok(stream)
	}
}

/// Input by lines, and output that is flushed whenever the input may have to wait.
mod console {
	use crate::error::{Error, Result};
	use crate::text::{self, Parsed};
	use std::fmt::Display;
	use std::io::{BufRead, BufReader, BufWriter, Read, Write};

	const MAX_LINE_MIB: usize = 16;
	const BUFFER_BYTES: usize = 64 << 10;

	pub type Output = BufWriter<Box<dyn Write>>;

	pub struct Console {
		input: BufReader<Box<dyn Read>>,
		output: Output,
		line: Vec<u8>,
		line_number: u64,
		/// Remembered, because a terminal reports its end only once.
		ended: bool,
	}

	impl Console {
		pub fn new(input: Box<dyn Read>, output: Box<dyn Write>) -> Console {
			let input = BufReader::with_capacity(BUFFER_BYTES, input);
			let output = BufWriter::with_capacity(BUFFER_BYTES, output);
			Console { input, output, line: Vec::new(), line_number: 0, ended: false }
		}

		pub fn output(&mut self) -> &mut Output {
			&mut self.output
		}

		/// Like `next`, where the input must not end before `what`.
		pub fn require<T>(
			&mut self,
			what: impl Display,
			parse: impl FnMut(&str) -> Parsed<T>,
		) -> Result<T> {
			self.next(parse)?.ok_or_else(|| self.ended_before(what))
		}

		/// Parses the next line that is not empty, trimmed. `None` at the end of input.
		pub fn next<T>(&mut self, parse: impl FnMut(&str) -> Parsed<T>) -> Result<Option<T>> {
			self.next_or_byte(|_| None, parse)
		}

		/// Like `next`, but a line of one byte goes to `quick` first. Inlined (1.4×).
		#[inline(always)]
		pub fn next_or_byte<T>(
			&mut self,
			quick: impl Fn(u8) -> Option<T>,
			mut parse: impl FnMut(&str) -> Parsed<T>,
		) -> Result<Option<T>> {
			let unread = self.input.buffer();
			if let [byte, b'\n', rest @ ..] | [byte, b'\r', b'\n', rest @ ..] = unread {
				if let Some(value) = quick(*byte) {
					self.pass_line(unread.len() - rest.len());
					return Ok(Some(value));
				}
			}
			loop {
				match self.any_line(|line| (!line.is_empty()).then(|| parse(line)).transpose())? {
					Some(None) => continue,
					parsed => return Ok(parsed.flatten()),
				}
			}
		}

		/// Like `next`, but an empty line is parsed too.
		pub fn any_line<T>(&mut self, parse: impl FnOnce(&str) -> Parsed<T>) -> Result<Option<T>> {
			let unread = self.input.buffer();
			let length = text::leading(unread, |byte| matches!(byte, b' '..=b'~'));
			// A line of printable ASCII is parsed where it lies (1.1× to 1.6×).
			let parsed = match (std::str::from_utf8(&unread[..length]), &unread[length..]) {
				(Ok(line), [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) => {
					let parsed = parse(line.trim());
					self.pass_line(unread.len() - rest.len());
					parsed
				}
				_ => match self.raw_line(|_, _| 0)? {
					Some(line) => text::clean(line).and_then(parse),
					None => return Ok(None),
				},
			};
			parsed.map(Some).map_err(|cause| self.fault(cause))
		}

		/// The next line, without its LF. `digest` is first at each piece of input: it returns
		/// how many bytes it took, and adds to the line those that belong there.
		pub fn raw_line(
			&mut self,
			mut digest: impl FnMut(&mut Vec<u8>, &[u8]) -> usize,
		) -> Result<Option<&str>> {
			self.line_number += 1;
			self.line.clear();
			if !self.has_input()? {
				return Ok(None);
			}
			let mut line_feeds = 0;
			while line_feeds == 0 && self.has_input()? {
				let taken = digest(&mut self.line, self.input.buffer());
				let rest = &self.input.buffer()[taken..];
				let length = text::leading(rest, |byte| byte != b'\n');
				line_feeds = usize::from(length < rest.len());
				self.line.extend(&rest[..length]);
				self.input.consume(taken + length + line_feeds);
				if self.line.len() + line_feeds > MAX_LINE_MIB << 20 {
					return Err(Error::LongLine { line: self.line_number, mib: MAX_LINE_MIB });
				}
			}
			let (line, advice) = (self.line_number, "save the file as UTF-8");
			std::str::from_utf8(&self.line).map(Some).map_err(|_| Error::NotUtf8 { line, advice })
		}

		pub fn line_number(&self) -> u64 {
			self.line_number
		}

		pub fn fault(&self, cause: String) -> Error {
			Error::BadInput { line: self.line_number(), cause }
		}

		pub fn ended_before(&self, what: impl Display) -> Error {
			self.fault(format!("expected {what}, found the end of input"))
		}

		fn pass_line(&mut self, length: usize) {
			self.input.consume(length);
			self.line_number += 1;
		}

		fn has_input(&mut self) -> Result<bool> {
			if self.input.buffer().is_empty() && !self.ended {
				self.output.flush()?;
				self.ended = self.input.fill_buf().map_err(Error::Read)?.is_empty();
			}
			Ok(!self.ended)
		}
	}
}

/// What counts as text, and how a message shows it.
mod text {
	/// A value, or the cause that makes its text bad.
	pub type Parsed<T> = Result<T, String>;

	pub fn is_blank(character: char) -> bool {
		character.is_whitespace() || character == '\u{feff}'
	}

	/// How many bytes at the start pass `test`. Whole blocks are tried first, since a loop with
	/// no early exit becomes vector code (1.5× to 1.8×).
	pub fn leading(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
		const BLOCK: usize = 16;
		let passes = |block: &&[u8]| block.iter().fold(true, |all, &byte| all & test(byte));
		let passed = BLOCK * bytes.chunks_exact(BLOCK).take_while(passes).count();
		passed + bytes[passed..].iter().take_while(|&&byte| test(byte)).count()
	}

	/// Trims a line, and refuses any control character in it but tab.
	pub fn clean(line: &str) -> Parsed<&str> {
		let line = line.trim_matches(is_blank);
		let (control, advice) = match line.chars().find(|&c| c.is_control() && c != '\t') {
			None => return Ok(line),
			Some('\0') => (0, "if the input is UTF-16, convert it to UTF-8"),
			Some('\r') => (0xD, "end lines with LF or CRLF"),
			Some(control) => (u32::from(control), "remove it"),
		};
		Err(format!("expected text, found the control character U+{control:04X}; {advice}"))
	}

	/// The usual form of a cause.
	pub fn expected(what: impl std::fmt::Display, found: &str) -> String {
		format!("expected {what}, found {}", quoted(found))
	}

	/// The start of a text, with all that cannot be seen escaped.
	pub fn quoted(text: &str) -> String {
		let show = |c: char| match c {
			' '..='~' => c.to_string(),
			// The Hangul fillers show nothing, yet count as printable.
			'\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' => c.escape_unicode().to_string(),
			_ => c.escape_debug().to_string(),
		};
		let start: String = text.chars().take(40).map(show).collect();
		format!("\"{start}\"{}", text.chars().nth(40).map_or("", |_| "..."))
	}
}

/// Everything that can go wrong, and its line on standard error.
mod error {
	use crate::NAME;
	use std::io::{self, Write};

	pub type Result<T> = std::result::Result<T, Error>;

	pub enum Error {
		BadArguments(String),
		BadInput { line: u64, cause: String },
		NotUtf8 { line: u64, advice: &'static str },
		LongLine { line: u64, mib: usize },
		Read(io::Error),
		Write(io::Error),
	}

	/// Lets `?` follow every write. The one read names its error itself.
	impl From<io::Error> for Error {
		fn from(cause: io::Error) -> Error {
			Error::Write(cause)
		}
	}

	impl Error {
		pub fn report(&self) {
			let message = match self {
				Error::BadArguments(cause) => format!("{cause}; see {NAME} --help"),
				Error::BadInput { line, cause } => format!("line {line}: {cause}"),
				Error::NotUtf8 { line, advice } => {
					format!("line {line}: expected UTF-8, found another encoding; {advice}")
				}
				Error::LongLine { line, mib } => {
					format!("line {line}: expected a line of at most {mib} MiB, found a longer one")
				}
				Error::Read(cause) => format!("cannot read the input: {cause}"),
				Error::Write(cause) => format!("cannot write the output: {cause}"),
			};
			note(&format!("{NAME}: {message}\n"));
		}
	}

	/// Unlike `eprint!`, this does not panic when standard error is broken too.
	pub fn note(message: &str) {
		let _ = io::stderr().write_all(message.as_bytes());
	}
}
