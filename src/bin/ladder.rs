//! The ladder game (ghost leg), from explicit rungs or a seed.
//!
//! A rung swaps the players on its two rails, so one pass down the rows moves everyone at
//! once. A row is one bit a gap. Seeded rows are generated as they are drawn, never stored.
//!
//! Time: O(input + output), and up to a million draws a case in search of a seeded ladder.
//! Memory: O(players), and one bit a gap for explicit rows. Statement: testdata/ladder.md.

#![forbid(unsafe_code)]

use std::process::ExitCode;

const NAME: &str = "ladder";
const HELP: &str = "\
Usage: ladder < INPUT
       ladder --play [--seed S] [--fair] [--name-limit K]

Draws a ladder (ghost leg) and tells who wins what. The input holds one or more cases:
  NAMES        2 to 100000, separated by commas (or tabs, or semicolons)
  PRIZES       as many, with the same separator
  H [seed S] [fair] [name-limit K]
  ROWS         H of them unless there is a seed: 10 or |-----|     |
  QUERIES      a name or all, one a line

  seed S         generates the rows; S is any 64-bit integer
  fair           shuffles the prizes, as a ladder alone favours those nearby
  name-limit K   allows names of K characters (1 to 40, by default 5)

--play asks in Korean for the names, the prizes, the height, and then whose result
to show, until you answer all. Without --seed the clock gives the seed, shown on
standard error.

Example:
  $ printf 'ann,bo\\ntea,cake\\n1\\n1\\nall\\n' | ladder
  사다리 결과   (the ladder)

      ann   bo
      |-----|
      tea   cake

  실행 결과     (the result)
  ann : cake
  bo : tea

Exit status: 0 success, 1 bad input, 2 bad arguments or a failed read or write.
";

fn main() -> ExitCode {
    program::run(HELP, |arguments, console| match arguments {
        [] => batch::run(console),
        _ => play::run(arguments, console),
    })
}

/// Any number of cases, each a ladder and its queries.
mod batch {
    use crate::console::Console;
    use crate::error::{Error, Result};
    use crate::explicit::{self, ExplicitRows, OR_SEED};
    use crate::game::{Game, Outcome, Query, Rows};
    use crate::players::{self, Players};
    use crate::row::Size;
    use crate::seeded::SeededRows;
    use crate::text::{expected, Parsed};
    use crate::{print, settings};

    pub fn run(console: &mut Console) -> Result<()> {
        let mut next = Some(console.require(players::NAMES, Players::parse)?);
        while let Some(players) = next {
            let game = read_game(players, console)?;
            let outcome = print::drawing(game, &mut console.output)?;
            next = answer_queries(&outcome, console)?;
        }
        Ok(())
    }

    /// Reads what follows a names line, up to the queries.
    fn read_game(players: Players, console: &mut Console) -> Result<Game> {
        let names_line = console.line_number;
        let prizes = console.require(players::PRIZES, |line| players.parse_prizes(line))?;
        let parse_height = |line: &str| settings::from_line(line, prizes.count());
        let (size, settings) = console.require(settings::HEIGHT, parse_height)?;
        players
            .check_name_limit(settings.name_limit, "name-limit", "after the height")
            .map_err(|cause| Error::BadInput { line: names_line, cause })?;
        let rows = match settings.seed {
            Some(seed) => Rows::Seeded(SeededRows::new(size, seed, settings.fair)),
            None => Rows::Explicit(read_rows(size, console)?),
        };
        Ok(Game { players, prizes, size, rows })
    }

    fn read_rows(size: Size, console: &mut Console) -> Result<ExplicitRows> {
        let (mut rows, height) = (ExplicitRows::new(size), size.height);
        for number in 1..=height {
            let parse_row = |line: &str| rows.parse_row(line);
            console.require(format_args!("row {number} of {height} {OR_SEED}"), parse_row)?;
        }
        Ok(rows)
    }

    /// Returns the players of the next case, if one follows.
    fn answer_queries(outcome: &Outcome, console: &mut Console) -> Result<Option<Players>> {
        while let Some(entry) = console.next(|line| entry(line, &outcome.players))? {
            match entry {
                Entry::Query(query) => print::answer(query, outcome, &mut console.output)?,
                Entry::NextCase(players) => return Ok(Some(players)),
            }
        }
        Ok(None)
    }

