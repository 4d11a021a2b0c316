//! `/resign`.

use super::context::Context;
use super::problem::Result;
use crate::chat::base::{Control, Reply, say};
use crate::host::HostedGame;
use crate::ids::GameId;
use crate::session::{Action, Leaving, Refusal};

pub async fn ask(context: &Context<'_>) -> Result<Reply> {
    let game = context.host.game_to_leave(context.caller).await?;
    question(context, &game, None)
}

/// Leaves the game or, if that would no longer do what was `promised`, asks again.
pub async fn confirm(context: &Context<'_>, id: GameId, promised: Leaving) -> Result<Reply> {
    match context.act_in(id, Action::LeaveIf(promised)).await {
        Err(problem) if problem.refusal() == Some(Refusal::LeavingChanged) => {
            let game = context.host.game(context.caller, id).await?;
            question(context, &game, Some(say!(context.language, "leaving-changed")))
        }
        reply => reply,
    }
}

fn question(context: &Context<'_>, game: &HostedGame, preface: Option<String>) -> Result<Reply> {
    let language = context.language;
    let leaving = game.session.leaving(game.session.player(context.caller.user())?);
    let question = match leaving {
        Leaving::OpensSeat => say!(language, "confirm-give-up-seat"),
        Leaving::Aborts => say!(language, "confirm-abort"),
        Leaving::RanksLast => say!(language, "confirm-leave"),
        Leaving::Loses => say!(language, "confirm-resign"),
    };
    let lines: Vec<_> = preface.into_iter().chain([question]).collect();
    Ok(context.confirm(lines.join("\n"), &Control::Leave(game.id, leaving)))
}
