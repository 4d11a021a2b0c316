//! The requests. A person has at most one for each game in a server.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::ids::{ChannelId, Day, GameId, Language, ServerId, Shard, UserId};
use crate::rules::Kind;
use crate::session::Clock;
use crate::store::format::{decode, encode};
use crate::store::sql::{kind, millis, parameter_list, select, select_ids};
use crate::store::{Result, Store, Transaction};

/// "Keep me in so many games."
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FindRequest {
    pub user: UserId,
    pub kind: Kind,
    /// The text channel whose threads they are played in.
    pub channel: ChannelId,
    pub terms: FindTerms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FindTerms {
    pub games: u8,
    pub clock: Clock,
    /// With none, any number.
    pub players: Option<usize>,
    pub language: Language,
    /// How much more often they have moved first than last in its games.
    pub lead: i32,
    /// When it was made or changed, or one of its games last began or ended.
    pub since: Timestamp,
    /// Its last opponent dropped out.
    pub is_first: bool,
    pub pause: Option<Pause>,
}

/// Why a request makes no games until it is resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pause {
    /// They left this game at its start, or ran out of time.
    DroppedOut(GameId),
    /// This game had nowhere to be played.
    NoRoom(GameId),
    Silent,
}

/// Someone's place in a game that is going on, or is being arranged.
#[derive(Clone, Copy, Debug)]
pub struct LiveSeat {
    pub user: UserId,
    pub game: GameId,
    /// The kind of the requests that made it, if any did.
    pub found: Option<Kind>,
    /// Whether it counts towards their limit of games.
    pub is_limited: bool,
}

impl Store {
    /// One that cannot be read is left out.
    async fn requests_where(&self, clause: &str, parameters: &[i64]) -> Result<Vec<FindRequest>> {
        let sql = format!(
            "SELECT person, kind, channel, state FROM finds WHERE {clause} ORDER BY person, kind"
        );
        let rows: Vec<(i64, String, i64, String)> = select(self.reader(), &sql, parameters).await?;
        let read = |(user, key, channel, state): (i64, String, i64, String)| -> Result<_> {
            Ok(FindRequest {
                user: UserId(user),
                kind: kind(&key)?,
                channel: ChannelId(channel),
                terms: decode(&state)?,
            })
        };
        let readable = |row| {
            read(row).inspect_err(|error| tracing::error!(%error, "cannot read a request")).ok()
        };
        Ok(rows.into_iter().filter_map(readable).collect())
    }

    pub async fn requests_in(&self, server: ServerId) -> Result<Vec<FindRequest>> {
        self.requests_where("server = $1", &[server.0]).await
    }

    pub async fn requests_of(
        &self,
        server: ServerId,
        users: &[UserId],
    ) -> Result<Vec<FindRequest>> {
        let (list, parameters) = in_server(server, users);
        self.requests_where(&format!("server = $1 AND person IN {list}"), &parameters).await
    }

    /// A shard's servers that have the bot, and a request that is not paused.
    pub async fn servers_with_requests(&self, shard: Shard) -> Result<Vec<ServerId>> {
        let sql = "SELECT DISTINCT server FROM finds WHERE paused = 0 AND (server >> 22) % $1 = $2 \
                   AND NOT EXISTS (SELECT 1 FROM servers WHERE id = finds.server AND removed IS NOT NULL)";
        select_ids(self.reader(), sql, &[shard.total.into(), shard.id.into()], ServerId).await
    }

    /// Those with a request that is not paused, who have asked for nothing since before `day`.
    pub async fn silent_finders(&self, server: ServerId, day: Day) -> Result<Vec<UserId>> {
        let sql = "SELECT DISTINCT person FROM finds WHERE server = $1 AND paused = 0 \
                   AND (SELECT seen FROM members WHERE person = finds.person AND server = $1) < $2";
        select_ids(self.reader(), sql, &[server.0, day.0], UserId).await
    }

    /// The players of each game that requests made, and that was aborted after `since`.
    pub async fn aborted_tables(
        &self,
        server: ServerId,
        since: Timestamp,
    ) -> Result<Vec<Vec<UserId>>> {
        let sql = "SELECT game, person FROM games JOIN seats ON id = game \
                   WHERE games.server = $1 AND found <> '' AND live = 0 AND saved > $2 \
                   AND NOT EXISTS (SELECT 1 FROM results WHERE game = games.id) ORDER BY game";
        let rows: Vec<(i64, i64)> = select(self.reader(), sql, &[server.0, millis(since)]).await?;
        let tables = rows.chunk_by(|one, other| one.0 == other.0);
        Ok(tables.map(|table| table.iter().map(|&(_, user)| UserId(user)).collect()).collect())
    }

    pub async fn live_seats(&self, server: ServerId, users: &[UserId]) -> Result<Vec<LiveSeat>> {
        let (list, parameters) = in_server(server, users);
        let sql = format!(
            "SELECT person, game, found, status, tournament FROM seats JOIN games ON id = game \
             WHERE seats.server = $1 AND person IN {list} AND status IN ('invited', 'waiting', 'playing', 'may return')"
        );
        let rows: Vec<(i64, i64, String, String, Option<i64>)> =
            select(self.reader(), &sql, &parameters).await?;
        let read =
            |(user, game, found, status, tournament): (i64, i64, String, String, Option<i64>)| {
                LiveSeat {
                    user: UserId(user),
                    game: GameId(game),
                    found: Kind::from_key(&found),
                    is_limited: tournament.is_none()
                        && ["waiting", "playing"].contains(&status.as_str()),
                }
            };
        Ok(rows.into_iter().map(read).collect())
    }
}

/// The list of parameters for `users`, and all the parameters, of which the server is the first.
pub(super) fn in_server(server: ServerId, users: &[UserId]) -> (String, Vec<i64>) {
    let parameters = [server.0].into_iter().chain(users.iter().map(|user| user.0));
    (parameter_list(2, users.len()), parameters.collect())
}

impl Transaction {
    /// It replaces any that the person has for that game.
    pub async fn save_request(&mut self, server: ServerId, request: &FindRequest) -> Result<()> {
        sqlx::query(
            "INSERT INTO finds (person, server, kind, channel, paused, state) VALUES ($1, $2, $3, $4, $5, $6) \
             ON CONFLICT (person, server, kind) DO UPDATE SET channel = $4, paused = $5, state = $6",
        )
        .bind(request.user.0)
        .bind(server.0)
        .bind(request.kind.key())
        .bind(request.channel.0)
        .bind(i64::from(request.terms.pause.is_some()))
        .bind(encode(request.terms)?)
        .execute(self.connection())
        .await?;
        Ok(())
    }

    /// With no `kind`, all of the person's. False if there was none.
    pub async fn delete_requests(
        &mut self,
        server: ServerId,
        user: UserId,
        kind: Option<Kind>,
    ) -> Result<bool> {
        let delete =
            sqlx::query("DELETE FROM finds WHERE person = $1 AND server = $2 AND $3 IN (kind, '')");
        let delete = delete.bind(user.0).bind(server.0).bind(kind.map_or("", Kind::key));
        Ok(delete.execute(self.connection()).await?.rows_affected() > 0)
    }
}
