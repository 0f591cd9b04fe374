//! A plain solution to the contest part of testdata/zoac.md. It also takes several cases.

use std::io::Read;

pub fn main() {
	let mut input = String::new();
	std::io::stdin().read_to_string(&mut input).unwrap();
	print!("{}", solve(&input));
}

pub fn solve(input: &str) -> String {
	// For each key: its finger (0 is the left), row and column.
	let mut keys = [(0, 0, 0); 256];
	for (row, letters) in ["qwertyuiop", "asdfghjkl", "zxcvbnm"].iter().enumerate() {
		for (column, letter) in letters.bytes().enumerate() {
			let finger = if b"qwertasdfgzxcv".contains(&letter) { 0 } else { 1 };
			keys[letter as usize] = (finger, row, column);
		}
	}
	let mut output = String::new();
	let mut lines = input.lines().map(str::as_bytes);
	while let (Some(start), Some(text)) = (lines.next(), lines.next()) {
		let mut fingers = [start[0], start[2]];
		let mut time = 0;
		for &letter in text {
			let (finger, row, column) = keys[letter as usize];
			let (_, from_row, from_column) = keys[fingers[finger] as usize];
			time += row.abs_diff(from_row) + column.abs_diff(from_column) + 1;
			fingers[finger] = letter;
		}
		output += &format!("{time}\n");
	}
	output
}
