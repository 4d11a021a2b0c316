//! The passing of time.
//!
//! A session is always true as of one moment. Bringing it up to a later one charges each running turn
//! with the time in between, less whatever part of it the player could not have used. No stretch of
//! time is looked at twice, so no outage or vacation can be credited twice.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};

use super::{Abort, Clock, Ending, Event, LeaveReason, Occupant, Person, Phase, Session};
use crate::ids::UserId;
use crate::rules::Seat;

/// What a session needs to know of the world.
#[derive(Clone, Debug)]
pub struct Circumstances {
    /// The moment to bring the session up to.
    pub now: Timestamp,
    /// When the session's players could not have moved.
    pub outages: Vec<Range<Timestamp>>,
    /// Whether the last of those is still going on. Nobody loses on time until it is over.
    pub in_outage: bool,
    /// Anyone left out has the default settings.
    pub people: Vec<(UserId, Person)>,
    /// When those of its players who have lately looked at it last did.
    pub looks: Vec<(Seat, Timestamp)>,
}

impl Circumstances {
    pub fn person(&self, user: UserId) -> Person {
        let found = self.people.iter().find(|(id, _)| *id == user);
        found.map(|(_, person)| person.clone()).unwrap_or_default()
    }
}

/// How much of `span` lies outside all of `gaps`, which may overlap.
fn time_outside(span: &Range<Timestamp>, mut gaps: Vec<Range<Timestamp>>) -> SignedDuration {
    gaps.sort_by_key(|gap| gap.start);
    let mut total = SignedDuration::ZERO;
    let mut from = span.start;
    for gap in gaps {
        total += gap.start.clamp(from, span.end).duration_since(from);
        from = gap.end.clamp(from, span.end);
    }
    total + span.end.duration_since(from)
}

impl Session {
    /// The moment that the session has been brought up to.
    pub fn as_of(&self) -> Timestamp {
        self.as_of
    }

    /// Takes the session back to `now`, after the system's clock has been set back. Nothing is given back.
    pub fn rewind(&mut self, now: Timestamp) {
        self.as_of = self.as_of.min(now);
        self.paused_since = self.paused_since.map(|since| since.min(now));
    }

    /// Charges the time since [`as_of`](Self::as_of), and does no more.
    pub fn charge(&mut self, circumstances: &Circumstances) {
        let span = self.as_of..circumstances.now.max(self.as_of);
        self.as_of = span.end;
        self.note_looks(circumstances);
        if self.phase == Phase::Lobby {
            self.lobby_left -= time_outside(&span, circumstances.outages.clone());
        }
        let is_paused = self.is_paused();
        for state in &mut self.seats {
            let person = match state.player() {
                Some(user) if self.terms.stops_for_vacations() => circumstances.person(user),
                _ => Person::default(),
            };
            state.away_until = person.away_until(span.end);
            if let Some(turn) = &mut state.turn
                && turn.announced
                && !is_paused
                && state.left_behind.is_none()
            {
                let gaps = [circumstances.outages.clone(), person.vacations].concat();
                turn.used += time_outside(&span, gaps);
            }
        }
    }

    /// Brings the session up to now, and ends whatever has run out. This comes before any other change.
    pub fn advance(&mut self, circumstances: &Circumstances) -> Vec<Event> {
        self.charge(circumstances);
        if self.phase == Phase::Lobby && !self.lobby_left.is_positive() {
            return self.end(Ending::Aborted(Abort::Expired));
        }
        if self.is_live() && self.pause_expires().is_some_and(|expiry| expiry <= self.as_of) {
            return self.end(Ending::Aborted(Abort::ChannelUnusable));
        }
        let forfeits: Vec<_> = self
            .peoples_turns()
            .filter(|(_, turn)| {
                !circumstances.in_outage && turn.used >= turn.allowed + self.grace()
            })
            .map(|(seat, _)| seat)
            .collect();
        self.depart(&forfeits, LeaveReason::TimedOut)
    }

