//! The limit on the output.

use crate::harness::*;
use crate::lifeline::HANG;

/// tests/packages.rs reads the same limit from the written packages.
#[test]
fn the_output_has_at_most_16_mib() {
	let verdict = |script: &str| failed("ladder", script).verdict;
	assert!(verdict("head -c 16777216 /dev/zero").starts_with("Wrong answer"));
	for script in ["head -c 16777217 /dev/zero", "yes", &format!("trap '' PIPE; yes; {HANG}")] {
		let verdict = verdict(&format!("exec 2>/dev/null; {script}"));
		let start = "Too much output on the fixture 01-drawn-rows: over 16 MiB.";
		assert_eq!(verdict, format!("{start} Look for a loop that prints."));
	}
}
