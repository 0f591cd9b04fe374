//! Commands that do not start the solution.

use crate::common::process::{binary, Run};
use crate::harness::*;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Command;

const COMPILE: &str = "; compile it first, or put its interpreter before it\n";
const CRLF: &str = "#! line ends in CRLF, which some interpreters refuse; LF works with all";
const PATH_OR_COMMAND: &str = ".
If this is the path of one file, check its spelling.
If it is a whole command, give its words without the quotes around them all. No shell runs it,
so for a shell's syntax, such as &&, write sh -c \"...\" (cmd /c \"...\" on Windows).
But java gets a judge's flags only as the command's first word, so do not put it behind a shell.
For a class in another folder, such as sol, write java -cp sol Main.
Compile first, and leave the compiler out of the command, where it would count toward the time.";

fn check_in(folder: &Path, first_in_path: &Path, command: &str) -> Run {
	let mut check = check(&AMPLE_TIME);
	check.args(["zoac", command]).current_dir(folder).env("PATH", path_with(first_in_path));
	run(check)
}

/// Checks `./mine`, an executable file of that text.
fn check_script(folder: &str, text: &str) -> Run {
	let folder = fresh_folder(folder);
	write_executable(&folder.join("mine"), text);
	check_in(&folder, &folder, "./mine")
}

#[test]
fn a_bare_name_that_would_start_another_file_is_refused() {
	let (folder, installed) = (fresh_folder("namesake"), binary("zoac").parent().unwrap());
	acceptance(check_in(&folder, installed, "zoac"));

	write_executable(&folder.join("zoac"), "#!/bin/sh\necho 9\n");
	let advice = "; write ./zoac for the file in this folder\n";
	let message = format!("check: \"zoac\" would start {}{advice}", binary("zoac").display());
	assert_eq!(refusal(check_in(&folder, installed, "zoac")), message);
	assert!(refusal(check_in(&folder, Path::new("/nowhere"), "zoac")).ends_with(advice));
	assert_eq!(failure(check_in(&folder, installed, "./zoac")).saved[2], "9\n");

	// The search passes over a file that is not executable.
	fs::remove_file(folder.join("zoac")).unwrap();
	fs::write(folder.join("zoac"), "echo 9\n").unwrap();
	let both = format!(".:{}", installed.display());
	assert!(refusal(check_in(&folder, Path::new(&both), "zoac")).ends_with(COMPILE));
}

#[test]
fn only_a_program_is_told_to_get_a_path_and_any_other_file_at_once_to_be_compiled() {
	let folder = fresh_folder("bare names");
	fs::write(folder.join("mine.cpp"), "int main() {}\n").unwrap();
	fs::write(folder.join("mine.py"), "print(8)\n").unwrap();
	write_executable(&folder.join("marked.cpp"), "#include <cstdio>\n");
	write_executable(&folder.join("marked.rs"), "#![forbid(unsafe_code)]\n");
	write_executable(&folder.join("mine.exe"), "MZ");
	std::os::unix::fs::symlink(binary("zoac"), folder.join("mine")).unwrap();
	let message = |name| refusal(check_in(&folder, Path::new("/nowhere"), name));
	for name in ["mine.cpp", "mine.py", "marked.cpp", "marked.rs"] {
		let cause = "the file in this folder is not a program";
		assert_eq!(message(name), format!("check: cannot start {name:?}: {cause}{COMPILE}"));
	}
	assert!(message("./marked.rs").ends_with(COMPILE));
	for name in ["mine", "mine.exe"] {
		assert!(message(name).ends_with(&format!("; write ./{name} for the file in this folder\n")));
	}
}

