//! The reader of a statement, and what a package publishes by it. These tests call the code itself,
//! and `tests/packaged_statements.rs` follows its messages to a package.

#[path = "../../testdata/judge/checker/mod.rs"]
pub mod checker;
#[path = "../common/mod.rs"]
pub mod common;
#[path = "../model/mod.rs"]
pub mod model;
#[path = "../../testdata/judge/publication/mod.rs"]
pub mod publication;
#[path = "../../testdata/judge/statement/mod.rs"]
pub mod statement;
#[path = "../../testdata/judge/validate.rs"]
pub mod validate;

mod contest_part;
mod limits;
mod marks;
mod samples;

use common::{generator, own_data, project_path, PROGRAMS};
use publication::Publication;
use statement::Statement;

/// Reads a text as a program's statement, beside the tests' own fixtures.
fn read(program: &str, text: &str) -> Result<Publication, String> {
	Publication::of(&own_data::folder(), program, &Statement::parse("X.md", text))
}

#[track_caller]
fn published(program: &str, text: &str) -> Publication {
	read(program, text).unwrap()
}

/// Returns the message without the statement's name, with which it must begin.
#[track_caller]
fn refusal(program: &str, text: &str) -> String {
	let message = read(program, text).err().expect(text);
	message.strip_prefix("X.md: ").expect(&message).into()
}

fn public_cases(publication: &Publication) -> Vec<&str> {
	publication
		.public_inputs
		.iter()
		.map(|file| file.file_stem().unwrap().to_str().unwrap())
		.collect()
}

/// Only this test reads the project's own statements and fixtures.
#[test]
fn the_projects_statements_agree_with_its_fixtures() {
	let testdata = project_path("testdata");
	for program in PROGRAMS {
		let publication = Statement::read(&testdata, program)
			.and_then(|statement| Publication::of(&testdata, program, &statement));
		assert_eq!(publication.err(), None);
	}
}