    /// After [`advance`](Self::advance): the vacations and lapsed clocks that the channel has not
    /// heard of or, with none, a ping or a reminder that is due. Each is given once.
    pub fn take_timed_events(&mut self, circumstances: &Circumstances) -> Vec<Event> {
        if self.phase != Phase::Playing {
            return vec![];
        }
        let mut events = vec![];
        for (seat, state) in self.game.seats().zip(&mut self.seats) {
            let is_away = state.away_until.is_some();
            if is_away != state.told_away && !state.has_stand_in() {
                events.push(if is_away { Event::WentAway(seat) } else { Event::CameBack(seat) });
            }
            state.told_away = is_away;
            if let Some(turn) = state.turn.as_mut().filter(|_| is_away) {
                // The vacation's end brings its own ping.
                turn.hushed = None;
            }
            if let Some(turn) = &mut state.turn
                && turn.left().is_zero()
                && !turn.told_overdue
                && state.occupant != Occupant::Crowd
            {
                turn.told_overdue = true;
                events.push(Event::OutOfTime(seat));
            }
        }
        if events.is_empty() {
            events.extend(self.call(circumstances).or_else(|| self.remind(circumstances)));
        }
        events
    }

    /// When the session next needs to be advanced, if nothing else happens.
    pub fn due(&self, circumstances: &Circumstances) -> Option<Timestamp> {
        let mut times = Vec::from_iter(self.pause_expires());
        match self.phase {
            Phase::Lobby => times.push(self.expires()),
            Phase::AwaitingThread => {}
            Phase::Playing => times.extend(self.next_vacation_news()),
            Phase::Over(_) => return None,
        }
        times.extend(self.calls().map(|(_, at)| at));
        times.extend(self.running_turns().flat_map(|(seat, _)| self.timers(seat, circumstances)));
        times.into_iter().min()
    }

    /// When a running clock reached a reminder or its end, if one would on being charged up to now.
    pub fn clock_due(&self, circumstances: &Circumstances) -> Option<Timestamp> {
        let first_due = |session: &Self| {
            let times =
                session.running_turns().flat_map(|(seat, _)| session.timers(seat, circumstances));
            times.min().filter(|&time| time <= circumstances.now)
        };
        // Outages only put things off, so the copy is seldom needed.
        first_due(self)?;
        let mut charged = self.clone();
        charged.charge(circumstances);
        first_due(&charged)
    }

    /// When a seat's running turn next runs out, and has its next reminder.
    fn timers(
        &self,
        seat: Seat,
        circumstances: &Circumstances,
    ) -> impl Iterator<Item = Timestamp> + use<> {
        let end = self.seat(seat).turn.map(|turn| {
            let limit = if turn.told_overdue { turn.allowed + self.grace() } else { turn.allowed };
            self.as_of + (limit - turn.used)
        });
        end.into_iter().chain(self.next_reminder(seat, circumstances).map(|(at, _)| at))
    }

    /// When the channel is next to be told that a vacation has begun or ended.
    fn next_vacation_news(&self) -> Option<Timestamp> {
        let players = self.seats.iter().filter(|state| state.player().is_some());
        let news = players.filter_map(|state| {
            let is_untold = state.told_away != state.away_until.is_some();
            if is_untold { Some(self.as_of) } else { state.away_until }
        });
        news.min()
    }

    /// When the lobby closes.
    pub fn expires(&self) -> Timestamp {
        self.as_of + self.lobby_left
    }

    /// When the seat's time runs out, or ran out, if its clock runs from [`as_of`](Self::as_of).
    /// None while its player is on vacation, or has been left behind.
    pub fn deadline(&self, seat: Seat) -> Option<Timestamp> {
        let state = self.seat(seat);
        let turn = state.turn?;
        (!state.is_excused()).then(|| self.as_of + (turn.allowed - turn.used))
    }

    /// What each person has left in their bank, if the clock is one.
    pub fn banks(&self) -> Vec<(Seat, SignedDuration)> {
        let Clock::Bank { .. } = self.terms.clock else { return vec![] };
        let people = self.seats().filter(|(_, state)| state.player().is_some());
        people.map(|(seat, state)| (seat, state.time_left())).collect()
    }

    /// The earliest [`deadline`](Self::deadline) of those who are to act.
    pub fn next_deadline(&self) -> Option<Timestamp> {
        self.to_act().filter_map(|seat| self.deadline(seat)).min()
    }
}
