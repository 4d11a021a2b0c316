//! `/draw` and `/undo`, the answers to them, and what is done about a clock that has run out.

use super::acting::{act, act_in};
use super::controls::OfferControl;
use crate::chat::base::Reply;
use crate::chat::handling::{Context, Feature, Result};
use crate::host::games;
use crate::session::{Action, Offer};

pub fn feature() -> Feature {
    Feature::default()
        .command("draw", &[], |_| Ok(Offer::Draw), make)
        .command("undo", &[], |_| Ok(Offer::Undo), make)
        .controls(press)
}

async fn make(context: &Context<'_>, offer: Offer) -> Result<Reply> {
    act(context, &games::game_to_play(context.host, context.caller).await?, Action::Offer(offer))
        .await
}

async fn press(context: &Context<'_>, control: OfferControl) -> Result<Reply> {
    let (game, action) = match control {
        OfferControl::Answer(game, revision, offer, accept) => {
            (game, Action::Answer(offer, revision, accept))
        }
        OfferControl::Make(game, revision, offer) => (game, Action::OfferAt(offer, revision)),
        OfferControl::Claim(game) => (game, Action::Claim),
        OfferControl::GiveTime(game) => (game, Action::GiveTime),
    };
    act_in(context, game, action).await
}
