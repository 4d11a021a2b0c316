//! The limits that keep one person from flooding a server, or pestering another.

use jiff::SignedDuration;

use crate::host::base::{Caller, Host, Limit, Result, check_not_being_forgotten};
use crate::session::{Phase, Session};
use crate::store::{Commitments, Transaction};

/// The caller's row among the members is locked, so two requests cannot both slip under a limit.
pub(super) async fn check_room_to_join(
    host: &Host,
    tx: &mut Transaction,
    caller: &Caller,
) -> Result<Commitments> {
    check_not_being_forgotten(tx, caller).await?;
    let an_hour_ago = host.now() - SignedDuration::from_hours(1);
    let held = tx.commitments(caller.server, caller.user(), an_hour_ago).await?;
    let most = host.settings.limits.open_games;
    if held.games >= most {
        return Err(Limit::OpenGames(most).into());
    }
    Ok(held)
}

pub(super) async fn check_room_to_open(
    host: &Host,
    tx: &mut Transaction,
    caller: &Caller,
    session: &Session,
) -> Result<()> {
    let limits = host.settings.limits;
    let held = check_room_to_join(host, tx, caller).await?;
    if session.phase() == &Phase::Lobby && held.challenges >= limits.open_challenges {
        return Err(Limit::OpenChallenges(limits.open_challenges).into());
    }
    if held.opened >= limits.new_games_per_hour {
        return Err(Limit::NewGamesPerHour(limits.new_games_per_hour).into());
    }
    let invited: Vec<_> = session.invited().collect();
    let forgotten = tx.being_forgotten(caller.server).await?;
    if let Some(&user) = invited.iter().find(|user| forgotten.contains(user)) {
        return Err(Limit::TakesNoChallenges(user).into());
    }
    for (user, person) in host.store.people(&invited).await? {
        if person.refuses_challenges {
            return Err(Limit::TakesNoChallenges(user).into());
        }
    }
    let hold_offs = tx.hold_offs(caller.server, caller.user(), host.now()).await?;
    for user in invited {
        if let Some(&until) = hold_offs.get(&user) {
            return Err(Limit::TooSoonToChallenge(user, until).into());
        }
    }
    Ok(())
}
