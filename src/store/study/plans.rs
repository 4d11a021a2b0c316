//! Armed plans, and those just cleared. Writing any needs its game's lock.

use sqlx::{Any, Executor};

use crate::ids::{GameId, UserId};
use crate::store::format::{decode, encode};
use crate::store::games::HostedGame;
use crate::store::sql::{exists, select, select_ids};
use crate::store::{Result, Store, Transaction};
use crate::study::Plan;

/// One that cannot be read is as good as empty, so that it stops no move.
async fn plans_in(
    from: impl Executor<'_, Database = Any>,
    game: GameId,
) -> Result<Vec<(UserId, Plan)>> {
    let rows: Vec<(i64, String)> =
        select(from, "SELECT person, state FROM plans WHERE game = $1", &[game.0]).await?;
    let read = |(user, state): (i64, String)| {
        let plan = decode(&state)
            .inspect_err(|error| tracing::error!(%game, %error, "cannot read a plan"));
        (UserId(user), plan.unwrap_or_default())
    };
    Ok(rows.into_iter().map(read).collect())
}

impl Store {
    /// It is empty if they have none.
    pub async fn plan(&self, game: GameId, user: UserId) -> Result<Plan> {
        let own =
            plans_in(self.reader(), game).await?.into_iter().find(|&(owner, _)| owner == user);
        Ok(own.map(|(_, plan)| plan).unwrap_or_default())
    }

    /// The games in which `user` has one.
    pub async fn games_planned_by(&self, user: UserId) -> Result<Vec<GameId>> {
        let sql = "SELECT game FROM plans WHERE person = $1 AND cleared = 0";
        select_ids(self.reader(), sql, &[user.0], GameId).await
    }

    /// Whether the last move or takeback in a game cleared a plan of `user`.
    pub async fn was_plan_cleared(&self, game: GameId, user: UserId) -> Result<bool> {
        let sql = "SELECT game FROM plans WHERE game = $1 AND person = $2 AND cleared = 1";
        exists(self.reader(), sql, &[game.0, user.0]).await
    }
}

impl Transaction {
    pub async fn plans(&mut self, game: GameId) -> Result<Vec<(UserId, Plan)>> {
        plans_in(self.connection(), game).await
    }

    /// An empty one is deleted.
    pub async fn save_plan(&mut self, game: &HostedGame, user: UserId, plan: Plan) -> Result<()> {
        if plan.is_empty() {
            self.execute("DELETE FROM plans WHERE game = $1 AND person = $2", &[game.id.0, user.0])
                .await?;
            return Ok(());
        }
        sqlx::query(
            "INSERT INTO plans (game, person, server, state) VALUES ($1, $2, $3, $4) \
             ON CONFLICT (game, person) DO UPDATE SET state = $4, cleared = 0",
        )
        .bind(game.id.0)
        .bind(user.0)
        .bind(game.server.0)
        .bind(encode(plan)?)
        .execute(self.connection())
        .await?;
        Ok(())
    }

    /// Empties a plan, and leaves a mark of that for its owner.
    pub async fn clear_plan(&mut self, game: GameId, user: UserId) -> Result<()> {
        sqlx::query("UPDATE plans SET state = $3, cleared = 1 WHERE game = $1 AND person = $2")
            .bind(game.0)
            .bind(user.0)
            .bind(encode(Plan::default())?)
            .execute(self.connection())
            .await?;
        Ok(())
    }

    pub async fn delete_plans(&mut self, game: GameId) -> Result<()> {
        self.execute("DELETE FROM plans WHERE game = $1", &[game.0]).await?;
        Ok(())
    }
}
