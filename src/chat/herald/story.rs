//! Each event in a sentence.

use super::Herald;
use crate::chat::games;
use crate::chat::times::{clock_name, moment};
use crate::chat::words::list;
use crate::rules::Seat;
use crate::session::{Clock, Departure, Event, Offer, Reminder, Stakes};

impl Herald<'_> {
    pub(super) fn tell(&self, event: Event) -> String {
        let (language, session, game) = (self.language, self.session, self.session.game());
        let name = |seat| self.cast.bold(seat);
        let others = |by| {
            list(language, game.seats().filter(|&seat| seat != by).map(|seat| self.call(seat)))
        };
        let deadline = |seat| moment(language, session.deadline(seat).unwrap_or(self.now));
        match event {
            Event::Proposed => {
                let starter = name(session.seat_of(session.terms().starter).unwrap_or(Seat::FIRST));
                let key = if session.terms().rematch_of.is_some() {
                    "proposed-rematch"
                } else {
                    "proposed"
                };
                say!(language, key, name = starter, game = self.title())
            }
            Event::Joined(seat) => say!(language, "joined", name = name(seat)),
            Event::Gathered => say!(
                language,
                "gathered",
                game = games::name(language, game.kind()),
                names = list(language, game.seats().map(name))
            ),
            Event::Started => {
                let seated = |seat| {
                    say!(
                        language,
                        "seated",
                        name = name(seat),
                        seat = games::seat_name(language, game.kind(), seat)
                    )
                };
                say!(
                    language,
                    "started",
                    game = self.title(),
                    players = list(language, game.seats().map(seated))
                )
            }
            Event::Moved(seat, report) => games::tell(language, &self.mover(seat), report),
            Event::TookBack(seat) => say!(language, "took-back", name = name(seat)),
            Event::Departed(seat, how) => {
                let departed = match how {
                    Departure::Resigned => say!(language, "resigned", name = name(seat)),
                    Departure::TimedOut => say!(language, "timed-out", name = name(seat)),
                };
                if session.is_live() {
                    say!(language, "left-to-stand-in", departed = departed)
                } else {
                    departed
                }
            }
            Event::Relocated(seat) => {
                say!(language, "relocated", name = name(seat), others = others(seat))
            }
            Event::Resumed => say!(language, "resumed"),
            Event::Ended => self.ending(),
            Event::Offered(seat, Offer::Draw) => {
                say!(language, "offered-draw", name = name(seat), others = others(seat))
            }
            Event::Offered(seat, Offer::Undo) => {
                say!(language, "offered-undo", name = name(seat), others = others(seat))
            }
            Event::TurnedDown { by, to, offer: Offer::Draw } => {
                say!(language, "turned-down-draw", name = name(by), asker = self.call(to))
            }
            Event::TurnedDown { by, to, offer: Offer::Undo } => {
                say!(language, "turned-down-undo", name = name(by), asker = self.call(to))
            }
            Event::Reminded(seat, Reminder::Nudge) if session.terms().clock == Clock::None => {
                say!(language, "reminder-daily", name = self.call(seat))
            }
            Event::Reminded(seat, Reminder::Nudge) => {
                say!(language, "reminder", name = self.call(seat), when = deadline(seat))
            }
            Event::Reminded(seat, Reminder::LastWarning) => {
                say!(language, "reminder-last", name = self.call(seat), when = deadline(seat))
            }
            Event::OutOfTime(seat) => say!(language, "out-of-time", name = self.call(seat)),
            Event::GaveTime { by, to } => say!(
                language,
                "gave-time",
                name = name(by),
                late = self.call(to),
                when = deadline(to)
            ),
            Event::WentAway(seat) => {
                say!(
                    language,
                    "went-away",
                    name = name(seat),
                    when = moment(language, session.chair(seat).away_until.unwrap_or(self.now))
                )
            }
            Event::CameBack(seat) => say!(language, "came-back", name = name(seat)),
        }
    }

    fn title(&self) -> String {
        let (language, terms) = (self.language, self.session.terms());
        let stakes = match terms.stakes {
            Stakes::Rated => say!(language, "terms-rated"),
            Stakes::Casual => say!(language, "terms-casual"),
            Stakes::Computer => say!(language, "terms-computer"),
            Stakes::Continued => say!(language, "terms-continued"),
        };
        games::title(
            language,
            self.session.game().setup(),
            [clock_name(language, terms.clock), stakes],
        )
    }
}
