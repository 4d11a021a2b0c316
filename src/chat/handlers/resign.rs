//! `/resign`.

use super::context::Context;
use super::problem::Result;
use crate::chat::base::{Control, Reply, say};
use crate::session::Leaving;

pub async fn ask(context: &Context<'_>) -> Result<Reply> {
    let language = context.language;
    let game = context.host.game_to_leave(context.caller).await?;
    let question = match game.session.leaving() {
        Leaving::Aborts => say!(language, "confirm-abort"),
        Leaving::RanksLast => say!(language, "confirm-leave"),
        Leaving::Loses => say!(language, "confirm-resign"),
    };
    Ok(context.confirm(question, &Control::Resign(game.id)))
}
