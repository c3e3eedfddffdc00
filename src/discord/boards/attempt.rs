//! One draw of one table, and the requests that it takes.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::Boards;
use crate::app::{Board, Placement};
use crate::discord::automod;
use crate::discord::http::{
    Channel, HttpError, InteractionToken, Priority, SentMessage, log_failure,
};
use crate::discord::reply::Reply;
use crate::errors::FailureKind;
use crate::ids::{MessageId, UserId};
use crate::table::{Posts, Table};
use crate::view::{self, Message, Names};

/// What is known of a table's messages.
#[derive(Default)]
pub struct Messages {
    board: Option<SentMessage>,
    /// The line that pinged a player who was slow to roll. Boxed, as few tables have one.
    reminder: Option<Box<(UserId, SentMessage)>>,
    /// A hash of what the board shows, if that is known.
    picture: Option<PictureHash>,
    names: Names,
    /// The nonce of a post whose answer was lost. Trying again with it cannot make a second board.
    nonce: Option<u64>,
}

pub struct DrawAttempt<'a> {
    pub boards: &'a Boards,
    pub messages: &'a mut Messages,
    /// The newest state, which may be ahead of the `board`'s own.
    pub table: &'a Table,
    pub board: &'a Board,
    /// Whether a player asked for this draw. Only then is a deleted board posted again.
    pub asked: bool,
    pub priority: Priority,
}

/// Why a board could not be brought up to date.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum DrawError {
    #[error("the board was deleted")]
    Deleted,
    #[error("the channel is gone")]
    ChannelGone,
    #[error(transparent)]
    Barred(HttpError),
    /// The failure may pass, so the draw is worth trying again.
    #[error(transparent)]
    ForNow(HttpError),
    /// A new board may or may not be up.
    #[error(transparent)]
    Unsure(HttpError),
}

impl From<HttpError> for DrawError {
    fn from(error: HttpError) -> Self {
        match (error.code(), error.kind()) {
            (Some(HttpError::UNKNOWN_MESSAGE), _) => Self::Deleted,
            (Some(HttpError::UNKNOWN_CHANNEL), _) => Self::ChannelGone,
            (_, FailureKind::Passing) => Self::ForNow(error),
            (_, FailureKind::UnknownOutcome) => Self::Unsure(error),
            (_, FailureKind::Lasting | FailureKind::Ours) => Self::Barred(error),
        }
    }
}

impl Messages {
    /// After a restart, the saved ids are all there is to go on.
    pub fn saved_in(table: &Table) -> Self {
        let Posts { board, reminder, .. } = table.posts;
        Self {
            board: board.map(SentMessage::by_id),
            reminder: reminder.map(|(player, id)| Box::new((player, SentMessage::by_id(id)))),
            ..Self::default()
        }
    }

    pub fn board(&self) -> Option<MessageId> {
        self.board.as_ref().map(|board| board.id)
    }

    pub fn posts(&self, owed: bool) -> Posts {
        Posts {
            owed,
            board: self.board(),
            reminder: self.reminder.as_deref().map(|(player, line)| (*player, line.id)),
        }
    }
}

impl<'a> DrawAttempt<'a> {
    pub async fn send(&mut self, reply: Option<&Reply>) -> Result<(), DrawError> {
        let drawn = match reply {
            Some(reply) => self.answer(reply).await,
            None => self.catch_up().await,
        };
        match &drawn {
            Ok(()) => self.remind().await,
            Err(reason) => tracing::warn!(game = self.table.id.0, %reason, "a board was not drawn"),
        }
        let game = &self.table.game;
        if let Some(answered) = self.messages.reminder.take_if(|line| !game.is_reminded(line.0)) {
            self.delete(answered.1, None);
        }
        drawn
    }

    pub fn take_down(&mut self) -> Result<(), DrawError> {
        if let Some(board) = self.messages.board.take() {
            self.delete(board, None);
        }
        Err(DrawError::Deleted)
    }

    async fn answer(&mut self, reply: &Reply) -> Result<(), DrawError> {
        let current = self.messages.board();
        let pressed = self.pressed(reply);
        // A superseded board never regains its buttons. The click counts, and shows on the newer one.
        if let Some(old) = pressed.clone().filter(|pressed| Some(pressed.id) < current) {
            reply.defer().await;
            self.supersede(old);
            return self.catch_up().await;
        }
        let moves_down = self.should_move_down();
        let mut ping = self.board.ping.clone();
        ping.extend(self.table.game.player_up().filter(|_| moves_down));
        let target = pressed.filter(|_| !moves_down);
        let is_the_board = target.as_ref().is_some_and(|target| Some(target.id) == current);
        let (shown, draw) = (self.messages.picture, self.painter());
        let (over, ping) = (target.as_ref(), &ping);
        let send = |names| async move {
            let picture = draw(names);
            let hash = hash(&picture);
            let sent = match over {
                // Whoever drew while this click waited has already shown its move.
                Some(over) if is_the_board && shown == Some(hash) && !reply.is_owed().await => {
                    over.clone()
                }
                Some(over) => reply.update(&picture).await.map(|()| over.clone())?,
                None => reply.public(&picture, ping).await?,
            };
            Ok((sent, hash))
        };
        let error = match automod::send(&mut self.messages.names, send).await {
            Ok((sent, picture)) => {
                self.adopt(sent, picture);
                return Ok(());
            }
            Err(error) => error,
        };
        log_failure::<()>(Err(error.clone()));
        self.messages.picture = None;
        // An acknowledged click's token may be the only way to the board.
        if is_the_board && !reply.is_owed().await {
            self.messages.board = target;
        }
        match error.into() {
            reason @ (DrawError::ForNow(_) | DrawError::Unsure(_)) => Err(reason),
            _ => self.catch_up().await,
        }
    }

