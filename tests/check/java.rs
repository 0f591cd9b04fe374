//! The flags that a command named `java` gets. `.ci/java` tests what they do to a real JVM.

use crate::common::process::binary;
use crate::harness::*;
use std::process::Command;

const ALL: &str = "-Dfile.encoding=UTF-8 -Dstdin.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
	-Duser.language=en -Xss64m -XX:-UsePerfData -XX:ErgoHeapSizeLimit=384m";
const NO_HEAP: &str = "-Dfile.encoding=UTF-8 -Dstdin.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
	-Duser.language=en -Xss64m -XX:-UsePerfData";
pub const VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];

/// Checks a stand-in for Java, which prints its arguments.
fn stand_in(folder: &str, program: &str, arguments: &str) -> Command {
	let folder = fresh_folder(folder);
	std::fs::create_dir(folder.join("java bin")).unwrap();
	let file = folder.join("java bin").join(program.rsplit('/').next().unwrap());
	write_executable(&file, "#!/bin/sh\nprintf %s \"$*\"\n");
	let mut command = check(&AMPLE_TIME);
	command.args(["zoac", program]).args(arguments.split(' '));
	command.current_dir(&folder).env("PATH", path_with(&folder.join("java bin")));
	for variable in VARIABLES {
		command.env_remove(variable);
	}
	command
}

#[track_caller]
fn assert_adds(flags: &str, command: Command, arguments: &str) {
	let mut found = run(command);
	if !flags.is_empty() {
		let line = format!("Giving java a judge's settings: {flags}\n");
		found.stdout = found.stdout.strip_prefix(&line).expect(&found.stdout).into();
	}
	let found = failure(found);
	assert!(found.verdict.starts_with("Wrong answer"), "{}", found.verdict);
	assert_eq!(found.saved[2..], [format!("{flags} {arguments}").trim_start(), ""]);
}

#[test]
fn java_by_name_or_by_path_gets_an_encoding_a_stack_and_a_heap() {
	for (program, flags) in
		[("java", ALL), ("./java bin/java", ALL), ("javac", ""), ("./java bin/java.sh", "")]
	{
		assert_adds(flags, stand_in("java names", program, "-cp . Main"), "-cp . Main");
	}
}

#[test]
fn the_users_flags_in_the_command_come_later_and_a_heap_flag_anywhere_drops_the_cap() {
	for (own, flags) in [
		("-Xss256m", ALL),
		("-XX:ThreadStackSize=512", ALL),
		("-Dfile.encoding=Cp1252", ALL),
		("-Xmx64m", NO_HEAP),
		("-XX:MaxRAMPercentage=50", NO_HEAP),
		("-Xmx1g -Xss1m", NO_HEAP),
		("-Xms450m -XX:+UseSerialGC -Dnote=-Xmx", ALL),
	] {
		let arguments = format!("{own} Main");
		assert_adds(flags, stand_in("java flags", "java", &arguments), &arguments);
		for variable in VARIABLES {
			let mut command = stand_in("java flags", "java", "Main");
			command.env(variable, own);
			assert_adds(flags, command, "Main");
		}
	}
}

#[test]
fn the_advice_on_a_shells_syntax_keeps_the_flags_for_a_class_in_another_folder() {
	let folder = fresh_folder("java in another folder");
	// This stands for a right solution that needs the larger stack.
	let solver = quoted(binary("zoac"));
	let java =
		format!("#!/bin/sh\ncase $* in *-Xss64m*'-cp sol Main') exec {solver};; esac; exit 1");
	write_executable(&folder.join("java"), &java);
	let checked = |words: &[&str]| {
		let mut command = check(&AMPLE_TIME);
		command.arg("zoac").args(words).env("PATH", path_with(&folder));
		run(command)
	};
	let message = refusal(checked(&["cd sol && java Main"]));
	assert!(message.contains("flags only as the command's first word"), "{message}");
	let advised = message.split_once("such as sol, write ").unwrap().1.split_once(".\n").unwrap().0;
	acceptance(checked(&advised.split(' ').collect::<Vec<_>>()));
	assert!(failure(checked(&["sh", "-c", advised])).verdict.starts_with("Crashed"));
}
