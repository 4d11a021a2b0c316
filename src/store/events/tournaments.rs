//! Tournaments.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use crate::ids::{ChannelId, Language, ServerId, Shard, TournamentId, UserId};
use crate::rules::{Kind, Setup};
use crate::session::{Clock, DAY, Stakes};
use crate::setup::{Choices, Defaults};
use crate::store::database::Lock;
use crate::store::format::{decode_off_thread, encode};
use crate::store::sql::{millis, select, select_ids, time};
use crate::store::{Result, Store, Transaction};
use crate::tournament::{Phase, Tournament};

/// What a tournament is called, and where it is held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentInfo {
    pub id: TournamentId,
    pub server: ServerId,
    pub created: Timestamp,
    pub channel: ChannelId,
    /// The organiser's own text.
    pub name: String,
    /// In a league that repeats, counted from 1.
    pub season: Option<u32>,
    /// The season before.
    pub previous: Option<TournamentId>,
    /// Whether it had neither finished nor been cancelled, when it was last saved.
    pub is_open: bool,
}

#[derive(Clone, Debug)]
pub struct HostedTournament {
    pub info: TournamentInfo,
    pub state: TournamentState,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TournamentState {
    pub terms: TournamentTerms,
    /// When it starts, unless an organiser starts it sooner.
    pub starts: Timestamp,
    pub stall: Option<Stall>,
    /// On a club night, how many of its fixtures have been in a message of pairings.
    #[serde(default)]
    pub listed: usize,
    /// Whether a seed list or last season's table decided most of its seeds, so that a division says
    /// something of its players.
    #[serde(default)]
    pub is_seeded: bool,
    pub tournament: Tournament,
}

impl TournamentState {
    /// How long before a club night its entrants are called to check in.
    pub const CHECK_IN: SignedDuration = SignedDuration::from_mins(15);

    pub fn new(terms: TournamentTerms, starts: Timestamp, tournament: Tournament) -> Self {
        Self { terms, starts, stall: None, listed: 0, is_seeded: false, tournament }
    }

    /// When its entrants are called. It is the start itself for a tournament that has no call.
    pub fn call_time(&self) -> Timestamp {
        match self.tournament.structure() {
            structure if structure.is_club_night => self.starts - Self::CHECK_IN,
            structure if structure.repeats() => self.starts - DAY,
            _ => self.starts,
        }
    }

    /// When its timer next has something to do, while it takes entries.
    pub fn due(&self) -> Timestamp {
        if self.tournament.is_called() { self.starts } else { self.call_time() }
    }
}

/// What every one of its games is played under, and every later season too.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TournamentTerms {
    pub language: Language,
    #[serde(rename = "game")]
    pub kind: Kind,
    pub options: Defaults,
    pub stakes: Stakes,
    pub clock: Clock,
    pub takebacks: bool,
    pub vacation: bool,
    /// How long it takes entries before it starts.
    pub entry_time: SignedDuration,
}

impl TournamentTerms {
    /// The options of a game for this many players.
    pub fn setup(&self, players: usize) -> Setup {
        Choices::none(self.kind).complete(self.options, players)
    }
}

/// Why its games are waiting for threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stall {
    TooManyThreads,
    Forbidden,
    /// Discord has asked for no more until then.
    LimitedUntil(Timestamp),
}

pub(in crate::store) const INFO: &str =
    "id, server, created, channel, name, season, previous, open";

#[derive(FromRow)]
pub(in crate::store) struct InfoRow {
    id: i64,
    server: i64,
    created: i64,
    channel: i64,
    name: String,
    season: Option<i64>,
    previous: Option<i64>,
    open: i64,
}

impl InfoRow {
    pub(in crate::store) fn read(self) -> TournamentInfo {
        TournamentInfo {
            id: TournamentId(self.id),
            server: ServerId(self.server),
            created: time(self.created),
            channel: ChannelId(self.channel),
            name: self.name,
            season: self.season.map(|season| season as u32),
            previous: self.previous.map(TournamentId),
            is_open: self.open == 1,
        }
    }
}

#[derive(FromRow)]
struct Row {
    #[sqlx(flatten)]
    info: InfoRow,
    state: String,
}

async fn read_one(mut rows: Vec<Row>) -> Result<Option<HostedTournament>> {
    let Some(Row { info, state }) = rows.pop() else { return Ok(None) };
    Ok(Some(HostedTournament { info: info.read(), state: decode_off_thread(state).await? }))
}

impl Store {
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<HostedTournament>> {
        let sql = format!("SELECT {INFO}, state FROM tournaments WHERE id = $1");
        read_one(select(self.reader(), &sql, &[id.0]).await?).await
    }

