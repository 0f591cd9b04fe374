//! The ladder game (ghost leg), from given rungs or a seed.
//!
//! A rung swaps the players on its two rails, so one pass down the rows moves everyone at
//! once. A row is the list of its rungs. Seeded rows are made as they are printed, never stored.
//!
//! Time: O(input + output), plus up to a million coin flips in the search for each seeded ladder.
//! Memory: O(players + longest line), plus one bit for each gap of the rows that the input gives.
//! Statement: testdata/ladder.md.
//!
//! The modules come in layers, and a reader may stop after any of them:
//! 1. The problem is in `rules`.
//! 2. `batch` and `play` read a case, and `game` runs it.
//! 3. The modules from `seeded` to `mistakes` make up the input and output format. They read lines
//!    with `items`, and names with `spelling`.
//! 4. Those from `labels` to `width` store and draw.
//! 5. After the help text come the modules that the solvers share.
//!
//! A note such as (1.4× on queries) marks code that is there only for speed. Without that code,
//! the workload that `cargo bench` calls "queries" takes 1.4 times as much CPU time.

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
		player_on_rail: Vec<usize>,
	}

	impl Descent {
		pub fn new(players: usize) -> Descent {
			Descent { player_on_rail: (0..players).collect() }
		}

		/// Goes down one row. Gap `g` lies between rails `g` and `g + 1`, so a rung there swaps
		/// their players. No two rungs of a row share a rail, so nobody moves twice.
		pub fn cross(&mut self, gaps_with_a_rung: &[usize]) {
			for &gap in gaps_with_a_rung {
				self.player_on_rail.swap(gap, gap + 1);
			}
		}

		/// Who wins each prize, from the left, once every row is crossed.
		pub fn winners(&self) -> &[usize] {
			&self.player_on_rail
		}
	}

	/// A gap of a seeded row, which is filled from the left with one coin flip for every gap.
	pub struct SeededGap {
		pub is_planted: bool,
		pub coin: bool,
		pub left_has_rung: bool,
		pub right_is_planted: bool,
	}

	impl SeededGap {
		/// A planted rung is one that was placed before the coins were flipped, so it is certain.
		/// Any other rung needs its coin to be true, and no rung beside it.
		pub fn gets_rung(self) -> bool {
			self.is_planted || (self.coin && !self.left_has_rung && !self.right_is_planted)
		}
	}
}

/// Any number of cases, each a ladder and its queries.
mod batch {
	use crate::error::{Error, Result};
	use crate::game::{self, Ladder, Rows};
	use crate::given::{self, OR_SEED};
	use crate::items::{self, SEPARATORS};
	use crate::queries::{self, Entry};
	use crate::{console::Console, labels::Labels, players, players::Players, print};
	use crate::{prizes, rows::RowQueue, seeded::SeededRows, settings, text::Parsed};
	use std::fmt::Arguments;

	const HEIGHT_LINE: &str =
		"a height line like 10 seed 42 fair, and below it a query such as all";
	/// After a ladder, two queries on one line read as the names of the next case.
	const IF_QUERIES: &str = " (if the names were meant as queries, write one query a line)";

	pub fn run(console: &mut Console) -> Result<()> {
		let mut next = Some(require(console, players::NAMES, SEPARATORS, Players::parse)?);
		let mut hint = "";
		while let Some(players) = next {
			let ladder = read_ladder(&players, hint, console)?;
			let won = game::run(players.names(), ladder, console.output())?;
			next = answer_queries(&players, &won, console)?;
			hint = IF_QUERIES;
		}
		Ok(())
	}

	/// Reads what follows a names line, up to the queries. `hint` goes with any message that asks
	/// for the prizes or the height line.
	fn read_ladder(players: &Players, hint: &str, console: &mut Console) -> Result<Ladder> {
		let names_line = console.line_number();
		let prizes = read_prizes(players, format_args!(" on line {names_line}{hint}"), console)?;
		let parse_height = |line: &str| settings::from_line(line, prizes.count(), hint);
		let (shape, settings) =
			require(console, format_args!("{HEIGHT_LINE}{hint}"), SEPARATORS, parse_height)?;
		players
			.check_name_limit(settings.name_limit, "name-limit", "to the height line")
			.map_err(|cause| Error::BadInput { line: names_line, cause })?;
		let rows = match settings.seed {
			Some(seed) => Rows::Seeded(SeededRows::new(shape, seed)),
			None => Rows::Given(read_rows(shape.gaps, shape.height, console)?),
		};
		Ok(Ladder { prizes, shape, rows, fair: settings.fair })
	}

	fn read_prizes(players: &Players, place: Arguments, console: &mut Console) -> Result<Labels> {
		let separator = players.separator();
		require(console, format_args!("prizes for {players}{place}"), &[separator], |line| {
			prizes::parse(line, separator, players, place)
		})
	}

	fn read_rows(gaps: usize, height: usize, console: &mut Console) -> Result<RowQueue> {
		let (mut rows, mut rungs) = (RowQueue::new(gaps, height), Vec::with_capacity(gaps));
		for n in 1..=height {
			require(console, format_args!("row {n} of {height} {OR_SEED}"), SEPARATORS, |line| {
				given::parse(line, gaps, &mut rungs)
			})?;
			rows.push(&rungs);
		}
		Ok(rows)
	}

	/// Returns the players of the next case, if there is one.
	fn answer_queries(
		players: &Players,
		won: &Labels,
		console: &mut Console,
	) -> Result<Option<Players>> {
		while let Some(entry) = console.next(|line| queries::entry(line, players))? {
			match entry {
				Entry::Query(query) => {
					print::answer(query, players.names(), won, console.output())?
				}
				Entry::Empty => {}
				Entry::NextCase(next) => return Ok(Some(*next)),
			}
		}
		Ok(None)
	}

	/// Like `Console::require`, but a line of nothing but empty cells is skipped too.
	fn require<T>(
		console: &mut Console,
		what: impl std::fmt::Display,
		separators: &[char],
		mut parse: impl FnMut(&str) -> Parsed<T>,
	) -> Result<T> {
		let mut parse_unless_padding = |line: &str| {
			(!items::is_only_padding(line, separators)).then(|| parse(line)).transpose()
		};
		loop {
			if let Some(value) = console.require(&what, &mut parse_unless_padding)? {
				return Ok(value);
			}
		}
	}
}

