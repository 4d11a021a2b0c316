//! What a game has done beyond itself: to a standing request, to someone's record against the computer, and for a crowd.

use crate::chat::base::names::SeatNames;
use crate::chat::base::text::fitting;
use crate::chat::base::{Button, Style, Tone, list, say};
use crate::chat::games::controls::StartControl;
use crate::chat::matchmaking::controls::to_resume;
use crate::chat::views::names::{beaten, names, numbered_level};
use crate::host::games::Credits;
use crate::host::{Host, Result, games, matchmaking};
use crate::ids::{GameId, Language, ServerId};
use crate::level::Level;
use crate::session::Session;

/// A larger crowd is thanked by its number.
const MOST_THANKED: usize = 15;
/// Whoever is level with the last of them is named too.
const MOST_CREDITED: usize = 3;
/// For each list, in UTF-16 units. It leaves room to mention the followers.
const LONGEST_NAMES: usize = 240;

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

/// Thanks a crowd's voters, and names those whose proposals were played most.
pub async fn thanks(
    host: &Host,
    (server, game): (ServerId, GameId),
    session: &Session,
    style: Style,
) -> Result<Afterword> {
    let language = session.terms().language;
    let Credits { voters, mut proposers } = games::credits(host, game, session).await?;
    let enough = proposers.get(MOST_CREDITED - 1).map_or(0, |&(_, count)| count);
    proposers.retain(|&(_, count)| count >= enough);
    let named = Vec::from_iter(
        voters.iter().copied().take(MOST_THANKED).chain(proposers.iter().map(|&(user, _)| user)),
    );
    let names = names(host, server, &named, language, style).await?;
    let (thanked, left_out) =
        fitting(voters.iter().take(MOST_THANKED).map(|&user| names.bold(user)), LONGEST_NAMES);
    let mut lines = match voters.len() {
        0 => vec![],
        count if count > MOST_THANKED || left_out > 0 || !style.names => {
            vec![say!(language, "crowd-thanks-all", count = count)]
        }
        _ => vec![say!(language, "crowd-thanks", names = list(language, thanked))],
    };
    let credit = |&(user, count): &(_, usize)| {
        say!(language, "crowd-credit", name = names.bold(user), count = count)
    };
    let (credited, left_out) = fitting(proposers.iter().map(credit), LONGEST_NAMES);
    if !credited.is_empty() && style.names {
        let credited = credited.into_iter().chain((left_out > 0).then(|| "…".into()));
        lines.push(say!(language, "crowd-proposers", names = list(language, credited)));
    }
    Ok(Afterword { lines, button: None })
}
