//! Computer turns, hints and other searches, on pools of bounded size.

use std::time::Duration;

use crate::computer::{Effort, Thinker};
use crate::host::base::{Error, Host, Result};
use crate::host::saving::Sender;
use crate::ids::GameId;
use crate::level::Level;
use crate::rules::{Move, OwnedView, Seat, View};
use crate::session::{ComputerTask, Event, Occupant, Outcome, Revision, Session};

/// How far down the queue to count. With this many waiting, each gets about the least time there is.
const LONGEST_QUEUE: i64 = 100;
/// A hint must fit in the answer to a tap.
const HINT_TIME: Duration = Duration::from_millis(300);

enum Decision {
    Play(Seat, Move),
    Draw(Seat, bool),
}

impl Decision {
    fn apply(self, session: &mut Session, revision: Revision) -> Outcome {
        match self {
            Self::Play(seat, play) => session.play_for(seat, play, revision),
            Self::Draw(seat, accept) => session.answer_draw_for(seat, accept, revision),
        }
    }
}

/// Does all that the computers of a private game have to do, while its player waits. They share the
/// time for one move with each other, and with those of everyone else who waits.
pub(super) async fn reply_at_once(host: &Host, session: &mut Session) -> Result<Vec<Event>> {
    let computers = session.seats().count() - 1;
    let mut events = vec![];
    loop {
        let time = host.settings.thinking.time_with(computers * host.busy.count());
        let Some(decision) = decide(host, session, time).await? else { return Ok(events) };
        events.extend(decision.apply(session, session.revision())?);
    }
}

/// Does the computer's task that has waited longest. False if none was waiting.
pub async fn think_once(host: &Host) -> Result<bool> {
    let now = host.now();
    let waiting = host.store.games_to_think(now, LONGEST_QUEUE).await?;
    let Some(&id) = waiting.first() else { return Ok(false) };
    let time = host.settings.thinking.time_with(waiting.len());
    let mut tx = host.store.begin().await?;
    if tx.claim_thinking(id, now, host.lease_end() + time).await? {
        host.commit(tx).await?;
        take_computer_turn(host, id, time).await?;
    }
    Ok(true)
}

/// The best move for `seat` that can be found while someone waits for it.
pub(super) async fn quick_best_move(
    host: &Host,
    session: &Session,
    seat: Seat,
) -> Result<Option<Move>> {
    let time = HINT_TIME.min(host.settings.thinking.time_with(1));
    let _hint = host.thinkers.hints.acquire().await;
    choose(host, session, seat, Level::Best, time).await
}

async fn take_computer_turn(host: &Host, id: GameId, time: Duration) -> Result<()> {
    let game = host.store.game(id).await?.ok_or(Error::NoGame)?;
    let revision = game.session.revision();
    let decision = decide(host, &game.session, time).await?;
    let mut tx = host.store.begin().await?;
    let mut change = host.relock(&mut tx, &game).await?;
    let outcome = decision.map(|decision| decision.apply(&mut change.game.session, revision));
    // If the game has moved on meanwhile, the decision is simply not wanted.
    change.events.extend(outcome.and_then(Outcome::ok).unwrap_or_default());
    tx.release_thinking(id).await?;
    host.finish(tx, change, Sender::Queue).await?;
    Ok(())
}

async fn decide(host: &Host, session: &Session, time: Duration) -> Result<Option<Decision>> {
    let Some((seat, task)) = session.computer_task() else { return Ok(None) };
    match task {
        ComputerTask::AnswerDraw => {
            let accept =
                think(host, session, move |thinker, view| thinker.wants_draw(view, seat)).await?;
            Ok(Some(Decision::Draw(seat, accept)))
        }
        ComputerTask::Move => {
            let level = match session.seat(seat).occupant {
                Occupant::Computer(level) => level,
                _ => host.settings.thinking.stand_in,
            };
            let play = choose(host, session, seat, level, time).await?;
            Ok(play.map(|play| Decision::Play(seat, play)))
        }
    }
}

async fn choose(
    host: &Host,
    session: &Session,
    seat: Seat,
    level: Level,
    time: Duration,
) -> Result<Option<Move>> {
    let effort = Effort { level, time, seed: rand::random() };
    think(host, session, move |thinker, view| thinker.choose(view, seat, effort)).await
}

/// Runs `work` on the public view, off the async threads, once the pool has room.
async fn think<T: Send + 'static>(
    host: &Host,
    session: &Session,
    work: impl FnOnce(&mut Thinker, View<'_>) -> T + Send + 'static,
) -> Result<T> {
    let position = OwnedView::from(session.game().view());
    let _turn = host.thinkers.turns.acquire().await;
    let mut thinker = host.thinkers.idle().pop().unwrap_or_default();
    let thinking = move || (work(&mut thinker, position.view()), thinker);
    let (decision, thinker) = tokio::task::spawn_blocking(thinking).await?;
    host.thinkers.idle().push(thinker);
    Ok(decision)
}
