//! The floor for a large input: a program that only reads it.

use std::io::Read;

fn main() {
	let mut buffer = vec![0; 64 << 10];
	while std::io::stdin().read(&mut buffer).unwrap() > 0 {}
}
