//! Rate limits and retries, on tokio's paused clock.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use futures_util::future::join_all;
use garden_party::internals::{Endpoint, HttpError, HttpResponse, Priority, Request, Throttle};
use serde_json::json;
use tokio::time::{Instant, sleep};

use crate::fake::{self, RateLimits};

const LATENCY: Duration = Duration::from_millis(20);

/// The throttle, before a Discord that keeps to its limits.
struct Wire {
    throttle: Throttle,
    limits: RefCell<RateLimits>,
    /// What the next requests are answered with, whatever the limits say.
    scripted: RefCell<VecDeque<fake::Response>>,
    began: Instant,
    /// When each attempt was made, in milliseconds.
    sent: RefCell<Vec<u128>>,
}

impl Wire {
    fn answering(scripted: impl IntoIterator<Item = fake::Response>) -> Self {
        Self {
            throttle: Throttle::new(Default::default()),
            limits: RateLimits::with_window(Duration::from_secs(5)).into(),
            scripted: VecDeque::from_iter(scripted).into(),
            began: Instant::now(),
            sent: RefCell::default(),
        }
    }

    async fn send(
        &self,
        endpoint: Endpoint,
        resource: u64,
        priority: Priority,
    ) -> Result<(), HttpError> {
        let request = Request::new(endpoint, resource, priority, String::new());
        let kind = if request.is_authorized() { "channels" } else { "interactions" };
        let transmit = || async {
            self.sent.borrow_mut().push(self.began.elapsed().as_millis());
            let line = format!("{} {kind}/{resource}/messages", request.method());
            let scripted = self.scripted.borrow_mut().pop_front();
            let answer = scripted.unwrap_or_else(|| match self.limits.borrow_mut().admit(&line) {
                Ok(headers) => fake::Response { status: 204, headers, body: String::new() },
                Err(limited) => limited,
            });
            sleep(LATENCY).await;
            let header =
                |(name, value): (&str, String)| (name.parse().unwrap(), value.parse().unwrap());
            Ok(HttpResponse {
                status: answer.status.try_into().unwrap(),
                headers: answer.headers.into_iter().map(header).collect(),
                body: answer.body.into(),
            })
        };
        self.throttle.send(&request, transmit).await.map(drop)
    }

    async fn edit(&self, channel: u64) -> Result<(), HttpError> {
        self.send(Endpoint::EditMessage, channel, Priority::Player).await
    }

    async fn call_back(&self) -> Result<(), HttpError> {
        let due = Instant::now() + Duration::from_secs(3);
        self.send(Endpoint::Callback, 1, Priority::Callback(due)).await
    }

    async fn edit_in_channels(&self, count: u64) {
        let edits = join_all((1..=count).map(|channel| self.edit(channel))).await;
        assert!(edits.iter().all(Result::is_ok));
    }
}

fn limited(seconds: f64, global: bool) -> fake::Response {
    fake::Response::json(429, &json!({ "retry_after": seconds, "global": global }))
}

#[tokio::test(start_paused = true)]
async fn a_burst_on_a_route_whose_limit_is_not_yet_known_breaks_no_limit() {
    let wire = Wire::answering([]);
    let deletes = (0..12).map(|_| wire.send(Endpoint::DeleteMessage, 1, Priority::Player));
    assert!(join_all(deletes).await.iter().all(Result::is_ok));
    let windows = Vec::from_iter(wire.sent.take().into_iter().map(|at| at / 5000));
    assert_eq!(windows, [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2]);
    assert_eq!(wire.limits.borrow().broken, 0);
}

#[tokio::test(start_paused = true)]
async fn an_empty_bucket_holds_back_its_own_route_alone_and_is_freed_once_it_has_reset() {
    let wire = Wire::answering([]);
    for _ in 0..5 {
        wire.edit(1).await.unwrap();
    }
    let unasked = wire.send(Endpoint::EditMessage, 1, Priority::Background).await;
    assert!(matches!(unasked, Err(HttpError::Limited(_))), "{unasked:?}");
    wire.edit(2).await.unwrap();
    assert!(wire.began.elapsed() < Duration::from_secs(1));
    for held in [1, 0] {
        wire.throttle.buckets.sweep();
        assert_eq!(wire.throttle.buckets.count(), held);
        sleep(Duration::from_secs(5)).await;
    }
}

#[tokio::test(start_paused = true)]
async fn channel_traffic_keeps_to_this_processs_share_of_fifty_requests_a_second() {
    for (share, a_second) in [(1.0, 45), (0.5, 23)] {
        let wire = Wire::answering([]);
        wire.throttle.global_limit.take_share(share);
        wire.edit_in_channels(150).await;
        assert_eq!(wire.sent.take().iter().filter(|&&at| at < 999).count(), a_second);
        assert_eq!(wire.limits.borrow().broken, 0);
    }
}

#[tokio::test(start_paused = true)]
async fn a_global_429_holds_back_every_channel_but_no_answer_to_a_click() {
    let wire = Wire::answering([limited(1.5, true)]);
    let click = async {
        sleep(Duration::from_millis(100)).await;
        wire.call_back().await.unwrap();
    };
    tokio::join!(wire.edit_in_channels(10), click);
    let sent = wire.sent.take();
    assert!(sent[..2] == [0, 100] && sent[2] >= 1520, "{sent:?}");
}

#[tokio::test(start_paused = true)]
async fn a_429_from_cloudflare_holds_back_everything() {
    let headers = vec![("retry-after", "2".to_owned())];
    let wire = Wire::answering([fake::Response { status: 429, headers, body: "<html>".into() }]);
    wire.send(Endpoint::EditMessage, 1, Priority::Background).await.unwrap_err();
    wire.call_back().await.unwrap();
    assert_eq!(wire.sent.take(), [0, 2020]);
}

#[tokio::test(start_paused = true)]
async fn a_429_is_waited_out_unless_the_answer_would_then_be_too_late() {
    for (seconds, sent) in [(0.6, vec![0, 620]), (4.0, vec![0])] {
        let wire = Wire::answering([limited(seconds, false)]);
        assert_eq!(wire.call_back().await.is_ok(), sent.len() == 2);
        assert_eq!(wire.sent.take(), sent);
    }
}

#[tokio::test(start_paused = true)]
async fn only_a_passing_failure_that_someone_waits_for_is_tried_again_and_only_twice() {
    let cases = [
        (Endpoint::EditMessage, Priority::Player, 502, 3),
        (Endpoint::EditMessage, Priority::Player, 403, 1),
        (Endpoint::EditMessage, Priority::Background, 502, 1),
        // It has no nonce, so a second attempt could post it twice.
        (Endpoint::Followup, Priority::Player, 502, 1),
    ];
    for (endpoint, priority, status, attempts) in cases {
        let wire = Wire::answering(vec![fake::Response::error(status, 0); 9]);
        wire.send(endpoint, 1, priority).await.unwrap_err();
        assert_eq!(wire.sent.take().len(), attempts, "{priority:?} {status}");
    }
}

#[test]
fn registering_the_commands_has_a_minute() {
    let timeout =
        |endpoint| Request::new(endpoint, 0, Priority::Player, String::new()).timeout().as_secs();
    assert_eq!([Endpoint::SetCommands, Endpoint::CreateMessage].map(timeout), [60, 5]);
}
