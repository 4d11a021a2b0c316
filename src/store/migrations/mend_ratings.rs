//! Format 3: closed seasons' boards become final, leagues give their players starts as of when they began,
//! and each server whose ratings that changes is owed a job to work them out again.
//!
//! A row that cannot be read is passed over, so that it cannot stop the upgrade.

use std::collections::HashMap;

use crate::store::format::{decode, v2};
use crate::store::sql::select;
use crate::store::{Result, Transaction};

/// Each player's division, by their id.
type Divisions = HashMap<i64, u8>;

pub async fn run(tx: &mut Transaction) -> Result<()> {
    let servers: Vec<(i64, String)> =
        select(tx.connection(), "SELECT id, state FROM servers", &[]).await?;
    for (server, state) in servers {
        let Ok(v2::Server { season, generation }) = decode(&state) else { continue };
        let season = season.unwrap_or(1);
        let close = "UPDATE ratings SET generation = -1 \
                     WHERE server = $1 AND generation = $2 AND season > 0 AND season < $3";
        tx.execute(close, &[server, generation, season]).await?;
        if add_starts(tx, server, season).await? || season > 1 {
            let owe = "INSERT INTO jobs (server, name, pool, job, due) VALUES ($1, $2, 1, '\"rerate\"', 0)";
            sqlx::query(owe)
                .bind(server)
                .bind(format!("rerate {server}"))
                .execute(tx.connection())
                .await?;
        }
    }
    Ok(())
}

/// Gives a start to each newcomer to a rated league of several divisions. False if there was none.
async fn add_starts(tx: &mut Transaction, server: i64, open_season: i64) -> Result<bool> {
    let sql = "SELECT id, previous, open, state FROM tournaments WHERE server = $1 ORDER BY id";
    let tournaments: Vec<(i64, Option<i64>, i64, String)> =
        select(tx.connection(), sql, &[server]).await?;
    let mut fields: HashMap<i64, Divisions> = HashMap::new();
    let mut has_added = false;
    for (id, previous, open, state) in tournaments {
        let Ok(v2::TournamentState { terms, tournament }) = decode(&state) else { continue };
        fields.insert(
            id,
            tournament.entrants.iter().map(|each| (each.user, each.division)).collect(),
        );
        let of = fields[&id].values().copied().max().unwrap_or(1);
        if of == 1 || terms.stakes != "rated" {
            continue;
        }
        let (last_result, season) = beginning(tx, server, id).await?;
        // It was cancelled before anyone played.
        if season.is_none() && open == 0 {
            continue;
        }
        if previous.is_none()
            && was_unseeded(tx, server, &terms.game, last_result, &fields[&id]).await?
        {
            continue;
        }
        let last_field = previous.and_then(|previous| fields.get(&previous));
        for v2::Entrant { user, division } in tournament.entrants {
            if last_field.is_some_and(|field| field.contains_key(&user)) {
                continue;
            }
            sqlx::query(
                "INSERT INTO starts (server, kind, start, created, username, person, season, last_result, sheet, league) \
                 VALUES ($1, $2, $3, 0, '', $4, $5, $6, 0, $7)",
            )
            .bind(server)
            .bind(&terms.game)
            .bind(format!(r#"{{"division":{{"number":{division},"of":{of}}}}}"#))
            .bind(user)
            .bind(season.unwrap_or(open_season))
            .bind(last_result)
            .bind(id)
            .execute(tx.connection())
            .await?;
            has_added = true;
        }
    }
    Ok(has_added)
}

/// The last result before a league's first, and the season of that first if there has been one.
async fn beginning(tx: &mut Transaction, server: i64, league: i64) -> Result<(i64, Option<i64>)> {
    let first = "SELECT id - 1, season FROM results \
                 WHERE game IN (SELECT id FROM games WHERE tournament = $1) ORDER BY id LIMIT 1";
    if let Some(first) = select(tx.connection(), first, &[league]).await?.pop() {
        return Ok(first);
    }
    let last = sqlx::query_scalar("SELECT COALESCE(MAX(id), 0) FROM results WHERE server = $1");
    Ok((last.bind(server).fetch_one(tx.connection()).await?, None))
}

/// Format 2 did not keep whether a league was seeded. One that was not shows once its divisions have mixed:
/// those who began lower then win most of their games against those who began higher. Before that only
/// an admin can tell, and so can undo these starts as an import is undone.
async fn was_unseeded(
    tx: &mut Transaction,
    server: i64,
    kind: &str,
    after: i64,
    divisions: &Divisions,
) -> Result<bool> {
    let sql = "SELECT kind, placings FROM results WHERE server = $1 AND id > $2 AND counted = 1";
    let results: Vec<(String, String)> = select(tx.connection(), sql, &[server, after]).await?;
    let is_upset = |(_, placings): &(String, String)| {
        let [one, other]: [v2::Placing; 2] = decode(placings).ok()?;
        let by_division = divisions.get(&one.user)?.cmp(divisions.get(&other.user)?);
        let by_place = one.place.cmp(&other.place);
        (by_division.is_ne() && by_place.is_ne()).then_some(by_division != by_place)
    };
    let upsets: Vec<_> =
        results.iter().filter(|(game, _)| game == kind).filter_map(is_upset).collect();
    let count = upsets.iter().filter(|&&is_upset| is_upset).count();
    Ok(count >= 10 && 100 * count > 57 * upsets.len())
}
