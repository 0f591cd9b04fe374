//! The ladder game (ghost leg), from explicit rungs or a seed.
//!
//! A rung swaps the players on its two rails, so one pass down the rows moves everyone at
//! once. A row is one bit a gap. Seeded rows are generated as they are drawn, never stored.
//!
//! Time: O(input + output), and up to a million draws a case in search of a seeded ladder.
//! Memory: O(players + longest line), and one bit a gap for explicit rows.
//! Statement: testdata/ladder.md.
//! A figure such as (1.8×) is the time without a trick, on the benchmark work that it serves.

#![forbid(unsafe_code)]

fn main() -> std::process::ExitCode {
	program::run(|arguments, console| match arguments {
		[] => batch::run(console),
		_ => play::run(arguments, console),
	})
}

/// The problem: each player goes down their rail, and crosses every rung met.
mod rules {
	/// All players on their way down together. Each is known by the rail where they start.
	pub struct Descent {
		player_on_rail: Vec<u32>,
	}

	impl Descent {
		pub fn new(players: usize) -> Descent {
			Descent { player_on_rail: (0..players as u32).collect() }
		}

		/// Goes down one row. Gap `g` lies between rails `g` and `g + 1`, so a rung there swaps
		/// their players. No two rungs of a row share a rail, so nobody moves twice.
		pub fn cross(&mut self, gaps_with_a_rung: impl Iterator<Item = usize>) {
			gaps_with_a_rung.for_each(|gap| self.player_on_rail.swap(gap, gap + 1));
		}

		/// For each player, the rail where they end, and whose prize they win.
		pub fn last_rails(self) -> Vec<u32> {
			let mut last_rails = vec![0; self.player_on_rail.len()];
			for (rail, &player) in self.player_on_rail.iter().enumerate() {
				last_rails[player as usize] = rail as u32;
			}
			last_rails
		}
	}
}

/// Any number of cases, each a ladder and its queries.
mod batch {
	use crate::error::{Error, Result};
	use crate::explicit::{self, OR_SEED};
	use crate::game::{self, Ladder, Rows};
	use crate::items::{self, SEPARATORS};
	use crate::queries::{self, Entry};
	use crate::{bits::Size, console::Console, labels::Labels, queue::RowQueue, text::Parsed};
	use crate::{players, players::Players, print, prizes, remarks, seeded, settings};

	pub fn run(console: &mut Console) -> Result<()> {
		let mut players = require(console, players::NAMES, SEPARATORS, Players::parse)?;
		let mut won = run_ladder(&players, console)?;
		while let Some(entry) = console.next(|line| queries::entry(line, &players))? {
			match entry {
				Entry::Query(query, warning) => {
					warning.map_or(Ok(()), |cause| remarks::warn(&cause, console))?;
					print::answer(query, players.names(), &won, console.output())?;
				}
				Entry::NextCase(next) => (won, players) = (run_ladder(&next, console)?, next),
				Entry::Empty => {}
			}
		}
		Ok(())
	}

	/// Reads what follows a names line, up to the queries, and plays it.
	fn run_ladder(players: &Players, console: &mut Console) -> Result<Labels> {
		let names_line = console.line_number();
		let parse = |line: &str| prizes::parse(line, players);
		let prizes = require(console, prizes::PRIZES, &[players.separator()], parse)?;
		let parse = |line: &str| settings::from_line(&items::joined(line), prizes.count());
		let (size, settings) = require(console, settings::HEIGHT, SEPARATORS, parse)?;
		players
			.check_name_limit(settings.name_limit, "name-limit", "after the height")
			.map_err(|cause| Error::BadInput { line: names_line, cause })?;
		let rows = match settings.seed {
			Some(seed) => Rows::Seeded(seeded::SeededRows::new(size, seed)),
			None => Rows::Explicit(read_rows(size, console)?),
		};
		let ladder = Ladder { prizes, size, rows, fair: settings.fair };
		Ok(game::run(players.names(), ladder, console.output())?)
	}

	fn read_rows(size: Size, console: &mut Console) -> Result<RowQueue> {
		let (mut rows, mut row, height) = (RowQueue::new(size), size.empty_row(), size.height);
		for n in 1..=height {
			let parse = |line: &str| explicit::parse(&items::joined(line), size.gaps, &mut row);
			require(console, format_args!("row {n} of {height} {OR_SEED}"), SEPARATORS, parse)?;
			rows.push(&row);
		}
		Ok(rows)
	}

	/// Like `Console::require`, but a line with no item is skipped too.
	fn require<T>(
		console: &mut Console,
		what: impl std::fmt::Display,
		separators: &[char],
		mut parse: impl FnMut(&str) -> Parsed<T>,
	) -> Result<T> {
		loop {
			let parse = |line: &str| items::any(line, separators).then(|| parse(line)).transpose();
			if let Some(value) = console.require(&what, parse)? {
				return Ok(value);
			}
		}
	}
}

/// One seeded game as a dialogue.
mod play {
	use crate::error::{Error, Result};
	use crate::game::{self, Ladder, Rows};
	use crate::{clock, players, print, prizes, remarks, settings};
	use crate::{console::Console, queries::Query, seeded::SeededRows, text::Parsed};
	use std::io::Write;

	const ASK_NAMES: &str = "참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)";
	const ASK_PRIZES: &str = "\n실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)";
	const ASK_HEIGHT: &str = "\n최대 사다리 높이는 몇 개인가요?";
	const ASK_WHOSE: &str = "\n결과를 보고 싶은 사람은?";

