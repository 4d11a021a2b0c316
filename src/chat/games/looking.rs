//! Looking at a game: `/board`, and the same for a game chosen by its number.

use super::controls::{PlayControl, ShowGame};
use super::export::ExportGame;
use super::{buttons, private, voting};
use crate::chat::base::names::SeatNames;
use crate::chat::base::text::dotted;
use crate::chat::base::times::moment;
use crate::chat::base::{Button, Message, Reply, Tone, list, say};
use crate::chat::handling::{Context, Feature, Problem, Result, nothing};
use crate::chat::kinds;
use crate::chat::learning::controls::to_review_game;
use crate::chat::study::controls::{to_explore, to_plan, to_share_game};
use crate::chat::views::board::{Board, banks, verdict};
use crate::chat::views::terms::title;
use crate::host::{self, HostedGame, games, study};
use crate::ids::{Language, UserId};
use crate::rules::Seat;
use crate::session::{Need, Offer, Phase, Session};

pub fn feature() -> Feature {
    Feature::default().command("board", &[], nothing, board).controls(show_numbered)
}

async fn board(context: &Context<'_>, (): ()) -> Result<Reply> {
    let game = games::game_to_show(context.host, context.caller).await?;
    look_at(context, &game).await
}

async fn look_at(context: &Context<'_>, game: &HostedGame) -> Result<Reply> {
    if game.session.is_private() {
        return private::show(context, game, vec![]).await;
    }
    Ok(Reply::Private(show(context, game).await?))
}

/// The answer to a button that no feature has any more: the channel's game, with buttons that work.
pub async fn in_place_of_old_button(context: &Context<'_>) -> Result<Reply> {
    let game = match games::game_to_show(context.host, context.caller).await {
        Err(host::Error::NoGame | host::Error::PlaysElsewhere(_)) => return Err(Problem::Unknown),
        found => found?,
    };
    let mut message = show(context, &game).await?;
    message.add_heading(&say!(context.language, "old-button"));
    Ok(Reply::Panel(message))
}

async fn show_numbered(context: &Context<'_>, ShowGame(id): ShowGame) -> Result<Reply> {
    let game = games::view_game(context.host, context.caller, id).await?;
    look_at(context, &game).await
}

/// A game as the asker sees it, with the buttons that they could use.
async fn show(context: &Context<'_>, game: &HostedGame) -> Result<Message> {
    let language = context.language;
    let session = &game.session;
    let user = context.caller.user();
    if session.crowd_to_move().is_some() && session.is_in_crowd(user) {
        let heading =
            dotted([say!(language, "game-number", number = game.id.0), title(language, session)]);
        let tally = games::tally(context.host, game.id, session).await?;
        return voting::panel(context, game, &tally, vec![heading]).await;
    }
    let viewer = session.seat_of(user);
    let names = context.seat_names(game).await?;
    let mut message = Message::from(describe(language, game, &names, viewer));
    if session.result().is_some() && games::is_void(context.host, game).await? {
        message.add_line(&say!(language, "unrated-void"));
    }
    let mut buttons = buttons_for(language, game, user);
    // The deal is not for someone who could still decline it.
    if !session.has_started() {
        return Ok(message.with_buttons(buttons));
    }
    buttons.extend(to_review_game(language, game.id, session));
    buttons.extend(to_explore(language, game.id, session));
    if !study::plan(context.host, context.caller, game.id).await?.is_empty() {
        message.add_line(&say!(language, "plan-is-armed"));
        buttons.push(to_plan(language, game.id));
    } else if study::was_plan_cleared(context.host, context.caller, game.id).await? {
        message.add_line(&say!(language, "plan-was-cleared"));
    }
    if !session.is_live() {
        buttons.push(Button::new(
            Tone::Plain,
            say!(language, "button-export"),
            &ExportGame(game.id),
        ));
        buttons.extend(to_share_game(language, game.id, session));
    }
    buttons.push(buttons::to_more(language, game.id));
    let board = Board { viewer, ..Board::of(session, names, language) };
    Ok(message.with_buttons(buttons).with_file(board.draw().await?))
}

fn buttons_for(language: Language, game: &HostedGame, user: UserId) -> Vec<Button> {
    let session = &game.session;
    let mut found = vec![];
    if session.seat_to_take_back(user).is_some() {
        found.push(buttons::to_come_back(language, game.id));
    }
    if session.need_from(user) == Some(Need::AnswerInvitation) {
        let answer = |tone, label, control| Button::new(tone, label, &control).irreversible();
        found.push(answer(Tone::Good, say!(language, "button-accept"), PlayControl::Join(game.id)));
        found.push(answer(
            Tone::Plain,
            say!(language, "button-decline"),
            PlayControl::Decline(game.id),
        ));
    }
    let (Phase::Playing, Ok(seat)) = (session.phase(), session.player(user)) else { return found };
    if session.mover(user, session.revision()).is_ok() {
        found.extend(buttons::to_move(language, game.id, session));
    }
    if session.claimants().any(|claimant| claimant == seat) {
        found.extend(buttons::to_claim(language, game.id));
    }
    for offer in Offer::BOTH.into_iter().filter(|&offer| session.offered_to(seat, offer).is_some())
    {
        found.extend(buttons::to_answer(language, game.id, session, offer));
    }
    found
}

fn describe(
    language: Language,
    game: &HostedGame,
    names: &SeatNames,
    viewer: Option<Seat>,
) -> String {
    let session = &game.session;
    let number = say!(language, "game-number", number = game.id.0);
    let mut lines =
        vec![dotted([number, title(language, session)]), state(language, session, names)];
    if session.phase() == &Phase::Playing {
        let due = |deadline| say!(language, "deadline", when = moment(language, deadline));
        lines.extend(session.waits_until().map(due));
        for seat in session.to_act().filter(|&seat| session.seat(seat).left_behind.is_some()) {
            lines.push(say!(language, "left-behind", name = names.bold(seat)));
        }
        lines.extend(banks(language, session, names));
    }
    if let Some(points) = viewer
        .filter(|_| session.has_started())
        .and_then(|seat| session.game().standings()[seat.index()].score)
    {
        lines.push(say!(language, "your-score", points = points));
    }
    lines.join("\n")
}

fn state(language: Language, session: &Session, names: &SeatNames) -> String {
    match (session.phase(), session.result()) {
        (Phase::Lobby | Phase::AwaitingThread, _) => {
            let taken = session.seats().filter(|(_, state)| state.is_taken());
            let seated = taken.map(|(seat, _)| {
                let side = kinds::seat_name(language, session.game().kind(), seat);
                say!(language, "seated", name = names.bold(seat), seat = side)
            });
            say!(language, "seating", seats = list(language, seated))
        }
        (Phase::Playing, _) => {
            let to_act = session.to_act().map(|seat| names.bold(seat));
            say!(language, "to-move", names = list(language, to_act))
        }
        (Phase::Over(_), Some(result)) => verdict(language, names, result),
        (Phase::Over(_), None) => say!(language, "game-aborted"),
    }
}
