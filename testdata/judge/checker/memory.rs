//! A thread watches the solution's resident memory, so that a slow look costs the solution no time.

use super::processes;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout, Sender};
use std::sync::Arc;
use std::time::Duration;

/// Most cases have ended by the first look, and so cost nothing.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

pub struct MemoryWatch {
	is_exceeded: Arc<AtomicBool>,
	/// The watching thread ends when this sender is dropped.
	_watching: Sender<()>,
}

impl MemoryWatch {
	pub fn start(id: u32, limit_mib: u64) -> MemoryWatch {
		let is_exceeded: Arc<AtomicBool> = Arc::default();
		let (watching, end) = mpsc::channel::<()>();
		if cfg!(unix) {
			let is_exceeded = Arc::clone(&is_exceeded);
			std::thread::spawn(move || {
				while end.recv_timeout(BETWEEN_LOOKS) == Err(Timeout) {
					if resident_kib(id) > limit_mib << 10 {
						is_exceeded.store(true, Ordering::Relaxed);
					}
				}
			});
		}
		MemoryWatch { is_exceeded, _watching: watching }
	}

	pub fn is_exceeded(&self) -> bool {
		self.is_exceeded.load(Ordering::Relaxed)
	}
}

fn resident_kib(id: u32) -> u64 {
	processes::family(id).iter().map(|process| process.resident_kib).sum()
}
