//! The calls into Unix, and the project's only unsafe code. The layouts and the constants are those
//! of Linux, with glibc or musl, and of macOS.

#![allow(unsafe_code)]

use super::{signals, Exit};
use std::ffi::{CString, OsStr};
use std::io::{Error, Result};
use std::iter::once;
use std::os::raw::{c_char, c_int, c_long, c_short};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicPtr, Ordering::SeqCst};
use std::time::Duration;

pub use std::os::unix::io::AsRawFd as Pipe;

const RLIMIT_CPU: c_int = 0;
const RLIMIT_STACK: c_int = 3;
const ENOEXEC: c_int = 8;
const POLLIN: c_short = 1;
const SIGKILL: c_int = 9;
const HUP_INT_QUIT_TERM: [c_int; 4] = [1, 2, 3, 15];
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const MAXRSS_PER_KIB: u64 = if cfg!(target_vendor = "apple") { 1024 } else { 1 };

// x32 and riscv32 have 64-bit times beside a 32-bit `long`.
#[cfg(any(target_arch = "x86_64", target_arch = "riscv32"))]
type Seconds = i64;
#[cfg(not(any(target_arch = "x86_64", target_arch = "riscv32")))]
type Seconds = c_long;
#[cfg(all(target_os = "linux", not(target_arch = "sparc64")))]
type Microseconds = Seconds;
#[cfg(not(all(target_os = "linux", not(target_arch = "sparc64"))))]
type Microseconds = i32;
#[cfg(target_os = "linux")]
type Nfds = std::os::raw::c_ulong;
#[cfg(not(target_os = "linux"))]
type Nfds = std::os::raw::c_uint;

#[repr(C)]
#[derive(Default)]
struct Rusage {
	user_and_system: [Timeval; 2],
	maxrss: c_long,
	/// This has room for the 13 other counters, and for the 16 that musl reserves.
	rest: [i64; 30],
}

#[repr(C)]
#[derive(Default)]
struct Timeval(Seconds, Microseconds);

/// The fields are the file, the events to wait for, and the events that came.
#[repr(C)]
struct PollFd(c_int, c_short, c_short);

extern "C" {
	// A limit is a soft and a hard value. glibc's plain calls give each only the bits of a `long`.
	#[cfg_attr(any(target_env = "gnu", target_os = "android"), link_name = "getrlimit64")]
	fn getrlimit(resource: c_int, limit: *mut [u64; 2]) -> c_int;
	#[cfg_attr(any(target_env = "gnu", target_os = "android"), link_name = "setrlimit64")]
	fn setrlimit(resource: c_int, limit: *const [u64; 2]) -> c_int;
	fn setpgid(id: c_int, group: c_int) -> c_int;
	fn execv(file: *const c_char, words: *const AtomicPtr<c_char>) -> c_int;
	fn wait4(id: c_int, status: *mut c_int, options: c_int, usage: *mut Rusage) -> c_int;
	fn poll(files: *mut PollFd, count: Nfds, milliseconds: c_int) -> c_int;
	fn kill(id: c_int, signal: c_int) -> c_int;
	fn signal(signal: c_int, handler: usize) -> usize;
	fn sigrelse(signal: c_int) -> c_int;
	fn raise(signal: c_int) -> c_int;
}

/// This is the running solution's process group, or `STARTING`, or 0 between two cases.
static GROUP: AtomicI32 = AtomicI32::new(0);
const STARTING: c_int = -1;
static CAUGHT_SIGNAL: AtomicI32 = AtomicI32::new(0);

// A pause sets these three flags in turn. Ctrl-Z makes it *due*, and it stays so only while a
// solution is starting, whose group is not yet known. Once the pause begins, it is *unreported*
// until the wall clock takes that flag and leaves the time out. When the check runs again, the pause
// has *ended*, and each look resumes the solution until another pause begins. The last two flags
// are about the running solution, so `start` clears them.
static IS_PAUSE_DUE: AtomicBool = AtomicBool::new(false);
static IS_PAUSE_UNREPORTED: AtomicBool = AtomicBool::new(false);
static HAS_PAUSE_ENDED: AtomicBool = AtomicBool::new(false);

