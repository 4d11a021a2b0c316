//! Voiding and restoring results.
//!
//! Every rating of the server is worked out again and written as a new generation, in transactions
//! short enough to hold up no game. One last transaction takes in the results that came meanwhile,
//! and switches over. Until it commits, nothing has changed.

use std::collections::HashSet;

use crate::host::base::{Admin, Error, Host, Result};
use crate::ids::{GameId, ServerId, UserId};
use crate::rating::{Ledger, RatingList};
use crate::store::{
    AdminAction, Entry, OwedMessage, Ratings, Sequence, Server, Subject, Transaction,
};

const RESULTS_AT_ONCE: i64 = 2_000;
const RECORDS_A_TRANSACTION: usize = 250;

/// A server's ratings as they would be with `games` made void, or restored.
pub struct Rebuild {
    subject: Subject,
    ratings: Ratings,
    games: HashSet<GameId>,
    void: bool,
    ledger: Ledger,
    reached: Sequence,
    /// The results that count now and did not, and the reverse. A void can free a place under the cap.
    now_counted: Vec<GameId>,
    no_longer_counted: Vec<GameId>,
}

impl Rebuild {
    fn add(&mut self, entries: Vec<Entry>) {
        for Entry { sequence, mut played, counted } in entries {
            if self.games.contains(&played.game) {
                played.void = self.void;
            }
            match (counted, self.ledger.add(&played)) {
                (false, true) => self.now_counted.push(played.game),
                (true, false) => self.no_longer_counted.push(played.game),
                _ => {}
            }
            self.reached = sequence;
        }
    }

    /// Writes those of `keys` that have a record.
    async fn save(&self, tx: &mut Transaction, keys: &[(RatingList, UserId)]) -> Result<()> {
        let with_record = |&(rating_list, user): &_| {
            let record = self.ledger.records.get(&(rating_list, user))?;
            Some((rating_list, user, record))
        };
        let records: Vec<_> = keys.iter().filter_map(with_record).collect();
        Ok(tx.save_records(self.ratings, &records).await?)
    }
}

/// The ratings that these results bear on.
fn ratings_in(entries: &[Entry]) -> Vec<(RatingList, UserId)> {
    let mut keys = HashSet::new();
    for Entry { played, .. } in entries {
        for rating_list in played.rating_lists() {
            keys.extend(played.placings.iter().map(|placing| (rating_list, placing.user)));
        }
    }
    keys.into_iter().collect()
}

/// Makes the subject's results void or, with false, restores them.
pub async fn void(
    host: &Host,
    admin: Admin<'_>,
    subject: Subject,
    void: bool,
) -> Result<Option<OwedMessage>> {
    let _only_one = host.begin_long_request(admin.0)?;
    let rebuild = rebuild_ratings(host, admin, subject, void).await?;
    switch_ratings(host, admin, rebuild).await
}

/// The first half of a [`void`](void), which writes the new generation beside the one in use.
pub async fn rebuild_ratings(
    host: &Host,
    admin: Admin<'_>,
    subject: Subject,
    void: bool,
) -> Result<Rebuild> {
    let games = games_to_change(host, admin.0.server, subject, void).await?;
    let ratings = claim_generation(host, admin).await?;
    let rebuild = Rebuild {
        subject,
        ratings,
        games: games.into_iter().collect(),
        void,
        ledger: Ledger::default(),
        reached: Sequence::default(),
        now_counted: vec![],
        no_longer_counted: vec![],
    };
    let rebuild = take_in_results(host, rebuild).await?;
    save_gradually(host, &rebuild).await?;
    Ok(rebuild)
}

