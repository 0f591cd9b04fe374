//! Right and wrong answers.

use crate::common::generator::{self, dice::Dice};
use crate::common::{generated, PROGRAMS};
use crate::compare;
use crate::harness::*;

const STOPS_SHORT: &str = "\
The rest of the output is missing. A rule of the statement may have been forgotten.
If the solution does print the rest, flush before the exit";
const EMPTY: &str = "\
The whole output is missing.
If the solution does print it, flush before the exit";
const RIGHT_OUTPUT: &str =
	"\nThe output is right, but a judge also needs the solution to exit with status 0.";
const ON_MAIN: &str = "\nIn C or C++, declare `int main`, and return 0 from it.";

#[test]
fn each_solver_is_accepted_on_every_stage_that_has_cases() {
	for program in PROGRAMS {
		let (fixtures, large) =
			(contest_fixtures(program), generator::of(program).unwrap().1.len());
		let last_stage = if program == "zoac" {
			String::new()
		} else {
			format!("Running {large} large cases\n")
		};
		let start = format!(
			"Running {fixtures} contest fixtures\nRunning 200 small generated cases\n\
			{last_stage}Accepted: {} cases. Slowest: ",
			fixtures + 200 + large
		);
		let report = accepted(program, "exec \"$0\"");
		assert!(report.starts_with(&start) && !report.contains("Passed"), "{report}");
	}
}

#[test]
fn a_wrong_answer_shows_its_line_and_saves_four_files() {
	let Failure { verdict, saved } = failed("zoac", "echo; echo 9");
	let lines = "  expected \"8\\n\"\n  found    \"9\\n\"";
	assert_eq!(verdict, format!("Wrong answer on the fixture 01-sample, at line 2:\n{lines}"));
	assert_eq!(saved, ["z o\nzoac\n", "8\n", "\n9\n", ""]);
}

