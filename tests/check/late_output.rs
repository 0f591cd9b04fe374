//! Output that comes after the solution's exit, and children that never close its pipes.

use crate::common::process::{binary, Run};
use crate::harness::*;
use crate::lifeline::HANG;

/// Returns the command of a child that holds both pipes open until its test ends.
fn holder() -> String {
	format!("{HANG} &")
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
	// Each case holds one pipe to the end. Both would take more than the 256 files of macOS.
	for closed in [">&-", "2>&-"] {
		acceptance(with_leftovers(&[], &format!("(exec {closed}; {HANG}) & \"$0\"")));
	}
	let verdict = failure(with_leftovers(&[], &format!("{} echo 9", holder()))).verdict;
	assert!(verdict.starts_with("Wrong answer on the fixture 01-"), "{verdict}");

	let (script, _) = on_cases("held and graded", "2|100", "echo wrong");
	let script = format!("(exec 2>&-; {HANG}) & {script}");
	let graded = failure(with_leftovers(&["--all"], &script)).verdict;
	let total = contest_fixtures("zoac") + 200;
	assert!(graded.starts_with("Wrong answer on the fixture 02-"), "{graded}");
	assert!(graded.ends_with(&format!("\nPassed {} of {total} cases.", total - 2)), "{graded}");
}

#[test]
fn a_child_that_holds_both_pipes_for_3_s_on_every_case_is_accepted_with_256_open_files() {
	let mut check = check_after("ulimit -n 256", &AMPLE_TIME);
	check.args(["zoac", "/bin/sh", "-c", "sleep 3 & exec \"$0\""]).arg(binary("zoac"));
	acceptance(run(check));
}

#[test]
#[cfg(target_os = "linux")]
fn the_output_of_the_cases_that_wait_takes_little_memory() {
	let status = fresh_folder("status of the check").join("status");
	let script = format!(
		"{} head -c 16000000 /dev/zero;; 30) cat /proc/$PPID/status >{}",
		holder(),
		quoted(&status)
	);
	failure(with_leftovers(&["--all"], &on_cases("held and long", "?|1?|2?", &script).0));
	let status = std::fs::read_to_string(status).unwrap();
	let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).unwrap();
	// The bound on cases alone would allow 244 MiB.
	assert!(peak.parse::<u64>().unwrap() < 230 << 10, "{peak} KiB");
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
