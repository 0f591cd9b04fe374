//! `package.sh` writes where it is told, and a second or an interrupted run loses nothing. Most
//! tests are slow: `cargo test --test repackaging -- --ignored`. `JUDGE_SH` names another shell.
#![cfg(unix)]

pub mod common;

use common::own_data;
use common::process::{self, finish, put_first_in_path, stand_in, Run};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;

const CHECKED_TOOLS: [&str; 2] = ["sed", "tr"];

/// An empty folder for the packages, which also stands for the system's temporary folder.
fn fresh(name: &str) -> PathBuf {
	let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("repackaging {name}"));
	let _ = fs::remove_dir_all(&folder);
	fs::create_dir_all(&folder).unwrap();
	folder
}

/// The script lies in a copy of the project that has the tests' own data.
fn script_file() -> PathBuf {
	static COPIED: Mutex<Option<PathBuf>> = Mutex::new(None);
	let copy = || {
		let project = fresh("project");
		own_data::copy_project(&project);
		project.join("testdata/package.sh")
	};
	COPIED.lock().unwrap().get_or_insert_with(copy).clone()
}

fn script(flags: &[&str], out: &Path) -> Command {
	let mut script = Command::new(std::env::var_os("JUDGE_SH").unwrap_or_else(|| "/bin/sh".into()));
	script.arg(script_file()).args(flags).arg(out).env("TMPDIR", out);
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

/// Runs the script with a stand-in for one tool, which finds the real ones in `$REAL_PATH`.
fn package_with(tool: &str, text: &str, out: &Path) -> Run {
	let tools = fresh(&format!("own {tool}"));
	stand_in(&tools.join(tool), text);
	let mut script = script(&[], out);
	put_first_in_path(&mut script, &tools);
	script.env("OUT", out).output().unwrap().into()
}

fn refusal(taken: &Path) -> Run {
	let stderr =
		format!("package.sh: {} exists; remove it, or choose another DIR\n", taken.display());
	Run { stdout: String::new(), stderr, status: Some(1) }
}

#[test]
fn a_missing_tool_is_named_before_anything_changes() {
	for missing in CHECKED_TOOLS {
		let (tools, out) = (fresh("few tools"), fresh("no tool").join("problems"));
		CHECKED_TOOLS.iter().for_each(|tool| stand_in(&tools.join(tool), "true"));
		fs::remove_file(tools.join(missing)).unwrap();
		let found = Run::from(script(&[], &out).env("PATH", tools).output().unwrap());
		let message = format!("package.sh: cannot find {missing}; install it\n");
		assert!(found.status == Some(1) && found.stderr.ends_with(&message), "{found:?}");
		assert!(!out.exists());
	}
}

#[test]
fn whatever_has_a_packages_name_stops_the_script_before_it_builds() {
	let kinds: [fn(&Path) -> std::io::Result<()>; 3] = [
		|path| fs::create_dir(path),
		|path| fs::write(path, "mine"),
		|path| std::os::unix::fs::symlink("nowhere", path),
	];
	for name in ["zoac", "wordquiz", "ladder"] {
		for make in kinds {
			let out = fresh("taken");
			make(&out.join(name)).unwrap();
			let before = contents(&out);
			assert_eq!(package_with("rustc", "exit 9", &out), refusal(&out.join(name)));
			assert_eq!(contents(&out), before);
		}
	}
}

#[test]
#[ignore = "slow"]
fn a_second_run_keeps_the_packages_of_the_first() {
	let out = fresh("again");
	assert_eq!(package(&[], &out).status, Some(0));
	assert_eq!(fs::read_dir(&out).unwrap().count(), 3);
	let before = contents(&out);
	assert_eq!(package(&["--domjudge"], &out), refusal(&out.join("zoac")));
	assert!(contents(&out) == before);
}

#[test]
#[ignore = "slow"]
fn a_folder_that_appears_during_the_build_is_neither_lost_nor_written_into() {
	let out = fresh("appearing");
	let during_the_build = r#"PATH=$REAL_PATH; mkdir -p "$OUT/ladder"; exec cp "$@""#;
	assert_eq!(package_with("cp", during_the_build, &out), refusal(&out.join("ladder")));
	assert_eq!(contents(&out), BTreeMap::from([(out.join("ladder"), None)]));

	let out = fresh("appearing");
	let after_the_last_look =
		r#"PATH=$REAL_PATH; mkdir -p "$OUT/zoac"; echo work >"$OUT/zoac/mine"; exec mv "$@""#;
	assert_eq!(package_with("mv", after_the_last_look, &out).status, Some(1));
	let mine = [(out.join("zoac"), None), (out.join("zoac/mine"), Some(b"work\n".to_vec()))];
	assert_eq!(contents(&out), BTreeMap::from(mine));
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
	let script = script_file();
	let package = || from_the_link(&[script.to_str().unwrap(), "../problems"]);
	let Run { stderr, status, .. } = package();
	assert_eq!((status, stderr.as_str()), (Some(0), ""));

	assert_eq!(from_the_link(&["../problems/zoac/input_validators/contest/build"]).status, Some(0));
	assert!(out.join("zoac/input_validators/contest/validate").exists());
	assert_eq!(package(), refusal(Path::new("../problems/zoac")));
}

#[test]
#[ignore = "slow"]
fn an_interrupted_run_leaves_nothing() {
	for signal in ["TERM", "HUP"] {
		if common::skipping::is_ignored(signal) {
			continue;
		}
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