    /// Draws with no interaction to answer. Even a buried board is edited first, which is how a deleted one is known.
    async fn catch_up(&mut self) -> Result<(), DrawError> {
        if self.messages.picture == Some(hash(&self.painter()(self.messages.names))) {
            return Ok(());
        }
        let player_up = self.table.game.player_up();
        let is_news = player_up.is_some() || !self.table.is_live();
        match self.edit().await {
            Ok(()) if !self.asked && self.should_move_down() && is_news => {
                if let Err(reason) = self.post(player_up).await {
                    tracing::debug!(%reason, "a buried board stays where it is");
                }
                Ok(())
            }
            Err(DrawError::Deleted) if self.asked => self.post(None).await,
            // An archived thread refuses edits, but a post opens it again.
            Err(DrawError::Barred(_))
                if self.asked || self.board.placement == Placement::InView =>
            {
                self.post(None).await
            }
            outcome => outcome,
        }
    }

    async fn edit(&mut self) -> Result<(), DrawError> {
        let (channel, draw) = (self.channel(), self.painter());
        // An edit that seems to fail may land all the same.
        self.messages.picture = None;
        let board = self.messages.board.as_ref().ok_or(DrawError::Deleted)?;
        let edit = |names| async move {
            let picture = draw(names);
            channel.edit(board, &picture).await.map(|()| hash(&picture))
        };
        self.messages.picture = Some(automod::send(&mut self.messages.names, edit).await?);
        Ok(())
    }

    async fn post(&mut self, ping: Option<UserId>) -> Result<(), DrawError> {
        let is_a_repeat = self.messages.nonce.is_some();
        let nonce = *self.messages.nonce.get_or_insert_with(rand::random);
        let (channel, draw, token) = (self.channel(), self.painter(), self.token().cloned());
        let token = token.as_ref();
        let post = |names| async move {
            let picture = draw(names);
            Ok((channel.post(token, &picture, ping, nonce).await?, hash(&picture)))
        };
        let (sent, picture) = automod::send(&mut self.messages.names, post).await?;
        self.adopt(sent, picture);
        // Discord may have given back the earlier attempt's post, with its older picture.
        if is_a_repeat { self.edit().await } else { Ok(()) }
    }

    /// A table has one reminder at a time.
    async fn remind(&mut self) {
        let Some(player) = self.board.remind.filter(|&player| self.table.game.is_reminded(player))
        else {
            return;
        };
        let reminder = view::lcr::reminder(self.table, player);
        match self.channel().post(self.token(), &reminder, Some(player), rand::random()).await {
            Ok(line) => {
                if let Some(earlier) = self.messages.reminder.replace(Box::new((player, line))) {
                    self.delete(earlier.1, None);
                }
            }
            failed @ Err(_) => log_failure(failed),
        }
    }

    /// The board's interaction token, by which the bot can post with no permission.
    fn token(&self) -> Option<&InteractionToken> {
        self.messages.board.as_ref()?.token(self.boards.clock.now())
    }

    /// The pressed message, unless the board is to go up as a new one.
    fn pressed(&self, reply: &Reply) -> Option<SentMessage> {
        reply.clicked().filter(|_| self.board.placement != Placement::New)
    }

    fn should_move_down(&self) -> bool {
        let is_buried =
            |board: &SentMessage| self.boards.chat.buries(self.table.place.channel, board.id);
        self.board.placement == Placement::InView
            && self.messages.board.as_ref().is_some_and(is_buried)
    }

    fn painter(&self) -> impl Fn(Names) -> Message + Copy + use<'a> {
        let Self { boards, table, board, .. } = *self;
        move |names| match names {
            Names::Shown => boards.app.picture(table, board.look),
            Names::Hidden => boards.app.picture(&table.nameless(), board.look),
        }
    }

    /// Notes that this message is now the board, and what it shows.
    fn adopt(&mut self, sent: SentMessage, picture: PictureHash) {
        let id = sent.id;
        self.messages.nonce = None;
        self.messages.picture = Some(picture);
        if let Some(old) = self.messages.board.replace(sent).filter(|old| old.id != id) {
            self.supersede(old);
        }
    }

    fn supersede(&self, old: SentMessage) {
        self.delete(old, Some(view::superseded(self.table.language)));
    }

    fn delete(&self, message: SentMessage, instead: Option<Message>) {
        self.boards.tidier.delete(self.table.place.channel, message, instead);
    }

    fn channel(&self) -> Channel<'a> {
        Channel {
            http: &self.boards.http,
            id: self.table.place.channel,
            now: self.boards.clock.now(),
            priority: self.priority,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct PictureHash(u64);

fn hash(picture: &Message) -> PictureHash {
    PictureHash(BuildHasherDefault::<DefaultHasher>::default().hash_one(picture))
}
