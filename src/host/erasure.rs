//! Forgetting a person at their wish, and a server once the bot has left it.

use std::collections::HashMap;

use jiff::SignedDuration;

use super::games::Sender;
use super::{Caller, Host, Result};
use crate::ids::{ServerId, Shard, UserId};
use crate::session::{Action, DAY, Event, Phase};
use crate::store::Ratings;

/// How long a server's data outlasts the bot's removal, in case that was a mistake.
const KEPT_AFTER_REMOVAL: SignedDuration = SignedDuration::from_hours(30 * 24);

impl Host {
    /// Resigns the caller's games, and puts a random alias in their place in each server, so that their
    /// opponents' results and ratings stand.
    pub async fn forget(&self, caller: &Caller) -> Result<()> {
        let (mut tx, user) = (self.begin_for(caller).await?, caller.member.id);
        let mut changes = vec![];
        for game in tx.games_with(user).await? {
            changes.extend(self.lock(&mut tx, game).await?);
        }
        let mut aliases = HashMap::new();
        for id in tx.servers_with(user).await? {
            let (alias, mut server) = (UserId::alias(rand::random()), tx.lock_server(id).await?);
            aliases.insert(id, alias);
            server.claimed.0 += 1;
            tx.save_server(id, &server).await?;
            for entry in self.store.results_of(id, user).await? {
                tx.replace_in_result(entry.played, user, alias).await?;
            }
            tx.replace_in_ratings(
                Ratings { server: id, generation: server.generation },
                user,
                alias,
            )
            .await?;
            tx.replace_in_notices(id, user, alias).await?;
            self.refresh_standings(&mut tx, id, &server).await?;
        }
        for mut change in changes {
            let session = &mut change.game.session;
            let way_out = if session.invited().any(|invited| invited == user) {
                Action::Decline
            } else {
                Action::Leave
            };
            change.events.extend(session.act(user, way_out).unwrap_or_default());
            session.replace_user(
                user,
                *aliases.entry(change.game.server).or_insert_with(|| UserId::alias(rand::random())),
            );
            self.conclude(&mut tx, change, Sender::Queue).await?;
        }
        tx.delete_person(user).await?;
        self.commit(tx).await
    }

    /// Notes that the bot has been removed from a server. Its games stand still, each with an
    /// announcement held back that will start it again.
    pub async fn removed_from(&self, server: ServerId) -> Result<()> {
        let mut tx = self.store.begin().await?;
        for game in tx.live_games_on(server).await? {
            if let Some(mut change) = self.lock(&mut tx, game).await? {
                change.game.session.set_stranded(true);
                let channel = change.game.channel;
                change.events.extend(
                    (change.game.session.phase() == &Phase::Playing).then_some(Event::Resumed),
                );
                self.conclude(&mut tx, change, Sender::Queue).await?;
                tx.pause(channel).await?;
            }
        }
        tx.set_removed(server, Some(self.now())).await?;
        self.commit(tx).await
    }

    /// Notes that the bot is in a server. Each of its games goes on once its channel proves usable.
    pub async fn present_in(&self, server: ServerId) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.set_removed(server, None).await?;
        tx.commit().await?;
        self.retry_server(server).await
    }

    /// Takes in the list of all a shard's servers, which is the only sign of a removal while the bot was down.
    pub async fn roll_call(&self, shard: Shard, present: &[ServerId]) -> Result<()> {
        for (server, was_removed) in self.store.servers_on(shard).await? {
            if was_removed == present.contains(&server) {
                let mut tx = self.store.begin().await?;
                tx.set_removed(server, (!was_removed).then(|| self.now())).await?;
                tx.commit().await?;
            }
        }
        Ok(())
    }

    /// Does a little of the daily work, and says whether there may be more.
    pub async fn clear_out(&self) -> Result<bool> {
        let now = self.now();
        let gone = self.store.server_removed_before(now - KEPT_AFTER_REMOVAL).await?;
        // Players drop off a board with no result to prompt it.
        let stale = self.store.server_refreshed_before(now - DAY).await?;
        let mut tx = self.store.begin().await?;
        match (gone, stale) {
            (Some(server), _) => tx.delete_server(server).await?,
            (None, Some(id)) => {
                let server = tx.lock_server(id).await?;
                self.refresh_standings(&mut tx, id, &server).await?;
            }
            (None, None) => tx.clear_out(now).await?,
        }
        self.commit(tx).await?;
        Ok(gone.or(stale).is_some())
    }
}
