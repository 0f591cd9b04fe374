//! The family of a process on Unix.

use super::{proc_files, ps};
use std::time::Duration;

const IS_LINUX: bool = cfg!(target_os = "linux");

pub struct Process {
	pub id: u32,
	pub parent: u32,
	pub group: u32,
	/// This is CPU time.
	pub time: Duration,
	pub resident_kib: u64,
}

/// Names the source of the list of processes, if that source lists none.
pub fn failing_source() -> Option<&'static str> {
	family(std::process::id()).is_empty().then_some(if IS_LINUX { "/proc" } else { "ps" })
}

/// A family is a process, the members of its group, and all that descend from them.
pub fn family(id: u32) -> Vec<Process> {
	let list = if IS_LINUX { proc_files::list } else { ps::list };
	let all = if cfg!(unix) { list() } else { Vec::new() };
	let (mut family, mut others): (Vec<Process>, Vec<Process>) =
		all.into_iter().partition(|process| process.id == id || process.group == id);
	let mut visited = 0;
	while let Some(&Process { id, .. }) = family.get(visited) {
		let (children, rest): (Vec<Process>, Vec<Process>) =
			others.into_iter().partition(|process| process.parent == id);
		family.extend(children);
		others = rest;
		visited += 1;
	}
	family
}