#[test]
fn a_program_that_lost_its_execute_bit_is_told_a_chmod_that_mends_it() {
	let script = format!("#!/bin/sh\nexec {}\n", quoted(binary("zoac")));
	for bytes in [script.into_bytes(), fs::read(binary("zoac")).unwrap()] {
		for (name, for_a_shell) in [("mine", "./mine"), ("it's mine", r"'./it'\''s mine'")] {
			let folder = fresh_folder("unzipped");
			fs::write(folder.join(name), &bytes).unwrap();
			let chmod = format!("chmod +x {for_a_shell}");
			let advice = format!("the file lacks its execute bit; run {chmod}");
			let path = format!("./{name}");
			for (command, end) in
				[(&*path, String::new()), (name, format!(", and then write {path}"))]
			{
				let message = refusal(check_in(&folder, &folder, command));
				assert_eq!(message, format!("check: cannot start {command:?}: {advice}{end}\n"));
			}
			let in_path = refusal(check_in(Path::new("/usr"), &folder, name));
			assert!(
				in_path.ends_with(&format!("chmod +x {}\n", quoted(&folder.join(name)))),
				"{in_path}"
			);

			let mut shell = Command::new("/bin/sh");
			assert!(shell.args(["-c", &chmod]).current_dir(&folder).status().unwrap().success());
			assert_ne!(folder.join(name).metadata().unwrap().mode() & 0o100, 0);
		}
	}
}

#[test]
fn a_file_is_told_to_chmod_only_if_its_first_bytes_are_a_programs() {
	let folder = fresh_folder("binary files");
	for (kind, start, is_executable) in [
		("Mach-O", &b"\xCF\xFA\xED\xFE\x0C\0\0\x01\0\0\0\0\x02"[..], true),
		("universal Mach-O", b"\xCA\xFE\xBA\xBE\0\0\0\x02", true),
		("Mach-O object", b"\xCF\xFA\xED\xFE\x0C\0\0\x01\0\0\0\0\x01", false),
		("ELF object", b"\x7FELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x01\0", false),
		("Java class", b"\xCA\xFE\xBA\xBE\0\0\0\x34", false),
		("Windows program", b"MZ\x90\0", false),
		("Rust source", b"#![forbid(unsafe_code)]\n", false),
		("jar", b"PK\x03\x04\x14\0", false),
		("UTF-16 source", b"\xFF\xFEi\0n\0t\0", false),
	] {
		fs::write(folder.join("mine"), start).unwrap();
		for command in ["mine", "./mine"] {
			let message = refusal(check_in(&folder, &folder, command));
			assert_eq!(message.contains("chmod +x"), is_executable, "{kind}: {message}");
			assert_eq!(message.ends_with(COMPILE), !is_executable, "{kind}: {message}");
		}
	}
}

