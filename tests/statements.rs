//! The statements agree with the fixtures, the solvers and each other.

pub mod common;
pub mod model;

use common::process::output;
use common::{block_after, fixtures, statement, PROGRAMS};

/// The judge packages assume it.
#[test]
fn each_sample_is_the_first_fixture() {
    for program in PROGRAMS {
        let statement = statement(program);
        let first = &fixtures::of(program)[0];
        assert_eq!(block_after(&statement, "\nInput:").as_bytes(), first.input);
        assert_eq!(block_after(&statement, "\nOutput:"), first.expected.stdout);
    }
}

#[test]
fn the_passages_that_the_statements_share_are_equal() {
    let games = &PROGRAMS[1..];
    for (programs, first_words, after) in [
        (&PROGRAMS[..], "Every line ends in LF, and", "\n\n"),
        (&PROGRAMS, "## Beyond the contest", "\n###"),
        (&PROGRAMS, "### Lines and errors", "\n###"),
        (games, "The generator is", "\nnext"),
        (games, "- Keywords match", "\n"),
    ] {
        let passage = |program: &str| {
            let statement = statement(program);
            let rest = statement.split_once(first_words).unwrap().1;
            rest.split_once(after).unwrap().0.replace(program, "PROGRAM")
        };
        for program in programs {
            let difference = fixtures::first_difference(&passage("ladder"), &passage(program));
            assert_eq!(difference, None, "{program}, after {first_words:?}");
        }
    }
}

#[test]
fn the_word_list_is_the_models() {
    let statement = statement("word-quiz");
    let listed = block_after(&statement, "counted from 0:").split_whitespace();
    assert!(listed.eq(model::word_quiz::WORDS.split_whitespace()));
}

#[test]
fn characters_on_both_sides_of_each_width_range_are_drawn_as_stated() {
    let (statement, mut ranges) = (statement("ladder"), Vec::new());
    for (lead, width) in [("have width 0", 0), ("have width 2", 2)] {
        for range in block_after(&statement, lead).split_whitespace() {
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let [first, last] = [first, last].map(|hex| u32::from_str_radix(hex, 16).unwrap());
            ranges.push((first, last, width));
        }
    }
    let (mut input, mut expected) = (String::new(), String::new());
    for code in ranges.iter().flat_map(|&(first, last, _)| [first - 1, first, last, last + 1]) {
        let range = ranges.iter().find(|&&(first, last, _)| (first..=last).contains(&code));
        let padding = " ".repeat(4 - range.map_or(1, |&(_, _, width)| width));
        let name = format!("a{}a", char::from_u32(code).unwrap());
        input += &format!("{name},b\nx,y\n1\n1\n");
        expected += &format!("사다리 결과\n\n    {name}{padding}b\n    |-----|\n    x     y\n");
    }
    assert_eq!(fixtures::first_difference(&expected, &output("ladder", input)), None);
}
