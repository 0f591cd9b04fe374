//! A pipe that a thread empties. A child that has left the solution's group may hold the pipe open
//! for ever, so after the solution's exit the thread takes only what is already there.

use super::system::{self, Pipe};
use std::io::Read;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const PIECE_BYTES: usize = 64 << 10;
/// A pipe holds fewer pieces than this, so any further ones were written after the exit.
const LAST_PIECES: usize = 512;
/// Windows does not tell that a pipe is empty, so there the pipe gets this long to close.
const PATIENCE: Duration = if cfg!(windows) { Duration::from_millis(500) } else { Duration::MAX };
const CUT: &[u8] = b"\n[The check has cut the middle out.]\n";

pub enum Keep {
	/// The pipe is closed once it has brought more than this many bytes.
	First(usize),
	/// This many bytes are kept in all. If more come, `CUT` takes the place of the middle ones.
	BothEnds(usize),
}

pub struct Capture {
	bytes: Arc<Mutex<Vec<u8>>>,
	has_exited: Arc<AtomicBool>,
	/// This channel disconnects when the reading thread ends.
	reader: Receiver<()>,
}

impl Capture {
	pub fn start(mut pipe: impl Pipe + Read + Send + 'static, keep: Keep) -> Capture {
		// Room that stays unused costs no resident memory. Growing the buffer in each case's own
		// thread would leave hundreds of MiB with the allocator.
		let (Keep::First(most) | Keep::BothEnds(most)) = keep;
		let bytes = Arc::new(Mutex::new(Vec::<u8>::with_capacity(most + PIECE_BYTES)));
		let (alive, reader) = mpsc::channel::<()>();
		let has_exited: Arc<AtomicBool> = Arc::default();
		let capture = Capture { bytes: bytes.clone(), has_exited: has_exited.clone(), reader };
		std::thread::spawn(move || {
			let _alive = alive;
			let (mut piece, mut last_pieces) = (vec![0; PIECE_BYTES], 0);
			while last_pieces < LAST_PIECES {
				// The exit is noted first, so that an empty pipe then means that nothing is lost.
				last_pieces += usize::from(has_exited.load(SeqCst));
				let length = match system::is_ready(&pipe).then(|| pipe.read(&mut piece)) {
					Some(Ok(length @ 1..)) => length,
					None if last_pieces == 0 => continue,
					_ => break,
				};
				let mut bytes = bytes.lock().unwrap_or_else(PoisonError::into_inner);
				bytes.extend(&piece[..length]);
				match keep {
					Keep::First(most) if bytes.len() > most => break,
					Keep::BothEnds(most) if bytes.len() > most => {
						let last_half = bytes.len() - most / 2;
						bytes.splice(most / 2 - CUT.len()..last_half, CUT.iter().copied());
					}
					_ => {}
				}
			}
		});
		capture
	}

	/// Returns the bytes that have been read so far.
	pub fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
		self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
	}

	/// Returns all the bytes, once the solution has exited.
	pub fn finish(self) -> Vec<u8> {
		self.has_exited.store(true, SeqCst);
		let _ = self.reader.recv_timeout(PATIENCE);
		std::mem::take(&mut self.bytes())
	}
}
