//! A thread's result in one line, for the thread's parent.

use crate::chat::base::names::link;
use crate::chat::base::text::dotted;
use crate::chat::base::{Style, list, say};
use crate::chat::kinds;
use crate::chat::views::names::seat_names;
use crate::host::{Announcement, Host, Result};
use crate::ids::{ChannelId, ServerId};

pub async fn word(
    host: &Host,
    server: ServerId,
    thread: ChannelId,
    Announcement { game, session, .. }: &Announcement,
    style: Style,
) -> Result<String> {
    let language = session.terms().language;
    let names = seat_names(host, server, session, language, style).await?;
    let mut placed: Vec<_> =
        session.game().seats().zip(session.result().unwrap_or_default()).collect();
    placed.sort_by_key(|(_, standing)| standing.place);
    let (first, rest): (Vec<_>, Vec<_>) =
        placed.iter().partition(|(_, standing)| standing.place == 1);
    let named = |seats: &[_]| list(language, seats.iter().map(|&(seat, _)| names.bold(seat)));
    let outcome = if rest.is_empty() {
        say!(language, "result-drawn", names = named(&first))
    } else {
        say!(language, "result-won", winner = named(&first), others = named(&rest))
    };
    let kind = kinds::name(language, session.game().kind());
    Ok(dotted([outcome, kind, say!(language, "game-number", number = game.0), link(thread)]))
}
