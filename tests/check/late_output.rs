//! Output that comes after the solution's exit, and children that never close its pipes.

use crate::common::process::Run;
use crate::harness::*;
use crate::lifeline::HANG;

/// A child that holds the output open. It costs the check an open file, of which macOS allows 256.
fn holder() -> String {
	format!("(exec 2>&-; {HANG}) &")
}

fn with_leftovers(options: &[&str], script: &str) -> Run {
	run_with_leftovers(judge(&[options, &AMPLE_TIME].concat(), "zoac", script)).0
}

#[test]
fn what_a_late_child_writes_counts() {
	let (script, _) = on_cases("late line", "3", "\"$0\"; (sleep 0.3; echo 9) &\n");
	let Failure { verdict, saved } = failed("zoac", &script);
	assert!(verdict.starts_with("Wrong answer on the fixture 03-"), "{verdict}");
	assert_eq!(saved[2], format!("{}9\n", saved[1]));

	let late_answer = "exec 4<&0; (sleep 0.3; \"$0\" <&4) &\n";
	accepted("zoac", &on_cases("late answer", "3", late_answer).0);
}

#[test]
fn a_child_that_holds_the_pipes_changes_no_verdict() {
	acceptance(with_leftovers(&[], &format!("{} \"$0\"", holder())));
	acceptance(with_leftovers(&[], &format!("(exec >&-; {HANG}) & \"$0\"")));
	let verdict = failure(with_leftovers(&[], &format!("{} echo 9", holder()))).verdict;
	assert!(verdict.starts_with("Wrong answer on the fixture 01-"), "{verdict}");

	let (script, _) = on_cases("held and graded", "2|100", "echo wrong");
	let graded = failure(with_leftovers(&["--all"], &format!("{} {script}", holder()))).verdict;
	let total = contest_fixtures("zoac") + 200;
	assert!(graded.starts_with("Wrong answer on the fixture 02-"), "{graded}");
	assert!(graded.ends_with(&format!("\nPassed {} of {total} cases.", total - 2)), "{graded}");
}

/// The second case's child acts only once the third has begun, so the check must neither wait for
/// it nor forget it, nor take its input away.
#[test]
fn once_a_pipe_was_left_open_the_next_case_does_not_wait_and_late_output_still_counts() {
	let folder = fresh_folder("held and late");
	let [first, second, third] = ["1", "2", "3"].map(|case| quoted(&folder.join(case)));
	let script = format!(
		"if [ ! -e {first} ]; then : >{first}; {} \"$0\"
		elif [ ! -e {second} ]; then : >{second}; exec 4<&0
			(while [ ! -e {third} ] && kill -0 $PPID; do sleep 0.01; done; \"$0\" <&4; echo 9) &
		else : >{third}; echo wrong; fi",
		holder()
	);
	let Failure { verdict, saved } = failure(with_leftovers(&[], &script));
	assert!(verdict.starts_with("Wrong answer on the fixture 02-"), "{verdict}");
	assert_eq!(saved[2], format!("{}9\n", saved[1]));
}
