//! Stops a solution and its children, which do the work if the solution is a script or a launcher.

use super::processes;
use std::process::{Child, Command};

/// The standard library can kill only the child itself, so the system's tools do the rest.
pub fn with_descendants(child: &mut Child) {
	if cfg!(windows) {
		let _ =
			Command::new("taskkill").args(["/F", "/T", "/PID", &child.id().to_string()]).output();
	} else {
		let ids = processes::family(child.id()).into_iter().map(|process| process.id.to_string());
		let _ = Command::new("/bin/sh").args(["-c", "kill -9 \"$@\"", "sh"]).args(ids).output();
	}
	let _ = child.kill();
	let _ = child.wait();
}
