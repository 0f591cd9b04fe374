//! Takes a solution through the stages, and keeps the score.

use super::cases::{self, Case, Stage};
use super::run::{self, Closing, Ending, Run};
use super::{arguments::Task, evidence::Evidence, say, verdict, Fault};
use std::collections::VecDeque;
use std::time::Duration;

/// A loop would cost the whole time limit on every case.
const MOST_STOPS: usize = 10;

pub fn is_passed(task: &Task) -> Result<bool, Fault> {
	let stages = cases::stages(&task.problem)?;
	let total: usize = stages.iter().map(|stage| stage.count).sum();
	let evidence = Evidence::new(task.problem.name)?;
	let mut trial = Trial {
		task,
		evidence,
		score: Score::default(),
		unjudged: VecDeque::new(),
		leaves_pipes_open: false,
	};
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
	stopped: usize,
	slowest: Duration,
	slowest_case: String,
}

struct Trial<'a> {
	task: &'a Task,
	evidence: Evidence,
	score: Score,
	/// The cases that have run, while more of their output may come.
	unjudged: VecDeque<(Case, Closing)>,
	/// Once that is seen, the next case no longer waits for the pipes of the last.
	leaves_pipes_open: bool,
}

impl Trial<'_> {
	fn goes_on(&self) -> bool {
		self.score.failed == 0 || (self.task.runs_all && self.score.stopped < MOST_STOPS)
	}

	fn run_stage(&mut self, Stage { title, count, cases }: Stage) -> Result<(), Fault> {
		let passed_before = self.score.passed;
		if self.goes_on() {
			say(&format!("Running {count} {title}"));
			for case in cases {
				self.run_case(case?)?;
				if !self.goes_on() {
					break;
				}
			}
			self.judge_while(|_| true)?;
		}
		if self.task.runs_all {
			say(&format!("Passed {} of {count} {title}.", self.score.passed - passed_before));
		}
		Ok(())
	}

	fn run_case(&mut self, case: Case) -> Result<(), Fault> {
		let Task { problem, command, .. } = self.task;
		let closing = run::run(command, self.evidence.input(&case.input)?, problem)?;
		self.unjudged.push_back((case, closing));
		let waits = !self.leaves_pipes_open;
		self.judge_while(|closing| waits || closing.is_over())
	}

	/// In the order of the cases, so that the first failure is the one reported.
	fn judge_while(&mut self, is_due: impl Fn(&Closing) -> bool) -> Result<(), Fault> {
		while self.goes_on() && matches!(self.unjudged.front(), Some((_, next)) if is_due(next)) {
			if let Some((case, closing)) = self.unjudged.pop_front() {
				self.judge(case, closing.finish())?;
			}
		}
		Ok(())
	}

	fn judge(&mut self, case: Case, run: Run) -> Result<(), Fault> {
		self.leaves_pipes_open |= run.left_a_pipe_open;
		let score = &mut self.score;
		if let Some(failure) = verdict::failure(self.task, &case, &run) {
			if score.failed == 0 {
				say(&failure);
				say(&self.evidence.keep(&case, &run)?);
			}
			score.failed += 1;
			score.stopped += usize::from(!matches!(run.ending, Ending::Exited(_)));
		} else {
			score.passed += 1;
			if run.time > score.slowest {
				(score.slowest, score.slowest_case) = (run.time, case.name);
			}
		}
		Ok(())
	}

	fn sum_up(&self, total: usize) {
		let Score { passed, failed, stopped, slowest, ref slowest_case } = self.score;
		if passed == total {
			let (slowest, limit) = (slowest.as_secs_f64(), self.task.problem.time_limit.as_secs());
			let time = format!("{slowest:.2} s of {limit} s, on {slowest_case}");
			say(&format!("Accepted: {passed} cases. Slowest: {time}."));
		}
		if self.task.runs_all {
			let rest = total - passed - failed;
			if rest > 0 {
				let cause = format!("{stopped} cases had to be stopped");
				say(&format!("{cause}, so the last {rest} did not run, and count as failed."));
			}
			say(&format!("Passed {passed} of {total} cases."));
		}
	}
}
