//! Each event in a sentence.

use super::ending;
use super::telling::Telling;
use crate::chat::base::times::{clock_name, moment};
use crate::chat::base::{list, say};
use crate::chat::games;
use crate::rules::Seat;
use crate::session::{Clock, Departure, Event, Offer, Reminder, Stakes};

pub fn tell(telling: &Telling<'_>, event: Event) -> String {
    let &Telling { language, session, now, .. } = telling;
    let game = session.game();
    let name = |seat| telling.names.bold(seat);
    let address = |seat| telling.address(seat);
    let others = |by| telling.address_all(game.seats().filter(|&seat| seat != by));
    let deadline = |seat| moment(language, session.deadline(seat).unwrap_or(now));
    match event {
        Event::Proposed => proposed(telling),
        Event::Joined(seat) => say!(language, "joined", name = name(seat)),
        Event::SeatsFilled => {
            let names = list(language, game.seats().map(name));
            say!(language, "seats-filled", game = games::name(language, game.kind()), names = names)
        }
        Event::Started => started(telling),
        Event::Moved(seat, report) => games::tell(language, &telling.mover(seat), report),
        Event::TookBack(seat) => say!(language, "took-back", name = name(seat)),
        Event::Departed(seat, how) => departed(telling, seat, how),
        Event::Relocated(seat) => {
            say!(language, "relocated", name = name(seat), others = others(seat))
        }
        Event::Resumed => say!(language, "resumed"),
        Event::Restated => say!(language, "restated", game = title(telling)),
        Event::Restored => say!(language, "restored", game = title(telling)),
        Event::Ended => ending::tell(telling),
        Event::Offered(seat, Offer::Draw) => {
            say!(language, "offered-draw", name = name(seat), others = others(seat))
        }
        Event::Offered(seat, Offer::Undo) => {
            say!(language, "offered-undo", name = name(seat), others = others(seat))
        }
        Event::TurnedDown { by, to, offer: Offer::Draw } => {
            say!(language, "turned-down-draw", name = name(by), asker = address(to))
        }
        Event::TurnedDown { by, to, offer: Offer::Undo } => {
            say!(language, "turned-down-undo", name = name(by), asker = address(to))
        }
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
        Event::CameBack(seat) => say!(language, "came-back", name = name(seat)),
    }
}

fn proposed(telling: &Telling<'_>) -> String {
    let &Telling { language, session, .. } = telling;
    let game = title(telling);
    let Some(starter) = session.terms().starter.and_then(|starter| session.seat_of(starter)) else {
        return say!(language, "proposed-by-nobody", game = game);
    };
    let name = telling.names.bold(starter);
    if session.terms().rematch_of.is_some() {
        say!(language, "proposed-rematch", name = name, game = game)
    } else {
        say!(language, "proposed", name = name, game = game)
    }
}

fn started(telling: &Telling<'_>) -> String {
    let language = telling.language;
    let game = telling.session.game();
    let seated = |seat| {
        let name = telling.names.bold(seat);
        say!(language, "seated", name = name, seat = games::seat_name(language, game.kind(), seat))
    };
    say!(
        language,
        "started",
        game = title(telling),
        players = list(language, game.seats().map(seated))
    )
}

fn departed(telling: &Telling<'_>, seat: Seat, how: Departure) -> String {
    let language = telling.language;
    let name = telling.names.bold(seat);
    let departed = match how {
        Departure::Resigned => say!(language, "resigned", name = name),
        Departure::TimedOut => say!(language, "timed-out", name = name),
    };
    if telling.session.is_live() {
        say!(language, "left-to-stand-in", departed = departed)
    } else {
        departed
    }
}

/// The game's name, with its options and terms.
fn title(&Telling { language, session, .. }: &Telling<'_>) -> String {
    let stakes = match session.terms().stakes {
        Stakes::Rated => say!(language, "terms-rated"),
        Stakes::Casual => say!(language, "terms-casual"),
        Stakes::Computer => say!(language, "terms-computer"),
        Stakes::Continued => say!(language, "terms-continued"),
    };
    games::title(
        language,
        session.game().setup(),
        [clock_name(language, session.terms().clock), stakes],
    )
}
