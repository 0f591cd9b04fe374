//! The one reader of a problem's statement, for `check`, for package.sh and for the tests. It reads
//! only the contest part, and leaves out the comments. `markdown` cuts the text into parts,
//! `limits` finds the time and the memory in them, and `samples` finds the samples.

pub mod limits;
pub mod markdown;
pub mod samples;

use self::markdown::{Part, Reader, UnclosedComment};
use std::path::Path;

/// A fault is a message that names the statement, and its line if there is one.
pub type Fault = String;

const END: &str = "Beyond the contest";

pub struct Statement {
	name: String,
	parts: Vec<Part>,
	ending: Ending,
}

/// What ended the contest part. Only the export insists on the heading.
enum Ending {
	Heading,
	EndOfFile,
	UnclosedComment { line: usize },
}

impl Statement {
	pub fn read(testdata: &Path, program: &str) -> Result<Statement, Fault> {
		let file = testdata.join(format!("{program}.md"));
		let name = file.display().to_string();
		match std::fs::read_to_string(&file) {
			Ok(text) => Ok(Statement::parse(&name, &text)),
			Err(cause) => Err(format!("cannot read {name}: {cause}")),
		}
	}

	pub fn parse(name: &str, text: &str) -> Statement {
		let mut reader = Reader::new(text);
		let mut parts: Vec<Part> = Vec::new();
		let ending = loop {
			match reader.next_part() {
				Ok(Some(part)) if part.begins_section(END) => break Ending::Heading,
				Ok(Some(part)) => parts.push(part),
				Ok(None) => break Ending::EndOfFile,
				Err(UnclosedComment { line }) => break Ending::UnclosedComment { line },
			}
		};
		Statement { name: name.into(), parts, ending }
	}

	/// Returns what contestants may see, if the statement makes it clear where that ends.
	pub fn contest_part(&self) -> Result<&[Part], Fault> {
		self.refuse_an_unclosed_comment()?;
		match self.ending {
			Ending::Heading => Ok(&self.parts),
			_ => Err(self.fault(&format!(
				"found no line \"## {END}\" outside comments and blocks of code; write that line, \
				in just these words, above all that contestants must not see"
			))),
		}
	}

	/// Returns the title, and the rest of the contest part.
	pub fn title(&self) -> Result<(&str, &[Part]), Fault> {
		let cause = "found no title; begin with a line like # Round 2";
		let (first, rest) = from_first_text(self.contest_part()?)
			.split_first()
			.ok_or_else(|| self.fault_at(1, cause))?;
		match first.heading() {
			Some((1, title)) if !title.is_empty() => Ok((title, from_first_text(rest))),
			_ => Err(self.fault_at(first.line, cause)),
		}
	}

	pub fn fault_at(&self, line: usize, cause: &str) -> Fault {
		self.fault(&format!("line {line}: {cause}"))
	}

	fn fault(&self, cause: &str) -> Fault {
		format!("{}: {cause}", self.name)
	}

	fn refuse_an_unclosed_comment(&self) -> Result<(), Fault> {
		let cause = "found <!-- with no --> after it; end the comment with -->, \
			or put the <!-- in backticks if it is meant as text";
		match self.ending {
			Ending::UnclosedComment { line } => Err(self.fault_at(line, cause)),
			_ => Ok(()),
		}
	}
}

fn from_first_text(parts: &[Part]) -> &[Part] {
	&parts[parts.iter().take_while(|part| part.is_blank()).count()..]
}
