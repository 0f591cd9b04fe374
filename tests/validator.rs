//! The validator takes exactly what the contest part of a statement allows.

pub mod common;

use common::fixtures::{self, Fixture, Kind};
use common::process::{compile, run_file, Run};
use common::{headings, PROGRAMS};
use std::path::PathBuf;

struct Validator {
	executable: PathBuf,
	program: &'static str,
}

impl Validator {
	fn new(program: &'static str, test: &str) -> Validator {
		let name = format!("validate-{program}-{test}");
		Validator { executable: compile("testdata/judge/validate.rs", &name, &[]), program }
	}

	fn run(&self, input: impl AsRef<[u8]>) -> Run {
		run_file(&self.executable, &[self.program], input.as_ref())
	}

	/// Says so if the case does not belong in its folder.
	fn misplacement(&self, case: &Fixture) -> Option<String> {
		let Run { status, stderr, .. } = self.run(&case.input);
		let (path, program, cause) = (case.path.display(), self.program, stderr.trim_end());
		match (case.kind == Kind::Contest, status) {
			(true, Some(42)) | (false, Some(43)) => None,
			(false, Some(42)) => Some(format!(
				"{path} keeps to the contest, so it belongs directly in testdata/{program}/"
			)),
			(true, Some(43)) => Some(format!(
				"{path} does not keep to the contest, so mend it, \
				or move it to extended/ or invalid/: {cause}"
			)),
			_ => Some(format!("{path}: the validator ended with the status {status:?}: {cause}")),
		}
	}

	/// Both sides of a rule. The message for `bad` must begin with `line` and hold `cause`.
	#[track_caller]
	fn divides(&self, good: &str, bad: impl AsRef<[u8]>, line: usize, cause: &str) {
		let silent = Run { stdout: "".into(), stderr: "".into(), status: Some(42) };
		assert_eq!(self.run(good), silent, "{cause}");
		let Run { stderr, status, .. } = self.run(bad);
		assert_eq!((status, stderr.lines().count()), (Some(43), 1), "{cause}: {stderr}");
		assert!(stderr.starts_with(&format!("line {line}: ")), "{cause}: {stderr}");
		assert!(stderr.contains(cause), "{cause}: {stderr}");
	}

	/// Like `divides`, where each text in turn stands for the first `$` of `template`.
	#[track_caller]
	fn sorts(&self, template: &str, good: &[&str], bad: &[&str], cause: &str) {
		let line = template.split('$').next().unwrap().matches('\n').count() + 1;
		for at in 0..good.len().max(bad.len()) {
			let fill = |texts: &[&str]| template.replace('$', texts[at % texts.len()]);
			self.divides(&fill(good), fill(bad), line, cause);
		}
	}
}

#[test]
fn it_accepts_every_contest_case_and_no_extended_or_invalid_one() {
	let (mut validator, mut faults) = (Validator::new("zoac", "fixtures"), Vec::new());
	for program in PROGRAMS {
		validator.program = program;
		for case in fixtures::of(program).iter().filter(|case| case.kind != Kind::Play) {
			faults.extend(validator.misplacement(case));
		}
	}
	assert!(faults.is_empty(), "\n{}", faults.join("\n"));
	validator.program = "chess";
	assert_eq!(validator.run("").status, Some(2));
}

#[test]
fn a_case_in_the_wrong_folder_is_told_where_it_belongs() {
	let validator = Validator::new("zoac", "folders");
	let mut case = Fixture {
		path: "mine.in".into(),
		kind: Kind::Extended,
		arguments: Vec::new(),
		input: b"z o\nzoac\n".to_vec(),
		expected: Run { stdout: "8\n".into(), stderr: "".into(), status: Some(0) },
	};
	let told = "mine.in keeps to the contest, so it belongs directly in testdata/zoac/";
	assert_eq!(validator.misplacement(&case).unwrap(), told);
	(case.kind, case.input) = (Kind::Contest, b"Z O\nzoac\n".to_vec());
	let fault = validator.misplacement(&case).unwrap();
	assert!(fault.contains("extended/ or invalid/: line 1: expected two letters"), "{fault}");
}

