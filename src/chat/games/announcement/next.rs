//! The lines that say what a game is waiting for.

use super::sentences;
use super::telling::Telling;
use crate::chat::base::names::mention;
use crate::chat::base::times::moment;
use crate::chat::base::{list, say};
use crate::chat::kinds;
use crate::chat::views::board::banks;
use crate::ids::Language;
use crate::session::{Clock, Event, FIRST_MOVE_WITHIN, Phase, Session};

pub fn lines(telling: &Telling<'_>) -> Vec<String> {
    let ran_out = matches!(telling.announcement.events.last(), Some(Event::OutOfTime(_)));
    match telling.session.phase() {
        Phase::Playing if ran_out => claim(telling).into_iter().collect(),
        _ if telling.announcement.is_aside() => vec![],
        Phase::Lobby => lobby(telling),
        Phase::AwaitingThread => vec![],
        Phase::Playing if telling.session.crowd_to_move().is_some() => {
            goal(telling.language, telling.session).into_iter().chain(mentions(telling)).collect()
        }
        Phase::Playing => {
            let names = telling.address_all(telling.session.to_act());
            let call = kinds::call_to_act(telling.language, telling.session.game().view(), &names);
            let banks = banks(telling.language, telling.session, telling.names);
            [call]
                .into_iter()
                .chain(goal(telling.language, telling.session))
                .chain(time_to_act(telling))
                .chain(first_move(telling))
                .chain(banks)
                .collect()
        }
        Phase::Over(_) => Vec::from_iter(mentions(telling)),
    }
}

fn mentions(&Telling { language, pings, .. }: &Telling<'_>) -> Option<String> {
    let mentions: Vec<_> = pings.iter().map(|&user| mention(language, user)).collect();
    (!mentions.is_empty()).then(|| mentions.join(" "))
}

/// How the game is won, for someone who is to make their first move.
pub fn goal(language: Language, session: &Session) -> Option<String> {
    let mut to_act = session.to_act().map(|seat| session.seat(seat));
    let is_first = to_act.any(|state| state.is_played_by_people() && !state.has_moved());
    is_first.then(|| kinds::goal(language, session.game().kind()))
}

fn claim(telling: &Telling<'_>) -> Option<String> {
    let claimants = telling.address_all(telling.session.claimants());
    (!claimants.is_empty()).then(|| say!(telling.language, "claim-or-wait", names = claimants))
}

fn lobby(telling: &Telling<'_>) -> Vec<String> {
    let language = telling.language;
    let mut lines = vec![say!(language, "seating", seats = telling.seating())];
    let invited = telling.invited_seats();
    if !invited.is_empty() {
        lines.push(say!(language, "invited", names = telling.address_all(invited)));
    }
    if matches!(telling.announcement.events[..], [Event::Joined(seat)] if telling.session.seat(seat).is_computer())
    {
        lines.push(say!(language, "unrated-now"));
    }
    if telling.session.open_seats() > 0 {
        lines.push(say!(language, "open-seats", count = telling.session.open_seats()));
    }
    let wanted = telling
        .pings
        .iter()
        .filter(|&&user| telling.announcement.events.contains(&Event::Wanted(user)));
    let wanted = list(language, wanted.map(|&user| mention(language, user)));
    lines.extend((!wanted.is_empty()).then(|| say!(language, "seat-called", names = wanted)));
    lines.push(say!(language, "expires", when = moment(language, telling.session.expires())));
    lines
}

/// The deadline, or else that the player is on vacation.
fn time_to_act(telling: &Telling<'_>) -> Option<String> {
    let &Telling { language, session, now, .. } = telling;
    let Some(deadline) = session.next_deadline() else {
        let away = session.to_act().find(|&seat| session.seat(seat).away_until.is_some())?;
        return sentences::tell(telling, Event::WentAway(away));
    };
    let deadline = deadline + now.duration_since(session.as_of());
    (session.terms().clock != Clock::None)
        .then(|| say!(language, "deadline", when = moment(language, deadline)))
}

fn first_move(&Telling { language, session, is_ruled, .. }: &Telling<'_>) -> Option<String> {
    let is_first = session
        .to_act()
        .any(|seat| session.seat(seat).turn.is_some() && !session.seat(seat).has_moved());
    if is_first && session.terms().is_found && session.terms().clock.start() > FIRST_MOVE_WITHIN {
        return Some(say!(language, "find-first-move"));
    }
    (session.is_fixture() && is_first && !is_ruled).then(|| say!(language, "event-first-move"))
}
