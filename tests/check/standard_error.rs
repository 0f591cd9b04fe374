//! What is shown and saved of a solution's standard error, and when its output is shown too.

use crate::harness::{failed, failure, fixtures_of, judge, run, Failure};
use crate::{lifeline::HANG, memory::greedy};

const HEADING: &str = "\nIts standard error:\n";

fn shown(verdict: &str) -> Vec<&str> {
	let (_, lines) = verdict.split_once(HEADING).expect(verdict);
	lines
		.lines()
		.map(|line| if line.is_empty() { line } else { line.strip_prefix("  ").unwrap() })
		.collect()
}

fn numbers(range: std::ops::RangeInclusive<u32>) -> Vec<String> {
	range.map(|number| number.to_string()).collect()
}

#[test]
fn every_kind_of_failure_shows_and_saves_it() {
	let (greedy, _turn) = greedy();
	for (script, start) in [
		("echo 9", "Wrong answer"),
		("exit 1", "Crashed"),
		("yes 2>&-", "Too much output"),
		(&format!("exec {greedy} hold 530 <&3"), "Too much memory"),
	] {
		let Failure { verdict, saved } = failed("zoac", &format!("echo why >&2; {script}"));
		assert!(verdict.starts_with(start), "{verdict}");
		assert_eq!((shown(&verdict), saved[3].as_str()), (vec!["why"], "why\n"));
	}
	// On a busy machine, the shell may need more than a second to get to its echo.
	let mut hangs = ["1", "10", "100"].iter().map(|seconds| {
		failure(run(judge(&["--time-limit", seconds], "zoac", &format!("echo why >&2; {HANG}"))))
	});
	let verdict = hangs.find(|hang| hang.saved[3] == "why\n").unwrap().verdict;
	assert!(verdict.starts_with("Too slow") && shown(&verdict) == ["why"], "{verdict}");
}

#[test]
fn its_start_and_its_end_are_shown() {
	let verdict = |script: &str| failed("zoac", &format!("({script}) >&2; exit 1")).verdict;
	assert_eq!(shown(&verdict("seq 21")), numbers(1..=21));
	let ends = [numbers(1..=10), vec!["...".into()], numbers(13..=22)].concat();
	assert_eq!(shown(&verdict("seq 22")), ends);
	let long_line = format!("printf '%s' start{}end", "가".repeat(1000));
	let ends = format!("start{}...{}end", "가".repeat(95), "가".repeat(97));
	assert_eq!(shown(&verdict(&long_line)), [ends]);
	assert_eq!(shown(&verdict("printf '\\n\\033[2Ja\\r\\n\\n\\tb'")), ["[2Ja", "", "\tb"]);
}

#[test]
fn it_is_saved_whole_up_to_1_mib_and_else_without_its_middle() {
	let all = numbers(1..=500_000).join("\n") + "\n";
	let first = |bytes: usize| failed("zoac", &format!("seq 500000 2>&- | head -c {bytes} >&2"));
	assert!(first(1 << 20).saved[3] == all[..1 << 20]);
	for bytes in [(1 << 20) + 1, all.len()] {
		let Failure { verdict, saved: [.., saved] } = first(bytes);
		let (start, end) = saved.split_once("\n[The check has cut the middle out.]\n").unwrap();
		assert_eq!((saved.len(), end.len()), (1 << 20, 1 << 19));
		assert!(all.starts_with(start) && all[..bytes].ends_with(end));
		let shown = shown(&verdict);
		assert_eq!((shown[0], shown[20]), ("1", all[..bytes].lines().last().unwrap()));
	}
}

#[test]
fn a_crash_shows_a_wrong_output_cut_and_cleaned_alike() {
	// Java does the first if its flags contradict each other.
	for print in [
		"echo Error occurred during initialization of VM",
		"seq 22",
		"printf '%0999d' 1",
		"printf '\\n\\033[2Ja\\r\\n\\n\\tb\\377'",
	] {
		let on_errors = failed("zoac", &format!("{print} >&2; exit 1")).verdict;
		let (start, lines) = on_errors.split_once(HEADING).unwrap();
		let verdict = failed("zoac", &format!("{print}; exit 1")).verdict;
		assert_eq!(verdict, format!("{start} Its standard error is empty.\nIts output:\n{lines}"));
	}
	let verdict = failed("zoac", "echo 9; kill -SEGV $$").verdict;
	assert!(verdict.ends_with("endless recursion.\nIts output:\n  9"), "{verdict}");
}

#[test]
fn empty_lines_are_kept_between_other_lines_and_get_no_indent() {
	let answer = &fixtures_of("ladder")[0].expected.stdout;
	let verdict = failed("ladder", "\"$0\"; echo bye; exit 1").verdict;
	let (_, output) = verdict.split_once("\nIts output:\n").unwrap();
	assert!(output.starts_with("  사다리 결과\n\n      pobi"), "{verdict}");
	assert_eq!(format!("\n{output}").replace("\n  ", "\n"), format!("\n{answer}bye"));
}

#[test]
fn empty_lines_at_either_end_push_no_cause_out() {
	let padding = "printf '\\n \\r\\n%.0s' $(seq 30)";
	let script = format!("({padding}; printf '  why\\n\\n\\nhow\\n'; {padding}) >&2; exit 1");
	let verdict = failed("zoac", &script).verdict;
	assert!(verdict.ends_with(&format!("{HEADING}    why\n\n\n  how")), "{verdict}");
}

#[test]
fn text_on_it_does_not_hide_a_wrong_output_of_a_crash() {
	for (program, print, output) in [
		("zoac", "echo Too small maximum heap", "Too small maximum heap"),
		("zoac", "\"$0\"; echo panic", "8\n  panic"),
		("word-quiz", "echo 4; echo panic", "4\n  panic"),
		("ladder", "echo '??? ??'", "??? ??"),
	] {
		let verdict = failed(program, &format!("{print}; echo why >&2; exit 1")).verdict;
		assert!(
			verdict.ends_with(&format!("\nIts output:\n  {output}{HEADING}  why")),
			"{verdict}"
		);
	}
}

#[test]
fn a_crash_shows_no_output_that_is_right_as_far_as_it_goes() {
	for print in ["true", "\"$0\" | sed '$d'", "printf %s \"$(\"$0\")\"", "\"$0\""] {
		for ending in ["exit 1", "echo why >&2; exit 1", "kill -SEGV $$"] {
			let verdict = failed("word-quiz", &format!("{print}; {ending}")).verdict;
			assert!(verdict.starts_with("Crashed") && !verdict.contains("Its output"), "{verdict}");
		}
	}
}

#[test]
fn neither_a_blank_output_nor_a_wrong_answer_is_shown() {
	for script in ["echo; exit 1", "echo 9", "echo 9; echo why >&2"] {
		let verdict = failed("zoac", script).verdict;
		assert!(!verdict.contains("Its output"), "{verdict}");
	}
}
