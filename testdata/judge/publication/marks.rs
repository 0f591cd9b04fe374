//! problemtools shows a sample, under a heading and labels of its own, where it finds a mark. A
//! mark replaces only what problemtools shows again, so that no word of the host's is lost.

use crate::statement::markdown::Part;
use crate::statement::samples::{Sample, HEADING};

const MARK: &str = "{{nextsample}}\n";

/// Returns the text of the parts, with a mark for each of the samples that lie among them.
pub fn in_place_of(samples: &[Sample], mut parts: &[Part]) -> String {
	let mut text = String::new();
	for sample in samples {
		let start = parts.iter().take_while(|part| part.line < sample.parts[0].line).count();
		text.extend(parts[..start].iter().map(|part| part.written.as_str()));
		add_sample(&mut text, sample.parts);
		parts = &parts[start + sample.parts.len()..];
		if matches!(parts.first(), Some(next) if !next.is_blank()) {
			end_the_paragraph(&mut text);
		}
	}
	text.extend(parts.iter().map(|part| part.written.as_str()));
	text
}

fn add_sample(text: &mut String, parts: &[Part]) {
	for (at, part) in parts.iter().enumerate() {
		let is_replaced = match at {
			0 => is_plain_heading(part),
			_ => part.code.is_some() || is_label(&parts[at - 1], part, &parts[at + 1..]),
		};
		if is_replaced || part.is_blank() {
			end_the_paragraph(text);
		} else {
			*text += &part.written;
		}
	}
	*text += MARK;
}

fn end_the_paragraph(text: &mut String) {
	if !text.is_empty() && !text.ends_with("\n\n") {
		text.push('\n');
	}
}

fn is_plain_heading(heading: &Part) -> bool {
	let number = heading.heading().and_then(|(_, words)| words.strip_prefix(HEADING));
	matches!(number, Some(number) if number.trim().chars().all(|digit| digit.is_ascii_digit()))
}

/// A label is one word with a block right below it. A sentence of one word is no label, and nor
/// is the last line of a longer paragraph.
fn is_label(above: &Part, part: &Part, below: &[Part]) -> bool {
	let words = part.written.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
	let is_sentence = part.written.contains(['.', '!', '?', '。']);
	let begins_a_paragraph = above.is_blank() || above.code.is_some() || above.heading().is_some();
	let next = below.iter().find(|part| !part.is_blank());
	let is_above_a_block = matches!(next, Some(Part { code: Some(_), .. }));
	words.count() == 1 && !is_sentence && begins_a_paragraph && is_above_a_block
}
