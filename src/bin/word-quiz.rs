//! Word quiz: hangman, with a seeded word pick and a stream of guesses.
//!
//! A game is two sets of letters, those guessed and those still hidden, each a bit mask.
//! The input is answered line by line, and only the current game is kept.
//!
//! Time: O(input + output). Memory: O(longest line). Statement: testdata/word-quiz.md.
//!
//! A note such as (2.6× on games) marks code that is there only for speed. Without that code,
//! the workload that `cargo bench` calls "games" takes 2.6 times as much CPU time.

#![forbid(unsafe_code)]

fn main() -> std::process::ExitCode {
	program::run(|arguments, console| match arguments {
		[] => batch::run(console),
		_ => play::run(arguments, console),
	})
}

/// The problem: a letter of the word is shown, and any other costs a life.
mod rules {
	pub const DEFAULT_LIVES: usize = 9;
	pub const MAX_WORD_LENGTH: usize = 100;

	pub struct Game {
		word: Word,
		hidden: Letters,
		guessed: Letters,
		lives: usize,
	}

	impl Game {
		pub fn new(word: Word, lives: usize) -> Game {
			let hidden = word.letters().fold(0, |set, letter| set | letter.bit());
			Game { word, hidden, guessed: 0, lives }
		}

		/// Plays one turn of a game that is not over.
		pub fn guess(&mut self, guess: Guess) -> Reply {
			let letter = match guess {
				Ok(letter) if self.guessed & letter.bit() == 0 => letter.bit(),
				Ok(_) => return Reply::Refused(Slip::Repeated),
				Err(slip) => return Reply::Refused(slip),
			};
			self.guessed |= letter;
			if self.hidden & letter != 0 {
				self.hidden &= !letter;
				Reply::Hit
			} else {
				self.lives -= 1;
				Reply::Miss
			}
		}

		pub fn is_won(&self) -> bool {
			self.hidden == 0
		}

		pub fn is_lost(&self) -> bool {
			self.lives == 0
		}

		pub fn is_over(&self) -> bool {
			self.is_won() || self.is_lost()
		}

		pub fn word(&self) -> &str {
			&self.word.0
		}

		/// The word, with `_` for each hidden letter.
		pub fn board(&self) -> impl Iterator<Item = u8> + '_ {
			let is_hidden = move |letter: Letter| self.hidden & letter.bit() != 0;
			self.word.letters().map(move |letter| if is_hidden(letter) { b'_' } else { letter.0 })
		}
	}

	pub type Guess = Result<Letter, Slip>;

	pub enum Reply {
		Hit,
		Miss,
		Refused(Slip),
	}

	/// Why a guess is refused, which costs no life.
	pub enum Slip {
		Empty,
		TooLong,
		NoLetter,
		Repeated,
	}

	/// One of a-z.
	#[derive(Clone, Copy)]
	pub struct Letter(u8);

	/// A set of letters, in which bit 0 stands for a and bit 25 for z.
	type Letters = u32;

	impl Letter {
		pub fn new(byte: u8) -> Option<Letter> {
			byte.is_ascii_alphabetic().then_some(Letter(byte.to_ascii_lowercase()))
		}

		fn bit(self) -> Letters {
			1 << (self.0 - b'a')
		}
	}

	/// 1 to `MAX_WORD_LENGTH` letters a-z.
	pub struct Word(String);

	impl Word {
		pub fn new(text: &str) -> Option<Word> {
			let fits = (1..=MAX_WORD_LENGTH).contains(&text.len());
			let letters_only = text.bytes().all(|byte| byte.is_ascii_alphabetic());
			(fits && letters_only).then(|| Word(text.to_ascii_lowercase()))
		}

		fn letters(&self) -> impl Iterator<Item = Letter> + '_ {
			self.0.bytes().map(Letter)
		}
	}
}

/// Any number of games, each under its header.
mod batch {
	use crate::console::Console;
	use crate::error::Result;
	use crate::parse::{self, Entry};
	use crate::print;

