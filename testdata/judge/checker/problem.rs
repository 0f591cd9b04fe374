//! What a problem's package asks of a solution.

use super::compare::{self, Difference};
use crate::generator::{self, Make, Shapes};
use std::time::Duration;

/// As in package.sh.
pub const OUTPUT_LIMIT_MIB: usize = 16;

pub struct Problem {
	pub name: &'static str,
	pub time_limit: Duration,
	pub small: Make,
	pub large: Shapes,
	compare: fn(&[u8], &[u8]) -> Option<Difference>,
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
		let compare = if name == "zoac" { compare::tokens } else { compare::exactly };
		Some(Problem { name, time_limit: time_limit(statement)?, small, large, compare })
	}

	pub fn difference(&self, expected: &[u8], found: &[u8]) -> Option<Difference> {
		if cfg!(windows) {
			// There, most languages write CRLF for a program's LF.
			return (self.compare)(expected, &compare::crlf_as_lf(found));
		}
		(self.compare)(expected, found)
	}
}

fn time_limit(statement: &str) -> Option<Duration> {
	let (_, rest) = statement.split_once("\n- Time: ")?;
	let (seconds, _) = rest.split_once(" s.")?;
	Some(Duration::from_secs(seconds.parse().ok()?))
}
