//! A solution that wants much memory, stack or time: `greedy WAY MIB`, or `greedy burn THREADS MS`.
//! The tests compile it alone, and without `-O`, which would optimise its appetite away.

use std::time::{Duration, Instant};

fn main() {
	let arguments: Vec<String> = std::env::args().collect();
	let number = |at: usize| arguments[at].parse::<usize>().unwrap();
	let bytes = number(2) << 20;
	match arguments[1].as_str() {
		"hold" => keep_until_input(vec![1; bytes]),
		"flash" => drop(vec![1_u8; bytes]),
		"touch" => keep_a_second(vec![1; bytes]),
		"reserve" => keep_a_second(Vec::with_capacity(bytes)),
		"burn" => std::thread::scope(|scope| {
			for _ in 0..number(2) {
				scope.spawn(|| burn(Duration::from_millis(number(3) as u64)));
			}
		}),
		_ => assert_eq!(recurse(bytes), 0),
	}
}

/// Uses at least that much CPU time. A long step of the clock is time without a core, and so does
/// not count.
fn burn(mut rest: Duration) {
	let mut last = Instant::now();
	while !rest.is_zero() {
		let now = Instant::now();
		if now - last < Duration::from_micros(50) {
			rest = rest.saturating_sub(now - last);
		}
		last = now;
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
