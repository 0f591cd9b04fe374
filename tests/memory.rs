//! The largest inputs, and their memory. Most are slow unless optimised:
//! `cargo test --release --test memory -- --ignored`.
#![cfg(target_os = "linux")]

pub mod common;

use common::numbered_labels;
use common::process::{peak_memory, piped};
use common::workloads::{self, Workload};
use std::io::{Result, Write};

const MIB: usize = 1024;

fn peak(program: &str, feed: impl FnOnce(&mut dyn Write) -> Result<()>) -> usize {
	peak_memory(piped(program), |input| feed(input).unwrap())
}

#[test]
#[ignore = "slow"]
fn streamed_work_stays_within_4_mib_at_ten_times_its_size() {
	let streamed: [(&str, Workload); 5] = [
		("zoac", workloads::long_text),
		("zoac", workloads::short_texts),
		("word-quiz", workloads::games),
		("ladder", workloads::seeded_rows),
		("ladder", workloads::small_cases),
	];
	for (program, workload) in streamed {
		let peak = peak(program, |input| workload(10, input));
		assert!(peak <= 4 * MIB, "{program}: {peak} KiB");
	}
}

#[test]
#[ignore = "slow"]
fn a_hundred_thousand_players_stay_within_10_mib() {
	let peak = peak("ladder", |input| workloads::queries(1, input));
	assert!(peak <= 10 * MIB, "{peak} KiB");
}

#[test]
fn a_name_that_is_its_own_spelling_is_stored_once() {
	let peak_with = |surname: &str| {
		let labels = numbered_labels(100_000).replace('p', surname);
		peak("ladder", |input| writeln!(input, "{labels}2 seed 1 name-limit 8"))
	};
	// Both take nine bytes, but only kana begin with the same byte as a wide space.
	let (kana, hangul) = (peak_with("さとう"), peak_with("사토우"));
	assert!(kana <= hangul + MIB, "{kana} KiB, against {hangul}");
}

#[test]
#[ignore = "slow"]
fn explicit_rows_cost_about_one_bit_a_gap() {
	for (players, height) in [(2, 1_000_000), (66, 1_000_000), (1000, 100_000)] {
		let row = "10".repeat(players)[..players - 1].to_string();
		let peak = |height| {
			peak("ladder", |input| {
				writeln!(input, "{}{height}", numbered_labels(players))?;
				(0..height).try_for_each(|_| writeln!(input, "{row}"))
			})
		};
		let (found, allowed) = (peak(height), peak(1) + (players - 1) * height / 8 / 1024 + MIB);
		assert!(found <= allowed, "{players} by {height}: {found} KiB, over {allowed}");
	}
}

#[test]
#[ignore = "slow"]
fn the_largest_ladders_stay_within_200_mib() {
	// Forty characters of four bytes and two columns each.
	let label = |number: u32| -> String {
		let emoji = |place| char::from_u32(0x1F600 + number / 10u32.pow(place) % 10).unwrap();
		(0..40).map(|at| emoji(at % 5)).collect()
	};
	for (players, height) in [(100, 1_000_000), (10_000, 10_000), (100_000, 1000)] {
		let labels = (0..players).map(label).collect::<Vec<_>>().join(",");
		let head = format!("{labels}\n{labels}\n{height} name-limit 40");
		let row = "10".repeat(players as usize / 2 - 1) + "1\n";
		for rest in [" seed 1 fair\n".into(), format!("\n{}", row.repeat(height))] {
			let peak = peak("ladder", |input| writeln!(input, "{head}{rest}all"));
			assert!(peak <= 200 * MIB, "{players} by {height}: {peak} KiB");
		}
	}
}
