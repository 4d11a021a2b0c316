//! Looking up what to call people.

use crate::chat::base::names::{Called, Names, SeatNames};
use crate::chat::base::{Style, say, translated};
use crate::chat::kinds;
use crate::host::{Host, Result};
use crate::ids::{Language, ServerId, UserId};
use crate::level::Level;
use crate::rules::Seat;
use crate::session::{Occupant, Session};

translated! {
    pub fn level_name(level: Level) = "choice-{}", level.key(); for Level::ALL;
}

/// "Level 2", or "Level 3 (Easy)".
pub fn numbered_level(language: Language, level: Level) -> String {
    let name = level_name(language, level);
    if level.key() == level.number().to_string() {
        return name;
    }
    say!(language, "level-named", number = level.number(), name = name)
}

pub fn beaten(language: Language, level: Level) -> String {
    say!(
        language,
        "level-beaten",
        level = numbered_level(language, level),
        levels = Level::ALL.len()
    )
}

/// What `server` calls these people, unless the style leaves names out.
pub async fn names(
    host: &Host,
    server: ServerId,
    users: &[UserId],
    language: Language,
    style: Style,
) -> Result<Names> {
    let members =
        if style.names && !users.is_empty() { host.members(server, users).await? } else { vec![] };
    Ok(Names { members, language, are_shown: style.names })
}

/// Calls each seat after whoever has it, or after the seat itself where names are left out.
pub async fn seat_names(
    host: &Host,
    server: ServerId,
    session: &Session,
    language: Language,
    style: Style,
) -> Result<SeatNames> {
    let users: Vec<_> = session.users().collect();
    let people = names(host, server, &users, language, style).await?;
    let name = |seat| {
        let own = match session.seat(seat).occupant {
            Occupant::Invited(user) | Occupant::Person(user) => people.find(user),
            Occupant::Computer(level) => {
                Some(Called::our_own(computer_name(language, session, seat, level)))
            }
            Occupant::Crowd => Some(Called::our_own(say!(language, "crowd"))),
            Occupant::Open => None,
        };
        own.unwrap_or_else(|| {
            Called::our_own(kinds::seat_name(language, session.game().kind(), seat))
        })
    };
    Ok(SeatNames(session.game().seats().map(name).collect()))
}

fn computer_name(language: Language, session: &Session, seat: Seat, level: Level) -> String {
    let level = level_name(language, level);
    if session.seats().filter(|(_, state)| state.is_computer()).count() > 1 {
        say!(language, "computer-numbered", number = seat.number(), level = level)
    } else {
        say!(language, "computer", level = level)
    }
}
