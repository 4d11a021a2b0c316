//! Games.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use crate::ids::{ChannelId, GameId, Location, MessageId, ServerId, Shard, UserId};
use crate::session::Session;
use crate::store::database::Lock;
use crate::store::format::{decode, decode_off_thread, encode};
use crate::store::sql::{exists, millis, parameter_list, select, select_ids, time};
use crate::store::{Result, Store, Transaction};

/// A session, and where it is played.
#[derive(Clone, Debug)]
pub struct HostedGame {
    pub id: GameId,
    pub server: ServerId,
    pub created: Timestamp,
    pub location: Location,
    /// The messages that still have its buttons, oldest first.
    pub posted: Vec<MessageId>,
    /// While it is live, the message that has its latest board.
    pub board: Option<PostedBoard>,
    pub version: Version,
    /// It comes from a backup, and has not been saved since.
    pub is_restored: bool,
    pub session: Session,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PostedBoard {
    pub message: MessageId,
    /// What it shrinks to, once a later one is posted. It names the players.
    pub line: String,
}

/// Counts the times that a game has been saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version(pub(in crate::store) i64);

/// A session that is already at hand. While the game is still at that version, it is not read and
/// replayed again.
#[derive(Clone, Copy, Debug)]
pub struct Known<'a> {
    pub version: Version,
    pub session: &'a Session,
}

impl HostedGame {
    pub fn known(&self) -> Known<'_> {
        Known { version: self.version, session: &self.session }
    }
}

/// All that a [`Row`] needs but its `state`.
const COLUMNS: &str = "id, server, created, COALESCE(played_in, channel) AS channel, parent, posted, \
                       board, board_line, version, restored";

/// A private game's `channel`, so that no search of a channel can find it.
pub(super) const NO_CHANNEL: i64 = i64::MIN;
/// The condition for a game not to be private.
const IS_PUBLIC: &str = "played_in IS NULL";

/// The condition for a seat to be one that the person `$1` has, is invited to or may take back, in a live game.
const IS_IN: &str = "person = $1 AND status IN ('invited', 'waiting', 'playing', 'may return')";

fn location(channel: i64, parent: Option<i64>) -> Location {
    Location { channel: ChannelId(channel), parent: parent.map(ChannelId) }
}

#[derive(FromRow)]
struct Row {
    id: i64,
    server: i64,
    created: i64,
    channel: i64,
    parent: Option<i64>,
    posted: String,
    board: Option<i64>,
    board_line: String,
    version: i64,
    restored: i64,
    state: String,
}

impl Row {
    async fn read(self, known: Option<Known<'_>>) -> Result<HostedGame> {
        let version = Version(self.version);
        let session = match known {
            Some(known) if known.version == version => known.session.clone(),
            _ => decode_off_thread(self.state).await?,
        };
        Ok(HostedGame {
            id: GameId(self.id),
            server: ServerId(self.server),
            created: time(self.created),
            location: location(self.channel, self.parent),
            posted: decode(&self.posted)?,
            board: self
                .board
                .map(|id| PostedBoard { message: MessageId(id), line: self.board_line }),
            version,
            is_restored: self.restored == 1,
            session,
        })
    }
}

impl Store {
    /// The rows that the end of a `WHERE` clause picks, given its parameters.
    async fn rows_where(&self, clause: &str, parameters: &[i64]) -> Result<Vec<Row>> {
        let sql = format!("SELECT {COLUMNS}, state FROM games WHERE {clause}");
        select(self.reader(), &sql, parameters).await
    }

    async fn game_where(&self, clause: &str, parameters: &[i64]) -> Result<Option<HostedGame>> {
        match self.rows_where(clause, parameters).await?.pop() {
            Some(row) => Ok(Some(row.read(None).await?)),
            None => Ok(None),
        }
    }

    /// One that cannot be read is left out, so that it hides no other.
    pub(in crate::store) async fn games_where(
        &self,
        clause: &str,
        parameters: &[i64],
    ) -> Result<Vec<HostedGame>> {
        let mut games = vec![];
        for row in self.rows_where(clause, parameters).await? {
            let game = row.id;
            match row.read(None).await {
                Ok(readable) => games.push(readable),
                Err(error) => tracing::error!(game, %error, "cannot read a game"),
            }
        }
        Ok(games)
    }

    pub async fn game(&self, id: GameId) -> Result<Option<HostedGame>> {
        self.game_where("id = $1", &[id.0]).await
    }