	pub fn run(console: &mut Console) -> Result<()> {
		let mut game = console.require(parse::HEADER, parse::header)?;
		print::start(&game, console.output())?;
		while let Some(entry) = next_entry(console)? {
			match entry {
				Entry::Header(next) => {
					print::stop(&game, console.output())?;
					game = next;
					print::start(&game, console.output())?;
				}
				Entry::Guess(_) if game.is_over() => {}
				Entry::Guess(guess) => print::reply(game.guess(guess), &game, console.output())?,
			}
		}
		Ok(print::stop(&game, console.output())?)
	}

	fn next_entry(console: &mut Console) -> Result<Option<Entry>> {
		match console.buffered_line(parse::letter_line) {
			Some(letter) => Ok(Some(Entry::Guess(Ok(letter)))),
			None => console.next(parse::entry),
		}
	}
}

/// One game as a dialogue.
mod play {
	use crate::console::Console;
	use crate::error::{Error, Result};
	use crate::{clock, parse, print, rules::Game, words, wrong_answer};
	use std::io::Write;

	pub fn run(arguments: &[String], console: &mut Console) -> Result<()> {
		let settings = parse::arguments(arguments).map_err(Error::BadArguments)?;
		let word = settings.word.unwrap_or_else(|| words::pick(clock::announced_seed()));
		let mut game = Game::new(word, settings.lives);
		print::start(&game, console.output())?;
		while !game.is_over() {
			write!(console.output(), "입력 : ")?;
			match console.any_line(|line| Ok(parse::guess(line))) {
				Ok(Some(guess)) => print::reply(game.guess(guess), &game, console.output())?,
				Ok(None) => {
					writeln!(console.output())?;
					break;
				}
				Err(Error::BadInput { cause, .. }) => wrong_answer::report(cause, console)?,
				Err(error) => return Err(error),
			}
		}
		Ok(print::stop(&game, console.output())?)
	}
}

/// Headers, guesses and arguments.
mod parse {
	use crate::options::{self, Spec::Flag, Spec::Value};
	use crate::rules::{Game, Guess, Letter, Slip, Word, DEFAULT_LIVES, MAX_WORD_LENGTH};
	use crate::text::{expected, is_blank, Parsed};
	use crate::words;

	pub const HEADER: &str = "a header, \"seed S [lives L]\" or \"word W [lives L]\"";
	const MAX_LIVES: usize = 26;

	pub enum Entry {
		Header(Game),
		Guess(Guess),
	}

	/// What a header or the arguments ask for.
	pub struct Settings {
		/// `None` if neither a word nor a seed was given.
		pub word: Option<Word>,
		pub lives: usize,
	}

	/// If the bytes begin with a line of just one letter: the letter, and the line's length in
	/// bytes. Nearly every line is like that, and needs no decoding or trimming (2.6× on games).
	pub fn letter_line(bytes: &[u8]) -> Option<(Letter, usize)> {
		match *bytes {
			[byte, b'\n', ..] => Some((Letter::new(byte)?, 2)),
			[byte, b'\r', b'\n', ..] => Some((Letter::new(byte)?, 3)),
			_ => None,
		}
	}

	pub fn entry(line: &str) -> Parsed<Entry> {
		if is_header(line) {
			header(line).map(Entry::Header)
		} else if split_keyword(line).is_none() && !line.contains(is_blank) {
			Ok(Entry::Guess(guess(line)))
		} else {
			// If a mistyped header passed for a guess, its game's letters would go to the old game.
			let advice = format!("; write one letter a line, or {HEADER}");
			Err(expected("a guess or a header", line) + &advice)
		}
	}

	pub fn header(line: &str) -> Parsed<Game> {
		if !is_header(line) {
			return Err(expected(HEADER, line));
		}
		let specs = [Value("seed"), Value("word"), Value("lives")];
		let values = match options::from_line(specs, line) {
			Ok(values) => values,
			Err(cause) => return Err(several_words(line).unwrap_or(cause)),
		};
		let Settings { word, lives } = settings(values)?;
		let word = word.ok_or_else(|| expected(HEADER, line))?;
		Ok(Game::new(word, lives))
	}

