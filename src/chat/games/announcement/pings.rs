//! Whom an announcement notifies.

use crate::chat::kinds;
use crate::host::Announcement;
use crate::ids::UserId;
use crate::rules::Seat;
use crate::session::{Abort, Ending, Event, Phase, Session};

/// Who has something new to do or to learn. Nobody is called twice for one turn, but by a reminder.
pub fn pings(announcement: &Announcement) -> Vec<UserId> {
    let mut pings = vec![];
    for &event in &announcement.events {
        for user in concerned(&announcement.session, event) {
            if !pings.contains(&user) {
                pings.push(user);
            }
        }
    }
    pings
}

fn concerned(session: &Session, event: Event) -> Vec<UserId> {
    match (event, session.phase()) {
        (_, Phase::Over(Ending::Aborted(Abort::Withdrawn | Abort::Expired))) => vec![],
        (Event::Ended, Phase::Over(Ending::Aborted(Abort::Left(leaver)))) => {
            players(session, |seat| seat != *leaver)
        }
        (Event::Ended | Event::OutOfTime(_), _) => players(session, |_| true),
        (Event::Moved(..), _) if kinds::all_were_to_act(session.game().view()) => vec![],
        (
            Event::Proposed
            | Event::Started
            | Event::Moved(..)
            | Event::TookBack(_)
            | Event::Resumed
            | Event::Followed
            | Event::Restated
            | Event::Restored,
            _,
        ) => session.waiting_for().collect(),
        (Event::Departed(seat, _), _) => {
            let leaver = session.seat(seat).user();
            leaver.filter(|&user| session.seat_to_take_back(user).is_some()).into_iter().collect()
        }
        (Event::Offered(by, _) | Event::Relocated(by), _) => players(session, |seat| seat != by),
        (Event::Reminded(to, _) | Event::GaveTime { to, .. } | Event::TurnedDown { to, .. }, _) => {
            players(session, |seat| seat == to)
        }
        (
            Event::Joined(_)
            | Event::Planned(_)
            | Event::SeatsFilled
            | Event::ThreadDelayed(_)
            | Event::Declined(_)
            | Event::GaveUpSeat(_)
            | Event::RepliesTakenBack(..)
            | Event::Returned(_)
            | Event::EndedBy(_)
            | Event::Extended(_)
            | Event::WentAway(_)
            | Event::CameBack(_),
            _,
        ) => vec![],
    }
}

fn players(session: &Session, wanted: impl Fn(Seat) -> bool) -> Vec<UserId> {
    session
        .seats()
        .filter(|&(seat, _)| wanted(seat))
        .filter_map(|(_, state)| state.player())
        .collect()
}
