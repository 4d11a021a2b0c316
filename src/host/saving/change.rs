//! The one path by which a game changes: lock it, bring it up to now, change it, and conclude.

use super::circumstances::CLOCK_TOLERANCE;
use crate::host::base::{Caller, Error, Host, Result};
use crate::ids::{ChannelId, GameId, Location};
use crate::session::{Circumstances, Event, Phase, Reminders};
use crate::store::{
    self, Announcement, Destination, HostedGame, Known, Notice, OwedMessage, RatingEffect, Topic,
    Transaction,
};

/// A locked game that has been brought up to now.
pub(in crate::host) struct Change {
    pub game: HostedGame,
    pub circumstances: Circumstances,
    /// All that has happened to it in this transaction.
    pub events: Vec<Event>,
}

/// Who sends the announcement of a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::host) enum Sender {
    /// The caller, as the answer to their request, if nothing older is owed in the channel.
    Caller,
    Queue,
}

impl Change {
    /// Takes the game to another channel, and gives up on what it owes to the old one.
    pub async fn move_to(&mut self, tx: &mut Transaction, location: Location) -> Result<()> {
        tx.stop_updating(self.game.server, Topic::Vote(self.game.id)).await?;
        tx.cancel_messages(self.game.id, self.game.location.channel).await?;
        self.game.location = location;
        self.game.posted.clear();
        self.game.board = None;
        Ok(())
    }

    /// A reminder goes to its player alone, if they have asked for that.
    fn destination(&self) -> Destination {
        let channel = self.game.location.channel;
        let [Event::Reminded(seat, _)] = self.events[..] else { return channel.into() };
        let wants_dm = |&user: &_| self.circumstances.person(user).reminders == Reminders::Direct;
        Destination { channel, person: self.game.session.seat(seat).player().filter(wants_dm) }
    }

    /// Whether anyone may have come or gone.
    fn affects_seats(&self) -> bool {
        let is_routine = |event: &Event| {
            event.is_aside()
                || matches!(
                    event,
                    Event::Moved(..)
                        | Event::Planned(_)
                        | Event::Hinted(..)
                        | Event::Voted { .. }
                        | Event::TookBack(_)
                        | Event::RepliesTakenBack(..)
                )
        };
        !self.events.iter().all(is_routine)
    }

    /// The channel in which it may have opened, filled or closed a seat.
    fn channel_of_seats(&self) -> Option<ChannelId> {
        let session = &self.game.session;
        let is_of_lobby = |event: &Event| match event {
            Event::SeatsFilled => true,
            Event::Started => !session.is_fixture(),
            Event::Ended => !session.has_started(),
            _ => session.phase() == &Phase::Lobby,
        };
        self.events.iter().any(is_of_lobby).then_some(self.game.location.channel)
    }
}

impl Host {
    /// Locks a game, if it exists. One that is `known` as it stands is not read again.
    pub(in crate::host) async fn lock(
        &self,
        tx: &mut Transaction,
        id: GameId,
        known: Option<Known<'_>>,
    ) -> Result<Option<Change>> {
        let Some(game) = tx.lock_game(id, known).await? else { return Ok(None) };
        Ok(Some(self.advance(game, None).await?))
    }

    async fn advance(&self, mut game: HostedGame, asker: Option<&Caller>) -> Result<Change> {
        let now = self.now();
        if game.session.as_of() > now + CLOCK_TOLERANCE {
            game.session.rewind(now);
        }
        if game.is_restored {
            // Its players may think that it is someone else's turn.
            game.session.await_announcement();
        }
        let circumstances = self.proven_circumstances(&game, asker).await?;
        let mut events = game.session.advance(&circumstances);
        if game.is_restored && events.is_empty() {
            events = game.session.restatement(Event::Restored);
        }
        Ok(Change { game, circumstances, events })
    }

    /// Like [`lock`](Self::lock), but a game that cannot be read is as good as none, so that it holds up
    /// nothing else.
    pub(in crate::host) async fn lock_if_readable(
        &self,
        tx: &mut Transaction,
        game: GameId,
        known: Option<Known<'_>>,
    ) -> Result<Option<Change>> {
        match self.lock(tx, game, known).await {
            Err(error @ Error::Store(store::Error::Corrupt(_))) => {
                tracing::error!(%game, %error, "cannot read a game");
                Ok(None)
            }
            locked => locked,
        }
    }

    /// Locks a game that was read a moment ago. If it has changed since, the result is as it is now.
    pub(in crate::host) async fn relock(
        &self,
        tx: &mut Transaction,
        game: &HostedGame,
    ) -> Result<Change> {
        self.lock(tx, game.id, Some(game.known())).await?.ok_or(Error::NoGame)
    }

    /// Like [`relock`](Self::relock), for something that counts from the arrival of the caller's request.
    pub(in crate::host) async fn relock_for(
        &self,
        tx: &mut Transaction,
        game: &HostedGame,
        caller: &Caller,
    ) -> Result<Change> {
        let game = tx.lock_game(game.id, Some(game.known())).await?.ok_or(Error::NoGame)?;
        self.advance(game, Some(caller)).await
    }

    /// Concludes a change, and commits.
    pub(in crate::host) async fn finish(
        &self,
        mut tx: Transaction,
        change: Change,
        sender: Sender,
    ) -> Result<Option<OwedMessage>> {
        let owed = self.conclude(&mut tx, change, sender).await?;
        self.commit(tx).await?;
        Ok(owed)
    }

    /// Saves a game, with any planned replies and all that follows if it has ended, and owes its announcement.
    pub(in crate::host) async fn conclude(
        &self,
        tx: &mut Transaction,
        mut change: Change,
        sender: Sender,
    ) -> Result<Option<OwedMessage>> {
        self.follow_plans(tx, &mut change).await?;
        self.follow_requests(tx, &change).await?;
        let effect = self.follow_ending(tx, &change).await?;
        self.save_and_announce(tx, change, effect, sender).await
    }

    /// Returns the announcement if it is the caller's to send.
    pub(in crate::host) async fn save_and_announce(
        &self,
        tx: &mut Transaction,
        mut change: Change,
        effect: RatingEffect,
        sender: Sender,
    ) -> Result<Option<OwedMessage>> {
        let now = self.now();
        if change.game.session.crowd().is_some() && !change.events.iter().all(Event::is_aside) {
            tx.stop_updating(change.game.server, Topic::Vote(change.game.id)).await?;
        }
        change.events = change.game.session.to_announce(change.events);
        let due = change.game.session.due(&change.circumstances);
        tx.save(&mut change.game, due, now).await?;
        if change.events.is_empty() {
            return Ok(None);
        }
        if change.affects_seats() {
            tx.save_seats(&change.game, now).await?;
        }
        if change.game.session.is_private() {
            return Ok(None);
        }
        if let Some(channel) = change.channel_of_seats() {
            tx.mark_lobby_dirty(change.game.server, channel).await?;
        }
        let to = change.destination();
        let Change { game, events, .. } = change;
        let announcement = Announcement {
            game: game.id,
            version: Some(game.version),
            events,
            session: game.session,
            effect,
        };
        let lease = (sender == Sender::Caller).then(|| self.lease_end());
        Ok(tx
            .owe_message(game.server, to, Notice::Game(Box::new(announcement)), now, lease)
            .await?)
    }
}
