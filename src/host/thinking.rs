//! Computer turns and hints, on a pool of bounded size.

use std::time::Duration;

use serde::Deserialize;

use super::games::Sender;
use super::{Error, Host, Result};
use crate::computer::{self, Effort};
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

impl Host {
    /// Does the computer's errand that has waited longest. False if none was waiting.
    pub async fn think_once(&self) -> Result<bool> {
        let (now, settings) = (self.now(), self.settings.thinking);
        let waiting = self.store.games_to_think(now, LONGEST_QUEUE).await?;
        let (Some(&id), time) = (waiting.first(), settings.time_with(waiting.len())) else {
            return Ok(false);
        };
        let mut tx = self.store.begin().await?;
        if tx.claim_thinking(id, now, self.lease(now) + time).await? {
            tx.commit().await?;
            self.run_errand(id, time).await?;
        }
        Ok(true)
    }

    /// The move that the computer would make for `seat`.
    pub async fn hint(&self, session: &Session, seat: Seat) -> Result<Option<Move>> {
        let effort = Effort {
            level: Level::Best,
            time: HINT_TIME.min(self.settings.thinking.time_with(1)),
            seed: rand::random(),
        };
        self.think(session, move |view| computer::choose(view, seat, effort)).await
    }

    async fn run_errand(&self, id: GameId, time: Duration) -> Result<()> {
        let then = self.store.game(id).await?.ok_or(Error::NoGame)?.session;
        let decision = match then.errand() {
            Some((seat, ComputerTask::AnswerDraw)) => Some((
                seat,
                Decision::Draw(
                    self.think(&then, move |view| computer::wants_draw(view, seat)).await?,
                ),
            )),
            Some((seat, ComputerTask::Move)) => {
                let level = if let Occupant::Computer(level) = then.chair(seat).occupant {
                    level
                } else {
                    self.settings.thinking.stand_in
                };
                let effort = Effort { level, time, seed: rand::random() };
                self.think(&then, move |view| computer::choose(view, seat, effort))
                    .await?
                    .map(|play| (seat, Decision::Play(play)))
            }
            None => None,
        };
        let mut tx = self.store.begin().await?;
        let mut change = self.lock(&mut tx, id).await?.ok_or(Error::NoGame)?;
        let session = &mut change.game.session;
        let outcome = decision.map(|(seat, decision)| match decision {
            Decision::Play(play) => session.play_for(seat, play, then.prompt()),
            Decision::Draw(accept) => session.answer_draw_for(seat, accept, then.prompt()),
        });
        // If the game has moved on meanwhile, the decision is simply not wanted.
        change.events.extend(outcome.and_then(Result::ok).unwrap_or_default());
        tx.release_thinking(id).await?;
        self.finish(tx, change, Sender::Queue).await.map(drop)
    }

    /// Runs `work` on the public view, off the async threads, once the pool has room.
    async fn think<T: Send + 'static>(
        &self,
        session: &Session,
        work: impl FnOnce(View<'_>) -> T + Send + 'static,
    ) -> Result<T> {
        let (sight, _thread) =
            (OwnedView::from(session.game().view()), self.thinkers.acquire().await);
        Ok(tokio::task::spawn_blocking(move || work(sight.view())).await?)
    }
}

enum Decision {
    Play(Move),
    Draw(bool),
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
