//! The passing of time.
//!
//! A session is always true as of one moment. Bringing it up to a later one charges each running turn
//! with the time in between, less whatever part of it the player could not have used. No stretch of
//! time is looked at twice, so no outage or vacation can be credited twice.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{
    Abort, Clock, Departure, Ending, Event, Outcome, Person, Phase, Refusal, Revision, Session,
    Stakes,
};
use crate::ids::UserId;
use crate::rules::Seat;

/// How long a game waits for its channel to become usable, or to be moved to another.
pub const LONGEST_STRANDING: SignedDuration = SignedDuration::from_hours(90 * 24);

/// What a session needs to know of the world.
#[derive(Clone, Debug)]
pub struct Circumstances {
    pub now: Timestamp,
    /// When the bot could not hear the session's server.
    pub outages: Vec<Range<Timestamp>>,
    /// Anyone left out has the default settings.
    pub people: Vec<(UserId, Person)>,
}

impl Circumstances {
    pub fn person(&self, user: UserId) -> Person {
        self.people
            .iter()
            .find(|(id, _)| *id == user)
            .map(|(_, person)| person.clone())
            .unwrap_or_default()
    }
}

/// A person's turn in progress.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Turn {
    /// Its clock starts once the game has been announced as it stood at this prompt.
    began: Revision,
    announced: bool,
    pub allowed: SignedDuration,
    pub used: SignedDuration,
    /// How much had been used at the last reminder.
    pub reminded: Option<SignedDuration>,
    pub warned: bool,
    /// Everyone has been told that its time has run out.
    overdue: bool,
}

impl Turn {
    fn new(began: Revision, allowed: SignedDuration) -> Self {
        Self {
            began,
            announced: false,
            allowed,
            used: SignedDuration::ZERO,
            reminded: None,
            warned: false,
            overdue: false,
        }
    }

    pub fn left(&self) -> SignedDuration {
        (self.allowed - self.used).max(SignedDuration::ZERO)
    }
}

/// How much of `span` lies outside all of `pauses`, which may overlap.
fn unpaused(span: Range<Timestamp>, mut pauses: Vec<Range<Timestamp>>) -> SignedDuration {
    pauses.sort_by_key(|pause| pause.start);
    let (mut total, mut from) = (SignedDuration::ZERO, span.start);
    for pause in pauses.into_iter().chain([span.end..span.end]) {
        total += pause.start.clamp(from, span.end).duration_since(from);
        from = pause.end.clamp(from, span.end);
    }
    total
}

impl Session {
    /// The moment that the session has been brought up to.
    pub fn as_of(&self) -> Timestamp {
        self.as_of
    }

    /// Charges the time since [`as_of`](Self::as_of), and does no more.
    pub fn charge(&mut self, world: &Circumstances) {
        let span = self.as_of..world.now.max(self.as_of);
        self.as_of = span.end;
        if self.phase == Phase::Lobby {
            self.lobby_left -= unpaused(span.clone(), world.outages.clone());
        }
        let (clock, stranded) = (self.terms.clock, self.stranded.is_some());
        for chair in &mut self.chairs {
            let person = chair
                .player()
                .filter(|_| clock.stops_for_vacations())
                .map(|user| world.person(user))
                .unwrap_or_default();
            chair.away_until = person.away_until(span.end);
            if let Some(turn) = chair.turn.as_mut().filter(|turn| turn.announced && !stranded) {
                turn.used += unpaused(
                    span.clone(),
                    world.outages.iter().cloned().chain(person.vacations).collect(),
                );
            }
        }
    }

    /// Brings the session up to now, and ends whatever has run out. This comes before any other change.
    pub fn advance(&mut self, world: &Circumstances) -> Vec<Event> {
        self.charge(world);
        let grace = self.grace();
        let forfeits: Vec<_> = self
            .turns()
            .filter(|(_, turn)| turn.used >= turn.allowed + grace)
            .map(|(seat, _)| seat)
            .collect();
        if self.phase == Phase::Lobby && !self.lobby_left.is_positive() {
            self.end(Ending::Aborted(Abort::Expired))
        } else if self.is_live()
            && self.stranded.is_some_and(|since| self.as_of >= since + LONGEST_STRANDING)
        {
            self.end(Ending::Aborted(Abort::Stranded))
        } else {
            self.depart(&forfeits, Departure::TimedOut)
        }
    }

    /// After [`advance`](Self::advance): says what is worth a message of its own, at most one message's worth.
    pub fn speak_up(&mut self, world: &Circumstances) -> Vec<Event> {
        let mut events = vec![];
        for seat in self.game.seats().filter(|_| self.phase == Phase::Playing) {
            let chair = &mut self.chairs[seat.index()];
            if std::mem::replace(&mut chair.told_away, chair.away_until.is_some())
                != chair.told_away
                && !chair.left
            {
                events.push(if chair.told_away {
                    Event::WentAway(seat)
                } else {
                    Event::CameBack(seat)
                });
            }
            if let Some(turn) =
                chair.turn.as_mut().filter(|turn| !turn.overdue && turn.left().is_zero())
            {
                turn.overdue = true;
                events.push(Event::OutOfTime(seat));
            }
        }
        if events.is_empty() { self.remind(world).into_iter().collect() } else { events }
    }

