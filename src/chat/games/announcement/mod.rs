//! The announcement of a change in a game: what happened, then what comes next and who is to do it.

mod afterwards;
mod buttons;
mod ending;
mod next;
mod pings;
mod sentences;
mod telling;

pub use self::afterwards::next_level;
pub use self::next::goal;
use self::telling::Telling;
use crate::chat::base::names::{Names, SeatNames};
use crate::chat::base::text::{dotted, fitting};
use crate::chat::base::{Message, Row, Style, say};
use crate::chat::games::poll::Poll;
use crate::chat::views::board::Board;
use crate::chat::views::event::{bold_name, fixture_name};
use crate::chat::views::names::{self, seat_names};
use crate::host::{Announcement, Host, HostedGame, RatingEffect, Result, events};
use crate::ids::{Language, ServerId};
use crate::session::{Event, Tally};

/// In UTF-16 units. It leaves room for whose turn it is, and the clocks.
const LONGEST_TELLING: usize = 1_400;

pub async fn word(
    host: &Host,
    server: ServerId,
    announcement: &Announcement,
    style: Style,
) -> Result<Message> {
    let session = &announcement.session;
    let language = session.terms().language;
    let names = seat_names(host, server, session, language, style).await?;
    let outsiders: Vec<_> = announcement
        .events
        .iter()
        .filter_map(Event::outsider)
        .chain(session.unseated_starter())
        .collect();
    let outsiders = &names::names(host, server, &outsiders, language, style).await?;
    let pings = [pings::pings(announcement), pings::followers(host, announcement).await?].concat();
    let now = host.now();
    let may_be_forfeited = session.seats().any(|(_, state)| !state.has_moved());
    let is_ruled =
        (may_be_forfeited || !session.is_live()) && events::is_ruled(host, server, session).await?;
    let telling = Telling {
        announcement,
        session,
        names: &names,
        outsiders,
        language,
        now,
        is_ruled,
        pings: &pings,
    };

    let mut lines = Vec::from_iter(place_in_event(host, server, announcement, style).await?);
    lines.extend(told(&telling));
    // An aborted game's message has no board, so the last one stays.
    let replaces = !announcement.is_aside() && (session.was_played() || !session.has_started());
    let shrinks_to = replaces.then(|| lines.join("\n"));
    let Announcement { game, events, .. } = announcement;
    let afterword = if session.crowd().is_some() && events.contains(&Event::Ended) {
        afterwards::thanks(host, (server, *game), session, style).await?
    } else if !session.terms().is_found {
        next_level(host, server, session, language).await?
    } else if !session.is_live() || !session.dropouts(events).is_empty() {
        afterwards::paused_requests(host, (server, *game), session, &names).await?
    } else {
        Default::default()
    };
    lines.extend(afterword.lines);
    let mut rows = Row::wrap(Row::MOST_BUTTONS, buttons::buttons(&telling));
    if announcement.has_board() && session.crowd_to_move().is_some() {
        // The vote's time starts now, and edits bring in its count.
        let poll = Poll { language, game: *game, session, tally: &Tally::default() };
        lines.extend(poll.lines(now));
        rows = poll.rows();
    }
    lines.extend(next::lines(&telling));
    let message = Message { shrinks_to, rows, ..lines.join("\n").into() }
        .with_buttons(afterword.button)
        .notifying(&pings, &pings::hushed(host, announcement, &pings).await?);

    if !announcement.has_board() {
        return Ok(message);
    }
    Ok(Board::of(session, names, language).added_to(message, style).await?)
}

/// What has happened in a private game, which names nobody else and has no clock.
pub fn in_private(
    language: Language,
    game: &HostedGame,
    names: &SeatNames,
    events: Vec<Event>,
) -> Vec<String> {
    let session = &game.session;
    let effect = RatingEffect::Unrated;
    told(&Telling {
        announcement: &Announcement {
            game: game.id,
            version: None,
            events,
            session: session.clone(),
            effect,
        },
        session,
        names,
        outsiders: &Names { members: vec![], language, are_shown: true },
        language,
        now: session.as_of(),
        is_ruled: false,
        pings: &[],
    })
}

/// Two plans can answer each other for longer than a message holds, and the end matters most.
fn told(telling: &Telling<'_>) -> Vec<String> {
    let events = telling.announcement.events.iter().rev();
    let (mut lines, left_out) =
        fitting(events.filter_map(|&event| sentences::tell(telling, event)), LONGEST_TELLING);
    lines.extend((left_out > 0).then(|| say!(telling.language, "moves-left-out")));
    lines.reverse();
    lines
}

/// The line that opens an event's game: "Spring Cup · Round 2 · Game 12".
async fn place_in_event(
    host: &Host,
    server: ServerId,
    Announcement { game, events, session, .. }: &Announcement,
    style: Style,
) -> Result<Option<String>> {
    let Some(id) = session.terms().fixture.filter(|_| events.contains(&Event::Started)) else {
        return Ok(None);
    };
    let language = session.terms().language;
    let hosted = events::tournament(host, server, id.tournament).await?;
    Ok(Some(dotted([
        format!("🏆 {}", bold_name(language, &hosted.info, style)),
        fixture_name(language, &hosted.state.tournament, id.number),
        say!(language, "game-number", number = game.0),
    ])))
}