    pub async fn tournament_created(&self, id: TournamentId) -> Result<Option<Timestamp>> {
        let sql = "SELECT created FROM tournaments WHERE id = $1";
        Ok(select_ids(self.reader(), sql, &[id.0], time).await?.pop())
    }

    /// Up to `limit` of a server's tournaments: the open ones first, and then the newest.
    pub async fn tournament_infos(
        &self,
        server: ServerId,
        limit: i64,
    ) -> Result<Vec<TournamentInfo>> {
        let sql = format!(
            "SELECT {INFO} FROM tournaments WHERE server = $1 ORDER BY open DESC, id DESC LIMIT $2"
        );
        let rows = select(self.reader(), &sql, &[server.0, limit]).await?;
        Ok(rows.into_iter().map(InfoRow::read).collect())
    }

    /// A shard's tournaments whose time to start, or to call their entrants, has come.
    pub async fn due_tournaments(&self, shard: Shard, now: Timestamp) -> Result<Vec<TournamentId>> {
        let sql = "SELECT id FROM tournaments WHERE due <= $1 AND (server >> 22) % $2 = $3 ORDER BY due, id";
        let parameters = [millis(now), shard.total.into(), shard.id.into()];
        select_ids(self.reader(), sql, &parameters, TournamentId).await
    }
}

impl Transaction {
    /// Adds a tournament, locked, and gives it with its own id in place of the one given.
    /// [`save_tournament`](Self::save_tournament) must follow.
    pub async fn add_tournament(&mut self, info: TournamentInfo) -> Result<TournamentInfo> {
        let id = sqlx::query_scalar(
            "INSERT INTO tournaments (server, channel, name, season, previous, created, open, state) \
             VALUES ($1, $2, $3, $4, $5, $6, 1, '') RETURNING id",
        )
        .bind(info.server.0)
        .bind(info.channel.0)
        .bind(&info.name)
        .bind(info.season.map(i64::from))
        .bind(info.previous.map(|previous| previous.0))
        .bind(millis(info.created))
        .fetch_one(self.connection())
        .await?;
        self.taking(Lock::Tournament(TournamentId(id)));
        Ok(TournamentInfo { id: TournamentId(id), ..info })
    }

    /// Loads a tournament, and keeps everyone else from changing it until the transaction ends.
    pub async fn lock_tournament(&mut self, id: TournamentId) -> Result<Option<HostedTournament>> {
        self.taking(Lock::Tournament(id));
        let sql =
            format!("SELECT {INFO}, state FROM tournaments WHERE id = $1 {}", self.for_update());
        read_one(select(self.connection(), &sql, &[id.0]).await?).await
    }

    /// Writes a locked tournament back.
    pub async fn save_tournament(&mut self, hosted: &HostedTournament) -> Result<()> {
        let HostedTournament { info, state } = hosted;
        let is_entering = state.tournament.phase() == Phase::Entering;
        let update = "UPDATE tournaments \
                      SET open = $2, due = $3, state = $4, channel = $5, name = $6, season = $7 \
                      WHERE id = $1";
        sqlx::query(update)
            .bind(info.id.0)
            .bind(i64::from(state.tournament.is_open()))
            .bind(is_entering.then_some(millis(state.due())))
            .bind(encode(state)?)
            .bind(info.channel.0)
            .bind(&info.name)
            .bind(info.season.map(i64::from))
            .execute(self.connection())
            .await?;
        if !is_entering {
            self.delete_seeds(info.id).await?;
        }
        self.save_entrants(hosted).await
    }

    /// The season after a locked tournament, if it has been opened.
    pub async fn next_season(&mut self, id: TournamentId) -> Result<Option<TournamentId>> {
        let sql = "SELECT id FROM tournaments WHERE previous = $1";
        Ok(select_ids(self.connection(), sql, &[id.0], TournamentId).await?.pop())
    }

    /// Leaves a tournament's timer alone until `until`.
    pub async fn put_off_start(&mut self, id: TournamentId, until: Timestamp) -> Result<()> {
        self.taking(Lock::Tournament(id));
        let update = "UPDATE tournaments SET due = $2 WHERE id = $1 AND due IS NOT NULL";
        self.execute(update, &[id.0, millis(until)]).await?;
        Ok(())
    }

    /// Puts `alias` in a person's place in a locked tournament that cannot be read, as far as its text shows.
    pub async fn erase_from_unreadable_tournament(
        &mut self,
        id: TournamentId,
        user: UserId,
        alias: UserId,
    ) -> Result<()> {
        sqlx::query("UPDATE tournaments SET state = REPLACE(state, $2, $3) WHERE id = $1")
            .bind(id.0)
            .bind(user.to_string())
            .bind(alias.to_string())
            .execute(self.connection())
            .await?;
        self.delete_entrant(id, user).await
    }
}
