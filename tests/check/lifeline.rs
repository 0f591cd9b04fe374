//! Ties a test's processes to the test, with no tool that lists or kills them. All inherit one end
//! of a socket. A solution that must hang reads it, and so ends when the test lets go or dies. The
//! test's own end closes when the last of them is gone.

use crate::common::process::PATIENCE;
use std::io::Read;
use std::net::Shutdown;
use std::os::unix::{io::OwnedFd, net::UnixStream};
use std::process::Stdio;

/// The check gives a solution another standard input, so a shell first copies the socket.
pub const PASS_ON: &str = "exec 3<&0";
pub const HANG: &str = "read nothing <&3";

pub struct Lifeline(UnixStream);

impl Lifeline {
	/// The socket's other end is returned too, to be the standard input of the first process.
	pub fn new() -> (Lifeline, Stdio) {
		let (ours, theirs) = UnixStream::pair().unwrap();
		ours.set_read_timeout(Some(PATIENCE)).unwrap();
		(Lifeline(ours), OwnedFd::from(theirs).into())
	}

	/// This call waits for the last process to end, and is false if `PATIENCE` runs out first.
	pub fn is_everyone_gone(&mut self) -> bool {
		self.0.read_to_end(&mut Vec::new()).is_ok()
	}
}

impl Drop for Lifeline {
	fn drop(&mut self) {
		let _ = self.0.shutdown(Shutdown::Write);
		self.is_everyone_gone();
	}
}
