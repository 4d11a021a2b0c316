//! A live game in one line, for a list.

use super::names::seat_names;
use super::terms::title;
use crate::chat::base::names::{SeatNames, link};
use crate::chat::base::text::dotted;
use crate::chat::base::times::{clock_name, countdown};
use crate::chat::base::{Style, list, say};
use crate::chat::kinds;
use crate::host::{Host, HostedGame, Result};
use crate::ids::{Language, UserId};
use crate::session::{Need, Offer, Phase, Session};

/// As `user` sees it: "Your turn · Game 12 · #games · Hive · Bo · in 2 days".
pub async fn summary(
    host: &Host,
    language: Language,
    user: UserId,
    game: &HostedGame,
) -> Result<String> {
    let session = &game.session;
    let names = seat_names(host, game.server, session, language, Style::FULL).await?;
    let state = state(language, user, session, &names);
    let others = list(language, session.others_than(user).map(|seat| names.bold(seat)));
    let others = if state.contains(&others) { String::new() } else { others };
    Ok(dotted([
        state,
        say!(language, "game-number", number = game.id.0),
        link(game.location.channel),
        kinds::name(language, session.game().kind()),
        others,
        session.waits_until().map(countdown).unwrap_or_default(),
    ]))
}

/// A game with an open seat, as a line and as the label of the way to take it.
pub async fn open_seat(
    host: &Host,
    language: Language,
    game: &HostedGame,
    style: Style,
) -> Result<(String, String)> {
    let session = &game.session;
    let names = seat_names(host, game.server, session, language, style).await?;
    let seated = || session.seats().filter(|(_, state)| state.is_filled()).map(|(seat, _)| seat);
    let line =
        dotted([list(language, seated().map(|seat| names.bold(seat))), title(language, session)]);
    let label = dotted([
        list(language, seated().map(|seat| names.plain(seat))),
        kinds::name(language, session.game().kind()),
        clock_name(language, session.terms().clock),
    ]);
    Ok((line, label))
}

fn state(language: Language, user: UserId, session: &Session, names: &SeatNames) -> String {
    match session.need_from(user) {
        Some(Need::AnswerInvitation) => say!(language, "games-invited"),
        Some(Need::Move) => say!(language, "games-your-turn"),
        Some(Need::AnswerOffer(Offer::Draw)) => say!(language, "games-draw-offered"),
        Some(Need::AnswerOffer(Offer::Undo)) => say!(language, "games-undo-asked"),
        Some(Need::Claim) => say!(language, "games-claim"),
        None if session.is_paused() => say!(language, "games-paused"),
        None if session.seat_to_take_back(user).is_some() => {
            say!(language, "games-may-return")
        }
        None if session.phase() == &Phase::Playing => {
            let to_act = list(language, session.to_act().map(|seat| names.bold(seat)));
            say!(language, "games-their-turn", names = to_act)
        }
        None if session.phase() == &Phase::AwaitingThread => {
            say!(language, "games-awaiting-thread")
        }
        None => say!(language, "games-waiting"),
    }
}
