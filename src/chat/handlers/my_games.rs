//! `/games`.

use jiff::Timestamp;

use super::context::Context;
use super::problem::Result;
use crate::chat::base::text::dotted;
use crate::chat::base::times::moment;
use crate::chat::base::{self, Button, Control, Message, Reply, Tone, say};
use crate::chat::games;
use crate::host::HostedGame;
use crate::ids::{GameId, UserId};
use crate::session::{Clock, Phase, Session};

/// In UTF-16 units. It leaves room in the message for its last lines.
const LONGEST_LIST: usize = 1_800;
const MOST_BUTTONS: usize = 5;

pub async fn list(context: &Context<'_>) -> Result<Reply> {
    let language = context.language;
    let mut mine = context.host.live_games_of(context.caller).await?;
    if mine.is_empty() {
        return Ok(Reply::Private(say!(language, "games-none").into()));
    }
    mine.sort_by_key(|game| {
        let waits_for_me = waits_for(&game.session, context.caller.user());
        (!waits_for_me, deadline(&game.session).unwrap_or(Timestamp::MAX))
    });

    let mut text = say!(language, "games-title");
    for (listed, game) in mine.iter().enumerate() {
        let longer = format!("{text}\n{}. {}", listed + 1, summary(context, game).await?);
        if longer.encode_utf16().count() > LONGEST_LIST {
            text = format!("{text}\n{}", say!(language, "games-more", count = mine.len() - listed));
            break;
        }
        text = longer;
    }

    let can_relocate =
        |session: &Session| session.is_paused() && session.phase() == &Phase::Playing;
    let buttons = (1_u32..).zip(&mine).filter(|(_, game)| can_relocate(&game.session)).map(
        |(number, game)| {
            let label = say!(language, "button-relocate", number = number);
            Button::new(Tone::Plain, label, &Control::Relocate(game.id))
        },
    );
    Ok(Reply::Private(Message::from(text).with_buttons(buttons.take(MOST_BUTTONS))))
}

pub async fn relocate(context: &Context<'_>, game: GameId) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    Ok(context.announce(host.relocate(caller, &host.game(caller, game).await?).await?))
}

fn waits_for(session: &Session, user: UserId) -> bool {
    session.waiting_for().any(|awaited| awaited == user)
}

fn deadline(session: &Session) -> Option<Timestamp> {
    match session.phase() {
        _ if session.is_paused() => None,
        Phase::Lobby => Some(session.expires()),
        _ => session.next_deadline(),
    }
}

async fn summary(context: &Context<'_>, game: &HostedGame) -> Result<String> {
    let language = context.language;
    let user = context.caller.user();
    let session = &game.session;
    let state = match session.phase() {
        _ if session.is_paused() => say!(language, "games-paused"),
        Phase::Lobby if waits_for(session, user) => say!(language, "games-invited"),
        Phase::Playing if waits_for(session, user) => say!(language, "games-your-turn"),
        Phase::Playing => say!(language, "games-their-turn"),
        _ => say!(language, "games-waiting"),
    };
    let names = context.seat_names(game).await?;
    let others = session.others_than(user).map(|seat| names.bold(seat));
    let mut parts = vec![
        state,
        format!("<#{}>", game.location.channel),
        games::name(language, session.game().kind()),
        base::list(language, others),
    ];
    if session.phase() == &Phase::Lobby || session.terms().clock != Clock::None {
        parts.extend(deadline(session).map(|time| moment(language, time)));
    }
    Ok(dotted(parts))
}
