//! ZOAC 3 (Baekjoon 20436): the time that two fingers need to type a text.
//!
//! Each letter belongs to one finger, so there is nothing to choose: follow both fingers
//! through the text and add up the costs. The text is streamed, never stored.
//!
//! Time: O(letters). Memory: O(1). Statement: testdata/zoac.md.

#![forbid(unsafe_code)]

use std::process::ExitCode;

const NAME: &str = "zoac";
const HELP: &str = "\
Usage: zoac < INPUT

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

fn main() -> ExitCode {
    program::run(HELP, |arguments, console| match arguments {
        [] => batch::run(console),
        [first, ..] => {
            let cause = text::expected("no arguments (cases go to standard input)", first);
            Err(error::Error::BadArguments(cause))
        }
    })
}

/// Reads each case and prints its cost.
mod batch {
    use crate::console::{Console, MAX_LINE_BYTES};
    use crate::error::Result;
    use crate::keyboard::Keyboard;
    use crate::parse;
    use crate::text::is_blank;
    use crate::typist::Typist;
    use std::io::{BufRead, Write};

    pub fn run(console: &mut Console) -> Result<()> {
        let keyboard = Keyboard::new();
        let mut next = Some(console.require(parse::KEYS, parse::keys)?);
        while let Some(keys) = next {
            let mut typist = Typist::new(&keyboard, keys);
            type_text(&mut typist, console)?;
            writeln!(console.output, "{}", typist.cost)?;
            next = console.next(parse::keys)?;
        }
        Ok(())
    }

    /// Types the next line that is not empty. Its letters are streamed, so they have no limit;
    /// only the bytes before and after them go into `console.line`, to be checked.
    fn type_text(typist: &mut Typist, console: &mut Console) -> Result<()> {
        while console.begin_line()? {
            let typed = if read_indent(console)? { type_letters(typist, console)? } else { 0 };
            let indent = console.line.len();
            let line = console.finish_line()?;
            let rest = if typed > 0 { &line[indent..] } else { line.trim_start_matches(is_blank) };
            parse::end_of_text(rest, typed + 1).map_err(|cause| console.fault(cause))?;
            if typed > 0 {
                return Ok(());
            }
        }
        Err(console.ended_before("the text to type"))
    }

    /// Reads up to the line's first letter, and tells whether only blanks came before it.
    fn read_indent(console: &mut Console) -> Result<bool> {
        while let [byte, ..] = *console.peek()? {
            if byte.is_ascii_alphabetic() {
                return Ok(String::from_utf8_lossy(&console.line).chars().all(is_blank));
            } else if byte == b'\n' || console.line.len() > MAX_LINE_BYTES {
                break;
            }
            console.line.push(byte);
            console.input.consume(1);
        }
        Ok(false)
    }

    fn type_letters(typist: &mut Typist, console: &mut Console) -> Result<u64> {
        let mut typed = 0;
        loop {
            match typist.type_leading_letters(console.peek()?) {
                0 => return Ok(typed),
                count => {
                    console.input.consume(count);
                    typed += count as u64;
                }
            }
        }
    }
}

/// The two lines of a case.
mod parse {
    use crate::keyboard::Key;
    use crate::text::{expected, is_blank, tokens, Parsed};

    pub const KEYS: &str = "the two starting keys, letters A-Z like \"z o\"";

    pub fn keys(line: &str) -> Parsed<[Key; 2]> {
        let mut keys = tokens(line).map(Key::new);
        match (keys.next(), keys.next(), keys.next()) {
            (Some(Some(left)), Some(Some(right)), None) => Ok([left, right]),
            _ => Err(expected(KEYS, line)),
        }
    }

    /// Refuses whatever follows the letters of a text.
    pub fn end_of_text(rest: &str, column: u64) -> Parsed<()> {
        if let Some(stray) = rest.trim_end_matches(is_blank).chars().next() {
            let cause = expected(format!("a letter A-Z at column {column}"), &stray.to_string());
            return Err(format!("{cause} (U+{:04X})", u32::from(stray)));
        }
        Ok(())
    }
}