	pub fn run(arguments: &[String], console: &mut Console) -> Result<()> {
		let settings = settings::from_arguments(arguments).map_err(Error::BadArguments)?;
		let seed = settings.seed.unwrap_or_else(clock::announced_seed);
		let players = ask(console, ASK_NAMES, |line| {
			let players = players::Players::parse(line)?;
			players.check_name_limit(settings.name_limit, "--name-limit", "to the command")?;
			Ok(players)
		})?;
		let players = players.ok_or_else(|| console.ended_before(players::NAMES))?;
		let prizes = ask(console, ASK_PRIZES, |line| prizes::parse(line, &players))?
			.ok_or_else(|| console.ended_before(prizes::PRIZES))?;
		let size = ask(console, ASK_HEIGHT, |line| settings::bare_height(line, prizes.count()))?
			.ok_or_else(|| console.ended_before(settings::HEIGHT))?;

		writeln!(console.output())?;
		let rows = Rows::Seeded(SeededRows::new(size, seed));
		let ladder = Ladder { prizes, size, rows, fair: settings.fair };
		let won = game::run(players.names(), ladder, console.output())?;
		while let Some(query) = ask(console, ASK_WHOSE, |line| Ok(Query::new(line, &players)))? {
			print::answer(query, players.names(), &won, console.output())?;
			if matches!(query, Query::All) {
				break;
			}
		}
		Ok(())
	}

	/// Repeats the question until the answer is good. `None` at the end of input.
	fn ask<T>(
		console: &mut Console,
		question: &str,
		parse: impl Fn(&str) -> Parsed<T>,
	) -> Result<Option<T>> {
		loop {
			writeln!(console.output(), "{question}")?;
			match console.next(&parse) {
				Err(error) => remarks::report_wrong_answer(error, console)?,
				answer => return answer,
			}
		}
	}
}

/// Plays a ladder: each row goes to the rules and to the painter, and is then forgotten.
mod game {
	use crate::{bits, console::Output, labels::Labels, painter::Painter, print};
	use crate::{queue::RowQueue, rules::Descent, seeded::SeededRows};

	pub struct Ladder {
		pub prizes: Labels,
		pub size: bits::Size,
		pub rows: Rows,
		pub fair: bool,
	}

	pub enum Rows {
		Explicit(RowQueue),
		Seeded(SeededRows),
	}

	/// Returns the prize that each player wins.
	pub fn run(names: &Labels, ladder: Ladder, output: &mut Output) -> std::io::Result<Labels> {
		let Ladder { mut prizes, size, mut rows, fair } = ladder;
		let gap_width = print::gap_width(names, &prizes);
		print::title(output)?;
		print::labels(names, gap_width, output)?;
		let painter = Painter::new(size.gaps, gap_width);
		let (mut descent, mut row) = (Descent::new(prizes.count()), size.empty_row());
		for _ in 0..size.height {
			match &mut rows {
				Rows::Explicit(rows) => rows.pop(&mut row),
				Rows::Seeded(rows) => rows.draw(&mut row),
			}
			descent.cross(bits::rungs(&row));
			painter.paint(&row, output)?;
		}
		if let (true, Rows::Seeded(rows)) = (fair, rows) {
			prizes = prizes.in_order(rows.shuffle());
		}
		print::labels(&prizes, gap_width, output)?;
		Ok(prizes.in_order(descent.last_rails()))
	}
}

/// A line as a spreadsheet saves it: items between separators, some quoted, empty ones at the end.
mod items {
	use crate::strings::Strings;
	use crate::text::{is_blank, leading};
	use std::borrow::Cow;

	/// In order of preference.
	pub const SEPARATORS: &[char] = &[',', '\t', ';', '，', '、'];

	/// The first of `separators` that the line holds. If it holds none, any will do.
	pub fn separator(line: &str, separators: &[char]) -> char {
		separators.iter().copied().find(|&s| line.contains(s)).unwrap_or(separators[0])
	}

	/// The trimmed items, less the empty ones at the end.
	pub fn cut(mut line: &str, separators: &[char]) -> Strings {
		let separator = separator(line, separators);
		let mut items = Strings::default();
		while !line.is_empty() {
			line = line.trim_start_matches(|c| c != separator && is_blank(c));
			if let Some((item, rest)) = unquote(line, separator) {
				items.push(item.replace("\"\"", "\"").trim_matches(is_blank));
				line = rest;
			} else {
				let (item, rest) = line.split_once([separator]).unwrap_or((line, ""));
				items.push(item.trim_end_matches(is_blank));
				line = rest;
			}
		}
		items.drop_trailing_empties();
		items
	}

	/// If the first item is quoted: what is inside, and what follows its separator.
	fn unquote(line: &str, separator: char) -> Option<(&str, &str)> {
		let inside = line.strip_prefix('"')?;
		let mut end = inside.find('"')?;
		while inside[end + 1..].starts_with('"') {
			end += 2 + inside[end + 2..].find('"')?;
		}
		let after = inside[end + 1..].trim_start_matches(|c| c != separator && is_blank(c));
		let rest = if after.is_empty() { after } else { after.strip_prefix(separator)? };
		Some((&inside[..end], rest))
	}

	/// Whether the line has an item. Its first character usually tells (1.4×).
	pub fn any(line: &str, separators: &[char]) -> bool {
		!line.starts_with(|c| c == '"' || separators.contains(&c))
			|| cut(line, separators).count() > 0
	}

	pub fn joined(line: &str) -> Cow<'_, str> {
		if is_plain(line) {
			return line.into();
		}
		let spaced = cut(line, SEPARATORS).iter().fold(String::new(), |all, item| all + " " + item);
		spaced.trim().to_string().into()
	}

	/// Most lines need no cutting (1.4×). The two wide separators begin with E3 and EF.
	pub fn is_plain(line: &str) -> bool {
		let plain = |byte: u8| b"\",\t;\xE3\xEF".iter().fold(true, |all, &b| all & (b != byte));
		leading(line.as_bytes(), plain) == line.len()
	}
}

/// The names line.
mod players {
	use crate::items::{self, SEPARATORS};
	use crate::text::{expected, Parsed};
	use crate::{index::Index, labels::Labels, spelling, strings::Strings};
	use std::collections::BTreeMap;

	pub const NAMES: &str = "2 to 100000 names separated by commas";
	const MAX_PLAYERS: usize = 100_000;

	pub struct Players {
		names: Labels,
		/// Spellings, where a name is not its own.
		respelled: BTreeMap<usize, String>,
		index: Index,
		separator: char,
	}

	impl Players {
		pub fn parse(line: &str) -> Parsed<Players> {
			Players::new(items::cut(line, SEPARATORS), line)
		}

