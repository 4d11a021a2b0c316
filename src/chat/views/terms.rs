//! What a game's players have agreed to.

use crate::chat::base::say;
use crate::chat::base::times::clock_name;
use crate::chat::kinds;
use crate::host::TournamentTerms;
use crate::ids::Language;
use crate::session::{Clock, Session, Stakes};

/// The game's name, with every option and term.
pub fn title(language: Language, session: &Session) -> String {
    let terms = session.terms();
    let (takebacks, vacation) = (session.allows_takebacks(), terms.stops_for_vacations());
    kinds::title(
        language,
        session.game().setup(),
        in_words(language, terms.clock, terms.stakes, takebacks, vacation),
    )
}

/// The same for all of an event's games.
pub fn title_of_all(language: Language, terms: TournamentTerms, table_size: usize) -> String {
    let setup = terms.setup(table_size);
    let TournamentTerms { clock, stakes, takebacks, vacation, .. } = terms;
    kinds::title(language, setup, in_words(language, clock, stakes, takebacks, vacation))
}

fn in_words(
    language: Language,
    clock: Clock,
    stakes: Stakes,
    takebacks: bool,
    vacation: bool,
) -> [String; 4] {
    let stakes = match stakes {
        Stakes::Rated => say!(language, "terms-rated"),
        Stakes::Casual => say!(language, "terms-casual"),
        Stakes::Computer => say!(language, "terms-computer"),
        Stakes::Continued => say!(language, "terms-continued"),
    };
    let takebacks = if takebacks {
        say!(language, "terms-takebacks")
    } else {
        say!(language, "terms-no-takebacks")
    };
    let vacation = if vacation {
        say!(language, "terms-vacation")
    } else {
        say!(language, "terms-no-vacation")
    };
    [clock_name(language, clock), stakes, takebacks, vacation]
}