    /// Oldest first.
    pub async fn games(&self, ids: &[GameId]) -> Result<Vec<HostedGame>> {
        let ids: Vec<_> = ids.iter().map(|id| id.0).collect();
        self.games_where(&format!("id IN {} ORDER BY id", parameter_list(1, ids.len())), &ids).await
    }

    /// None too if it is over, or cannot be read.
    pub async fn live_game(&self, id: GameId) -> Result<Option<HostedGame>> {
        Ok(self.games_where("id = $1 AND live = 1", &[id.0]).await?.pop())
    }

    /// The game that has `channel` now.
    pub async fn game_in(&self, channel: ChannelId) -> Result<Option<HostedGame>> {
        self.game_where("occupies = $1", &[channel.0]).await
    }

    /// Whether some game has `channel` now.
    pub async fn is_occupied(&self, channel: ChannelId) -> Result<bool> {
        exists(self.reader(), "SELECT id FROM games WHERE occupies = $1", &[channel.0]).await
    }

    /// The latest `limit` games that have ended in `channel`, newest first.
    pub async fn ended_games_in(&self, channel: ChannelId, limit: i64) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE channel = $1 AND live = 0 ORDER BY id DESC LIMIT $2";
        select_ids(self.reader(), sql, &[channel.0, limit], GameId).await
    }

    /// The game in `channel`, and the lobbies there of games that will have threads, oldest first.
    pub async fn live_games_in(&self, channel: ChannelId) -> Result<Vec<HostedGame>> {
        self.games_where("channel = $1 AND live = 1 ORDER BY id", &[channel.0]).await
    }

    /// The live games in `channel` that are `paused` or, with false, that are not.
    pub async fn live_game_ids_in(&self, channel: ChannelId, paused: bool) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE channel = $1 AND live = 1 AND stranded = $2";
        select_ids(self.reader(), sql, &[channel.0, paused.into()], GameId).await
    }

    /// Like every list of a server's games, it leaves out the private ones.
    pub async fn live_game_ids_on(&self, server: ServerId) -> Result<Vec<GameId>> {
        let sql = format!("SELECT id FROM games WHERE server = $1 AND live = 1 AND {IS_PUBLIC}");
        select_ids(self.reader(), &sql, &[server.0], GameId).await
    }

    /// The live private games of `user` in a server, the last played first.
    pub async fn private_games_of(
        &self,
        server: ServerId,
        user: UserId,
    ) -> Result<Vec<HostedGame>> {
        let clause = "id IN (SELECT game FROM seats WHERE person = $1 AND server = $2 \
                      AND status = 'practising') ORDER BY saved DESC, id DESC";
        self.games_where(clause, &[user.0, server.0]).await
    }

    /// The private game that `user` last finished in `channel`.
    pub async fn ended_private_game_in(
        &self,
        server: ServerId,
        channel: ChannelId,
        user: UserId,
    ) -> Result<Option<HostedGame>> {
        let clause = "id IN (SELECT game FROM seats WHERE person = $1 AND server = $2) \
                      AND played_in = $3 AND live = 0 ORDER BY saved DESC, id DESC LIMIT 1";
        self.game_where(clause, &[user.0, server.0, channel.0]).await
    }

    /// The games that `user` is playing, waiting for, or invited to, in one server or in all.
    pub async fn live_games_of(
        &self,
        server: Option<ServerId>,
        user: UserId,
    ) -> Result<Vec<HostedGame>> {
        let (in_server, parameters) = match server {
            Some(server) => ("AND server = $2", &[user.0, server.0][..]),
            None => ("", &[user.0][..]),
        };
        let clause =
            format!("id IN (SELECT game FROM seats WHERE {IS_IN} {in_server}) ORDER BY id");
        self.games_where(&clause, parameters).await
    }

    /// The same in all servers, `except` one.
    pub async fn other_live_games_of(
        &self,
        user: UserId,
        except: GameId,
    ) -> Result<Vec<HostedGame>> {
        let clause =
            format!("id IN (SELECT game FROM seats WHERE {IS_IN} AND game <> $2) ORDER BY id");
        self.games_where(&clause, &[user.0, except.0]).await
    }

    /// The live games in any server that `user` plays or has voted in, unless they are alone with computers.
    pub async fn games_with_people(&self, user: UserId) -> Result<Vec<HostedGame>> {
        let clause = "live = 1 AND id IN (SELECT game FROM seats WHERE person = $1 AND status = 'playing' \
                      UNION SELECT game FROM votes WHERE person = $1)";
        let mut games = self.games_where(clause, &[user.0]).await?;
        games.retain(|game| !game.session.is_solo());
        Ok(games)
    }

    /// Where each live game in `server` is, oldest first. With a `player`, only theirs.
    pub async fn live_locations(
        &self,
        server: ServerId,
        player: Option<UserId>,
    ) -> Result<Vec<(GameId, Location)>> {
        let (which, parameters) = match player {
            Some(player) => (
                format!("id IN (SELECT game FROM seats WHERE {IS_IN} AND server = $2)"),
                &[player.0, server.0][..],
            ),
            None => (format!("server = $1 AND live = 1 AND {IS_PUBLIC}"), &[server.0][..]),
        };
        let sql = format!("SELECT id, channel, parent FROM games WHERE {which} ORDER BY id");
        let rows: Vec<(i64, i64, Option<i64>)> = select(self.reader(), &sql, parameters).await?;
        Ok(rows
            .into_iter()
            .map(|(id, channel, parent)| (GameId(id), location(channel, parent)))
            .collect())
    }

    /// The next `limit` of a server's games that have ended, and the number of the last. Any that cannot be
    /// read are left out.
    pub async fn ended_games_after(
        &self,
        server: ServerId,
        after: GameId,
        limit: i64,
    ) -> Result<Option<(Vec<HostedGame>, GameId)>> {
        let ended = format!("server = $1 AND live = 0 AND {IS_PUBLIC} AND id > $2");
        let sql = format!("SELECT id FROM games WHERE {ended} ORDER BY id LIMIT $3");
        let ids = select_ids(self.reader(), &sql, &[server.0, after.0, limit], GameId).await?;
        let Some(&last) = ids.last() else { return Ok(None) };
        let clause = format!("{ended} AND id <= $3 ORDER BY id");
        Ok(Some((self.games_where(&clause, &[server.0, after.0, last.0]).await?, last)))
    }

    /// Every rematch of `game` that has been offered, whatever came of it.
    pub async fn rematches_of(&self, game: GameId) -> Result<Vec<HostedGame>> {
        self.games_where("rematch_of = $1 ORDER BY id", &[game.0]).await
    }

    /// The latest games in `server` that `user` is done with, newest first.
    pub async fn past_games_of(
        &self,
        server: ServerId,
        user: UserId,
        with_private: bool,
        limit: i64,
    ) -> Result<Vec<HostedGame>> {
        let clause = "id IN (SELECT game FROM seats WHERE person = $1 AND server = $2 AND status = 'done' \
                      AND ($4 = 1 OR (SELECT played_in FROM games WHERE id = seats.game) IS NULL) \
                      ORDER BY game DESC LIMIT $3) ORDER BY id DESC";
        self.games_where(clause, &[user.0, server.0, limit, with_private.into()]).await
    }

    /// A shard's games whose timers have come, longest waiting first.
    pub async fn due_games(&self, shard: Shard, now: Timestamp, limit: i64) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE due <= $1 AND (server >> 22) % $2 = $3 ORDER BY due, id LIMIT $4";
        select_ids(
            self.reader(),
            sql,
            &[millis(now), shard.total.into(), shard.id.into(), limit],
            GameId,
        )
        .await
    }

    /// Games in which a computer's turn is unclaimed, longest waiting first.
    pub async fn games_to_think(&self, now: Timestamp, limit: i64) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE think <= $1 ORDER BY think, id LIMIT $2";
        select_ids(self.reader(), sql, &[millis(now), limit], GameId).await
    }
}

