//! Gives Java a judge's encoding, stack and heap. The JVM ignores the stack limit that it inherits,
//! and sizes its heap by the machine. Its encoding depends on the machine's locale.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// Newer JDKs take the encodings of the standard streams from flags of their own. The language
/// matters to `toLowerCase()`, which in Turkish makes no `i` of `I`. By default a JVM writes its
/// performance data to a file. If another JVM has locked that file, it warns on standard output.
const ALWAYS: &str = "-Dfile.encoding=UTF-8 -Dstdin.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
	-Duser.language=en -Xss64m -XX:-UsePerfData";
/// DOMjudge keeps this much back from the heap, for the stack and the JVM itself.
const RESERVED_MIB: u64 = 128;
/// The JVM takes flags from these environment variables, as well as from its command.
const VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];
/// A flag that begins like one of these sets the heap's greatest size, or the size of a part of
/// the heap, which might not fit under the check's cap.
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

/// Adds flags to a `java` command, and returns a line that says so. The later of two flags wins, so
/// the added ones go before the user's flags in the command. They still override the user's flags
/// in `JAVA_TOOL_OPTIONS` and `JDK_JAVA_OPTIONS`, which Java reads first.
pub fn add_flags(command: &mut Vec<OsString>, memory_limit_mib: u64) -> Option<String> {
	if !is_java(&command[0]) {
		return None;
	}
	let mut flags: Vec<String> = ALWAYS.split(' ').map(String::from).collect();
	if !is_heap_sized(&command[1..]) {
		// Unlike -Xmx, this flag caps only what the JVM would choose, so a larger -Xms still works.
		flags.push(format!("-XX:ErgoHeapSizeLimit={}m", heap_mib(memory_limit_mib)));
	}
	command.splice(1..1, flags.iter().map(OsString::from));
	Some(format!("Giving java a judge's settings: {}", flags.join(" ")))
}

/// A small limit would leave no heap, so the heap gets at least half of it.
fn heap_mib(memory_limit_mib: u64) -> u64 {
	memory_limit_mib - RESERVED_MIB.min(memory_limit_mib / 2)
}

fn is_java(program: &OsStr) -> bool {
	let name = Path::new(program).file_name().unwrap_or_default();
	name.eq_ignore_ascii_case("java") || name.eq_ignore_ascii_case("java.exe")
}

fn is_heap_sized(arguments: &[OsString]) -> bool {
	let is_one = |word: &str| ON_HEAP.iter().any(|flag| word.starts_with(flag));
	let mut texts = VARIABLES.iter().filter_map(env::var_os).chain(arguments.iter().cloned());
	texts.any(|text| text.to_string_lossy().split([' ', '\t', '\n', '"', '\'']).any(is_one))
}