	/// The error message for a header with several words, like `word ice cream`.
	fn several_words(header: &str) -> Option<String> {
		let (keyword, rest) = split_keyword(header)?;
		let after_word = rest.split_whitespace().nth(1)?;
		if keyword != "word" || after_word.eq_ignore_ascii_case("lives") {
			return None;
		}
		Some(expected("a single word of letters, and after it only \"lives L\"", rest.trim()))
	}

	pub fn guess(line: &str) -> Guess {
		match *line.as_bytes() {
			[] => Err(Slip::Empty),
			_ if line.chars().nth(1).is_some() => Err(Slip::TooLong),
			[first, ..] => Letter::new(first).ok_or(Slip::NoLetter),
		}
	}

	pub fn arguments(arguments: &[String]) -> Parsed<Settings> {
		let specs = [Flag("--play"), Value("--seed"), Value("--word"), Value("--lives")];
		let [_play, seed, word, lives] = options::from_arguments(specs, arguments)?;
		settings([seed, word, lives])
	}

	fn settings([seed, word, lives]: options::Values<'_, 3>) -> Parsed<Settings> {
		let lives = match lives {
			Some(lives) => options::number_up_to(MAX_LIVES, "a number of lives", lives)?,
			None => DEFAULT_LIVES,
		};
		let word = match (seed, word) {
			(Some(_), Some(_)) => return Err("expected a seed or a word, found both".into()),
			(Some(seed), None) => Some(words::pick(options::seed(seed)?)),
			(None, Some(word)) => Some(given_word(word)?),
			(None, None) => None,
		};
		Ok(Settings { word, lives })
	}

	fn given_word(text: &str) -> Parsed<Word> {
		Word::new(text).ok_or_else(|| {
			expected(format!("a single word of 1 to {MAX_WORD_LENGTH} letters A-Z"), text)
		})
	}

	fn is_header(line: &str) -> bool {
		matches!(split_keyword(line), Some((_, rest)) if rest.starts_with(is_blank))
	}

	/// The keyword with which a line begins, in lower case, and the rest of the line.
	fn split_keyword(line: &str) -> Option<(&str, &str)> {
		let start = line.get(..4)?;
		let keyword =
			["seed", "word"].iter().find(|keyword| start.eq_ignore_ascii_case(keyword))?;
		Some((keyword, &line[start.len()..]))
	}
}

/// The lines that a game prints.
mod print {
	use crate::console::Output;
	use crate::rules::{Game, Reply, Slip};
	use std::io::{Result, Write};

	pub fn start(game: &Game, output: &mut Output) -> Result<()> {
		writeln!(output, "{}", game.word().len())?;
		board(game, output)
	}

	pub fn reply(reply: Reply, game: &Game, output: &mut Output) -> Result<()> {
		match reply {
			Reply::Refused(Slip::Empty) => say("입력된 값이 없습니다.\n", output)?,
			Reply::Refused(Slip::TooLong) => say("한글자만 입력해 주세요\n", output)?,
			Reply::Refused(Slip::NoLetter) => say("영문자를 입력해주세요\n", output)?,
			Reply::Refused(Slip::Repeated) => say("이미 입력한 문자입니다\n", output)?,
			Reply::Hit => board(game, output)?,
			Reply::Miss => say("틀렸습니다\n", output)?,
		}
		if game.is_won() {
			say("클리어!\n", output)?;
		} else if game.is_lost() {
			reveal("게임오버\n", game, output)?;
		}
		Ok(())
	}

	/// Says that a game was cut short, unless it is over.
	pub fn stop(game: &Game, output: &mut Output) -> Result<()> {
		if game.is_over() {
			return Ok(());
		}
		reveal("게임중단\n", game, output)
	}

