//! People's settings.

use crate::host::base::{Caller, Host, Result};
use crate::ids::UserId;
use crate::session::Person;
use crate::store::HostedGame;

/// The caller's settings.
pub async fn person(host: &Host, caller: &Caller) -> Result<Person> {
    Ok(host.store.person(caller.user()).await?)
}

/// Those of `users` who want no sound from a ping just now.
pub async fn asleep(host: &Host, users: &[UserId]) -> Result<Vec<UserId>> {
    let now = host.now();
    let people = if users.is_empty() { vec![] } else { host.store.people(users).await? };
    Ok(people.iter().filter(|(_, person)| person.wants_silence(now)).map(|&(id, _)| id).collect())
}

/// Changes the caller's settings, and returns them as they now are.
pub async fn update_person(
    host: &Host,
    caller: &Caller,
    change: impl FnOnce(&mut Person),
) -> Result<Person> {
    let mut tx = host.begin_once(caller.request).await?;
    let mut person = tx.lock_person(caller.user()).await?;
    change(&mut person);
    tx.save_person(caller.user(), person.clone(), host.now()).await?;
    host.commit(tx).await?;
    Ok(person)
}

/// The caller's games, in any server, whose clocks a vacation does not stop.
pub async fn games_without_vacations(host: &Host, caller: &Caller) -> Result<Vec<HostedGame>> {
    let mut games = host.store.live_games_of(None, caller.user()).await?;
    games.retain(|game| game.session.has_started() && !game.session.terms().stops_for_vacations());
    Ok(games)
}
