//! `cargo bench`: each solver beside a floor and a plain solution, all built as a judge builds
//! them, with `rustc -O`. Times are the best of alternating runs, from a file to the null device.
//!
//! The floor is an empty program for the samples, and otherwise one that only reads the input. The
//! plain solution holds all input and output in memory. 10× is ten times the work; for the seeded
//! ladder that is ten ladders, as a single one would be too large. MiB is peak resident memory.

#[path = "../common/mod.rs"]
pub mod common;

use common::workloads::{self, Workload};
use common::{own_data, process, PROGRAMS};
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const WORK: [(&str, &str, Workload); 9] = [
	("zoac", "long text: 100 MB", workloads::long_text),
	("zoac", "short texts: 200,000", workloads::short_texts),
	("word-quiz", "games: 200,000", workloads::games),
	("ladder", "seeded rows: 20,000, for 1,000 players", workloads::seeded_rows),
	("ladder", "digit rows: 10,000, for 1,000 players", workloads::digit_rows),
	("ladder", "narrow rows: 1,000,000, for 2 players", workloads::narrow_rows),
	("ladder", "long labels: 200,000 prizes of 40 syllables", workloads::long_labels),
	("ladder", "small cases: 50,000", workloads::small_cases),
	("ladder", "queries: 500,000, among 100,000 players", workloads::queries),
];

/// A program and its input.
type Job<'a> = (&'a str, &'a Path);

fn main() {
	// `cargo test --all-targets` starts this too, without the flag.
	if !std::env::args().any(|argument| argument == "--bench") {
		return;
	}
	fs::create_dir_all(scratch("")).unwrap();
	for program in PROGRAMS {
		compile(&format!("src/bin/{program}.rs"), program);
		compile(&format!("tests/model/{}.rs", program.replace('-', "_")), &plain(program));
	}
	compile("tests/speed/empty.rs", "empty");
	compile("tests/speed/read.rs", "read");

	println!("| Work | ms | ÷ floor | Plain ÷ solver | Time at 10× | MiB | MiB at 10× |");
	println!("|---|--:|--:|--:|--:|--:|--:|");
	for program in PROGRAMS {
		let sample = &own_data::fixtures(program)[0].path;
		let ratios = race(program, "empty", sample, 500);
		println!("| {program}, the sample | {ratios} | | {} | |", peak_mib(program, sample));
	}
	for (program, title, workload) in WORK {
		let [small, large] = [1, 10].map(|scale| write_input(workload, scale));
		let ratios = race(program, "read", &small, 5);
		let [once, tenfold] = best_times([(program, &small), (program, &large)], 5);
		let peaks = [&small, &large].map(|input| peak_mib(program, input)).join(" | ");
		println!("| {program}, {title} | {ratios} | {:.1}× | {peaks} |", tenfold / once);
	}
	fs::remove_dir_all(scratch("")).unwrap();
}

/// Three cells: the solver's time, its ratio to the floor, and the plain solution's ratio to it.
fn race(program: &str, floor: &str, input: &Path, rounds: usize) -> String {
	let jobs: [Job; 3] = [(program, input), (floor, input), (&plain(program), input)];
	let output = |job| command(job).output().unwrap().stdout;
	assert!(output(jobs[0]) == output(jobs[2]), "{program} differs from the plain solution");
	let [solver, floor, plain] = best_times(jobs, rounds);
	format!("{:.1} | {:.2} | {:.1}", solver * 1e3, solver / floor, plain / solver)
}

fn best_times<const N: usize>(jobs: [Job; N], rounds: usize) -> [f64; N] {
	let mut best = [f64::INFINITY; N];
	for _ in 0..rounds {
		for (job, best) in jobs.into_iter().zip(&mut best) {
			let mut command = command(job);
			let start = Instant::now();
			assert!(command.stdout(Stdio::null()).status().unwrap().success());
			*best = best.min(start.elapsed().as_secs_f64());
		}
	}
	best
}

fn peak_mib(program: &str, input: &Path) -> String {
	if !cfg!(target_os = "linux") {
		return "-".into();
	}
	let kib = process::peak_memory(Command::new(scratch(program)), |pipe| {
		std::io::copy(&mut File::open(input).unwrap(), pipe).unwrap();
	});
	format!("{:.1}", kib as f64 / 1024.0)
}

fn command((program, input): Job) -> Command {
	let mut command = Command::new(scratch(program));
	command.stdin(File::open(input).unwrap());
	command
}

fn compile(source: &str, name: &str) {
	process::compile(source, &format!("speed/{name}"), &["-O"]);
}

fn plain(program: &str) -> String {
	format!("plain-{program}")
}

fn write_input(workload: Workload, scale: usize) -> PathBuf {
	let path = scratch(&format!("input-{scale}"));
	let mut file = BufWriter::new(File::create(&path).unwrap());
	workload(scale, &mut file).and_then(|()| file.flush()).unwrap();
	// Writing back in the background would disturb the timings.
	file.get_ref().sync_all().unwrap();
	path
}

fn scratch(name: &str) -> PathBuf {
	Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed").join(name)
}