    enum Entry {
        Query(Query),
        NextCase(Players),
    }

    fn entry(line: &str, players: &Players) -> Parsed<Entry> {
        match Query::new(line, players) {
            Query::Unknown if explicit::is_row(line, players.names.count() - 1) => {
                let cause = expected("a name or all", line);
                Err(cause + "; give only as many rows as the height, and none with a seed")
            }
            Query::Unknown if line.contains(players::SEPARATORS) => {
                Players::parse(line).map(Entry::NextCase)
            }
            query => Ok(Entry::Query(query)),
        }
    }
}

/// One seeded game as a dialogue.
mod play {
    use crate::console::Console;
    use crate::error::{Error, Result};
    use crate::game::{Game, Query, Rows};
    use crate::players::{self, Players};
    use crate::random::fresh_seed;
    use crate::seeded::SeededRows;
    use crate::text::Parsed;
    use crate::{print, settings};
    use std::io::Write;

    const ASK_NAMES: &str = "참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)";
    const ASK_PRIZES: &str = "\n실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)";
    const ASK_HEIGHT: &str = "\n최대 사다리 높이는 몇 개인가요?";
    const ASK_WHOSE: &str = "\n결과를 보고 싶은 사람은?";

    pub fn run(arguments: &[String], console: &mut Console) -> Result<()> {
        let settings = settings::from_arguments(arguments).map_err(Error::BadArguments)?;
        let seed = settings.seed.unwrap_or_else(fresh_seed);
        let players = require(console, ASK_NAMES, players::NAMES, |line| {
            let players = Players::parse(line)?;
            players.check_name_limit(settings.name_limit, "--name-limit", "to the command")?;
            Ok(players)
        })?;
        let prizes =
            require(console, ASK_PRIZES, players::PRIZES, |line| players.parse_prizes(line))?;
        let size = require(console, ASK_HEIGHT, settings::HEIGHT, |line| {
            settings::bare_height(line, prizes.count())
        })?;

        let rows = Rows::Seeded(SeededRows::new(size, seed, settings.fair));
        writeln!(console.output)?;
        let outcome = print::drawing(Game { players, prizes, size, rows }, &mut console.output)?;
        while let Some(query) =
            ask(console, ASK_WHOSE, |line| Ok(Query::new(line, &outcome.players)))?
        {
            print::answer(query, &outcome, &mut console.output)?;
            if matches!(query, Query::All) {
                break;
            }
        }
        Ok(())
    }

    /// Like `ask`, where the input must not end before `what`.
    fn require<T>(
        console: &mut Console,
        question: &str,
        what: &str,
        parse: impl Fn(&str) -> Parsed<T>,
    ) -> Result<T> {
        ask(console, question, parse)?.ok_or_else(|| console.ended_before(what))
    }

    /// Repeats the question until the answer is good. `None` at the end of input.
    fn ask<T>(
        console: &mut Console,
        question: &str,
        parse: impl Fn(&str) -> Parsed<T>,
    ) -> Result<Option<T>> {
        loop {
            writeln!(console.output, "{question}")?;
            match console.next(&parse) {
                Err(mistake @ Error::BadInput { .. }) => {
                    console.output.flush()?;
                    mistake.report();
                }
                answer => return answer,
            }
        }
    }
}

/// The names line, and what depends on it.
mod players {
    use crate::labels::{self, Labels};
    use crate::text::{expected, Parsed};
    use crate::width;
    use std::collections::hash_map::RandomState;
    use std::hash::{BuildHasher, Hasher};

    pub const NAMES: &str = "2 to 100000 names separated by commas";
    pub const PRIZES: &str = "a prize for each name";
    /// In order of preference.
    pub const SEPARATORS: [char; 3] = [',', '\t', ';'];
    const MAX_PLAYERS: usize = 100_000;
    const FREE: u32 = u32::MAX;

    pub struct Players {
        pub names: Labels,
        separator: char,
        /// A hash table of rails, at most half full. A `HashMap` would need the names again as
        /// keys, and among many players a query's time is all cache misses.
        slots: Vec<u32>,
        hashing: RandomState,
    }

