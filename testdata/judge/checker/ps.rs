//! The running processes on any other Unix, as `ps` lists them.

use super::processes::Process;
use std::{process::Command, time::Duration};

pub fn list() -> Vec<Process> {
	let columns = ["-o", "pid=", "-o", "ppid=", "-o", "pgid=", "-o", "rss="];
	let table = Command::new("ps").arg("-A").args(columns).output();
	let table = table.map(|table| table.stdout).unwrap_or_default();
	String::from_utf8_lossy(&table).lines().filter_map(row).collect()
}

fn row(line: &str) -> Option<Process> {
	let mut cells = line.split_whitespace();
	let mut next = || cells.next()?.parse::<u32>().ok();
	let (id, parent, group, resident_kib) = (next()?, next()?, next()?, next()?.into());
	Some(Process { id, parent, group, resident_kib, time: Duration::ZERO })
}
