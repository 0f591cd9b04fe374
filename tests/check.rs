//! The verdicts of the `check` example. Each solution is a shell script around a solver.
#![cfg(unix)]

pub mod common;
#[path = "../testdata/judge/checker/compare.rs"]
pub mod compare;

use common::fixtures::{self, Kind};
use common::generator::{self, dice::Dice};
use common::process::{binary, compile, Run, PATIENCE};
use common::{generated, project_path, PROGRAMS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

/// Runs outside the project, as a user may.
fn check(arguments: &[&str]) -> Run {
	static BUILT: Mutex<Option<PathBuf>> = Mutex::new(None);
	let build = || compile("testdata/judge/check.rs", "check", &["-O"]);
	let executable = BUILT.lock().unwrap().get_or_insert_with(build).clone();
	let mut command = assert_cmd::Command::new(executable);
	command.args(arguments).current_dir("/usr").timeout(2 * PATIENCE).output().unwrap().into()
}

/// In `script`, `$0` is the solver.
fn judge(program: &str, script: &str) -> Run {
	check(&[program, "sh", "-c", script, binary(program).to_str().unwrap()])
}

#[track_caller]
fn accepted(program: &str, script: &str) -> String {
	let Run { stdout, stderr, status } = judge(program, script);
	assert_eq!((status, stderr.as_str()), (Some(0), ""), "{stdout}");
	stdout
}

struct Failure {
	verdict: String,
	/// The input, the expected output and the solution's.
	saved: [String; 3],
}

#[track_caller]
fn failed(program: &str, script: &str) -> Failure {
	let Run { stdout, stderr, status } = judge(program, script);
	assert_eq!((status, stderr.as_str()), (Some(1), ""), "{stdout}");
	let lines: Vec<_> = stdout.lines().skip_while(|line| line.starts_with("Running ")).collect();
	let (verdict, paths) = lines.split_at(lines.len() - 3);
	let paths = [0, 1, 2].map(|at| Path::new(paths[at].split_once(':').unwrap().1.trim()));
	let paths = paths.map(|path| Path::new("/usr").join(path));
	assert!(paths.iter().all(|path| path.starts_with(project_path("target/check"))), "{stdout}");
	let saved = [0, 1, 2].map(|at| String::from_utf8_lossy(&fs::read(&paths[at]).unwrap()).into());
	fs::remove_dir_all(paths[0].parent().unwrap()).unwrap();
	Failure { verdict: verdict.join("\n"), saved }
}

fn contest_fixtures(program: &str) -> usize {
	fixtures::of(program).iter().filter(|case| case.kind == Kind::Contest).count()
}

#[test]
fn each_solver_is_accepted_on_all_three_stages() {
	for (program, seconds) in PROGRAMS.into_iter().zip([1, 5, 5]) {
		let (fixtures, large) =
			(contest_fixtures(program), generator::of(program).unwrap().1.len());
		let start = format!(
			"Running {fixtures} contest fixtures\nRunning 200 small generated cases\n\
			Running {large} large cases\nAccepted: {} cases. Slowest: ",
			fixtures + 200 + large
		);
		let report = accepted(program, "exec \"$0\"");
		assert!(report.starts_with(&start), "{report}");
		assert!(report.contains(&format!(" s of {seconds} s, on the ")), "{report}");
	}
}

#[test]
fn a_wrong_answer_shows_its_line_and_saves_three_files() {
	let Failure { verdict, saved } = failed("zoac", "echo; echo 9");
	let lines = "  expected \"8\\n\"\n  found    \"9\\n\"";
	assert_eq!(verdict, format!("Wrong answer on the fixture 01-sample, at line 2:\n{lines}"));
	assert_eq!(saved, ["z o\nzoac\n", "8\n", "\n9\n"]);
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
		("word-quiz", "printf '\\357\\273\\2774\\n\\377'", r#""\u{feff}4\n""#),
		("ladder", "\"$0\" | sed 's/jk$/jk  /'", r#""    pobi  honux crong jk··\n""#),
	] {
		let verdict = failed(program, script).verdict;
		assert!(verdict.starts_with("Wrong answer on the fixture 01-"), "{verdict}");
		assert!(verdict.ends_with(&format!("\n  found    {found}")), "{verdict}");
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
fn a_hang_is_too_slow_whatever_it_does_with_its_pipes() {
	for script in ["\"$0\"; sleep 1000", "exec sleep 1000 >&- 2>&- <&-", "yes >&2"] {
		let verdict = failed("zoac", script).verdict;
		assert_eq!(verdict, "Too slow on the fixture 01-sample: over 1 s.", "{script}");
	}
}

#[test]
fn the_children_of_a_hung_solution_are_stopped_too() {
	let child = failed("zoac", "sh -c 'sleep 1000 & echo $!; wait'; true").saved[2].clone();
	let state = Command::new("ps").args(["-o", "stat=", "-p", child.trim()]).output().unwrap();
	let state = String::from_utf8(state.stdout).unwrap();
	assert!(
		child.trim().parse::<u32>().is_ok() && matches!(state.chars().next(), None | Some('Z'))
	);
}

#[test]
fn the_output_has_at_most_16_mib() {
	let script = fs::read_to_string(project_path("testdata/package.sh")).unwrap();
	assert!(script.contains("\noutput_mib=16\n"));
	let verdict = |script: &str| failed("ladder", script).verdict;
	assert!(verdict("head -c 16777216 /dev/zero").starts_with("Wrong answer"));
	for script in ["head -c 16777217 /dev/zero", "yes", "trap '' PIPE; yes; sleep 1000"] {
		assert_eq!(verdict(script), "Too much output on the fixture 01-drawn-rows: over 16 MiB.");
	}
}

#[test]
fn a_crash_fails_even_with_the_right_output() {
	let Failure { verdict, saved } = failed("zoac", "\"$0\"; seq 100000 >&2; exit 3");
	let last: String = (99_991..=100_000).map(|line| format!("\n  {line}")).collect();
	let start = "Crashed on the fixture 01-sample, with exit status: 3.";
	assert_eq!(verdict, format!("{start} Its standard error ends:{last}"));
	assert_eq!(saved[1], saved[2]);
	let verdict = failed("zoac", "kill -9 $$").verdict;
	assert!(verdict.contains("signal: 9") && verdict.ends_with("is empty."), "{verdict}");
}

#[test]
fn noise_on_standard_error_and_a_child_that_holds_the_pipes_do_no_harm() {
	accepted("zoac", "head -c 300000 /dev/zero >&2; \"$0\"");
	// The child lives until the check has ended.
	let holder = "(while kill -0 $PPID; do sleep 5; done) &";
	accepted("zoac", &format!("{holder} \"$0\""));
	assert!(failed("zoac", &format!("{holder} echo 9")).verdict.starts_with("Wrong answer"));
}

#[test]
fn a_solution_may_leave_a_large_input_unread() {
	let script =
		"start=$(head -n 20000); [ ${#start} -gt 500000 ] || printf '%s\\n' \"$start\" | \"$0\"";
	let Failure { verdict, saved } = failed("word-quiz", script);
	assert!(verdict.starts_with("Wrong answer on the large case only-headers"), "{verdict}");
	assert_eq!(saved[2], "");
}

#[test]
fn bad_arguments_and_a_command_that_cannot_start_are_status_2() {
	let statement = project_path("testdata/zoac.md");
	for (arguments, cause) in [
		(&[][..], "expected a program, found none\nusage: "),
		(&["chess", "true"], "expected a program, found \"chess\"\nusage: "),
		(&["zoac"], "expected a command, found none\nusage: "),
		(&["zoac", "./no-such-solution"], "cannot start \"./no-such-solution\": No such file"),
		(&["zoac", "python3 mine.py"], "without quotes"),
		(&["zoac", statement.to_str().unwrap()], "put its interpreter before it"),
	] {
		let Run { stderr, status, .. } = check(arguments);
		assert!(status == Some(2) && stderr.contains(cause), "{arguments:?}: {stderr}");
	}
}
