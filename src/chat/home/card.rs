//! The card that welcomes a server, and that its lobby keeps current.

use super::controls::to_home;
use super::doors;
use crate::chat::base::text::dotted;
use crate::chat::base::times::countdown;
use crate::chat::base::{Button, Choice, Control, Message, Row, Style, lines_within, say};
use crate::chat::events::controls::EventControl;
use crate::chat::games::controls::PlayControl;
use crate::chat::kinds;
use crate::chat::matchmaking::controls::to_find;
use crate::chat::views::event;
use crate::chat::views::summary::open_seat;
use crate::host::{Host, HostedTournament, OwedUpdate, Result, events, games};
use crate::ids::Language;

/// For each of its two lists, in UTF-16 units.
const LONGEST_LIST: usize = 650;

pub fn welcome(chosen: Option<Language>) -> Message {
    card(chosen, doors::to_set_up)
}

/// Unless the server has `chosen` a language, it is in each, since most Japanese servers report English.
fn card(chosen: Option<Language>, last: fn(Language) -> Button) -> Message {
    let languages = chosen.map_or(Language::ALL.into(), |language| vec![language]);
    let lines: Vec<_> = languages.iter().map(|&language| say!(language, "welcome")).collect();
    let buttons =
        |language| doors::to_play(language).into_iter().chain([to_home(language), last(language)]);
    let in_each = languages.into_iter().map(|language| Vec::from_iter(buttons(language))).reduce(
        |first, next| {
            let join = |(first, next): (Button, Button)| Button {
                label: dotted([first.label, next.label]),
                ..first
            };
            first.into_iter().zip(next).map(join).collect()
        },
    );
    Message {
        rows: Row::wrap(2, in_each.unwrap_or_default()),
        is_silent: true,
        ..lines.join("\n").into()
    }
}

/// The card, with the seats that are open in its channel and the events that take entries.
pub async fn in_lobby(host: &Host, update: &OwedUpdate, style: Style) -> Result<Message> {
    let server = update.claim.server;
    let chosen = host.server(server).await?.language;
    let language = chosen.unwrap_or(update.language);
    let mut seats = vec![];
    for game in games::with_open_seats(host, update.channel).await?.iter().take(Choice::MOST) {
        let (line, label) = open_seat(host, language, game, style).await?;
        seats.push((line, Choice::new(label, PlayControl::Join(game.id).id())));
    }
    let events = events::taking_entries(host, server, Choice::MOST).await?;
    let events = events.iter().map(|HostedTournament { info, state }| {
        let line = dotted([
            event::bold_name(language, info, style),
            kinds::name(language, state.terms.kind),
            say!(language, "event-starts", when = countdown(state.starts)),
        ]);
        (line, Choice::new(event::name(language, info, style), EventControl::Show(info.id).id()))
    });

    let mut card = card(chosen, to_find);
    for (heading, title, items) in [
        (say!(language, "lobby-seats"), say!(language, "take-seat-menu"), seats),
        (say!(language, "lobby-events"), say!(language, "event-menu"), events.collect()),
    ] {
        let (lines, options): (Vec<_>, Vec<_>) = items.into_iter().unzip();
        let Some(menu) = Row::menu(title, options) else { continue };
        let lines =
            lines_within(language, LONGEST_LIST, lines.iter().map(|line| format!("- {line}")));
        card.add_line(&format!("{heading}\n{}", lines.join("\n")));
        card.rows.push(menu);
    }
    Ok(card)
}