	fn reveal(ending: &str, game: &Game, output: &mut Output) -> Result<()> {
		say(ending, output)?;
		say("정답은 : ", output)?;
		say(game.word(), output)?;
		say("\n", output)
	}

	fn board(game: &Game, output: &mut Output) -> Result<()> {
		game.board().try_for_each(|byte| output.write_all(&[byte]))?;
		say("\n", output)
	}

	fn say(text: &str, output: &mut Output) -> Result<()> {
		output.write_all(text.as_bytes())
	}
}

/// The words that a seed picks from.
mod words {
	use crate::{random::Random, rules::Word};

	pub fn pick(seed: i64) -> Word {
		let text = WORDS[Random::new(seed).next_int(WORDS.len())];
		Word::new(text).expect("every listed word is a few letters")
	}

	/// A seed picks by position, so neither the order nor a spelling may change.
	#[rustfmt::skip]
	const WORDS: [&str; 92] = [
		"airplane", "apple", "arm", "bakery", "banana", "bank", "bean", "belt", "bicycle",
		"biography", "blackboard", "boat", "bowl", "broccoli", "bus", "car", "carrot", "chair",
		"cherry", "cinema", "class", "classroom", "cloud", "coat", "cucumber", "desk",
		"dictionary", "dress", "ear", "eye", "fog", "foot", "fork", "fruits", "hail", "hand",
		"head", "helicopter", "hospital", "ice", "jacket", "kettle", "knife", "leg", "lettuce",
		"library", "magazine", "mango", "melon", "motorcycle", "mouth", "newspaper", "nose",
		"notebook", "novel", "onion", "orange", "peach", "pharmacy", "pineapple", "plate", "pot",
		"potato", "rain", "shirt", "shoe", "shop", "sink", "skateboard", "ski", "skirt", "sky",
		"snow", "sock", "spinach", "spoon", "stationary", "stomach", "strawberry", "student",
		"sun", "supermarket", "sweater", "teacher", "thunderstorm", "tomato", "trousers", "truck",
		"vegetables", "vehicles", "watermelon", "wind",
	];
}

const NAME: &str = "word-quiz";
const VERSION: &str = "4.3.0";
const HELP: &str = "\
Usage: word-quiz < INPUT
       word-quiz --play [--seed S | --word W] [--lives L]
       word-quiz --help | --version

Plays hangman. The input holds one or more games: a header, then one guess a line.
  seed S [lives L]   the word that S, any 64-bit integer, picks from a list of 92
  word W [lives L]   your own word, 1 to 100 letters A-Z
A wrong letter costs one of L lives (1 to 26, by default 9). A line that
looks like a mistyped header, such as wrod dog, is bad input.

--play prompts for the guesses of one game (입력 means input), and takes no header.
Without --seed or --word the clock gives the seed, shown on standard error.

Example:
  $ printf 'word eye\\ne\\nx\\ny\\n' | word-quiz
  3
  ___
  e_e
  틀렸습니다   (wrong)
  eye
  클리어!      (cleared)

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

/// Named options, from a line of input or from the arguments.
mod options {
	use crate::text::{expected, is_blank, Parsed};

	#[derive(Clone, Copy, PartialEq, Eq)]
	pub enum Spec<'a> {
		Flag(&'a str),
		Value(&'a str),
	}

	/// For each spec in turn, its value if it was given. A flag's value is its name.
	pub type Values<'a, const N: usize> = [Option<&'a str>; N];