    impl Players {
        pub fn parse(line: &str) -> Parsed<Players> {
            let separator = SEPARATORS.iter().copied().find(|&s| line.contains(s));
            let separator = separator.ok_or_else(|| expected(NAMES, line))?;
            let count = labels::items(line, separator).count();
            if !(2..=MAX_PLAYERS).contains(&count) {
                return Err(format!("expected {NAMES}, found {count}"));
            }
            let (names, slots) = (Labels::parse("name", line, separator)?, vec![FREE; 2 * count]);
            let mut players = Players { names, separator, slots, hashing: RandomState::new() };
            for (name, rail) in players.names.iter().zip(0..) {
                let slot = players.slot_for(name);
                if name.eq_ignore_ascii_case("all") {
                    return Err(expected("a name other than the query all", name));
                } else if name.contains(SEPARATORS) {
                    return Err(expected("one kind of separator between the names", name));
                } else if players.slots[slot] != FREE {
                    return Err(expected("each name once", name) + " twice");
                }
                players.slots[slot] = rail;
            }
            Ok(players)
        }

        pub fn rail_of(&self, name: &str) -> Option<usize> {
            let rail = self.slots[self.slot_for(name)];
            (rail != FREE).then_some(rail as usize)
        }

        /// The first slot, from the name's hash on, that holds its rail or is free.
        fn slot_for(&self, name: &str) -> usize {
            let mut hasher = self.hashing.build_hasher();
            hasher.write(name.as_bytes());
            let mut slot = hasher.finish() as usize % self.slots.len();
            while self.slots[slot] != FREE && self.names.get(self.slots[slot] as usize) != name {
                slot = (slot + 1) % self.slots.len();
            }
            slot
        }

        pub fn parse_prizes(&self, line: &str) -> Parsed<Labels> {
            let (wanted, separator) = (self.names.count(), self.separator);
            let found = labels::items(line, separator).count();
            if found == wanted {
                return Labels::parse("prize", line, separator);
            }
            let advice = if found > wanted && separator == ',' {
                "; for a prize like 5,000, separate the names and the prizes with semicolons"
            } else {
                ""
            };
            let wanted = format!("{wanted} prizes separated by {separator:?} like the names");
            Err(format!("expected {wanted}, found {found}{advice}"))
        }

        /// On failure, says what `option` to add at `place` so that every name fits.
        pub fn check_name_limit(&self, limit: usize, option: &str, place: &str) -> Parsed<()> {
            let lengths = self.names.iter().map(|name| (width::length(name), name));
            match lengths.rev().max_by_key(|&(length, _)| length) {
                Some((length, name)) if length > limit => {
                    let cause = expected(format_args!("names of length at most {limit}"), name);
                    Err(format!("{cause}; shorten it, or add \"{option} {length}\" {place}"))
                }
                _ => Ok(()),
            }
        }
    }
}

/// Lists of names or prizes.
mod labels {
    use crate::text::{expected, is_blank, Parsed};
    use crate::width;

    pub const MAX_LABEL_LENGTH: usize = 40;

    /// Trimmed items with no tab, of 1 to `MAX_LABEL_LENGTH` characters. They share one string,
    /// which saves an allocation each and keeps them close in the cache.
    pub struct Labels {
        text: String,
        pub spans: Vec<(u32, u32)>,
    }

    impl Labels {
        pub fn parse(kind: &str, line: &str, separator: char) -> Parsed<Labels> {
            let (mut text, mut spans) = (String::with_capacity(line.len()), Vec::new());
            for (item, number) in items(line, separator).zip(1..) {
                if item.contains('\t') {
                    return Err(expected(format!("no tab in {kind} {number}"), item));
                } else if !(1..=MAX_LABEL_LENGTH).contains(&width::length(item)) {
                    let what = format!("1 to {MAX_LABEL_LENGTH} characters in {kind} {number}");
                    return Err(expected(what, item));
                }
                spans.push((text.len() as u32, (text.len() + item.len()) as u32));
                text += item;
            }
            Ok(Labels { text, spans })
        }

        pub fn count(&self) -> usize {
            self.spans.len()
        }

        pub fn get(&self, index: usize) -> &str {
            let (start, end) = self.spans[index];
            &self.text[start as usize..end as usize]
        }

        pub fn iter(&self) -> impl DoubleEndedIterator<Item = &str> {
            (0..self.count()).map(move |index| self.get(index))
        }
    }

    /// The trimmed items, less the empty ones that spreadsheets leave at the end of a line.
    pub fn items(line: &str, separator: char) -> impl Iterator<Item = &str> {
        let line = line.trim_end_matches(|c| c == separator || is_blank(c));
        line.split_terminator(separator).map(|item| item.trim_matches(is_blank))
    }
}

