//! The interactions that were just seen. Discord may send one again after a resume.

use std::collections::{HashSet, VecDeque};
use std::sync::{Mutex, PoisonError};

use serenity::all::InteractionId;

/// A repeat comes soon after its original, if at all.
const REMEMBERED: usize = 7000;

#[derive(Default)]
pub struct RecentInteractions(Mutex<Ids>);

#[derive(Default)]
struct Ids {
    known: HashSet<InteractionId>,
    oldest_first: VecDeque<InteractionId>,
}

impl RecentInteractions {
    /// Says whether it is new.
    pub fn insert(&self, id: InteractionId) -> bool {
        let mut ids = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !ids.known.insert(id) {
            return false;
        }
        ids.oldest_first.push_back(id);
        if ids.oldest_first.len() > REMEMBERED
            && let Some(oldest) = ids.oldest_first.pop_front()
        {
            ids.known.remove(&oldest);
        }
        true
    }
}