		pub fn new(names: Strings, line: &str) -> Parsed<Players> {
			if names.count() < 2 {
				return Err(expected(NAMES, line) + "; all the names go on this one line");
			} else if names.count() > MAX_PLAYERS {
				return Err(format!("expected {NAMES}, found {}", names.count()));
			}
			let separator = items::separator(line, SEPARATORS);
			let (index, names) = (Index::new(names.count()), Labels::new("name", names)?);
			let mut players = Players { names, respelled: BTreeMap::new(), index, separator };
			for player in 0..players.names.count() {
				let name = players.names.get(player);
				let spelling = spelling::of(name);
				if spelling.eq_ignore_ascii_case("all") {
					return Err(expected("a name other than the query all", name));
				} else if name.contains(SEPARATORS) {
					let what = "one kind of separator between the names, and none inside one";
					return Err(expected(what, name));
				}
				match players.search(&spelling) {
					Ok(_) => return Err(expected("each name once", name) + " twice"),
					Err(slot) => players.index.fill(slot, player),
				}
				if let std::borrow::Cow::Owned(spelling) = spelling {
					players.respelled.insert(player, spelling);
				}
			}
			Ok(players)
		}

		/// On failure, says what `option` to add at `place` so that every name fits.
		pub fn check_name_limit(&self, limit: usize, option: &str, place: &str) -> Parsed<()> {
			match self.names.longest() {
				Some((name, length)) if length > limit => {
					let cause = expected(format_args!("names of length at most {limit}"), name);
					Err(format!("{cause}; shorten it, or add \"{option} {length}\" {place}"))
				}
				_ => Ok(()),
			}
		}

		/// The player so spelled, or else a free slot in the index.
		pub fn search(&self, spelling: &str) -> Result<usize, usize> {
			let key = |at: usize| self.respelled.get(&at).map_or(self.names.get(at), |s| s);
			self.index.search(spelling, key)
		}

		pub fn names(&self) -> &Labels {
			&self.names
		}

		pub fn separator(&self) -> char {
			self.separator
		}
	}
}

/// What makes two names the same: how they read, not how they are stored.
mod spelling {
	use std::borrow::Cow;

	/// The name without invisible marks, and with Hangul jamo joined into syllables.
	pub fn of(name: &str) -> Cow<'_, str> {
		// Each of those begins with one of these bytes, which most names lack (4×).
		if !name.bytes().any(|byte| matches!(byte, 0xE1 | 0xE2 | 0xEF)) {
			return name.into();
		}
		let mut spelling = String::new();
		for next in name.chars().filter(|&c| !is_invisible(c.into())) {
			let last = spelling.pop();
			match last.and_then(|last| join(last.into(), next.into())) {
				Some(syllable) => spelling.push(syllable),
				None => spelling.extend(last.iter().chain(&[next])),
			}
		}
		spelling.into()
	}

	fn is_invisible(code: u32) -> bool {
		matches!(code, 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x2069 | 0xFE00..=0xFE0F | 0xFEFF)
	}

	/// Syllables are ordered by 19 first consonants, then 21 vowels, then 28 endings (0 is none).
	fn join(last: u32, next: u32) -> Option<char> {
		char::from_u32(match (last, next) {
			(0x1100..=0x1112, 0x1161..=0x1175) => {
				0xAC00 + ((last - 0x1100) * 21 + next - 0x1161) * 28
			}
			(0xAC00..=0xD7A3, 0x11A8..=0x11C2) if (last - 0xAC00) % 28 == 0 => last + next - 0x11A7,
			_ => return None,
		})
	}
}

/// The prizes line.
mod prizes {
	use crate::{items, labels::Labels, players::Players, text::Parsed};

	pub const PRIZES: &str = "a prize for each name";
	const FILL: &str = "; each player needs a prize, such as 꽝 (no win)";

	pub fn parse(line: &str, players: &Players) -> Parsed<Labels> {
		let (wanted, separator) = (players.names().count(), players.separator());
		let prizes = items::cut(line, &[separator]);
		let found = prizes.count();
		if found != wanted {
			let quote = if separator == ',' { "; put a prize like 5,000 in quotes" } else { "" };
			let advice = if found < wanted { FILL } else { quote };
			let wanted = format!("{wanted} prizes separated by {separator:?} like the names");
			return Err(format!("expected {wanted}, found {found}{advice}"));
		}
		if let Some(at) = prizes.iter().position(str::is_empty) {
			return Err(format!("expected prize {}, found an empty item{FILL}", at + 1));
		}
		Labels::new("prize", prizes)
	}
}

/// The height line, and the arguments that stand for its options.
mod settings {
	use crate::options::{self, Spec::Flag, Spec::Value};
	use crate::text::{is_blank, Parsed};
	use crate::{bits::Size, labels::MAX_LABEL_LENGTH};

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
		let (height, rest) = line.split_once(is_blank).unwrap_or((line, ""));
		let height = options::number_up_to(MAX_HEIGHT, HEIGHT, height)?;
		let specs = [Value("seed"), Flag("fair"), Value("name-limit")];
		let settings = settings(options::from_line(specs, rest)?)?;
		if settings.fair && settings.seed.is_none() {
			return Err("expected \"seed S\" with fair, found no seed".into());
		}
		Ok((size(players, height, settings.seed.is_some())?, settings))
	}

	/// A height with no options, for a seeded ladder.
	pub fn bare_height(line: &str, players: usize) -> Parsed<Size> {
		size(players, options::number_up_to(MAX_HEIGHT, HEIGHT, line)?, true)
	}

	pub fn from_arguments(arguments: &[String]) -> Parsed<Settings> {
		let specs = [Flag("--play"), Value("--seed"), Flag("--fair"), Value("--name-limit")];
		let [_play, values @ ..] = options::from_arguments(specs, arguments)?;
		settings(values)
	}

	fn settings([seed, fair, name_limit]: options::Values<'_, 3>) -> Parsed<Settings> {
		let limit = |limit: &str| options::number_up_to(MAX_LABEL_LENGTH, "a name limit", limit);
		let seed = seed.map(options::seed).transpose()?;
		let name_limit = name_limit.map_or(Ok(DEFAULT_NAME_LIMIT), limit)?;
		Ok(Settings { seed, fair: fair.is_some(), name_limit })
	}

	fn size(players: usize, height: usize, seeded: bool) -> Parsed<Size> {
		let (tallest, gaps) = (MAX_CELLS / players, players - 1);
		if height > tallest {
			let what = format!("a height of at most {tallest} for {players} players");
			Err(format!("expected {what}, found {height}"))
		} else if seeded && height == 1 && gaps > 1 {
			Err("expected a height of at least 2, so that every gap can get a rung, found 1".into())
		} else {
			Ok(Size { gaps, height })
		}
	}
}

