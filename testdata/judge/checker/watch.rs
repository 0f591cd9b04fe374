//! Tells when a running solution has gone over a limit on time or memory.

use super::processes::{self, Process};
use super::{problem::Problem, proc_files, system};
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// Most cases have ended by the first look, and so cost none.
pub const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// Adds up the CPU time of a family, also of the processes that the solution does not wait for.
#[derive(Default)]
pub struct CpuWatch {
	last_sum: Duration,
	most_seen: Duration,
}

impl CpuWatch {
	/// Returns the most time that the family is known to have used.
	pub fn take_reading(&mut self, family: &[Process]) -> Duration {
		let times = family.iter().map(|process| process.time);
		let sum: Duration = times.clone().sum();
		// A child that is reaped during a look can count twice, as itself and in its parent's time.
		// So only the lesser of the sums at this look and at the last is certain.
		let certain_sum = sum.min(self.last_sum);
		// The time of a single process holds nothing twice, so it is certain at once.
		let longest = times.max().unwrap_or_default();
		self.last_sum = sum;
		self.most_seen = self.most_seen.max(certain_sum).max(longest);
		self.most_seen
	}

	pub fn most_seen(&self) -> Duration {
		self.most_seen
	}
}

/// Returns the CPU time of what is left of a family once the solution has exited. This too takes
/// two looks, but with no wait between them.
pub fn time_of_the_rest(solution: u32) -> Duration {
	let mut cpu = CpuWatch::default();
	cpu.take_reading(&processes::family(solution));
	cpu.take_reading(&processes::family(solution))
}

/// Counts the time that has passed while the check was running.
pub struct WallClock {
	last_look: Instant,
	elapsed: Duration,
}

impl WallClock {
	pub fn start() -> WallClock {
		WallClock { last_look: Instant::now(), elapsed: Duration::ZERO }
	}

	/// Adds the gap since the last look, and returns the total. A gap counts for nothing if it holds
	/// a Ctrl-Z. No handler sees a STOP, which shows only as a long gap, so little of such a gap
	/// counts.
	pub fn advance(&mut self) -> Duration {
		let gap = self.last_look.elapsed();
		if !system::take_unreported_pause() {
			self.elapsed += gap.min(2 * BETWEEN_LOOKS);
		}
		self.last_look = Instant::now();
		self.elapsed
	}
}

#[derive(Default)]
pub struct MemoryWatch {
	/// This is each process's share of the memory at the last look, in KiB.
	shares: HashMap<u32, u64>,
}

impl MemoryWatch {
	/// Returns the figure to compare with the limit. Where the system gives no shares, only the
	/// largest process counts.
	pub fn take_reading_kib(&mut self, family: &[Process], limit_kib: u64) -> u64 {
		let resident = family.iter().map(|process| process.resident_kib);
		// Shares are slow to read, and their sum is never above that of the resident sizes.
		let to_add_up = if resident.clone().sum::<u64>() > limit_kib { family } else { &[] };
		self.lasting_shares_kib(to_add_up).max(resident.max().unwrap_or(0))
	}

	/// A process that starts or ends during a look can make a page count twice. So each process
	/// counts with the lesser of its shares at this look and at the last.
	fn lasting_shares_kib(&mut self, family: &[Process]) -> u64 {
		let share = |process: &Process| Some((process.id, proc_files::share_kib(process.id)?));
		let last = std::mem::replace(&mut self.shares, family.iter().filter_map(share).collect());
		self.shares.iter().filter_map(|(id, now)| Some(now.min(last.get(id)?))).sum()
	}
}

/// On Linux a child's peak starts from its parent's size, which is not the solution's doing.
pub fn is_peak_too_high(peak_kib: u64, problem: &Problem) -> bool {
	peak_kib > problem.memory_limit_mib << 10 && Some(peak_kib) > proc_files::own_peak_kib()
}
