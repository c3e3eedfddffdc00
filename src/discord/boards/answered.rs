//! Drawing a board as the answer to an interaction.

use super::guard::{BoardGuard, Unreachable};
use crate::discord::http::{HttpError, SentMessage, log_failure};
use crate::discord::reply::Reply;
use crate::ids::UserId;
use crate::view::Look;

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
    Post { ping: Option<UserId> },
}

impl Spot {
    fn look(self) -> Look {
        match self {
            Self::Here(look) => look,
            Self::Anew => Look::Plain,
        }
    }

    /// The message to draw over.
    fn message(self, reply: &Reply) -> Option<SentMessage> {
        match self {
            Self::Here(_) => reply.clicked(),
            Self::Anew => None,
        }
    }
}

impl BoardGuard<'_> {
    pub(in crate::discord) async fn answer_privately(
        self,
        reply: &Reply,
        spot: Spot,
    ) -> Result<(), HttpError> {
        let picture = self.picture(spot.look());
        match spot.message(reply) {
            Some(_) => reply.update(&picture).await,
            None => reply.private(&picture).await,
        }
    }

    /// A move on a board that chat has buried is shown at the bottom.
    pub(in crate::discord) async fn answer(
        &mut self,
        reply: &Reply,
        spot: Spot,
        moved: bool,
    ) -> Result<(), Unreachable> {
        let moves_down = moved && self.is_buried();
        let way = match spot.message(reply) {
            // A superseded board never regains its buttons. The click counts, and shows below.
            Some(old) if Some(old.id) < self.state.posts().board => {
                reply.defer().await;
                self.superseded.push(old);
                return if self.shows(Look::Plain) {
                    Ok(())
                } else {
                    Box::pin(self.recover()).await
                };
            }
            _ if moves_down => Way::Post { ping: self.table.game.player_up() },
            Some(clicked) => Way::Update(clicked),
            None => Way::Post { ping: None },
        };
        self.respond(reply, way, spot.look()).await
    }

    async fn respond(&mut self, reply: &Reply, way: Way, look: Look) -> Result<(), Unreachable> {
        let board = self.state.posts().board;
        loop {
            let sent = match &way {
                // Whoever drew while this click waited has already shown its move.
                Way::Update(clicked)
                    if self.shows(look) && board == Some(clicked.id) && !reply.is_owed().await =>
                {
                    Ok(clicked.clone())
                }
                Way::Update(clicked) => {
                    reply.update(&self.picture(look)).await.map(|()| clicked.clone())
                }
                Way::Post { ping } => reply.public(&self.picture(look), ping.as_slice()).await,
            };
            if self.hides_names_after(&sent) {
                continue;
            }
            let error = match sent {
                Ok(message) => {
                    self.set_message(message, look);
                    return Ok(());
                }
                Err(error) => error,
            };
            log_failure::<()>(Err(error.clone()));
            // An acknowledged click's token may be the only way to the board.
            if let Way::Update(clicked) = way
                && board == Some(clicked.id)
                && !reply.is_owed().await
            {
                self.state.board = Some(clicked);
            }
            return match error.into() {
                reason @ (Unreachable::ForNow(_) | Unreachable::Unsure(_)) => Err(reason),
                _ => Box::pin(self.recover()).await,
            };
        }
    }

    /// Shows a saved move when its own interaction cannot. A player asked, so a new post is in order.
    pub async fn recover(&mut self) -> Result<(), Unreachable> {
        match self.edit().await {
            Err(Unreachable::Deleted | Unreachable::Barred(_)) => self.post(None).await,
            outcome => outcome,
        }
    }
}
