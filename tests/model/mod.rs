//! Slow, obvious solutions for well-formed input. They share no code with the solvers, and take
//! their tables from the statements, so that those are checked too.

pub mod java_random;
pub mod ladder;
pub mod word_quiz;
pub mod zoac;

pub fn solve(program: &str, input: &str) -> String {
    let lines: Vec<&str> = input.lines().map(str::trim).collect();
    let output = match program {
        "zoac" => zoac::solve(&lines),
        "word-quiz" => word_quiz::solve(&lines),
        _ => ladder::solve(&lines),
    };
    output.join("\n") + "\n"
}

/// The first fenced block after `lead`.
pub fn block_after<'a>(document: &'a str, lead: &str) -> &'a str {
    document.split_once(lead).unwrap().1.split("```\n").nth(1).unwrap()
}

fn value_after<T: std::str::FromStr>(keyword: &str, line: &str) -> Option<T> {
    line.split(' ').skip_while(|&token| token != keyword).nth(1)?.parse().ok()
}