/// The height line, and the arguments that stand for its options.
mod settings {
    use crate::labels::MAX_LABEL_LENGTH;
    use crate::options::{self, Spec::Flag, Spec::Value};
    use crate::row::Size;
    use crate::text::{tokens, Parsed};

    pub const HEIGHT: &str = "a height";
    const MAX_HEIGHT: usize = 1_000_000;
    const MAX_CELLS: usize = 100_000_000;
    const DEFAULT_NAME_LIMIT: usize = 5;

    pub struct Settings {
        pub seed: Option<i64>,
        pub fair: bool,
        pub name_limit: usize,
    }

    pub fn from_line(line: &str, players: usize) -> Parsed<(Size, Settings)> {
        let mut tokens = tokens(line);
        let height = options::count(HEIGHT, MAX_HEIGHT, tokens.next().unwrap_or_default())?;
        let specs = [Value("seed"), Flag("fair"), Value("name-limit")];
        let settings = settings(options::from_tokens(specs, tokens)?)?;
        if settings.fair && settings.seed.is_none() {
            return Err("expected \"seed S\" with fair, found no seed".into());
        }
        Ok((size(players, height, settings.seed.is_some())?, settings))
    }

    /// A height with no options, for a seeded ladder.
    pub fn bare_height(line: &str, players: usize) -> Parsed<Size> {
        size(players, options::count(HEIGHT, MAX_HEIGHT, line)?, true)
    }

    pub fn from_arguments(arguments: &[String]) -> Parsed<Settings> {
        let specs = [Flag("--play"), Value("--seed"), Flag("--fair"), Value("--name-limit")];
        let [_, seed, fair, name_limit] = options::from_arguments(specs, arguments)?;
        settings([seed, fair, name_limit])
    }

    fn settings([seed, fair, name_limit]: options::Values<'_, 3>) -> Parsed<Settings> {
        Ok(Settings {
            seed: seed.map(options::seed).transpose()?,
            fair: fair.is_some(),
            name_limit: match name_limit {
                Some(limit) => options::count("a name limit", MAX_LABEL_LENGTH, limit)?,
                None => DEFAULT_NAME_LIMIT,
            },
        })
    }

    fn size(players: usize, height: usize, seeded: bool) -> Parsed<Size> {
        let (tallest, gaps) = (MAX_CELLS / players, players - 1);
        if height > tallest {
            Err(format!(
                "expected a height of at most {tallest} for {players} players, found {height}"
            ))
        } else if seeded && height == 1 && gaps > 1 {
            Err("expected a height of at least 2, so that every gap can get a rung, found 1".into())
        } else {
            Ok(Size { gaps, height })
        }
    }
}

/// Rows as bits.
mod row {

    /// Bit `g % 64` of word `g / 64` is the rung in gap `g`. Bits past the last gap are 0.
    pub type Row = [u64];

    #[derive(Clone, Copy)]
    pub struct Size {
        pub gaps: usize,
        pub height: usize,
    }

    impl Size {
        pub fn empty_row(self) -> Vec<u64> {
            vec![0; (self.gaps + 63) / 64]
        }

        /// How many gaps each word of a row holds.
        pub fn gaps_by_word(self) -> impl Iterator<Item = usize> {
            (0..self.gaps).step_by(64).map(move |first| (self.gaps - first).min(64))
        }
    }

    /// The gaps with a rung, found by jumping from set bit to set bit instead of testing each.
    pub fn rungs(mut word: u64) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let gap = (word != 0).then(|| word.trailing_zeros() as usize);
            word &= word.wrapping_sub(1);
            gap
        })
    }
}

/// Rows from the input, as digits or drawn.
mod explicit {
    use crate::row::{Row, Size};
    use crate::text::{expected, is_blank, Parsed};

    pub const OR_SEED: &str = "(or \"seed S\" after the height)";

    /// Rows end to end, unpadded, so that a narrow ladder too costs one bit a gap.
    pub struct ExplicitRows {
        size: Size,
        words: Vec<u64>,
        bits_written: usize,
        bits_read: usize,
        digits: Vec<u8>,
    }

