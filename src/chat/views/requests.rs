//! Standing requests, in words.

use super::names::names;
use crate::chat::base::text::dotted;
use crate::chat::base::times::clock_name;
use crate::chat::base::{Style, lines_within, say};
use crate::chat::kinds;
use crate::host::{FindRequest, Host, Pause, Result};
use crate::ids::{Language, ServerId};
use crate::setup;

/// In UTF-16 units.
const LONGEST_LIST: usize = 700;

/// "Night Watch for 3 · 1 day a move".
pub fn terms(language: Language, &FindRequest { kind, terms, .. }: &FindRequest) -> String {
    let game = kinds::name(language, kind);
    let table = match (setup::most_players(kind), terms.players) {
        (2, _) => game,
        (_, Some(count)) => say!(language, "start-table", game = game, count = count),
        (most, None) => say!(language, "find-any-table", game = game, most = most),
    };
    dotted([table, clock_name(language, terms.clock)])
}

/// For its own person.
pub fn why_paused(language: Language, request: &FindRequest) -> Option<String> {
    let game = kinds::name(language, request.kind);
    Some(match request.terms.pause? {
        Pause::DroppedOut(id) => say!(language, "find-dropped-out", game = game, number = id.0),
        Pause::NoRoom(id) => say!(language, "find-no-room", game = game, number = id.0),
        Pause::Silent => say!(language, "find-silent", game = game),
    })
}

/// A line for each of as many as fit: its person, and what `describe` says.
pub async fn by_people(
    host: &Host,
    server: ServerId,
    language: Language,
    requests: &[FindRequest],
    describe: impl Fn(&FindRequest) -> String,
) -> Result<Vec<String>> {
    let users: Vec<_> = requests.iter().map(|request| request.user).collect();
    let names = names(host, server, &users, language, Style::FULL).await?;
    // Those past the room are only counted.
    let line = |(index, request): (usize, &FindRequest)| {
        if index < LONGEST_LIST / 10 {
            format!("- {}", dotted([names.bold(request.user), describe(request)]))
        } else {
            String::new()
        }
    };
    Ok(lines_within(language, LONGEST_LIST, requests.iter().enumerate().map(line)))
}
