//! Which game each of a tournament's fixtures has.

use std::collections::HashMap;

use crate::ids::{ChannelId, FixtureId, FixtureNumber, GameId, TournamentId};
use crate::store::database::Lock;
use crate::store::games::HostedGame;
use crate::store::sql::{exists, select, select_ids};
use crate::store::{Result, Store, Transaction};

#[derive(Clone, Copy, Debug)]
pub struct FixtureGame {
    pub id: GameId,
    pub channel: ChannelId,
    pub is_live: bool,
    pub is_paused: bool,
}

impl Store {
    /// A fixture has none while it waits for a thread, or if it was walked over.
    pub async fn fixture_games(
        &self,
        id: TournamentId,
    ) -> Result<HashMap<FixtureNumber, FixtureGame>> {
        let sql = "SELECT fixture, id, channel, live, stranded FROM games WHERE tournament = $1";
        let rows: Vec<(i64, i64, i64, i64, i64)> = select(self.reader(), sql, &[id.0]).await?;
        let entry = |(fixture, id, channel, live, paused)| {
            let game = FixtureGame {
                id: GameId(id),
                channel: ChannelId(channel),
                is_live: live == 1,
                is_paused: paused == 1,
            };
            (FixtureNumber(fixture as usize), game)
        };
        Ok(rows.into_iter().map(entry).collect())
    }

    pub async fn game_of(&self, fixture: FixtureId) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE tournament = $1 AND fixture = $2";
        Ok(select_ids(self.reader(), sql, &[fixture.tournament.0, fixture.number.0 as i64], GameId)
            .await?
            .pop())
    }

    pub async fn is_fixture(&self, game: GameId) -> Result<bool> {
        exists(
            self.reader(),
            "SELECT id FROM games WHERE id = $1 AND tournament IS NOT NULL",
            &[game.0],
        )
        .await
    }

    /// The `limit` of a tournament's live games in which nothing has happened for longest.
    pub async fn stillest_games(&self, id: TournamentId, limit: i64) -> Result<Vec<HostedGame>> {
        self.games_where("tournament = $1 AND live = 1 ORDER BY saved, id LIMIT $2", &[id.0, limit])
            .await
    }

    /// The latest of any tournament's games in `channel`.
    pub async fn fixture_game_in(&self, channel: ChannelId) -> Result<Option<HostedGame>> {
        let clause = "channel = $1 AND tournament IS NOT NULL ORDER BY id DESC LIMIT 1";
        Ok(self.games_where(clause, &[channel.0]).await?.pop())
    }
}

impl Transaction {
    /// Has a game no longer be its fixture's, so that the fixture can have another.
    pub async fn detach_game(&mut self, game: GameId) -> Result<()> {
        self.taking(Lock::Game(game));
        self.execute("UPDATE games SET tournament = NULL, fixture = NULL WHERE id = $1", &[game.0])
            .await?;
        Ok(())
    }
}
