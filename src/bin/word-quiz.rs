//! Word quiz: hangman, with a seeded word pick and a stream of guesses.
//!
//! A game is two sets of letters, those guessed and those still hidden, each a bit mask.
//! The input is answered line by line, and only the current game is kept.
//!
//! Time: O(input + output). Memory: O(longest line). Statement: testdata/word-quiz.md.

#![forbid(unsafe_code)]

use std::process::ExitCode;

const NAME: &str = "word-quiz";
const HELP: &str = "\
Usage: word-quiz < INPUT
       word-quiz --play [--seed S | --word W] [--lives L]

Plays hangman. The input holds one or more games: a header, then one guess a line.
  seed S [lives L]   the word that S, any 64-bit integer, picks from a list of 92
  word W [lives L]   your own word, 1 to 100 letters A-Z
A wrong letter costs one of L lives (1 to 26, by default 9).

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

fn main() -> ExitCode {
    program::run(HELP, |arguments, console| match arguments {
        [] => batch::run(console),
        _ => play::run(arguments, console),
    })
}

/// Any number of games, each under its header.
mod batch {
    use crate::console::Console;
    use crate::error::Result;
    use crate::parse::{self, Entry};
    use crate::print;
    use crate::rules::Letter;
    use std::io::BufRead;

    pub fn run(console: &mut Console) -> Result<()> {
        let mut game = console.require(parse::HEADER, parse::header)?;
        print::start(&game, &mut console.output)?;
        while let Some(entry) = next_entry(console, game.is_over())? {
            let output = &mut console.output;
            match entry {
                Entry::Header(next) => {
                    print::stop(&game, output)?;
                    game = next;
                    print::start(&game, output)?;
                }
                Entry::Guess(_) if game.is_over() => {}
                Entry::Guess(guess) => print::reply(game.guess(guess), &game, output)?,
            }
        }
        Ok(print::stop(&game, &mut console.output)?)
    }

    fn next_entry(console: &mut Console, game_over: bool) -> Result<Option<Entry>> {
        // Nearly every line is one letter, which needs no decoding, trimming or splitting.
        let unread = console.input.buffer();
        if let [byte, b'\n', rest @ ..] | [byte, b'\r', b'\n', rest @ ..] = unread {
            if let Some(letter) = Letter::new(*byte) {
                let length = unread.len() - rest.len();
                console.input.consume(length);
                console.line_number += 1;
                return Ok(Some(Entry::Guess(Ok(letter))));
            }
        }
        console.next(|line| parse::entry(line, game_over))
    }
}

/// One game as a dialogue.
mod play {
    use crate::console::Console;
    use crate::error::{Error, Result};
    use crate::rules::Guess;
    use crate::{parse, print, text};
    use std::io::Write;

    pub fn run(arguments: &[String], console: &mut Console) -> Result<()> {
        let mut game = parse::arguments(arguments).map_err(Error::BadArguments)?;
        print::start(&game, &mut console.output)?;
        while !game.is_over() {
            console.output.write_all("입력 : ".as_bytes())?;
            if !console.begin_line()? {
                writeln!(console.output)?;
                break;
            }
            match read_guess(console) {
                Ok(guess) => print::reply(game.guess(guess), &game, &mut console.output)?,
                Err(mistake @ Error::BadInput { .. }) => {
                    console.output.flush()?;
                    mistake.report();
                }
                Err(fatal) => return Err(fatal),
            }
        }
        Ok(print::stop(&game, &mut console.output)?)
    }

    /// Unlike the batch mode, this takes an empty line for a guess.
    fn read_guess(console: &mut Console) -> Result<Guess> {
        text::clean(console.finish_line()?).map(parse::guess).map_err(|cause| console.fault(cause))
    }
}

/// Headers, guesses and arguments.
mod parse {
    use crate::options::{self, Spec::Flag, Spec::Value};
    use crate::random::fresh_seed;
    use crate::rules::{Game, Guess, Letter, Slip, Word, MAX_WORD_LENGTH};
    use crate::text::{expected, tokens, Parsed};

    pub const HEADER: &str = "a header, \"seed S [lives L]\" or \"word W [lives L]\"";
    const DEFAULT_LIVES: usize = 9;
    const MAX_LIVES: usize = 26;

    pub enum Entry {
        Header(Game),
        Guess(Guess),
    }

    pub fn entry(line: &str, game_over: bool) -> Parsed<Entry> {
        // Guesses after the end are skipped, so a mistyped header must not pass for one.
        let resembles_header =
            || tokens(line).nth(1).is_some() || line.get(..4).map_or(false, is_keyword);
        if is_header(line) || (game_over && resembles_header()) {
            header(line).map(Entry::Header)
        } else {
            Ok(Entry::Guess(guess(line)))
        }
    }

