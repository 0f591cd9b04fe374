//! The floor for a small input: a program that does nothing.

fn main() {}
