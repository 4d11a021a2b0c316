//! The one path by which a game changes: lock it, bring it up to now, change it, and conclude.

use jiff::Timestamp;

use super::{Caller, Error, Host, Result};
use crate::ids::{ChannelId, GameId};
use crate::session::{Action, Circumstances, Event};
use crate::store::{Announcement, Hosted, Notice, Owed, Tally, Transaction};

/// A locked game that has been brought up to now.
pub(super) struct Change {
    pub game: Hosted,
    pub world: Circumstances,
    /// All that has happened to it in this transaction.
    pub events: Vec<Event>,
}

/// Who sends the announcement of a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sender {
    /// The caller, as the answer to their request, if nothing older is owed in the channel.
    Caller,
    Queue,
}

impl Host {
    /// Does what the caller asks in a game of their server. Returns its announcement if that is the
    /// caller's to send.
    pub async fn act(&self, caller: &Caller, game: GameId, action: Action) -> Result<Option<Owed>> {
        let mut tx = self.begin_for(caller).await?;
        let mut change = self.lock_for(&mut tx, caller, game).await?;
        let acted = change.game.session.act(caller.member.id, action);
        if acted.is_ok() && action == Action::Join {
            self.check_room_to_join(&mut tx, caller).await?;
        }
        match acted {
            Ok(events) => {
                change.events.extend(events);
                self.finish(tx, change, Sender::Caller).await
            }
            Err(refusal) if change.events.is_empty() => Err(refusal.into()),
            // Time ran out first, and that stands.
            Err(refusal) => self.finish(tx, change, Sender::Queue).await.and(Err(refusal.into())),
        }
    }

    /// Brings a game whose channel is unusable to the caller's.
    pub async fn relocate(
        &self,
        caller: &Caller,
        game: GameId,
        channel: ChannelId,
    ) -> Result<Option<Owed>> {
        let mut tx = self.begin_for(caller).await?;
        let mut change = self.lock_for(&mut tx, caller, game).await?;
        change.events.extend(change.game.session.relocate(caller.member.id)?);
        if change.game.channel != channel && tx.is_occupied(channel).await? {
            return Err(Error::ChannelBusy);
        }
        tx.cancel_notices(game, change.game.channel).await?;
        change.game.channel = channel;
        change.game.posted.clear();
        self.finish(tx, change, Sender::Caller).await
    }

    /// A game as it stands now, for looking at.
    pub async fn up_to_date(&self, mut game: Hosted) -> Result<Hosted> {
        let world = self.circumstances(&game).await?;
        game.session.charge(&world);
        Ok(game)
    }

    pub(super) async fn lock_for(
        &self,
        tx: &mut Transaction,
        caller: &Caller,
        game: GameId,
    ) -> Result<Change> {
        self.lock(tx, game)
            .await?
            .filter(|change| change.game.server == caller.server)
            .ok_or(Error::NoGame)
    }

    pub(super) async fn lock(&self, tx: &mut Transaction, game: GameId) -> Result<Option<Change>> {
        let Some(mut game) = tx.lock_game(game).await? else { return Ok(None) };
        let world = self.circumstances(&game).await?;
        let events = game.session.advance(&world);
        Ok(Some(Change { game, world, events }))
    }

    pub(super) async fn finish(
        &self,
        mut tx: Transaction,
        change: Change,
        sender: Sender,
    ) -> Result<Option<Owed>> {
        let owed = self.conclude(&mut tx, change, sender).await?;
        self.commit(tx).await?;
        Ok(owed)
    }

    /// Saves a game, with any result and announcement.
    pub(super) async fn conclude(
        &self,
        tx: &mut Transaction,
        change: Change,
        sender: Sender,
    ) -> Result<Option<Owed>> {
        let (Change { game, world, events }, now) = (change, self.now());
        tx.save(&game, game.session.due(&world), now).await?;
        if events.is_empty() {
            return Ok(None);
        }
        if events.iter().any(|event| {
            !event.is_aside() && !matches!(event, Event::Moved(..) | Event::TookBack(_))
        }) {
            tx.save_seats(&game, now).await?;
        }
        let mut tally = Tally::Unrated;
        if events.contains(&Event::Ended) {
            self.discourage_pestering(tx, &game).await?;
            tally = self.record_result(tx, &game).await?;
        }
        let is_rated = matches!(tally, Tally::Rated(..));
        let notice = Notice::Game(Box::new(Announcement {
            game: game.id,
            events,
            session: game.session,
            tally,
        }));
        let owed = tx
            .owe(
                game.server,
                game.channel,
                notice,
                now,
                (sender == Sender::Caller).then(|| self.lease(now)),
            )
            .await?;
        if is_rated {
            let server = tx.lock_server(game.server).await?;
            self.refresh_standings(tx, game.server, &server).await?;
        }
        Ok(owed)
    }

    pub(super) fn lease(&self, now: Timestamp) -> Timestamp {
        now + self.settings.lease
    }
}
