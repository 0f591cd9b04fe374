//! A solution that wants much memory or stack: `greedy WAY MIB`. The tests compile it alone, and
//! without `-O`, which would optimise its appetite away.

use std::time::Duration;

fn main() {
	let arguments: Vec<String> = std::env::args().collect();
	let bytes = arguments[2].parse::<usize>().unwrap() << 20;
	match arguments[1].as_str() {
		"hold" => keep(vec![1; bytes], 1000),
		"touch" => keep(vec![1; bytes], 1),
		"reserve" => keep(Vec::with_capacity(bytes), 1),
		_ => assert_eq!(recurse(bytes), 0),
	}
}

fn keep(_memory: Vec<u8>, seconds: u64) {
	std::thread::sleep(Duration::from_secs(seconds));
}

fn recurse(bytes: usize) -> u8 {
	let frame = [0; 4096];
	match bytes.checked_sub(frame.len()) {
		Some(rest) => recurse(rest) + frame[rest % frame.len()],
		None => 0,
	}
}
