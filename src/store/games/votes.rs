//! A crowd's votes, and who follows its game. Changing either needs the game's lock.

use std::collections::BTreeMap;

use super::sessions::HostedGame;
use crate::ids::{GameId, ServerId, UserId};
use crate::session::{Candidate, Revision, Tally};
use crate::store::format::{decode, encode};
use crate::store::sql::{select, select_ids};
use crate::store::{Result, Store, Transaction};

impl Store {
    async fn tallies_where(
        &self,
        clause: &str,
        parameters: &[i64],
    ) -> Result<BTreeMap<Revision, Tally>> {
        let sql =
            format!("SELECT turn, person, ballot, proposer, number FROM votes WHERE {clause}");
        let rows: Vec<(i64, i64, String, i64, i64)> =
            select(self.reader(), &sql, parameters).await?;
        let mut tallies = BTreeMap::<_, Tally>::new();
        for (turn, voter, ballot, proposer, number) in rows {
            let candidate =
                Candidate { ballot: decode(&ballot)?, proposer: UserId(proposer), number };
            tallies.entry(Revision(turn as u32)).or_default().0.push((UserId(voter), candidate));
        }
        Ok(tallies)
    }

    /// Those of each turn that has a vote.
    pub async fn tallies(&self, game: GameId) -> Result<BTreeMap<Revision, Tally>> {
        self.tallies_where("game = $1", &[game.0]).await
    }

    pub async fn tally(&self, game: GameId, turn: Revision) -> Result<Tally> {
        let tallies = self.tallies_where("game = $1 AND turn = $2", &[game.0, turn.0.into()]).await;
        Ok(tallies?.remove(&turn).unwrap_or_default())
    }

    /// That of the crowd's last turn before this one.
    pub async fn tally_before(&self, game: GameId, turn: Revision) -> Result<Tally> {
        let clause =
            "game = $1 AND turn = (SELECT MAX(turn) FROM votes WHERE game = $1 AND turn < $2)";
        Ok(self
            .tallies_where(clause, &[game.0, turn.0.into()])
            .await?
            .into_values()
            .next()
            .unwrap_or_default())
    }

    /// The live games in `server` in which `user` has voted, in order.
    pub async fn live_games_voted_in(&self, server: ServerId, user: UserId) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE live = 1 \
                   AND id IN (SELECT game FROM votes WHERE person = $1 AND server = $2) ORDER BY id";
        select_ids(self.reader(), sql, &[user.0, server.0], GameId).await
    }

    pub async fn followers(&self, game: GameId) -> Result<Vec<UserId>> {
        let sql = "SELECT person FROM followers WHERE game = $1 ORDER BY person";
        select_ids(self.reader(), sql, &[game.0], UserId).await
    }
}

impl Transaction {
    /// It is for the game as it stands, and replaces any vote of theirs.
    pub async fn save_vote(
        &mut self,
        game: &HostedGame,
        voter: UserId,
        backed: Candidate,
    ) -> Result<()> {
        let mut upsert = sqlx::query(
            "INSERT INTO votes (game, turn, person, server, proposer, number, ballot) \
             VALUES ($1, $2, $3, $4, $5, $6, $7) \
             ON CONFLICT (game, turn, person) DO UPDATE SET proposer = $5, number = $6, ballot = $7",
        );
        let turn = game.session.revision().0.into();
        for parameter in [game.id.0, turn, voter.0, game.server.0, backed.proposer.0, backed.number]
        {
            upsert = upsert.bind(parameter);
        }
        upsert.bind(encode(backed.ballot)?).execute(self.connection()).await?;
        Ok(())
    }

    pub async fn set_following(
        &mut self,
        game: &HostedGame,
        user: UserId,
        follows: bool,
    ) -> Result<()> {
        let sql = if follows {
            "INSERT INTO followers (game, person, server) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM followers WHERE game = $1 AND person = $2 AND server = $3"
        };
        self.execute(sql, &[game.id.0, user.0, game.server.0]).await?;
        Ok(())
    }

    /// Puts `alias` in a person's place in a server's votes, so that each count stays what was announced.
    pub async fn erase_from_votes(
        &mut self,
        server: ServerId,
        user: UserId,
        alias: UserId,
    ) -> Result<()> {
        for column in ["person", "proposer"] {
            let update =
                format!("UPDATE votes SET {column} = $3 WHERE {column} = $1 AND server = $2");
            self.execute(&update, &[user.0, server.0, alias.0]).await?;
        }
        Ok(())
    }

    /// Withdraws a person's vote from the one that is open.
    pub async fn delete_vote(&mut self, game: &HostedGame, voter: UserId) -> Result<()> {
        let delete = "DELETE FROM votes WHERE game = $1 AND turn = $2 AND person = $3";
        self.execute(delete, &[game.id.0, game.session.revision().0.into(), voter.0]).await?;
        Ok(())
    }
}
