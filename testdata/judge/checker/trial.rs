//! Takes a solution through the stages, and keeps the score.

use super::cases::{self, Case, Stage};
use super::run::{self, Ending};
use super::{evidence::Evidence, say, task::Task, verdict, Fault};
use std::time::Duration;

/// `--all` gives up after this many cases in a row go over a limit. Otherwise a solution with an
/// endless loop would take the whole time limit on every case.
const MOST_STOPS_IN_A_ROW: usize = 10;

/// Reports as it goes, and returns whether the solution is accepted.
pub fn run_stages(task: &Task) -> Result<bool, Fault> {
	let stages = cases::stages(&task.problem)?;
	let total: usize = stages.iter().map(|stage| stage.count).sum();
	let evidence = Evidence::new(task.problem.name)?;
	let mut trial = Trial { task, evidence, score: Score::default() };
	for stage in stages {
		trial.run_stage(stage)?;
	}
	trial.sum_up(total);
	Ok(trial.score.passed == total)
}

#[derive(Default)]
struct Score {
	passed: usize,
	failed: usize,
	stopped_in_a_row: usize,
	slowest: Duration,
	slowest_case: String,
}

struct Trial<'a> {
	task: &'a Task,
	evidence: Evidence,
	score: Score,
}

impl Trial<'_> {
	fn goes_on(&self) -> bool {
		let has_given_up = self.score.stopped_in_a_row >= MOST_STOPS_IN_A_ROW;
		self.score.failed == 0 || (self.task.runs_all && !has_given_up)
	}

	fn run_stage(&mut self, Stage { title, count, cases }: Stage) -> Result<(), Fault> {
		let passed_before = self.score.passed;
		if self.goes_on() {
			say(&format!("Running {count} {title}"));
			for case in cases {
				self.run_case(case)?;
				if !self.goes_on() {
					break;
				}
			}
		}
		if self.task.runs_all {
			say(&format!("Passed {} of {count} {title}.", self.score.passed - passed_before));
		}
		Ok(())
	}

	fn run_case(&mut self, case: Case) -> Result<(), Fault> {
		let Task { problem, command, .. } = self.task;
		let run = run::run(command, self.evidence.input(&case.input)?, problem)?;
		let score = &mut self.score;
		score.stopped_in_a_row = match run.ending {
			Ending::Exited(_) => 0,
			_ => score.stopped_in_a_row + 1,
		};
		if let Some(failure) = verdict::failure(self.task, &case, &run, score.passed > 0) {
			if score.failed == 0 {
				say(&failure.report);
				say(&self.evidence.keep(&case, &run)?);
			} else {
				say(&failure.summary);
			}
			score.failed += 1;
		} else {
			score.passed += 1;
			if run.time > score.slowest {
				(score.slowest, score.slowest_case) = (run.time, case.name);
			}
		}
		Ok(())
	}

	fn sum_up(&self, total: usize) {
		let Score { passed, failed, stopped_in_a_row, slowest, ref slowest_case } = self.score;
		if passed == total {
			let (slowest, limit) = (slowest.as_secs_f64(), self.task.problem.time_limit.as_secs());
			let time = format!("{slowest:.2} s of {limit} s, on {slowest_case}");
			let memory = if cfg!(windows) { " Its memory was not measured." } else { "" };
			say(&format!("Accepted: {passed} cases. Slowest: {time}.{memory}"));
		}
		if self.task.runs_all {
			let rest = total - passed - failed;
			if rest > 0 {
				let cause = format!("{stopped_in_a_row} cases in a row went over a limit");
				say(&format!("{cause}, so the last {rest} were not judged, and count as failed."));
			}
			say(&format!("Passed {passed} of {total} cases."));
		}
	}
}
