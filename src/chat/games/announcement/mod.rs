//! The announcement of a change in a game: what happened, then what comes next and who is to do it.

mod buttons;
mod ending;
mod next;
mod pings;
mod sentences;
mod telling;

use self::telling::Telling;
use crate::chat::base::text::{dotted, fitting};
use crate::chat::base::{Message, Style, say};
use crate::chat::views::board::Board;
use crate::chat::views::event::{bold_name, fixture_name};
use crate::chat::views::names::{self, seat_names};
use crate::host::{Announcement, Host, Result, events, people};
use crate::ids::ServerId;
use crate::session::Event;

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
    let outsiders: Vec<_> = announcement.events.iter().filter_map(Event::outsider).collect();
    let outsiders = &names::names(host, server, &outsiders, language, style).await?;
    let pings = pings::pings(announcement);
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
    // Two plans can answer each other for longer than a message holds, and the end matters most.
    let told =
        announcement.events.iter().rev().filter_map(|&event| sentences::tell(&telling, event));
    let (latest, left_out) = fitting(told, LONGEST_TELLING);
    lines.extend((left_out > 0).then(|| say!(language, "plan-moves-left-out")));
    lines.extend(latest.into_iter().rev());
    lines.extend(next::lines(&telling));
    let message = Message::from(lines.join("\n")).with_buttons(buttons::buttons(&telling));
    let message = message.notifying(&pings, &people::asleep(host, &pings).await?);

    if announcement.is_aside() || !session.was_played() {
        return Ok(message);
    }
    let board = Board::of(session, names, language);
    Ok(if style.picture {
        message.with_file(board.draw().await?)
    } else {
        message.with_alt_text(board.alt_text())
    })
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
