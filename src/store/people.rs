//! People's settings, their seats, and whom they may not challenge just now.

use std::collections::HashMap;

use jiff::Timestamp;

use super::{Hosted, Result, Store, Transaction, among, decode, encode, millis, time};
use crate::ids::{ServerId, UserId};
use crate::session::{Occupant, Person, Phase};

/// How much one person has going on in a server.
#[derive(Clone, Copy, Debug, Default)]
pub struct Commitments {
    /// Games and lobbies in which they have a seat.
    pub games: usize,
    /// Lobbies that they opened.
    pub challenges: usize,
    /// Games of any kind that they have opened lately.
    pub opened: usize,
}

impl Store {
    /// Those of `users` who have changed any setting.
    pub async fn people(&self, users: &[UserId]) -> Result<Vec<(UserId, Person)>> {
        let rows: Vec<(i64, String)> =
            among("SELECT id, state FROM people WHERE id IN", users.iter().map(|user| user.0))
                .fetch_all(&self.readers)
                .await?;
        rows.into_iter().map(|(id, state)| Ok((UserId(id), decode(&state)?))).collect()
    }

    pub async fn person(&self, user: UserId) -> Result<Person> {
        Ok(self.people(&[user]).await?.pop().map(|(_, person)| person).unwrap_or_default())
    }
}

impl Transaction {
    /// Loads a person, and keeps everyone else from changing them until the transaction ends.
    pub async fn lock_person(&mut self, user: UserId) -> Result<Person> {
        self.lock_state("people", user.0).await
    }

    /// Saves a person, and makes their games due, so that each takes in the change.
    pub async fn save_person(
        &mut self,
        user: UserId,
        person: &Person,
        now: Timestamp,
    ) -> Result<()> {
        sqlx::query("UPDATE people SET state = $2 WHERE id = $1")
            .bind(user.0)
            .bind(encode(person)?)
            .execute(&mut *self.0)
            .await?;
        let wake = sqlx::query(
            "UPDATE games SET due = $2 WHERE id IN (SELECT game FROM seats WHERE person = $1 AND status = 'playing')",
        );
        wake.bind(user.0).bind(millis(now)).execute(&mut *self.0).await?;
        Ok(())
    }

    /// Brings the index of who is in a game up to date.
    pub async fn save_seats(&mut self, game: &Hosted, now: Timestamp) -> Result<()> {
        let session = &game.session;
        for (user, chair) in session
            .chairs()
            .filter_map(|(_, chair)| Some((chair.user().filter(|user| !user.is_alias())?, chair)))
        {
            let status = match (session.phase(), chair.occupant) {
                (Phase::Over(_), Occupant::Invited(_)) => "unanswered",
                (_, Occupant::Invited(_)) => "invited",
                (Phase::Lobby, _) => "waiting",
                (Phase::Housing | Phase::Playing, _) if !chair.left => "playing",
                (Phase::Housing | Phase::Playing | Phase::Over(_), _) => "done",
            };
            sqlx::query(
                "INSERT INTO seats (game, person, server, status, opened) VALUES ($1, $2, $3, $4, $5) \
                 ON CONFLICT (game, person) DO UPDATE SET status = $4",
            )
            .bind(game.id.0)
            .bind(user.0)
            .bind(game.server.0)
            .bind(status)
            .bind((user == session.terms().starter).then_some(millis(now)))
            .execute(&mut *self.0)
            .await?;
        }
        Ok(())
    }

    /// `since` is what counts as lately.
    pub async fn commitments(
        &mut self,
        server: ServerId,
        user: UserId,
        since: Timestamp,
    ) -> Result<Commitments> {
        let select = sqlx::query_as(
            "SELECT status, opened FROM seats WHERE person = $1 AND server = $2 \
             AND (status IN ('waiting', 'playing') OR opened > $3)",
        );
        let rows: Vec<(String, Option<i64>)> =
            select.bind(user.0).bind(server.0).bind(millis(since)).fetch_all(&mut *self.0).await?;
        Ok(Commitments {
            games: rows.iter().filter(|(status, _)| status != "done").count(),
            challenges: rows
                .iter()
                .filter(|(status, opened)| status == "waiting" && opened.is_some())
                .count(),
            opened: rows.iter().filter(|(_, opened)| *opened > Some(millis(since))).count(),
        })
    }

    /// Keeps `challenger` from challenging `other` before `until`.
    pub async fn hold_off(
        &mut self,
        server: ServerId,
        challenger: UserId,
        other: UserId,
        until: Timestamp,
    ) -> Result<()> {
        let upsert = sqlx::query(
            "INSERT INTO hold_offs (server, challenger, other, ends) VALUES ($1, $2, $3, $4) \
             ON CONFLICT (server, challenger, other) DO UPDATE SET ends = $4",
        );
        upsert
            .bind(server.0)
            .bind(challenger.0)
            .bind(other.0)
            .bind(millis(until))
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }

    /// Whom `challenger` may not challenge, and until when.
    pub async fn hold_offs(
        &mut self,
        server: ServerId,
        challenger: UserId,
        now: Timestamp,
    ) -> Result<HashMap<UserId, Timestamp>> {
        let select = sqlx::query_as(
            "SELECT other, ends FROM hold_offs WHERE server = $1 AND challenger = $2 AND ends > $3",
        );
        let rows: Vec<(i64, i64)> = select
            .bind(server.0)
            .bind(challenger.0)
            .bind(millis(now))
            .fetch_all(&mut *self.0)
            .await?;
        Ok(rows.into_iter().map(|(other, ends)| (UserId(other), time(ends))).collect())
    }
}
