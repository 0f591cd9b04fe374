//! The family of a process on Unix.

use super::{proc_files, ps};

const IS_LINUX: bool = cfg!(target_os = "linux");

pub struct Process {
	pub id: u32,
	pub parent: u32,
	pub resident_kib: u64,
}

/// Names the source of the list of processes, if that source lists none.
pub fn failing_source() -> Option<&'static str> {
	family(std::process::id()).is_empty().then_some(if IS_LINUX { "/proc" } else { "ps" })
}

/// A family is a process and all that descend from it.
pub fn family(id: u32) -> Vec<Process> {
	let all = if IS_LINUX { proc_files::list() } else { ps::list() };
	let (mut family, mut others): (Vec<Process>, Vec<Process>) =
		all.into_iter().partition(|process| process.id == id);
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
