//! Each event in a sentence.

use super::ending;
use super::telling::Telling;
use crate::chat::base::names::mention;
use crate::chat::base::times::{length, moment};
use crate::chat::base::{list, say};
use crate::chat::kinds;
use crate::chat::views::terms::title;
use crate::rules::{Kind, Seat};
use crate::session::{Clock, Event, LeaveReason, Offer, Reminder};

/// None for an event that the telling of another takes in.
pub fn tell(telling: &Telling<'_>, event: Event) -> Option<String> {
    let &Telling { language, session, now, .. } = telling;
    let game = session.game();
    let name = |seat| telling.names.bold(seat);
    let address = |seat| telling.address(seat);
    let others = |by| telling.address_all(game.seats().filter(|&seat| seat != by));
    let deadline = |seat| moment(language, session.deadline(seat).unwrap_or(now));
    let title = || title(language, session);
    Some(match event {
        Event::EndedBy(_) | Event::Wanted(_) => return None,
        Event::Proposed => proposed(telling),
        Event::Joined(seat) => say!(language, "joined", name = name(seat)),
        Event::Declined(user) => {
            say!(language, "declined-seat", name = telling.outsiders.bold(user))
        }
        Event::GaveUpSeat(user) => {
            say!(language, "gave-up-seat", name = telling.outsiders.bold(user))
        }
        Event::SeatsFilled => {
            let names = list(language, game.seats().map(name));
            let game = kinds::name(language, game.kind());
            if session.terms().is_found {
                say!(language, "find-paired", game = game, names = names)
            } else if session.crowd().is_some() {
                say!(language, "crowd-in-thread", names = names)
            } else {
                say!(language, "seats-filled", game = game, names = names)
            }
        }
        Event::ThreadDelayed(until) => {
            say!(
                language,
                "thread-delayed",
                number = telling.announcement.game.0,
                when = moment(language, until)
            )
        }
        Event::Started => say!(language, "started", game = title(), players = telling.seating()),
        Event::Moved(seat, report) => {
            kinds::tell(language, game.view(), &telling.mover(seat), report)
        }
        Event::Planned(seat) => say!(language, "plan-played", name = name(seat)),
        Event::Hinted(seat, left) => say!(language, "hint-taken", name = name(seat), count = left),
        Event::Voted { votes, voters } => {
            say!(language, "vote-result", count = votes, voters = voters)
        }
        Event::TookBack(seat) => say!(language, "took-back", name = name(seat)),
        Event::RepliesTakenBack(seat, count) => {
            say!(language, "took-back-replies", name = name(seat), count = count)
        }
        Event::Departed(seat, how) => departed(telling, seat, how),
        Event::Returned(seat) => say!(language, "returned", name = name(seat)),
        Event::Relocated(seat) => {
            say!(language, "relocated", name = name(seat), others = others(seat))
        }
        Event::Followed => say!(language, "event-followed", game = title()),
        Event::Extended(time) => {
            say!(language, "event-game-extended", time = length(language, time))
        }
        Event::Resumed => say!(language, "resumed"),
        Event::Restated => say!(language, "restated", game = title()),
        Event::Restored => {
            let restored = say!(language, "restored", game = title());
            match game.kind() {
                Kind::Hive => format!("{restored}\n{}", say!(language, "plans-restored")),
                Kind::NightWatch => restored,
            }
        }
        Event::Ended => ending::tell(telling),
        Event::Offered(seat, Offer::Draw) => {
            say!(language, "offered-draw", name = name(seat), others = others(seat))
        }
        Event::Offered(seat, Offer::Undo) => {
            let replies = game.replies_to(seat).unwrap_or(0);
            say!(
                language,
                "offered-undo",
                name = name(seat),
                others = others(seat),
                replies = replies
            )
        }
        Event::TurnedDown { by, to, offer: Offer::Draw } => {
            say!(language, "turned-down-draw", name = name(by), asker = address(to))
        }
        Event::TurnedDown { by, to, offer: Offer::Undo } => {
            say!(language, "turned-down-undo", name = name(by), asker = address(to))
        }
        Event::Called(seat) => say!(language, "called", name = address(seat)),
        Event::Reminded(seat, Reminder::Nudge) if session.terms().clock == Clock::None => {
            say!(language, "reminder-daily", name = address(seat))
        }
        Event::Reminded(seat, Reminder::Nudge) => {
            say!(language, "reminder", name = address(seat), when = deadline(seat))
        }
        Event::Reminded(seat, Reminder::LastWarning) => {
            say!(language, "reminder-last", name = address(seat), when = deadline(seat))
        }
        Event::OutOfTime(seat) => say!(language, "out-of-time", name = address(seat)),
        Event::GaveTime { by, to } => {
            say!(language, "gave-time", name = name(by), late = address(to), when = deadline(to))
        }
        Event::WentAway(seat) => {
            let until = moment(language, session.seat(seat).away_until.unwrap_or(now));
            say!(language, "went-away", name = name(seat), when = until)
        }
        Event::CameBack(seat) if session.seat(seat).turn.is_some() => {
            say!(language, "came-back-to-turn", name = address(seat), when = deadline(seat))
        }
        Event::CameBack(seat) => say!(language, "came-back", name = name(seat)),
    })
}

fn proposed(telling: &Telling<'_>) -> String {
    let &Telling { language, session, .. } = telling;
    let game = title(language, session);
    let name = telling.starter();
    match (session.terms().starter, session.terms().rematch_of) {
        (None, _) => say!(language, "proposed-by-nobody", game = game),
        (Some(_), _) if session.unseated_starter().is_some() => {
            say!(language, "crowd-proposed", name = name, game = game)
        }
        (Some(_), None) => say!(language, "proposed", name = name, game = game),
        (Some(_), Some(_)) => say!(language, "proposed-rematch", name = name, game = game),
    }
}

fn departed(telling: &Telling<'_>, seat: Seat, how: LeaveReason) -> String {
    let &Telling { language, session, .. } = telling;
    let name = telling.names.bold(seat);
    let departed = match how {
        LeaveReason::Resigned => say!(language, "resigned", name = name),
        LeaveReason::TimedOut => say!(language, "timed-out", name = name),
        LeaveReason::Withdrew => say!(language, "event-departed", name = name),
    };
    if !session.is_live() {
        return departed;
    }
    if session.seat(seat).forfeit.is_some() && !telling.is_ruled {
        return say!(language, "event-forfeited-to-stand-in", departed = departed);
    }
    let replaced = say!(language, "left-to-stand-in", departed = departed);
    match session.seat(seat).user().filter(|&user| session.seat_to_take_back(user).is_some()) {
        Some(user) => {
            format!(
                "{replaced}\n{}",
                say!(language, "may-come-back", name = mention(language, user))
            )
        }
        None => replaced,
    }
}