    pub fn header(line: &str) -> Parsed<Game> {
        if !is_header(line) {
            return Err(expected(HEADER, line));
        }
        let specs = [Value("seed"), Value("word"), Value("lives")];
        let [seed, word, lives] = options::from_tokens(specs, tokens(line))?;
        game(seed, word, lives)
    }

    pub fn guess(line: &str) -> Guess {
        match *line.as_bytes() {
            [] => Err(Slip::Empty),
            _ if line.chars().nth(1).is_some() => Err(Slip::TooLong),
            [first, ..] => Letter::new(first).ok_or(Slip::NoLetter),
        }
    }

    pub fn arguments(arguments: &[String]) -> Parsed<Game> {
        let specs = [Flag("--play"), Value("--seed"), Value("--word"), Value("--lives")];
        let [_, seed, word, lives] = options::from_arguments(specs, arguments)?;
        game(seed, word, lives)
    }

    fn game(seed: Option<&str>, word: Option<&str>, lives: Option<&str>) -> Parsed<Game> {
        let lives = match lives {
            Some(lives) => options::count("a number of lives", MAX_LIVES, lives)?,
            None => DEFAULT_LIVES,
        };
        let word = match (seed, word) {
            (Some(_), Some(_)) => return Err("expected a seed or a word, found both".into()),
            (Some(seed), None) => Word::pick(options::seed(seed)?),
            (None, Some(word)) => Word::new(word).ok_or_else(|| {
                expected(format_args!("a word of 1 to {MAX_WORD_LENGTH} letters A-Z"), word)
            })?,
            (None, None) => Word::pick(fresh_seed()),
        };
        Ok(Game::new(word, lives))
    }

    fn is_header(line: &str) -> bool {
        let mut tokens = tokens(line);
        tokens.next().map_or(false, is_keyword) && tokens.next().is_some()
    }

    fn is_keyword(token: &str) -> bool {
        token.eq_ignore_ascii_case("seed") || token.eq_ignore_ascii_case("word")
    }
}

/// The rules of one game.
mod rules {
    use crate::random::Random;

    pub const MAX_WORD_LENGTH: usize = 100;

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

    /// One of a-z.
    #[derive(Clone, Copy)]
    pub struct Letter(u8);

    impl Letter {
        pub fn new(byte: u8) -> Option<Letter> {
            byte.is_ascii_alphabetic().then_some(Letter(byte.to_ascii_lowercase()))
        }

        fn bit(self) -> u32 {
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

        pub fn pick(seed: i64) -> Word {
            Word(WORDS[Random::new(seed).below(WORDS.len())].into())
        }

        fn letters(&self) -> impl Iterator<Item = Letter> + '_ {
            self.0.bytes().map(Letter)
        }
    }

    pub type Guess = Result<Letter, Slip>;

    /// A guess that costs nothing.
    pub enum Slip {
        Empty,
        TooLong,
        NoLetter,
        Repeated,
    }

    pub enum Reply {
        Hit,
        Miss,
        Refused(Slip),
    }

    pub struct Game {
        word: Word,
        hidden: u32,
        guessed: u32,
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

        pub fn word(&self) -> &str {
            &self.word.0
        }

        /// The word, with `_` for each hidden letter.
        pub fn board(&self) -> impl Iterator<Item = u8> + '_ {
            let shown = move |letter: Letter| {
                if self.hidden & letter.bit() == 0 {
                    letter.0
                } else {
                    b'_'
                }
            };
            self.word.letters().map(shown)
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
    }
}

/// What a game says.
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
        [ending, "정답은 : ", game.word(), "\n"].iter().try_for_each(|part| say(part, output))
    }

    fn board(game: &Game, output: &mut Output) -> Result<()> {
        game.board().try_for_each(|byte| output.write_all(&[byte]))?;
        say("\n", output)
    }

    fn say(text: &str, output: &mut Output) -> Result<()> {
        output.write_all(text.as_bytes())
    }
}

// The modules from here on are copied byte for byte into each solver that needs them.

/// The process: its arguments, standard streams and exit status.
mod program {
    use crate::console::Console;
    use crate::error::{Error, Result};
    use std::io::{self, Write};
    use std::process::ExitCode;

