//! A ladder's line is refused for an open quote exactly where its statement says so.

pub mod common;

use common::numbered_labels;
use common::process::{output, run};

const SEPARATORS: [char; 5] = [',', '\t', ';', '，', '、'];

fn is_quoted(item: &str) -> bool {
	let inside = item.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
	inside.map_or(false, |inside| !inside.replace("\"\"", "").contains('"'))
}

fn is_where_an_item_begins(before: &str) -> bool {
	let before = before.trim_end_matches(' ');
	before.is_empty() || before.ends_with(SEPARATORS)
}

fn has_open_quote(item: &str) -> bool {
	let opens = |at: usize| is_where_an_item_begins(&item[..at]);
	let quotes: Vec<_> = item.match_indices('"').map(|(at, _)| at).collect();
	quotes.len() % 2 == 1 && quotes.into_iter().any(opens)
}

/// Tries each separator as the end of a quoted item.
fn first_open_item(line: &str, separator: char) -> Option<&str> {
	let ends: Vec<_> =
		line.match_indices(separator).map(|(at, _)| at).chain([line.len()]).collect();
	let end = *ends.iter().find(|&&end| is_quoted(line[..end].trim())).unwrap_or(&ends[0]);
	let item = line[..end].trim();
	if has_open_quote(item) {
		return Some(item);
	}
	first_open_item(line.get(end + 1..)?, separator)
}

/// Looks at each run of quotes, of which only an odd one leaves a quote that is not doubled.
fn ends_inside_quotes(line: &str) -> bool {
	let (mut rest, mut is_inside) = (line, false);
	while let Some(at) = rest.find('"') {
		let after = rest[at..].trim_start_matches('"');
		if (rest.len() - at - after.len()) % 2 == 1 {
			let before = line[..line.len() - rest.len() + at].replace("\"\"", "");
			is_inside = is_where_an_item_begins(&before);
		}
		rest = after;
	}
	is_inside
}

#[test]
fn every_short_line_is_refused_as_a_plain_model_says() {
	let (mut lines, mut longest) = (Vec::new(), vec![String::new()]);
	for _ in 0..7 {
		longest = longest
			.iter()
			.flat_map(|line| "\",;a ".chars().map(move |c| format!("{line}{c}")))
			.collect();
		lines.extend(longest.iter().filter(|line| !line.trim().is_empty()).cloned());
	}
	// No line has enough prizes for ten players, so the dialogue refuses each and asks again.
	let labels = numbered_labels(10);
	let names = labels.lines().next().unwrap();
	// The answer after each line shows whether it left a quote open, and closes that quote.
	let after = |line| if ends_inside_quotes(line) { "\"" } else { "end" };
	let answers: String = lines.iter().map(|line| format!("{line}\n{}\n", after(line))).collect();
	let found = run("ladder --play --seed 1", format!("{names}\n{answers}"));
	let messages: Vec<_> = found.stderr.lines().collect();
	assert_eq!(messages.len(), 2 * lines.len() + 1);
	for (line, pair) in lines.iter().zip(messages.chunks(2)) {
		let (message, next_message) = (pair[0], pair[1]);
		let named = message.split_once("quotes around the whole item, found \"");
		let item = named.map(|(_, rest)| rest.split_once("\"; a cell cannot").unwrap().0);
		assert_eq!(item, first_open_item(line, ','), "{line:?}");
		assert_eq!(message.contains("type just \""), ends_inside_quotes(line), "{message}");
		let due =
			if ends_inside_quotes(line) { "the quote is closed" } else { "expected 10 prizes" };
		assert!(next_message.contains(due), "{line:?}: {next_message}");
	}
}

#[test]
fn a_quote_opens_after_any_separator_and_any_blanks() {
	for separator in SEPARATORS {
		for blanks in ["", " ", "\u{a0}\u{3000}", "\u{feff}"] {
			let found = run("ladder", format!("a,b\nx,y{separator}{blanks}\"z\n"));
			assert!(found.stderr.contains("line 2: expected quotes around"), "{found:?}");
		}
	}
}

#[test]
fn a_query_is_cut_even_if_a_name_begins_with_a_quote() {
	let case = "\"\"\"a\",b\ntea,pie\n1\n0\n";
	let found = run("ladder", format!("{case}\"a\n"));
	assert!(found.stderr.starts_with("ladder: line 5: expected quotes around"), "{found:?}");
	assert!(output("ladder", format!("{case}\"\"\"a\"\n")).ends_with("실행 결과\ntea\n"));
}

#[test]
fn a_query_in_a_dialogue_is_not_cut_and_leaves_no_quote_open() {
	// For two players at height 1, the only ladder is one rung.
	let played = output("ladder --play --seed 1", "\"\"\"a\",b\ntea,pie\n1\n\"a\n\"a\n\"\"\"a\"\n");
	let answers: Vec<_> =
		played.split("결과를 보고 싶은 사람은?\n").skip(1).map(str::trim).collect();
	let nobody = "해당 플레이어는 존재하지 않습니다.\n다시 입력 해 주세요.";
	assert_eq!(answers, ["실행 결과\npie", "실행 결과\npie", nobody, ""]);
}