/// One seeded game as a dialogue.
mod play {
	use crate::error::{Error, Result};
	use crate::game::{self, Ladder, Rows};
	use crate::players::{self, Players};
	use crate::text::{expected, is_blank, Parsed};
	use crate::{clock, items, print, prizes, settings, wrong_answer};
	use crate::{console::Console, queries::Query, seeded::SeededRows};
	use std::io::Write;

	const ASK_NAMES: &str = "참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)";
	const ASK_PRIZES: &str = "\n실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)";
	const ASK_HEIGHT: &str = "\n최대 사다리 높이는 몇 개인가요?";
	const ASK_WHOSE: &str = "\n결과를 보고 싶은 사람은?";

	pub fn run(arguments: &[String], console: &mut Console) -> Result<()> {
		let settings = settings::from_arguments(arguments).map_err(Error::BadArguments)?;
		let seed = settings.seed.unwrap_or_else(clock::announced_seed);
		let players = ask(console, ASK_NAMES, |line| {
			let players = Players::parse(line)?;
			players.check_name_limit(settings.name_limit, "--name-limit", "to the command")?;
			Ok(players)
		})?
		.ok_or_else(|| console.ended_before(players::NAMES))?;
		let prizes = ask(console, ASK_PRIZES, |line| {
			// The question asks for commas, whatever stood between the names.
			let separator =
				if line.contains(players.separator()) { players.separator() } else { ',' };
			prizes::parse(line, separator, &players, "")
		})?
		.ok_or_else(|| console.ended_before(format!("prizes for {players}")))?;
		let shape = ask(console, ASK_HEIGHT, |line| settings::bare_height(line, prizes.count()))?
			.ok_or_else(|| console.ended_before(settings::HEIGHT))?;

		writeln!(console.output())?;
		let rows = Rows::Seeded(SeededRows::new(shape, seed));
		let ladder = Ladder { prizes, shape, rows, fair: settings.fair };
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
		// A pasted cell with a line break arrives as several answers, and none is a new one.
		let mut is_quote_open = false;
		loop {
			writeln!(console.output(), "{question}")?;
			let answer = console.next(|line| match line {
				_ if !is_quote_open => parse(line),
				"\"" => Err("the quote is closed; answer again".into()),
				_ => Err(expected("just \" to close the open quote", line)),
			});
			let mut cause = match answer {
				Err(Error::BadInput { cause, .. }) => cause,
				answer => return answer,
			};
			let refused = String::from_utf8_lossy(console.kept());
			if is_quote_open {
				is_quote_open = refused.trim_matches(is_blank) != "\"";
			} else if items::ends_inside_quotes(&refused) {
				is_quote_open = true;
				cause += "; before you answer again, type just \" to close the open quote";
			}
			wrong_answer::report(cause, console)?;
		}
	}
}

/// Plays a ladder: each row is crossed, printed and then forgotten.
mod game {
	use crate::rows::{Row, RowQueue};
	use crate::{console::Output, labels::Labels, painter::Painter, print};
	use crate::{rules::Descent, seeded::SeededRows, settings::Shape};
	use std::io::Result;

	pub struct Ladder {
		pub prizes: Labels,
		pub shape: Shape,
		pub rows: Rows,
		pub fair: bool,
	}

	pub enum Rows {
		Given(RowQueue),
		Seeded(SeededRows),
	}

	/// Returns the prize that each player wins.
	pub fn run(names: &Labels, ladder: Ladder, output: &mut Output) -> Result<Labels> {
		let Ladder { mut prizes, shape, mut rows, fair } = ladder;
		let gap_width = print::gap_width(names, &prizes);
		print::title(output)?;
		print::labels(names, gap_width, output)?;
		let mut descent = Descent::new(shape.gaps + 1);
		let (mut row, mut painter) = (Row::new(shape.gaps), Painter::new(shape.gaps, gap_width));
		for _ in 0..shape.height {
			match &mut rows {
				Rows::Given(rows) => rows.pop(&mut row),
				Rows::Seeded(rows) => rows.fill_next(&mut row),
			}
			descent.cross(row.rungs());
			painter.paint(row.rungs(), output)?;
		}
		if let Rows::Seeded(rows) = rows {
			if fair {
				rows.shuffle(&mut prizes);
			}
		}
		print::labels(&prizes, gap_width, output)?;
		Ok(prizes.moved_to(descent.winners()))
	}
}

/// Rows from a seed. Every gap needs a rung in some row, so random ladders are attempted until one
/// has that. If none does, one rung is planted in each gap, and the rest are random.
mod seeded {
	use crate::{labels::Labels, random::Random, rows::Row, rules::SeededGap, settings::Shape};

	const FLIPS_FOR_ATTEMPTS: usize = 1_000_000;

	pub struct SeededRows {
		random: Random,
		/// For each gap, the row of its planted rung. Empty if an attempt succeeded.
		planted: Vec<usize>,
		next_row: usize,
	}

	impl SeededRows {
		pub fn new(shape: Shape, seed: i64) -> SeededRows {
			let mut random = Random::new(seed);
			let is_found = find_attempt(shape, &mut random);
			let planted = if is_found { Vec::new() } else { plant(shape, &mut random) };
			SeededRows { random, planted, next_row: 0 }
		}

		pub fn fill_next(&mut self, row: &mut Row) {
			let (planted, this_row) = (&self.planted, self.next_row);
			// The `move` is only for speed: see `fill`.
			fill(row, move |gap| planted.get(gap) == Some(&this_row), &mut self.random);
			self.next_row += 1;
		}

		/// Java's `Collections.shuffle`, after the last row.
		pub fn shuffle(mut self, prizes: &mut Labels) {
			for last in (1..prizes.count()).rev() {
				prizes.swap(last, self.random.next_int(last + 1));
			}
		}
	}

	fn fill(row: &mut Row, is_planted: impl Fn(usize) -> bool, random: &mut Random) {
		let mut has_rung = false;
		// With `move` here and in `fill_next`, the closures own what they read, and need not go
		// through memory for each gap (2× on seeded rows).
		row.fill(move |gap| {
			let gap = SeededGap {
				is_planted: is_planted(gap),
				coin: random.next_bits(1) == 1, // Java's `nextBoolean()`.
				left_has_rung: has_rung,
				right_is_planted: is_planted(gap + 1),
			};
			has_rung = gap.gets_rung();
			has_rung
		});
	}

