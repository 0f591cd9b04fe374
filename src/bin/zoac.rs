//! ZOAC 3 (Baekjoon 20436): the time that two fingers need to type a text.
//!
//! Each letter belongs to one finger, so there is nothing to choose: follow both fingers
//! through the text and add up the costs. The letters of a text are streamed, never stored.
//!
//! Time: O(input). Memory: O(longest line), not counting the letters of a text.
//! Statement: testdata/zoac.md.
//!
//! A note such as (4× on long text) marks code that is there only for speed. Without that code,
//! the workload that `cargo bench` calls "long text" takes 4 times as much CPU time.

#![forbid(unsafe_code)]

fn main() -> std::process::ExitCode {
	program::run(|arguments, console| match arguments {
		[] => batch::run(console),
		[first, ..] => {
			let cause =
				text::expected("no arguments (cases go to standard input, with < FILE)", first);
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
	use crate::{parse, sieve::Sieve, typist::Typist};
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
		loop {
			let (mut sieve, mut cost) = (Sieve::new(), 0);
			let line = console.read_line(|piece, kept| {
				sieve.skim(piece, kept, |letters| cost += typist.press(letters, &mut fingers))
			})?;
			match line {
				Some(kept) => parse::end_of_text(sieve.rest(kept), sieve.letters())
					.map_err(|cause| console.fault(cause))?,
				None => return Err(console.ended_before("the text to type")),
			}
			if sieve.letters() > 0 {
				return Ok(cost);
			}
		}
	}
}

/// The two lines of a case.
mod parse {
	use crate::text::{expected, is_blank, Parsed};

	pub const KEYS: &str = "the two starting keys, letters A-Z like \"z o\"";

	pub fn keys(line: &str) -> Parsed<[u8; 2]> {
		if let [left, _, .., right] = *line.as_bytes() {
			let are_letters = left.is_ascii_alphabetic() && right.is_ascii_alphabetic();
			if are_letters && line[1..line.len() - 1].chars().all(is_blank) {
				return Ok([left, right]);
			}
		}
		Err(expected(KEYS, line))
	}

	/// Only blanks may follow a text's letters. `letters` is how many there were.
	pub fn end_of_text(rest: &str, letters: u64) -> Parsed<()> {
		if let Some(stray) = rest.trim_end_matches(is_blank).chars().next() {
			let what = format!("a letter A-Z at column {}", letters + 1);
			let cause = expected(what, &stray.to_string());
			return Err(format!("{cause} (U+{:04X})", u32::from(stray)));
		}
		Ok(())
	}
}

/// Takes the letters out of a text's line as its pieces arrive, so that they are never stored.
mod sieve {
	use crate::text::{is_blank, leading};

	/// The parts of a line, in their order. Any of them may be empty.
	#[derive(PartialEq, Eq)]
	enum Part {
		Indent,
		Letters,
		Rest,
	}

	pub struct Sieve {
		part: Part,
		indent_bytes: usize,
		letters: u64,
	}

	impl Sieve {
		pub fn new() -> Sieve {
			Sieve { part: Part::Indent, indent_bytes: 0, letters: 0 }
		}

		/// Takes the indent and the letters from the start of a piece, and returns their length.
		/// The indent goes to `kept`, and the letters go to `press`.
		pub fn skim(
			&mut self,
			piece: &[u8],
			kept: &mut Vec<u8>,
			press: impl FnOnce(&[u8]),
		) -> usize {
			let mut taken = 0;
			if self.part == Part::Indent {
				taken = leading(piece, |byte| byte != b'\n' && !byte.is_ascii_alphabetic());
				kept.extend(&piece[..taken]);
				self.indent_bytes = kept.len();
				if taken < piece.len() {
					self.part = if is_indent(kept) { Part::Letters } else { Part::Rest };
				}
			}
			if self.part == Part::Letters {
				let letters = leading(&piece[taken..], |byte| byte.is_ascii_alphabetic());
				press(&piece[taken..][..letters]);
				self.letters += letters as u64;
				taken += letters;
				if taken < piece.len() {
					self.part = Part::Rest;
				}
			}
			taken
		}

		pub fn letters(&self) -> u64 {
			self.letters
		}

		/// What follows the indent and the letters, out of all that was `kept` of the line.
		pub fn rest<'a>(&self, kept: &'a str) -> &'a str {
			match self.letters {
				0 => kept.trim_start_matches(is_blank),
				_ => &kept[self.indent_bytes..],
			}
		}
	}

	/// Only blanks may stand before a text's letters. Usually nothing does, which needs no decoding
	/// (1.1× on short texts).
	fn is_indent(bytes: &[u8]) -> bool {
		bytes.is_empty() || String::from_utf8_lossy(bytes).chars().all(is_blank)
	}
}