    /// Runs `solve` on the arguments and the standard streams, unless help is asked for.
    pub fn run(help: &str, solve: fn(&[String], &mut Console) -> Result<()>) -> ExitCode {
        let error = match try_run(help, solve) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(error) => error,
        };
        let status = match &error {
            // A reader that leaves early, such as `head`, has all that it wants.
            Error::Write(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS
            }
            Error::BadInput { .. } | Error::LongLine { .. } => 1,
            Error::BadArguments(_) | Error::Read(_) | Error::Write(_) => 2,
        };
        error.report();
        ExitCode::from(status)
    }

    fn try_run(help: &str, solve: fn(&[String], &mut Console) -> Result<()>) -> Result<()> {
        let arguments: Vec<String> = std::env::args_os()
            .skip(1)
            .map(|argument| argument.to_string_lossy().into_owned())
            .collect();
        let input = unmasked(io::stdin()).map_err(Error::Read)?;
        let mut console = Console::new(Box::new(input), Box::new(unmasked(io::stdout())?));
        let outcome = if arguments.iter().any(|a| a == "-h" || a == "--help") {
            Ok(console.output.write_all(help.as_bytes())?)
        } else {
            solve(&arguments, &mut console)
        };
        console.output.flush()?;
        outcome
    }

    /// The stream as a plain file, since `Stdin` and `Stdout` hide "bad file descriptor".
    #[cfg(unix)]
    fn unmasked(stream: impl std::os::unix::io::AsFd) -> io::Result<std::fs::File> {
        Ok(stream.as_fd().try_clone_to_owned()?.into())
    }

    #[cfg(not(unix))]
    fn unmasked<Stream>(stream: Stream) -> io::Result<Stream> {
        Ok(stream)
    }
}

/// Input by lines, and output that is flushed whenever the input may have to wait.
mod console {
    use crate::error::{Error, Result};
    use crate::text::{self, Parsed};
    use std::fmt::Display;
    use std::io::{BufRead, BufReader, BufWriter, Read, Write};

    pub const MAX_LINE_BYTES: usize = 16 << 20;
    const BUFFER_BYTES: usize = 64 << 10;

    pub type Output = BufWriter<Box<dyn Write>>;

    pub struct Console {
        pub input: BufReader<Box<dyn Read>>,
        pub output: Output,
        pub line: Vec<u8>,
        pub line_number: u64,
        /// Remembered, because a terminal reports its end only once.
        ended: bool,
    }

    impl Console {
        pub fn new(input: Box<dyn Read>, output: Box<dyn Write>) -> Console {
            let input = BufReader::with_capacity(BUFFER_BYTES, input);
            let output = BufWriter::with_capacity(BUFFER_BYTES, output);
            Console { input, output, line: Vec::new(), line_number: 0, ended: false }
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
        pub fn next<T>(&mut self, mut parse: impl FnMut(&str) -> Parsed<T>) -> Result<Option<T>> {
            while self.begin_line()? {
                let parsed = match text::clean(self.finish_line()?) {
                    Ok("") => continue,
                    line => line.and_then(&mut parse),
                };
                return parsed.map(Some).map_err(|cause| self.fault(cause));
            }
            Ok(None)
        }

        /// False at the end of input.
        pub fn begin_line(&mut self) -> Result<bool> {
            self.line_number += 1;
            self.line.clear();
            Ok(!self.peek()?.is_empty())
        }

        /// Adds the rest of the current line to `line`, and returns it all.
        pub fn finish_line(&mut self) -> Result<&str> {
            while self.line.len() <= MAX_LINE_BYTES
                && !self.line.ends_with(b"\n")
                && !self.peek()?.is_empty()
            {
                let count = self.input.buffer().read_until(b'\n', &mut self.line)?;
                self.input.consume(count);
            }
            if self.line.len() > MAX_LINE_BYTES {
                return Err(Error::LongLine { line: self.line_number });
            }
            let cause = "expected UTF-8, found another encoding; save the file as UTF-8";
            std::str::from_utf8(&self.line).map_err(|_| self.fault(cause.into()))
        }

        /// The next bytes of input, left unconsumed. Empty at the end.
        pub fn peek(&mut self) -> Result<&[u8]> {
            if self.input.buffer().is_empty() && !self.ended {
                self.output.flush()?;
                self.ended = self.input.fill_buf().map_err(Error::Read)?.is_empty();
            }
            Ok(self.input.buffer())
        }

        pub fn ended_before(&self, what: impl Display) -> Error {
            self.fault(format!("expected {what}, found the end of input"))
        }

        pub fn fault(&self, cause: String) -> Error {
            Error::BadInput { line: self.line_number, cause }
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

    pub fn tokens(line: &str) -> impl Iterator<Item = &str> {
        line.split(is_blank).filter(|token| !token.is_empty())
    }

    /// Trims a line, and refuses any control character in it but tab.
    pub fn clean(line: &str) -> Parsed<&str> {
        let line = line.trim_matches(is_blank);
        // Printable ASCII needs no decoding, and a test with no early exit becomes vector code.
        if line.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~')) {
            return Ok(line);
        }
        let control = match line.chars().find(|&c| c.is_control() && c != '\t') {
            Some(control) => control,
            None => return Ok(line),
        };
        let advice = match control {
            '\0' => "if the file is UTF-16, save it as UTF-8",
            '\r' => "end lines with LF or CRLF",
            _ => "remove it",
        };
        let code = u32::from(control);
        Err(format!("expected text, found the control character U+{code:04X}; {advice}"))
    }

    /// The usual cause: what was expected, and the start of what was found.
    pub fn expected(what: impl std::fmt::Display, found: &str) -> String {
        let mut characters = found.chars();
        let mut shown = String::new();
        for c in characters.by_ref().take(40) {
            let invisible = c.is_control() || is_blank(c) || ('\u{200b}'..='\u{200f}').contains(&c);
            if invisible && c != ' ' {
                shown.extend(c.escape_default());
            } else {
                shown.push(c);
            }
        }
        let cut = characters.next().map_or("", |_| "...");
        format!("expected {what}, found \"{shown}\"{cut}")
    }
}

/// Everything that can go wrong, and its line on standard error.
mod error {
    use crate::console::MAX_LINE_BYTES;
    use crate::NAME;
    use std::io::{self, Write};

