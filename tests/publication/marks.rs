//! What a mark replaces in the statement for problemtools.

use crate::common::own_data::BEYOND;
use crate::published;

const LIMITS: &str = "- Time: 1 s. Memory: 512 MiB.\n";

/// In the section, `IN` and `OUT` stand for the two blocks. In the result, `MARK` is the mark.
fn marked(section: &str) -> String {
	let section = section.replace("IN", "```\nz o\nzoac\n```").replace("OUT", "```\n8\n```");
	let text = published("zoac", &format!("# ZOAC\n{LIMITS}{section}\n{BEYOND}\n")).kattis_text;
	text.strip_prefix(LIMITS).unwrap().replace("{{nextsample}}", "MARK").trim_end().into()
}

#[test]
fn the_blocks_their_labels_and_a_plain_heading_are_replaced() {
	for section in [
		"## Sample\nIN\nOUT",
		"\n## Sample 12\n\nInput:\n\nIN\n\nOutput:\n\nOUT",
		"## Sample 1\n**입력:**\nIN\n**출력:**\nOUT",
		"## Sample 1\n\n### Input\n\n\nIN\n\n### Output\n\nOUT",
	] {
		assert_eq!(marked(section), "\nMARK", "{section}");
	}
}

#[test]
fn all_else_stays_above_the_mark_in_its_order() {
	for (section, kept) in [
		("## Sample 1: two fingers\n\nInput:\n\nIN\n\nOUT", "## Sample 1: two fingers"),
		("## Sample Input\nIN\n### Sample Output\nOUT", "## Sample Input\n\n### Sample Output"),
		("## Sample\n\nMind the c.\n\nInput:\n\nIN\n\nOutput:\n\nOUT", "Mind the c."),
		("## Sample\nThe first text:\nIN\nIts time is:\nOUT", "The first text:\n\nIts time is:"),
		("## Sample\n\nEasy\n\nInput:\n\nIN\n\nOUT", "Easy"),
		("## Sample\n\nHere is a short\ntext:\n\nIN\n\nOUT", "Here is a short\ntext:"),
		("## Sample\n\n조심하세요!\n\nIN\n\n请注意。\n\nOUT", "조심하세요!\n\n请注意。"),
	] {
		assert_eq!(marked(section).trim_start(), format!("{kept}\n\nMARK"));
	}
}

#[test]
fn what_follows_the_output_stays_below_the_mark_in_a_paragraph_of_its_own() {
	for gap in ["\n", "\n\n"] {
		let rest = "### Why\n\nSteps:\n\n```\n1 1 2 4\n```";
		assert_eq!(marked(&format!("## Sample\nIN\nOUT{gap}{rest}")), format!("\nMARK\n\n{rest}"));
	}
}
