//! The buttons under an announcement.

use super::telling::Telling;
use crate::chat::base::{Button, Control, GameAt, Tone, say};
use crate::chat::views::buttons::{to_claim, to_move};
use crate::session::{Event, Offer, Phase};

pub fn buttons(telling: &Telling<'_>) -> Vec<Button> {
    match telling.session.phase() {
        Phase::Lobby => in_lobby(telling),
        Phase::Playing => in_play(telling),
        Phase::Over(_) if telling.session.result().is_some() => {
            let rematch = Control::Rematch(telling.announcement.game);
            vec![Button::new(Tone::Main, say!(telling.language, "button-rematch"), &rematch)]
        }
        Phase::AwaitingThread | Phase::Over(_) => vec![],
    }
}

fn in_lobby(telling: &Telling<'_>) -> Vec<Button> {
    let language = telling.language;
    let game = telling.announcement.game;
    let has_invited = !telling.invited_seats().is_empty();
    let join = match (has_invited, telling.open_seats()) {
        (false, _) => say!(language, "button-join"),
        (true, 0) => say!(language, "button-accept"),
        (true, _) => say!(language, "button-accept-or-join"),
    };
    let mut buttons = vec![Button::new(Tone::Good, join, &Control::Join(game))];
    if has_invited {
        buttons.push(Button::new(
            Tone::Plain,
            say!(language, "button-decline"),
            &Control::Decline(game),
        ));
    }
    buttons.push(Button::new(
        Tone::Plain,
        say!(language, "button-withdraw"),
        &Control::Withdraw(game),
    ));
    buttons
}

fn in_play(telling: &Telling<'_>) -> Vec<Button> {
    let &Telling { announcement, session, language, .. } = telling;
    let mut buttons = vec![];
    let last = announcement.events.last();
    if let Some(&Event::Offered(_, offer)) = last {
        // A computer needs no buttons to answer.
        if !session.is_solo() {
            buttons.extend(to_answer(telling, offer));
        }
        if announcement.is_aside() {
            return buttons;
        }
    }
    let calls_to_move =
        !matches!(last, Some(Event::TurnedDown { .. } | Event::WentAway(_) | Event::CameBack(_)));
    if calls_to_move && session.waiting_for().next().is_some() {
        buttons.extend(to_move(language, announcement.game, session));
    }
    if session.claimants().next().is_some() {
        buttons.extend(to_claim(language, announcement.game));
    }
    buttons
}

fn to_answer(telling: &Telling<'_>, offer: Offer) -> [Button; 2] {
    let at = GameAt { game: telling.announcement.game, revision: telling.session.revision() };
    let answer = |accept| Control::Answer { at, offer, accept };
    [
        Button::new(Tone::Good, say!(telling.language, "button-accept"), &answer(true)),
        Button::new(Tone::Plain, say!(telling.language, "button-decline"), &answer(false)),
    ]
}