/// Starts a solution in a process group of its own. `file` is the file that the command names.
/// Its soft limits are `seconds` of CPU time in each process, and `stack` bytes of stack.
pub fn start(mut command: Command, file: Option<&Path>, seconds: u64, stack: u64) -> Result<Child> {
	let c_string = |word: &OsStr| CString::new(word.as_bytes());
	let file = file.map(|file| c_string(file.as_os_str())).transpose()?;
	let words = once(command.get_program()).chain(command.get_args()).map(c_string);
	let words: Vec<CString> = words.collect::<std::result::Result<_, _>>()?;
	// An `AtomicPtr` is laid out as a pointer, but may move into the closure. The last one is null.
	let pointers = words.iter().map(|word| AtomicPtr::new(word.as_ptr() as *mut c_char));
	let pointers: Vec<AtomicPtr<c_char>> = pointers.chain(once(AtomicPtr::default())).collect();
	let (cpu, stack) = (limit(RLIMIT_CPU, seconds)?, limit(RLIMIT_STACK, stack)?);
	// SAFETY: The closure runs after a fork, so it neither allocates nor locks. Each pointer leads
	// to a live value of the type that C expects, as `words` outlives the call of `spawn`.
	unsafe {
		command.pre_exec(move || {
			checked(setpgid(0, 0))?;
			checked(setrlimit(RLIMIT_CPU, &cpu))?;
			checked(setrlimit(RLIMIT_STACK, &stack))?;
			// Rust goes on to `execvp`, which would hand a file that is no program to the shell.
			match file.as_ref().map(|file| checked(execv(file.as_ptr(), pointers.as_ptr()))) {
				Some(Err(cause)) if cause.raw_os_error() == Some(ENOEXEC) => Err(cause),
				_ => Ok(()),
			}
		});
	}
	GROUP.store(STARTING, SeqCst);
	IS_PAUSE_UNREPORTED.store(false, SeqCst);
	HAS_PAUSE_ENDED.store(false, SeqCst);
	let child = command.spawn();
	GROUP.store(child.as_ref().map_or(0, |child| child.id() as c_int), SeqCst);
	end_if_signalled();
	pause_if_due();
	child
}

/// Returns `wanted`, or the hard limit if that is lower, and then the hard limit.
fn limit(resource: c_int, wanted: u64) -> Result<[u64; 2]> {
	let mut limit: [u64; 2] = [0; 2];
	// SAFETY: The pointer leads to a live value with the layout of an `rlimit`.
	checked(unsafe { getrlimit(resource, &mut limit) })?;
	Ok([wanted.min(limit[1]), limit[1]])
}

/// Waits until the solution exits, and then kills what is left of its group. If anything is left,
/// `time_of_the_rest` first gives its CPU time, which is added to the solution's.
pub fn wait(child: Child, time_of_the_rest: fn(u32) -> Duration) -> Result<Exit> {
	let (id, mut status, mut usage) = (child.id() as c_int, 0, Rusage::default());
	// SAFETY: Both pointers lead to live values, which have room for all that the call writes.
	let outcome = checked(unsafe { wait4(id, &mut status, 0, &mut usage) });
	// A process that is left may be about to end, as Python's `forkserver` is. Its CPU time, which
	// includes that of its workers, could then no longer be read. STOP keeps it there for the look.
	let is_any_left = send(signals::here().stop, -id);
	let rest = if is_any_left { time_of_the_rest(child.id()) } else { Duration::ZERO };
	send(SIGKILL, -id);
	GROUP.store(0, SeqCst);
	end_if_signalled();
	let duration = |time: &Timeval| Duration::new(time.0 as u64, time.1 as u32 * 1000);
	let time = rest + usage.user_and_system.iter().map(duration).sum::<Duration>();
	let peak_kib = usage.maxrss as u64 / MAXRSS_PER_KIB;
	outcome.map(|()| Exit { status: ExitStatus::from_raw(status), time, peak_kib })
}

pub fn stop(id: u32) {
	send(SIGKILL, id as c_int);
}

