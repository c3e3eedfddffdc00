//! Frees serenity's runner when it spins.
//!
//! After a close with no code the runner loops without yielding until its next heartbeat, up to 40 s,
//! and tokio's timers stop with it. It does read its mailbox as it spins, and returns when a send
//! fails. So an OS thread posts it a websocket ping. On a socket that is only busy, that never reaches
//! Discord's gateway protocol, and counts toward no limit.

use std::pin::pin;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use serenity::all::ShardMessenger;
use tungstenite::Message;

const ROUND: Duration = Duration::from_millis(250);

pub struct Activity {
    /// Goes up as each poll of the runner begins and as it ends, so it is odd during one.
    polls: AtomicU64,
    messenger: ShardMessenger,
}

impl Activity {
    pub fn polls(&self) -> u64 {
        self.polls.load(Ordering::Relaxed)
    }

    pub async fn count_polls<T>(&self, runner: impl Future<Output = T>) -> T {
        let mut runner = pin!(runner);
        let poll = |context: &mut std::task::Context| {
            self.polls.fetch_add(1, Ordering::Relaxed);
            let polled = runner.as_mut().poll(context);
            self.polls.fetch_add(1, Ordering::Relaxed);
            polled
        };
        std::future::poll_fn(poll).await
    }
}

struct Watched {
    activity: Weak<Activity>,
    last_polls: u64,
}

/// Its thread ends once it and every runner are gone.
pub struct Watchdog(Arc<Mutex<Vec<Watched>>>);

impl Watchdog {
    pub fn start() -> std::io::Result<Self> {
        let runners = Arc::new(Mutex::new(Vec::new()));
        let watched = Arc::clone(&runners);
        let runtime = tokio::runtime::Handle::current();
        std::thread::Builder::new().name("watchdog".into()).spawn(move || {
            loop {
                std::thread::sleep(ROUND);
                let mut runners = watched.lock().unwrap_or_else(PoisonError::into_inner);
                runners.retain_mut(|runner: &mut Watched| runner.check(&runtime));
                if runners.is_empty() && Arc::strong_count(&watched) == 1 {
                    return;
                }
            }
        })?;
        Ok(Self(runners))
    }

    pub fn watch(&self, messenger: ShardMessenger) -> Arc<Activity> {
        let polls = AtomicU64::new(0);
        let activity = Arc::new(Activity { polls, messenger });
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(Watched { activity: Arc::downgrade(&activity), last_polls: 0 });
        activity
    }
}

impl Watched {
    /// Says whether the runner is still there.
    fn check(&mut self, runtime: &tokio::runtime::Handle) -> bool {
        let Some(activity) = self.activity.upgrade() else {
            return false;
        };
        let polls = activity.polls();
        if std::mem::replace(&mut self.last_polls, polls) == polls && polls % 2 == 1 {
            activity.messenger.websocket_message(Message::Ping(Vec::new()));
            // Wakes another worker, which takes over the timers and the sockets.
            runtime.spawn(async {});
        }
        true
    }
}
