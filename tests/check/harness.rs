//! Running the check, and taking its report apart.

use crate::common::fixtures::{self, Fixture};
use crate::common::own_data;
use crate::common::process::{binary, compile, finish_within, start, Run, PATIENCE};
use crate::lifeline::{Lifeline, PASS_ON};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;

/// With this time limit, a busy machine changes no verdict.
pub const AMPLE_TIME: [&str; 2] = ["--time-limit", "100"];

pub fn executable() -> PathBuf {
	static BUILT: Mutex<Option<PathBuf>> = Mutex::new(None);
	let build = || compile("testdata/judge/check.rs", "check", &["-O"]);
	BUILT.lock().unwrap().get_or_insert_with(build).clone()
}

/// The check finds its statements and fixtures here, unless a test sets `CARGO_MANIFEST_DIR` anew.
pub fn project() -> PathBuf {
	static MADE: Mutex<Option<PathBuf>> = Mutex::new(None);
	let make = || {
		let project = new_project("project");
		// `--all` gives up after ten cases, and a test wants that to happen among the fixtures.
		for presses in 3..=14 {
			let fixture = project.join(format!("testdata/zoac/{presses:02}-presses"));
			let input = format!("q p\n{}\n", "q".repeat(presses));
			fs::write(fixture.with_extension("in"), input).unwrap();
			fs::write(fixture.with_extension("out"), format!("{presses}\n")).unwrap();
		}
		project
	};
	MADE.lock().unwrap().get_or_insert_with(make).clone()
}

/// Makes a project with the tests' own data, which its test may change.
pub fn new_project(name: &str) -> PathBuf {
	let project = fresh_folder(name);
	own_data::copy_project(&project);
	project
}

/// Makes a project that has no fixture for `program`, and returns it and the folder for some.
pub fn project_without_fixtures(name: &str, program: &str) -> (PathBuf, PathBuf) {
	let project = new_project(name);
	let folder = project.join("testdata").join(program);
	fs::remove_dir_all(&folder).unwrap();
	fs::create_dir(&folder).unwrap();
	(project, folder)
}

pub fn check(arguments: &[&str]) -> Command {
	check_after("true", arguments)
}

/// The check starts from a shell that has run `setting`. Its current folder is outside the project,
/// as a user's may be. The C locale keeps tools' messages in English, and core files are off.
pub fn check_after(setting: &str, arguments: &[&str]) -> Command {
	let mut shell = Command::new("/bin/sh");
	shell.args(["-c", &format!("{PASS_ON}; ulimit -c 0; {setting} && exec \"$0\" \"$@\"")]);
	shell.arg(executable()).args(arguments).current_dir("/usr").env("LC_ALL", "C");
	shell.env("CARGO_MANIFEST_DIR", project());
	shell
}

/// In `script`, `$0` is the solver.
pub fn judge(options: &[&str], program: &str, script: &str) -> Command {
	let mut command = check(options);
	command.args([program, "/bin/sh", "-c", script]).arg(binary(program));
	command
}

/// Returns a solution, and a function that counts its runs. The solution runs `script` on the cases
/// whose numbers, from 1, fit the shell pattern `numbers`, and is right on the others.
pub fn on_cases(name: &str, numbers: &str, script: &str) -> (String, impl Fn() -> usize) {
	let log = fresh_folder(name).join("runs");
	let count = format!("echo >>{0}; case $(($(wc -l <{0}))) in", quoted(&log));
	let runs = move || fs::read(&log).unwrap().len();
	(format!("{count} {numbers}) {script};; *) exec \"$0\";; esac"), runs)
}

/// Returns a right solution that first runs `script`, on the first case alone.
pub fn once_before_solving(name: &str, script: &str) -> String {
	on_cases(name, "1", &format!("{script} && exec \"$0\"")).0
}

/// No process may outlive the check.
pub fn run(command: Command) -> Run {
	let (found, mut lifeline) = run_with_leftovers(command);
	assert!(lifeline.is_everyone_gone(), "a process was left running after {found:?}");
	found
}

