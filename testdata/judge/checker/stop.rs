//! Stops a solution. It may be a script or a launcher, whose children do the work.

use std::process::{Child, Command};

/// The standard library can kill only the child itself, so the system's tools do the rest.
pub fn with_descendants(child: &mut Child) {
	let id = child.id().to_string();
	if cfg!(windows) {
		let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id]).output();
	} else {
		let _ = Command::new("sh").args(["-c", "kill -9 \"$@\"", "sh"]).args(family(id)).output();
	}
	let _ = child.kill();
	let _ = child.wait();
}

/// The IDs of a process and of all that descend from it.
fn family(id: String) -> Vec<String> {
	let table = Command::new("ps").args(["-A", "-o", "pid=", "-o", "ppid="]).output();
	let table = table.map(|table| table.stdout).unwrap_or_default();
	let table = String::from_utf8_lossy(&table);
	let ids: Vec<&str> = table.split_whitespace().collect();
	let (mut family, mut visited) = (vec![id], 0);
	while let Some(parent) = family.get(visited).cloned() {
		let children = ids.chunks_exact(2).filter(|row| row[1] == parent);
		family.extend(children.map(|row| row[0].to_string()));
		visited += 1;
	}
	family
}