    pub type Result<T> = std::result::Result<T, Error>;

    pub enum Error {
        BadArguments(String),
        BadInput { line: u64, cause: String },
        LongLine { line: u64 },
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
                Error::LongLine { line } => format!(
                    "line {line}: expected a line of at most {} MiB, found a longer one",
                    MAX_LINE_BYTES >> 20
                ),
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
    use crate::text::{expected, Parsed};

    #[derive(Clone, Copy)]
    pub enum Spec {
        Flag(&'static str),
        Value(&'static str),
    }

    /// For each spec in turn, its value if it was given. A flag's value is its name.
    pub type Values<'a, const N: usize> = [Option<&'a str>; N];

    pub fn from_tokens<'a, const N: usize>(
        specs: [Spec; N],
        tokens: impl Iterator<Item = &'a str>,
    ) -> Parsed<Values<'a, N>> {
        read(specs, tokens, str::eq_ignore_ascii_case)
    }

    /// The first spec is `--play`, without which no other may be given.
    pub fn from_arguments<const N: usize>(
        specs: [Spec; N],
        arguments: &[String],
    ) -> Parsed<Values<'_, N>> {
        let takes_value =
            |key: &str| specs.iter().any(|s| matches!(s, Spec::Value(n) if *n == key));
        let tokens = arguments.iter().flat_map(|a| match a.split_once('=') {
            Some((key, value)) if takes_value(key) => vec![key, value],
            _ => vec![a.as_str()],
        });
        let values = read(specs, tokens, str::eq)?;
        if values[0].is_none() {
            return Err("these options need --play; without it they go in the input".into());
        }
        Ok(values)
    }

    fn read<'a, const N: usize>(
        specs: [Spec; N],
        mut tokens: impl Iterator<Item = &'a str>,
        same: fn(&str, &str) -> bool,
    ) -> Parsed<Values<'a, N>> {
        let names = specs.map(|(Spec::Flag(name) | Spec::Value(name))| name);
        let mut values = [None; N];
        while let Some(token) = tokens.next() {
            let unknown = || expected(format_args!("an option ({})", names.join(", ")), token);
            let index = names.iter().position(|name| same(name, token));
            let index = index.ok_or_else(unknown)?;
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
        let wrong = |_| expected(format_args!("a seed from {} to {}", i64::MIN, i64::MAX), token);
        token.parse().map_err(wrong)
    }

    pub fn count(what: &str, most: usize, token: &str) -> Parsed<usize> {
        let count = token.parse().ok().filter(|n| (1..=most).contains(n));
        count.ok_or_else(|| expected(format_args!("{what} from 1 to {most}"), token))
    }
}

/// The generator of `java.util.Random`, bit for bit.
mod random {
    use crate::error::note;
    use std::time::UNIX_EPOCH;

    pub const MULTIPLIER: u64 = 0x5_DEEC_E66D;
    pub const INCREMENT: u64 = 0xB << 16;

    /// Java's 48 bits of state sit at the top of the word, so overflow does the masking.
    #[derive(Clone, Copy)]
    pub struct Random(pub u64);

    impl Random {
        pub fn new(seed: i64) -> Random {
            Random((seed as u64 ^ MULTIPLIER) << 16)
        }

        /// `nextInt(bound)`, for a bound from 1 to 2^31 - 1.
        pub fn below(&mut self, bound: usize) -> usize {
            let bound = bound as u64;
            loop {
                self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT);
                let draw = self.0 >> 33;
                if bound.is_power_of_two() {
                    return ((draw * bound) >> 31) as usize;
                }
                // A draw in the last, partial run of `bound` values would favour small results.
                if draw - draw % bound + bound <= 1 << 31 {
                    return (draw % bound) as usize;
                }
            }
        }
    }

    /// A seed from the clock, announced so that the game can be played again.
    pub fn fresh_seed() -> i64 {
        let seed = UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as i64;
        note(&format!("seed {seed}\n"));
        seed
    }
}
