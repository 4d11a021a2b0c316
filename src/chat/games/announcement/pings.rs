//! Whom an announcement notifies, and for whom it makes a sound.

use crate::chat::kinds;
use crate::host::{Announcement, Host, Result, games, people};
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

/// Those who have asked to hear of a crowd's turns and its result, if this is one.
pub async fn followers(host: &Host, announcement: &Announcement) -> Result<Vec<UserId>> {
    let Announcement { game, session, .. } = announcement;
    let is_news =
        session.crowd_to_move().is_some() || session.crowd().is_some() && !session.is_live();
    if !is_news || announcement.is_aside() {
        return Ok(vec![]);
    }
    let mut followers = games::followers(host, *game).await?;
    followers.retain(|&user| session.is_in_crowd(user));
    Ok(followers)
}

/// Those of `pings` for whom it makes no sound: they are asleep, they are there, or another turn has just
/// called them. Only the first keeps an offer or a reminder quiet.
pub async fn hushed(
    host: &Host,
    announcement: &Announcement,
    pings: &[UserId],
) -> Result<Vec<UserId>> {
    let Announcement { game, events, session, .. } = announcement;
    let mut hushed = people::asleep(host, pings).await?;
    let insists = |event: &Event| {
        matches!(event, Event::Offered(..) | Event::Reminded(..) | Event::OutOfTime(_))
    };
    if events.iter().any(insists) {
        return Ok(hushed);
    }
    for &user in pings {
        let Some(seat) = session.seat_of(user).filter(|_| !hushed.contains(&user)) else {
            continue;
        };
        let is_there = session.is_present(seat) && !events.contains(&Event::Called(seat));
        if is_there || session.seat(seat).turn.is_some() && !host.claim_sound(user, *game) {
            hushed.push(user);
        }
    }
    Ok(hushed)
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
        (
            Event::Called(to)
            | Event::Reminded(to, _)
            | Event::GaveTime { to, .. }
            | Event::TurnedDown { to, .. },
            _,
        ) => players(session, |seat| seat == to),
        (Event::Wanted(user), _) => Vec::from_iter((!user.is_alias()).then_some(user)),
        (Event::CameBack(back), _) => {
            players(session, |seat| seat == back && session.seat(seat).turn.is_some())
        }
        (
            Event::Joined(_)
            | Event::Planned(_)
            | Event::Hinted(..)
            | Event::Voted { .. }
            | Event::SeatsFilled
            | Event::ThreadDelayed(_)
            | Event::Declined(_)
            | Event::GaveUpSeat(_)
            | Event::RepliesTakenBack(..)
            | Event::Returned(_)
            | Event::EndedBy(_)
            | Event::Extended(_)
            | Event::WentAway(_),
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
