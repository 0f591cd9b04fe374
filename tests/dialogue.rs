//! The parts of `--play` that a golden file cannot hold.

pub mod common;

use common::process::{output, run};

#[test]
fn the_clock_gives_a_seed_that_replays_the_game() {
	for (command, input) in
		[("word-quiz --play", "e\n"), ("ladder --play --fair", "a,b,c\n1,2,3\n9\nall\n")]
	{
		let first = run(command, input);
		let seed: i64 = first.stderr.strip_prefix("seed ").unwrap().trim_end().parse().unwrap();
		assert_eq!(output(&format!("{command} --seed {seed}"), input), first.stdout);
		assert_ne!(run(command, input).stderr, first.stderr);
	}
}

#[test]
fn no_message_for_a_control_character_at_a_prompt_speaks_of_a_file() {
	for command in ["word-quiz --play --seed 1", "ladder --play --seed 1"] {
		let messages = run(command, "a\0b\na\rb\n\x1b[A\n").stderr;
		assert_eq!(messages.matches("the control character").count(), 3, "{messages}");
		assert!(!messages.contains("file") && !messages.contains("save"), "{messages}");
	}
}

#[test]
fn a_ladder_dialogue_that_ends_before_the_drawing_is_bad_input() {
	for (input, line, wanted) in [
		("", 1, "2 to 100000 names separated by commas"),
		("a,b\n", 2, "prizes for the names \"a,b\""),
		("a,b\nx,y\n\n", 4, "a height"),
	] {
		let found = run("ladder --play --seed 1", input);
		let message = format!("ladder: line {line}: expected {wanted}, found the end of input\n");
		assert_eq!((found.stderr, found.status), (message, Some(1)));
	}
}