#[test]
fn a_script_whose_interpreter_exists_but_cannot_start_gets_no_guess() {
	let folder = fresh_folder("interpreter exists");
	write_executable(&folder.join("mine"), "#!/dev/null\n");
	for command in ["mine", "./mine"] {
		let message = refusal(check_in(&folder, &folder, command));
		assert!(message.ends_with("(os error 13)\n"), "{message}");
	}
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_needs_a_missing_file_is_said_to_exist() {
	let folder = fresh_folder("nested interpreters");
	write_executable(&folder.join("mine"), "#!./inner\n");
	write_executable(&folder.join("inner"), "#!/no/python\n");
	let message = refusal(check_in(&folder, &folder, "./mine"));
	let advice = "the file exists, so install the interpreter or the loader that it needs";
	assert!(message.ends_with(&format!("(os error 2); {advice}\n")), "{message}");
}

#[test]
fn a_lack_of_open_files_is_not_blamed_on_the_solution() {
	// A shell needs a limit above 10, so the lower numbers are used up in its place.
	let errors_with_limit = |files: u32| {
		let setting = format!("exec 4<&0 5<&0 6<&0 7<&0 8<&0 9<&0 && ulimit -n {files}");
		let mut check = check_after(&setting, &["zoac"]);
		check.arg(binary("zoac"));
		run(check).stderr
	};
	let message =
		(11..40).map(errors_with_limit).find(|text| text.contains("cannot start")).unwrap();
	// Off Linux, `ps` cannot start either, and a warning comes first.
	let last = message.lines().last().unwrap();
	let start = format!("check: cannot start {:?}: ", binary("zoac"));
	assert!(last.starts_with(&start) && last.ends_with("(os error 24)"), "{message}");
}

#[test]
fn a_bare_name_is_taken_if_path_leads_to_the_same_file() {
	let folder = fresh_folder("same file");
	write_executable(&folder.join("mine"), "#!/bin/sh\necho 9\n");
	let [soft, hard] = ["soft link", "hard link"].map(fresh_folder);
	std::os::unix::fs::symlink(folder.join("mine"), soft.join("mine")).unwrap();
	fs::hard_link(folder.join("mine"), hard.join("mine")).unwrap();
	for first_in_path in [&folder, Path::new("."), Path::new(""), &soft, &hard] {
		assert_eq!(failure(check_in(&folder, first_in_path, "mine")).saved[2], "9\n");
	}
	fs::create_dir(folder.join("zoac")).unwrap();
	acceptance(check_in(&folder, binary("zoac").parent().unwrap(), "zoac"));
}

#[test]
fn a_bad_interpreter_line_is_blamed() {
	let message = |text| refusal(check_script("interpreter", text));
	let start = "check: cannot start \"./mine\": ";
	assert_eq!(message("#!/bin/sh\r\necho 8\r\n"), format!("{start}its {CRLF}\n"));
	let no_path = "its #! line, \"#!python3\", needs a path, as in #!/usr/bin/env python3\n";
	assert_eq!(message("#!python3\nprint(8)\n"), format!("{start}{no_path}"));
	for (text, fault) in [("#!sh -e\r\n", "needs a path"), ("#!/no/python -u\r\n", "is missing")] {
		let both = message(text);
		assert!(both.contains(fault) && both.contains(CRLF), "{both}");
	}
	let missing = "its #! line, \"#!/no/python\", names an interpreter that is missing\n";
	assert_eq!(message("#!/no/python\nprint(8)\n"), format!("{start}{missing}"));

	let installed = fresh_folder("installed script");
	write_executable(&installed.join("mine"), "#!/no/python\n");
	assert!(refusal(check_in(Path::new("/usr"), &installed, "mine")).ends_with(missing));
}

#[test]
fn a_bad_interpreter_line_is_blamed_where_it_looks_like_a_crash() {
	let verdict = |text| failure(check_script("env", text)).verdict;
	assert!(verdict("#! /usr/bin/env no-python\n").contains("names an interpreter that is missing"));
	for text in ["#!/usr/bin/env sh\nno-python\n", "#!/bin/sh -e\nno-python\n"] {
		let verdict = verdict(text);
		assert!(verdict.contains("exit status: 127") && !verdict.contains("#!"), "{verdict}");
	}
}

#[test]
fn a_crlf_is_stated_after_any_crash_and_is_never_called_its_cause() {
	// Like perl, `false` takes no offence at the CR, and then fails for a reason of its own.
	let tool = ["/bin/false", "/usr/bin/false"].into_iter().find(|tool| Path::new(tool).exists());
	for line in ["/usr/bin/env sh", "/bin/sh -e", "/bin/sh ", &format!("{} -w", tool.unwrap())] {
		let verdict = failure(check_script("crlf", &format!("#!{line}\r\necho 8\r\n"))).verdict;
		assert!(verdict.starts_with("Crashed") && !verdict.contains("cause"), "{verdict}");
		assert!(verdict.contains(&format!("\nIts {CRLF}.")), "{verdict}");
	}
}

#[test]
fn a_path_that_denies_permission_changes_no_advice() {
	// Files that are not executable have the effect of a closed folder, and on root too.
	let [closed, folder] = ["closed", "behind closed"].map(fresh_folder);
	for name in ["direct", "no-python", "pyhton"] {
		fs::write(closed.join(name), "").unwrap();
	}
	write_executable(&folder.join("direct"), "#!/no/python\n");
	write_executable(&folder.join("by-env"), "#!/usr/bin/env no-python\n");
	let both = format!("{}:{}", closed.display(), folder.display());
	let found = |command| check_in(Path::new("/usr"), Path::new(&both), command);
	let missing = "names an interpreter that is missing";
	assert!(refusal(found("direct")).contains(missing));
	assert!(failure(found("by-env")).verdict.contains(missing));
	assert!(refusal(found("pyhton")).ends_with("; check its spelling, or install it\n"));
}

#[test]
fn any_other_file_that_cannot_start_needs_a_compiler_or_an_interpreter() {
	for text in ["print(8)\n", "", "\u{feff}#!/bin/sh\necho 9\n", "\x7FELF of another machine"] {
		assert!(refusal(check_script("no line", text)).ends_with(COMPILE), "{text:?}");
	}
	let folder = fresh_folder("not executable");
	fs::write(folder.join("my code.py"), "print(8)\n").unwrap();
	assert!(refusal(check_in(&folder, &folder, "./my code.py")).ends_with(COMPILE));
}

#[test]
fn a_command_that_is_no_file_gets_the_advice_that_fits() {
	for (command, advice) in [
		("./no-such-solution", "; give the path of the solution's file"),
		("./bin", "; give the path of the solution's file"),
		("/dev/null/mine", ""),
		("pyhton", "; check its spelling, or install it"),
		("python3 mine.py", PATH_OR_COMMAND),
		("./my work/mien", PATH_OR_COMMAND),
		("--all", "; the check's options go before PROGRAM"),
		("-h", "; the check's options go before PROGRAM"),
	] {
		// The system's own words depend on whether every folder in PATH is open to the user.
		let cause = Command::new(command).current_dir("/usr").status().unwrap_err();
		let message = format!("check: cannot start {command:?}: {cause}{advice}\n");
		assert_eq!(refusal(run(check(&["zoac", command]))), message);
	}
}

#[test]
fn a_command_in_quotes_is_accepted_once_the_advice_is_followed() {
	let folder = fresh_folder("commands");
	fs::create_dir(folder.join("my sol")).unwrap();
	let script = format!("#!/bin/sh\nexec {}\n", quoted(binary("zoac")));
	write_executable(&folder.join("my sol/mine"), &script);
	write_executable(&folder.join("z.sh"), &script);
	// The user's shell reads what is typed. In it, `check` is the check of a zoac solution.
	let typed = |line: &str| {
		let mut shell = Command::new("/bin/sh");
		let check = format!("check() {{ \"$0\" {} zoac \"$@\"; }}", AMPLE_TIME.join(" "));
		shell.args(["-c", &format!("{check}; {line}")]).arg(executable()).current_dir(&folder);
		shell.env("CARGO_MANIFEST_DIR", project());
		run(shell)
	};
	for (command, mended) in [
		("sh z.sh", "check sh z.sh"),
		("cd my* && ./mine", "check sh -c \"cd my* && ./mine\""),
		("A=1 sh z.sh", "check sh -c \"A=1 sh z.sh\""),
		// `cp` stands for a compiler.
		("cp z.sh a.out && ./a.out", "cp z.sh a.out && check ./a.out"),
		("./my sol/mien", "check \"./my sol/mine\""),
	] {
		let message = refusal(typed(&format!("check \"{command}\"")));
		assert!(message.ends_with(&format!("{PATH_OR_COMMAND}\n")), "{message}");
		acceptance(typed(mended));
	}
}

#[test]
fn the_solution_has_the_callers_folder_and_environment() {
	let mut command = judge(&AMPLE_TIME, "zoac", "pwd; env | grep ^MINE=");
	command.env("MINE", "a b");
	assert_eq!(failure(run(command)).saved[2], "/usr\nMINE=a b\n");
}