impl Transaction {
    /// Adds a game, locked, unless it needs its channel and another has it. [`save`](Self::save)
    /// must follow.
    pub async fn add_game(
        &mut self,
        server: ServerId,
        location: Location,
        session: Session,
    ) -> Result<Option<HostedGame>> {
        let fixture = session.terms().fixture;
        let id: Option<i64> = sqlx::query_scalar(
            "INSERT INTO games \
             (server, channel, occupies, rematch_of, tournament, fixture, created, \
              found, live, stranded, posted, state) \
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 1, 0, '', '') ON CONFLICT DO NOTHING RETURNING id",
        )
        .bind(server.0)
        .bind(location.channel.0)
        .bind(session.occupies_channel().then_some(location.channel.0))
        .bind(session.terms().rematch_of.map(|game| game.0))
        .bind(fixture.map(|fixture| fixture.tournament.0))
        .bind(fixture.map(|fixture| fixture.number.0 as i64))
        .bind(millis(session.as_of()))
        .bind(if session.terms().is_found { session.game().kind().key() } else { "" })
        .fetch_optional(self.connection())
        .await?;
        let Some(id) = id.map(GameId) else { return Ok(None) };
        self.taking(Lock::Game(id));
        Ok(Some(HostedGame {
            id,
            server,
            created: session.as_of(),
            location,
            posted: vec![],
            board: None,
            version: Version(0),
            is_restored: false,
            session,
        }))
    }

