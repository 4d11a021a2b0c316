//! Arming and cancelling plans. Checking a long one takes a while, so that comes first. It is then saved
//! under its game's lock, and only if the game has not moved on, so it is never armed for a position that is past.

use crate::host::base::{Caller, Error, Host, Result};
use crate::host::saving::planner;
use crate::ids::{GameId, UserId};
use crate::session::{Refusal, Revision};
use crate::store::HostedGame;
use crate::study::{Fingerprint, Plan};

/// The caller's own, which is empty unless it is armed.
pub async fn plan(host: &Host, caller: &Caller, game: GameId) -> Result<Plan> {
    Ok(host.store.plan(game, caller.user()).await?)
}

/// Whether the last move or takeback cleared the caller's plan before it was played out.
pub async fn was_plan_cleared(host: &Host, caller: &Caller, game: GameId) -> Result<bool> {
    Ok(host.store.was_plan_cleared(game, caller.user()).await?)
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
    if game.session.revision() != revision {
        return Err(Refusal::Stale.into());
    }
    planner(&game.session, caller.user())?;
    let _desk = host.take_desk(caller).await;
    let saved = plan(host, caller, game.id).await?;
    let position = game.session.game().clone();
    let plan =
        tokio::task::spawn_blocking(move || saved.with(&line, &position, may_replace)).await??;
    save(host, caller, game, plan.clone()).await?;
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
    let _desk = host.take_desk(caller).await;
    let plan = plan(host, caller, game.id).await?;
    if plan.fingerprint() != seen {
        return Ok(false);
    }
    let position = game.session.game().clone();
    let cutting = move || line.map_or(Ok(Plan::default()), |line| plan.without(line, &position));
    match save(host, caller, game, tokio::task::spawn_blocking(cutting).await??).await {
        Err(Error::Refused(_)) => Ok(false),
        saved => saved.map(|()| true),
    }
}

/// Saves a plan that was made for the game as it was `read`.
async fn save(host: &Host, caller: &Caller, read: &HostedGame, plan: Plan) -> Result<()> {
    let mut tx = host.begin_for(caller).await?;
    // The game itself is not saved, so that nothing in it shows that a plan was made.
    let game = host.relock(&mut tx, read).await?.game;
    if game.session.revision() != read.session.revision() {
        return Err(Refusal::Stale.into());
    }
    planner(&game.session, caller.user())?;
    tx.save_plan(&game, caller.user(), plan).await?;
    host.commit(tx).await
}