/// Tells whether any process got the signal. A negative id stands for a whole group.
fn send(signal: c_int, id: c_int) -> bool {
	// SAFETY: The call takes no pointer.
	unsafe { kill(id, signal) == 0 }
}

fn send_to_the_solution(signal: c_int) {
	if let group @ 1.. = GROUP.load(SeqCst) {
		send(signal, -group);
	}
}

/// Tells whether a read of the pipe would return at once, and waits a moment for that to be so.
pub fn is_ready(pipe: &impl Pipe) -> bool {
	// SAFETY: The pointer leads to the one live `PollFd` that the count promises.
	unsafe { poll(&mut PollFd(pipe.as_raw_fd(), POLLIN, 0), 1, 10) > 0 }
}

/// The terminal's signals do not reach the solution's group. So a signal that ends or pauses the
/// check first does the same to that group.
pub fn catch_signals() {
	for number in HUP_INT_QUIT_TERM {
		catch(number, on_end);
	}
	catch(signals::here().tstp, on_pause);
}

/// While CHLD is ignored, which the check may inherit, the kernel discards a child's exit status.
pub fn keep_exit_statuses() {
	// SAFETY: The call takes no pointer.
	unsafe { signal(signals::here().chld, SIG_DFL) };
}

fn catch(number: c_int, handler: extern "C" fn(c_int)) {
	// SAFETY: The handlers have C's signature, and use only atomics and signal-safe calls.
	unsafe {
		// A signal that is ignored, as under `nohup`, stays so.
		if signal(number, SIG_IGN) != SIG_IGN {
			signal(number, handler as usize);
		}
	}
}

extern "C" fn on_end(number: c_int) {
	CAUGHT_SIGNAL.store(number, SeqCst);
	// `start` acts on the signal as soon as it knows the group.
	if GROUP.load(SeqCst) == STARTING {
		return;
	}
	send_to_the_solution(SIGKILL);
	// SAFETY: Neither call takes a pointer, and both are signal-safe.
	unsafe {
		signal(number, SIG_DFL);
		raise(number);
	}
}

/// A solution that a signal to the check has killed must get no verdict.
fn end_if_signalled() {
	if let number @ 1.. = CAUGHT_SIGNAL.load(SeqCst) {
		on_end(number);
		// Only the first process of a container survives a signal that it does not catch.
		std::process::exit(128 + number);
	}
}

extern "C" fn on_pause(_: c_int) {
	IS_PAUSE_DUE.store(true, SeqCst);
	pause_if_due();
}

/// Stops the solution and the check, and returns when both run again.
fn pause_if_due() {
	// `start` calls this again as soon as it knows the group.
	if GROUP.load(SeqCst) == STARTING || !IS_PAUSE_DUE.swap(false, SeqCst) {
		return;
	}
	let signals::Signals { stop, tstp, .. } = signals::here();
	IS_PAUSE_UNREPORTED.store(true, SeqCst);
	HAS_PAUSE_ENDED.store(false, SeqCst);
	send_to_the_solution(stop);
	// Unlike STOP, TSTP does nothing to a check that no shell could resume.
	// SAFETY: No call takes a pointer. `sigrelse` only unblocks the signal, which is signal-safe.
	unsafe {
		signal(tstp, SIG_DFL);
		sigrelse(tstp);
		raise(tstp);
	}
	catch(tstp, on_pause);
	HAS_PAUSE_ENDED.store(true, SeqCst);
	resume_after_a_pause();
}

/// One CONT is not enough. If a pause begins and ends during a fork, Linux hands the new child the
/// STOP alone. So every later look at that solution calls this again.
pub fn resume_after_a_pause() {
	if HAS_PAUSE_ENDED.load(SeqCst) {
		send_to_the_solution(signals::here().cont);
	}
}

/// Tells whether Ctrl-Z has paused the check since the last call.
pub fn take_unreported_pause() -> bool {
	IS_PAUSE_UNREPORTED.swap(false, SeqCst)
}

fn checked(result: c_int) -> Result<()> {
	(result != -1).then_some(()).ok_or_else(Error::last_os_error)
}
