//! The running processes on Linux, which tells of them in `/proc`.

use super::processes::Process;
use std::{fs, time::Duration};

/// The file `stat` counts CPU time in these ticks, whatever the kernel's own clock rate.
const TICK: Duration = Duration::from_millis(10);

pub fn list() -> Vec<Process> {
	let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
	entries.filter_map(|entry| read(entry.file_name().to_str()?.parse().ok()?)).collect()
}

/// Returns `None` if the process has just ended.
fn read(id: u32) -> Option<Process> {
	let stat = text_of(&format!("{id}/stat"))?;
	// The process's name stands in brackets, and may hold any character.
	let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
	let field = |number: usize| fields.get(number - 3)?.parse::<u32>().ok();
	// The numbers are those of proc(5). The ticks include the children that it waited for.
	let time = TICK * (14..=17).filter_map(field).fold(0, u32::saturating_add);
	let resident_kib = kib(&format!("{id}/status"), "VmRSS:").unwrap_or(0);
	Some(Process { id, parent: field(4)?, group: field(5)?, time, resident_kib })
}

/// A share is the resident size, with each page divided among the processes that have it.
pub fn share_kib(id: u32) -> Option<u64> {
	cfg!(target_os = "linux").then(|| kib(&format!("{id}/smaps_rollup"), "Pss:"))?
}

pub fn own_peak_kib() -> Option<u64> {
	kib("self/status", "VmHWM:")
}

fn kib(file: &str, label: &str) -> Option<u64> {
	let text = text_of(file)?;
	text.lines().find_map(|line| line.strip_prefix(label)?.split_whitespace().next()?.parse().ok())
}

fn text_of(file: &str) -> Option<String> {
	let bytes = fs::read(format!("/proc/{file}")).ok()?;
	Some(String::from_utf8_lossy(&bytes).into())
}
