//! Forgetting a person at their wish.
//!
//! Each server that knows them gets a job, which puts a random alias in their place, so that their
//! opponents' results and ratings stand. It works in short transactions, each of which finds what is
//! left to do, so it holds up no game and carries on after a crash.

use std::time::{Duration, Instant};

use crate::host::base::{Caller, Error, Host, Result};
use crate::host::events;
use crate::host::saving::{Change, Sender};
use crate::ids::{GameId, ServerId, UserId};
use crate::session::Venue;
use crate::store::{Claim, Generation, Job, Ratings, Transaction};

/// How many games or messages one transaction changes.
const AT_ONCE: usize = 25;

/// Every move waits for a scrub, so they may take one part in this many of the time.
const SCRUBS_SHARE: u32 = 100;
/// How far ahead of that share they may run.
const SCRUBS_CREDIT: Duration = Duration::from_mins(5);

/// How far an erasure has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Erasure {
    Done,
    /// It will finish by itself.
    Begun,
}

/// The erasure of one person from one server.
struct Forgetting<'a> {
    host: &'a Host,
    claim: Claim,
    server: ServerId,
    user: UserId,
    alias: UserId,
}

/// Resigns the caller's games, withdraws them from tournaments, and erases them from every server.
pub async fn forget(host: &Host, caller: &Caller) -> Result<Erasure> {
    let _only_one = host.begin_long_request(caller)?;
    erase(host, caller.user(), Some(caller)).await
}

/// The same, at the operator's wish. None if nothing was stored of them.
pub async fn forget_by_id(host: &Host, user: UserId) -> Result<Option<Erasure>> {
    if host.store.servers_with(user).await?.is_empty()
        && host.store.people(&[user]).await?.is_empty()
    {
        return Ok(None);
    }
    erase(host, user, None).await.map(Some)
}

async fn erase(host: &Host, user: UserId, caller: Option<&Caller>) -> Result<Erasure> {
    let servers = host.store.servers_with(user).await?;
    let mut usernames = host.store.usernames_of(user).await?;
    usernames.extend(caller.map(|caller| caller.member.username.clone()));
    let mut tx = match caller {
        Some(caller) => host.begin_once(caller.request).await?,
        None => host.store.begin().await?,
    };
    tx.hold_person(user).await?;
    for username in usernames.iter().filter(|username| !username.is_empty()) {
        tx.delete_from_lists(username).await?;
    }
    for &server in &servers {
        let job = Job::Forget { user, alias: UserId::alias(rand::random()) };
        // The jobs start leased, since they are run here and now.
        tx.owe_job(server, None, job, host.lease_end()).await?;
    }
    tx.delete_person_once_forgotten(user).await?;
    if servers.is_empty() {
        tx.owe_scrub().await?;
    }
    host.commit(tx).await?;
    let finishing = async {
        run_jobs_forgetting(host, user).await?;
        scrub(host).await
    };
    Ok(finishing.await.unwrap_or_else(|error| {
        tracing::warn!(%error, "an erasure was interrupted, and will be taken up again");
        Erasure::Begun
    }))
}

/// Clears what erasures have left in the database's files, unless that has taken too long of late.
pub async fn scrub(host: &Host) -> Result<Erasure> {
    let mut paid_off = host.scrubs_paid_off.lock().await;
    let Some(latest) = host.store.scrub_owed().await? else { return Ok(Erasure::Done) };
    let began = Instant::now();
    if *paid_off > began + SCRUBS_CREDIT {
        return Ok(Erasure::Begun);
    }
    let scrubbed = host.store.scrub(latest).await;
    *paid_off = began.max(*paid_off) + SCRUBS_SHARE * began.elapsed();
    scrubbed?;
    Ok(Erasure::Done)
}

async fn run_jobs_forgetting(host: &Host, user: UserId) -> Result<()> {
    for claimed in host.store.jobs_forgetting(user).await? {
        let owed = claimed.map_err(|(_, error)| error)?;
        if let Job::Forget { user, alias } = owed.job {
            run_forget_job(host, owed.claim, user, alias).await?;
        }
    }
    Ok(())
}

/// Runs a [`Job::Forget`] to its end, and settles it.
pub async fn run_forget_job(host: &Host, claim: Claim, user: UserId, alias: UserId) -> Result<()> {
    match (Forgetting { host, claim, server: claim.server, user, alias }).run().await {
        // Someone else has finished it.
        Err(Error::Repeated) => Ok(()),
        ran => ran,
    }
}

