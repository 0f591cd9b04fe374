//! Random well-formed cases.

use super::dice::Dice;
use std::ops::RangeInclusive;

pub const LOWER_CASE: &str = "abcdefghijklmnopqrstuvwxyz";
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub fn any(program: &str, dice: &mut Dice) -> String {
    match program {
        "zoac" => zoac(dice, 1..=150),
        "word-quiz" => word_quiz(dice),
        _ if dice.one_in(2) => explicit_ladder(dice, 2..=20, 1..=12),
        _ => seeded_ladder(dice, 2..=10, 2..=12),
    }
}

pub fn zoac(dice: &mut Dice, length: RangeInclusive<usize>) -> String {
    let (left, right) = (dice.text(LETTERS, 1..=1), dice.text(LETTERS, 1..=1));
    format!("{left} {right}\n{}\n", dice.text(LETTERS, length))
}

fn word_quiz(dice: &mut Dice) -> String {
    let mut case = match dice.roll(1..=4) {
        1 => format!("word {}", dice.text(LETTERS, 1..=100)),
        2 => format!("word {}", dice.text(LETTERS, 1..=3)),
        _ => format!("seed {}", dice.seed()),
    };
    if dice.one_in(2) {
        case += &format!(" lives {}", dice.roll(1..=26));
    }
    for _ in 0..dice.roll(0..=80) {
        case += "\n";
        case += &if dice.one_in(8) {
            dice.text("aZ7_é가😀", 1..=2)
        } else {
            dice.text(LETTERS, 1..=1)
        };
    }
    case + "\n"
}

pub fn seeded_ladder(
    dice: &mut Dice,
    players: RangeInclusive<usize>,
    height: RangeInclusive<usize>,
) -> String {
    let (players, height) = (dice.roll(players), dice.roll(height));
    let fair = dice.pick(&["", " fair"]);
    let shape = format!("{height} name-limit 9 seed {}{fair}\n", dice.seed());
    ladder(dice, players, &shape)
}

pub fn explicit_ladder(
    dice: &mut Dice,
    players: RangeInclusive<usize>,
    height: RangeInclusive<usize>,
) -> String {
    let (players, height) = (dice.roll(players), dice.roll(height));
    let mut shape = format!("{height} name-limit 9\n");
    for _ in 0..height {
        let [start, empty, rung] =
            *dice.pick(&[["", "0", "1"], ["", "0 ", "1 "], ["|", "   |", "--|"]]);
        let (odds, mut has_rung) = (dice.roll(1..=4), false);
        shape += start;
        for _ in 1..players {
            has_rung = !has_rung && dice.one_in(odds);
            shape += if has_rung { rung } else { empty };
        }
        shape += "\n";
    }
    ladder(dice, players, &shape)
}

fn ladder(dice: &mut Dice, players: usize, shape: &str) -> String {
    let alphabet = dice.pick(&["abc", "xé가\u{301}☕💎"]);
    let longest = dice.roll(1..=5);
    let mut labels = |prefix| -> Vec<String> {
        (0..players).map(|i| format!("{prefix}{i}{}", dice.text(alphabet, 0..=longest))).collect()
    };
    let (names, prizes) = (labels('n'), labels('p'));
    let mut case = format!("{}\n{}\n{shape}all\n", names.join(","), prizes.join(","));
    for _ in 0..dice.roll(0..=3) {
        case += if dice.one_in(4) { "nobody" } else { dice.pick(&names).as_str() };
        case += "\n";
    }
    case
}

/// The names `p0`, `p1`, ... and the prizes `w0`, `w1`, ..., a line each.
pub fn numbered_labels(players: usize) -> String {
    let line = |prefix| (0..players).map(|i| format!("{prefix}{i}")).collect::<Vec<_>>().join(",");
    format!("{}\n{}\n", line('p'), line('w'))
}
