//! Finding and erasing what is stored of a person, a little at a time.

use crate::ids::{GameId, ServerId, UserId};
use crate::store::sql::select_ids;
use crate::store::{Result, Store, Transaction};

/// Each table and column by which a server can know of a person.
const PEOPLE_COLUMNS: [(&str, &str); 22] = [
    ("members", "person"),
    ("entrants", "person"),
    ("seats", "person"),
    ("ratings", "person"),
    ("starts", "person"),
    ("studies", "person"),
    ("reviews", "person"),
    ("recalls", "person"),
    ("puzzle_tries", "person"),
    ("hold_offs", "challenger"),
    ("hold_offs", "other"),
    ("shares", "person"),
    ("votes", "person"),
    ("votes", "proposer"),
    ("followers", "person"),
    ("finds", "person"),
    ("avoids", "person"),
    ("avoids", "other"),
    ("seat_calls", "person"),
    ("climbs", "person"),
    ("outbox", "person"),
    ("jobs", "person"),
];

impl Store {
    /// Every username that some server knows `user` by.
    pub async fn usernames_of(&self, user: UserId) -> Result<Vec<String>> {
        let select = sqlx::query_scalar("SELECT DISTINCT username FROM members WHERE person = $1");
        Ok(select.bind(user.0).fetch_all(self.reader()).await?)
    }

    /// Every server that has anything of `user`.
    pub async fn servers_with(&self, user: UserId) -> Result<Vec<ServerId>> {
        let selects = PEOPLE_COLUMNS
            .map(|(table, column)| format!("SELECT server FROM {table} WHERE {column} = $1"));
        let sql = &format!("{} ORDER BY server", selects.join(" UNION "));
        select_ids(self.reader(), sql, &[user.0], ServerId).await
    }

    /// The live games in `server` that name `user`, even ones that they have left, in order.
    pub async fn live_games_naming(&self, server: ServerId, user: UserId) -> Result<Vec<GameId>> {
        let sql = "SELECT game FROM seats WHERE person = $1 AND server = $2 \
                   AND (SELECT live FROM games WHERE id = seats.game) = 1 ORDER BY game";
        select_ids(self.reader(), sql, &[user.0, server.0], GameId).await
    }

    /// The first `limit` games in `server` that name `user`, in order.
    pub async fn games_naming(
        &self,
        server: ServerId,
        user: UserId,
        limit: i64,
    ) -> Result<Vec<GameId>> {
        let sql = "SELECT game FROM seats WHERE person = $1 AND server = $2 ORDER BY game LIMIT $3";
        select_ids(self.reader(), sql, &[user.0, server.0, limit], GameId).await
    }
}

impl Transaction {
    /// Deletes all that a person has in a server and shares with nobody. Their name must be locked. A plan
    /// is left only by a game that cannot be read.
    pub async fn delete_own_rows(&mut self, server: ServerId, user: UserId) -> Result<()> {
        for table in [
            "studies",
            "plans",
            "reviews",
            "recalls",
            "puzzle_tries",
            "climbs",
            "followers",
            "shares",
        ] {
            let delete = format!("DELETE FROM {table} WHERE person = $1 AND server = $2");
            self.execute(&delete, &[user.0, server.0]).await?;
        }
        Ok(())
    }

    /// Takes a username off every list that anyone has uploaded, in every server.
    pub async fn delete_from_lists(&mut self, username: &str) -> Result<()> {
        for delete in [
            "DELETE FROM seeds WHERE username = $1",
            "DELETE FROM starts WHERE username = $1 AND person IS NULL",
            // A cell is a JSON string, which may have `@` before the name and `#0` after it.
            "DELETE FROM sheets WHERE REPLACE(REPLACE(LOWER(state), '@', '\"'), '#', '\"') LIKE '%\"' || $1 || '\"%'",
        ] {
            sqlx::query(delete)
                .bind(username.to_lowercase().replace('\0', ""))
                .execute(self.connection())
                .await?;
        }
        Ok(())
    }

    /// Takes a person out of a game's seats, result and last board's line. The game and its server must be locked.
    pub async fn erase_from_game(
        &mut self,
        game: GameId,
        user: UserId,
        alias: UserId,
    ) -> Result<()> {
        self.execute("DELETE FROM seats WHERE game = $1 AND person = $2", &[game.0, user.0])
            .await?;
        self.execute("UPDATE games SET board = NULL, board_line = '' WHERE id = $1", &[game.0])
            .await?;
        self.replace_in_result(game, user, alias).await
    }

    /// Deletes a locked private game, and its review.
    pub async fn delete_private_game(&mut self, server: ServerId, game: GameId) -> Result<()> {
        let review = "DELETE FROM reviews WHERE person = 0 AND server = $1 AND game = $2";
        self.execute(review, &[server.0, game.0]).await?;
        self.execute("DELETE FROM games WHERE id = $1", &[game.0]).await?;
        Ok(())
    }

    /// Puts `alias` in a person's place in a locked game that cannot be read, as far as its text shows.
    pub async fn erase_from_unreadable(
        &mut self,
        game: GameId,
        user: UserId,
        alias: UserId,
    ) -> Result<()> {
        sqlx::query(
            "UPDATE games SET state = REPLACE(state, $2, $3), version = version + 1 WHERE id = $1",
        )
        .bind(game.0)
        .bind(user.to_string())
        .bind(alias.to_string())
        .execute(self.connection())
        .await?;
        Ok(())
    }
}
