//! What a problem's package asks of a solution.

use super::{compare, compare::Difference};
use crate::generator::{self, Make, Shapes};
use crate::validate::Validator;
use std::time::Duration;

/// package.sh writes the same limit into the judge packages.
pub const OUTPUT_LIMIT_MIB: usize = 16;

pub struct Problem {
	pub name: &'static str,
	pub time_limit: Duration,
	pub memory_limit_mib: u64,
	pub small: Make,
	pub large: Shapes,
	pub validator: Validator,
	/// This is a judge's comparison. `difference` adds what Windows needs.
	pub compare: fn(&[u8], &[u8]) -> Option<Difference>,
}

impl Problem {
	pub fn named(name: &str) -> Option<Problem> {
		let (name, statement) = match name {
			"zoac" => ("zoac", include_str!("../../zoac.md")),
			"word-quiz" => ("word-quiz", include_str!("../../word-quiz.md")),
			"ladder" => ("ladder", include_str!("../../ladder.md")),
			_ => return None,
		};
		let (small, large) = generator::of(name)?;
		let validator = Validator::of(name)?;
		let compare = if name == "zoac" { compare::tokens } else { compare::exactly };
		let time_limit = number_between(statement, "\n- Time: ", " s.")
			.map(Duration::from_secs)
			.expect("the statement should have `- Time: N s.`, with a whole number N");
		let memory_limit_mib = number_between(statement, " Memory: ", " MiB.")
			.expect("the statement should have `Memory: N MiB.`, with a whole number N");
		Some(Problem { name, time_limit, memory_limit_mib, small, large, validator, compare })
	}

	/// This limit stops a solution that waits. Windows has no other clock.
	pub fn wall_clock_limit(&self) -> Duration {
		if cfg!(windows) {
			return self.time_limit;
		}
		2 * self.time_limit + Duration::from_secs(1)
	}

	pub fn difference(&self, expected: &[u8], found: &[u8]) -> Option<Difference> {
		if cfg!(windows) {
			// On Windows, most languages write CRLF for a program's LF.
			return (self.compare)(expected, &compare::crlf_as_lf(found));
		}
		(self.compare)(expected, found)
	}
}

fn number_between(statement: &str, label: &str, unit: &str) -> Option<u64> {
	let (_, rest) = statement.split_once(label)?;
	let (number, _) = rest.split_once(unit)?;
	number.parse().ok()
}
