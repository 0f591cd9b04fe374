//! The limits on time and memory. The first mention of each decides, even if it is malformed,
//! because a later one may be about something else.

use super::{Fault, Statement};

/// This keeps all arithmetic on a limit far from an overflow.
const LARGEST: u64 = 999_999_999;
const QUOTED_CHARACTERS: usize = 40;

pub struct Limits {
	pub seconds: u64,
	pub memory_mib: u64,
}

impl Limits {
	pub fn of(statement: &Statement) -> Result<Limits, Fault> {
		let time = |line: &str| line.trim_start().strip_prefix("- Time: ").map(String::from);
		let memory = |line: &str| line.split_once(" Memory: ").map(|(_, rest)| rest.into());
		Ok(Limits {
			seconds: limit(statement, "time", time, "s.")?,
			memory_mib: limit(statement, "memory", memory, "MiB.")?,
		})
	}
}

/// `after_label` returns what follows the limit's label, if a line has that label.
fn limit(
	statement: &Statement,
	kind: &str,
	after_label: impl Fn(&str) -> Option<String>,
	unit: &str,
) -> Result<u64, Fault> {
	let form = format!(
		"write the limits as \"- Time: N s. Memory: M MiB.\", with whole numbers from 1 to {LARGEST}"
	);
	let mut lines = statement.parts.iter().flat_map(|part| part.written.lines().zip(part.line..));
	match lines.find_map(|(text, line)| Some((after_label(text)?, line))) {
		Some((text, line)) => number_before(unit, &text).ok_or_else(|| {
			let found: String = text.chars().take(QUOTED_CHARACTERS).collect();
			statement.fault_at(line, &format!("expected the {kind} limit, found {found:?}; {form}"))
		}),
		None => {
			// Such a comment may have hidden the limit.
			statement.refuse_an_unclosed_comment()?;
			Err(statement.fault(&format!("found no {kind} limit in the contest part; {form}")))
		}
	}
}

fn number_before(unit: &str, text: &str) -> Option<u64> {
	let mut words = text.split_whitespace();
	let number = words.next()?.parse().ok().filter(|number| (1..=LARGEST).contains(number))?;
	words.next()?.starts_with(unit).then_some(number)
}
