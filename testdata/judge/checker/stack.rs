//! Gives solutions a judge's stack. They inherit the check's own limit, which only a shell can set
//! without unsafe code. So the check replaces itself once, and a case pays nothing.

use std::io::Result;

/// Returns `Ok` only in the restarted check. This function must be called before any thread
/// starts.
#[cfg(unix)]
pub fn restart_with(mib: u64) -> Result<()> {
	use std::{env, os::unix::process::CommandExt, process::Command};

	const IS_RESTARTED: &str = "JUDGE_SOLVERS_CHECK_IS_RESTARTED";
	// The stack is never unlimited, or endless recursion would take all the machine's memory.
	const SCRIPT: &str = r#"
		if [ "$(ulimit -H -s)" = unlimited ] || [ "$(ulimit -H -s)" -ge "$1" ]; then
			ulimit -S -s "$1"
		else
			ulimit -S -s "$(ulimit -H -s)"
		fi
		shift
		exec "$@""#;

	if env::var_os(IS_RESTARTED).is_some() {
		env::remove_var(IS_RESTARTED);
		return Ok(());
	}
	let mut shell = Command::new("/bin/sh");
	shell.args(["-c", SCRIPT, "check", &(mib << 10).to_string()]);
	Err(shell.arg(env::current_exe()?).args(env::args_os().skip(1)).env(IS_RESTARTED, "1").exec())
}

/// On Windows the linker sets a program's stack.
#[cfg(not(unix))]
pub fn restart_with(_mib: u64) -> Result<()> {
	Ok(())
}