	/// Whether an attempt gives every gap a rung. If so, the generator is put back to the start of
	/// that attempt, so that its rows can be made again and need not be stored.
	fn find_attempt(Shape { gaps, height }: Shape, random: &mut Random) -> bool {
		let (mut row, mut is_covered) = (Row::new(gaps), vec![false; gaps]);
		for _ in 0..(FLIPS_FOR_ATTEMPTS / (gaps * height)).max(1) {
			let start = *random;
			is_covered.fill(false);
			for _ in 0..height {
				fill(&mut row, |_| false, random);
				for &gap in row.rungs() {
					is_covered[gap] = true;
				}
				if !is_covered.contains(&false) {
					*random = start;
					return true;
				}
			}
		}
		false
	}

	/// Picks a row for each gap, other than that of the gap to its left.
	fn plant(Shape { gaps, height }: Shape, random: &mut Random) -> Vec<usize> {
		let mut planted = vec![random.next_int(height)];
		for gap in 1..gaps {
			let row = random.next_int(height - 1);
			planted.push(if row < planted[gap - 1] { row } else { row + 1 });
		}
		planted
	}
}

/// A row that the input gives, as digits or as a picture.
mod given {
	use crate::items;
	use crate::text::{expected, is_blank, leading, Parsed};

	pub const OR_SEED: &str = "(or a seed on the height line, as in 10 seed 42 fair)";

	/// Fills `rungs` with whether each gap has a rung. The caller reuses it from row to row.
	pub fn parse(line: &str, gaps: usize, rungs: &mut Vec<bool>) -> Parsed<()> {
		// Only a row that is malformed as it stands is cut into items (1.3× on digit rows).
		if !read(line, rungs) {
			let line = items::joined(line)?;
			if !read(&line, rungs) {
				let cause = expected(format!("a row like 10 or |--|  | {OR_SEED}"), &line);
				return Err(format!("{cause}, which goes wrong at gap {}", rungs.len() + 1));
			}
		}
		if rungs.len() != gaps {
			let plural = if gaps == 1 { "" } else { "s" };
			return Err(format!("expected a row of {gaps} gap{plural}, found {}", rungs.len()));
		}
		if let Some(left) = rungs.windows(2).position(|pair| pair[0] & pair[1]) {
			let found = format!("them in gaps {} and {}", left + 1, left + 2);
			return Err(format!("expected no neighbouring rungs, found {found}"));
		}
		Ok(())
	}

	/// The number of gaps, if the line has the form of a row, with neighbouring rungs or not.
	pub fn gaps_in(line: &str) -> Option<usize> {
		let mut rungs: Vec<bool> = Vec::new();
		(read(line, &mut rungs) && !rungs.is_empty()).then_some(rungs.len())
	}

	/// Fills `rungs` from the line. Returns false at the first malformed gap.
	fn read(line: &str, rungs: &mut Vec<bool>) -> bool {
		rungs.clear();
		match line.strip_prefix('|') {
			Some(after_first_rail) => read_picture(after_first_rail, rungs),
			None => read_digits(line, rungs),
		}
	}

	fn read_digits(line: &str, rungs: &mut Vec<bool>) -> bool {
		// The digits before any blank are converted in bulk (1.3× on digit rows).
		let bare = leading(line.as_bytes(), |byte| matches!(byte, b'0' | b'1'));
		rungs.extend(line[..bare].bytes().map(|digit| digit == b'1'));
		for character in line[bare..].chars() {
			match character {
				'0' | '1' => rungs.push(character == '1'),
				_ if is_blank(character) => {}
				_ => return false,
			}
		}
		true
	}

	fn read_picture(after_first_rail: &str, rungs: &mut Vec<bool>) -> bool {
		// Whether the gap being read has a rung, once its first character has told.
		let mut open_gap: Option<bool> = None;
		for character in after_first_rail.chars() {
			open_gap = match (character, open_gap) {
				('-', None | Some(true)) => Some(true),
				(_, None | Some(false)) if is_blank(character) => Some(false),
				('|', Some(has_rung)) => {
					rungs.push(has_rung);
					None
				}
				_ => return false,
			};
		}
		open_gap.is_none()
	}
}

/// The lines around the rows, and the answers.
mod print {
	use crate::labels::{Labels, MAX_LABEL_LENGTH};
	use crate::{console::Output, queries::Query, width};
	use std::io::{Result, Write};

	const MIN_GAP_WIDTH: usize = 5;
	pub const INDENT: usize = 4;
	/// Enough to pad the widest gap: a label's characters take at most two columns each.
	const SPACES: &[u8] = &[b' '; 2 * MAX_LABEL_LENGTH];
	const RESULT: &str = "\n실행 결과\n";
	const NO_SUCH_PLAYER: &str = "\n해당 플레이어는 존재하지 않습니다.\n다시 입력 해 주세요.\n";

	pub fn gap_width(names: &Labels, prizes: &Labels) -> usize {
		MIN_GAP_WIDTH.max(names.greatest().columns).max(prizes.greatest().columns)
	}

	pub fn title(output: &mut Output) -> Result<()> {
		say(&["사다리 결과\n\n"], output)
	}

	pub fn labels(labels: &Labels, gap_width: usize, output: &mut Output) -> Result<()> {
		let mut padding = INDENT;
		for label in labels.iter() {
			output.write_all(&SPACES[..padding])?;
			say(&[label], output)?;
			padding = gap_width + 1 - width::measure(label).columns;
		}
		say(&["\n"], output)
	}

	pub fn answer(query: Query, names: &Labels, won: &Labels, output: &mut Output) -> Result<()> {
		match query {
			Query::Player(player) => say(&[RESULT, won.get(player), "\n"], output),
			Query::All => {
				say(&[RESULT], output)?;
				for (name, prize) in names.iter().zip(won.iter()) {
					say(&[name, " : ", prize, "\n"], output)?;
				}
				Ok(())
			}
			Query::Unknown => say(&[NO_SUCH_PLAYER], output),
		}
	}

	fn say(parts: &[&str], output: &mut Output) -> Result<()> {
		parts.iter().try_for_each(|part| output.write_all(part.as_bytes()))
	}
}

/// The names line.
mod players {
	use crate::items::{Items, SEPARATORS};
	use crate::text::{expected, quoted, Parsed, MAX_QUOTED};
	use crate::{index::Index, labels::Labels, mistakes, spelling, width};
	use std::{fmt, iter::once};

