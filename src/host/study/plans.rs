//! Arming and cancelling plans. A plan changes only under its game's lock, so it is never
//! armed for a position that is past.

use crate::host::base::{Caller, Host, Result};
use crate::host::saving::planner;
use crate::ids::{GameId, UserId};
use crate::session::{Refusal, Revision};
use crate::store::HostedGame;
use crate::study::{Fingerprint, Plan};

/// The caller's own, which is empty unless it is armed.
pub async fn plan(host: &Host, caller: &Caller, game: GameId) -> Result<Plan> {
    Ok(host.store.plan(game, caller.user()).await?)
}

/// The games in which `user` has a plan armed. It is for them alone to be told.
pub async fn planned_games(host: &Host, user: UserId) -> Result<Vec<GameId>> {
    Ok(host.store.games_planned_by(user).await?)
}

/// Adds a `line` to the caller's plan, if the game is still at `revision`, and gives the whole plan.
pub async fn arm_plan(
    host: &Host,
    caller: &Caller,
    game: &HostedGame,
    revision: Revision,
    line: Plan,
    may_replace: bool,
) -> Result<Plan> {
    let user = caller.user();
    let mut tx = host.begin_for(caller).await?;
    // The game itself is not saved, so that nothing in it shows that a plan was made.
    let game = host.relock(&mut tx, game).await?.game;
    if game.session.revision() != revision {
        return Err(Refusal::Stale.into());
    }
    planner(&game.session, user)?;
    let saved = host.store.plan(game.id, user).await?;
    let position = game.session.game().clone();
    let plan =
        tokio::task::spawn_blocking(move || saved.with(&line, &position, may_replace)).await??;
    tx.save_plan(&game, user, plan.clone()).await?;
    host.commit(tx).await?;
    Ok(plan)
}

/// Takes one `line` out of the caller's plan, or with none all of them. False, and nothing changes, if
/// the plan is no longer the one that was `seen`.
pub async fn cut_plan(
    host: &Host,
    caller: &Caller,
    game: &HostedGame,
    seen: Fingerprint,
    line: Option<usize>,
) -> Result<bool> {
    let mut tx = host.begin_once(caller.request).await?;
    let game = host.relock(&mut tx, game).await?.game;
    let plan = host.store.plan(game.id, caller.user()).await?;
    if plan.fingerprint() != seen {
        return Ok(false);
    }
    let position = game.session.game().clone();
    let cutting = move || line.map_or(Ok(Plan::default()), |line| plan.without(line, &position));
    tx.save_plan(&game, caller.user(), tokio::task::spawn_blocking(cutting).await??).await?;
    host.commit(tx).await?;
    Ok(true)
}
