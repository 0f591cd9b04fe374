//! `package.sh` writes where it is told, and a second or an interrupted run loses nothing. Most
//! tests are slow, and need `cksum`: `cargo test --test repackaging -- --ignored`. `JUDGE_SH` names
//! another shell to try.
#![cfg(unix)]

pub mod common;

use common::process::{self, finish, Run};
use common::project_path;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const CHECKED_TOOLS: [&str; 7] = ["cksum", "cmp", "find", "grep", "sed", "sort", "tr"];

/// An empty folder for the packages, which also stands for the system's temporary folder.
fn fresh(name: &str) -> PathBuf {
	let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("repackaging {name}"));
	let _ = fs::remove_dir_all(&folder);
	fs::create_dir_all(&folder).unwrap();
	folder
}

fn script(flags: &[&str], out: &Path) -> Command {
	let mut script = Command::new(std::env::var_os("JUDGE_SH").unwrap_or_else(|| "/bin/sh".into()));
	script.arg(project_path("testdata/package.sh")).args(flags).arg(out).env("TMPDIR", out);
	script.stdout(Stdio::piped()).stderr(Stdio::piped());
	script
}

fn package(flags: &[&str], out: &Path) -> Run {
	script(flags, out).output().unwrap().into()
}

/// Every path below a folder, with its bytes if it is a file.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
	let mut all = BTreeMap::new();
	for entry in fs::read_dir(folder).into_iter().flatten() {
		let path = entry.unwrap().path();
		all.extend(contents(&path));
		all.insert(path.clone(), fs::read(&path).ok());
	}
	all
}

#[track_caller]
fn assert_refused(out: &Path, message: &str) {
	let before = contents(out);
	let Run { stderr, status, .. } = package(&[], out);
	assert!(status == Some(1) && stderr.contains(message), "{stderr}");
	assert!(stderr.contains("remove it") && contents(out) == before, "{stderr}");
}

/// Fills a folder with programs that only exit with `status`.
fn stand_ins(folder: &Path, tools: &[&str], status: u8) {
	let write =
		r#"for tool; do printf '#!/bin/sh\nexit %s\n' "$0" >"$tool"; chmod +x "$tool"; done"#;
	let mut shell = Command::new("/bin/sh");
	shell.args(["-c", write, &status.to_string()]).args(tools).current_dir(folder);
	assert!(shell.status().unwrap().success());
}

#[test]
fn a_missing_tool_is_named_before_anything_changes() {
	for missing in CHECKED_TOOLS {
		let (tools, out) = (fresh("few tools"), fresh("no tool").join("problems"));
		stand_ins(&tools, &CHECKED_TOOLS, 0);
		fs::remove_file(tools.join(missing)).unwrap();
		let found = Run::from(script(&[], &out).env("PATH", tools).output().unwrap());
		let message = format!("package.sh: cannot find {missing}; install it\n");
		assert!(found.status == Some(1) && found.stderr.ends_with(&message), "{found:?}");
		assert!(!out.exists());
	}
}

#[test]
fn a_checksum_that_fails_vouches_for_nothing() {
	let (tools, out) = (fresh("broken cksum"), fresh("unsummed"));
	stand_ins(&tools, &["cksum"], 1);
	fs::create_dir(out.join("zoac")).unwrap();
	fs::write(out.join("zoac/written.txt"), "folder - .\n").unwrap();
	fs::write(out.join("zoac/mine.in"), "z o\n").unwrap();
	let before = contents(&out);
	let path = format!("{}:{}", tools.display(), std::env::var("PATH").unwrap());
	let found = Run::from(script(&[], &out).env("PATH", path).output().unwrap());
	assert!(found.status == Some(1) && found.stderr.contains("cannot read all of"), "{found:?}");
	assert!(contents(&out) == before);
}

#[test]
#[ignore = "slow"]
fn only_an_untouched_package_is_replaced() {
	let out = fresh("again");
	assert_eq!(package(&[], &out).status, Some(0));

	let added = out.join("ladder/data/secret/my case.in");
	fs::write(&added, "a,b\n").unwrap();
	assert_refused(&out, "/ladder/data/secret/my case.in was added or changed");
	fs::remove_file(&added).unwrap();
	std::os::unix::fs::symlink("elsewhere", &added).unwrap();
	assert_refused(&out, "/ladder/data/secret/my case.in was added or changed");
	fs::remove_file(&added).unwrap();
	fs::create_dir(&added).unwrap();
	assert_refused(&out, "/ladder/data/secret/my case.in was added or changed");
	fs::remove_dir(&added).unwrap();

	let answer = out.join("zoac/data/sample/01-sample.ans");
	fs::write(&answer, "9\n").unwrap();
	assert_refused(&out, "/zoac/data/sample/01-sample.ans was added or changed");
	fs::remove_file(&answer).unwrap();
	assert_refused(&out, "/zoac/data/sample/01-sample.ans was removed");
	fs::write(&answer, "8\n").unwrap();

	assert_eq!(package(&["--domjudge"], &out).status, Some(0));
	assert!(out.join("zoac/problem.txt").exists() && !out.join("zoac/statement").exists());
	assert_eq!(fs::read_dir(&out).unwrap().count(), 3);

	fs::remove_file(out.join("wordquiz/written.txt")).unwrap();
	assert_refused(&out, &format!("cannot tell whether {}/wordquiz holds", out.display()));
}

#[test]
#[ignore = "slow"]
fn two_dots_lead_out_of_the_real_folder_and_not_out_of_a_link_to_it() {
	let folder = fresh("linked");
	let (link, out) = (folder.join("link"), folder.join("real/problems"));
	fs::create_dir_all(folder.join("real/here")).unwrap();
	std::os::unix::fs::symlink("real/here", &link).unwrap();
	let from_the_link = |arguments: &[&str]| {
		let mut shell = Command::new("sh");
		Run::from(shell.args(arguments).current_dir(&link).env("PWD", &link).output().unwrap())
	};
	let script = project_path("testdata/package.sh");
	let package = || from_the_link(&[script.to_str().unwrap(), "../problems"]);
	let Run { stderr, status, .. } = package();
	assert_eq!((status, stderr.as_str()), (Some(0), ""));

	// An untouched copy beside the link must not vouch for a changed package.
	assert!(Command::new("cp").arg("-R").args([&out, &folder]).status().unwrap().success());
	assert_eq!(from_the_link(&["../problems/zoac/input_validators/contest/build"]).status, Some(0));
	let Run { stderr, status, .. } = package();
	assert!(status == Some(1) && stderr.contains("/contest/validate was added"), "{stderr}");
}

#[test]
#[ignore = "slow"]
fn an_interrupted_run_leaves_nothing() {
	for signal in ["TERM", "HUP"] {
		let out = fresh("interrupted");
		let mut script = process::start(&mut script(&[], &out));
		let is_under_way = || {
			let mut entries = fs::read_dir(&out).unwrap().map(|entry| entry.unwrap().path());
			entries.any(|work| work.join("new/zoac/problem.yaml").exists())
		};
		while !is_under_way() {
			assert_eq!(script.0.try_wait().unwrap(), None);
			std::thread::sleep(std::time::Duration::from_millis(5));
		}
		let kill = format!("kill -{signal} {}", script.0.id());
		assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
		assert_eq!(finish(script).status, Some(1), "{signal}");
		assert_eq!(contents(&out).into_keys().next(), None, "{signal}");
	}
}
