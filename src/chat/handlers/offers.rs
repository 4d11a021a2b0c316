//! `/draw` and `/undo`, and the answers to them.

use super::context::Context;
use super::problem::Result;
use crate::chat::base::{GameAt, Reply};
use crate::session::{Action, Offer};

pub async fn make(context: &Context<'_>, offer: Offer) -> Result<Reply> {
    context.act(&context.host.game_to_play(context.caller).await?, Action::Offer(offer)).await
}

pub async fn answer(
    context: &Context<'_>,
    at: GameAt,
    offer: Offer,
    accept: bool,
) -> Result<Reply> {
    context.act_in(at.game, Action::Answer(offer, at.revision, accept)).await
}
