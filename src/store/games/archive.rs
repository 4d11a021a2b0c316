//! Searching a server's finished games.

use jiff::Timestamp;

use super::sessions::NO_CHANNEL;
use crate::ids::{GameId, Location, ServerId, UserId};
use crate::rules::Kind;
use crate::store::sql::{millis, select, time};
use crate::store::{Result, Store};

#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub server: ServerId,
    /// Whoever's games are found wherever they were played, even in private.
    pub viewer: Option<UserId>,
    /// Other games must be visible from here. With none, every public one is found.
    pub seen_from: Option<Location>,
    /// All of these must have played.
    pub players: [Option<UserId>; 2],
    pub kind: Option<Kind>,
    /// The earliest that they may have finished.
    pub since: Timestamp,
}

impl Store {
    /// The games that it finds, and when each finished, the latest first.
    pub async fn finished_games(
        &self,
        search: Search,
        skip: i64,
        limit: i64,
    ) -> Result<Vec<(GameId, Timestamp)>> {
        let mut parameters = vec![];
        let mut given = |value: i64| {
            parameters.push(value);
            format!("${}", parameters.len())
        };
        let server = given(search.server.0);
        let games_of = |user: String| {
            format!(
                "SELECT game FROM seats WHERE person = {user} AND server = {server} AND status = 'done'"
            )
        };
        let mut in_sight = format!("channel <> {}", given(NO_CHANNEL));
        if let Some(Location { channel, parent }) = search.seen_from {
            let (channel, parent) = (given(channel.0), given(parent.unwrap_or(channel).0));
            in_sight += &format!(" AND (channel = {channel} OR parent IN ({channel}, {parent}))");
        }
        let own = search.viewer.map(|viewer| format!("OR id IN ({})", games_of(given(viewer.0))));
        let mut conditions = vec![format!("({in_sight} {})", own.unwrap_or_default())];
        let players = Vec::from_iter(
            search.players.into_iter().flatten().map(|player| games_of(given(player.0))),
        );
        conditions.extend(
            (!players.is_empty()).then(|| format!("id IN ({})", players.join(" INTERSECT "))),
        );
        // Two people have few games together, so a plus keeps the search from going through the server's index.
        let plus = if players.len() > 1 { "+" } else { "" };
        conditions.extend(search.kind.map(|kind| format!("kind = '{}'", kind.key())));
        let (conditions, since) = (conditions.join(" AND "), given(millis(search.since)));
        let sql = format!(
            "SELECT id, finished FROM games WHERE {plus}server = {server} AND {plus}finished >= {since} AND {conditions} \
             ORDER BY finished DESC, id DESC LIMIT {} OFFSET {}",
            given(limit),
            given(skip)
        );
        let rows: Vec<(i64, i64)> = select(self.reader(), &sql, &parameters).await?;
        Ok(rows.into_iter().map(|(id, finished)| (GameId(id), time(finished))).collect())
    }
}
