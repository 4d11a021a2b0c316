//! Voiding and restoring results.
//!
//! Every rating of the server is worked out again and written as a new generation, in transactions
//! short enough to hold up no game. One last transaction takes in the results that came meanwhile,
//! and switches over. Until it commits, nothing has changed.

use std::collections::HashSet;

use super::{Error, Host, Order, Result};
use crate::ids::{GameId, UserId};
use crate::rating::{Ladder, Ledger};
use crate::store::{Decree, Entry, Owed, Ratings, Sequence, Server, Subject, Transaction};

const RESULTS_AT_ONCE: i64 = 2_000;
const RECORDS_A_STATEMENT: usize = 25;
const RECORDS_A_TRANSACTION: usize = 250;

/// A server's ratings as they would be with `games` made void, or restored.
struct Rebuild {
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
    async fn save(
        &self,
        tx: &mut Transaction,
        ratings: Ratings,
        keys: &[(Ladder, UserId)],
    ) -> Result<()> {
        let records: Vec<_> = keys
            .iter()
            .filter_map(|key| Some((key.0, key.1, self.ledger.records.get(key)?)))
            .collect();
        for records in records.chunks(RECORDS_A_STATEMENT) {
            tx.save_records(ratings, records).await?;
        }
        Ok(())
    }
}

impl Host {
    /// Makes the subject's results void or, with false, restores them.
    pub async fn void(
        &self,
        order: Order<'_>,
        subject: Subject,
        void: bool,
    ) -> Result<Option<Owed>> {
        let server = order.caller.server;
        let results = match subject {
            Subject::Game(game) => self.store.result_of(server, game).await?.into_iter().collect(),
            Subject::Player(user) => self.store.results_of(server, user).await?,
        };
        let games: Vec<_> = results
            .iter()
            .filter(|entry| entry.played.void != void)
            .map(|entry| entry.played.game)
            .collect();
        if games.is_empty() {
            return Err(Error::NothingToChange);
        }

        let mut tx = self.begin_for(order.caller).await?;
        let mut state = tx.lock_server(server).await?;
        state.claimed.0 += 1;
        tx.save_server(server, &state).await?;
        tx.commit().await?;
        let ratings = Ratings { server, generation: state.claimed };

        let (games_set, ledger, reached) =
            (games.iter().copied().collect(), Ledger::default(), Sequence::default());
        let mut rebuild = Rebuild {
            games: games_set,
            void,
            ledger,
            reached,
            now_counted: vec![],
            no_longer_counted: vec![],
        };
        loop {
            let entries =
                self.store.results_after(server, rebuild.reached, RESULTS_AT_ONCE).await?;
            if entries.is_empty() {
                break;
            }
            let add = move || {
                rebuild.add(entries);
                rebuild
            };
            rebuild = tokio::task::spawn_blocking(add).await?;
        }
        let mut keys: Vec<_> = rebuild.ledger.records.keys().copied().collect();
        keys.sort_unstable_by_key(|&(_, user)| user);
        for keys in keys.chunks(RECORDS_A_TRANSACTION) {
            let (mut tx, _) = self.resume_rebuilding(ratings).await?;
            rebuild.save(&mut tx, ratings, keys).await?;
            tx.commit().await?;
        }

        let (mut tx, mut state) = self.resume_rebuilding(ratings).await?;
        let late = self.store.results_after(server, rebuild.reached, i64::MAX).await?;
        let touched = late.iter().flat_map(|Entry { played, .. }| {
            played
                .ladders()
                .into_iter()
                .flat_map(|ladder| played.party().into_iter().map(move |user| (ladder, user)))
        });
        let touched: Vec<_> = touched.collect::<HashSet<_>>().into_iter().collect();
        rebuild.add(late);
        rebuild.save(&mut tx, ratings, &touched).await?;
        tx.set_void(&games, void).await?;
        tx.set_counted(&rebuild.now_counted, true).await?;
        tx.set_counted(&rebuild.no_longer_counted, false).await?;
        state.generation = ratings.generation;
        let owed = self
            .proclaim(tx, order, &state, Decree::Voided { subject, results: games.len(), void })
            .await?;
        if let Err(error) = self.delete_older(ratings).await {
            tracing::warn!(%error, "could not delete old ratings; the next void will");
        }
        Ok(owed)
    }

    /// Locks the server, unless someone has since begun other ratings or erased a person from these.
    async fn resume_rebuilding(&self, ratings: Ratings) -> Result<(Transaction, Server)> {
        let mut tx = self.store.begin().await?;
        let server = tx.lock_server(ratings.server).await?;
        if server.claimed == ratings.generation { Ok((tx, server)) } else { Err(Error::Overtaken) }
    }

    async fn delete_older(&self, ratings: Ratings) -> Result<()> {
        let mut more = true;
        while more {
            let mut tx = self.store.begin().await?;
            more = tx.delete_some_older(ratings).await?;
            tx.commit().await?;
        }
        Ok(())
    }
}
