//! The solvers agree with the plain models on generated cases.

pub mod common;
pub mod model;

use common::cases::{self, explicit_ladder, numbered_labels, seeded_ladder};
use common::dice::Dice;
use common::fixtures::{self, first_difference};
use common::process::run;
use model::java_random::JavaRandom;

/// Rows are kept in words of 64 gaps.
const AROUND_WORD_ENDS: [usize; 7] = [63, 64, 65, 66, 128, 129, 130];

/// Runs `count` cases as one input. If that fails, finds a case that fails alone.
fn agree(program: &str, count: u64, case: impl Fn(&mut Dice) -> String) {
    let difference = |input: &str| {
        let found = run(program, input);
        let crash =
            (found.status != Some(0)).then(|| format!("{:?} {}", found.status, found.stderr));
        crash.or_else(|| first_difference(&model::solve(program, input), &found.stdout))
    };
    let inputs: Vec<_> = (0..count).map(|seed| case(&mut Dice(seed))).collect();
    if let Some(joined) = difference(&inputs.concat()) {
        for (seed, input) in inputs.iter().enumerate() {
            if let Some(alone) = difference(input) {
                panic!("{program}, seed {seed}: {alone}\ninput:\n{input}");
            }
        }
        panic!("{program}, seeds 0..{count} joined: {joined}\ninput:\n{}", inputs.concat());
    }
}

#[test]
fn models_reproduce_the_outputs_of_the_original_java() {
    for program in ["word-quiz", "ladder"] {
        let mut cases = fixtures::of(program);
        cases.retain(|case| case.path.file_name().unwrap().to_str().unwrap().contains("-java-"));
        assert!(!cases.is_empty());
        for case in cases {
            let found = model::solve(program, std::str::from_utf8(&case.input).unwrap());
            assert_eq!(first_difference(&case.expected.stdout, &found), None, "{:?}", case.path);
        }
    }
}

#[test]
fn ordinary_cases() {
    for program in common::PROGRAMS {
        agree(program, 3000, |dice| cases::any(program, dice));
    }
}

#[test]
fn texts_longer_than_the_input_buffer() {
    agree("zoac", 4, |dice| cases::zoac(dice, 65_000..=200_000));
}

#[test]
fn wide_ladders() {
    for players in AROUND_WORD_ENDS {
        agree("ladder", 20, |dice| explicit_ladder(dice, players..=players, 1..=70));
        agree("ladder", 20, |dice| seeded_ladder(dice, players..=players, 9..=30));
    }
}

#[test]
fn planted_ladders() {
    for players in AROUND_WORD_ENDS {
        agree("ladder", 4, |dice| {
            let (height, seed) = (dice.roll(2..=3), dice.seed());
            let (_, planted) =
                model::ladder::generate(&mut JavaRandom::new(seed), players - 1, height);
            assert!(planted);
            let fair = dice.pick(&["", " fair"]);
            format!("{}{height} seed {seed}{fair}\nall\n", numbered_labels(players))
        });
    }
    agree("ladder", 8, |dice| seeded_ladder(dice, 300..=999, 4..=9));
}

#[test]
fn a_ladder_of_over_a_million_gaps_gets_one_attempt() {
    // Height 28 is about where a first attempt at 40,000 players succeeds half the time.
    let planted = |seed| model::ladder::generate(&mut JavaRandom::new(seed), 39_999, 28).1;
    for wanted in [false, true] {
        let seed = (0..50).find(|&seed| planted(seed) == wanted).unwrap();
        agree("ladder", 1, |_| format!("{}28 seed {seed} name-limit 6\n", numbered_labels(40_000)));
    }
}

#[test]
fn characters_on_both_sides_of_each_width_range() {
    let mut input = String::new();
    for (range, _) in model::ladder::Widths::from_statement().0 {
        for code in [range.start() - 1, *range.start(), *range.end(), range.end() + 1] {
            input += &format!("a{}a,b\nx,y\n1\n1\n", char::from_u32(code).unwrap());
        }
    }
    agree("ladder", 1, |_| input.clone());
}
