//! When to remind someone of their turn.

use jiff::{SignedDuration, Timestamp};

use super::clock::DAY;
use super::{Circumstances, Clock, Event, Reminder, Reminders, Session};
use crate::rules::Seat;

/// The last warning comes with a tenth of the time left, but no more than this.
const LONGEST_WARNING: SignedDuration = SignedDuration::from_hours(6);
/// How long before quiet hours a last warning comes, when it cannot wait until after them.
const BEFORE_QUIET: SignedDuration = SignedDuration::from_mins(30);

impl Session {
    /// Gives one reminder, if one is due.
    pub(super) fn remind(&mut self, world: &Circumstances) -> Option<Event> {
        let due = |(seat, _)| {
            self.next_reminder(seat, world)
                .filter(|&(at, _)| at <= self.as_of)
                .map(|(_, kind)| (seat, kind))
        };
        let (seat, kind) = self.running_turns().find_map(due)?;
        let turn = self.chairs[seat.index()].turn.as_mut()?;
        turn.reminded = Some(turn.used);
        turn.warned = kind == Reminder::LastWarning;
        Some(Event::Reminded(seat, kind))
    }

    /// The next reminder for a running turn. It is never in the person's quiet hours, nor after the deadline.
    pub(super) fn next_reminder(
        &self,
        seat: Seat,
        world: &Circumstances,
    ) -> Option<(Timestamp, Reminder)> {
        let (chair, now) = (self.chair(seat), self.as_of);
        let (turn, person) =
            (chair.turn.filter(|turn| !turn.warned)?, world.person(chair.player()?));
        if person.reminders == Reminders::Off {
            return None;
        }
        let deadline = now + turn.left();
        let when_used = |used: SignedDuration| now.max(now + (used - turn.used));
        let after_quiet = |time| person.quiet_around(time).map_or(time, |quiet| quiet.end);

        let lead = (turn.allowed / 10).min(LONGEST_WARNING);
        let warning = when_used(turn.allowed - lead);
        let warning = match person.quiet_around(warning) {
            Some(quiet) if quiet.end + lead / 2 > deadline && quiet.start > now => {
                after_quiet(now.max(quiet.start - BEFORE_QUIET))
            }
            _ => after_quiet(warning),
        };
        let earlier = match (self.terms.clock, turn.reminded) {
            (Clock::None, last) => {
                Some(DAY * (1 + last.map_or(0, |used| used.as_hours() / 24)) as i32)
            }
            (_, None) => Some(turn.allowed / 2),
            (_, Some(_)) => None,
        };
        // One that would come hard on the heels of the last warning, or after it, gives way to it.
        let earlier =
            earlier.map(|used| after_quiet(when_used(used))).filter(|&at| at + lead / 2 < warning);
        let next = earlier.map_or((warning, Reminder::LastWarning), |at| (at, Reminder::Nudge));
        Some(next).filter(|&(at, _)| at < deadline)
    }
}
