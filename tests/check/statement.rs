//! The limits that the check takes from a statement that a host has edited.

use crate::common::own_data::{edited, BEYOND};
use crate::common::process::{binary, Run};
use crate::harness::*;
use crate::memory::greedy;
use std::fs;

/// Checks a zoac solution, which may be a stand-in for Java that prints its arguments. In the
/// check's messages, `ZOAC.md` stands for the statement's path.
fn with_statement(test: &str, statement: impl AsRef<[u8]>, command: &[&str]) -> Run {
	let project = new_project(test);
	let file = project.join("testdata/zoac.md");
	fs::write(&file, statement).unwrap();
	write_executable(&project.join("java"), "#!/bin/sh\nprintf %s \"$*\"\n");
	let mut check = check(&["zoac"]);
	check.args(command).current_dir(&project).env("CARGO_MANIFEST_DIR", &project);
	for variable in crate::java::VARIABLES {
		check.env_remove(variable);
	}
	let found = run(check);
	Run { stderr: found.stderr.replace(file.to_str().unwrap(), "ZOAC.md"), ..found }
}

fn solver() -> &'static str {
	binary("zoac").to_str().unwrap()
}

#[test]
fn the_stated_limits_are_the_ones_that_count() {
	let statement = edited("zoac", "1 s. Memory: 512 MiB.", "100 s.\n- Memory: 64 MiB.");
	let report = acceptance(with_statement("two items", &statement, &[solver()]));
	assert!(report.contains(" s of 100 s, on "), "{report}");

	let (greedy, _turn) = greedy();
	let script = format!("exec {greedy} hold 80 <&3");
	let report = with_statement("two items", &statement, &["/bin/sh", "-c", &script]).stdout;
	assert!(
		report.contains("\nToo much memory on the fixture 01-sample: over 64 MiB."),
		"{report}"
	);
}

#[test]
fn a_malformed_limit_stops_the_check_and_is_shown_its_form() {
	for (old, new, cause) in [
		("512 MiB.", "256 MB.", r#"expected the memory limit, found "256 MB.""#),
		("1 s. ", "2 seconds.\n- ", r#"expected the time limit, found "2 seconds.""#),
		("1 s. ", "0.5 s.\n- ", r#"expected the time limit, found "0.5 s.""#),
	] {
		let message = refusal(with_statement("bad limit", edited("zoac", old, new), &[solver()]));
		let form = "write the limits as \"- Time: N s. Memory: M MiB.\", \
			with whole numbers from 1 to 999999999";
		assert_eq!(message, format!("check: ZOAC.md: line 7: {cause}; {form}\n"));
	}
}

#[test]
fn a_statement_that_is_not_utf_8_is_named() {
	// This is the title 가 in CP949.
	let message = refusal(with_statement("not UTF-8", b"# \xb0\xa1\n", &[solver()]));
	assert!(message.starts_with("check: cannot read ZOAC.md: "), "{message}");
	assert!(message.contains("UTF-8") && !message.contains("top folder"), "{message}");
}

#[test]
fn the_largest_limits_overflow_nothing() {
	let statement = edited("zoac", "1 s. Memory: 512", "999999999 s. Memory: 999999999");
	let report = acceptance(with_statement("largest limits", statement, &[solver()]));
	assert!(report.contains(" s of 999999999 s, on "), "{report}");
}

#[test]
fn a_fault_that_only_the_export_minds_does_not_stop_the_check() {
	let statement = edited("zoac", "1 s.", "100 s.").replace("# ZOAC", "ZOAC");
	let statement = statement.replace("\n8\n", "\n9\n").replace(BEYOND, "## Sample 2\n\n<!--");
	acceptance(with_statement("faulty sample", statement, &[solver()]));
}

#[test]
fn javas_heap_is_the_limit_less_128_mib_but_at_least_half_of_it() {
	for (limit, heap) in [(1, 1), (64, 32), (128, 64), (255, 128), (256, 128), (257, 129)] {
		let statement = edited("zoac", "512 MiB", &format!("{limit} MiB"));
		let found = with_statement("small heap", statement, &["./java", "Main"]);
		let flag = format!(" -XX:ErgoHeapSizeLimit={heap}m\n");
		assert!(found.status == Some(1) && found.stdout.contains(&flag), "{found:?}");
	}
}