impl Forgetting<'_> {
    async fn run(&self) -> Result<()> {
        let store = &self.host.store;
        // These come first, so that they start no more games for the person.
        self.erase_from_matchmaking().await?;
        self.erase_from_tournaments().await?;
        self.cancel_review().await?;
        self.erase_from_votes().await?;
        // The live games go together with the ratings, so that no result can come under the wrong id.
        self.erase_from(&store.live_games_naming(self.server, self.user).await?).await?;
        loop {
            let games = store.games_naming(self.server, self.user, AT_ONCE as i64).await?;
            if games.is_empty() {
                break;
            }
            self.erase_from(&games).await?;
        }
        self.erase_from_messages().await?;
        while self.delete_some_unused_ratings().await? {}
        self.finish().await
    }

    /// It also waits for any request of theirs that is entering them in a tournament.
    async fn erase_from_matchmaking(&self) -> Result<()> {
        let mut tx = self.host.store.begin().await?;
        tx.delete_member(self.server, self.user).await?;
        tx.lock_server(self.server).await?;
        tx.erase_from_matchmaking(self.server, self.user).await?;
        self.commit_step(tx).await
    }

    /// The games are locked, so that nobody backs a proposal under its old name meanwhile.
    async fn erase_from_votes(&self) -> Result<()> {
        let Self { host, server, user, alias, .. } = *self;
        let games = host.store.live_games_voted_in(server, user).await?;
        let mut tx = host.store.begin().await?;
        for change in self.lock_games(&mut tx, &games).await? {
            tx.delete_vote(&change.game, user).await?;
        }
        tx.erase_from_votes(server, user, alias).await?;
        self.commit_step(tx).await
    }

    /// It comes before their reviews are deleted, so that none is saved afterwards.
    async fn cancel_review(&self) -> Result<()> {
        let mut tx = self.host.store.begin().await?;
        tx.cancel_review(self.server, self.user).await?;
        self.host.commit(tx).await
    }

    /// It looks again until it finds none, since a league may open its next season meanwhile.
    async fn erase_from_tournaments(&self) -> Result<()> {
        let Self { host, server, user, alias, .. } = *self;
        while let Some(&id) = host.store.tournaments_naming(server, user).await?.first() {
            let mut tx = host.store.begin().await?;
            events::erase_from_tournament(host, &mut tx, id, user, alias).await?;
            self.commit_step(tx).await?;
        }
        Ok(())
    }

    /// Erases the person from these games, which are in order, resigning any that they still play.
    async fn erase_from(&self, games: &[GameId]) -> Result<()> {
        let Self { host, server, user, alias, .. } = *self;
        let mut tx = host.store.begin().await?;
        tx.delete_member(server, user).await?;
        let changes = self.lock_games(&mut tx, games).await?;
        let mut settings = tx.lock_server(server).await?;
        // A void that is under way has read results that are about to change.
        settings.claimed.0 += 1;
        tx.save_server(server, settings).await?;
        let mut with_threads = vec![];
        for mut change in changes {
            let session = &change.game.session;
            if session.is_private() {
                tx.delete_private_game(server, change.game.id).await?;
                continue;
            }
            if session.terms().venue == Venue::Thread && session.has_started() {
                with_threads.push(change.game.id);
            }
            change.events.extend(change.game.session.remove(user));
            host.follow_requests(&mut tx, &change).await?;
            // The result is rated under their own id, and announced under the alias.
            let effect = host.follow_ending(&mut tx, &change).await?;
            change.game.session.replace_user(user, alias);
            change.events.iter_mut().for_each(|event| event.replace_user(user, alias));
            host.save_and_announce(&mut tx, change, effect, Sender::Queue).await?;
        }
        for &game in games {
            tx.erase_from_game(game, user, alias).await?;
        }
        for generation in [settings.generation, Generation::CLOSED] {
            tx.replace_rated(Ratings { server, generation }, user, alias).await?;
        }
        tx.replace_in_starts(server, user, alias).await?;
        for game in with_threads {
            tx.owe_job(server, None, Job::RenameThread { game }, host.now()).await?;
        }
        self.commit_step(tx).await
    }

    async fn lock_games(&self, tx: &mut Transaction, games: &[GameId]) -> Result<Vec<Change>> {
        let mut changes = vec![];
        for &game in games {
            match self.host.lock_if_readable(tx, game, None).await? {
                Some(change) => changes.push(change),
                None => tx.erase_from_unreadable(game, self.user, self.alias).await?,
            }
        }
        Ok(changes)
    }

    async fn erase_from_messages(&self) -> Result<()> {
        let store = &self.host.store;
        for messages in store.messages_naming(self.server, self.user).await?.chunks(AT_ONCE) {
            let mut tx = store.begin().await?;
            tx.lock_server(self.server).await?;
            for &message in messages {
                tx.replace_in_message(message, self.user, self.alias).await?;
            }
            self.commit_step(tx).await?;
        }
        Ok(())
    }

    /// A void may have left other generations of ratings behind. True if there may be more.
    async fn delete_some_unused_ratings(&self) -> Result<bool> {
        let mut tx = self.host.store.begin().await?;
        let settings = tx.lock_server(self.server).await?;
        let ratings = Ratings { server: self.server, generation: settings.generation };
        let more = tx.delete_some_unused(ratings, settings.claimed).await?;
        self.commit_step(tx).await?;
        Ok(more)
    }

    async fn finish(&self) -> Result<()> {
        let mut tx = self.host.store.begin().await?;
        tx.hold_person(self.user).await?;
        tx.delete_member(self.server, self.user).await?;
        tx.delete_own_rows(self.server, self.user).await?;
        tx.lock_server(self.server).await?;
        tx.replace_opponent(self.server, self.user, self.alias).await?;
        tx.delete_hold_offs(self.server, self.user).await?;
        tx.delete_set_aside(self.server, self.user).await?;
        tx.mark_dirty(self.server, None).await?;
        if !tx.settle(self.claim.id).await? {
            return Err(Error::Repeated);
        }
        tx.delete_person_once_forgotten(self.user).await?;
        tx.owe_scrub().await?;
        self.host.commit(tx).await
    }

    /// Commits a step only while the job is still owed. Once it is not, the person may be playing again.
    async fn commit_step(&self, mut tx: Transaction) -> Result<()> {
        if !tx.renew(self.claim.id, self.host.lease_end()).await? {
            return Err(Error::Repeated);
        }
        self.host.commit(tx).await
    }
}
