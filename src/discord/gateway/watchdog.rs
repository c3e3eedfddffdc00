//! Frees serenity's runner when it spins.
//!
//! After a close with no code the runner loops without yielding until its next heartbeat, up to 40 s,
//! and tokio's timers stop with it. It does read its mailbox as it spins, and returns when a send
//! fails. So an OS thread posts it a presence update, which is harmless if the socket is well.

use std::pin::pin;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use serenity::all::{OnlineStatus, ShardMessenger};

const ROUND: Duration = Duration::from_millis(250);

pub struct Pulse {
    /// Goes up as each poll of the runner begins and as it ends, so it is odd during one.
    beats: AtomicU64,
    messenger: ShardMessenger,
}

impl Pulse {
    pub fn beats(&self) -> u64 {
        self.beats.load(Ordering::Relaxed)
    }

    pub async fn taken_of<T>(pulse: Arc<Self>, runner: impl Future<Output = T>) -> T {
        let mut runner = pin!(runner);
        let poll = |context: &mut std::task::Context| {
            pulse.beats.fetch_add(1, Ordering::Relaxed);
            let polled = runner.as_mut().poll(context);
            pulse.beats.fetch_add(1, Ordering::Relaxed);
            polled
        };
        std::future::poll_fn(poll).await
    }
}

struct Patient {
    pulse: Weak<Pulse>,
    last_beats: u64,
}

/// Its thread ends once it and every runner are gone.
pub struct Watchdog(Arc<Mutex<Vec<Patient>>>);

impl Watchdog {
    pub fn start() -> std::io::Result<Self> {
        let patients = Arc::new(Mutex::new(Vec::new()));
        let (watched, runtime) = (Arc::clone(&patients), tokio::runtime::Handle::current());
        std::thread::Builder::new().name("watchdog".into()).spawn(move || {
            loop {
                std::thread::sleep(ROUND);
                let mut patients = watched.lock().unwrap_or_else(PoisonError::into_inner);
                patients.retain_mut(|patient: &mut Patient| patient.examine(&runtime));
                if patients.is_empty() && Arc::strong_count(&watched) == 1 {
                    return;
                }
            }
        })?;
        Ok(Self(patients))
    }

    pub fn watch(&self, messenger: ShardMessenger) -> Arc<Pulse> {
        let beats = AtomicU64::new(0);
        let pulse = Arc::new(Pulse { beats, messenger });
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(Patient { pulse: Arc::downgrade(&pulse), last_beats: 0 });
        pulse
    }
}

impl Patient {
    /// Says whether the runner is still there.
    fn examine(&mut self, runtime: &tokio::runtime::Handle) -> bool {
        let Some(pulse) = self.pulse.upgrade() else {
            return false;
        };
        let beats = pulse.beats();
        if std::mem::replace(&mut self.last_beats, beats) == beats && beats % 2 == 1 {
            pulse.messenger.set_status(OnlineStatus::Online);
            // Wakes another worker, which takes over the timers and the sockets.
            runtime.spawn(async {});
        }
        true
    }
}