/// The second half, which takes in the results that came meanwhile and switches over.
pub async fn switch_ratings(
    host: &Host,
    admin: Admin<'_>,
    mut rebuild: Rebuild,
) -> Result<Option<OwedMessage>> {
    let Rebuild { subject, ratings, void, .. } = rebuild;
    let games: Vec<_> = rebuild.games.iter().copied().collect();
    let (mut tx, mut server) = lock_if_still_claimed(host, ratings).await?;
    let late = host.store.results_after(ratings.server, rebuild.reached, i64::MAX).await?;
    let changed = ratings_in(&late);
    rebuild.add(late);
    rebuild.save(&mut tx, &changed).await?;
    tx.set_void(&games, void).await?;
    tx.set_counted(&rebuild.now_counted, true).await?;
    tx.set_counted(&rebuild.no_longer_counted, false).await?;
    tx.mark_dirty(ratings.server, None).await?;
    server.generation = ratings.generation;
    let action = AdminAction::Voided { subject, results: games.len(), void };
    let owed = host.finish_admin_action(tx, admin, server, action).await?;

    if let Err(error) = delete_older(host, ratings).await {
        tracing::warn!(%error, "could not delete old ratings; the next void will");
    }
    Ok(owed)
}

async fn games_to_change(
    host: &Host,
    server: ServerId,
    subject: Subject,
    void: bool,
) -> Result<Vec<GameId>> {
    let mut results = match subject {
        Subject::Game(game) => Vec::from_iter(host.store.result_of(server, game).await?),
        Subject::Player(user) => host.store.results_of(server, user).await?,
    };
    results.retain(|entry| entry.played.void != void);
    if results.is_empty() {
        return Err(Error::NothingToChange);
    }
    Ok(results.iter().map(|entry| entry.played.game).collect())
}

/// Begins a generation, which gives up any other that is unfinished.
async fn claim_generation(host: &Host, Admin(caller): Admin<'_>) -> Result<Ratings> {
    let mut tx = host.begin_for(caller).await?;
    let mut server = tx.lock_server(caller.server).await?;
    // Until someone is quite forgotten, the results name them in two ways.
    if !tx.being_forgotten(caller.server).await?.is_empty() {
        return Err(Error::Overtaken);
    }
    server.claimed.0 += 1;
    tx.save_server(caller.server, server).await?;
    host.commit(tx).await?;
    Ok(Ratings { server: caller.server, generation: server.claimed })
}

/// Works through every result so far, off the async threads.
async fn take_in_results(host: &Host, mut rebuild: Rebuild) -> Result<Rebuild> {
    let server = rebuild.ratings.server;
    loop {
        let entries = host.store.results_after(server, rebuild.reached, RESULTS_AT_ONCE).await?;
        if entries.is_empty() {
            return Ok(rebuild);
        }
        let add = move || {
            rebuild.add(entries);
            rebuild
        };
        rebuild = tokio::task::spawn_blocking(add).await?;
    }
}

async fn save_gradually(host: &Host, rebuild: &Rebuild) -> Result<()> {
    let mut keys: Vec<_> = rebuild.ledger.records.keys().copied().collect();
    // In the order of the table's key, which is quicker to write.
    keys.sort_unstable_by_key(|&(_, user)| user);
    for keys in keys.chunks(RECORDS_A_TRANSACTION) {
        let (mut tx, _) = lock_if_still_claimed(host, rebuild.ratings).await?;
        rebuild.save(&mut tx, keys).await?;
        host.commit(tx).await?;
    }
    Ok(())
}

/// Locks the server, unless someone has since begun other ratings or erased a person from these.
async fn lock_if_still_claimed(host: &Host, ratings: Ratings) -> Result<(Transaction, Server)> {
    let mut tx = host.store.begin().await?;
    let server = tx.lock_server(ratings.server).await?;
    if server.claimed == ratings.generation { Ok((tx, server)) } else { Err(Error::Overtaken) }
}

async fn delete_older(host: &Host, ratings: Ratings) -> Result<()> {
    let mut more = true;
    while more {
        let mut tx = host.store.begin().await?;
        tx.lock_server(ratings.server).await?;
        more = tx.delete_some_unused(ratings, ratings.generation).await?;
        host.commit(tx).await?;
    }
    Ok(())
}
