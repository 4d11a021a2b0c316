//! When each of a person's turning points comes back. Writing one needs the lock on their name in that server.

use std::collections::HashMap;

use crate::ids::{GameId, ServerId, UserId};
use crate::puzzles::Recall;
use crate::store::sql::{millis, select, time};
use crate::store::{Result, Store, Transaction};

impl Store {
    /// Each is under its game, and how many turns came before its move.
    pub async fn recalls(
        &self,
        server: ServerId,
        user: UserId,
    ) -> Result<HashMap<(GameId, usize), Recall>> {
        let sql = "SELECT game, turn, due, solved FROM recalls WHERE person = $1 AND server = $2";
        let read = |(game, turn, due, solved): (i64, i64, i64, i64)| {
            ((GameId(game), turn as usize), Recall { due: time(due), solved: solved as u32 })
        };
        Ok(select(self.reader(), sql, &[user.0, server.0]).await?.into_iter().map(read).collect())
    }
}

impl Transaction {
    pub async fn save_recall(
        &mut self,
        server: ServerId,
        user: UserId,
        (game, turn): (GameId, usize),
        recall: Recall,
    ) -> Result<()> {
        let upsert = "INSERT INTO recalls (person, server, game, turn, due, solved) VALUES ($1, $2, $3, $4, $5, $6) \
                      ON CONFLICT (person, server, game, turn) DO UPDATE SET due = $5, solved = $6";
        let row = [user.0, server.0, game.0, turn as i64, millis(recall.due), recall.solved.into()];
        self.execute(upsert, &row).await.map(drop)
    }
}