	pub const NAMES: &str = "2 to 100000 names separated by commas";
	const MAX_PLAYERS: usize = 100_000;
	const FORM: &str = "; write the names across one row, from the first column, \
		with no empty cell and no title above, as in ann,bo,cy";

	pub struct Players {
		names: Labels,
		index: Index,
		separator: char,
	}

	/// Cuts a line that may be names, and fails only at an open quote. A separator in a name can
	/// cause one, since `Lee;"Kim, J"` is cut at its comma.
	pub fn cut(line: &str) -> Parsed<Items<'_>> {
		Items::new(line, SEPARATORS).map_err(|cause| cause + "; a name cannot hold a separator")
	}

	impl Players {
		pub fn parse(line: &str) -> Parsed<Players> {
			let items = cut(line)?;
			match items.count() {
				0 | 1 => Err(expected(NAMES, line) + FORM),
				_ => Players::new(items),
			}
		}

		/// Like `parse`, for a line that is already cut into two or more items.
		pub fn new(items: Items) -> Parsed<Players> {
			if items.count() > MAX_PLAYERS {
				return Err(format!("expected {NAMES}, found {}", items.count()));
			}
			let names = Labels::new("name", items).map_err(|cause| cause + FORM)?;
			let mut index = Index::new(names.count());
			for (player, name) in names.iter().enumerate() {
				let spelling = spelling::of(name);
				if spelling.eq_ignore_ascii_case("all") {
					return Err(expected("a name other than the query all", name));
				}
				if let Some(separator) = name.chars().find(|c| SEPARATORS.contains(c)) {
					return Err(expected(format!("no separator {separator:?} in a name"), name));
				}
				if !index.insert(spelling, player, &names) {
					return Err(expected("each name once", name) + " twice");
				}
			}
			mistakes::heading(names.get(0))?;
			Ok(Players { names, index, separator: items.separator() })
		}

		/// On failure, says what `option` to add at `place` so that every name fits.
		pub fn check_name_limit(&self, limit: usize, option: &str, place: &str) -> Parsed<()> {
			let length = self.names.greatest().characters;
			if length > limit {
				let is_longest = |name: &&str| width::measure(name).characters == length;
				let name = self.names.iter().find(is_longest).unwrap_or_default();
				let cause = expected(format!("names of length at most {limit}"), name);
				let if_two = "; if it is two names, separate them like the others";
				let if_one = format!("; if not, shorten it, or add {option} {length} {place}");
				return Err(cause + if_two + &if_one);
			}
			Ok(())
		}

		pub fn find(&self, spelling: &str) -> Option<usize> {
			self.index.find(spelling, &self.names)
		}

		pub fn names(&self) -> &Labels {
			&self.names
		}

		pub fn separator(&self) -> char {
			self.separator
		}
	}

	/// For a message: the names as they were read. It joins only as much as a quote can show.
	impl fmt::Display for Players {
		fn fmt(&self, message: &mut fmt::Formatter) -> fmt::Result {
			let joined =
				self.names.iter().flat_map(|name| once(self.separator).chain(name.chars()));
			let start: String = joined.skip(1).take(MAX_QUOTED + 1).collect();
			write!(message, "the names {}", quoted(&start))
		}
	}
}

/// The prizes line.
mod prizes {
	use crate::text::{quoted, Parsed};
	use crate::{items::Items, labels::Labels, mistakes, players::Players};
	use std::fmt::Display;

	/// In a message, `place` follows the names and says where they stand.
	pub fn parse(
		line: &str,
		separator: char,
		players: &Players,
		place: impl Display,
	) -> Parsed<Labels> {
		let with_form = |cause: String| cause + &form(players.separator());
		let items = Items::new(line, &[separator]).map_err(with_form)?;
		let wanted = players.names().count();
		if items.count() != wanted {
			let found = format!("{} in {}", items.count(), quoted(line));
			let cause = format!("expected {wanted} prizes for {players}{place}, found {found}");
			return Err(with_form(cause));
		}
		let prizes = Labels::new("prize", items).map_err(with_form)?;
		mistakes::prize_heading(&prizes)?;
		mistakes::cut_number(&prizes, separator)?;
		Ok(prizes)
	}

	fn form(separator: char) -> String {
		let example = match separator {
			'\t' => "tea \"5,000원\" 꽝 with tabs between them".into(),
			_ => format!("tea{separator}\"5,000원\"{separator}꽝"),
		};
		format!(
			"; write the prizes on the line after the names, with no empty cell, as in {example} \
			(straight quotes keep a prize whole, and 꽝 means no win)"
		)
	}
}

/// The height line, and the arguments that stand for its options.
mod settings {
	use crate::options::{self, Spec::Flag, Spec::Value};
	use crate::text::{is_blank, Parsed};
	use crate::{items, labels::MAX_LABEL_LENGTH, mistakes};

	pub const HEIGHT: &str = "a height";
	const MAX_HEIGHT: usize = 1_000_000;
	const MAX_PLAYERS_TIMES_HEIGHT: usize = 100_000_000;
	const DEFAULT_NAME_LIMIT: usize = 5;
	const FORM: &str = "; the names go across one row, with no title above, \
		the prizes across the next, and then comes a line like 10 seed 42 fair";

	#[derive(Clone, Copy)]
	pub struct Shape {
		pub gaps: usize,
		pub height: usize,
	}

	pub struct Settings {
		pub seed: Option<i64>,
		pub fair: bool,
		pub name_limit: usize,
	}

	pub fn from_line(line: &str, players: usize, hint: &str) -> Parsed<(Shape, Settings)> {
		let with_form = |cause: String| cause + FORM + hint;
		let line = items::joined(line).map_err(with_form)?;
		mistakes::row_for_height(&line)?;
		let (first, rest) = line.split_once(is_blank).unwrap_or((&line, ""));
		let height = options::number_up_to(MAX_HEIGHT, HEIGHT, first).map_err(with_form)?;
		let values = options::from_line([Value("seed"), Flag("fair"), Value("name-limit")], rest);
		let settings = settings(values.map_err(with_form)?)?;
		if settings.fair && settings.seed.is_none() {
			return Err("expected a seed with fair, as in 10 seed 42 fair, found no seed".into());
		}
		Ok((shape(players, height, settings.seed.is_some())?, settings))
	}

