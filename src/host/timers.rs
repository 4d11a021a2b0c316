//! Deadlines and reminders, and the heartbeat that keeps them from running while nobody can play.

use std::collections::HashSet;
use std::sync::{MutexGuard, PoisonError};

use jiff::SignedDuration;

use super::games::{Change, Sender};
use super::{Caller, Host, Result};
use crate::ids::{GameId, Shard};
use crate::session::{Circumstances, Person};
use crate::store::{Hosted, Presence};

/// How many games one [`Host::tick`] looks at.
const BATCH: usize = 32;
/// How long a game is left alone when its timer has had to wait for a heartbeat, or has failed.
const SOON: SignedDuration = SignedDuration::from_secs(2);
const LATER: SignedDuration = SignedDuration::from_secs(30);

impl Host {
    /// Notes that a shard has connected. The time since its last heartbeat is charged to nobody.
    pub async fn connected(&self, shard: Shard) -> Result<()> {
        let recorded = async {
            let (mut tx, now) = (self.store.begin().await?, self.now());
            tx.heartbeat(shard, now, now).await?;
            Ok(tx.commit().await?)
        };
        let recorded = recorded.await;
        self.shards().insert(shard);
        recorded
    }

    /// Stops the heartbeat of the shards that are no longer up.
    pub fn retain_shards(&self, is_up: impl Fn(Shard) -> bool) {
        self.shards().retain(|&shard| is_up(shard));
    }

    pub fn shards_up(&self) -> usize {
        self.shards().len()
    }

    /// Records that the connected shards still are.
    pub async fn heartbeat(&self) -> Result<()> {
        let shards = self.shards().clone();
        let (mut tx, now) = (self.store.begin().await?, self.now());
        for shard in shards {
            tx.heartbeat(shard, now, now - self.settings.longest_silence).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Attends to some of the games that are due. True if there may be more.
    pub async fn tick(&self) -> Result<bool> {
        let due = self.store.due_games(self.now(), BATCH as i64).await?;
        if !due.is_empty() {
            self.heartbeat().await?;
        }
        for &game in &due {
            if let Err(error) = self.attend_to(game).await {
                tracing::error!(%game, %error, "could not attend to a game's timer");
                let mut tx = self.store.begin().await?;
                tx.put_off(game, self.now() + LATER).await?;
                tx.commit().await?;
            }
        }
        Ok(due.len() == BATCH)
    }

    /// Changes the caller's settings, and returns them as they now are.
    pub async fn update_person(
        &self,
        caller: &Caller,
        change: impl FnOnce(&mut Person),
    ) -> Result<Person> {
        let mut tx = self.begin_once(caller.request).await?;
        let mut person = tx.lock_person(caller.member.id).await?;
        change(&mut person);
        tx.save_person(caller.member.id, &person, self.now()).await?;
        self.commit(tx).await?;
        Ok(person)
    }

    async fn attend_to(&self, id: GameId) -> Result<()> {
        let mut tx = self.store.begin().await?;
        let Some(mut game) = tx.lock_game(id).await? else { return Ok(()) };
        let presence = self.store.presence(game.server, game.session.as_of()).await?;
        let (now, heard) = (self.now(), presence.heard.filter(|_| !self.is_silent(&presence)));
        let mut world = self.circumstances_given(&game, presence).await?;
        // Since the last heartbeat the connection may have gone, so a timer judges nothing later.
        world.now = heard.map_or(now, |heard| heard.min(now));
        let mut events = game.session.advance(&world);
        if events.is_empty() && heard.is_some() {
            events = game.session.speak_up(&world);
        }
        let not_before = now + if heard.is_some() { SOON } else { LATER };
        let is_waiting = events.is_empty()
            && game
                .session
                .due(&world)
                .is_some_and(|due| due < not_before && (due <= now || heard.is_none()));
        self.conclude(&mut tx, Change { game, world, events }, Sender::Queue).await?;
        if is_waiting {
            tx.put_off(id, not_before).await?;
        }
        self.commit(tx).await
    }

    pub(super) async fn circumstances(&self, game: &Hosted) -> Result<Circumstances> {
        self.circumstances_given(
            game,
            self.store.presence(game.server, game.session.as_of()).await?,
        )
        .await
    }

    async fn circumstances_given(
        &self,
        game: &Hosted,
        presence: Presence,
    ) -> Result<Circumstances> {
        let people = self.store.people(&game.session.users().collect::<Vec<_>>()).await?;
        let now = self.now();
        let still_out =
            self.is_silent(&presence).then(|| presence.heard.unwrap_or(game.session.as_of())..now);
        Ok(Circumstances {
            now,
            outages: presence.outages.into_iter().chain(still_out).collect(),
            people,
        })
    }

    fn is_silent(&self, presence: &Presence) -> bool {
        presence.heard.is_none_or(|heard| heard + self.settings.longest_silence < self.now())
    }

    fn shards(&self) -> MutexGuard<'_, HashSet<Shard>> {
        self.shards.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
