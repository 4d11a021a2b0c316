//! What a game's players have agreed to.

use crate::chat::base::say;
use crate::chat::base::times::clock_name;
use crate::chat::kinds;
use crate::host::TournamentTerms;
use crate::ids::Language;
use crate::session::{Clock, Session, Stakes};

/// The game's name, with its options, clock and stakes, and any other term that is not the usual one.
pub fn title(language: Language, session: &Session) -> String {
    let terms = session.terms();
    let setup = session.game().setup();
    if session.is_private() {
        return kinds::title(language, setup, [say!(language, "terms-private")]);
    }
    let unusual = [
        (!terms.takebacks && session.crowd().is_none()).then(|| takebacks_name(language, false)),
        (!terms.vacation).then(|| vacation_name(language, false)),
        hints(language, session),
    ];
    let named = clock_and_stakes(language, terms.clock, terms.stakes);
    kinds::title(language, setup, named.into_iter().chain(unusual.into_iter().flatten()))
}

/// The same with every term.
pub fn full_title(language: Language, session: &Session) -> String {
    let terms = session.terms();
    let takebacks = if session.allows_takebacks() && session.is_solo() {
        say!(language, "terms-free-takebacks")
    } else {
        takebacks_name(language, session.allows_takebacks())
    };
    let vacation =
        (!session.is_private()).then(|| vacation_name(language, terms.stops_for_vacations()));
    let rest = [takebacks].into_iter().chain(vacation).chain(hints(language, session));
    let terms = clock_and_stakes(language, terms.clock, terms.stakes).into_iter().chain(rest);
    kinds::title(language, session.game().setup(), terms)
}

/// Every term of all of an event's games.
pub fn title_of_all(language: Language, terms: TournamentTerms, table_size: usize) -> String {
    let rest = [takebacks_name(language, terms.takebacks), vacation_name(language, terms.vacation)];
    let all = clock_and_stakes(language, terms.clock, terms.stakes).into_iter().chain(rest);
    kinds::title(language, terms.setup(table_size), all)
}

fn clock_and_stakes(language: Language, clock: Clock, stakes: Stakes) -> [String; 2] {
    let stakes = match stakes {
        Stakes::Rated => say!(language, "terms-rated"),
        Stakes::Casual => say!(language, "terms-casual"),
        Stakes::Computer => say!(language, "terms-computer"),
        Stakes::Continued => say!(language, "terms-continued"),
    };
    [clock_name(language, clock), stakes]
}

/// "3 hints for Black".
fn hints(language: Language, session: &Session) -> Option<String> {
    let (count, game) = (session.terms().hints?.count, session.game());
    let takers = game.seats().filter(|&seat| session.hints_left(seat).is_some());
    let seats = takers
        .map(|seat| kinds::seat_name(language, game.kind(), seat))
        .collect::<Vec<_>>()
        .join("/");
    Some(say!(language, "terms-hints", count = count, seats = seats))
}

fn takebacks_name(language: Language, allowed: bool) -> String {
    if allowed { say!(language, "terms-takebacks") } else { say!(language, "terms-no-takebacks") }
}

fn vacation_name(language: Language, allowed: bool) -> String {
    if allowed { say!(language, "terms-vacation") } else { say!(language, "terms-no-vacation") }
}