	/// A height with no options, for a seeded ladder.
	pub fn bare_height(line: &str, players: usize) -> Parsed<Shape> {
		let height = options::number_up_to(MAX_HEIGHT, HEIGHT, line)
			.map_err(|cause| cause + "; options go in the command, as in --seed 42 --fair")?;
		shape(players, height, true)
	}

	pub fn from_arguments(arguments: &[String]) -> Parsed<Settings> {
		let specs = [Flag("--play"), Value("--seed"), Flag("--fair"), Value("--name-limit")];
		let [_play, seed, fair, name_limit] = options::from_arguments(specs, arguments)?;
		settings([seed, fair, name_limit])
	}

	fn settings([seed, fair, name_limit]: options::Values<'_, 3>) -> Parsed<Settings> {
		let seed = seed.map(options::seed).transpose()?;
		let name_limit = match name_limit {
			Some(limit) => options::number_up_to(MAX_LABEL_LENGTH, "a name limit", limit)?,
			None => DEFAULT_NAME_LIMIT,
		};
		Ok(Settings { seed, fair: fair.is_some(), name_limit })
	}

	fn shape(players: usize, height: usize, is_seeded: bool) -> Parsed<Shape> {
		let tallest = MAX_PLAYERS_TIMES_HEIGHT / players;
		if height > tallest {
			let what = format!("a height of at most {tallest} for {players} players");
			Err(format!("expected {what}, found {height}"))
		} else if is_seeded && height == 1 && players > 2 {
			Err("expected a height of at least 2, so that every gap can get a rung, found 1".into())
		} else {
			Ok(Shape { gaps: players - 1, height })
		}
	}
}

/// The lines after a ladder.
mod queries {
	use crate::text::{expected, Parsed};
	use crate::{given, items, items::Items, mistakes, players, players::Players, spelling};

	#[derive(Clone, Copy)]
	pub enum Query {
		Player(usize),
		All,
		Unknown,
	}

	impl Query {
		pub fn new(name: &str, players: &Players) -> Query {
			let spelling = spelling::of(name);
			if spelling.eq_ignore_ascii_case("all") {
				return Query::All;
			}
			players.find(&spelling).map_or(Query::Unknown, Query::Player)
		}
	}

	pub enum Entry {
		Query(Query),
		Empty,
		/// Boxed, so that every `Entry` is small and cheap to return (1.1× on queries).
		NextCase(Box<Players>),
	}

	pub fn entry(line: &str, players: &Players) -> Parsed<Entry> {
		// Most lines are exactly a name. A name holds no separator, so such a line need not be cut
		// into items (1.8× on queries).
		if !line.starts_with('"') {
			if let Some(player) = players.find(line) {
				return Ok(Entry::Query(Query::Player(player)));
			}
		}
		let items = players::cut(line)?;
		if items.count() > 1 {
			return Ok(Entry::NextCase(Box::new(next_names(line, items, players)?)));
		}
		let item = match items.iter().next() {
			Some(item) => item,
			None => return Ok(Entry::Empty),
		};
		let query = Query::new(&item, players);
		if matches!(query, Query::Unknown) {
			mistakes::in_query(&item)?;
		}
		Ok(Entry::Query(query))
	}

	/// A line of several items begins the next case, but it may be a surplus row in cells.
	fn next_names(line: &str, items: Items, players: &Players) -> Parsed<Players> {
		let is_row = |text: &str| given::gaps_in(text) == Some(players.names().count() - 1);
		match Players::new(items) {
			Ok(_) if is_row(line) => {
				let if_names = "; if it holds names, separate them with commas";
				Err(expected("a query or names, not a row", line) + mistakes::IF_ROW + if_names)
			}
			Err(cause) if is_row(&items::joined(line)?) => Err(cause + mistakes::IF_ROW),
			next => next,
		}
	}
}

/// Refuses likely mistakes: lines that the format could take, but hardly as they were meant.
mod mistakes {
	use crate::text::{expected, is_blank, Parsed};
	use crate::{given, labels::Labels, spelling};

	pub const IF_ROW: &str =
		"; if the line is a row, give only as many rows as the height, and none with a seed";

	/// Words for names, prizes and results.
	#[rustfmt::skip]
	const HEADINGS: &[&str] = &[
		"name", "names", "players", "participants", "이름", "성명", "참가자", "참여자", "姓名", "名前",
		"氏名", "prize", "prizes", "result", "results", "경품", "경품명", "상품", "상품명", "결과",
		"실행 결과", "奖品", "獎品", "獎品名稱", "賞品", "賞品名", "景品", "景品名",
	];

	pub fn heading(first: &str) -> Parsed<()> {
		let spelling = spelling::of(first);
		let word = spelling.trim_end_matches(':');
		if HEADINGS.iter().any(|heading| word.eq_ignore_ascii_case(heading)) {
			// Most lists have one person a row, which deleting the headings would not mend.
			let if_heading =
				"; if it is one, delete all headings, and put the names across one row";
			// Moving it would change the draw.
			let if_meant = format!("; if not, rename it in its place, as in {word}1");
			return Err(expected("no heading", first) + if_heading + &if_meant);
		}
		Ok(())
	}

	/// The first prize is a real one in `prize,prize,none` and in `prize,none,none`.
	pub fn prize_heading(prizes: &Labels) -> Parsed<()> {
		let (first, second) = (prizes.get(0), prizes.get(1));
		match heading(first) {
			Err(_) if prizes.iter().skip(1).any(|prize| prize == first) => Ok(()),
			Err(_) if prizes.iter().skip(1).all(|prize| prize == second) => Ok(()),
			verdict => verdict,
		}
	}

	pub fn cut_number(prizes: &Labels, separator: char) -> Parsed<()> {
		for (before, prize) in prizes.iter().zip(prizes.iter().skip(1)) {
			if matches!(separator, ',' | '，') && is_cut_number(before, prize) {
				let if_cut =
					"; if a prize holds a comma, put all of it in quotes, as in \"5,000원\"";
				let if_meant = "; if not, put a mark before the 000, as in #000";
				return Err(expected("a prize, not part of a number", prize) + if_cut + if_meant);
			}
		}
		Ok(())
	}

