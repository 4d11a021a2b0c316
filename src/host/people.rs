//! People's names and settings.

use super::{Caller, Host, Result};
use crate::ids::{Member, ServerId, UserId};
use crate::session::Person;

impl Host {
    /// Those of `users` whose names `server` knows.
    pub async fn members(&self, server: ServerId, users: &[UserId]) -> Result<Vec<Member>> {
        Ok(self.store.members(server, users).await?)
    }

    /// The caller's settings.
    pub async fn person(&self, caller: &Caller) -> Result<Person> {
        Ok(self.store.person(caller.user()).await?)
    }

    /// Those of `users` who want no sound from a ping just now.
    pub async fn asleep(&self, users: &[UserId]) -> Result<Vec<UserId>> {
        let now = self.now();
        let people = if users.is_empty() { vec![] } else { self.store.people(users).await? };
        Ok(people
            .iter()
            .filter(|(_, person)| person.wants_silence(now))
            .map(|&(id, _)| id)
            .collect())
    }

    /// Changes the caller's settings, and returns them as they now are.
    pub async fn update_person(
        &self,
        caller: &Caller,
        change: impl FnOnce(&mut Person),
    ) -> Result<Person> {
        let mut tx = self.begin_once(caller.request).await?;
        let mut person = tx.lock_person(caller.user()).await?;
        change(&mut person);
        tx.save_person(caller.user(), person.clone(), self.now()).await?;
        self.commit(tx).await?;
        Ok(person)
    }
}
