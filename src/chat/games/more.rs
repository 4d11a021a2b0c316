//! The More button: a game's terms, and all that can be done in it besides moving.

use super::controls::{More, OfferControl, ShowGame};
use super::export::ExportGame;
use super::resign::ResignControl;
use crate::chat::base::text::dotted;
use crate::chat::base::{Button, Message, Reply, Tone, say};
use crate::chat::handling::{Context, Feature, Result};
use crate::chat::learning::controls::to_rules;
use crate::chat::study::controls::to_share_game;
use crate::chat::views::terms::full_title;
use crate::host::games;
use crate::session::Offer;

pub fn feature() -> Feature {
    Feature::default().controls(show)
}

/// It has only what the asker could do now.
async fn show(context: &Context<'_>, More(id): More) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let game = games::view_game(host, caller, id).await?;
    let session = &game.session;

    let mut actions = vec![];
    if let Some(seat) = session.player(caller.user()).ok().filter(|_| session.is_live()) {
        for offer in Offer::BOTH.into_iter().filter(|&offer| session.may_offer(seat, offer)) {
            let label = match offer {
                Offer::Draw => say!(language, "button-offer-draw"),
                Offer::Undo if session.is_solo() => say!(language, "button-take-back"),
                Offer::Undo => say!(language, "button-ask-undo"),
            };
            let control = OfferControl::Make(id, session.revision(), offer);
            actions.push(Button::new(Tone::Plain, label, &control).irreversible());
        }
        let resign = ResignControl::AskToLeave(id);
        actions.push(Button::new(Tone::Plain, say!(language, "button-resign"), &resign));
    }
    if session.crowd_to_move().is_some() && session.is_in_crowd(caller.user()) {
        let label = say!(language, "button-vote-resign");
        actions.push(Button::new(Tone::Plain, label, &ResignControl::AskToLeave(id)));
    }
    actions.extend(to_share_game(language, id, session));
    let back = session
        .is_private()
        .then(|| Button::new(Tone::Main, say!(language, "button-back"), &ShowGame(id)));
    let has_record = games::record_of(caller, &game).is_ok();
    let export = has_record
        .then(|| Button::new(Tone::Plain, say!(language, "button-export"), &ExportGame(id)));
    let reading = export.into_iter().chain([to_rules(language, session.game().kind())]).chain(back);

    let text =
        dotted([say!(language, "game-number", number = id.0), full_title(language, session)]);
    let mut message = Message::from(text).with_buttons(actions).with_buttons(reading);
    if !has_record {
        message.add_line(&say!(language, "record-is-secret"));
    }
    // A public game's board stays where it is, even in a panel.
    Ok(if session.is_private() { Reply::Panel(message) } else { Reply::Private(message) })
}
