//! `package.sh` on statements that a host has edited. Each message is followed to a package.
//! `tests/publication/` has the finer points, and needs no script.
#![cfg(unix)]

pub mod common;

use common::desk::{Desk, TESTDATA};
use common::own_data::{edited, sample, statement, with_section, BEYOND};

const TEXT: &str = "q p\nqp\n";
const COST: &str = "2\n";
const QUIZ: &str = "word b\nb\n";
const WON: &str = "1\n_\nb\n클리어!\n";
const LADDER: &str = "my,own\nx,y\n1\n1\n";
const DRAWN: &str = "사다리 결과\n\n    my    own\n    |-----|\n    x     y\n";

#[test]
fn the_statement_alone_decides_which_fixtures_are_public() {
	let desk = Desk::new("samples");
	desk.add("zoac/01-final", TEXT, COST);
	desk.add("zoac/zz-sample-copy", "z o\nzoac\n", "8\n");
	let secret = sample(TEXT, COST);
	desk.save_statement("zoac", &(with_section("zoac", &format!("<!--\n{secret}-->\n")) + &secret));

	desk.add("word-quiz/70-like-sample-one", QUIZ, WON);
	desk.rename("word-quiz/01-win", "word-quiz/zz-renamed");

	// The input of the first only begins like the sample's.
	desk.add("ladder/zy-longer", &format!("{LADDER}my\n"), &format!("{DRAWN}\n실행 결과\ny\n"));
	desk.add("ladder/zz-added", LADDER, DRAWN);
	desk.save_statement("ladder", &with_section("ladder", &sample(LADDER, DRAWN)));

	for flags in [&["--domjudge"][..], &[]] {
		desk.package(flags);
		assert_eq!(desk.public_cases("zoac"), ["01-sample"]);
		assert_eq!(desk.public_cases("wordquiz"), ["03-one-letter", "zz-renamed"]);
		assert_eq!(desk.public_cases("ladder"), ["01-drawn-rows", "zz-added"]);
		for (package, name, is_secret) in [
			("zoac", "01-final", true),
			("zoac", "zz-sample-copy", true),
			("wordquiz", "70-like-sample-one", true),
			("wordquiz", "zz-renamed", false),
			("ladder", "zy-longer", true),
		] {
			let answer = desk.exported(&format!("{package}/data/secret/{name}.ans"));
			assert_eq!(answer.is_some(), is_secret, "{name}");
		}
		assert!(!desk.reveals("zoac", "Why.") && desk.reveals("ladder", "Why."));
	}

	// Marks would put the quiz's second sample above the explanation of the renamed first.
	let page = |package| desk.exported(&format!("{package}/statement/problem.en.md")).unwrap();
	let first = "seed 42\na\ne\nb\nn\n";
	assert!(page("wordquiz").contains(first) && !page("wordquiz").contains("nextsample"));
	assert!(page("ladder").ends_with("{{nextsample}}\n\nWhy.\n\n"));
	desk.verify("wordquiz");
}

#[test]
fn any_title_and_limits_reach_the_package_also_from_a_statement_that_windows_saved() {
	let desk = Desk::new("titles");
	let titles = [
		("zoac", "# Round 2: ZOAC", "name: 'Round 2: ZOAC'"),
		("word-quiz", "# Round #2 ", "name: 'Round #2'"),
		("ladder", r#"# [A] 'B' "C" \n & $D `e` 꽝\"#, r#"name: '[A] ''B'' "C" \n & $D `e` 꽝\'"#),
	];
	let samples = [&["01-sample"][..], &["01-win", "03-one-letter"], &["01-drawn-rows"]];
	for (program, line, _) in titles {
		let statement = statement(program);
		let rest = statement.split_once(" MiB.\n").unwrap().1;
		let text = format!("\u{feff}{line}\n\n- Time: 2 s.\n- Memory: 256 MiB.\n{rest}");
		desk.save_statement(program, &text.replace('\n', "\r\n"));
	}
	for (flags, file, time_limit) in [
		(&["--domjudge"][..], "domjudge-problem.ini", "timelimit = 2\n"),
		(&[], "problem.yaml", "\n  time_limit: 2\n"),
	] {
		desk.package(flags);
		for ((program, _, name), samples) in titles.into_iter().zip(samples) {
			let package = program.replace('-', "");
			let yaml = desk.exported(&format!("{package}/problem.yaml")).unwrap();
			assert!(yaml.split('\n').any(|line| line == name), "{yaml}");
			assert!(yaml.contains("\n  memory: 256\n"), "{yaml}");
			assert!(desk.exported(&format!("{package}/{file}")).unwrap().contains(time_limit));
			assert_eq!(desk.public_cases(&package), samples);
		}
	}
	desk.verify("zoac");
	desk.verify("ladder");
}

#[test]
fn each_fault_of_a_statement_is_refused_until_its_message_is_followed() {
	let desk = Desk::new("faulty statements");
	let zoac = |old: &str, new: &str| edited("zoac", old, new);
	let in_two_sections = |level: &str| {
		let output = format!("{level} Sample Output");
		zoac("## Sample\n\nInput:", "## Sample Input").replace("Output:", &output)
	};
	for (faulty, start, mended) in [
		(zoac("# ZOAC", "Round 2"), "line 1: found no title", zoac("# ZOAC", "# Round 2")),
		(
			zoac(BEYOND, "## 대회 밖"),
			"found no line \"## Beyond the contest\"",
			zoac(BEYOND, &format!("{BEYOND}\n\n## 대회 밖")),
		),
		(
			zoac("Type", "<!-- This sentence is secret.\nType"),
			"line 3: found <!-- with no -->",
			zoac("Type", "<!-- This sentence is secret. -->\nType `<!--` and"),
		),
		(zoac("512 MiB", "256 MB"), "line 7: expected the memory", zoac("512 MiB", "256 MiB")),
		(
			zoac("- Time: 1 s. Memory: 512 MiB.", "- 시간: 1초"),
			"found no time limit",
			zoac("- Time: 1 s. Memory: 512 MiB.", "- 시간: 1초\n- Time: 1 s. Memory: 512 MiB."),
		),
		(zoac("## Sample", "## 예제"), "found no sample", zoac("## Sample", "## Sample (예제)")),
		(in_two_sections("##"), "line 9: expected two blocks", in_two_sections("###")),
		(zoac("\n8\n", "\n9\n"), r#"line 21: expected "8\n", found "9\n""#, statement("zoac")),
	] {
		desk.save_statement("zoac", &faulty);
		let message = desk.refusal(&[]);
		assert!(message.starts_with(&format!("{TESTDATA}/zoac.md: {start}")), "{message}");
		desk.save_statement("zoac", &mended);
		desk.package(&[]);
		assert_eq!(desk.public_cases("zoac"), ["01-sample"], "{start}");
		assert!(!desk.reveals("zoac", "This sentence is secret."), "{start}");
		desk.verify("zoac");
	}

	desk.save_statement("word-quiz", &with_section("word-quiz", &sample(QUIZ, WON)));
	let lack = format!(
		"{TESTDATA}/word-quiz.md: line 55: no fixture in {TESTDATA}/word-quiz has this sample's \
		input; add it there as a .in file with its .out, or show a fixture's exact input in the \
		first ``` block below this heading"
	);
	assert_eq!(desk.refusal(&["--domjudge"]), lack);
	desk.add("word-quiz/zz-won", QUIZ, WON);
	desk.package(&[]);
	assert_eq!(desk.public_cases("wordquiz"), ["01-win", "03-one-letter", "zz-won"]);
	desk.verify("wordquiz");
}