/// A row in the input, as digits or drawn.
mod explicit {
	use crate::bits::Row;
	use crate::text::{expected, is_blank, leading, Parsed};
	use std::borrow::Cow;

	pub const OR_SEED: &str = "(or \"seed S\" after the height)";

	pub fn parse(line: &str, gaps: usize, row: &mut Row) -> Parsed<()> {
		let digits = digits(line).map_err(|good_gaps| {
			let cause = expected(format_args!("a row like 10 or |--|  | {OR_SEED}"), line);
			format!("{cause}, which goes wrong at gap {}", good_gaps + 1)
		})?;
		if digits.len() != gaps {
			let plural = if gaps == 1 { "" } else { "s" };
			return Err(format!("expected a row of {gaps} gap{plural}, found {}", digits.len()));
		}
		// `contains` is faster than `find` (1.7×).
		if digits.contains("11") {
			let gap = digits.find("11").unwrap_or_default() + 1;
			let found = format!("them in gaps {gap} and {}", gap + 1);
			return Err(format!("expected no neighbouring rungs, found {found}"));
		}
		for (word, digits) in row.iter_mut().zip(digits.as_bytes().chunks(64)) {
			*word = digits.iter().rfold(0, |word, &digit| 2 * word + u64::from(digit - b'0'));
		}
		Ok(())
	}

	/// The row as bare digits, or else how many gaps come before the malformed one.
	pub fn digits(line: &str) -> Result<Cow<'_, str>, usize> {
		// A large ladder usually has that form already (1.7×).
		if leading(line.as_bytes(), |byte| matches!(byte, b'0' | b'1')) == line.len() {
			return Ok(line.into());
		}
		let mut digits = String::new();
		if let Some(drawn) = line.strip_prefix('|') {
			for gap in drawn.split_inclusive('|') {
				digits.push(match gap.strip_suffix('|').filter(|gap| !gap.is_empty()) {
					Some(gap) if gap.bytes().all(|byte| byte == b'-') => '1',
					Some(gap) if gap.chars().all(is_blank) => '0',
					_ => return Err(digits.len()),
				});
			}
		} else {
			for digit in line.chars().filter(|&c| !is_blank(c)) {
				digits.push(matches!(digit, '0' | '1').then_some(digit).ok_or(digits.len())?);
			}
		}
		Ok(digits.into())
	}
}

/// Rows from a seed: the first attempt with a rung in every gap, or else a planted ladder.
mod seeded {
	use crate::bits::{self, Row, Size};
	use crate::{leaps, random::Random};

	const DRAWS_FOR_ATTEMPTS: usize = 1_000_000;

	pub struct SeededRows {
		size: Size,
		random: Random,
		/// For each gap, the row of its planted rung. Empty when an attempt succeeded.
		planted: Vec<usize>,
		rows_drawn: usize,
	}

	impl SeededRows {
		pub fn new(size: Size, seed: i64) -> SeededRows {
			let random = Random::new(seed);
			let mut rows = SeededRows { size, random, planted: Vec::new(), rows_drawn: 0 };
			if !rows.find_attempt() {
				rows.plant();
			}
			SeededRows { rows_drawn: 0, ..rows }
		}

		/// Leaves the generator at the start of the first good attempt, to be replayed.
		fn find_attempt(&mut self) -> bool {
			let Size { gaps, height } = self.size;
			let (mut row, mut covered) = (self.size.empty_row(), self.size.empty_row());
			for _ in 0..(DRAWS_FOR_ATTEMPTS / (gaps * height)).max(1) {
				let start = self.random;
				covered.fill(0);
				for _ in 0..height {
					self.draw(&mut row);
					covered.iter_mut().zip(&row).for_each(|(covered, rungs)| *covered |= rungs);
					if covered.iter().map(|word| word.count_ones()).sum::<u32>() == gaps as u32 {
						self.random = start;
						return true;
					}
				}
			}
			false
		}

		fn plant(&mut self) {
			let mut row = self.random.next_int(self.size.height);
			self.planted.push(row);
			for _ in 1..self.size.gaps {
				let other = self.random.next_int(self.size.height - 1);
				row = other + usize::from(other >= row);
				self.planted.push(row);
			}
		}

		pub fn draw(&mut self, row: &mut Row) {
			for (at, word) in row.iter_mut().enumerate() {
				*word = leaps::next_booleans(&mut self.random, self.size.gaps_in_word(at));
			}
			// A true draw after a false one always makes a rung, so that is how one is planted.
			for (gap, &planted_row) in self.planted.iter().enumerate() {
				if planted_row == self.rows_drawn {
					let left = gap.saturating_sub(1);
					row[left / 64] &= !(1 << (left % 64));
					row[gap / 64] |= 1 << (gap % 64);
				}
			}
			bits::drop_right_neighbours(row);
			self.rows_drawn += 1;
		}

		/// The order that Java's `Collections.shuffle` gives the prizes after the last draw.
		pub fn shuffle(mut self) -> Vec<u32> {
			let mut order: Vec<u32> = (0..=self.size.gaps as u32).collect();
			(1..order.len()).rev().for_each(|at| order.swap(at, self.random.next_int(at + 1)));
			order
		}
	}
}

/// The lines after a ladder.
mod queries {
	use crate::text::{expected, is_blank, quoted, Parsed};
	use crate::{explicit, items, players::Players, spelling};

