//! The running processes on any other Unix, as `ps` lists them.

use super::processes::Process;
use std::{process::Command, time::Duration};

pub fn list() -> Vec<Process> {
	let columns = ["-o", "pid=", "-o", "ppid=", "-o", "pgid=", "-o", "rss=", "-o", "time="];
	let table = Command::new("ps").arg("-A").args(columns).output();
	let table = table.map(|table| table.stdout).unwrap_or_default();
	String::from_utf8_lossy(&table).lines().filter_map(row).collect()
}

fn row(line: &str) -> Option<Process> {
	let mut cells = line.split_whitespace();
	let mut next = || cells.next()?.parse::<u32>().ok();
	let (id, parent, group, resident_kib) = (next()?, next()?, next()?, next()?.into());
	let time = cells.next().and_then(duration).unwrap_or_default();
	Some(Process { id, parent, group, resident_kib, time })
}

/// POSIX writes a time as `00:01:05`, and macOS as `1:05.25`.
fn duration(time: &str) -> Option<Duration> {
	let (whole, hundredths) = time.split_once(['.', ',']).unwrap_or((time, "0"));
	let seconds =
		whole.split(':').try_fold(0, |sum, part| Some(60 * sum + part.parse::<u64>().ok()?))?;
	Some(Duration::from_secs(seconds) + Duration::from_millis(10) * hundredths.parse().ok()?)
}