/// Types by tables, in which the rules are worked out once for each key and each pair of keys
/// (4× on long text).
mod typist {
	use crate::rules::{self, Key};

	/// The tables have an entry for every byte, so a letter of either case indexes them as it is,
	/// with no bounds check.
	pub struct Typist {
		is_left: [bool; 256],
		/// Indexed by the key to press, then by the key that the finger comes from.
		costs: Vec<[u8; 256]>,
	}

	impl Typist {
		pub fn new() -> Typist {
			let mut typist = Typist { is_left: [false; 256], costs: vec![[0; 256]; 256] };
			let mut keys: Vec<(u8, Key)> = Vec::new();
			for key in rules::keys() {
				keys.extend([(key.letter, key), (key.letter.to_ascii_uppercase(), key)]);
			}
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
			let [mut left, mut right] = fingers.map(usize::from);
			let mut cost = 0;
			// A processor cannot predict which finger is next, so a branch on that is slow. These
			// `if`s only choose between two values, and compile to no branch (5× on long text).
			let mut press = |&letter: &u8| {
				let key = usize::from(letter);
				let from = if is_left[key] { left } else { right };
				left = if is_left[key] { key } else { left };
				right = if is_left[key] { right } else { key };
				cost += u64::from(costs[key][from]);
			};
			// Blocks of a fixed length let the compiler unroll the loop (1.04× on long text).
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
const VERSION: &str = "4.3.0";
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

	/// Answers `--help` and `--version`, or else runs `solve`. Reports any error.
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
		let arguments: Vec<String> = std::env::args_os()
			.skip(1)
			.map(|argument| argument.to_string_lossy().into_owned())
			.collect();
		let input = as_file(io::stdin()).map_err(Error::Read)?;
		let output = as_file(io::stdout())?;
		let mut console = Console::new(Box::new(input), Box::new(output));
		let is_given = |flag: &str| arguments.iter().any(|argument| argument == flag);
		let outcome = if is_given("-h") || is_given("--help") {
			Ok(write!(console.output(), "{}", crate::HELP)?)
		} else if is_given("-V") || is_given("--version") {
			Ok(writeln!(console.output(), "{} {}", crate::NAME, crate::VERSION)?)
		} else {
			solve(&arguments, &mut console)
		};
		console.output().flush()?;
		outcome
	}

	/// `Stdin` and `Stdout` treat "bad file descriptor" as success. A `File` reports it.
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
	const NOT_UTF_8: &str =
		"expected UTF-8, found another encoding; save the file as UTF-8, or set the terminal to it";

	pub type Output = BufWriter<Box<dyn Write>>;

	pub struct Console {
		input: BufReader<Box<dyn Read>>,
		output: Output,
		kept: Vec<u8>,
		line_number: u64,
		peak_read: usize,
		/// Remembered, because a terminal reports its end only once.
		ended: bool,
	}

