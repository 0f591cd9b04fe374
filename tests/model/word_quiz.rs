//! A plain solution to the contest part of testdata/word-quiz.md. It also takes `lives`.

use std::io::Read;

pub const WORDS: &str = "
	airplane apple arm bakery banana bank bean belt bicycle biography blackboard boat bowl
	broccoli bus car carrot chair cherry cinema class classroom cloud coat cucumber desk
	dictionary dress ear eye fog foot fork fruits hail hand head helicopter hospital ice jacket
	kettle knife leg lettuce library magazine mango melon motorcycle mouth newspaper nose notebook
	novel onion orange peach pharmacy pineapple plate pot potato rain shirt shoe shop sink
	skateboard ski skirt sky snow sock spinach spoon stationary stomach strawberry student sun
	supermarket sweater teacher thunderstorm tomato trousers truck vegetables vehicles watermelon
	wind";

pub fn main() {
	let mut input = String::new();
	std::io::stdin().read_to_string(&mut input).unwrap();
	print!("{}", solve(&input));
}

pub fn solve(input: &str) -> String {
	let words: Vec<&str> = WORDS.split_whitespace().collect();
	let mut output = String::new();
	let mut lines = input.lines().peekable();
	while let Some(header) = lines.next() {
		let header: Vec<&str> = header.split(' ').collect();
		let word = match header[0] {
			"seed" => words[pick(header[1].parse().unwrap())].to_string(),
			_ => header[1].to_lowercase(),
		};
		let lives = header.get(3).map_or(9, |lives| lives.parse().unwrap());
		let mut guesses = Vec::new();
		while let Some(guess) = lines.next_if(|line| !line.contains(' ')) {
			guesses.push(guess);
		}
		play(&word, lives, &guesses, &mut output);
	}
	output
}

fn play(word: &str, mut lives: u32, guesses: &[&str], output: &mut String) {
	let mut board = "_".repeat(word.len());
	let mut guessed = [false; 128];
	*output += &format!("{}\n{board}\n", word.len());
	for guess in guesses {
		let letter = guess.as_bytes()[0].to_ascii_lowercase();
		if guess.len() > 1 {
			*output += "한글자만 입력해 주세요\n";
		} else if !letter.is_ascii_lowercase() {
			*output += "영문자를 입력해주세요\n";
		} else if guessed[letter as usize] {
			*output += "이미 입력한 문자입니다\n";
		} else if word.contains(letter as char) {
			guessed[letter as usize] = true;
			board = word.chars().map(|c| if guessed[c as usize] { c } else { '_' }).collect();
			*output += &board;
			*output += "\n";
		} else {
			guessed[letter as usize] = true;
			lives -= 1;
			*output += "틀렸습니다\n";
		}
		if board == word {
			*output += "클리어!\n";
			return;
		} else if lives == 0 {
			*output += &format!("게임오버\n정답은 : {word}\n");
			return;
		}
	}
	*output += &format!("게임중단\n정답은 : {word}\n");
}

/// Java's `new Random(seed).nextInt(92)`.
fn pick(seed: i64) -> usize {
	let mut x = seed ^ 25214903917;
	loop {
		x = x.wrapping_mul(25214903917).wrapping_add(11).rem_euclid(1 << 48);
		let u = x >> 17;
		if u - u % 92 + 92 <= 1 << 31 {
			return (u % 92) as usize;
		}
	}
}
