//! Working all of a server's open ratings out again, from its results and starts.
//!
//! They are written as a new generation, in transactions short enough to hold up no game. One last
//! transaction takes in the results that came meanwhile, and switches over. Until it commits, nothing has changed.

use std::collections::{HashSet, VecDeque};

use jiff::SignedDuration;

use crate::host::base::{Error, Host, Result};
use crate::ids::{GameId, ServerId, SheetId, UserId};
use crate::rating::{Ledger, RatingList};
use crate::store::{
    Claim, Entry, PostponeReason, Ratings, Sequence, Server, StoredStart, Transaction,
};

const RESULTS_AT_ONCE: i64 = 2_000;
const RECORDS_A_TRANSACTION: usize = 250;
const AFTER_BEING_OVERTAKEN: SignedDuration = SignedDuration::from_secs(10);

/// What is to change in the record that ratings follow from.
pub(super) enum Amendment {
    Nothing,
    /// With `void` false, they are restored.
    Results {
        games: HashSet<GameId>,
        void: bool,
    },
    WithoutImport(SheetId),
}

/// A server's ratings as they would be with an amendment.
pub(super) struct Rebuild {
    amendment: Amendment,
    pub ratings: Ratings,
    /// As it was at the beginning.
    server: Server,
    ledger: Ledger,
    /// Those still to be taken in.
    starts: VecDeque<StoredStart>,
    reached: Sequence,
    /// The results that count now and did not, and the reverse. A void can free a place under the cap.
    now_counted: Vec<GameId>,
    no_longer_counted: Vec<GameId>,
}

impl Rebuild {
    /// Writes a new generation beside the one in use. It commits `tx` at once.
    pub async fn prepare(
        host: &Host,
        tx: Transaction,
        id: ServerId,
        amendment: Amendment,
    ) -> Result<Self> {
        let server = claim_generation(host, tx, id).await?;
        let mut starts = host.store.starts(id).await?;
        if let Amendment::WithoutImport(import) = amendment {
            starts.retain(|start| start.import != Some(import));
        }
        let rebuild = Self {
            amendment,
            ratings: Ratings { server: id, generation: server.claimed },
            server,
            ledger: Ledger::default(),
            starts: starts.into(),
            reached: Sequence::default(),
            now_counted: vec![],
            no_longer_counted: vec![],
        };
        let rebuild = rebuild.take_in_all(host).await?;
        rebuild.save_gradually(host).await?;
        Ok(rebuild)
    }

    /// Takes in the results that came meanwhile, and makes the amendment. Saving the server that it gives,
    /// and committing, switches over.
    pub async fn switch(mut self, host: &Host) -> Result<(Transaction, Server)> {
        let Ratings { server: id, generation } = self.ratings;
        let (mut tx, server) = self.lock_if_still_claimed(host).await?;
        let late = host.store.results_after(id, self.reached, i64::MAX).await?;
        let changed = ratings_in(&late);
        self.add(late);
        self.save(&mut tx, &changed).await?;
        match self.amendment {
            Amendment::Nothing => {}
            Amendment::Results { games, void } => tx.set_void(&Vec::from_iter(games), void).await?,
            Amendment::WithoutImport(import) => tx.delete_import(id, import).await?,
        }
        tx.set_counted(&self.now_counted, true).await?;
        tx.set_counted(&self.no_longer_counted, false).await?;
        tx.mark_dirty(id, None).await?;
        Ok((tx, Server { generation, ..server }))
    }

    /// Works through every result and start so far, off the async threads.
    async fn take_in_all(mut self, host: &Host) -> Result<Self> {
        loop {
            let entries = host
                .store
                .results_after(self.ratings.server, self.reached, RESULTS_AT_ONCE)
                .await?;
            if entries.is_empty() {
                self.starts.drain(..).for_each(|start| self.ledger.add_start(start.started));
                return Ok(self);
            }
            let add = move || {
                self.add(entries);
                self
            };
            self = tokio::task::spawn_blocking(add).await?;
        }
    }

    fn add(&mut self, entries: Vec<Entry>) {
        for Entry { sequence, mut played, counted } in entries {
            while let Some(start) = self.starts.pop_front_if(|start| start.after < sequence) {
                self.ledger.add_start(start.started);
            }
            if let Amendment::Results { games, void } = &self.amendment
                && games.contains(&played.game)
            {
                played.void = *void;
            }
            match (counted, self.ledger.add(&played)) {
                (false, true) => self.now_counted.push(played.game),
                (true, false) => self.no_longer_counted.push(played.game),
                _ => {}
            }
            self.reached = sequence;
        }
    }

    async fn save_gradually(&self, host: &Host) -> Result<()> {
        let mut keys: Vec<_> = self.ledger.records.keys().copied().collect();
        keys.retain(|(rating_list, _)| self.server.is_open(rating_list.season));
        // In the order of the table's key, which is quicker to write.
        keys.sort_unstable_by_key(|&(_, user)| user);
        for keys in keys.chunks(RECORDS_A_TRANSACTION) {
            let (mut tx, _) = self.lock_if_still_claimed(host).await?;
            self.save(&mut tx, keys).await?;
            host.commit(tx).await?;
        }
        Ok(())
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

    /// Locks the server, unless anything but a result has changed its ratings since.
    async fn lock_if_still_claimed(&self, host: &Host) -> Result<(Transaction, Server)> {
        let mut tx = host.store.begin().await?;
        let server = tx.lock_server(self.ratings.server).await?;
        if server.claimed == self.ratings.generation {
            Ok((tx, server))
        } else {
            Err(Error::Overtaken)
        }
    }
}

/// Runs a [`Job::Rerate`](crate::store::Job::Rerate), and settles it.
pub async fn rerate(host: &Host, claim: Claim) -> Result<()> {
    let rebuilding = async {
        let rebuild =
            Rebuild::prepare(host, host.store.begin().await?, claim.server, Amendment::Nothing)
                .await?;
        Ok((rebuild.ratings, rebuild.switch(host).await?))
    };
    match rebuilding.await {
        Ok((ratings, (mut tx, server))) => {
            tx.save_server(claim.server, server).await?;
            tx.settle(claim.id).await?;
            host.commit(tx).await?;
            delete_older(host, ratings).await;
            Ok(())
        }
        Err(Error::Overtaken) => {
            host.postpone(claim, host.now() + AFTER_BEING_OVERTAKEN, PostponeReason::Asked).await
        }
        Err(error) => Err(error),
    }
}

/// Deletes the generations that `ratings` have replaced. What it leaves, the next rebuild deletes.
pub(super) async fn delete_older(host: &Host, ratings: Ratings) {
    let delete_some = async || -> Result<bool> {
        let mut tx = host.store.begin().await?;
        tx.lock_server(ratings.server).await?;
        let more = tx.delete_some_unused(ratings, ratings.generation).await?;
        host.commit(tx).await.map(|()| more)
    };
    loop {
        match delete_some().await {
            Ok(true) => {}
            Ok(false) => return,
            Err(error) => return tracing::warn!(%error, "could not delete old ratings"),
        }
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

/// Begins a generation, which gives up any other that is unfinished.
async fn claim_generation(host: &Host, mut tx: Transaction, id: ServerId) -> Result<Server> {
    let mut server = tx.lock_server(id).await?;
    // Until someone is quite forgotten, the results name them in two ways.
    if !tx.being_forgotten(id).await?.is_empty() {
        return Err(Error::Overtaken);
    }
    server.claimed.0 += 1;
    tx.save_server(id, server).await?;
    host.commit(tx).await?;
    Ok(server)
}