#[test]
fn the_layout_and_the_rules_of_zoac() {
	let zoac = Validator::new("zoac", "rules");
	let sample = "z o\nzoac\n";
	zoac.divides(sample, "", 1, "the end of input");
	zoac.divides(sample, "z o\n", 2, "the end of input");
	zoac.divides(sample, "z o\nzoac", 2, "LF after the last line");
	zoac.divides(sample, "z o\r\nzoac\r\n", 1, "CRLF");
	zoac.divides(sample, "z o\n\nzoac\n", 2, "no empty line");
	zoac.divides(sample, "z o\nzoac\n\n", 3, "no empty line");
	zoac.divides(sample, b"z o\nzo\xff\n", 2, "UTF-8");
	zoac.divides(sample, sample.repeat(2), 3, "one case");

	let bad_keys = ["z", "z o a", "z  o", " z o", "z o ", "z\to", "Z o", "z O", "` a", "a {"];
	zoac.sorts("$\nzoac\n", &["a z", "z a", "p p"], &bad_keys, "two letters");
	let bad_texts = [&*"a".repeat(101), "A", "`", "{", "a b", "a ", "가"];
	zoac.sorts("z o\n$\n", &["a", &"z".repeat(100)], &bad_texts, "1 to 100 letters");
}

#[test]
fn the_rules_of_word_quiz() {
	let quiz = Validator::new("word-quiz", "rules");
	quiz.sorts("$\n", &["seed 1"], &["a", "seed", "SEED 1", "Word a", " seed 1"], "a header");
	quiz.sorts("seed 1\n$\n", &["word a"], &["a b", "a ", "WORD a", "lives 3"], "a header");

	let seeds = ["0", "-9223372036854775808", "9223372036854775807"];
	let bad_seeds = ["-9223372036854775809", "9223372036854775808", "", " 1", "1 lives 3"];
	quiz.sorts("seed $\n", &seeds, &bad_seeds, "a seed from");
	quiz.sorts("seed $\n", &seeds, &["+1", "01", "-0", "-01"], "a seed written as");
	let bad_words = [&*"a".repeat(101), "", "@", "[", "`", "{", "é", "a lives 3"];
	quiz.sorts("word $\n", &["a", "AZaz", &"Z".repeat(100)], &bad_words, "1 to 100 letters");

	let bad_guesses = [&*"a".repeat(101), "\t", "\x7f", "가"];
	quiz.sorts("seed 1\n$\n", &["!", "~", &"a".repeat(100)], &bad_guesses, "at most 100");
	let like_headers = ["seed", "word", "Seed1", "WORDS"];
	quiz.sorts("seed 1\n$\n", &["see", "wor", "sword"], &like_headers, "does not begin");

	let lines = |count: usize| format!("seed 1\n{}", "a\n".repeat(count - 1));
	quiz.divides(&lines(30_000), lines(30_001), 30_001, "30000 lines");
}

