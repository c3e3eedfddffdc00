//! Which interactions are taken in: not one that was just seen, and not too many at once.

use std::sync::Arc;

use hashlink::LruCache;
use parking_lot::Mutex;
use serenity::all::InteractionId;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// How many ids are kept to spot repeats. Discord repeats only recent interactions, after a resume.
const REMEMBERED: usize = 7000;

/// Past this many interactions at once, the next is refused straight away.
const MOST_IN_HAND: usize = 4000;

pub struct Admission {
    recent: Mutex<LruCache<InteractionId, ()>>,
    in_hand: Arc<Semaphore>,
}

pub enum Ticket {
    Admitted { _place: OwnedSemaphorePermit },
    Repeat,
    TooBusy,
}

impl Default for Admission {
    fn default() -> Self {
        Self {
            recent: Mutex::new(LruCache::new(REMEMBERED)),
            in_hand: Arc::new(Semaphore::new(MOST_IN_HAND)),
        }
    }
}

impl Admission {
    pub(super) fn ticket(&self, id: InteractionId) -> Ticket {
        if !self.is_new(id) {
            return Ticket::Repeat;
        }
        let place = Arc::clone(&self.in_hand).try_acquire_owned();
        place.map_or(Ticket::TooBusy, |_place| Ticket::Admitted { _place })
    }

    /// Whether this interaction has not been seen lately. Also notes it as seen.
    pub(super) fn is_new(&self, id: InteractionId) -> bool {
        self.recent.lock().insert(id, ()).is_none()
    }
}