	const ADVICE: &str = "put options after the height, and commas between the names of a new case";

	#[derive(Clone, Copy)]
	pub enum Query {
		Player(usize),
		All,
		Unknown,
	}

	impl Query {
		pub fn new(name: &str, players: &Players) -> Query {
			match &*spelling::of(name) {
				all if all.eq_ignore_ascii_case("all") => Query::All,
				spelling => players.search(spelling).map_or(Query::Unknown, Query::Player),
			}
		}
	}

	pub enum Entry {
		/// With a warning, if it may be a stray option or names line.
		Query(Query, Option<String>),
		Empty,
		NextCase(Players),
	}

	pub fn entry(line: &str, players: &Players) -> Parsed<Entry> {
		if items::is_plain(line) {
			return one_item(line, players);
		}
		let items = items::cut(line, items::SEPARATORS);
		match items.count() {
			0 => Ok(Entry::Empty),
			1 => one_item(items.get(0), players),
			_ => refuse_row(line, players).and(Players::new(items, line)).map(Entry::NextCase),
		}
	}

	fn one_item(item: &str, players: &Players) -> Parsed<Entry> {
		let (query, mut warning) = (Query::new(item, players), None);
		if matches!(query, Query::Unknown) {
			refuse_row(item, players)?;
			let doubtful = item.contains(is_blank) || item.eq_ignore_ascii_case("fair");
			warning = doubtful.then(|| format!("took {} for a query; {ADVICE}", quoted(item)));
		}
		Ok(Entry::Query(query, warning))
	}

	fn refuse_row(text: &str, players: &Players) -> Parsed<()> {
		if explicit::digits(text).map(|row| row.len()) == Ok(players.names().count() - 1) {
			let cause = expected("a name or all", text);
			return Err(cause + "; give only as many rows as the height, and none with a seed");
		}
		Ok(())
	}
}

/// The lines around the rows, and the answers.
mod print {
	use crate::labels::{Labels, MAX_LABEL_LENGTH};
	use crate::{console::Output, queries::Query};
	use std::io::{Result, Write};

	const MIN_GAP_WIDTH: usize = 5;
	/// Enough for the widest gap: a label's characters take at most two columns each.
	const SPACES: &[u8] = &[b' '; 2 * MAX_LABEL_LENGTH];
	const RESULT: &str = "\n실행 결과\n";
	const NO_SUCH_PLAYER: &str = "\n해당 플레이어는 존재하지 않습니다.\n다시 입력 해 주세요.\n";

	pub fn gap_width(names: &Labels, prizes: &Labels) -> usize {
		names.widths().chain(prizes.widths()).fold(MIN_GAP_WIDTH, usize::max)
	}

	pub fn title(output: &mut Output) -> Result<()> {
		say(&["사다리 결과\n\n"], output)
	}

	pub fn labels(labels: &Labels, gap_width: usize, output: &mut Output) -> Result<()> {
		let mut padding = 4;
		for (at, width) in labels.widths().enumerate() {
			output.write_all(&SPACES[..padding])?;
			output.write_all(labels.get(at).as_bytes())?;
			padding = gap_width + 1 - width;
		}
		output.write_all(b"\n")
	}

	pub fn answer(query: Query, names: &Labels, won: &Labels, output: &mut Output) -> Result<()> {
		match query {
			Query::Player(player) => say(&[RESULT, won.get(player), "\n"], output),
			Query::All => {
				say(&[RESULT], output)?;
				let line = |at: usize| say(&[names.get(at), " : ", won.get(at), "\n"], output);
				(0..names.count()).try_for_each(line)
			}
			Query::Unknown => say(&[NO_SUCH_PLAYER], output),
		}
	}

	fn say(parts: &[&str], output: &mut Output) -> Result<()> {
		parts.iter().try_for_each(|part| output.write_all(part.as_bytes()))
	}
}

/// Names or prizes: each has 1 to `MAX_LABEL_LENGTH` characters and no tab, and is measured once.
mod labels {
	use crate::{strings::Strings, text::expected, text::Parsed, width};

	pub const MAX_LABEL_LENGTH: usize = 40;

	pub struct Labels {
		texts: Strings,
		/// Each text's visible characters and columns.
		sizes: Vec<(u8, u8)>,
		/// Each label's place in `texts`. Empty until they are reordered.
		order: Vec<u32>,
	}

	impl Labels {
		pub fn new(kind: &str, texts: Strings) -> Parsed<Labels> {
			let mut sizes = Vec::with_capacity(texts.count());
			for (text, number) in texts.iter().zip(1..) {
				let (length, width) = width::characters_and_columns(text);
				if text.contains('\t') {
					return Err(expected(format!("no tab in {kind} {number}"), text));
				} else if !(1..=MAX_LABEL_LENGTH).contains(&length) {
					let what = format!("1 to {MAX_LABEL_LENGTH} characters in {kind} {number}");
					return Err(expected(what, text));
				}
				sizes.push((length as u8, width as u8));
			}
			Ok(Labels { texts, sizes, order: Vec::new() })
		}

		pub fn count(&self) -> usize {
			self.sizes.len()
		}

		pub fn get(&self, at: usize) -> &str {
			self.texts.get(self.place(at))
		}

		pub fn widths(&self) -> impl Iterator<Item = usize> + '_ {
			(0..self.count()).map(move |at| self.sizes[self.place(at)].1.into())
		}

		/// The first label with the most visible characters, and their number.
		pub fn longest(&self) -> Option<(&str, usize)> {
			let (at, size) = self.sizes.iter().enumerate().rev().max_by_key(|(_, size)| size.0)?;
			Some((self.texts.get(at), size.0.into()))
		}

		pub fn in_order(self, mut order: Vec<u32>) -> Labels {
			order.iter_mut().for_each(|at| *at = self.place(*at as usize) as u32);
			Labels { order, ..self }
		}

		fn place(&self, at: usize) -> usize {
			self.order.get(at).map_or(at, |&place| place as usize)
		}
	}
}

