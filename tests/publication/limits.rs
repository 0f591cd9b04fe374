//! The limits on time and memory.

use crate::statement::{limits::Limits, Statement};

const FORM: &str =
	"write the limits as \"- Time: N s. Memory: M MiB.\", with whole numbers from 1 to 999999999";
const GOOD: &str = "- Time: 7 s. Memory: 77 MiB.";

/// The text begins on line 2.
fn limits(text: &str) -> Result<(u64, u64), String> {
	let statement = Statement::parse("X.md", &format!("# Round 2 - Time: out\n{text}\n"));
	Limits::of(&statement).map(|limits| (limits.seconds, limits.memory_mib))
}

#[test]
fn the_first_of_each_limit_decides() {
	for text in [
		"- Time: 2 s. Memory: 256 MiB.",
		"- Time: 2 s.\n- Memory: 256 MiB.",
		"- Memory: 256 MiB. (메모리)\n- Time: 2 s. (시간)",
		"  - Time: 02 s.\n  Memory: 0256 MiB.",
		"<!-- - Time: 1 s. Memory: 1 MiB. -->\n- Time: 2 <!-- 3 --> s. Memory: 256 MiB.",
		"<!--\n- Time: 1 s. Memory: 1 MiB.\n-->\n- Time: 2 s. Memory: 256 MiB.",
	] {
		assert_eq!(limits(&format!("{text}\n{GOOD}")), Ok((2, 256)), "{text}");
	}
	assert_eq!(limits("- Time: 1 s. Memory: 999999999 MiB."), Ok((1, 999_999_999)));
}

#[test]
fn a_malformed_limit_is_refused_even_if_a_good_one_follows() {
	let bad_numbers = ["0", "-1", "0.5", "1,024", "two", "1000000000", "99999999999999999999"];
	for (kind, label, unit, others) in [
		("time", "- Time:", "s.", ["2 seconds.", "2 s", "2s.", "2 ms.", "2", ""]),
		("memory", "- Memory:", "MiB.", ["256 MB.", "256 MiB", "256MiB.", "1 GiB.", "256", ""]),
	] {
		let numbers = bad_numbers.map(|number| format!("{number} {unit}"));
		for found in numbers.iter().map(String::as_str).chain(others) {
			let message =
				format!("X.md: line 4: expected the {kind} limit, found {found:?}; {FORM}");
			assert_eq!(limits(&format!("<!--\n-->\n{label} {found}\n{GOOD}")), Err(message));
		}
	}
}

#[test]
fn a_message_quotes_at_most_40_characters_and_escapes_them() {
	let message = limits(&format!("- Time: \x1b{}", "초".repeat(99))).unwrap_err();
	assert!(message.contains(&format!("found \"\\u{{1b}}{}\";", "초".repeat(39))), "{message}");
}

#[test]
fn a_limit_must_stand_in_the_contest_part() {
	for (kind, text) in [("time", "- Memory: 1 MiB."), ("memory", "- Time: 1 s.")] {
		let message = format!("X.md: found no {kind} limit in the contest part; {FORM}");
		assert_eq!(limits(&format!("{text}\n## Beyond the contest\n{GOOD}")), Err(message));
	}
}

#[test]
fn an_unclosed_comment_matters_only_if_it_hides_a_limit() {
	assert_eq!(limits(&format!("{GOOD}\n<!--")), Ok((7, 77)));
	let message = limits(&format!("<!--\n{GOOD}")).unwrap_err();
	assert!(message.starts_with("X.md: line 2: found <!-- with no -->"), "{message}");
}
