//! The straightforward solution to the problem that the argument names: the tests' model.

#[path = "../model/mod.rs"]
pub mod model;

use std::io::Read;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    print!("{}", model::solve(&std::env::args().nth(1).unwrap(), &input));
}
