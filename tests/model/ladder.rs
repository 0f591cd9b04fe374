//! A plain solution to the contest part of testdata/ladder.md. It also takes `fair`.

use std::collections::HashMap;
use std::io::Read;

pub fn main() {
	let mut input = String::new();
	std::io::stdin().read_to_string(&mut input).unwrap();
	print!("{}", solve(&input));
}

pub fn solve(input: &str) -> String {
	let mut output = String::new();
	let mut lines = input.lines().peekable();
	while let Some(names) = lines.next() {
		let names: Vec<&str> = names.split(',').collect();
		let mut prizes: Vec<&str> = lines.next().unwrap().split(',').collect();
		let shape: Vec<&str> = lines.next().unwrap().split(' ').collect();
		let height = shape[0].parse().unwrap();
		let rows = if shape.get(1) == Some(&"seed") {
			let mut random = JavaRandom::new(shape[2].parse().unwrap());
			let (rows, _) = generate(&mut random, names.len() - 1, height);
			if shape.contains(&"fair") {
				(1..prizes.len()).rev().for_each(|i| prizes.swap(i, random.next_int(i + 1)));
			}
			rows
		} else {
			lines.by_ref().take(height).map(read_row).collect()
		};
		draw(&names, &rows, &prizes, &mut output);

		let mut on_rail = names.clone();
		for row in &rows {
			(0..row.len()).filter(|&gap| row[gap]).for_each(|gap| on_rail.swap(gap, gap + 1));
		}
		let won: HashMap<&str, &str> = on_rail.into_iter().zip(prizes).collect();
		while let Some(query) = lines.next_if(|line| !line.contains(',')) {
			if let Some(prize) = won.get(query) {
				output.extend(["\n실행 결과\n", prize, "\n"]);
			} else if query == "all" {
				output += "\n실행 결과\n";
				names.iter().for_each(|name| output.extend([name, " : ", won[name], "\n"]));
			} else {
				output += "\n해당 플레이어는 존재하지 않습니다.\n다시 입력 해 주세요.\n";
			}
		}
	}
	output
}

pub fn read_row(line: &str) -> Vec<bool> {
	match line.strip_prefix("    |") {
		Some(drawn) => drawn.split_terminator('|').map(|gap| gap.starts_with('-')).collect(),
		None => line.bytes().map(|digit| digit == b'1').collect(),
	}
}

fn draw(names: &[&str], rows: &[Vec<bool>], prizes: &[&str], output: &mut String) {
	let width = |label: &str| label.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
	let gap_width = names.iter().chain(prizes).map(|label| width(label)).fold(5, usize::max);
	let (rung, space) = ("-".repeat(gap_width), " ".repeat(gap_width));
	let labels = |labels: &[&str]| {
		let padded = labels.iter().flat_map(|label| [label, &space[width(label)..], " "]);
		format!("    {}\n", padded.collect::<String>().trim_end())
	};
	output.extend(["사다리 결과\n\n", &labels(names)]);
	for row in rows {
		*output += "    |";
		for &has_rung in row {
			*output += if has_rung { &rung } else { &space };
			*output += "|";
		}
		*output += "\n";
	}
	*output += &labels(prizes);
}

/// The rows, and whether they had to be planted.
pub fn generate(random: &mut JavaRandom, gaps: usize, height: usize) -> (Vec<Vec<bool>>, bool) {
	for _ in 0..1.max(1_000_000 / (gaps * height)) {
		let rows = fill(random, gaps, height, &[]);
		if (0..gaps).all(|gap| rows.iter().any(|row| row[gap])) {
			return (rows, false);
		}
	}
	let mut planted = vec![random.next_int(height)];
	for gap in 1..gaps {
		let row = random.next_int(height - 1);
		planted.push(if row < planted[gap - 1] { row } else { row + 1 });
	}
	(fill(random, gaps, height, &planted), true)
}

fn fill(random: &mut JavaRandom, gaps: usize, height: usize, planted: &[usize]) -> Vec<Vec<bool>> {
	let mut rows = vec![vec![false; gaps]; height];
	for (number, row) in rows.iter_mut().enumerate() {
		let is_planted = |gap: usize| planted.get(gap) == Some(&number);
		for gap in 0..gaps {
			let (draw, left) = (random.next_boolean(), gap > 0 && row[gap - 1]);
			row[gap] = is_planted(gap) || (draw && !left && !is_planted(gap + 1));
		}
	}
	rows
}

pub struct JavaRandom(i64);

impl JavaRandom {
	pub fn new(seed: i64) -> JavaRandom {
		JavaRandom(seed ^ 25214903917)
	}

	fn step(&mut self) -> i64 {
		self.0 = self.0.wrapping_mul(25214903917).wrapping_add(11).rem_euclid(1 << 48);
		self.0
	}

	fn next_boolean(&mut self) -> bool {
		self.step() >= 1 << 47
	}

	fn next_int(&mut self, bound: usize) -> usize {
		let (u, n) = (self.step() >> 17, bound as i64);
		if bound.is_power_of_two() {
			((u * n) >> 31) as usize
		} else if u - u % n + n > 1 << 31 {
			self.next_int(bound)
		} else {
			(u % n) as usize
		}
	}
}
