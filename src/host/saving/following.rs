//! Playing the replies that are planned, in the transaction of the move that they answer.

use super::change::Change;
use crate::host::base::{Host, Result};
use crate::ids::UserId;
use crate::rules::Seat;
use crate::session::{Event, Phase, Refusal, Session};
use crate::store::Transaction;
use crate::study::{self, Plan};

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
    /// Makes the replies that are planned to a change's move, one side's after the other's, and drops
    /// whatever that leaves of no use.
    pub(in crate::host) async fn follow_plans(
        &self,
        tx: &mut Transaction,
        change: &mut Change,
    ) -> Result<()> {
        let Change { game, events, .. } = change;
        // A backup may hold a plan that was cancelled since.
        if game.is_restored {
            return Ok(tx.delete_plans(game.id).await?);
        }
        let took_back = events.iter().any(|event| matches!(event, Event::TookBack(_)));
        if !took_back && !events.iter().any(|event| matches!(event, Event::Moved(..))) {
            return Ok(());
        }
        let mut plans = tx.plans(game.id).await?;
        while !took_back
            && let Some(replied) =
                plans.iter_mut().find_map(|(user, plan)| reply(&mut game.session, *user, plan))
        {
            events.extend(replied);
        }
        for (user, mut plan) in plans {
            let was_armed = !plan.is_empty();
            let is_waiting = |seat| game.session.to_act().all(|acting| acting != seat);
            if !took_back && planner(&game.session, user).is_ok_and(is_waiting) {
                plan.catch_up(game.session.game());
            } else {
                plan = Plan::default();
            }
            if was_armed && plan.is_empty() {
                tx.clear_plan(game.id, user).await?;
            } else {
                tx.save_plan(game, user, plan).await?;
            }
        }
        Ok(())
    }
}

/// Plays the reply of `user`, if it is their turn and they have one, and leaves the rest of their plan.
fn reply(session: &mut Session, user: UserId, plan: &mut Plan) -> Option<Vec<Event>> {
    let seat = session.mover(user, session.revision()).ok()?;
    let events = session.play_planned(seat, plan.reply(session.game())?).ok()?;
    plan.catch_up(session.game());
    Some(events)
}
