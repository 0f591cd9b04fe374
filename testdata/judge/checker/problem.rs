//! What a problem's package asks of a solution.

use super::{compare, compare::Difference, Fault};
use crate::generator::{self, Make, Shapes};
use crate::statement::{limits::Limits, Statement};
use crate::validate::Validator;
use std::time::Duration;

const NAMES: [&str; 3] = ["zoac", "word-quiz", "ladder"];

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
	pub fn new(name: &str, statement: &Statement) -> Result<Problem, Fault> {
		let name = known_name(name)?;
		let (small, large) = generator::of(name).expect("each problem has a generator");
		let validator = Validator::of(name).expect("each problem has a validator");
		let compare = if name == "zoac" { compare::tokens } else { compare::exactly };
		let Limits { seconds, memory_mib: memory_limit_mib } = Limits::of(statement)?;
		let time_limit = Duration::from_secs(seconds);
		Ok(Problem { name, time_limit, memory_limit_mib, small, large, validator, compare })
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

pub fn known_name(name: &str) -> Result<&'static str, Fault> {
	let known = NAMES.iter().copied().find(|known| *known == name);
	known.ok_or_else(|| format!("expected a program, found {name:?}"))
}
