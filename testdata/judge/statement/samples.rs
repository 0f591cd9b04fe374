//! A sample is a section whose heading begins with `## Sample`. Its first two blocks of code are
//! its input and its output.

use super::{markdown::Part, Fault, Statement};

pub const HEADING: &str = "Sample";

const FORM: &str = "below a heading that begins with \"## Sample\", put the input and then the \
	output, each between two lines of ```; a heading between the two must begin with ###";

pub struct Sample<'a> {
	/// The parts run from the heading to the block of the output.
	pub parts: &'a [Part],
	pub input: Code<'a>,
	pub output: Code<'a>,
}

pub struct Code<'a> {
	/// This is the line of the opening fence.
	pub fence_line: usize,
	pub text: &'a str,
}

/// A statement must have at least one sample.
pub fn of(statement: &Statement) -> Result<Vec<Sample<'_>>, Fault> {
	let parts = statement.contest_part()?;
	let headings = (0..parts.len()).filter(|&at| parts[at].begins_section(HEADING));
	let samples: Vec<Sample> =
		headings.map(|at| sample(statement, section(&parts[at..]))).collect::<Result<_, _>>()?;
	if samples.is_empty() {
		return Err(statement.fault(&format!("found no sample in the contest part; {FORM}")));
	}
	Ok(samples)
}

/// The first part is the section's heading.
fn section(parts: &[Part]) -> &[Part] {
	let is_within = |part: &&Part| !matches!(part.heading(), Some((1 | 2, _)));
	&parts[..=parts[1..].iter().take_while(is_within).count()]
}

fn sample<'a>(statement: &Statement, section: &'a [Part]) -> Result<Sample<'a>, Fault> {
	let mut blocks = section.iter().enumerate().filter_map(|(at, part)| {
		Some((at, Code { fence_line: part.line, text: part.code.as_ref()? }))
	});
	let found = match (blocks.next(), blocks.next()) {
		(Some((_, input)), Some((last, output))) => {
			return Ok(Sample { parts: &section[..=last], input, output })
		}
		(Some(_), None) => "one",
		(None, _) => "none",
	};
	let cause = format!("expected two blocks of code in this sample, found {found}; {FORM}");
	Err(statement.fault_at(section[0].line, &cause))
}
