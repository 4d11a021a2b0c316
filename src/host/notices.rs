//! Handing out owed notices, and recording what became of them.

use std::time::Duration;

use super::games::{Change, Sender};
use super::{Host, Result};
use crate::ids::{ChannelId, MessageId, NoticeId, ServerId, UserId};
use crate::session::{Event, Phase, Reminders};
use crate::store::{Notice, Owed, Transaction};

/// What became of an attempt to send a notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It arrived, as this message if the front end could tell.
    Posted(Option<MessageId>),
    /// It arrived as a direct message.
    Confided,
    /// The thread that it asked for is this one.
    Opened(ChannelId),
    /// It can never arrive.
    Dropped,
    /// It is to be tried again after this long.
    Postponed(Duration),
    /// The channel cannot be posted in, so it waits until something shows that it can.
    Blocked,
}

/// Where a notice is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Channel,
    /// To this person, or failing that to the channel.
    Direct(UserId),
    /// In place of this message, or failing that as a new one.
    Replace(MessageId),
    Nowhere,
}

/// How many of a turn's messages keep their buttons when one more is added.
const MOST_WITH_BUTTONS: usize = 40;

impl Host {
    /// Leases up to `limit` notices, each the oldest of its channel, other than those to `skip`.
    pub async fn claim_notices(
        &self,
        limit: usize,
        skip: impl Fn(NoticeId) -> bool,
    ) -> Result<Vec<Owed>> {
        let mut due = self.store.due_notices(self.now(), limit as i64).await?;
        due.retain(|&id| !skip(id));
        let mut claimed = vec![];
        if !due.is_empty() {
            // In one order, so that two processes cannot each hold a row that the other wants.
            due.sort_unstable();
            let mut tx = self.store.begin().await?;
            let now = self.now();
            for id in due {
                claimed.extend(tx.claim(id, now, self.lease(now)).await?);
            }
            tx.commit().await?;
        }
        Ok(claimed)
    }

    /// Waits until there may be more notices to claim.
    pub async fn notices_may_be_due(&self) {
        self.notices_due.notified().await;
    }

    /// Ends the lease on a notice. Returns the messages whose buttons it has made useless.
    pub async fn record_fate(&self, owed: &Owed, fate: Fate) -> Result<Vec<MessageId>> {
        if fate == Fate::Blocked {
            // Whoever's notice found it out, no game there can be played.
            self.note_channel(owed.channel, false).await?;
        }
        let mut tx = self.store.begin().await?;
        let mut change = if let Some(game) = owed.notice.game() {
            self.lock(&mut tx, game).await?
        } else {
            None
        };
        let mut outdated = vec![];
        match fate {
            Fate::Postponed(wait) => tx.postpone(owed.id, self.now() + wait).await?,
            Fate::Blocked => tx.pause(owed.channel).await?,
            Fate::Posted(_) | Fate::Confided | Fate::Opened(_) | Fate::Dropped => {
                if let (true, Some(change)) = (tx.settle(owed.id).await?, &mut change) {
                    outdated = self.follow_up(&mut tx, change, owed, fate).await?;
                }
            }
        }
        if let (Notice::Standings(kind), Fate::Posted(message)) = (&owed.notice, fate) {
            let mut server = tx.lock_server(owed.server).await?;
            let here = server
                .standings
                .iter_mut()
                .filter(|standings| (standings.kind, standings.channel) == (*kind, owed.channel));
            here.for_each(|standings| standings.message = message);
            tx.save_server(owed.server, &server).await?;
        }
        if let Some(change) = change {
            self.conclude(&mut tx, change, Sender::Queue).await?;
        }
        self.commit(tx).await?;
        Ok(outdated)
    }

    /// What a game does once one of its notices is out of the way.
    async fn follow_up(
        &self,
        tx: &mut Transaction,
        change: &mut Change,
        owed: &Owed,
        fate: Fate,
    ) -> Result<Vec<MessageId>> {
        let (game, mut outdated) = (&mut change.game, vec![]);
        let message = if let Fate::Posted(message) = fate { message } else { None };
        match &owed.notice {
            Notice::Game(announcement) => {
                // Even if it was dropped: reminders will tell them, and the game must be able to end.
                game.session.note_announced(&announcement.session);
                if matches!(fate, Fate::Posted(_)) {
                    game.session.set_stranded(false);
                }
                let kept = if announcement.is_aside() { MOST_WITH_BUTTONS } else { 0 };
                outdated.extend(game.posted.drain(..game.posted.len().saturating_sub(kept)));
                game.posted.extend(message.filter(|_| {
                    announcement.session.is_live()
                        && !announcement.events.contains(&Event::Gathered)
                }));
                if announcement.events.contains(&Event::Gathered) {
                    tx.owe(
                        owed.server,
                        owed.channel,
                        Notice::Thread { game: game.id, from: message },
                        self.now(),
                        None,
                    )
                    .await?;
                }
            }
            Notice::Thread { .. } if game.session.phase() == &Phase::Housing => {
                if let Fate::Opened(thread) = fate {
                    game.channel = thread;
                }
                let has_room = !tx.is_occupied(game.channel).await?;
                change.events.extend(game.session.move_in(has_room));
            }
            Notice::Thread { .. } | Notice::Admin { .. } | Notice::Standings(_) => {}
        }
        Ok(outdated)
    }

    /// Decides where a notice goes. A reminder goes nowhere once its move has been made.
    pub async fn route(&self, owed: &Owed) -> Result<Route> {
        if let Notice::Standings(kind) = owed.notice {
            let kept = self.store.server(owed.server).await?.standings;
            let here = kept
                .iter()
                .find(|standings| (standings.kind, standings.channel) == (kind, owed.channel));
            return Ok(here.map_or(Route::Nowhere, |standings| {
                standings.message.map_or(Route::Channel, Route::Replace)
            }));
        }
        let Notice::Game(announcement) = &owed.notice else { return Ok(Route::Channel) };
        let [Event::Reminded(seat, _)] = announcement.events[..] else { return Ok(Route::Channel) };
        let (then, game) = (&announcement.session, self.store.game(announcement.game).await?);
        let still_due = |&user: &UserId| {
            game.as_ref().is_some_and(|game| game.session.mover(user, then.prompt()).is_ok())
        };
        let Some(user) = then.chair(seat).player().filter(still_due) else {
            return Ok(Route::Nowhere);
        };
        Ok(match self.store.person(user).await?.reminders {
            Reminders::Channel => Route::Channel,
            Reminders::Direct => Route::Direct(user),
            Reminders::Off => Route::Nowhere,
        })
    }

    /// Notes a sign that `channel` can be posted in, or that it cannot.
    pub async fn note_channel(&self, channel: ChannelId, usable: bool) -> Result<()> {
        if usable && !self.store.is_paused(channel).await? {
            return Ok(());
        }
        let games = self.store.live_games_in(channel).await?;
        let mut tx = self.store.begin().await?;
        for game in games {
            if let Some(mut change) = self.lock(&mut tx, game.id).await? {
                change.game.session.set_stranded(!usable);
                self.conclude(&mut tx, change, Sender::Queue).await?;
            }
        }
        if usable {
            tx.resume(channel, self.now()).await?;
        }
        self.commit(tx).await
    }

    /// Tries each of a server's paused channels once more, since the bot's permissions may have changed.
    pub async fn retry_server(&self, server: ServerId) -> Result<()> {
        for channel in self.store.paused_channels(server).await? {
            let mut tx = self.store.begin().await?;
            tx.resume(channel, self.now()).await?;
            self.commit(tx).await?;
        }
        Ok(())
    }
}