/// Many short strings in one, which saves an allocation each and keeps them close (2.9×).
mod strings {
	#[derive(Default)]
	pub struct Strings {
		text: String,
		ends: Vec<u32>,
	}

	impl Strings {
		pub fn push(&mut self, string: &str) {
			self.text += string;
			self.ends.push(self.text.len() as u32);
		}

		pub fn drop_trailing_empties(&mut self) {
			while self.count() > 0 && self.get(self.count() - 1).is_empty() {
				self.ends.pop();
			}
		}

		pub fn count(&self) -> usize {
			self.ends.len()
		}

		pub fn get(&self, at: usize) -> &str {
			let start = if at == 0 { 0 } else { self.ends[at - 1] };
			&self.text[start as usize..self.ends[at] as usize]
		}

		pub fn iter(&self) -> impl Iterator<Item = &str> {
			(0..self.count()).map(move |at| self.get(at))
		}
	}
}

/// A hash table from a string to its number, with fewer cache misses than a `HashMap` (1.4×).
mod index {
	use std::collections::hash_map::RandomState;
	use std::hash::{BuildHasher, Hasher};

	const FREE: u32 = u32::MAX;

	pub struct Index {
		/// At most half full.
		slots: Vec<u32>,
		hashing: RandomState,
	}

	impl Index {
		pub fn new(keys: usize) -> Index {
			Index { slots: vec![FREE; 2 * keys], hashing: RandomState::new() }
		}

		/// The key's number, or else the free slot for it. The caller keeps the keys.
		pub fn search<'a>(&self, key: &str, of: impl Fn(usize) -> &'a str) -> Result<usize, usize> {
			let mut hasher = self.hashing.build_hasher();
			hasher.write(key.as_bytes());
			let mut slot = hasher.finish() as usize % self.slots.len();
			while self.slots[slot] != FREE && of(self.slots[slot] as usize) != key {
				slot = (slot + 1) % self.slots.len();
			}
			(self.slots[slot] != FREE).then_some(self.slots[slot] as usize).ok_or(slot)
		}

		pub fn fill(&mut self, slot: usize, number: usize) {
			self.slots[slot] = number as u32;
		}
	}
}

/// Rows as bits.
mod bits {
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

		pub fn gaps_in_word(self, at: usize) -> usize {
			(self.gaps - 64 * at).min(64)
		}
	}

	/// The gaps with a rung, found by jumping from set bit to set bit (2.5×).
	pub fn rungs(row: &Row) -> impl Iterator<Item = usize> + '_ {
		row.iter().copied().enumerate().flat_map(|(at, mut rest)| {
			std::iter::from_fn(move || {
				let gap = (rest != 0).then(|| 64 * at + rest.trailing_zeros() as usize);
				rest &= rest.wrapping_sub(1);
				gap
			})
		})
	}

	/// From the left, drops each rung whose left neighbour stays. So a run of ones keeps the bits
	/// of its first bit's parity. Adding that bit clears the whole run, which finds all the runs
	/// of a word with an even start at once (1.4×).
	pub fn drop_right_neighbours(row: &mut Row) {
		const EVEN: u64 = 0x5555_5555_5555_5555;
		let mut rung_to_the_left = 0;
		for word in row {
			let ones = *word & !rung_to_the_left;
			let run_starts = ones & !(ones << 1);
			let odd_runs = ones & ones.wrapping_add(run_starts & EVEN);
			*word = ones & (EVEN ^ odd_runs);
			rung_to_the_left = *word >> 63;
		}
	}
}

/// Rows that wait to be played. They lie end to end, so a narrow one too costs one bit a gap.
mod queue {
	use crate::bits::{Row, Size};

	pub struct RowQueue {
		size: Size,
		words: Vec<u64>,
		bits_written: usize,
		bits_read: usize,
	}

	impl RowQueue {
		pub fn new(size: Size) -> RowQueue {
			// Two spare words let every access span a pair.
			let words = vec![0; size.gaps * size.height / 64 + 2];
			RowQueue { size, words, bits_written: 0, bits_read: 0 }
		}

		pub fn push(&mut self, row: &Row) {
			for (at, &word) in row.iter().enumerate() {
				let pair = u128::from(word) << (self.bits_written % 64);
				self.words[self.bits_written / 64] |= pair as u64;
				self.words[self.bits_written / 64 + 1] = (pair >> 64) as u64;
				self.bits_written += self.size.gaps_in_word(at);
			}
		}

		pub fn pop(&mut self, row: &mut Row) {
			for (at, word) in row.iter_mut().enumerate() {
				let (low, count) = (self.bits_read / 64, self.size.gaps_in_word(at));
				let pair = (u128::from(self.words[low + 1]) << 64) + u128::from(self.words[low]);
				*word = (pair >> (self.bits_read % 64)) as u64 & (u64::MAX >> (64 - count));
				self.bits_read += count;
			}
		}
	}
}

/// Many draws at once. Steps wait for each other's multiplication, but leaps overlap (1.3×).
mod leaps {
	use crate::random::{Leap, Random, STEP};

	/// `count` (1 to 64) calls of `nextBoolean()`, the first in bit 0.
	pub fn next_booleans(random: &mut Random, count: usize) -> u64 {
		let start = std::mem::replace(random, random.after(LEAPS[count]));
		LEAPS[1..=count].iter().rfold(0, |bits, &leap| 2 * bits + start.after(leap).top_bits(1))
	}

	/// Any number of steps is again a factor and a term. Entry `k` makes `k` steps.
	static LEAPS: [Leap; 65] = {
		let mut leaps: [Leap; 65] = [(1, 0); 65];
		let mut k = 1;
		while k < leaps.len() {
			leaps[k].0 = leaps[k - 1].0.wrapping_mul(STEP.0);
			leaps[k].1 = leaps[k - 1].1.wrapping_mul(STEP.0).wrapping_add(STEP.1);
			k += 1;
		}
		leaps
	};
}

/// Prints rows, eight gaps with one copy: each byte of a row has a ready picture (2.9×).
mod painter {
	use crate::{bits, bits::Row, console::Output};
	use std::io::{Result, Write};