    impl ExplicitRows {
        pub fn new(size: Size) -> ExplicitRows {
            // Two spare words let every access span a pair.
            let words = vec![0; size.gaps * size.height / 64 + 2];
            ExplicitRows { size, words, bits_written: 0, bits_read: 0, digits: Vec::new() }
        }

        pub fn parse_row(&mut self, line: &str) -> Parsed<()> {
            let gaps = self.size.gaps;
            if !read_digits(line, &mut self.digits) {
                let gap = self.digits.len() + 1;
                let cause = expected(format_args!("a row like 10 or |--|  | {OR_SEED}"), line);
                return Err(format!("{cause}, which goes wrong at gap {gap}"));
            }
            if self.digits.len() != gaps {
                let (found, plural) = (self.digits.len(), if gaps == 1 { "" } else { "s" });
                return Err(format!("expected a row of {gaps} gap{plural}, found {found}"));
            }
            if let Some(gap) = self.digits.windows(2).position(|pair| pair == [1, 1]) {
                let found = format!("them in gaps {} and {}", gap + 1, gap + 2);
                return Err(format!("expected no neighbouring rungs, found {found}"));
            }
            for digits in self.digits.chunks(64) {
                let word = digits.iter().rfold(0, |word, &digit| word << 1 | u64::from(digit));
                let pair = u128::from(word) << (self.bits_written % 64);
                self.words[self.bits_written / 64] |= pair as u64;
                self.words[self.bits_written / 64 + 1] |= (pair >> 64) as u64;
                self.bits_written += digits.len();
            }
            Ok(())
        }

        pub fn next_row(&mut self, row: &mut Row) {
            for (word, count) in row.iter_mut().zip(self.size.gaps_by_word()) {
                let at = self.bits_read / 64;
                let pair = u128::from(self.words[at + 1]) << 64 | u128::from(self.words[at]);
                *word = (pair >> (self.bits_read % 64)) as u64 & (u64::MAX >> (64 - count));
                self.bits_read += count;
            }
        }
    }

    /// Whether the line has the form of a row, with neighbouring rungs or not.
    pub fn is_row(line: &str, gaps: usize) -> bool {
        let mut digits = Vec::new();
        read_digits(line, &mut digits) && digits.len() == gaps
    }

    /// Sets `digits` to a 0 or 1 for each gap. False if they stop short at a malformed gap.
    fn read_digits(line: &str, digits: &mut Vec<u8>) -> bool {
        digits.clear();
        if let Some(drawn) = line.strip_prefix('|') {
            return read_drawn(drawn, digits);
        }
        // Bare digits, the usual form of a large ladder, are checked and copied by vector code.
        if line.bytes().fold(true, |all, byte| all & matches!(byte, b'0' | b'1')) {
            digits.extend(line.bytes().map(|byte| byte - b'0'));
            return true;
        }
        for character in line.chars() {
            match character {
                '0' | '1' => digits.push(character as u8 - b'0'),
                _ if is_blank(character) => {}
                _ => return false,
            }
        }
        true
    }

    fn read_drawn(after_first_rail: &str, digits: &mut Vec<u8>) -> bool {
        let mut open_gap = None;
        for character in after_first_rail.chars() {
            match (character, open_gap) {
                ('-', None | Some(1)) => open_gap = Some(1),
                (_, None | Some(0)) if is_blank(character) => open_gap = Some(0),
                ('|', Some(_)) => digits.extend(open_gap.take()),
                _ => return false,
            }
        }
        open_gap.is_none()
    }
}

/// Rows from a seed: the first attempt with a rung in every gap, or else a planted ladder.
mod seeded {
    use crate::random::{Random, INCREMENT, MULTIPLIER};
    use crate::row::{Row, Size};

    const DRAWS_FOR_ATTEMPTS: usize = 1_000_000;

    pub struct SeededRows {
        size: Size,
        random: Random,
        /// For each gap, the row of its planted rung. Empty when an attempt succeeded.
        planted: Vec<usize>,
        rows_drawn: usize,
        fair: bool,
    }

    impl SeededRows {
        pub fn new(size: Size, seed: i64, fair: bool) -> SeededRows {
            let mut rows = SeededRows {
                size,
                random: Random::new(seed),
                planted: Vec::new(),
                rows_drawn: 0,
                fair,
            };
            if !rows.find_attempt() {
                rows.plant();
            }
            rows.rows_drawn = 0;
            rows
        }

