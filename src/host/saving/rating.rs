//! Adding results and starts to the ratings in use, by the same steps that work them out from nothing.

use jiff::Timestamp;

use crate::host::base::Result;
use crate::ids::{ServerId, TournamentId, UserId};
use crate::rating::{Ledger, Played, RatingList, Start, Started};
use crate::rules::Kind;
use crate::store::{Job, RatingChange, Ratings, Server, Transaction};

/// Adds a result that counts, and gives each player's change in the season. The server must be locked.
pub(super) async fn rate(
    tx: &mut Transaction,
    ratings: Ratings,
    played: &Played,
) -> Result<Vec<RatingChange>> {
    let mut ledger = load(tx, ratings, played.rating_list, &played.party()).await?;
    let shown = |ledger: &Ledger| -> Vec<_> {
        let keys = played.placings.iter().map(|placing| (played.rating_list, placing.user));
        keys.map(|key| ledger.rating(key).shown()).collect()
    };
    let before = shown(&ledger);
    ledger.rate(played);
    save(tx, ratings, &ledger).await?;
    let both = before.into_iter().zip(shown(&ledger));
    Ok(both.map(|(before, after)| RatingChange { before, after }).collect())
}

/// Gives people starts from a `league`, from now on.
pub(in crate::host) async fn give_starts(
    tx: &mut Transaction,
    id: ServerId,
    league: TournamentId,
    kind: Kind,
    starts: Vec<(UserId, Start)>,
    now: Timestamp,
) -> Result<()> {
    let server = lock_for_starts(tx, id).await?;
    for (user, start) in starts {
        let started =
            Started { user, rating_list: RatingList { kind, season: server.season }, start };
        tx.add_start(id, league, started, now).await?;
        apply(tx, server.ratings(id, server.season), started).await?;
    }
    Ok(())
}

/// Deletes the starts that a `league` gave. Returns the job that is then owed, if there were any.
pub(in crate::host) async fn take_back_starts(
    tx: &mut Transaction,
    id: ServerId,
    league: TournamentId,
) -> Result<Option<Job>> {
    lock_for_starts(tx, id).await?;
    Ok(tx.delete_starts_of(id, league).await?.then_some(Job::Rerate))
}

/// Gives `users` the imported ratings that have been waiting for their usernames.
pub(in crate::host) async fn claim_starts(
    tx: &mut Transaction,
    id: ServerId,
    users: &[UserId],
) -> Result<()> {
    let waiting = if users.is_empty() { vec![] } else { tx.unclaimed_starts(id, users).await? };
    if waiting.is_empty() {
        return Ok(());
    }
    let server = lock_for_starts(tx, id).await?;
    for unclaimed in waiting {
        if tx.claim_start(id, unclaimed, server.season).await? {
            let rating_list = RatingList { kind: unclaimed.kind, season: server.season };
            let started = Started { user: unclaimed.user, rating_list, start: unclaimed.start };
            apply(tx, server.ratings(id, server.season), started).await?;
        }
    }
    Ok(())
}

/// Gives up any rebuild that is under way, since it has read the starts.
async fn lock_for_starts(tx: &mut Transaction, id: ServerId) -> Result<Server> {
    let mut server = tx.lock_server(id).await?;
    server.claimed.0 += 1;
    tx.save_server(id, server).await?;
    Ok(server)
}

async fn apply(tx: &mut Transaction, ratings: Ratings, started: Started) -> Result<()> {
    let mut ledger = load(tx, ratings, started.rating_list, &[started.user]).await?;
    ledger.add_start(started);
    save(tx, ratings, &ledger).await
}

/// People's records on a season's list and on the all-time one.
async fn load(
    tx: &mut Transaction,
    ratings: Ratings,
    season: RatingList,
    users: &[UserId],
) -> Result<Ledger> {
    let mut ledger = Ledger::default();
    for rating_list in [season, season.all_time()] {
        for &user in users {
            let record = tx.record(ratings, rating_list, user).await?;
            ledger.records.extend(record.map(|record| ((rating_list, user), record)));
        }
    }
    Ok(ledger)
}

async fn save(tx: &mut Transaction, ratings: Ratings, ledger: &Ledger) -> Result<()> {
    let rows: Vec<_> = ledger
        .records
        .iter()
        .map(|(&(rating_list, user), record)| (rating_list, user, record))
        .collect();
    Ok(tx.save_records(ratings, &rows).await?)
}
