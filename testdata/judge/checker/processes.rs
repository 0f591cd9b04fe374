//! The running processes on Unix, as `ps` lists them.

use std::process::Command;

pub struct Process {
	pub id: u32,
	parent: u32,
	pub resident_kib: u64,
}

pub fn can_be_listed() -> bool {
	!family(std::process::id()).is_empty()
}

/// A process and all that descend from it.
pub fn family(id: u32) -> Vec<Process> {
	let (mut family, mut others): (Vec<Process>, Vec<Process>) =
		all().into_iter().partition(|process| process.id == id);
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

fn all() -> Vec<Process> {
	let table = Command::new("ps").args(["-A", "-o", "pid=", "-o", "ppid=", "-o", "rss="]).output();
	let table = table.map(|table| table.stdout).unwrap_or_default();
	String::from_utf8_lossy(&table).lines().filter_map(row).collect()
}

fn row(line: &str) -> Option<Process> {
	let mut cells = line.split_whitespace();
	let (id, parent) = (cells.next()?.parse().ok()?, cells.next()?.parse().ok()?);
	Some(Process { id, parent, resident_kib: kib(cells.next()?)? })
}

/// BusyBox's `ps` writes `612m` or `1.2g`.
fn kib(size: &str) -> Option<u64> {
	let (number, unit): (&str, f64) = match (size.strip_suffix('m'), size.strip_suffix('g')) {
		(Some(mib), _) => (mib, 1024.0),
		(_, Some(gib)) => (gib, 1024.0 * 1024.0),
		_ => (size, 1.0),
	};
	Some((number.parse::<f64>().ok()? * unit) as u64)
}
