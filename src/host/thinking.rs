//! Computer turns, hints and other searches, on pools of bounded size.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::Deserialize;
use tokio::sync::Semaphore;

use super::change::Sender;
use super::{Caller, Error, Host, Result};
use crate::computer::{Effort, Thinker};
use crate::ids::GameId;
use crate::level::Level;
use crate::rules::{Move, OwnedView, Seat, View};
use crate::session::{ComputerTask, Occupant, Session};

/// How far down the queue to count. With this many waiting, each gets about the least time there is.
const LONGEST_QUEUE: i64 = 100;
/// A hint must fit in the answer to a tap.
const HINT_TIME: Duration = Duration::from_millis(300);

/// What the operator decides about computer players.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Thinking {
    pub think_seconds: f64,
    pub threads: usize,
    pub stand_in: Level,
}

impl Default for Thinking {
    fn default() -> Self {
        Self { think_seconds: 2.0, threads: 1, stand_in: Level::Medium }
    }
}

impl Thinking {
    /// The time for one turn, when `waiting` games want one: together they take no longer than one alone.
    fn time_with(self, waiting: usize) -> Duration {
        Duration::from_secs_f64(self.think_seconds / waiting.div_ceil(self.threads).max(1) as f64)
    }
}

/// The threads that may think, each with the memory that it thinks in.
pub(super) struct Thinkers {
    turns: Semaphore,
    idle: Mutex<Vec<Thinker>>,
    /// Hints queue here first, so that however many are wanted, a computer's turn waits for only one.
    hints: Semaphore,
    /// What a tap in a review or a puzzle asks takes no computer's turn, and is done one at a time.
    analyses: Semaphore,
}

impl Thinkers {
    pub fn new(threads: usize) -> Self {
        Self {
            turns: Semaphore::new(threads),
            idle: Mutex::default(),
            hints: Semaphore::new(1),
            analyses: Semaphore::new(1),
        }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Thinker>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

enum Decision {
    Play(Seat, Move),
    Draw(Seat, bool),
}

impl Host {
    /// Does the computer's task that has waited longest. False if none was waiting.
    pub async fn think_once(&self) -> Result<bool> {
        let now = self.now();
        let waiting = self.store.games_to_think(now, LONGEST_QUEUE).await?;
        let Some(&id) = waiting.first() else { return Ok(false) };
        let time = self.settings.thinking.time_with(waiting.len());
        let mut tx = self.store.begin().await?;
        if tx.claim_thinking(id, now, self.lease_end() + time).await? {
            self.commit(tx).await?;
            self.take_computer_turn(id, time).await?;
        }
        Ok(true)
    }

    /// The best move for `seat` that can be found while someone waits for it.
    pub(super) async fn quick_best_move(
        &self,
        session: &Session,
        seat: Seat,
    ) -> Result<Option<Move>> {
        let time = HINT_TIME.min(self.settings.thinking.time_with(1));
        let _hint = self.thinkers.hints.acquire().await;
        self.choose(session, seat, Level::Best, time).await
    }

    /// Runs a short search that the caller is waiting for, off the async threads.
    pub(super) async fn analyse<T: Send + 'static>(
        &self,
        caller: &Caller,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _only_one = self.begin_long_request(caller)?;
        let _turn = self.thinkers.analyses.acquire().await;
        Ok(tokio::task::spawn_blocking(search).await?)
    }

    async fn take_computer_turn(&self, id: GameId, time: Duration) -> Result<()> {
        let game = self.store.game(id).await?.ok_or(Error::NoGame)?;
        let revision = game.session.revision();
        let decision = self.decide(&game.session, time).await?;
        let mut tx = self.store.begin().await?;
        let mut change = self.relock(&mut tx, &game).await?;
        let session = &mut change.game.session;
        let outcome = match decision {
            Some(Decision::Play(seat, play)) => session.play_for(seat, play, revision),
            Some(Decision::Draw(seat, accept)) => session.answer_draw_for(seat, accept, revision),
            None => Ok(vec![]),
        };
        // If the game has moved on meanwhile, the decision is simply not wanted.
        change.events.extend(outcome.unwrap_or_default());
        tx.release_thinking(id).await?;
        self.finish(tx, change, Sender::Queue).await?;
        Ok(())
    }

    async fn decide(&self, session: &Session, time: Duration) -> Result<Option<Decision>> {
        let Some((seat, task)) = session.computer_task() else { return Ok(None) };
        match task {
            ComputerTask::AnswerDraw => {
                let accept = self
                    .think(session, move |thinker, view| thinker.wants_draw(view, seat))
                    .await?;
                Ok(Some(Decision::Draw(seat, accept)))
            }
            ComputerTask::Move => {
                let level = match session.seat(seat).occupant {
                    Occupant::Computer(level) => level,
                    _ => self.settings.thinking.stand_in,
                };
                let play = self.choose(session, seat, level, time).await?;
                Ok(play.map(|play| Decision::Play(seat, play)))
            }
        }
    }

    async fn choose(
        &self,
        session: &Session,
        seat: Seat,
        level: Level,
        time: Duration,
    ) -> Result<Option<Move>> {
        let effort = Effort { level, time, seed: rand::random() };
        self.think(session, move |thinker, view| thinker.choose(view, seat, effort)).await
    }

    /// Runs `work` on the public view, off the async threads, once the pool has room.
    async fn think<T: Send + 'static>(
        &self,
        session: &Session,
        work: impl FnOnce(&mut Thinker, View<'_>) -> T + Send + 'static,
    ) -> Result<T> {
        let position = OwnedView::from(session.game().view());
        let _turn = self.thinkers.turns.acquire().await;
        let mut thinker = self.thinkers.idle().pop().unwrap_or_default();
        let thinking = move || (work(&mut thinker, position.view()), thinker);
        let (decision, thinker) = tokio::task::spawn_blocking(thinking).await?;
        self.thinkers.idle().push(thinker);
        Ok(decision)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_many_games_waiting_each_gets_less_time() {
        let thinking = Thinking { threads: 2, ..Thinking::default() };
        assert_eq!(
            [1, 2, 3, 100].map(|waiting| thinking.time_with(waiting).as_millis()),
            [2000, 2000, 1000, 40]
        );
    }
}