	/// Only a round number, such as `5,000원`, can be told from two prizes.
	fn is_cut_number(before: &str, after: &str) -> bool {
		let is_digit = |c: char| c.is_ascii_digit();
		after.starts_with("000") && !after[3..].starts_with(is_digit) && before.ends_with(is_digit)
	}

	pub fn row_for_height(line: &str) -> Parsed<()> {
		if line.starts_with('0') && given::gaps_in(line).is_some() {
			let if_row = "; if it is a row, write the height on a line above it";
			let if_meant = "; if it is the height, write it from 1 and with no leading 0";
			return Err(expected("a height, not a row", line) + if_row + if_meant);
		}
		Ok(())
	}

	/// A query that names nobody may be a row, or hold an option.
	pub fn in_query(query: &str) -> Parsed<()> {
		let is_seed = |text: &str| text.eq_ignore_ascii_case("seed");
		let is_option = |part: &str| is_seed(part) || part.eq_ignore_ascii_case("fair");
		let mut parts = query.split(|c| is_blank(c) || matches!(c, '-' | '=' | ':'));
		let mend = if given::gaps_in(query).is_some() {
			IF_ROW
		} else if is_seed(query) || !parts.any(is_option) {
			return Ok(());
		} else if query.starts_with(|c: char| c.is_ascii_digit()) {
			"; if it is for another draw, put that draw's own names, separated by commas, \
			and its own prizes on two lines above it"
		} else {
			"; if it holds an option, put that on the height line"
		};
		let if_meant = "; if it is a name, write it as the names line does";
		Err(expected("a name or all", query) + mend + if_meant)
	}
}

/// A line as a spreadsheet saves it. Its items are its cells, less the empty ones at its end.
mod items {
	use crate::text::{expected, is_blank, Parsed};
	use std::borrow::Cow;

	/// In order of preference.
	pub const SEPARATORS: &[char] = &[',', '\t', ';', '，', '、'];

	/// The line is cut anew for each use, so even millions of items take no memory.
	#[derive(Clone, Copy)]
	pub struct Items<'a> {
		line: &'a str,
		separator: char,
		count: usize,
	}

	impl<'a> Items<'a> {
		/// Cuts at the first of `separators` that the line holds. If it holds none, any will do.
		pub fn new(line: &'a str, separators: &[char]) -> Parsed<Items<'a>> {
			let held = separators.iter().find(|&&separator| line.contains(separator));
			let separator = *held.unwrap_or(&separators[0]);
			Ok(Items { line, separator, count: count(line, separator)? })
		}

		pub fn count(self) -> usize {
			self.count
		}

		pub fn separator(self) -> char {
			self.separator
		}

		pub fn iter(self) -> impl Iterator<Item = Cow<'a, str>> {
			cells(self.line, self.separator).take(self.count).map(|cell| cell.text)
		}
	}

	/// Also refuses an open quote.
	fn count(line: &str, separator: char) -> Parsed<usize> {
		// With no quotes in the line, counting its separators is enough (1.1× on small cases).
		if !line.contains('"') {
			let unpadded = line.trim_end_matches(|c| c == separator || is_blank(c));
			return Ok(unpadded.split_terminator([separator]).count());
		}
		let mut last_filled = 0;
		for (cell, number) in cells(line, separator).zip(1..) {
			if !cell.is_quoted && has_open_quote(&cell.text) {
				let mend = "; a cell cannot hold a line break; double any \" inside quotes";
				return Err(expected("quotes around the whole item", &cell.text) + mend);
			}
			if !cell.text.is_empty() {
				last_filled = number;
			}
		}
		Ok(last_filled)
	}

	/// A quote opens only where a cell could begin, so the one in `12" pie` is ordinary.
	fn has_open_quote(text: &str) -> bool {
		let opens = |part: &str| part.trim_start_matches(is_blank).starts_with('"');
		text.matches('"').count() % 2 == 1 && text.split(SEPARATORS).any(opens)
	}

	/// Whether the last quote that is not doubled stands where a cell could begin, blanks aside.
	pub fn ends_inside_quotes(line: &str) -> bool {
		let line = line.replace("\"\"", "");
		let lead = line.rsplit_once('"').and_then(|(before, _)| before.rsplit(SEPARATORS).next());
		lead.map_or(false, |lead| lead.chars().all(is_blank))
	}

	/// True for a line of only empty cells, like `,,,`. Most lines are ruled out by their first
	/// character (1.3× on narrow rows).
	pub fn is_only_padding(line: &str, separators: &[char]) -> bool {
		let may_start_empty = line.starts_with('"') || line.starts_with(separators);
		may_start_empty && Items::new(line, separators).map(Items::count) == Ok(0)
	}

	/// The line's items with spaces between, from the first that is not empty.
	pub fn joined(line: &str) -> Parsed<Cow<'_, str>> {
		// Most lines hold no quote and no separator, and stay as they are (1.1× on small cases).
		if !line.contains(|c| c == '"' || SEPARATORS.contains(&c)) {
			return Ok(line.into());
		}
		let mut joined = String::new();
		for item in Items::new(line, SEPARATORS)?.iter() {
			if !joined.is_empty() {
				joined += " ";
			}
			joined += &item;
		}
		Ok(joined.into())
	}

	struct Cell<'a> {
		/// Trimmed and unquoted.
		text: Cow<'a, str>,
		is_quoted: bool,
	}

	fn cells(mut line: &str, separator: char) -> impl Iterator<Item = Cell<'_>> {
		std::iter::from_fn(move || {
			if line.is_empty() {
				return None;
			}
			let (bare, after_bare) = line.split_once([separator]).unwrap_or((line, ""));
			let bare = bare.trim_matches(is_blank);
			if bare.starts_with('"') {
				if let Some((inside, after_quoted)) = split_quoted(line, separator) {
					line = after_quoted;
					let text = inside.trim_matches(is_blank).replace("\"\"", "\"").into();
					return Some(Cell { text, is_quoted: true });
				}
			}
			line = after_bare;
			Some(Cell { text: bare.into(), is_quoted: false })
		})
	}

	/// If the first cell is quoted: what is inside, and what follows its separator.
	fn split_quoted(line: &str, separator: char) -> Option<(&str, &str)> {
		let is_margin = |character: char| is_blank(character) && character != separator;
		let inside = line.trim_start_matches(is_margin).strip_prefix('"')?;
		let mut closing = inside.find('"')?;
		while let Some(after_doubled) = inside[closing..].strip_prefix("\"\"") {
			closing += 2 + after_doubled.find('"')?;
		}
		let rest = match inside[closing + 1..].trim_start_matches(is_margin) {
			"" => "",
			after => after.strip_prefix(separator)?,
		};
		Some((&inside[..closing], rest))
	}
}