    /// When the session next needs to be advanced, if nothing else happens.
    pub fn due(&self, world: &Circumstances) -> Option<Timestamp> {
        let lobby = (self.phase == Phase::Lobby).then(|| self.expires());
        let stranded = self.stranded.map(|since| since + LONGEST_STRANDING);
        let vacations = self
            .chairs
            .iter()
            .filter(|chair| self.phase == Phase::Playing && chair.player().is_some());
        let vacations = vacations.filter_map(|chair| {
            if chair.told_away == chair.away_until.is_some() {
                chair.away_until
            } else {
                Some(self.as_of)
            }
        });
        let turns = self.running_turns().flat_map(|(seat, turn)| {
            let limit = if turn.overdue { turn.allowed + self.grace() } else { turn.allowed };
            [
                Some(self.as_of + (limit - turn.used)),
                self.next_reminder(seat, world).map(|(at, _)| at),
            ]
        });
        lobby
            .into_iter()
            .chain(stranded)
            .chain(vacations)
            .chain(turns.flatten())
            .min()
            .filter(|_| self.is_live())
    }

    /// When the lobby closes.
    pub fn expires(&self) -> Timestamp {
        self.as_of + self.lobby_left
    }

    /// When the seat's time runs out, or ran out, if its clock runs from [`as_of`](Self::as_of).
    pub fn deadline(&self, seat: Seat) -> Option<Timestamp> {
        let turn = self.chair(seat).turn.filter(|_| self.chair(seat).away_until.is_none());
        turn.map(|turn| self.as_of + (turn.allowed - turn.used))
    }

    /// The earliest [`deadline`](Self::deadline) of those who are to act.
    pub fn next_deadline(&self) -> Option<Timestamp> {
        self.to_act().filter_map(|seat| self.deadline(seat)).min()
    }

    /// Whether the channel cannot be posted in.
    pub fn is_stranded(&self) -> bool {
        self.stranded.is_some()
    }

    pub fn set_stranded(&mut self, stranded: bool) {
        self.stranded = self.stranded.or(Some(self.as_of)).filter(|_| stranded);
    }

    /// Starts the clocks of the turns that were told of by an announcement of `then`, a copy of this session.
    pub fn note_announced(&mut self, then: &Self) {
        for turn in self.chairs.iter_mut().filter_map(|chair| chair.turn.as_mut()) {
            turn.announced |= then.phase == Phase::Playing && turn.began <= then.prompt;
        }
    }

    /// The seats whose time has run out in a game that goes on regardless.
    fn overdue(&self) -> impl Iterator<Item = Seat> {
        self.turns().filter(|(_, turn)| turn.left().is_zero()).map(|(seat, _)| seat)
    }

    /// The people who may claim the game or give more time, because another's has run out and theirs has not.
    pub fn judges(&self) -> impl Iterator<Item = Seat> {
        self.game
            .seats()
            .filter(|&seat| self.chair(seat).player().is_some() && self.overdue_for(seat).is_ok())
    }

    pub(super) fn claim(&mut self, by: Seat) -> Outcome {
        Ok(self.depart(&self.overdue_for(by)?, Departure::TimedOut))
    }

    pub(super) fn give_time(&mut self, by: Seat) -> Outcome {
        let seats = self.overdue_for(by)?;
        for seat in &seats {
            let turn = &mut self.chairs[seat.index()].turn;
            *turn = turn.map(|turn| Turn {
                announced: true,
                ..Turn::new(turn.began, self.terms.clock.start())
            });
        }
        Ok(seats.into_iter().map(|to| Event::GaveTime { by, to }).collect())
    }

    /// Gives a turn to each person who is to act, and to nobody else.
    pub(super) fn hand_out_turns(&mut self) {
        for seat in self.game.seats() {
            let acts = self.to_act().any(|acting| acting == seat);
            let chair = &mut self.chairs[seat.index()];
            chair.turn = Some(chair.turn.unwrap_or(Turn::new(self.prompt, chair.time)))
                .filter(|_| acts && chair.player().is_some());
        }
    }

    /// The turns whose clocks are running.
    pub(super) fn running_turns(&self) -> impl Iterator<Item = (Seat, Turn)> {
        self.turns().filter(|&(seat, turn)| {
            turn.announced && self.stranded.is_none() && self.chair(seat).away_until.is_none()
        })
    }

    fn turns(&self) -> impl Iterator<Item = (Seat, Turn)> {
        self.chairs().filter_map(|(seat, chair)| Some((seat, chair.turn?)))
    }

    /// How long a game goes on after someone's time has run out, if nobody claims it.
    fn grace(&self) -> SignedDuration {
        if self.terms.stakes == Stakes::Rated || self.terms.clock == Clock::None {
            SignedDuration::ZERO
        } else {
            Clock::PATIENCE
        }
    }

    /// The overdue seats, if `by` may decide what becomes of them.
    fn overdue_for(&self, by: Seat) -> Result<Vec<Seat>, Refusal> {
        let seats: Vec<_> = self.overdue().collect();
        if seats.contains(&by) {
            return Err(Refusal::OutOfTime);
        }
        if seats.is_empty() { Err(Refusal::NobodyOverdue) } else { Ok(seats) }
    }
}
