//! The `check` example, on real processes. Most are shell scripts around a solver.
//! `.ci/windows` tests its Windows build.
#![cfg(unix)]

#[path = "../common/mod.rs"]
pub mod common;
#[path = "../../testdata/judge/checker/compare.rs"]
pub mod compare;

mod answers;
mod arguments;
mod ending;
mod faulty_fixtures;
mod grading;
mod harness;
mod java;
mod lifeline;
mod memory;
mod output;
mod pausing;
mod project;
mod signals;
mod standard_error;
mod starting;
mod statement;
mod time;
mod time_sums;
