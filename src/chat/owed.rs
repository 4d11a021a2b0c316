//! Putting owed work into words.

use super::base::names::link;
use super::base::{Message, Style, say};
use super::events::card::Card;
use super::learning::puzzle::daily_post;
use super::standings::page::Page;
use super::{admin, events, games, home, standings, study};
use crate::host::{Host, Notice, OwedMessage, OwedUpdate, PlaceKind, Result, Topic};
use crate::rating::RatingList;
use crate::session::Event;

/// An owed message, as it is posted in its channel.
pub async fn word_notice(host: &Host, owed: &OwedMessage, style: Style) -> Result<Message> {
    let server = owed.claim.server;
    match owed.notice {
        Notice::Game(ref announcement) => {
            games::announcement::word(host, server, announcement, style).await
        }
        Notice::Result { thread, ref ending } => {
            Ok(games::result::word(host, server, thread, ending, style).await?.into())
        }
        Notice::Admin { by, language, action } => {
            Ok(admin::announcement::word(host, server, by, action, language, style).await?.into())
        }
        Notice::Tournament { id, ref news } => {
            events::news::word(host, owed, id, news, style).await
        }
        Notice::Share(id) => study::shared::word(host, server, id, style).await,
        Notice::Week { monday, language } => {
            standings::digest::word(host, (server, owed.to.channel), monday, language, style).await
        }
        Notice::Welcome => Ok(home::card::welcome(host.server(server).await?.language)),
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
    match update.topic {
        Topic::Standings(kind) => {
            let server = host.server(id).await?;
            let language = server.language.unwrap_or(update.language);
            let rating_list = RatingList { kind, season: server.season };
            Page { server: id, rating_list, number: 0, asker: None, language, style }
                .message(host)
                .await
        }
        Topic::Puzzle { day, .. } => {
            let language = host.server(id).await?.language.unwrap_or(update.language);
            daily_post(host, id, day, language, style).await
        }
        Topic::Vote(game) => games::poll::current_board(host, game, style).await,
        Topic::Lobby => home::card::in_lobby(host, update, style).await,
        Topic::Card(event) => Card::for_all(host, id, event, style).await?.message(None).await,
    }
}
