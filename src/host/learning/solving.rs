//! Which puzzle a person gets, and what their tries count for.

use jiff::SignedDuration;

use crate::host::base::{Caller, Host, Result, check_not_being_forgotten};
use crate::ids::{Day, PuzzleId, ServerId};
use crate::puzzles::{Attempt, Outcome, Progress, Puzzle, Try, day_of};
use crate::rules::Kind;

/// A day's puzzle counts for this long after the day, for whoever was in the middle of it.
const GRACE: SignedDuration = SignedDuration::from_hours(1);

/// A puzzle, and the day whose puzzle it was given as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Posed {
    pub puzzle: Puzzle,
    pub day: Option<Day>,
}

impl Posed {
    pub fn on(day: Day) -> Self {
        Self { puzzle: Puzzle::of_day(day), day: Some(day) }
    }

    /// None if there is no such puzzle. A day that had another puzzle is left out.
    pub fn new(puzzle: PuzzleId, day: Option<Day>) -> Option<Self> {
        let puzzle = Puzzle::get(puzzle)?;
        Some(Self { puzzle, day: day.filter(|&day| Puzzle::of_day(day) == puzzle) })
    }
}

/// How a person stands with one puzzle, and with puzzles at all.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleRecord {
    /// None until they have tried it.
    pub outcome: Option<Outcome>,
    /// In its game.
    pub level: i32,
    pub streak: usize,
    /// Whether it is the puzzle of a day that is over, and so counts for no streak.
    pub is_late: bool,
}

/// None once the caller has tried them all.
pub async fn next_puzzle(host: &Host, caller: &Caller, kind: Kind) -> Result<Option<Posed>> {
    let tries = host.store.puzzle_tries(caller.user()).await?;
    Ok(progress(&tries).next(kind, host.today()).map(|puzzle| Posed { puzzle, day: None }))
}

pub async fn puzzle_record(host: &Host, caller: &Caller, posed: Posed) -> Result<PuzzleRecord> {
    let tries = host.store.puzzle_tries(caller.user()).await?;
    let progress = progress(&tries);
    let own = |server: Option<ServerId>| {
        let wanted = |(place, made): &&(ServerId, Try)| {
            made.puzzle == posed.puzzle.id && server.is_none_or(|server| server == *place)
        };
        tries.iter().rfind(wanted).map(|(_, made)| made.outcome)
    };
    Ok(PuzzleRecord {
        outcome: own(Some(caller.server)).or(own(None)),
        level: progress.level(posed.puzzle.kind()),
        streak: progress.streak(host.today()),
        is_late: day_that_counts(host, posed) != posed.day,
    })
}

/// Runs a step of an attempt, which may take a search.
pub async fn step_attempt<T: Send + 'static>(
    host: &Host,
    caller: &Caller,
    mut attempt: Attempt,
    step: impl FnOnce(&mut Attempt) -> T + Send + 'static,
) -> Result<(T, Attempt)> {
    host.analyse(caller, move || (step(&mut attempt), attempt)).await
}

/// Notes how a try has gone, and gives what it counts as. None if it was settled before.
pub async fn note_try(
    host: &Host,
    caller: &Caller,
    posed: Posed,
    outcome: Outcome,
) -> Result<Option<Outcome>> {
    let (server, puzzle, day) = (caller.server, posed.puzzle.id, day_that_counts(host, posed));
    let mut tx = host.begin_for(caller).await?;
    check_not_being_forgotten(&mut tx, caller).await?;
    let tries = host.store.puzzle_tries(caller.user()).await?;
    let is_settled = tries.iter().any(|(place, made)| {
        (*place, made.puzzle, made.day) == (server, puzzle, day) && made.outcome != Outcome::Slipped
    });
    let counted = (!is_settled).then(|| progress(&tries).outcome_of(Try { puzzle, day, outcome }));
    if let Some(outcome) = counted {
        tx.save_try(server, caller.user(), Try { puzzle, day, outcome }, host.now()).await?;
        if day.is_some() && outcome.is_solved() {
            tx.mark_puzzles_dirty(server).await?;
        }
    }
    host.commit(tx).await?;
    Ok(counted)
}

fn day_that_counts(host: &Host, posed: Posed) -> Option<Day> {
    posed.day.filter(|day| (day_of(host.now() - GRACE)..=host.today()).contains(day))
}

fn progress(tries: &[(ServerId, Try)]) -> Progress {
    Progress(tries.iter().map(|&(_, made)| made).collect())
}