	pub struct Painter {
		pictures: Vec<u8>,
		picture_length: usize,
		row_length: usize,
	}

	impl Painter {
		pub fn new(gaps: usize, gap_width: usize) -> Painter {
			let (gaps_per_picture, step) = (gaps.min(8), gap_width + 1);
			let picture_length = gaps_per_picture * step;
			let mut pictures = vec![b' '; picture_length << gaps_per_picture];
			pictures.chunks_exact_mut(step).for_each(|gap| gap[gap_width] = b'|');
			// Four bytes in five have neighbouring rungs, and are in no row (1.7×, at 9 players).
			for byte in (0..1 << gaps_per_picture).filter(|byte| byte & (byte >> 1) == 0) {
				for gap in bits::rungs(&[byte as u64]) {
					pictures[byte * picture_length + gap * step..][..gap_width].fill(b'-');
				}
			}
			Painter { pictures, picture_length, row_length: gaps * step }
		}

		pub fn paint(&self, row: &Row, output: &mut Output) -> Result<()> {
			output.write_all(b"    |")?;
			let (length, mut unpainted) = (self.picture_length, self.row_length);
			for byte in row.iter().flat_map(|word| word.to_le_bytes()) {
				let picture = &self.pictures[usize::from(byte) * length..];
				if unpainted <= length {
					output.write_all(&picture[..unpainted])?;
					break;
				}
				output.write_all(&picture[..length])?;
				unpainted -= length;
			}
			output.write_all(b"\n")
		}
	}
}

/// Display width, by fixed tables so that no Unicode update moves a label.
mod width {
	pub fn characters_and_columns(label: &str) -> (usize, usize) {
		let visible = label.chars().map(u32::from).filter(|&code| !is_in(ZERO, code));
		let widths = visible.map(|code| if is_in(WIDE, code) { 2 } else { 1 });
		widths.fold((0, 0), |(count, total), width| (count + 1, total + width))
	}

	fn is_in(sorted: &[(u32, u32)], code: u32) -> bool {
		sorted.iter().take_while(|range| range.0 <= code).any(|range| code <= range.1)
	}

	#[rustfmt::skip]
	const ZERO: &[(u32, u32)] = &[
		(0x0300, 0x036F), (0x1160, 0x11FF), (0x200B, 0x200F), (0x202A, 0x202E), (0x2060, 0x2069),
		(0x20D0, 0x20FF), (0x3099, 0x309A), (0xFE00, 0xFE0F), (0xFEFF, 0xFEFF), (0x1F3FB, 0x1F3FF),
	];
	#[rustfmt::skip]
	const WIDE: &[(u32, u32)] = &[
		(0x1100, 0x115F), (0x231A, 0x231B), (0x23E9, 0x23EC), (0x23F0, 0x23F0), (0x23F3, 0x23F3),
		(0x25FD, 0x25FE), (0x2614, 0x2615), (0x2648, 0x2653), (0x267F, 0x267F), (0x2693, 0x2693),
		(0x26A1, 0x26A1), (0x26AA, 0x26AB), (0x26BD, 0x26BE), (0x26C4, 0x26C5), (0x26CE, 0x26CE),
		(0x26D4, 0x26D4), (0x26EA, 0x26EA), (0x26F2, 0x26F3), (0x26F5, 0x26F5), (0x26FA, 0x26FA),
		(0x26FD, 0x26FD), (0x2705, 0x2705), (0x270A, 0x270B), (0x2728, 0x2728), (0x274C, 0x274C),
		(0x274E, 0x274E), (0x2753, 0x2755), (0x2757, 0x2757), (0x2795, 0x2797), (0x27B0, 0x27B0),
		(0x27BF, 0x27BF), (0x2B1B, 0x2B1C), (0x2B50, 0x2B50), (0x2B55, 0x2B55), (0x2E80, 0xA4CF),
		(0xA960, 0xA97F), (0xAC00, 0xD7A3), (0xF900, 0xFAFF), (0xFE30, 0xFE6F), (0xFF01, 0xFF60),
		(0xFFE0, 0xFFE6), (0x1F004, 0x1F004), (0x1F0CF, 0x1F0CF), (0x1F18E, 0x1F18E),
		(0x1F191, 0x1F19A), (0x1F200, 0x1FAFF), (0x20000, 0x3FFFD),
	];
}

const NAME: &str = "ladder";
const VERSION: &str = "1.1.0";
const HELP: &str = "\
Usage: ladder < INPUT
       ladder --play [--seed S] [--fair] [--name-limit K]
       ladder --help | --version

Draws a ladder (ghost leg) and tells who wins what. The input holds one or more cases:
  NAMES        2 to 100000, separated by commas (or tabs, ; ， 、)
  PRIZES       as many, with the same separator
  H [seed S] [fair] [name-limit K]
  ROWS         H of them unless there is a seed: 10 or |-----|     |
  QUERIES      a name or all, one a line
A sheet saved as CSV works. A query that looks like a stray line gets a warning.

  seed S         generates the rows; S is any 64-bit integer
  fair           shuffles the prizes, as a ladder alone favours those nearby
  name-limit K   allows names of K characters (1 to 40, by default 5)

