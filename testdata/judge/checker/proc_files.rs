//! The running processes on Linux, which tells of them in `/proc`.

use super::processes::Process;
use std::fs;

pub fn list() -> Vec<Process> {
	let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
	entries.filter_map(|entry| read(entry.file_name().to_str()?.parse().ok()?)).collect()
}

/// Returns `None` if the process has just ended. Unlike the file `stat`, `status` keeps the
/// process's name on a line of its own, and counts KiB and not pages.
fn read(id: u32) -> Option<Process> {
	let status = fs::read(format!("/proc/{id}/status")).ok()?;
	let status = String::from_utf8_lossy(&status);
	let field = |label: &str| {
		status.lines().find_map(|line| line.strip_prefix(label)?.split_whitespace().next())
	};
	// A zombie process has no `VmRSS` line.
	let resident_kib = field("VmRSS:").unwrap_or("0").parse().ok()?;
	Some(Process { id, parent: field("PPid:")?.parse().ok()?, resident_kib })
}