/// Processes may outlive the check here. Any that hang end when the lifeline is dropped.
pub fn run_with_leftovers(mut command: Command) -> (Run, Lifeline) {
	let (lifeline, other_end) = Lifeline::new();
	let check = start(command.stdin(other_end).stdout(Stdio::piped()).stderr(Stdio::piped()));
	// The command holds a copy of the socket's other end, which would keep the socket open.
	drop(command);
	(finish_within(10 * PATIENCE, check), lifeline)
}

#[track_caller]
pub fn accepted(program: &str, script: &str) -> String {
	acceptance(run(judge(&AMPLE_TIME, program, script)))
}

#[track_caller]
pub fn acceptance(Run { stdout, stderr, status }: Run) -> String {
	assert_eq!((status, stderr.as_str()), (Some(0), ""), "{stdout}");
	stdout
}

/// Returns the seconds in a report that accepts a solution.
pub fn slowest(report: &str) -> f64 {
	report.split_once("Slowest: ").unwrap().1.split_once(' ').unwrap().0.parse().unwrap()
}

pub struct Failure {
	/// The verdict is the report without its opening "Running" lines and the lines that name a file.
	pub verdict: String,
	/// The files are the input, the expected output, the solution's output and its standard error.
	pub saved: [String; 4],
}

#[track_caller]
pub fn failed(program: &str, script: &str) -> Failure {
	failure(run(judge(&AMPLE_TIME, program, script)))
}

#[track_caller]
pub fn failure(Run { stdout, stderr, status }: Run) -> Failure {
	assert_eq!((status, stderr.as_str()), (Some(1), ""), "{stdout}");
	let mut lines: Vec<_> = stdout.lines().skip_while(|l| l.starts_with("Running ")).collect();
	let first = lines.iter().position(|line| line.starts_with("Input: ")).expect(&stdout);
	let paths = [
		("Input:           ", "input.txt"),
		("Expected output: ", "expected.txt"),
		("Your output:     ", "found.txt"),
		("Standard error:  ", "stderr.txt"),
	]
	.map(|(label, name)| {
		let path = Path::new("/usr").join(lines.remove(first).strip_prefix(label).expect(&stdout));
		assert!(
			path.starts_with(project().join("target/check")) && path.ends_with(name),
			"{stdout}"
		);
		path
	});
	let folder = paths[0].parent().unwrap().to_owned();
	let saved = paths.map(|path| String::from_utf8_lossy(&fs::read(path).unwrap()).into());
	assert_eq!(fs::read_dir(&folder).unwrap().count(), saved.len());
	fs::remove_dir_all(folder).unwrap();
	Failure { verdict: lines.join("\n"), saved }
}

/// Returns the message of a check that cannot run.
#[track_caller]
pub fn refusal(Run { stdout, stderr, status }: Run) -> String {
	assert_eq!(status, Some(2), "{stdout}{stderr}");
	stderr
}

pub fn fixtures_of(program: &str) -> Vec<Fixture> {
	fixtures::load(&project().join("testdata").join(program)).unwrap()
}

pub fn contest_fixtures(program: &str) -> usize {
	fixtures_of(program).len()
}

pub fn fresh_folder(name: &str) -> PathBuf {
	let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("check {name}"));
	let _ = fs::remove_dir_all(&folder);
	fs::create_dir_all(&folder).unwrap();
	folder
}

/// A shell writes the file. If this process had it open while another test forks, the file could
/// not be run ("Text file busy").
pub fn write_executable(path: &Path, text: &str) {
	let mut shell = Command::new("/bin/sh");
	shell.args(["-c", "printf %s \"$1\" >\"$0\""]).arg(path).arg(text);
	assert!(shell.status().unwrap().success());
	fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

/// Quotes a path for a shell.
pub fn quoted(path: &Path) -> String {
	format!("'{}'", path.to_str().unwrap().replace('\'', r"'\''"))
}

/// Returns the tests' PATH with a folder put in front.
pub fn path_with(folder: &Path) -> String {
	format!("{}:{}", folder.display(), std::env::var("PATH").unwrap())
}