--play asks in Korean for the names, prizes and height, then whose result to show,
until you answer all. Without --seed the clock gives one, shown on standard error.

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
		let arguments: Vec<String> = std::env::args_os()
			.skip(1)
			.map(|argument| argument.to_string_lossy().into_owned())
			.collect();
		let input = as_file(io::stdin()).map_err(Error::Read)?;
		let output = as_file(io::stdout()).map_err(Error::Write)?;
		let mut console = Console::new(Box::new(input), Box::new(output));
		let is_given = |flag: &str| arguments.iter().any(|argument| argument == flag);
		let outcome = if is_given("-h") || is_given("--help") {
			write!(console.output(), "{}", crate::HELP).map_err(Error::Write)
		} else if is_given("-V") || is_given("--version") {
			writeln!(console.output(), "{} {}", crate::NAME, crate::VERSION).map_err(Error::Write)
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

		/// Like `next`, but an empty line is parsed too.
		pub fn any_line<T>(&mut self, parse: impl FnOnce(&str) -> Parsed<T>) -> Result<Option<T>> {
			let parsed = if let Some((line, length)) = text::clean_line(self.input.buffer()) {
				let parsed = parse(line);
				self.pass_line(length);
				parsed
			} else if self.begin_line()? {
				text::clean(self.end_line()?).and_then(parse)
			} else {
				return Ok(None);
			};
			parsed.map(Some).map_err(|cause| self.fault(cause))
		}

		/// The first step in reading a line piece by piece. False at the end of input.
		pub fn begin_line(&mut self) -> Result<bool> {
			self.line_number += 1;
			self.line.clear();
			self.has_input()
		}

		/// Hands over the bytes that pass `test`, and keeps none.
		pub fn stream_while(
			&mut self,
			test: impl Fn(u8) -> bool,
			mut take: impl FnMut(&[u8]) -> Result<()>,
		) -> Result<()> {
			while self.has_input()? {
				let length = text::leading(self.input.buffer(), &test);
				take(&self.input.buffer()[..length])?;
				self.input.consume(length);
				if !self.input.buffer().is_empty() {
					break;
				}
			}
			Ok(())
		}

		/// Keeps the line's bytes while they pass `test`, and returns all that is kept so far.
		pub fn keep_while(&mut self, test: impl Fn(u8) -> bool) -> Result<&[u8]> {
			let (mut line, number) = (std::mem::take(&mut self.line), self.line_number);
			let keep = |piece: &[u8]| {
				line.extend(piece);
				check_length(line.len(), number)
			};
			self.stream_while(|byte| byte != b'\n' && test(byte), keep)?;
			self.line = line;
			Ok(&self.line)
		}

		/// Reads the rest of the line, and returns all that was kept, without the LF.
		pub fn end_line(&mut self) -> Result<&str> {
			self.keep_while(|_| true)?;
			if self.has_input()? {
				self.input.consume(1);
				check_length(self.line.len() + 1, self.line_number)?;
			}
			let (line, advice) = (self.line_number, "save the file as UTF-8");
			std::str::from_utf8(&self.line).map_err(|_| Error::NotUtf8 { line, advice })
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

	fn check_length(bytes: usize, line: u64) -> Result<()> {
		if bytes > MAX_LINE_MIB << 20 {
			return Err(Error::LongLine { line, mib: MAX_LINE_MIB });
		}
		Ok(())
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
		let (control, advice) = match line.chars().find(|&c| c.is_control() && c != '\t') {
			None => return Ok(line),
			Some('\0') => (0, "if the input is UTF-16, convert it to UTF-8"),
			Some('\r') => (0xD, "end lines with LF or CRLF"),
			Some(control) => (u32::from(control), "remove it"),
		};
		Err(format!("expected text, found the control character U+{control:04X}; {advice}"))
	}

	/// The first line, trimmed, and its length with its end, if it is whole and plainly clean. Most
	/// lines are, and need no copy.
	pub fn clean_line(bytes: &[u8]) -> Option<(&str, usize)> {
		// In UTF-8, the control characters past ASCII begin with C2.
		let length = leading(bytes, |byte| !byte.is_ascii_control() && byte != 0xC2);
		let line_end = match bytes[length..] {
			[b'\n', ..] => 1,
			[b'\r', b'\n', ..] => 2,
			_ => return None,
		};
		let line = std::str::from_utf8(&bytes[..length]).ok()?;
		Some((line.trim_matches(is_blank), length + line_end))
	}

	/// The usual form of a cause.
	pub fn expected(what: impl std::fmt::Display, found: &str) -> String {
		format!("expected {what}, found {}", quoted(found))
	}

	/// The start of a text, with all that cannot be seen escaped.
	pub fn quoted(text: &str) -> String {
		const MAX_QUOTED: usize = 40;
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
			let index = match names.iter().position(|name| same(name, token)) {
				Some(index) => index,
				None => return Err(expected(format!("an option ({})", names.join(", ")), token)),
			};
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
		match token.parse() {
			Ok(seed) => Ok(seed),
			Err(_) => Err(expected(format!("a seed from {} to {}", i64::MIN, i64::MAX), token)),
		}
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

	/// The factor and the term that take a state to `state * factor + term`.
	pub type Leap = (u64, u64);
	pub const STEP: Leap = (MULTIPLIER, 0xB << 16);

	/// Java's 48 bits of state sit at the top of the word, so overflow does the masking.
	#[derive(Clone, Copy)]
	pub struct Random(u64);

	impl Random {
		pub fn new(seed: i64) -> Random {
			Random((seed as u64 ^ MULTIPLIER) << 16)
		}

		pub fn after(self, (factor, term): Leap) -> Random {
			Random(self.0.wrapping_mul(factor).wrapping_add(term))
		}

		pub fn top_bits(self, count: u32) -> u64 {
			self.0 >> (64 - count)
		}

		/// A number below `bound`, which is 1 to 2^31 - 1.
		pub fn next_int(&mut self, bound: usize) -> usize {
			let bound = bound as u64;
			loop {
				*self = self.after(STEP);
				let number = self.top_bits(31);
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

/// Messages after which a game goes on.
mod remarks {
	use crate::console::Console;
	use crate::error::{note, Error, Result};
	use std::io::Write;

	/// For the last line read, which is legal but probably a mistake.
	pub fn warn(cause: &str, console: &mut Console) -> Result<()> {
		console.output().flush()?;
		note(&format!("{}: line {}: warning: {cause}\n", crate::NAME, console.line_number()));
		Ok(())
	}

	/// For a prompt, which is then repeated. An error that is no wrong answer is passed on.
	pub fn report_wrong_answer(mut error: Error, console: &mut Console) -> Result<()> {
		match &mut error {
			Error::BadInput { .. } => {}
			Error::NotUtf8 { advice, .. } => *advice = "set the terminal to UTF-8 and type again",
			_ => return Err(error),
		}
		console.output().flush()?;
		error.report();
		Ok(())
	}
}
