//! The signals whose numbers differ from one Unix to another. The numbers are the `libc` crate's.

use std::env::consts::{ARCH, OS};
use std::os::raw::c_int;

pub struct Signals {
	pub stop: c_int,
	pub tstp: c_int,
	pub cont: c_int,
	pub chld: c_int,
}

/// This only compares strings, so a signal handler may call it.
pub fn here() -> Signals {
	on(OS, ARCH)
}

pub fn on(system: &str, processor: &str) -> Signals {
	const BSD: [c_int; 4] = [17, 18, 19, 20];
	const SYSTEM_V: [c_int; 4] = [23, 24, 25, 18];
	let [stop, tstp, cont, chld] = match system {
		"linux" if processor.starts_with("mips") => SYSTEM_V,
		"linux" if processor.starts_with("sparc") => BSD,
		"linux" | "android" | "fuchsia" | "redox" => [19, 20, 18, 17],
		"illumos" | "solaris" | "nto" => SYSTEM_V,
		"haiku" => [10, 13, 12, 5],
		// macOS is among these.
		_ => BSD,
	};
	Signals { stop, tstp, cont, chld }
}