        /// Leaves the generator at the start of the first good attempt, to be replayed instead of
        /// stored. An attempt is good once every gap has a rung, so the rest is not drawn here.
        fn find_attempt(&mut self) -> bool {
            let Size { gaps, height } = self.size;
            let (mut row, mut covered) = (self.size.empty_row(), self.size.empty_row());
            for _ in 0..(DRAWS_FOR_ATTEMPTS / (gaps * height)).max(1) {
                let start = self.random;
                covered.fill(0);
                for _ in 0..height {
                    self.next_row(&mut row);
                    let mut gaps_covered = 0;
                    for (covered, rungs) in covered.iter_mut().zip(&row) {
                        *covered |= rungs;
                        gaps_covered += covered.count_ones() as usize;
                    }
                    if gaps_covered == gaps {
                        self.random = start;
                        return true;
                    }
                }
            }
            false
        }

        fn plant(&mut self) {
            let mut row = self.random.below(self.size.height);
            self.planted.push(row);
            for _ in 1..self.size.gaps {
                let other = self.random.below(self.size.height - 1);
                row = other + usize::from(other >= row);
                self.planted.push(row);
            }
        }

        pub fn next_row(&mut self, row: &mut Row) {
            for (word, count) in row.iter_mut().zip(self.size.gaps_by_word()) {
                *word = booleans(&mut self.random, count);
            }
            // A true draw after a false one always makes a rung, so that is how one is planted.
            for (gap, &planted_row) in self.planted.iter().enumerate() {
                if planted_row == self.rows_drawn {
                    let left = gap.saturating_sub(1);
                    row[left / 64] &= !(1 << (left % 64));
                    row[gap / 64] |= 1 << (gap % 64);
                }
            }
            let mut rung_to_the_left = 0;
            for word in row {
                *word = without_neighbours(*word & !rung_to_the_left);
                rung_to_the_left = *word >> 63;
            }
            self.rows_drawn += 1;
        }

        /// With `fair`, `Collections.shuffle`. It must follow the last row's draws.
        pub fn shuffle_if_fair<T>(&mut self, prizes: &mut [T]) {
            if self.fair {
                for count in (2..=prizes.len()).rev() {
                    prizes.swap(count - 1, self.random.below(count));
                }
            }
        }
    }

    /// Gap by gap, a true draw makes a rung unless the last gap got one. So each run of ones
    /// keeps the bits of its first bit's parity. Adding that bit clears the whole run, which
    /// finds all the runs with an even start at once.
    fn without_neighbours(draws: u64) -> u64 {
        const EVEN: u64 = 0x5555_5555_5555_5555;
        let run_starts = draws & !(draws << 1);
        let odd_runs = draws & draws.wrapping_add(run_starts & EVEN);
        draws & (EVEN ^ odd_runs)
    }

    /// `count` (1 to 64) calls of `nextBoolean()`, the first in bit 0. Each is the top bit of the
    /// next state. Steps would wait for each other's multiplication, but eight leaps overlap.
    fn booleans(random: &mut Random, count: usize) -> u64 {
        let (mut bits, mut state) = (0, random.0);
        for byte in 0..(count + 7) / 8 {
            let eight: u64 = (0..8).map(|bit| (leap(state, bit + 1) >> 63) << bit).sum();
            bits |= eight << (8 * byte);
            state = leap(state, 8);
        }
        random.0 = leap(random.0, count);
        bits & (u64::MAX >> (64 - count))
    }

    fn leap(state: u64, steps: usize) -> u64 {
        let (factor, term) = LEAPS[steps];
        state.wrapping_mul(factor).wrapping_add(term)
    }

    /// Any number of steps is again `state * factor + term`. Entry `k` makes `k` steps.
    static LEAPS: [(u64, u64); 65] = {
        let mut leaps = [(1u64, 0u64); 65];
        let mut k = 1;
        while k < leaps.len() {
            let (factor, term) = leaps[k - 1];
            leaps[k].0 = factor.wrapping_mul(MULTIPLIER);
            leaps[k].1 = term.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT);
            k += 1;
        }
        leaps
    };
}

/// The rules: who ends at which prize.
mod game {
    use crate::explicit::ExplicitRows;
    use crate::labels::Labels;
    use crate::players::Players;
    use crate::row::{self, Row, Size};
    use crate::seeded::SeededRows;