/// What makes two names the same: how they read, not how they are stored.
mod spelling {
	use crate::text::is_blank;
	use std::borrow::Cow;

	/// The name without invisible marks, with a space for each blank, and with Hangul jamo joined
	/// into syllables. It is `Cow::Owned` only if it differs from the name.
	pub fn of(name: &str) -> Cow<'_, str> {
		// In UTF-8, every invisible mark, jamo and blank (but the plain space) begins with one of
		// these bytes. Most names have none, and need no decoding (1.2× on small cases).
		if !name.bytes().any(|byte| matches!(byte, b'\t' | 0xC2 | 0xE1..=0xE3 | 0xEF)) {
			return name.into();
		}
		let mut spelling = String::new();
		for next in name.chars().filter(|&c| !is_invisible(c.into())) {
			let last = spelling.chars().last();
			if let Some(syllable) = last.and_then(|last| join(last.into(), next.into())) {
				spelling.pop();
				spelling.push(syllable);
			} else {
				spelling.push(if is_blank(next) { ' ' } else { next });
			}
		}
		if spelling == name {
			return name.into();
		}
		spelling.into()
	}

	fn is_invisible(code: u32) -> bool {
		matches!(code, 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x2069 | 0xFE00..=0xFE0F)
			|| code == 0xFEFF
	}

	/// Jamo are the letters of a syllable. This joins a consonant and a vowel, or such a syllable
	/// and an ending. Unicode orders syllables by 19 consonants, then 21 vowels, then 28 endings,
	/// of which the first stands for none.
	fn join(last: u32, next: u32) -> Option<char> {
		match (last, next) {
			(0x1100..=0x1112, 0x1161..=0x1175) => {
				let (consonant, vowel) = (last - 0x1100, next - 0x1161);
				char::from_u32(0xAC00 + (consonant * 21 + vowel) * 28)
			}
			(0xAC00..=0xD7A3, 0x11A8..=0x11C2) if (last - 0xAC00) % 28 == 0 => {
				let ending = next - 0x11A7;
				char::from_u32(last + ending)
			}
			_ => None,
		}
	}
}

/// Names or prizes: each has 1 to `MAX_LABEL_LENGTH` characters and no tab.
mod labels {
	use crate::text::{expected, Parsed};
	use crate::{items::Items, width, width::Extent};

	pub const MAX_LABEL_LENGTH: usize = 40;

	#[derive(Default)]
	pub struct Labels {
		/// All the labels, end to end. That saves an allocation for each, and keeps them close
		/// together in memory (1.4× on queries).
		text: String,
		/// Where each label starts and ends in the text.
		spans: Vec<(u32, u32)>,
		greatest: Extent,
	}

	impl Labels {
		pub fn new(kind: &str, items: Items) -> Parsed<Labels> {
			let mut labels = Labels::default();
			for (label, number) in items.iter().zip(1..) {
				let extent = width::measure(&label);
				if label.contains('\t') {
					return Err(expected(format!("no tab in {kind} {number}"), &label));
				}
				if !(1..=MAX_LABEL_LENGTH).contains(&extent.characters) {
					let what = format!("1 to {MAX_LABEL_LENGTH} characters in {kind} {number}");
					return Err(expected(what, &label));
				}
				let start = labels.text.len() as u32;
				labels.text += &label;
				labels.spans.push((start, labels.text.len() as u32));
				labels.greatest.characters = labels.greatest.characters.max(extent.characters);
				labels.greatest.columns = labels.greatest.columns.max(extent.columns);
			}
			Ok(labels)
		}

		pub fn count(&self) -> usize {
			self.spans.len()
		}

		pub fn get(&self, at: usize) -> &str {
			let (start, end) = self.spans[at];
			&self.text[start as usize..end as usize]
		}

		pub fn iter(&self) -> impl Iterator<Item = &str> {
			(0..self.count()).map(move |at| self.get(at))
		}

		/// The most characters of any label, and the most columns.
		pub fn greatest(&self) -> &Extent {
			&self.greatest
		}

		pub fn swap(&mut self, one: usize, other: usize) {
			self.spans.swap(one, other);
		}

		/// The labels in a new order: the nth goes to the position that is nth in `places`.
		pub fn moved_to(self, places: &[usize]) -> Labels {
			let mut spans = self.spans.clone();
			for (&span, &place) in self.spans.iter().zip(places) {
				spans[place] = span;
			}
			Labels { spans, ..self }
		}
	}
}

/// Finds a player by the spelling of their name. It is a hash table of player numbers, since a
/// `HashMap` would hold a copy of each name (1.7× and 6 MiB more on queries).
mod index {
	use crate::labels::Labels;
	use std::borrow::Cow;
	use std::collections::{hash_map::RandomState, BTreeMap};
	use std::hash::{BuildHasher, Hasher};

	const FREE: u32 = u32::MAX;

	pub struct Index {
		/// Open addressing with linear probing: a player whose slot is taken goes to the next free
		/// one. The table is at most half full, so a search soon ends.
		slots: Vec<u32>,
		hashing: RandomState,
		/// A player's spelling, only where it differs from the name as it was given.
		respelled: BTreeMap<usize, String>,
	}

	impl Index {
		pub fn new(players: usize) -> Index {
			let slots = vec![FREE; (2 * players).next_power_of_two()];
			Index { slots, hashing: RandomState::new(), respelled: BTreeMap::new() }
		}

		/// Adds a player, or returns false if another already has that spelling.
		pub fn insert(&mut self, spelling: Cow<str>, player: usize, names: &Labels) -> bool {
			let slot = self.slot_for(&spelling, names);
			if self.slots[slot] != FREE {
				return false;
			}
			self.slots[slot] = player as u32;
			if let Cow::Owned(spelling) = spelling {
				self.respelled.insert(player, spelling);
			}
			true
		}

		pub fn find(&self, spelling: &str, names: &Labels) -> Option<usize> {
			match self.slots[self.slot_for(spelling, names)] {
				FREE => None,
				player => Some(player as usize),
			}
		}

