//! Limits each user's costly requests: dealing, hints, odds and the like.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;

use crate::ids::UserId;
use crate::table::Refusal;
use crate::time::{Clock, MINUTE, Timestamp};

/// A minute's allowance may be spent at once, and comes back evenly.
pub struct Limiter {
    clock: Arc<Clock>,
    cost: Duration,
    /// When each user will have their whole allowance of requests again.
    rested_at: DashMap<UserId, Timestamp>,
}

impl Limiter {
    pub fn new(a_minute: u32, clock: Arc<Clock>) -> Self {
        Self { clock, cost: MINUTE / a_minute.max(1), rested_at: DashMap::new() }
    }

    pub fn charge(&self, user: UserId) -> Result<(), Refusal> {
        let now = self.clock.now();
        let mut rested_at = self.rested_at.entry(user).or_insert(now);
        // Nobody owes more than a minute, even after the clock is set back.
        *rested_at = (*rested_at).clamp(now, now + MINUTE);
        let after = *rested_at + self.cost;
        let excess = after.since(now + MINUTE);
        if !excess.is_zero() {
            // Rounded up, since the player is shown whole seconds.
            let until = now + excess + Duration::from_secs(1);
            return Err(Refusal::TooFast { until });
        }
        *rested_at = after;
        Ok(())
    }

    /// Forgets the users whose allowance is whole again.
    pub fn sweep(&self) {
        let now = self.clock.now();
        self.rested_at.retain(|_, rested_at| *rested_at > now);
        self.rested_at.shrink_to_fit();
    }

    pub fn count(&self) -> usize {
        self.rested_at.len()
    }
}