    pub enum Rows {
        Explicit(ExplicitRows),
        Seeded(SeededRows),
    }

    pub struct Game {
        pub players: Players,
        pub prizes: Labels,
        pub size: Size,
        pub rows: Rows,
    }

    pub struct Outcome {
        pub players: Players,
        /// In the order of the rails.
        pub prizes: Labels,
        last_rail_of: Vec<u32>,
    }

    impl Game {
        /// Takes all players down the ladder, and shows each row to `visit` on the way.
        pub fn descend<E>(
            mut self,
            mut visit: impl FnMut(&Row) -> Result<(), E>,
        ) -> Result<Outcome, E> {
            let mut player_on: Vec<u32> = (0..=self.size.gaps as u32).collect();
            let mut row = self.size.empty_row();
            for _ in 0..self.size.height {
                match &mut self.rows {
                    Rows::Explicit(rows) => rows.next_row(&mut row),
                    Rows::Seeded(rows) => rows.next_row(&mut row),
                }
                for (index, &word) in row.iter().enumerate() {
                    for gap in row::rungs(word) {
                        player_on.swap(64 * index + gap, 64 * index + gap + 1);
                    }
                }
                visit(&row)?;
            }
            if let Rows::Seeded(rows) = &mut self.rows {
                rows.shuffle_if_fair(&mut self.prizes.spans);
            }
            let mut last_rail_of = vec![0; player_on.len()];
            for (rail, &player) in player_on.iter().enumerate() {
                last_rail_of[player as usize] = rail as u32;
            }
            Ok(Outcome { players: self.players, prizes: self.prizes, last_rail_of })
        }
    }

    impl Outcome {
        pub fn prize_of(&self, player: usize) -> &str {
            self.prizes.get(self.last_rail_of[player] as usize)
        }
    }

    #[derive(Clone, Copy)]
    pub enum Query {
        Player(usize),
        All,
        Unknown,
    }

    impl Query {
        pub fn new(line: &str, players: &Players) -> Query {
            match players.rail_of(line) {
                Some(player) => Query::Player(player),
                None if line.eq_ignore_ascii_case("all") => Query::All,
                None => Query::Unknown,
            }
        }
    }
}

/// The drawing and the answers.
mod print {
    use crate::console::Output;
    use crate::game::{Game, Outcome, Query};
    use crate::labels::{Labels, MAX_LABEL_LENGTH};
    use crate::row::{self, Row};
    use crate::width;
    use std::io::{Result, Write};

    const MIN_GAP_WIDTH: usize = 5;
    /// Enough for the widest gap: a label's characters take at most two columns each.
    const SPACES: &[u8] = &[b' '; 2 * MAX_LABEL_LENGTH];

    /// Plays the game as it draws, since seeded rows are not kept.
    pub fn drawing(game: Game, output: &mut Output) -> Result<Outcome> {
        let labels = game.players.names.iter().chain(game.prizes.iter());
        let gap_width = labels.map(width::of).fold(MIN_GAP_WIDTH, usize::max);
        let painter = RowPainter::new(game.prizes.count() - 1, gap_width);
        say(&["사다리 결과\n\n"], output)?;
        label_line(&game.players.names, gap_width, output)?;
        let outcome = game.descend(|row| painter.paint(row, output))?;
        label_line(&outcome.prizes, gap_width, output)?;
        Ok(outcome)
    }

    pub fn answer(query: Query, outcome: &Outcome, output: &mut Output) -> Result<()> {
        const HEADING: &str = "\n실행 결과\n";
        match query {
            Query::Player(player) => say(&[HEADING, outcome.prize_of(player), "\n"], output),
            Query::All => {
                say(&[HEADING], output)?;
                let mut names = outcome.players.names.iter().enumerate();
                names.try_for_each(|(player, name)| {
                    say(&[name, " : ", outcome.prize_of(player), "\n"], output)
                })
            }
            Query::Unknown => {
                say(&["\n해당 플레이어는 존재하지 않습니다.\n다시 입력 해 주세요.\n"], output)
            }
        }
    }

    fn label_line(labels: &Labels, gap_width: usize, output: &mut Output) -> Result<()> {
        let mut padding = 4;
        for label in labels.iter() {
            output.write_all(&SPACES[..padding])?;
            output.write_all(label.as_bytes())?;
            padding = gap_width + 1 - width::of(label);
        }
        output.write_all(b"\n")
    }