	impl Console {
		pub fn new(input: Box<dyn Read>, output: Box<dyn Write>) -> Console {
			let input = BufReader::with_capacity(BUFFER_BYTES, input);
			let output = BufWriter::with_capacity(BUFFER_BYTES, output);
			Console { input, output, kept: Vec::new(), line_number: 0, peak_read: 0, ended: false }
		}

		pub fn output(&mut self) -> &mut Output {
			&mut self.output
		}

		/// Like `next`, but the end of input is an error, which says that `what` was expected.
		pub fn require<T>(
			&mut self,
			what: impl Display,
			parse: impl FnMut(&str) -> Parsed<T>,
		) -> Result<T> {
			self.next(parse)?.ok_or_else(|| self.ended_before(what))
		}

		/// Parses the next line that is not empty, trimmed. `None` at the end of input.
		pub fn next<T>(&mut self, mut parse: impl FnMut(&str) -> Parsed<T>) -> Result<Option<T>> {
			let mut parse_unless_empty = |line: &str| match line {
				"" => Ok(None),
				_ => parse(line).map(Some),
			};
			while let Some(value) = self.any_line(&mut parse_unless_empty)? {
				if value.is_some() {
					return Ok(value);
				}
			}
			Ok(None)
		}

		/// Like `next`, but an empty line is parsed too. `parse` may be called twice for a line,
		/// since a line that it refuses in the buffer is read again, for `kept`.
		pub fn any_line<T>(
			&mut self,
			mut parse: impl FnMut(&str) -> Parsed<T>,
		) -> Result<Option<T>> {
			let in_place = self.buffered_line(|bytes| {
				let (line, length) = text::clean_line(bytes)?;
				Some((parse(line).ok()?, length))
			});
			if in_place.is_some() {
				return Ok(in_place);
			}
			let parsed = self.read_line(|_, _| 0)?.map(|line| text::clean(line).and_then(parse));
			parsed.transpose().map_err(|cause| self.fault(cause))
		}

		/// Takes the next line straight from the input buffer, with no copy. `read` gives the
		/// line's value and its length with its line end, or `None` to leave the line unread.
		pub fn buffered_line<T>(
			&mut self,
			read: impl FnOnce(&[u8]) -> Option<(T, usize)>,
		) -> Option<T> {
			let (value, length) = read(self.input.buffer())?;
			self.input.consume(length);
			self.line_number += 1;
			Some(value)
		}

		/// Reads a line piece by piece, and returns the bytes kept, or `None` at the end of input.
		/// `skim` may take the start of each piece, short of any LF, and returns how much it took.
		pub fn read_line(
			&mut self,
			mut skim: impl FnMut(&[u8], &mut Vec<u8>) -> usize,
		) -> Result<Option<&str>> {
			self.line_number += 1;
			self.kept.clear();
			if !self.has_input()? {
				return Ok(None);
			}
			let (mut line_bytes, mut is_complete) = (0, false);
			while !is_complete && self.has_input()? {
				let taken = skim(self.input.buffer(), &mut self.kept);
				let rest = &self.input.buffer()[taken..];
				let length = text::leading(rest, |byte| byte != b'\n');
				self.kept.extend(&rest[..length]);
				line_bytes += (taken + length) as u64;
				is_complete = length < rest.len();
				let lf_bytes = usize::from(is_complete);
				self.input.consume(taken + length + lf_bytes);
				if self.kept.len() + lf_bytes > MAX_LINE_MIB << 20 {
					return Err(Error::LongLine { line: self.line_number, mib: MAX_LINE_MIB });
				}
			}
			// Linux's terminal cuts a line to fit its 4096-byte buffer, and editing can hide that.
			// A judge may forbid asking what the input is, so ask only while every read would
			// fit that buffer.
			if line_bytes > 4000 && self.peak_read <= 4096 && is_on_a_terminal() {
				return Err(self.fault(format!(
					"expected at most 4000 bytes, found {line_bytes}; the terminal may have cut \
					the line, so save the input with an editor and use < FILE"
				)));
			}
			std::str::from_utf8(self.kept()).map(Some).map_err(|_| self.fault(NOT_UTF_8.into()))
		}

