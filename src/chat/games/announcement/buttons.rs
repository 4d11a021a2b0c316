//! The buttons under an announcement.

use super::telling::Telling;
use crate::chat::base::{Button, Tone, say};
use crate::chat::games::buttons::{
    to_answer, to_claim, to_come_back, to_more, to_move, to_rematch,
};
use crate::chat::games::controls::PlayControl;
use crate::chat::games::poll::to_follow;
use crate::chat::learning::controls::to_review_game;
use crate::chat::study::controls::to_explore;
use crate::session::{Event, Phase};

pub fn buttons(telling: &Telling<'_>) -> Vec<Button> {
    let &Telling { announcement, session, language, .. } = telling;
    let mut buttons = match session.phase() {
        Phase::Lobby => in_lobby(telling),
        Phase::Playing => in_play(telling),
        Phase::Over(_) if telling.session.result().is_some() => {
            vec![to_rematch(language, announcement.game)]
        }
        Phase::AwaitingThread | Phase::Over(_) => vec![],
    };
    if announcement.replaces_buttons() {
        buttons.extend(to_review_game(language, announcement.game, session));
        buttons.extend(to_explore(language, announcement.game, session));
        buttons.extend(session.was_played().then(|| to_more(language, announcement.game)));
    }
    buttons
}

fn in_lobby(telling: &Telling<'_>) -> Vec<Button> {
    let language = telling.language;
    let game = telling.announcement.game;
    let has_invited = !telling.invited_seats().is_empty();
    let join = match (has_invited, telling.session.open_seats()) {
        (false, _) => say!(language, "button-join"),
        (true, 0) => say!(language, "button-accept"),
        (true, _) => say!(language, "button-accept-or-join"),
    };
    let mut buttons = vec![Button::new(Tone::Good, join, &PlayControl::Join(game))];
    if has_invited {
        buttons.push(Button::new(
            Tone::Plain,
            say!(language, "button-decline"),
            &PlayControl::Decline(game),
        ));
    }
    if telling.session.can_be_filled() {
        let label = say!(language, "button-fill-seats");
        buttons.push(Button::new(Tone::Plain, label, &PlayControl::FillSeats(game)));
    }
    buttons.push(Button::new(
        Tone::Plain,
        say!(language, "button-withdraw"),
        &PlayControl::Withdraw(game),
    ));
    buttons
}

fn in_play(telling: &Telling<'_>) -> Vec<Button> {
    let &Telling { announcement, session, language, .. } = telling;
    let game = announcement.game;
    // A computer needs no buttons to answer.
    let answering = |offer| {
        let buttons = (!session.is_solo()).then(|| to_answer(language, game, session, offer));
        buttons.into_iter().flatten()
    };
    match announcement.events.last() {
        _ if announcement.replaces_buttons() => {}
        Some(&Event::Offered(_, offer)) => return answering(offer).collect(),
        Some(Event::WentAway(_) | Event::CameBack(_)) if telling.pings.is_empty() => return vec![],
        _ => {}
    }
    let mut buttons = vec![];
    if session.waiting_for().next().is_some() {
        buttons.extend(to_move(language, game, session));
    }
    if session.crowd().is_some() && announcement.replaces_buttons() {
        buttons.push(to_follow(language, game));
    }
    if session.claimants().next().is_some() {
        buttons.extend(to_claim(language, game));
    }
    if announcement.replaces_buttons() {
        buttons.extend(session.seats().filter_map(|(_, state)| state.offer).flat_map(answering));
    }
    if session.users().any(|user| session.seat_to_take_back(user).is_some()) {
        buttons.push(to_come_back(language, game));
    }
    buttons
}
