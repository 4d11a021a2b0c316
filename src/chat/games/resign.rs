//! `/resign`.

use serde::{Deserialize, Serialize};

use super::acting::act_in;
use super::controls::ShowGame;
use super::voting;
use crate::chat::base::text::dotted;
use crate::chat::base::{Button, Control, Reply, Row, Tone, list, say};
use crate::chat::handling::{Context, Feature, Result, nothing};
use crate::chat::kinds;
use crate::host::{HostedGame, events, games};
use crate::ids::GameId;
use crate::session::{Action, LeaveEffect, Refusal};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ResignControl {
    /// `/resign`, for one game.
    AskToLeave(GameId),
    /// The confirmation, with what its question promised.
    Leave(GameId, LeaveEffect),
}

impl Control for ResignControl {}

pub fn feature() -> Feature {
    Feature::default().command("resign", &[], nothing, ask).controls(press)
}

async fn ask(context: &Context<'_>, (): ()) -> Result<Reply> {
    let game = games::game_to_leave(context.host, context.caller).await?;
    question(context, &game, None).await
}

async fn press(context: &Context<'_>, control: ResignControl) -> Result<Reply> {
    match control {
        ResignControl::AskToLeave(id) => {
            question(context, &games::game(context.host, context.caller, id).await?, None).await
        }
        ResignControl::Leave(id, promised) => confirm(context, id, promised).await,
    }
}

/// Leaves the game or, if that would no longer do what was `promised`, asks again.
async fn confirm(context: &Context<'_>, id: GameId, promised: LeaveEffect) -> Result<Reply> {
    match act_in(context, id, Action::LeaveIf(promised)).await {
        Err(problem) if problem.refusal() == Some(Refusal::LeavingChanged) => {
            let game = games::game(context.host, context.caller, id).await?;
            question(context, &game, Some(say!(context.language, "leaving-changed"))).await
        }
        reply => reply,
    }
}

/// It names the game, and offers any other that the asker has in the channel.
async fn question(
    context: &Context<'_>,
    game: &HostedGame,
    preface: Option<String>,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    if !game.session.is_live() {
        return Err(Refusal::Over.into());
    }
    if game.session.is_in_crowd(caller.user()) {
        return voting::ask_to_resign(context, game);
    }
    let effect = game.session.leave_effect(game.session.player(context.caller.user())?);
    let question = match effect {
        LeaveEffect::OpensSeat => say!(language, "confirm-give-up-seat"),
        LeaveEffect::Aborts => say!(language, "confirm-abort"),
        LeaveEffect::Forfeits if events::is_ruled(host, game.server, &game.session).await? => {
            say!(language, "confirm-leave-ruled")
        }
        LeaveEffect::Forfeits => say!(language, "confirm-forfeit"),
        LeaveEffect::RanksLast => say!(language, "confirm-leave"),
        LeaveEffect::Loses if game.session.is_private() => say!(language, "confirm-resign-private"),
        LeaveEffect::Loses => say!(language, "confirm-resign"),
    };
    let kind = |game: &HostedGame| kinds::name(language, game.session.game().kind());
    let names = context.seat_names(game).await?;
    let which = dotted([
        say!(language, "game-number", number = game.id.0),
        kind(game),
        list(language, game.session.others_than(caller.user()).map(|seat| names.bold(seat))),
    ]);
    let pauses =
        game.session.would_drop_out(caller.user()).then(|| say!(language, "find-leaving-pauses"));
    let lines: Vec<_> = preface.into_iter().chain([which, question]).chain(pauses).collect();
    let leave = ResignControl::Leave(game.id, effect);
    if game.session.is_private() {
        return Ok(Reply::Panel(context.question_or(lines.join("\n"), &leave, &ShowGame(game.id))));
    }
    let mut others = games::own_games_here(host, caller).await?;
    others.retain(|other| other.id != game.id);
    let instead = others.iter().take(Row::MOST_BUTTONS).map(|other| {
        let label = say!(language, "button-leave-other", number = other.id.0, game = kind(other));
        Button::new(Tone::Plain, label, &ResignControl::AskToLeave(other.id))
    });
    let question = context.question(lines.join("\n"), &leave);
    Ok(Reply::Panel(question.with_buttons(instead)))
}
