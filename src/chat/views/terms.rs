//! What a game's players have agreed to.

use crate::chat::base::say;
use crate::chat::base::times::clock_name;
use crate::chat::games;
use crate::ids::Language;
use crate::session::{Session, Stakes};

/// The game's name, with every option and term.
pub fn title(language: Language, session: &Session) -> String {
    let terms = session.terms();
    let stakes = match terms.stakes {
        Stakes::Rated => say!(language, "terms-rated"),
        Stakes::Casual => say!(language, "terms-casual"),
        Stakes::Computer => say!(language, "terms-computer"),
        Stakes::Continued => say!(language, "terms-continued"),
    };
    let takebacks = if session.allows_takebacks() {
        say!(language, "terms-takebacks")
    } else {
        say!(language, "terms-no-takebacks")
    };
    let vacation = if terms.stops_for_vacations() {
        say!(language, "terms-vacation")
    } else {
        say!(language, "terms-no-vacation")
    };
    let clock = clock_name(language, terms.clock);
    games::title(language, session.game().setup(), [clock, stakes, takebacks, vacation])
}
