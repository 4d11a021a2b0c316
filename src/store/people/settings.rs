//! People's settings.

use jiff::Timestamp;

use crate::ids::UserId;
use crate::session::Person;
use crate::store::database::Lock;
use crate::store::format::{decode, encode};
use crate::store::sql::{millis, parameter_list, select};
use crate::store::{Result, Store, Transaction};

impl Store {
    /// Those of `users` who have changed any setting. Settings that cannot be read are left out, so that
    /// they stop nobody's game.
    pub async fn people(&self, users: &[UserId]) -> Result<Vec<(UserId, Person)>> {
        let ids: Vec<_> = users.iter().map(|user| user.0).collect();
        let sql =
            format!("SELECT id, state FROM people WHERE id IN {}", parameter_list(1, ids.len()));
        let rows: Vec<(i64, String)> = select(self.reader(), &sql, &ids).await?;
        let read = |(id, state): (i64, String)| {
            let person =
                decode(&state).inspect_err(|error| tracing::error!(%error, "cannot read settings"));
            Some((UserId(id), person.ok()?))
        };
        Ok(rows.into_iter().filter_map(read).collect())
    }

    pub async fn person(&self, user: UserId) -> Result<Person> {
        Ok(self.people(&[user]).await?.pop().map(|(_, person)| person).unwrap_or_default())
    }
}

impl Transaction {
    /// Loads a person, and keeps everyone else from changing them until the transaction ends.
    pub async fn lock_person(&mut self, user: UserId) -> Result<Person> {
        self.taking(Lock::Person(user));
        self.lock_state("people", user.0).await
    }

    /// Saves a locked person, and makes their games due, so that each takes in the change.
    pub async fn save_person(
        &mut self,
        user: UserId,
        person: Person,
        now: Timestamp,
    ) -> Result<()> {
        sqlx::query("UPDATE people SET state = $2 WHERE id = $1")
            .bind(user.0)
            .bind(encode(person)?)
            .execute(self.connection())
            .await?;
        let playing = "id IN (SELECT game FROM seats WHERE person = $1 AND status = 'playing')";
        let wake = format!("UPDATE games SET due = $2 WHERE {}", self.in_order("games", playing));
        self.execute(&wake, &[user.0, millis(now)]).await?;
        Ok(())
    }

    /// Locks a person's settings without reading them.
    pub async fn hold_person(&mut self, user: UserId) -> Result<()> {
        self.taking(Lock::Person(user));
        self.execute("UPDATE people SET id = id WHERE id = $1", &[user.0]).await?;
        Ok(())
    }

    /// Deletes a held person's settings, unless some server has yet to forget them: a game that is
    /// still to be resigned needs to know of their vacation.
    pub async fn delete_person_once_forgotten(&mut self, user: UserId) -> Result<()> {
        let delete = "DELETE FROM people WHERE id = $1 \
                      AND NOT EXISTS (SELECT 1 FROM jobs WHERE person = $1 AND erases = 1)";
        self.execute(delete, &[user.0]).await?;
        Ok(())
    }
}