/// The rules: where the keys are, and what it costs to type them.
mod keyboard {
    /// Each row, and how many of its keys belong to the left finger.
    const ROWS: [(&str, usize); 3] = [("qwertyuiop", 5), ("asdfghjkl", 5), ("zxcvbnm", 4)];

    /// A letter A-Z, in either case.
    #[derive(Clone, Copy)]
    pub struct Key(u8);

    impl Key {
        pub fn new(token: &str) -> Option<Key> {
            match *token.as_bytes() {
                [letter] if letter.is_ascii_alphabetic() => Some(Key(letter)),
                _ => None,
            }
        }

        pub fn letter(self) -> u8 {
            self.0
        }
    }

    /// The rules worked out once for each pair of keys, not again for each letter typed.
    /// The tables take any byte as an index, which saves folding case and checking bounds.
    pub struct Keyboard {
        pub is_left: [bool; 256],
        pub costs: Vec<[u8; 256]>,
    }

    impl Keyboard {
        pub fn new() -> Keyboard {
            let mut keyboard = Keyboard { is_left: [false; 256], costs: vec![[0; 256]; 256] };
            let mut keys = Vec::new();
            for (row, &(letters, left_keys)) in ROWS.iter().enumerate() {
                for (column, lower) in letters.bytes().enumerate() {
                    for key in [lower, lower.to_ascii_uppercase()].map(usize::from) {
                        keyboard.is_left[key] = column < left_keys;
                        keys.push((key, row, column));
                    }
                }
            }
            for &(to, to_row, to_column) in &keys {
                for &(from, row, column) in &keys {
                    let distance = row.abs_diff(to_row) + column.abs_diff(to_column);
                    keyboard.costs[to][from] = distance as u8 + 1;
                }
            }
            keyboard
        }
    }
}

/// Two fingers on their way through a text.
mod typist {
    use crate::keyboard::{Key, Keyboard};

    const BLOCK: usize = 32;

    pub struct Typist<'a> {
        keyboard: &'a Keyboard,
        fingers: [u8; 2],
        pub cost: u64,
    }

    impl Typist<'_> {
        pub fn new(keyboard: &Keyboard, fingers: [Key; 2]) -> Typist<'_> {
            Typist { keyboard, fingers: fingers.map(Key::letter), cost: 0 }
        }

        /// Types up to the first byte that is no letter, and returns how many letters that made.
        pub fn type_leading_letters(&mut self, bytes: &[u8]) -> usize {
            // Stating the length here spares the loop its bounds checks.
            let (is_left, costs) = (&self.keyboard.is_left, &self.keyboard.costs[..256]);
            let [mut left, mut right] = self.fingers.map(usize::from);
            let mut cost = self.cost;
            // An `if` around each finger's move would be mispredicted for every other letter.
            // These only choose between values in registers, so they compile to no branch.
            let mut press = |&letter: &u8| {
                let key = usize::from(letter);
                let from = if is_left[key] { left } else { right };
                left = if is_left[key] { key } else { left };
                right = if is_left[key] { right } else { key };
                cost += u64::from(costs[key][from]);
            };
            let letters = leading_letters(bytes);
            // Blocks of a fixed length let the compiler unroll the loop.
            let mut blocks = letters.chunks_exact(BLOCK);
            for block in &mut blocks {
                for letter in block {
                    press(letter);
                }
            }
            blocks.remainder().iter().for_each(press);
            self.fingers = [left as u8, right as u8];
            self.cost = cost;
            letters.len()
        }
    }

    /// `take_while`, but first by blocks: a test with no early exit becomes vector code.
    fn leading_letters(bytes: &[u8]) -> &[u8] {
        let all_letters =
            |block: &&[u8]| block.iter().fold(true, |all, b| all & b.is_ascii_alphabetic());
        let checked = BLOCK * bytes.chunks_exact(BLOCK).take_while(all_letters).count();
        let rest = bytes[checked..].iter().take_while(|b| b.is_ascii_alphabetic());
        &bytes[..checked + rest.count()]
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
