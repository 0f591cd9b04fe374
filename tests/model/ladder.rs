use super::java_random::JavaRandom;
use super::{block_after, value_after};
use std::collections::HashMap;
use std::ops::RangeInclusive;

pub fn solve(lines: &[&str]) -> Vec<String> {
    let widths = Widths::from_statement();
    let mut lines = lines.iter().copied().peekable();
    let mut output = Vec::new();
    while let Some(names) = lines.next() {
        let names: Vec<&str> = names.split(',').collect();
        let mut prizes: Vec<&str> = lines.next().unwrap().split(',').collect();
        let shape = lines.next().unwrap();
        let height = shape.split(' ').next().unwrap().parse().unwrap();
        let rows = match value_after("seed", shape).map(JavaRandom::new) {
            None => lines.by_ref().take(height).map(read_row).collect(),
            Some(mut random) => {
                let (rows, _) = generate(&mut random, names.len() - 1, height);
                if shape.contains("fair") {
                    (1..prizes.len()).rev().for_each(|i| prizes.swap(i, random.next_int(i + 1)));
                }
                rows
            }
        };
        output.extend(draw(&names, &rows, &prizes, &widths));

        let winnings = (0..names.len()).map(|rail| prizes[walk(&rows, rail)]);
        let won: HashMap<&str, &str> = names.iter().copied().zip(winnings).collect();
        while let Some(query) = lines.next_if(|line| !line.contains(',')) {
            if let Some(prize) = won.get(query) {
                output.push(format!("\n실행 결과\n{prize}"));
            } else if query == "all" {
                output.push("\n실행 결과".into());
                output.extend(names.iter().map(|name| format!("{name} : {}", won[name])));
            } else {
                output.push("\n해당 플레이어는 존재하지 않습니다.\n다시 입력 해 주세요.".into());
            }
        }
    }
    output
}

pub fn read_row(line: &str) -> Vec<bool> {
    if line.contains('|') {
        line.trim().split_terminator('|').skip(1).map(|gap| gap.contains('-')).collect()
    } else {
        line.chars().filter(|&c| c != ' ').map(|c| c == '1').collect()
    }
}

/// The rows, and whether they had to be planted.
pub fn generate(random: &mut JavaRandom, gaps: usize, height: usize) -> (Vec<Vec<bool>>, bool) {
    for _ in 0..1.max(1_000_000 / (gaps * height)) {
        let rows = draw_rungs(random, gaps, height, &[]);
        if (0..gaps).all(|gap| rows.iter().any(|row| row[gap])) {
            return (rows, false);
        }
    }
    let mut planted = vec![random.next_int(height)];
    for gap in 1..gaps {
        let row = random.next_int(height - 1);
        planted.push(if row < planted[gap - 1] { row } else { row + 1 });
    }
    (draw_rungs(random, gaps, height, &planted), true)
}

fn draw_rungs(
    random: &mut JavaRandom,
    gaps: usize,
    height: usize,
    planted: &[usize],
) -> Vec<Vec<bool>> {
    let mut rows = vec![vec![false; gaps]; height];
    for (number, row) in rows.iter_mut().enumerate() {
        let is_planted = |gap| planted.get(gap) == Some(&number);
        for gap in 0..gaps {
            let (draw, left) = (random.next_boolean(), gap > 0 && row[gap - 1]);
            row[gap] = is_planted(gap) || (draw && !left && !is_planted(gap + 1));
        }
    }
    rows
}

fn walk(rows: &[Vec<bool>], mut rail: usize) -> usize {
    for row in rows {
        if rail < row.len() && row[rail] {
            rail += 1;
        } else if rail > 0 && row[rail - 1] {
            rail -= 1;
        }
    }
    rail
}

fn draw(names: &[&str], rows: &[Vec<bool>], prizes: &[&str], widths: &Widths) -> Vec<String> {
    let gap = names.iter().chain(prizes).map(|label| widths.of(label)).max().unwrap().max(5);
    let pad = |label: &&str| label.to_string() + &" ".repeat(gap + 1 - widths.of(label));
    let labels =
        |labels: &[&str]| format!("    {}", labels.iter().map(pad).collect::<String>().trim_end());
    let (rung, none) = ("-".repeat(gap) + "|", " ".repeat(gap) + "|");
    let mut output = vec!["사다리 결과\n".into(), labels(names)];
    for row in rows {
        let gaps: String = row.iter().map(|&has| if has { &*rung } else { &*none }).collect();
        output.push(format!("    |{gaps}"));
    }
    output.push(labels(prizes));
    output
}

/// Ranges of characters and their width. The first that holds a character counts.
pub struct Widths(pub Vec<(RangeInclusive<u32>, usize)>);

impl Widths {
    pub fn from_statement() -> Widths {
        let hex = |digits| u32::from_str_radix(digits, 16).unwrap();
        let mut ranges = Vec::new();
        for (lead, width) in [("have width 0", 0), ("have width 2", 2)] {
            let list = block_after(include_str!("../../testdata/ladder.md"), lead);
            for range in list.split_whitespace() {
                let (first, last) = range.split_once('-').unwrap_or((range, range));
                ranges.push((hex(first)..=hex(last), width));
            }
        }
        Widths(ranges)
    }

    fn of(&self, label: &str) -> usize {
        let range = |c: char| self.0.iter().find(|(range, _)| range.contains(&c.into()));
        label.chars().map(|c| range(c).map_or(1, |&(_, width)| width)).sum()
    }
}
