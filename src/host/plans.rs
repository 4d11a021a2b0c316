//! Arming, cancelling and carrying out plans. A plan changes only under its game's lock, so it is never
//! armed for a position that is past.

use super::change::Change;
use super::{Caller, Host, HostedGame, Result};
use crate::ids::{GameId, UserId};
use crate::rules::Seat;
use crate::session::{Event, Phase, Refusal, Revision, Session};
use crate::store::Transaction;
use crate::study::{self, Fingerprint, Plan};

/// The seat that `user` may plan for, in a live game. Replies to a computer would go round the fair-play rule.
pub fn planner(session: &Session, user: UserId) -> Result<Seat> {
    let seat = session.player(user)?;
    match session.phase() {
        Phase::Playing if session.is_solo() => Err(study::Refusal::AgainstComputer.into()),
        Phase::Playing => Ok(seat),
        Phase::Over(_) => Err(Refusal::Over.into()),
        Phase::Lobby | Phase::AwaitingThread => Err(Refusal::NotStarted.into()),
    }
}

impl Host {
    /// The caller's own, which is empty unless it is armed.
    pub async fn plan(&self, caller: &Caller, game: GameId) -> Result<Plan> {
        Ok(self.store.plan(game, caller.user()).await?)
    }

    /// The games in which `user` has a plan armed. It is for them alone to be told.
    pub async fn planned_games(&self, user: UserId) -> Result<Vec<GameId>> {
        Ok(self.store.games_planned_by(user).await?)
    }

    /// Adds a `line` to the caller's plan, if the game is still at `revision`, and gives the whole plan.
    pub async fn arm_plan(
        &self,
        caller: &Caller,
        game: &HostedGame,
        revision: Revision,
        line: Plan,
        may_replace: bool,
    ) -> Result<Plan> {
        let user = caller.user();
        let mut tx = self.begin_for(caller).await?;
        // The game itself is not saved, so that nothing in it shows that a plan was made.
        let game = self.relock(&mut tx, game).await?.game;
        if game.session.revision() != revision {
            return Err(Refusal::Stale.into());
        }
        planner(&game.session, user)?;
        let saved = self.store.plan(game.id, user).await?;
        let position = game.session.game().clone();
        let plan = tokio::task::spawn_blocking(move || saved.with(&line, &position, may_replace))
            .await??;
        tx.save_plan(&game, user, plan.clone()).await?;
        self.commit(tx).await?;
        Ok(plan)
    }

    /// Takes one `line` out of the caller's plan, or with none all of them. False, and nothing changes, if
    /// the plan is no longer the one that was `seen`.
    pub async fn cut_plan(
        &self,
        caller: &Caller,
        game: &HostedGame,
        seen: Fingerprint,
        line: Option<usize>,
    ) -> Result<bool> {
        let mut tx = self.begin_once(caller.request).await?;
        let game = self.relock(&mut tx, game).await?.game;
        let plan = self.store.plan(game.id, caller.user()).await?;
        if plan.fingerprint() != seen {
            return Ok(false);
        }
        let position = game.session.game().clone();
        let cutting =
            move || line.map_or(Ok(Plan::default()), |line| plan.without(line, &position));
        tx.save_plan(&game, caller.user(), tokio::task::spawn_blocking(cutting).await??).await?;
        self.commit(tx).await?;
        Ok(true)
    }

    /// Makes the replies that are planned to a change's move, one side's after the other's, and drops
    /// whatever that leaves of no use.
    pub(super) async fn follow_plans(
        &self,
        tx: &mut Transaction,
        change: &mut Change,
    ) -> Result<()> {
        let Change { game, events, .. } = change;
        // A backup may hold a plan that was cancelled since.
        if game.is_restored || events.iter().any(|event| matches!(event, Event::TookBack(_))) {
            return Ok(tx.delete_plans(game.id).await?);
        }
        if !events.iter().any(|event| matches!(event, Event::Moved(..))) {
            return Ok(());
        }
        let plans = tx.plans(game.id).await?;
        while let Some(replied) =
            plans.iter().find_map(|(user, plan)| reply(&mut game.session, *user, plan))
        {
            events.extend(replied);
        }
        for (user, mut plan) in plans {
            let is_waiting = |seat| game.session.to_act().all(|acting| acting != seat);
            if planner(&game.session, user).is_ok_and(is_waiting) {
                plan.catch_up(game.session.game());
            } else {
                plan = Plan::default();
            }
            tx.save_plan(game, user, plan).await?;
        }
        Ok(())
    }
}

/// Plays the reply of `user`, if it is their turn and they have one.
fn reply(session: &mut Session, user: UserId, plan: &Plan) -> Option<Vec<Event>> {
    let seat = session.mover(user, session.revision()).ok()?;
    session.play_planned(seat, plan.reply(session.game())?).ok()
}