#[test]
fn the_rules_of_a_ladder_case() {
	let ladder = Validator::new("ladder", "rules");
	let named = "$,b\nx,y\n1\n1\n";
	let bad_names = ["", "abcdef", "가나다라마바", "a b", " a", "a_", "\u{abff}", "\u{d7a4}", "ㄱ"];
	ladder.sorts(named, &["a", "AZz09", "가나다라힣", "7"], &bad_names, "a name of 1 to 5");
	ladder.sorts(named, &["ally", "fai"], &["all", "ALL", "fair", "Fair"], "other than all");
	ladder.sorts(named, &["B"], &["b"], "not given before");
	ladder.sorts("$\nx,y\n1\n1\n", &["a,b"], &["a", "a;b"], "2 to 100000 names");

	ladder.sorts("a,b\n$\n1\n1\n", &["x,x"], &["x", "x,y,z", "x,y,"], "2 prizes");
	let (longest, too_long) = ("힣".repeat(40), "a".repeat(41));
	let prized = "a,b\nx,$\n1\n1\n";
	ladder.sorts(prized, &["all", &longest], &["", &too_long, "5.0"], "a prize of 1 to 40");

	let bad_heights = ["0", "-1", "1 ", "1 SEED 1", "1  seed 1", "1 name-limit 5", "1 seed"];
	ladder.sorts("a,b\nx,y\n$\n", &["1\n1", "1 seed 1"], &bad_heights, "a height from");
	ladder.sorts("a,b\nx,y\n$ seed 1\n", &["1"], &["01", "+1"], "a height written as");
	let seeds = ["-9223372036854775808", "9223372036854775807"];
	let bad_seeds = ["-9223372036854775809", "9223372036854775808", "1 fair", "+1", "01"];
	ladder.sorts("a,b\nx,y\n1 seed $\n", &seeds, &bad_seeds, "a seed");
	ladder.sorts("a,b,c\nx,y,z\n$ seed 1\n", &["2"], &["1"], "at least 2");

	let (rows, drawn) = ("a,b,c\nx,y,z\n2\n10\n$\n", "    |-----|     |");
	let unindented = &drawn[4..];
	let bad_rows =
		["0 1", "02", "all", unindented, "    |----|    |", "    |-- --|     |", "    |"];
	ladder.sorts(rows, &["00", "01", drawn], &bad_rows, "gaps 5 wide");
	ladder.sorts(rows, &["10"], &["1", "100", "    |-----|"], "2 gaps");
	ladder.sorts(rows, &["10"], &["11", "    |-----|-----|"], "neighbouring");
	for labels in ["가나다,b\nx,y", "a,b\nx,abcdef"] {
		let template = format!("{labels}\n1\n    |$|\n");
		ladder.sorts(&template, &["------"], &["-----", "-------"], "gaps 6 wide");
	}
	for (line, cut_short) in [(2, "a,b\n"), (3, "a,b\nx,y\n"), (5, "a,b\nx,y\n2\n1\n")] {
		ladder.divides("a,b\nx,y\n2\n1\n1\n", cut_short, line, "the end of input");
	}

	let asked = "a,b\nx,y\n1\n1\n$\n";
	ladder.sorts(asked, &["z", &longest], &[&too_long, "a b", "|-|"], "a query of 1 to 40");
	ladder.sorts(asked, &["1a"], &["1", "007"], "not all digits");
	ladder.sorts(asked, &["all", "fairy"], &["ALL", "All", "fair", "FAIR"], "no fair");
}

#[test]
fn a_likely_mistake_is_no_judge_data() {
	let ladder = Validator::new("ladder", "mistakes");
	let (named, prized) = ("$\nx,y\n1\n1\n", "a,b,c\n$\n1\n10\n");
	let is_allowed = |c: char| c.is_ascii_alphabetic() || ('가'..='힣').contains(&c);
	for word in headings().iter().filter(|word| word.chars().all(is_allowed)) {
		let word = word.to_uppercase();
		let good =
			["x,$,z", "$,y,y", "$x,y,z", "$,$,z", "$,y,$"].map(|line| line.replace('$', &word));
		let good: Vec<_> = good.iter().map(String::as_str).collect();
		ladder.sorts(prized, &good, &[&format!("{word},y,z")], "no heading");
		if word.chars().count() <= 5 {
			ladder.sorts(named, &[&format!("b,{word}")], &[&format!("{word},b")], "no heading");
		}
	}
	let good = ["000,5,x", "5,0000,x", "5,001,x", "x,000,y", "5,00,0"];
	ladder.sorts(prized, &good, &["5,000,x", "x,a1,000원"], "cut at its comma");
}

#[test]
fn the_limits_of_a_ladder_input() {
	let ladder = Validator::new("ladder", "limits");
	let wide = |players: usize| {
		let labels = (0..players).map(|i| format!("{i:x}")).collect::<Vec<_>>().join(",");
		format!("{labels}\n{labels}\n2 seed 1\n")
	};
	ladder.divides(&wide(100_000), wide(100_001), 1, "2 to 100000 names");

	let tall = |height: usize| format!("a,b\nx,y\n{height} seed 1\n");
	ladder.divides(&tall(600_000), tall(600_001), 3, "a height from 1 to 600000");
	let three_cells = "a,b,c\nx,y,z\n1\n00\n";
	let (full, over) = (tall(599_997) + &three_cells.repeat(2), tall(599_999) + three_cells);
	ladder.divides(&full, over, 6, "1200000");
	ladder.divides(
		&(tall(1).repeat(5) + three_cells),
		tall(1).repeat(6),
		18,
		"5 cases with a seed",
	);

	let queries = (tall(1) + &"a\n".repeat(50_000)).repeat(2);
	ladder.divides(&queries, queries.clone() + "a\n", 100_007, "100000 queries");
}
