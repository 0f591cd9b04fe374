//! Gives Java a judge's stack and heap. The JVM ignores the stack limit that it inherits, and sizes
//! its heap by the machine.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// What DOMjudge keeps back from the heap, for the stack and the JVM itself.
const RESERVED_MIB: u64 = 128;
/// The JVM takes flags from these too.
const VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];
/// How the flags begin with which a user sets the stack.
const ON_STACK: &[&str] = &["-Xss", "-XX:ThreadStackSize"];
/// And those that set the most heap, or a part that might not fit under the cap.
const ON_HEAP: &[&str] = &[
	"-Xmx",
	"-Xmn",
	"-XX:MaxHeapSize",
	"-XX:SoftMaxHeapSize",
	"-XX:MaxRAM",
	"-XX:MinRAM",
	"-XX:InitialRAM",
	"-XX:NewSize",
	"-XX:MaxNewSize",
	"-XX:OldSize",
];

/// Adds to a `java` command what the user has not set, and returns a line that says so.
pub fn add_flags(command: &mut Vec<OsString>, memory_limit_mib: u64) -> Option<String> {
	if !is_java(&command[0]) {
		return None;
	}
	// Unlike -Xmx, this caps only what the JVM would choose by itself, and so yields to a larger -Xms.
	let heap = format!("-XX:ErgoHeapSizeLimit={}m", memory_limit_mib - RESERVED_MIB);
	let flags: Vec<&str> = [("-Xss64m", ON_STACK), (heap.as_str(), ON_HEAP)]
		.iter()
		.filter(|(_, rivals)| !is_any_given(rivals, &command[1..]))
		.map(|&(flag, _)| flag)
		.collect();
	command.splice(1..1, flags.iter().map(OsString::from));
	let flags = flags.join(" ");
	(!flags.is_empty()).then(|| format!("Giving java a judge's limits on stack or heap: {flags}"))
}

fn is_java(program: &OsStr) -> bool {
	let name = Path::new(program).file_name().unwrap_or_default();
	name.eq_ignore_ascii_case("java") || name.eq_ignore_ascii_case("java.exe")
}

fn is_any_given(flags: &[&str], arguments: &[OsString]) -> bool {
	let is_one = |word: &str| flags.iter().any(|flag| word.starts_with(flag));
	let mut texts = VARIABLES.iter().filter_map(env::var_os).chain(arguments.iter().cloned());
	texts.any(|text| text.to_string_lossy().split([' ', '\t', '\n', '"', '\'']).any(is_one))
}