    fn say(parts: &[&str], output: &mut Output) -> Result<()> {
        parts.iter().try_for_each(|part| output.write_all(part.as_bytes()))
    }

    /// Paints eight gaps with one copy, not one by one: each byte of a row has a ready picture.
    struct RowPainter {
        pictures: Vec<u8>,
        picture_length: usize,
        row_length: usize,
    }

    impl RowPainter {
        fn new(gaps: usize, gap_width: usize) -> RowPainter {
            let gaps_per_picture = gaps.min(8);
            let picture_length = gaps_per_picture * (gap_width + 1);
            let empty_gap = [&SPACES[..gap_width], b"|"].concat();
            let mut pictures = empty_gap.repeat(gaps_per_picture << gaps_per_picture);
            for (byte, picture) in pictures.chunks_mut(picture_length).enumerate() {
                // Four bytes in five have neighbouring rungs. No row holds them, so skip them.
                if byte & (byte >> 1) == 0 {
                    for gap in row::rungs(byte as u64) {
                        picture[gap * (gap_width + 1)..][..gap_width].fill(b'-');
                    }
                }
            }
            RowPainter { pictures, picture_length, row_length: gaps * (gap_width + 1) }
        }

        fn paint(&self, row: &Row, output: &mut Output) -> Result<()> {
            const USUAL_LENGTH: usize = 8 * (MIN_GAP_WIDTH + 1);
            output.write_all(b"    |")?;
            let length = self.picture_length;
            let byte = |at: usize| (row[at / 8] >> (at % 8 * 8)) as u8;
            let picture = |at: usize| &self.pictures[usize::from(byte(at)) * length..];
            let (whole, rest) = (self.row_length / length, self.row_length % length);
            for at in 0..whole {
                // A constant length makes the copy a few moves instead of a call.
                match length {
                    USUAL_LENGTH => output.write_all(&picture(at)[..USUAL_LENGTH])?,
                    _ => output.write_all(&picture(at)[..length])?,
                }
            }
            if rest > 0 {
                output.write_all(&picture(whole)[..rest])?;
            }
            output.write_all(b"\n")
        }
    }
}

/// Display width, by fixed tables so that no Unicode update moves a label.
mod width {
    pub fn of(label: &str) -> usize {
        label.chars().map(columns).sum()
    }

    /// How many characters take up any room.
    pub fn length(label: &str) -> usize {
        label.chars().filter(|&c| columns(c) > 0).count()
    }

    #[rustfmt::skip]
    fn columns(character: char) -> usize {
        // The match is a chain of tests, which most labels need not go through.
        if character.is_ascii() {
            return 1;
        }
        match u32::from(character) {
            | 0x0300..=0x036F | 0x1160..=0x11FF | 0x200B..=0x200F | 0x20D0..=0x20FF
            | 0x3099..=0x309A | 0xFE00..=0xFE0F | 0xFEFF | 0x1F3FB..=0x1F3FF => 0,
            | 0x1100..=0x115F | 0x231A..=0x231B | 0x23E9..=0x23EC | 0x23F0 | 0x23F3
            | 0x25FD..=0x25FE | 0x2614..=0x2615 | 0x2648..=0x2653 | 0x267F | 0x2693 | 0x26A1
            | 0x26AA..=0x26AB | 0x26BD..=0x26BE | 0x26C4..=0x26C5 | 0x26CE | 0x26D4 | 0x26EA
            | 0x26F2..=0x26F3 | 0x26F5 | 0x26FA | 0x26FD | 0x2705 | 0x270A..=0x270B | 0x2728
            | 0x274C | 0x274E | 0x2753..=0x2755 | 0x2757 | 0x2795..=0x2797 | 0x27B0 | 0x27BF
            | 0x2B1B..=0x2B1C | 0x2B50 | 0x2B55 | 0x2E80..=0xA4CF | 0xA960..=0xA97F
            | 0xAC00..=0xD7A3 | 0xF900..=0xFAFF | 0xFE30..=0xFE6F | 0xFF01..=0xFF60
            | 0xFFE0..=0xFFE6 | 0x1F004 | 0x1F0CF | 0x1F18E | 0x1F191..=0x1F19A
            | 0x1F200..=0x1FAFF | 0x20000..=0x3FFFD => 2,
            _ => 1,
        }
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
