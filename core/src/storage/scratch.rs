//! Working memory.

use core::fmt;

use crate::grid::MAX_ROWS;
use crate::storage::{Marks, Queue, SET_BYTES};

/// Two sets of cells and a byte for each row. Two bits for each cell fit in that too.
pub(crate) const SCRATCH_BYTES: usize = 2 * SET_BYTES + MAX_ROWS;
/// Enough for the frontier of nearly any generated maze. A wider one costs time, not the answer.
const QUEUE_LEN: usize = 255;

/// Working memory for generating and searching: about 3.3 KB.
///
/// Each job sets up what it needs, so one `Scratch` serves any number of mazes, one job after
/// another. A search leaves its result here: two results at once take two.
#[derive(Clone)]
#[repr(C)] // The queue first: a Cortex-M0 reaches only small offsets in one instruction.
pub struct Scratch {
    pub(crate) queue: Queue<QUEUE_LEN>,
    /// The carvers that keep no marks lay their own structures over the same bytes.
    pub(crate) marks: Marks,
}

impl Scratch {
    /// It is all zeros, so a `static` one takes no flash.
    pub const fn new() -> Self {
        Self { queue: Queue::new(), marks: Marks([0; _]) }
    }
}

impl Default for Scratch {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Scratch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scratch").finish_non_exhaustive()
    }
}
