//! Putting owed work into words.

mod admin;
mod game;
mod result;

use crate::chat::base::names::link;
use crate::chat::base::text::clip;
use crate::chat::base::{Message, Style, list, say};
use crate::chat::games;
use crate::chat::views::leaderboard::Page;
use crate::chat::views::names::seat_names;
use crate::host::{Host, HostedGame, Notice, OwedMessage, OwedUpdate, PlaceKind, Result, Topic};
use crate::rating::Ladder;
use crate::session::Event;

const LONGEST_THREAD_NAME: usize = 100;

/// An owed message, as it is posted in its channel.
pub async fn word_notice(host: &Host, owed: &OwedMessage, style: Style) -> Result<Message> {
    let server = owed.claim.server;
    match owed.notice {
        Notice::Game(ref announcement) => game::word(host, server, announcement, style).await,
        Notice::Result { thread, ref ending } => {
            Ok(result::word(host, server, thread, ending, style).await?.into())
        }
        Notice::Admin { by, language, action } => {
            Ok(admin::word(host, server, by, action, language, style).await?.into())
        }
    }
}

/// The same as the answer to a request from `place`. In a private thread, a new game also says what
/// the bot needs there, since an answer is all that it can post until then.
pub async fn word_answer(host: &Host, owed: &OwedMessage, place: PlaceKind) -> Result<Message> {
    let mut message = word_notice(host, owed, Style::FULL).await?;
    if place == PlaceKind::PrivateThread
        && let Some(announcement) = owed.notice.announcement()
        && announcement.events.iter().any(|event| matches!(event, Event::Proposed | Event::Started))
    {
        message.add_line(&say!(announcement.session.terms().language, "thread-private"));
    }
    Ok(message)
}

/// The same as a direct message, where its buttons would not work, with a link to its channel.
pub async fn word_direct(host: &Host, owed: &OwedMessage) -> Result<Message> {
    let message = word_notice(host, owed, Style::FULL).await?;
    let text = format!("{} {}", message.text, link(owed.to.channel));
    Ok(Message { pings: message.pings, ..text.into() })
}

/// A message that keeps itself current, as it should be now.
pub async fn word_update(host: &Host, update: &OwedUpdate, style: Style) -> Result<Message> {
    let id = update.claim.server;
    let server = host.server(id).await?;
    let language = server.language.unwrap_or(update.language);
    match update.topic {
        Topic::Standings(kind) => {
            let ladder = Ladder { kind, season: server.season };
            Page { server: id, ladder, number: 0, asker: None, language, style }.message(host).await
        }
    }
}

/// It holds nothing that changes, since threads can be renamed only rarely.
pub async fn thread_name(host: &Host, game: &HostedGame, style: Style) -> Result<String> {
    let played = game.session.game();
    let language = game.session.terms().language;
    let names = seat_names(host, game.server, &game.session, language, style).await?;
    let players = list(language, played.seats().map(|seat| names.plain(seat)));
    let name =
        say!(language, "thread-name", game = games::name(language, played.kind()), names = players);
    Ok(clip(name, LONGEST_THREAD_NAME))
}
