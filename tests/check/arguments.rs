//! The check's own arguments.

use crate::common::project_path;
use crate::harness::{acceptance, check, failure, refusal, run, AMPLE_TIME};

const USAGE: &str = "usage: check [--all] [--time-limit S] PROGRAM COMMAND [ARGUMENT...]\n";

#[test]
fn help_prints_the_usage() {
	for arguments in
		[&["--help"][..], &["-h"], &["--all", "-h"], &["--all", "--help", "zoac", "false"]]
	{
		assert!(acceptance(run(check(arguments))).starts_with(USAGE));
	}
}

#[test]
fn help_leads_to_the_manual() {
	let help = acceptance(run(check(&["--help"])));
	let manual = help.split_once("The manual is ").unwrap().1.strip_suffix(".\n").unwrap();
	assert!(project_path(manual).is_file(), "{manual}");
}

#[test]
fn bad_arguments_give_their_cause_and_the_usage() {
	for (arguments, cause) in [
		("", "a program, found none"),
		("--all", "a program, found none"),
		("chess true", "a program, found \"chess\""),
		("zoac", "a command, found none"),
		("--fast zoac true", "an option, found \"--fast\""),
		("--all=1 zoac true", "an option, found \"--all=1\""),
		("--all --all zoac true", "--all once, found it twice"),
		("--time-limit 1 --time-limit=1 zoac true", "--time-limit once, found it twice"),
		("--time-limit", "a value after --time-limit, found none"),
		("--time-limit zoac true", "whole seconds from 1 to 3600, found \"zoac\""),
		("--time-limit 0 zoac true", "whole seconds from 1 to 3600, found \"0\""),
		("--time-limit 1.5 zoac true", "whole seconds from 1 to 3600, found \"1.5\""),
		("--time-limit=3601 zoac true", "whole seconds from 1 to 3600, found \"3601\""),
	] {
		let message = refusal(run(check(&arguments.split_whitespace().collect::<Vec<_>>())));
		assert!(message.starts_with(&format!("check: expected {cause}\n{USAGE}")), "{message}");
	}
}

#[test]
fn what_follows_the_program_is_the_solutions() {
	let mut command = check(&AMPLE_TIME);
	command.args(["zoac", "printf", "[%s]", "--help", "-h", "--all", "--time-limit", "", "a $b *"]);
	assert_eq!(failure(run(command)).saved[2], "[--help][-h][--all][--time-limit][][a $b *]");
}