		/// The slot of the player so spelled, or else the free one where they would go.
		fn slot_for(&self, spelling: &str, names: &Labels) -> usize {
			let spelling_of = |player: usize| match self.respelled.get(&player) {
				Some(respelled) => respelled,
				None => names.get(player),
			};
			let mut hasher = self.hashing.build_hasher();
			hasher.write(spelling.as_bytes());
			let mask = self.slots.len() - 1;
			let mut slot = hasher.finish() as usize & mask;
			while self.slots[slot] != FREE && spelling_of(self.slots[slot] as usize) != spelling {
				slot = (slot + 1) & mask;
			}
			slot
		}
	}
}

/// The row being played, and the given rows, which are stored until all of them are read.
mod rows {
	/// The gaps that have a rung, from the left.
	pub struct Row {
		/// Has room for every gap, but only the first `rungs` entries are in use.
		slots: Vec<usize>,
		rungs: usize,
	}

	impl Row {
		pub fn new(gaps: usize) -> Row {
			Row { slots: vec![0; gaps], rungs: 0 }
		}

		/// Makes this the next row. It calls `has_rung` once for each gap, from the left.
		pub fn fill(&mut self, mut has_rung: impl FnMut(usize) -> bool) {
			let mut rungs = 0;
			for gap in 0..self.slots.len() {
				// A gap without a rung is written too, and then overwritten. That avoids an `if`,
				// which a processor could not predict for random rungs (1.6× on seeded rows).
				self.slots[rungs] = gap;
				rungs += usize::from(has_rung(gap));
			}
			self.rungs = rungs;
		}

		pub fn rungs(&self) -> &[usize] {
			&self.slots[..self.rungs]
		}
	}

	/// Rows at one bit for each gap. They lie end to end, so no row is padded to whole bytes.
	pub struct RowQueue {
		bytes: Vec<u8>,
		bits_written: usize,
		bits_read: usize,
	}

	impl RowQueue {
		pub fn new(gaps: usize, height: usize) -> RowQueue {
			RowQueue { bytes: vec![0; gaps * height / 8 + 1], bits_written: 0, bits_read: 0 }
		}

		pub fn push(&mut self, rungs: &[bool]) {
			for (bit, &has_rung) in (self.bits_written..).zip(rungs) {
				self.bytes[bit / 8] |= u8::from(has_rung) << (bit % 8);
			}
			self.bits_written += rungs.len();
		}

		pub fn pop(&mut self, row: &mut Row) {
			let is_set = |bit: usize| (self.bytes[bit / 8] >> (bit % 8)) & 1 == 1;
			row.fill(|gap| is_set(self.bits_read + gap));
			self.bits_read += row.slots.len();
		}
	}
}

/// Prints a row: a copy of an empty one, with dashes in the gaps that have a rung.
mod painter {
	use crate::{console::Output, print::INDENT};
	use std::io::{Result, Write};

	pub struct Painter {
		gap_width: usize,
		empty_line: Vec<u8>,
		line: Vec<u8>,
	}

	impl Painter {
		pub fn new(gaps: usize, gap_width: usize) -> Painter {
			let line_end = INDENT + gaps * (gap_width + 1) + 1;
			let mut empty_line = vec![b' '; line_end + 1];
			for rail in (INDENT..line_end).step_by(gap_width + 1) {
				empty_line[rail] = b'|';
			}
			empty_line[line_end] = b'\n';
			Painter { gap_width, empty_line, line: Vec::new() }
		}

		pub fn paint(&mut self, gaps_with_a_rung: &[usize], output: &mut Output) -> Result<()> {
			self.line.clone_from(&self.empty_line);
			for &gap in gaps_with_a_rung {
				let left_rail = INDENT + gap * (self.gap_width + 1);
				self.line[left_rail + 1..][..self.gap_width].fill(b'-');
			}
			output.write_all(&self.line)
		}
	}
}

/// Display width, by a fixed table so that no Unicode update moves a label.
mod width {
	#[derive(Default)]
	pub struct Extent {
		/// Only characters of non-zero width count.
		pub characters: usize,
		pub columns: usize,
	}

	pub fn measure(label: &str) -> Extent {
		let mut extent = Extent::default();
		for columns in label.chars().map(columns).filter(|&columns| columns > 0) {
			extent.characters += 1;
			extent.columns += columns;
		}
		extent
	}

	#[rustfmt::skip]
	fn columns(character: char) -> usize {
		match u32::from(character) {
			// The arms are tried in turn, so Latin and Hangul come first (2× on long labels).
			0..=0x02FF => 1,
			0xAC00..=0xD7A3 => 2,
			| 0x0300..=0x036F | 0x1160..=0x11FF | 0x200B..=0x200F | 0x202A..=0x202E
			| 0x2060..=0x2069 | 0x20D0..=0x20FF | 0x3099..=0x309A | 0xFE00..=0xFE0F | 0xFEFF
			| 0x1F3FB..=0x1F3FF => 0,
			| 0x1100..=0x115F | 0x231A..=0x231B | 0x23E9..=0x23EC | 0x23F0 | 0x23F3
			| 0x25FD..=0x25FE | 0x2614..=0x2615 | 0x2648..=0x2653 | 0x267F | 0x2693 | 0x26A1
			| 0x26AA..=0x26AB | 0x26BD..=0x26BE | 0x26C4..=0x26C5 | 0x26CE | 0x26D4 | 0x26EA
			| 0x26F2..=0x26F3 | 0x26F5 | 0x26FA | 0x26FD | 0x2705 | 0x270A..=0x270B | 0x2728
			| 0x274C | 0x274E | 0x2753..=0x2755 | 0x2757 | 0x2795..=0x2797 | 0x27B0 | 0x27BF
			| 0x2B1B..=0x2B1C | 0x2B50 | 0x2B55 | 0x2E80..=0xA4CF | 0xA960..=0xA97F
			| 0xF900..=0xFAFF | 0xFE30..=0xFE6F | 0xFF01..=0xFF60 | 0xFFE0..=0xFFE6 | 0x1F004
			| 0x1F0CF | 0x1F18E | 0x1F191..=0x1F19A | 0x1F200..=0x1FAFF | 0x20000..=0x3FFFD => 2,
			_ => 1,
		}
	}
}

const NAME: &str = "ladder";
const VERSION: &str = "4.3.0";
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
A sheet saved as CSV works: put the names across row 1, with no heading or title.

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
