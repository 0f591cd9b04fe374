//! A solution that wants much memory or stack: `greedy WAY MIB`. The tests compile it alone, and
//! without `-O`, which would optimise its appetite away.

use std::time::Duration;

fn main() {
	let arguments: Vec<String> = std::env::args().collect();
	let bytes = arguments[2].parse::<usize>().unwrap() << 20;
	match arguments[1].as_str() {
		"hold" => keep_until_input(vec![1; bytes]),
		"touch" => keep_a_second(vec![1; bytes]),
		"reserve" => keep_a_second(Vec::with_capacity(bytes)),
		_ => assert_eq!(recurse(bytes), 0),
	}
}

fn keep_until_input(_memory: Vec<u8>) {
	std::io::stdin().read_line(&mut String::new()).unwrap();
}

fn keep_a_second(_memory: Vec<u8>) {
	std::thread::sleep(Duration::from_secs(1));
}

fn recurse(bytes: usize) -> u8 {
	let frame = [0; 4096];
	match bytes.checked_sub(frame.len()) {
		Some(rest) => recurse(rest) + frame[rest % frame.len()],
		None => 0,
	}
}