		/// After `next` or `any_line` refuses a line, this is that line.
		pub fn kept(&self) -> &[u8] {
			&self.kept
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

		fn has_input(&mut self) -> Result<bool> {
			if self.input.buffer().is_empty() && !self.ended {
				self.output.flush()?;
				self.ended = self.input.fill_buf().map_err(Error::Read)?.is_empty();
				self.peak_read = self.peak_read.max(self.input.buffer().len());
			}
			Ok(!self.ended)
		}
	}

	fn is_on_a_terminal() -> bool {
		let input = std::fs::read_link("/proc/self/fd/0").unwrap_or_default();
		input.starts_with("/dev/pts") || input.to_string_lossy().starts_with("/dev/tty")
	}
}

/// What counts as text, and how a message shows it.
mod text {
	/// A parsed value, or else the cause: the words that say what is wrong with the text.
	pub type Parsed<T> = Result<T, String>;

	pub const MAX_QUOTED: usize = 40;

	pub fn is_blank(character: char) -> bool {
		character.is_whitespace() || character == '\u{feff}'
	}

	/// How many bytes at the start pass `test`. Whole blocks are tried first, since a loop with
	/// no early exit compiles to vector instructions (1.4× on the ladder's digit rows).
	#[inline]
	pub fn leading(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
		const BLOCK: usize = 16;
		let passes = |block: &&[u8]| block.iter().fold(true, |all, &byte| all & test(byte));
		let passed = BLOCK * bytes.chunks_exact(BLOCK).take_while(passes).count();
		passed + bytes[passed..].iter().take_while(|&&byte| test(byte)).count()
	}

	/// Trims a line, and refuses any control character in it but tab.
	pub fn clean(line: &str) -> Parsed<&str> {
		let line = line.trim_matches(is_blank);
		// Decoding starts at the first byte that may begin a control character (1.2× on the
		// ladder's long labels).
		let doubtful = &line[leading(line.as_bytes(), is_no_control)..];
		let (control, advice) = match doubtful.chars().find(|&c| c.is_control() && c != '\t') {
			None => return Ok(line),
			Some('\0') => (0, "if the input is UTF-16, convert it to UTF-8"),
			Some('\r') => (0xD, "end lines with LF or CRLF"),
			Some(control) => (u32::from(control), "remove it"),
		};
		Err(format!("expected text, found the control character U+{control:04X}; {advice}"))
	}

	/// The first line of `bytes`, trimmed, and its length with its line end. `None` if the line is
	/// incomplete, is not UTF-8 or may hold a control character. Most lines pass, and so are never
	/// copied (1.2× on the ladder's queries).
	pub fn clean_line(bytes: &[u8]) -> Option<(&str, usize)> {
		let length = leading(bytes, is_no_control);
		let line_end = match bytes[length..] {
			[b'\n', ..] => 1,
			[b'\r', b'\n', ..] => 2,
			_ => return None,
		};
		let line = std::str::from_utf8(&bytes[..length]).ok()?;
		Some((line.trim_matches(is_blank), length + line_end))
	}

	/// True if no control character begins with this byte. Those past ASCII begin with 0xC2.
	fn is_no_control(byte: u8) -> bool {
		!byte.is_ascii_control() && byte != 0xC2
	}

	/// A cause in its usual form: what was expected, and what was found.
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
		let start: String = text.chars().take(MAX_QUOTED).map(show).collect();
		let ellipsis = if text.chars().count() > MAX_QUOTED { "..." } else { "" };
		format!("\"{start}\"{ellipsis}")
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
		LongLine { line: u64, mib: usize },
		Read(io::Error),
		Write(io::Error),
	}

	/// `?` takes any I/O error for a failed write, so a read must map its own to `Error::Read`.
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