	pub fn from_line<'a, const N: usize>(
		specs: [Spec<'a>; N],
		line: &'a str,
	) -> Parsed<Values<'a, N>> {
		let tokens = line.split(is_blank).filter(|token| !token.is_empty());
		read(specs, tokens, str::eq_ignore_ascii_case)
	}

	/// The first spec is `--play`, without which no other may be given.
	pub fn from_arguments<'a, const N: usize>(
		specs: [Spec<'a>; N],
		arguments: &'a [String],
	) -> Parsed<Values<'a, N>> {
		if let Some(file) = arguments.first().filter(|first| !first.starts_with('-')) {
			let what = "an option (the input goes to standard input, with < FILE)";
			return Err(expected(what, file));
		}
		let mut tokens: Vec<&str> = Vec::new();
		for argument in arguments {
			match argument.split_once('=') {
				Some((name, value)) if specs.contains(&Spec::Value(name)) => {
					tokens.extend([name, value])
				}
				_ => tokens.push(argument),
			}
		}
		let values = read(specs, tokens.into_iter(), str::eq)?;
		if values[0].is_none() {
			return Err("these options need --play; without it they go in the input".into());
		}
		Ok(values)
	}

	fn read<'a, const N: usize>(
		specs: [Spec<'a>; N],
		mut tokens: impl Iterator<Item = &'a str>,
		same: fn(&str, &str) -> bool,
	) -> Parsed<Values<'a, N>> {
		let names = specs.map(|(Spec::Flag(name) | Spec::Value(name))| name);
		let mut values = [None; N];
		while let Some(token) = tokens.next() {
			let unknown = || expected(format!("an option ({})", names.join(", ")), token);
			let index = names.iter().position(|name| same(name, token)).ok_or_else(unknown)?;
			let name = names[index];
			if values[index].is_some() {
				return Err(format!("expected {name} once, found it twice"));
			}
			values[index] = match specs[index] {
				Spec::Flag(_) => Some(name),
				Spec::Value(_) => tokens.next(),
			};
			if values[index].is_none() {
				return Err(format!("expected a value after {name}, found none"));
			}
		}
		Ok(values)
	}

	pub fn seed(token: &str) -> Parsed<i64> {
		token
			.parse()
			.map_err(|_| expected(format!("a seed from {} to {}", i64::MIN, i64::MAX), token))
	}

	pub fn number_up_to(most: usize, what: &str, token: &str) -> Parsed<usize> {
		match token.parse() {
			Ok(number) if (1..=most).contains(&number) => Ok(number),
			_ => Err(expected(format!("{what} from 1 to {most}"), token)),
		}
	}
}

/// The generator of `java.util.Random`, bit for bit.
mod random {
	const MULTIPLIER: u64 = 0x5_DEEC_E66D;
	const INCREMENT: u64 = 0xB;

	/// Java's 48 bits of state are the top bits of the `u64`, so wrapping does its `mod 2^48`.
	#[derive(Clone, Copy)]
	pub struct Random(u64);

	impl Random {
		pub fn new(seed: i64) -> Random {
			Random((seed as u64 ^ MULTIPLIER) << 16)
		}

		/// Takes a step, and returns the top of the new state.
		pub fn next_bits(&mut self, count: u32) -> u64 {
			self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT << 16);
			self.0 >> (64 - count)
		}

		/// A number below `bound`, which is 1 to 2^31 - 1.
		pub fn next_int(&mut self, bound: usize) -> usize {
			let bound = bound as u64;
			loop {
				let number = self.next_bits(31);
				if bound.is_power_of_two() {
					return ((number * bound) >> 31) as usize;
				}
				// A number in the last, partial run of `bound` values would favour small results.
				if number - number % bound + bound <= 1 << 31 {
					return (number % bound) as usize;
				}
			}
		}
	}
}

/// The seed of a game that was given none.
mod clock {
	/// It goes to standard error, so that the game can be played again.
	pub fn announced_seed() -> i64 {
		let seed = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as i64;
		crate::error::note(&format!("seed {seed}\n"));
		seed
	}
}

/// A wrong answer to a prompt, after which the game goes on.
mod wrong_answer {
	use crate::console::Console;
	use std::io::{Result, Write};

	/// The prompt is flushed first, so that the message follows it.
	pub fn report(cause: String, console: &mut Console) -> Result<()> {
		console.output().flush()?;
		console.fault(cause).report();
		Ok(())
	}
}
