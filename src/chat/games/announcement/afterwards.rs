//! What a game has done beyond itself: to a standing request, and to someone's record against the computer.

use crate::chat::base::names::SeatNames;
use crate::chat::base::{Button, Tone, list, say};
use crate::chat::games::controls::StartControl;
use crate::chat::matchmaking::controls::to_resume;
use crate::chat::views::names::{beaten, numbered_level};
use crate::host::{Host, Result, games, matchmaking};
use crate::ids::{GameId, Language, ServerId};
use crate::level::Level;
use crate::session::Session;

/// Lines for a post, and the button that they speak of.
#[derive(Default)]
pub struct Afterword {
    pub lines: Vec<String>,
    pub button: Option<Button>,
}

pub async fn paused_requests(
    host: &Host,
    (server, game): (ServerId, GameId),
    session: &Session,
    names: &SeatNames,
) -> Result<Afterword> {
    let language = session.terms().language;
    let paused =
        matchmaking::paused_by(host, server, game, &Vec::from_iter(session.users())).await?;
    let names =
        list(language, paused.iter().filter_map(|&user| Some(names.bold(session.seat_of(user)?))));
    if paused.is_empty() {
        return Ok(Afterword::default());
    }
    let lines = vec![say!(language, "find-paused-for", names = names)];
    Ok(Afterword { lines, button: Some(to_resume(language, session.game().kind())) })
}

/// The highest level beaten, and the way to the next, after a game against one computer.
pub async fn next_level(
    host: &Host,
    server: ServerId,
    session: &Session,
    language: Language,
) -> Result<Afterword> {
    let Some((user, ..)) = session.against_computer() else { return Ok(Afterword::default()) };
    let kind = session.game().kind();
    let highest = games::climb(host, server, user, kind).await?.beaten;
    let aided = (!session.is_unaided()).then(|| say!(language, "level-not-counted"));
    let button = highest.and_then(Level::above).map(|next| {
        let label = say!(language, "button-next-level", level = numbered_level(language, next));
        Button::new(Tone::Good, label, &StartControl::Private(kind, next)).irreversible()
    });
    Ok(Afterword {
        lines: highest.map(|level| beaten(language, level)).into_iter().chain(aided).collect(),
        button,
    })
}
