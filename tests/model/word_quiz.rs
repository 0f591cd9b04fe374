use super::java_random::JavaRandom;
use super::{block_after, value_after};

pub fn solve(lines: &[&str]) -> Vec<String> {
    let list = block_after(include_str!("../../testdata/word-quiz.md"), "counted from 0:");
    let words: Vec<&str> = list.split_whitespace().collect();
    let mut output = Vec::new();
    for (at, header) in lines.iter().enumerate().filter(|(_, line)| line.contains(' ')) {
        let word = match value_after("seed", header) {
            Some(seed) => words[JavaRandom::new(seed).next_int(92)].to_string(),
            None => value_after::<String>("word", header).unwrap().to_lowercase(),
        };
        let guesses = lines[at + 1..].iter().copied().take_while(|line| !line.contains(' '));
        output.extend(play(&word, value_after("lives", header).unwrap_or(9), guesses));
    }
    output
}

fn play<'a>(word: &str, mut lives: u32, guesses: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut output = vec![word.len().to_string(), "_".repeat(word.len())];
    let mut guessed = String::new();
    for guess in guesses.map(str::to_ascii_lowercase) {
        if guess.chars().count() > 1 {
            output.push("한글자만 입력해 주세요".into());
        } else if !guess.chars().all(|c| c.is_ascii_lowercase()) {
            output.push("영문자를 입력해주세요".into());
        } else if guessed.contains(&guess) {
            output.push("이미 입력한 문자입니다".into());
        } else if word.contains(&guess) {
            guessed += &guess;
            output.push(word.replace(|c| !guessed.contains(c), "_"));
        } else {
            guessed += &guess;
            lives -= 1;
            output.push("틀렸습니다".into());
        }
        if word.chars().all(|c| guessed.contains(c)) {
            output.push("클리어!".into());
            return output;
        } else if lives == 0 {
            break;
        }
    }
    output.push(if lives == 0 { "게임오버" } else { "게임중단" }.into());
    output.push(format!("정답은 : {word}"));
    output
}
