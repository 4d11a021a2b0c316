//! Words one announcement: what happened, then what comes next and who is to do it.

mod buttons;
mod ending;
mod story;

use jiff::Timestamp;

pub use ending::verdict;

use super::cast::{Cast, mention};
use super::times::moment;
use super::words::list;
use super::{Message, games};
use crate::ids::{Language, UserId};
use crate::rules::Seat;
use crate::session::{Abort, Clock, Ending, Event, Occupant, Phase, Session};
use crate::store::Announcement;

pub struct Herald<'a> {
    announcement: &'a Announcement,
    session: &'a Session,
    cast: &'a Cast,
    language: Language,
    /// A turn's clock starts when it is announced, however long after it was saved that is.
    now: Timestamp,
    pings: Vec<UserId>,
}

impl<'a> Herald<'a> {
    pub fn new(announcement: &'a Announcement, cast: &'a Cast, now: Timestamp) -> Self {
        let session = &announcement.session;
        Self {
            announcement,
            session,
            cast,
            language: session.terms().language,
            now,
            pings: pings(announcement),
        }
    }

    pub fn message(&self) -> Message {
        let happened = self.announcement.events.iter().map(|&event| self.tell(event));
        let text = happened.chain(self.next()).collect::<Vec<_>>().join("\n");
        Message { pings: self.pings.clone(), ..text.into() }.with_buttons(self.buttons())
    }

    pub fn shows_board(&self) -> bool {
        !self.announcement.is_aside()
            && (self.session.phase() == &Phase::Playing || self.session.result().is_some())
    }

    /// A mention if this message is to notify the seat's person, and otherwise their name.
    fn call(&self, seat: Seat) -> String {
        self.session
            .chair(seat)
            .user()
            .filter(|user| self.pings.contains(user))
            .map_or_else(|| self.mover(seat), mention)
    }

    fn mover(&self, seat: Seat) -> String {
        let name = self.cast.bold(seat);
        if self.session.chair(seat).left {
            say!(self.language, "stand-in", name = name)
        } else {
            name
        }
    }

    fn seats(&self, wanted: impl Fn(Occupant) -> bool) -> impl Iterator<Item = Seat> {
        self.session.chairs().filter(move |(_, chair)| wanted(chair.occupant)).map(|(seat, _)| seat)
    }

    /// The lines that say what is waited for.
    fn next(&self) -> Vec<String> {
        let (language, session) = (self.language, self.session);
        let lines = match session.phase() {
            Phase::Playing
                if matches!(self.announcement.events.last(), Some(Event::OutOfTime(_))) =>
            {
                let judges: Vec<_> = session.judges().map(|seat| self.call(seat)).collect();
                vec![
                    (!judges.is_empty())
                        .then(|| say!(language, "claim-or-wait", names = list(language, judges))),
                ]
            }
            _ if self.announcement.is_aside() => vec![],
            Phase::Lobby => {
                let invited: Vec<_> = self
                    .seats(|occupant| matches!(occupant, Occupant::Invited(_)))
                    .map(|seat| self.call(seat))
                    .collect();
                let open = self.seats(|occupant| occupant == Occupant::Open).count();
                vec![
                    (!invited.is_empty())
                        .then(|| say!(language, "invited", names = list(language, invited))),
                    (open > 0).then(|| say!(language, "open-seats", count = open)),
                    Some(say!(language, "expires", when = moment(language, session.expires()))),
                ]
            }
            Phase::Housing => vec![],
            Phase::Playing => {
                let names = list(language, session.to_act().map(|seat| self.call(seat)));
                vec![
                    Some(games::call_to_act(language, session.game().view(), &names)),
                    self.time_to_act(),
                ]
            }
            Phase::Over(_) => {
                vec![Some(self.pings.iter().copied().map(mention).collect::<Vec<_>>().join(" "))]
            }
        };
        lines.into_iter().flatten().filter(|line| !line.is_empty()).collect()
    }

    fn time_to_act(&self) -> Option<String> {
        let (language, session) = (self.language, self.session);
        match session.next_deadline() {
            Some(_) if session.terms().clock == Clock::None => None,
            Some(deadline) => Some(say!(
                language,
                "deadline",
                when = moment(language, deadline + self.now.duration_since(session.as_of()))
            )),
            None => session
                .to_act()
                .find(|&seat| session.chair(seat).away_until.is_some())
                .map(|seat| self.tell(Event::WentAway(seat))),
        }
    }
}

/// Who has something new to do or to learn. Nobody is called twice for one turn, but by a reminder.
fn pings(announcement: &Announcement) -> Vec<UserId> {
    let session = &announcement.session;
    let players = |wanted: &dyn Fn(Seat) -> bool| {
        session
            .chairs()
            .filter(|&(seat, _)| wanted(seat))
            .filter_map(|(_, chair)| chair.player())
            .collect()
    };
    let called_by = |&event: &Event| -> Vec<UserId> {
        match (event, session.phase()) {
            (_, Phase::Over(Ending::Aborted(Abort::Withdrawn | Abort::Expired))) => vec![],
            (Event::Ended, Phase::Over(ending)) => {
                players(&|seat| *ending != Ending::Aborted(Abort::Left(seat)))
            }
            (Event::Moved(_, report), _)
                if !games::passes_the_turn(session.game().view(), &report) =>
            {
                vec![]
            }
            (
                Event::Proposed
                | Event::Started
                | Event::Moved(..)
                | Event::TookBack(_)
                | Event::Resumed,
                _,
            ) => session.waiting_for().collect(),
            (Event::Offered(by, _) | Event::Relocated(by), _) => players(&|seat| seat != by),
            (
                Event::Reminded(to, _) | Event::GaveTime { to, .. } | Event::TurnedDown { to, .. },
                _,
            ) => players(&|seat| seat == to),
            (Event::OutOfTime(_), _) => players(&|_| true),
            _ => vec![],
        }
    };
    let mut pings = vec![];
    for user in announcement.events.iter().flat_map(called_by) {
        if !pings.contains(&user) {
            pings.push(user);
        }
    }
    pings
}
