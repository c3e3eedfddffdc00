//! Drawing a board as the answer to an interaction.

use std::pin::pin;

use super::{BoardGuard, Unreachable};
use crate::discord::Bot;
use crate::discord::http::messages::SentMessage;
use crate::discord::reply::{Reply, log_failure};
use crate::ids::UserId;
use crate::live::Played;
use crate::view::Look;
use crate::view::words::say;

/// Where a board goes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Spot {
    /// In place of the clicked message, or at the bottom for a command.
    Here(Look),
    /// In a message of its own, whatever was clicked.
    Anew,
}

enum Way {
    Update(SentMessage),
    /// With whom to ping.
    Post(Option<UserId>),
}

impl Bot {
    pub async fn draw(&self, reply: &mut Reply<'_>, played: &Played, spot: Spot) {
        let watch = self.boards.offer(&played.table);
        let mut guard = reply.in_time(pin!(BoardGuard::set_up(self, &watch, &played.table))).await;
        let (look, clicked) = match spot {
            Spot::Here(look) => (look, reply.clicked_post()),
            Spot::Anew => (Look::Plain, None),
        };
        if guard.table.game.is_private() {
            let picture = guard.picture(look);
            return log_failure(match clicked {
                Some(_) => reply.update(&picture).await,
                None => reply.private(&picture).await,
            });
        }

        let moved = played.before.as_ref().is_some_and(|before| before.game != played.table.game);
        let board = guard.state.board.as_ref().map(|board| board.id);
        let drawn = match clicked {
            // A superseded board never regains its buttons. The click counts, and shows below.
            Some(old) if Some(old.id) < board => {
                reply.acknowledge().await;
                guard.superseded.push(old);
                guard.shows(Look::Plain) || guard.recover().await
            }
            Some(post) if !(moved && guard.is_buried()) => {
                guard.answer(reply, Way::Update(post), look).await
            }
            _ => {
                let ping = guard.player_up().filter(|_| moved && guard.is_buried());
                guard.answer(reply, Way::Post(ping), look).await
            }
        };
        guard.finish().await;
        if !drawn {
            log_failure(reply.private(&say!(reply.language, "board-not-posted").into()).await);
        }
        for replaced in &played.replaced {
            self.refresh(replaced).await;
        }
    }
}

impl BoardGuard<'_> {
    /// Says whether the board could be shown, this way or another.
    async fn answer(&mut self, reply: &mut Reply<'_>, way: Way, look: Look) -> bool {
        let board = self.state.posts().board;
        loop {
            let sent = match &way {
                // Whoever drew while this click waited has already shown its move.
                Way::Update(post)
                    if !reply.is_waiting() && self.shows(look) && board == Some(post.id) =>
                {
                    Ok(post.clone())
                }
                Way::Update(post) => reply.update(&self.picture(look)).await.map(|()| post.clone()),
                Way::Post(ping) => reply.public(&self.picture(look), *ping).await,
            };
            if self.hides_names_after(&sent) {
                continue;
            }
            return match sent {
                Ok(post) => {
                    self.set_message(post, look);
                    true
                }
                Err(error) => {
                    log_failure(Err(error));
                    self.recover().await
                }
            };
        }
    }

    /// Shows a saved move when its own interaction cannot. A player asked, so a new post is in order.
    async fn recover(&mut self) -> bool {
        match self.edit().await {
            Ok(()) => true,
            Err(Unreachable::ChannelGone) => false,
            Err(Unreachable::Deleted | Unreachable::Barred(_)) => self.post(None).await.is_ok(),
        }
    }
}
