//! Whose fixtures the check uses, once the project is copied or moved, and where it keeps its files.

use crate::common::process::{binary, output, Run};
use crate::common::{own_data, project_path};
use crate::harness::*;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

const WHERE_TO_RUN: &str =
	"; the check needs the project's testdata folder, so run it in the project's top folder";

fn copy(from: &Path, to: &Path) {
	assert!(Command::new("cp").arg("-Rp").args([from, to]).status().unwrap().success());
}

/// Gives a project a first fixture of its own, whose text is `name`.
fn mark(project: &Path, name: &str) {
	let input = format!("q p\n{name}\n");
	fs::write(project.join("testdata/zoac/00-mark.out"), output("zoac", &input)).unwrap();
	fs::write(project.join("testdata/zoac/00-mark.in"), input).unwrap();
}

#[track_caller]
fn assert_uses(name: &str, mut check: Command) {
	check.args(AMPLE_TIME).args(["zoac", "tail", "-n", "1"]);
	let Run { stdout, stderr, .. } = run(check);
	assert!(stdout.contains(&format!("\n  found    \"{name}\\n\"\n")), "{stdout}{stderr}");
	assert!(stdout.contains(&format!("/{name}/target/check/zoac-")), "{stdout}");
}

fn cargo_run(project: &Path, target: &Path) -> Command {
	let mut cargo = Command::new(env!("CARGO"));
	cargo.args(["run", "--offline", "--example", "check", "--manifest-path"]);
	cargo.arg(project.join("Cargo.toml")).arg("--target-dir").arg(target).arg("--");
	cargo.current_dir("/usr");
	cargo
}

fn directly(executable: &Path) -> Command {
	let mut check = Command::new(executable);
	check.env_remove("CARGO_MANIFEST_DIR").env_remove("CARGO_PKG_NAME").current_dir("/usr");
	check
}

#[test]
fn the_check_uses_the_project_that_it_runs_from() {
	let folder = fresh_folder("projects");
	let [first, copied, moved] = ["first", "copied", "moved"].map(|name| folder.join(name));
	own_data::copy_project(&first);
	// The check needs no crate, and is built much sooner without.
	let manifest = fs::read_to_string(project_path("Cargo.toml")).unwrap();
	fs::write(first.join("Cargo.toml"), manifest.replace("assert_cmd", "# ")).unwrap();
	mark(&first, "first");
	assert_uses("first", cargo_run(&first, &first.join("target")));

	copy(&first, &copied);
	mark(&copied, "copied");
	let built = "target/debug/examples/check";
	assert_uses("copied", directly(&copied.join(built)));
	assert_uses("copied", cargo_run(&copied, &copied.join("target")));

	let mut by_another_cargo = directly(&first.join(built));
	by_another_cargo.env("CARGO_MANIFEST_DIR", &copied).env("CARGO_PKG_NAME", "homework");
	assert_uses("first", by_another_cargo);
	let mut by_a_namesake = directly(&first.join(built));
	by_a_namesake.env("CARGO_MANIFEST_DIR", &folder).env("CARGO_PKG_NAME", env!("CARGO_PKG_NAME"));
	assert_uses("first", by_a_namesake);

	// This copy lies outside any project, as it would after `cargo install`.
	let installed = std::env::temp_dir().join(format!("installed-check-{}", std::process::id()));
	copy(&first.join(built), &installed);
	assert_uses("first", directly(&installed));

	fs::rename(&first, &moved).unwrap();
	let mut lost = directly(&installed);
	lost.args(["zoac", "true"]);
	let lost = run(lost);
	fs::remove_file(installed).unwrap();
	assert!(refusal(lost).ends_with(&format!("{WHERE_TO_RUN}, as cargo run --example check\n")));
	mark(&moved, "moved");
	assert_uses("moved", directly(&moved.join(built)));
	assert_uses("moved", cargo_run(&moved, &moved.join("target")));
	// Only Cargo can tell the project here, as the executable lies in another.
	assert_uses("moved", cargo_run(&moved, &copied.join("target")));
	fs::remove_dir_all(folder).unwrap();
}

#[test]
fn a_check_that_rustc_built_elsewhere_says_where_to_run_it_and_works_there() {
	let elsewhere = std::env::temp_dir().join(format!("rustc-check-{}", std::process::id()));
	fs::create_dir(&elsewhere).unwrap();
	let mut rustc = Command::new("rustc");
	rustc.arg(project_path("testdata/judge/check.rs")).arg("--out-dir").arg(&elsewhere);
	assert!(rustc.env_remove("CARGO_MANIFEST_DIR").status().unwrap().success());
	let [outside, inside] = [&elsewhere, &project()].map(|folder| {
		let mut check = directly(&elsewhere.join("check"));
		check.args(AMPLE_TIME).arg("zoac").arg(binary("zoac")).current_dir(folder);
		run(check)
	});
	fs::remove_dir_all(elsewhere).unwrap();

	let message = refusal(outside);
	assert!(message.starts_with("check: cannot read ./testdata/zoac.md: "), "{message}");
	assert!(message.ends_with(&format!("{WHERE_TO_RUN}\n")), "{message}");
	acceptance(inside);
}

#[test]
fn a_project_that_cannot_be_written_to_gives_way_to_a_new_temporary_folder() {
	let (project, temporary) = (new_project("closed project"), fresh_folder("temporary"));
	// Unlike a lack of rights, a file in the folder's place stops root too.
	fs::write(project.join("target"), "").unwrap();
	fs::create_dir(temporary.join("check-zoac-1")).unwrap();
	let check = |temporary: &Path, solution: &Path| {
		let mut command = check(&AMPLE_TIME);
		command.arg("zoac").arg(solution).current_dir(&project);
		command.env("CARGO_MANIFEST_DIR", &project).env("TMPDIR", temporary);
		run(command)
	};
	assert_eq!(check(&temporary, binary("zoac")).status, Some(0));

	let Run { stdout, status, .. } = check(&temporary, Path::new("cat"));
	let folder = temporary.join("check-zoac-2");
	let line = format!("\nYour output:     {}\n", folder.join("found.txt").display());
	assert!(status == Some(1) && stdout.contains(&line), "{stdout}");
	assert_eq!(fs::read_to_string(folder.join("found.txt")).unwrap(), "z o\nzoac\n");
	assert_eq!(folder.metadata().unwrap().permissions().mode() & 0o777, 0o700);
	assert_eq!(fs::read_dir(&temporary).unwrap().count(), 2);

	let message = refusal(check(&project.join("target"), Path::new("cat")));
	assert_eq!(message.matches("cannot create").count(), 2, "{message}");
}

#[test]
fn a_problem_without_fixtures_is_refused() {
	let (project, folder) = project_without_fixtures("no fixtures", "zoac");
	fs::write(folder.join("._01-sample.in"), "").unwrap();
	let message = || {
		let mut command = check(&["zoac"]);
		command.arg(binary("zoac")).env("CARGO_MANIFEST_DIR", &project);
		refusal(run(command))
	};
	let cause = format!("expected the contest fixtures in {}, found no .in file", folder.display());
	assert_eq!(message(), format!("check: {cause}\n"));

	// The project itself was found, so another place to run would not help.
	fs::remove_dir_all(&folder).unwrap();
	assert!(message().ends_with("(os error 2)\n"), "{}", message());
}
