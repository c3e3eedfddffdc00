//! Keeps serenity's runner from reading events faster than they are begun.
//!
//! It spawns a task for each event, with no limit. Once a few are waiting, the runner is not polled,
//! and what is left waits at Discord's end of the socket. A chat message's task only adds one to a count.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::Poll;

use futures_util::task::AtomicWaker;
use serenity::all::{Context, Event, RawEventHandler};

use crate::discord::events::Events;

const MOST_WAITING: u64 = 64;

pub struct Backlog {
    events: Arc<Events>,
    read: AtomicU64,
    begun: AtomicU64,
    runner: AtomicWaker,
}

impl Backlog {
    pub fn new(events: Arc<Events>) -> Self {
        Self { events, read: 0.into(), begun: 0.into(), runner: AtomicWaker::new() }
    }

    pub fn count_read(&self) {
        self.read.fetch_add(1, Ordering::SeqCst);
    }

    pub async fn throttle<T>(&self, runner: impl Future<Output = T>) -> T {
        let mut runner = pin!(runner);
        std::future::poll_fn(|context| {
            if self.is_full() {
                self.runner.register(context.waker());
                if self.is_full() {
                    return Poll::Pending;
                }
            }
            runner.as_mut().poll(context)
        })
        .await
    }

    fn is_full(&self) -> bool {
        self.read.load(Ordering::SeqCst) > self.begun.load(Ordering::SeqCst) + MOST_WAITING
    }
}

#[serenity::async_trait]
impl RawEventHandler for Backlog {
    async fn raw_event(&self, context: Context, event: Event) {
        self.begun.fetch_add(1, Ordering::SeqCst);
        if !self.is_full() {
            self.runner.wake();
        }
        self.events.handle(&context, event).await;
    }
}