#[test]
fn only_zoac_is_compared_as_a_token() {
	accepted("zoac", "printf ' \\t%s' $(\"$0\")");
	for (program, script, found) in [
		("zoac", "echo 08", r#""08\n""#),
		("zoac", "echo 8 8", r#""8 8\n""#),
		("zoac", "true", "the end of the output"),
		("word-quiz", "printf %s \"$(\"$0\")\"", r#""클리어!""#),
		("word-quiz", "\"$0\"; echo", r#""\n""#),
		("word-quiz", "\"$0\" | tr a A", r#""__A_\n""#),
		("word-quiz", "printf '4\\r\\n'", r#""4\r\n""#),
		("word-quiz", "printf '\\357\\273\\2774\\n'", r#""\u{feff}4\n""#),
		("ladder", "\"$0\" | sed 's/jk$/jk  /'", r#""    pobi  honux crong jk··\n""#),
	] {
		let verdict = failed(program, script).verdict;
		assert!(verdict.starts_with("Wrong answer on the fixture 01-"), "{verdict}");
		assert_eq!(verdict.lines().nth(2), Some(format!("  found    {found}").as_str()));
	}
}

fn on_encodings(program: &str) -> String {
	format!(
		"save the source as UTF-8, and run Python as `python -X utf8`.\n\
		In C++, print with `cout` or `printf`, and not with a wide stream such as `wcout`.\n\
		With Visual C++, also compile with the option `/utf-8`.\n\
		Compile Java with `javac -encoding UTF-8`, and use the lines that\n\
		testdata/{program}.md gives under \"Output\"."
	)
}

#[test]
fn question_marks_in_place_of_hangul_get_only_the_advice_on_encodings() {
	for (program, script) in [
		("word-quiz", "\"$0\" | sed 's/클리어/???/'"),
		("ladder", "\"$0\" | sed 's/꽝/?/'"),
		// C++ prints this through `wcout` if it has no locale.
		("ladder", "echo '??? ??'"),
	] {
		let cause = "The output must be UTF-8. Other encodings can turn Hangul into \"?\".";
		assert_eq!(advice(program, script), format!("{cause}\nSo {}", on_encodings(program)));
	}
}

#[test]
fn an_output_in_another_encoding_is_told_to_be_utf8() {
	for (program, script) in [
		// These bytes are 클리어! and 사다리 in CP949.
		("word-quiz", r#""$0" | sed '$d'; printf '\305\254\270\256\276\356!\n'"#),
		("ladder", r"printf '\273\347\264\331\270\256\n'"),
		("word-quiz", "printf '5\\n\\377'"),
		// A question mark comes first here, but a stray byte, a cut syllable or U+FFFD follows.
		("ladder", r"printf '??? ??\n\377\n'"),
		("ladder", r"printf '??? ??\n\353\213'"),
		("ladder", "echo '?\u{fffd}'"),
		// Java prints these if it has read a UTF-8 source as ASCII, as Cp1252 or as MS949.
		("ladder", "echo '\u{fffd}\u{fffd}\u{fffd}'"),
		("ladder", "echo 'ì‚¬ë‹¤ë¦¬'"),
		("ladder", "echo '\u{fffd}궗\u{fffd}떎由\u{fffd} 寃곌낵'"),
		("word-quiz", "\"$0\" | sed 's/클리어!/\u{fffd}겢由ъ뼱!/'"),
		// These are the first and the last character that count as Latin-1.
		("ladder", "echo '사다리 \u{80}'"),
		("ladder", "echo '사다리 \u{ff}'"),
	] {
		let verdict = failed(program, script).verdict;
		let advice = format!(
			"\nThe output must be UTF-8. First look for a stray byte, or for a text that is cut inside a\n\
			Hangul syllable. A syllable has three bytes, and `substr` in C++, for one, counts bytes.\n\
			If you find neither, {}",
			on_encodings(program)
		);
		assert!(verdict.starts_with("Wrong answer") && verdict.ends_with(&advice), "{verdict}");
	}
}

#[test]
fn a_stray_byte_and_a_cut_syllable_are_named_before_the_encodings() {
	// In the C locale, these tools count bytes. Each slip stands beside its mend.
	for (slip, mend) in [
		(r#"printf '\377'; "$0""#, r#""$0""#),
		(r#""$0" | sed '1s/^\(.\{5\}\).*/\1/'"#, r#""$0" | sed '1s/^\(.\{16\}\).*/\1/'"#),
	] {
		let advice = advice("ladder", slip);
		let at = |words| advice.find(words).expect(&advice);
		assert!(at("a stray byte").max(at("has three bytes")) < at("save the source as UTF-8"));
		accepted("ladder", mend);
	}
}

#[test]
fn other_wrong_answers_get_no_word_on_encoding() {
	for (program, script) in [
		("zoac", "echo '?'"),
		("word-quiz", "\"$0\" | tr _ '?'"),
		("word-quiz", "\"$0\" | sed 's/클리어!/클리어?/'"),
		("word-quiz", "\"$0\" | sed 's/클리어/성공/'"),
		("word-quiz", "\"$0\" | sed 's/클리어/clear/'"),
		("word-quiz", "\"$0\"; echo '?'"),
		("word-quiz", "\"$0\" | sed 's/클리어/가힣/'"),
		("ladder", "\"$0\" | sed 's/|/│/g'"),
		("word-quiz", "\"$0\" | sed 's/틀렸습니다/틀렸습ㄴ디ㅏ/'"),
		("word-quiz", "\"$0\" | sed 's/클리어/🎉 클리어/'"),
		("ladder", "\"$0\" | sed 's/사다리 결과/사다리 게임/; s/|/│/g'"),
		("ladder", "echo '사다리 \u{100}'"),
		// These garbled characters are on another line, or where no Hangul is due.
		("ladder", "\"$0\" | sed 's/사다리 결과/사다리 게임/; s/|/¦\u{fffd}/g'"),
		("ladder", "\"$0\" | sed 's/|/¦/g'"),
		("zoac", "echo '８'"),
		("ladder", "true"),
		// The first output is 8 in UTF-16. The others end in a syllable that is only cut short.
		("zoac", r"printf '\377\376\070\000\n\000'"),
		("ladder", r"printf '사\353\213'"),
		("ladder", r"printf 'x\353'"),
		("ladder", r"printf '사\353\200'"),
	] {
		let verdict = failed(program, script).verdict;
		assert!(verdict.starts_with("Wrong answer") && !verdict.contains("UTF"), "{verdict}");
	}
}

/// Returns the lines of a wrong answer's report that follow the expected and the found line.
fn advice(program: &str, script: &str) -> String {
	let verdict = failed(program, script).verdict;
	assert!(verdict.starts_with("Wrong answer"), "{verdict}");
	verdict.lines().skip(3).collect::<Vec<_>>().join("\n")
}

#[test]
fn only_an_output_that_stops_short_is_told_what_is_missing_and_then_to_flush() {
	for (program, script, start) in [
		("zoac", "true", EMPTY),
		("word-quiz", "true", EMPTY),
		("word-quiz", "\"$0\" | sed '$d'", STOPS_SHORT),
		("word-quiz", "printf 4", STOPS_SHORT),
		("ladder", r"printf '사\353\213'", STOPS_SHORT),
	] {
		assert!(advice(program, script).starts_with(start), "{script}");
	}
	for (program, script) in [
		("zoac", "echo 9"),
		("zoac", "printf %.1s $(\"$0\")"),
		("word-quiz", "echo 5"),
		("word-quiz", "\"$0\" | sed 2d"),
		("ladder", "\"$0\"; echo"),
	] {
		assert_eq!(advice(program, script), "", "{script}");
	}
}

/// An exception in a thread of Python or Java leaves the exit status at 0.
#[test]
fn text_on_standard_error_gets_advice_on_an_exception_and_then_on_flushing() {
	let lead =
		"If its standard error shows an exception, mend that first.\nOtherwise, if the solution";
	for (program, script, plain) in
		[("zoac", "true", EMPTY), ("word-quiz", "\"$0\" | sed '$d'", STOPS_SHORT)]
	{
		for text in ["Exception in thread", "Picked up JAVA_TOOL_OPTIONS: -Xss8m", "debug: n = 4"] {
			let advice = advice(program, &format!("{script}; echo '{text}' >&2"));
			assert!(advice.starts_with(&plain.replace("If the solution", lead)), "{advice}");
			assert!(advice.ends_with(&format!("\nIts standard error:\n  {text}")), "{advice}");
		}
	}
}

#[test]
fn an_output_that_lacks_only_its_final_newline_is_told_only_that() {
	for program in ["word-quiz", "ladder"] {
		assert_eq!(advice(program, "printf %s \"$(\"$0\")\""), "The last line needs its newline.");
	}
}

#[test]
fn a_long_line_is_cut_around_its_difference() {
	let line = |middle| format!("a\n{0}{middle}{0}\n", "가".repeat(1000));
	let difference = compare::exactly(line('나').as_bytes(), line('낙').as_bytes()).unwrap();
	let shown = |middle| format!("...\"{}{middle}{}\"...", "가".repeat(30), "가".repeat(29));
	assert_eq!((difference.line, difference.expected), (2, shown('나')));
	assert_eq!(difference.found, shown('낙'));
}

#[test]
fn hangul_that_is_stored_as_jamo_is_shown_escaped() {
	let verdict =
		failed("ladder", "echo '\u{1109}\u{1161}다리 \u{1100}\u{1167}\u{11af}과'").verdict;
	let found = r#"  found    "\u{1109}\u{1161}다리 \u{1100}\u{1167}\u{11af}과\n""#;
	assert!(verdict.ends_with(&format!("  expected \"사다리 결과\\n\"\n{found}")), "{verdict}");
}

#[test]
fn the_rule_for_windows_drops_only_a_cr_before_lf() {
	assert_eq!(compare::crlf_as_lf(b"a\r\n\rb\r\r\n\r"), b"a\n\rb\r\n\r");
}

#[test]
fn a_mistake_that_the_fixtures_miss_is_found_in_a_later_stage() {
	let input = generated("zoac", &mut Dice(200));
	let text = input.lines().nth(1).unwrap();
	let Failure { verdict, saved } = failed("zoac", &format!("sed 's/^{text}$/&a/' | \"$0\""));
	assert!(verdict.starts_with("Wrong answer on the small case of seed 200,"), "{verdict}");
	assert_eq!(saved[0], input);

	let Failure { verdict, saved } = failed("word-quiz", "head -n 29999 | \"$0\"");
	assert!(verdict.starts_with("Wrong answer on the large case only-headers,"), "{verdict}");
	assert!(saved[0] == generator::word_quiz::LARGE[0].1(&mut Dice(1)));
}

#[test]
fn a_crash_fails_even_with_the_right_output() {
	let Failure { verdict, saved } = failed("zoac", "\"$0\"; exit 3");
	let start = "Crashed on the fixture 01-sample, with exit status: 3.";
	assert_eq!(verdict, format!("{start} Its standard error is empty.{RIGHT_OUTPUT}{ON_MAIN}"));
	assert_eq!(saved[1], saved[2]);
	let verdict = failed("zoac", "kill -9 $$").verdict;
	assert!(verdict.contains("signal: 9") && verdict.ends_with("is empty."), "{verdict}");
	let verdict = failed("zoac", "kill -SEGV $$").verdict;
	assert!(verdict.contains("signal: 11") && verdict.ends_with("endless recursion."), "{verdict}");
}

#[test]
fn only_a_right_output_and_an_exit_of_its_own_are_told_to_mend_the_status() {
	for (program, script, is_told) in [
		("zoac", "printf 8; exit 2", true),
		("ladder", "\"$0\"; echo why >&2; exit 1", true),
		("zoac", "echo 9; exit 2", false),
		("zoac", "exit 2", false),
		("ladder", "\"$0\" | sed '$d'; exit 2", false),
		("zoac", "\"$0\"; kill -SEGV $$", false),
	] {
		let verdict = failed(program, script).verdict;
		assert!(verdict.starts_with("Crashed"), "{verdict}");
		assert_eq!(verdict.contains(RIGHT_OUTPUT), is_told, "{verdict}");
	}
}

#[test]
fn a_right_output_that_ends_in_an_exception_gets_no_advice_on_c() {
	let verdict = failed("word-quiz", "\"$0\"; echo EOFError >&2; exit 1").verdict;
	let end = format!("exit status: 1.{RIGHT_OUTPUT}\nIts standard error:\n  EOFError");
	assert!(verdict.ends_with(&end), "{verdict}");
}

#[test]
fn noise_on_standard_error_does_no_harm() {
	accepted("zoac", "head -c 300000 /dev/zero >&2; \"$0\"");
}

#[test]
fn a_solution_may_leave_a_large_input_unread() {
	let script =
		"start=$(head -n 20000); [ ${#start} -gt 500000 ] || printf '%s\\n' \"$start\" | \"$0\"";
	let Failure { verdict, saved } = failed("word-quiz", script);
	assert!(verdict.starts_with("Wrong answer on the large case only-headers"), "{verdict}");
	assert_eq!(saved[2], "");
}
