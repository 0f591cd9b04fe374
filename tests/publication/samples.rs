//! Which fixtures the samples make public, and the samples that are refused.

use crate::common::own_data::{self, edited, sample, statement, with_section, BEYOND};
use crate::{public_cases, published, refusal};

const FORM: &str = "below a heading that begins with \"## Sample\", put the input and then the \
	output, each between two lines of ```; a heading between the two must begin with ###";
const INPUT: &str = "```\nz o\nzoac\n```\n";
const OUTPUT: &str = "```\n8\n```\n";

/// Returns a statement whose one section begins on line 3.
fn with_only(section: &str) -> String {
	format!("# ZOAC\n- Time: 1 s. Memory: 512 MiB.\n{section}{BEYOND}\n{OUTPUT}")
}

#[test]
fn the_first_two_blocks_of_a_section_are_its_sample() {
	for section in [
		format!("## Sample\n{INPUT}{OUTPUT}"),
		format!("## Samples (예제)\n{INPUT}{OUTPUT}```\n9\n```\n"),
		format!("## Sample Input\n{INPUT}### Sample Output\n{OUTPUT}"),
		format!("## Sample\n```z o``` is where they start.\n{INPUT}{OUTPUT}"),
		format!("## Sample\n<!--\n{OUTPUT}-->\n{INPUT}{OUTPUT}"),
		format!("## Sample\n~~~\nz o\nzoac\n\n~~~\n{OUTPUT}"),
		format!("## Sample\n1. Input:\n   ```\n   z o\n   zoac\n   ```\n{OUTPUT}"),
	] {
		assert_eq!(public_cases(&published("zoac", &with_only(&section))), ["01-sample"]);
	}
}

#[test]
fn a_statement_without_a_sample_is_refused() {
	for heading in ["## 예제", "## sample", "### Sample", "<!-- ## Sample -->"] {
		let message = refusal("zoac", &edited("zoac", "## Sample", heading));
		assert_eq!(message, format!("found no sample in the contest part; {FORM}"));
	}
}

#[test]
fn a_sample_with_fewer_than_two_blocks_is_shown_the_form_and_borrows_none() {
	for (section, found) in [
		(format!("## Sample\n{INPUT}The output is 8.\n"), "one"),
		(format!("## Sample Input\n{INPUT}## Sample Output\n{OUTPUT}"), "one"),
		(format!("## Sample\n{INPUT}# Hint\n{OUTPUT}"), "one"),
		(format!("## Sample\n## Hint\n{INPUT}{OUTPUT}"), "none"),
		("## Sample\n".into(), "none"),
	] {
		let cause = format!("expected two blocks of code in this sample, found {found}; {FORM}");
		assert_eq!(refusal("zoac", &with_only(&section)), format!("line 3: {cause}"));
	}
}

#[test]
fn a_wrong_output_is_refused_at_the_first_line_that_differs() {
	for (fixture, old, new, start) in [
		("zoac/01-sample", "\n8\n", "\n9\n", r#"line 21: expected "8\n", found "9\n""#),
		(
			"zoac/01-sample",
			"\n8\n",
			"\n",
			r#"line 21: expected "8\n", found the end of the output"#,
		),
		("word-quiz/01-win", "_ea_\nbea_", "_e\nb", r#"line 27: expected "_ea_\n", found "_e\n""#),
		("word-quiz/01-win", "bean\n", "bean \n", r#"line 29: expected "bean\n", found "bean·\n""#),
		("word-quiz/03-one-letter", "\n1\n", "\n\n1\n", r#"line 47: expected "1\n", found "\n""#),
	] {
		let (program, name) = fixture.split_once('/').unwrap();
		let file = own_data::folder().join(program).join(name).with_extension("out");
		let advice = "the sample's second block must show the answer to its input, which is in";
		let message = refusal(program, &edited(program, old, new));
		assert_eq!(message, format!("{start}; {advice} {}", file.display()));
	}
}

#[test]
fn zoacs_output_is_compared_as_a_token() {
	let found = published("zoac", &edited("zoac", "\n8\n", "\n\n 8 \n\n"));
	assert_eq!(public_cases(&found), ["01-sample"]);
}

#[test]
fn an_input_must_be_exactly_a_fixtures() {
	for input in ["z o\n", "z o\nzoac \n", "\nz o\nzoac\n", "z o\nzoac\nz\n", ""] {
		let message = refusal("zoac", &with_only(&sample(input, "8\n")));
		assert!(message.starts_with("line 3: no fixture in "), "{message}");
	}
}

#[test]
fn samples_stay_in_the_text_unless_their_fixtures_names_are_in_order() {
	let cases = own_data::fixtures("word-quiz");
	for earlier_or_the_same in &cases[1..] {
		let section = sample(earlier_or_the_same.text(), &earlier_or_the_same.expected.stdout);
		let found = published("word-quiz", &with_section("word-quiz", &section));
		assert_eq!(public_cases(&found), ["01-win", "03-one-letter", earlier_or_the_same.name()]);
		assert_eq!(format!("# Word Quiz\n\n{}", found.kattis_text), found.domjudge_text);
	}
	let in_order = published("word-quiz", &statement("word-quiz")).kattis_text;
	let marked =
		"{{nextsample}}\n\nThe word is found.\n\n{{nextsample}}\n\nOne guess is enough.\n\n";
	assert!(in_order.ends_with(&format!("512 MiB.\n\n{marked}")), "{in_order}");
}