    /// Loads a game, and keeps everyone else from changing it until the transaction ends.
    pub async fn lock_game(
        &mut self,
        id: GameId,
        known: Option<Known<'_>>,
    ) -> Result<Option<HostedGame>> {
        self.taking(Lock::Game(id));
        let sql = format!(
            "SELECT {COLUMNS}, CASE WHEN version = $2 THEN '' ELSE state END AS state \
             FROM games WHERE id = $1 {}",
            self.for_update()
        );
        let known_version = known.map_or(-1, |known| known.version.0);
        match select::<Row>(self.connection(), &sql, &[id.0, known_version]).await?.pop() {
            Some(row) => Ok(Some(row.read(known).await?)),
            None => Ok(None),
        }
    }

    /// Writes a locked game back as its next version. Its timer comes when it is `due`.
    pub async fn save(
        &mut self,
        game: &mut HostedGame,
        due: Option<Timestamp>,
        now: Timestamp,
    ) -> Result<()> {
        game.version.0 += 1;
        game.is_restored = false;
        let session = &game.session;
        let owes_computer_turn = session.computer_task().is_some();
        self.new_work.computer_turns |= owes_computer_turn;
        let channel = game.location.channel.0;
        sqlx::query(
            "UPDATE games SET channel = $2, occupies = $3, state = $4, \
             think = CASE WHEN $5 = 1 THEN COALESCE(think, $6) END, \
             posted = $7, live = $8, stranded = $9, due = $10, version = $11, parent = $12, \
             saved = $6, restored = 0, board = $13, board_line = $14, played_in = $15, \
             finished = COALESCE(finished, $16), kind = $17 \
             WHERE id = $1",
        )
        .bind(game.id.0)
        .bind(if session.is_private() { NO_CHANNEL } else { channel })
        .bind(session.occupies_channel().then_some(channel))
        .bind(encode(session)?)
        .bind(i64::from(owes_computer_turn))
        .bind(millis(now))
        .bind(encode(&game.posted)?)
        .bind(i64::from(session.is_live()))
        .bind(i64::from(session.is_paused()))
        .bind(due.map(millis))
        .bind(game.version.0)
        .bind(game.location.parent.map(|parent| parent.0))
        .bind(game.board.as_ref().map(|board| board.message.0))
        .bind(game.board.as_ref().map_or("", |board| &board.line))
        .bind(session.is_private().then_some(channel))
        .bind(session.result().map(|_| millis(now)))
        .bind(session.game().kind().key())
        .execute(self.connection())
        .await?;
        Ok(())
    }

    /// Leaves a game's timer alone until `until`.
    pub async fn put_off(&mut self, id: GameId, until: Timestamp) -> Result<()> {
        self.taking(Lock::Game(id));
        self.execute("UPDATE games SET due = $2 WHERE id = $1", &[id.0, millis(until)]).await?;
        Ok(())
    }

    /// Makes the timer of the game that has `channel` come `now`. Nothing else may be locked with it.
    pub async fn bring_forward(&mut self, channel: ChannelId, now: Timestamp) -> Result<()> {
        let update = "UPDATE games SET due = $2 WHERE occupies = $1 AND due > $2";
        self.execute(update, &[channel.0, millis(now)]).await?;
        Ok(())
    }

    /// Claims a game's computer turn until `until`. False if someone else has it.
    pub async fn claim_thinking(
        &mut self,
        id: GameId,
        now: Timestamp,
        until: Timestamp,
    ) -> Result<bool> {
        self.taking(Lock::Game(id));
        let claim = "UPDATE games SET think = $3 WHERE id = $1 AND think <= $2";
        Ok(self.execute(claim, &[id.0, millis(now), millis(until)]).await? == 1)
    }

    /// Gives up the claim on a locked game, so that a computer turn that follows need not wait for
    /// it to run out.
    pub async fn release_thinking(&mut self, id: GameId) -> Result<()> {
        self.execute("UPDATE games SET think = NULL WHERE id = $1", &[id.0]).await?;
        Ok(())
    }
}
