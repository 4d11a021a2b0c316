//! When to remind someone of their turn.

use jiff::{SignedDuration, Timestamp};

use super::clock::DAY;
use super::{Circumstances, Clock, Event, Person, Reminder, Reminders, Session, Turn};
use crate::rules::Seat;

/// The last warning comes with a tenth of the time left, but no more than this.
const LONGEST_WARNING: SignedDuration = SignedDuration::from_hours(6);
/// How long before quiet hours a last warning comes, when it cannot wait until after them.
const BEFORE_QUIET: SignedDuration = SignedDuration::from_mins(30);

impl Session {
    /// Gives one reminder, if one is due.
    pub(super) fn remind(&mut self, circumstances: &Circumstances) -> Option<Event> {
        let (seat, kind) = self.running_turns().find_map(|(seat, _)| {
            let (at, kind) = self.next_reminder(seat, circumstances)?;
            (at <= self.as_of).then_some((seat, kind))
        })?;
        let turn = self.seats[seat.index()].turn.as_mut()?;
        turn.reminded = Some(turn.used);
        turn.warned = kind == Reminder::LastWarning;
        Some(Event::Reminded(seat, kind))
    }

    /// The next reminder for a running turn. It is never in the person's quiet hours, nor after the deadline.
    pub(super) fn next_reminder(
        &self,
        seat: Seat,
        circumstances: &Circumstances,
    ) -> Option<(Timestamp, Reminder)> {
        let turn = self.seat(seat).turn?;
        let person = circumstances.person(self.seat(seat).player()?);
        if turn.warned || person.reminders == Reminders::Off {
            return None;
        }
        let schedule = Schedule { turn, person, now: self.as_of };
        let warning = schedule.last_warning();
        let (at, kind) = match schedule.nudge(self.terms.clock) {
            // A nudge that would come just before the last warning, or after it, gives way to it.
            Some(nudge) if nudge + schedule.notice() / 2 < warning => (nudge, Reminder::Nudge),
            _ => (warning, Reminder::LastWarning),
        };
        (at < schedule.deadline()).then_some((at, kind))
    }
}

/// The times of one turn's reminders, if its clock runs from `now`.
struct Schedule {
    turn: Turn,
    person: Person,
    now: Timestamp,
}

impl Schedule {
    fn deadline(&self) -> Timestamp {
        self.now + self.turn.left()
    }

    /// How long before the deadline the last warning is meant to come.
    fn notice(&self) -> SignedDuration {
        (self.turn.allowed / 10).min(LONGEST_WARNING)
    }

    /// When the turn will have used this much time, or now if it already has.
    fn when_used(&self, used: SignedDuration) -> Timestamp {
        self.now.max(self.now + (used - self.turn.used))
    }

    fn after_quiet(&self, time: Timestamp) -> Timestamp {
        self.person.quiet_around(time).map_or(time, |quiet| quiet.end)
    }

    fn last_warning(&self) -> Timestamp {
        let wanted = self.when_used(self.turn.allowed - self.notice());
        let Some(quiet) = self.person.quiet_around(wanted) else { return wanted };
        let too_late_afterwards = quiet.end + self.notice() / 2 > self.deadline();
        if too_late_afterwards && quiet.start > self.now {
            self.after_quiet(self.now.max(quiet.start - BEFORE_QUIET))
        } else {
            quiet.end
        }
    }

    /// There is one at half time or, with no clock, one each day.
    fn nudge(&self, clock: Clock) -> Option<Timestamp> {
        let used = match (clock, self.turn.reminded) {
            (Clock::None, None) => DAY,
            (Clock::None, Some(last)) => DAY * (1 + last.as_hours() / 24) as i32,
            (_, None) => self.turn.allowed / 2,
            (_, Some(_)) => return None,
        };
        Some(self.after_quiet(self.when_used(used)))
    }
}
