//! A thread's result in one line, for the thread's parent.

use crate::chat::base::names::link;
use crate::chat::base::text::dotted;
use crate::chat::base::{Style, say};
use crate::chat::kinds;
use crate::chat::views::names::seat_names;
use crate::chat::views::results::outcome;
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
    let outcome = outcome(language, session, &names);
    let kind = kinds::name(language, session.game().kind());
    Ok(dotted([outcome, kind, say!(language, "game-number", number = game.0), link(thread)]))
}
