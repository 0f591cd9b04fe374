//! The running processes on any other Unix, as `ps` lists them.

use super::processes::Process;
use std::process::Command;

pub fn list() -> Vec<Process> {
	let table = Command::new("ps").args(["-A", "-o", "pid=", "-o", "ppid=", "-o", "rss="]).output();
	let table = table.map(|table| table.stdout).unwrap_or_default();
	String::from_utf8_lossy(&table).lines().filter_map(row).collect()
}

fn row(line: &str) -> Option<Process> {
	let mut cells = line.split_whitespace();
	let (id, parent) = (cells.next()?.parse().ok()?, cells.next()?.parse().ok()?);
	Some(Process { id, parent, resident_kib: cells.next()?.parse().ok()? })
}
