//! Armed plans. Writing any needs its game's lock.

use sqlx::{Any, Executor};

use crate::ids::{GameId, UserId};
use crate::store::format::{decode, encode};
use crate::store::games::HostedGame;
use crate::store::sql::{select, select_ids};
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
        select_ids(self.reader(), "SELECT game FROM plans WHERE person = $1", &[user.0], GameId)
            .await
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
             ON CONFLICT (game, person) DO UPDATE SET state = $4",
        )
        .bind(game.id.0)
        .bind(user.0)
        .bind(game.server.0)
        .bind(encode(plan)?)
        .execute(self.connection())
        .await?;
        Ok(())
    }

    pub async fn delete_plans(&mut self, game: GameId) -> Result<()> {
        self.execute("DELETE FROM plans WHERE game = $1", &[game.0]).await?;
        Ok(())
    }
}
