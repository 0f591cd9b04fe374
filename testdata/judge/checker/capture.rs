//! A pipe that a thread empties. Nobody joins the thread, as the pipe may never close.

use std::io::Read;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError::Disconnected};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

const PIECE_BYTES: usize = 64 << 10;
const CUT: &[u8] = b"\n[The check has cut the middle out.]\n";

pub enum Keep {
	/// The pipe is closed once it has brought more than this many bytes.
	First(usize),
	/// This many bytes are kept in all. If more come, `CUT` takes the place of the middle ones.
	BothEnds(usize),
}

pub struct Capture {
	bytes: Arc<Mutex<Vec<u8>>>,
	/// This channel disconnects when the reading thread ends.
	reader: Receiver<()>,
}

impl Capture {
	pub fn start(mut pipe: impl Read + Send + 'static, keep: Keep) -> Capture {
		// Room that stays unused costs no resident memory. Growing the buffer in each case's own
		// thread would leave hundreds of MiB with the allocator.
		let (Keep::First(most) | Keep::BothEnds(most)) = keep;
		let bytes = Arc::new(Mutex::new(Vec::<u8>::with_capacity(most + PIECE_BYTES)));
		let (alive, reader) = mpsc::channel::<()>();
		let shared = Arc::downgrade(&bytes);
		std::thread::spawn(move || {
			let _alive = alive;
			let mut piece = vec![0; PIECE_BYTES];
			while let (Ok(length @ 1..), Some(bytes)) = (pipe.read(&mut piece), shared.upgrade()) {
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
		Capture { bytes, reader }
	}

	/// Returns the bytes that have been read so far.
	pub fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
		self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
	}

	/// Waits until the pipe is closed and emptied, or else until the deadline.
	pub fn closes_by(&self, deadline: Instant) -> bool {
		let patience = deadline.saturating_duration_since(Instant::now());
		self.reader.recv_timeout(patience) == Err(Disconnected)
	}
}
