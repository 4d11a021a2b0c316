//! The buttons under a board, and others that several features lead to.

use crate::chat::base::picker::Target;
use crate::chat::base::{
    Button, Control, GameAt, LessonControl, PlanAction, ReviewAction, ReviewControl, Tap, Tone, say,
};
use crate::chat::games;
use crate::host::{self, Source};
use crate::ids::{GameId, Language};
use crate::puzzles::lessons::Lesson;
use crate::rules::{Kind, View};
use crate::session::{Offer, Session};

/// For someone who is to move: one opens the picker, and where hints are given one gives a hint.
pub fn to_move(language: Language, game: GameId, session: &Session) -> Vec<Button> {
    let at = GameAt { game, revision: session.revision() };
    let label = games::move_button(language, session.game().kind());
    let mut buttons = vec![Button::new(Tone::Main, label, &at.step(String::new()))];
    if host::gives_hints(session) {
        buttons.push(Button::new(Tone::Plain, say!(language, "button-hint"), &Control::Hint(at)));
    }
    buttons
}

/// For deciding about someone whose time has run out.
pub fn to_claim(language: Language, game: GameId) -> [Button; 2] {
    [
        Button::new(Tone::Danger, say!(language, "button-claim"), &Control::Claim(game)),
        Button::new(Tone::Plain, say!(language, "button-give-time"), &Control::GiveTime(game)),
    ]
}

/// For answering an offer that stands. They name it, since a draw and a takeback may stand at once.
pub fn to_answer(language: Language, game: GameId, session: &Session, offer: Offer) -> [Button; 2] {
    let at = GameAt { game, revision: session.revision() };
    let answer = |accept| Control::Answer { at, offer, accept };
    let accept = match offer {
        Offer::Draw => say!(language, "button-accept-draw"),
        Offer::Undo => say!(language, "button-accept-undo"),
    };
    [
        Button::new(Tone::Good, accept, &answer(true)),
        Button::new(Tone::Plain, say!(language, "button-turn-down"), &answer(false)),
    ]
}

/// For someone who lost their seat on time.
pub fn to_come_back(language: Language, game: GameId) -> Button {
    Button::new(Tone::Plain, say!(language, "button-come-back"), &Control::Join(game))
}

/// For anyone who may see a game of Hive, and for a player of Night Watch while it goes on.
pub fn to_explore(language: Language, game: GameId, session: &Session) -> Option<Button> {
    let has_use = session.was_played()
        && match session.game().view() {
            View::Hive(_) => true,
            View::NightWatch(table) => session.is_live() && !table.is_setting_up(),
        };
    has_use.then(|| {
        Button::new(Tone::Plain, say!(language, "button-explore"), &Control::Explore(game))
    })
}

/// For someone whose plan is armed.
pub fn to_plan(language: Language, game: GameId) -> Button {
    Button::new(
        Tone::Plain,
        say!(language, "button-plan"),
        &Control::Plan(game, PlanAction::Show(0)),
    )
}

pub fn to_review(language: Language, source: Source) -> Button {
    let control = Control::Review(ReviewControl { source, action: ReviewAction::Summary });
    Button::new(Tone::Plain, say!(language, "button-review"), &control)
}

/// For a game that is over, if it has a move.
pub fn to_review_game(language: Language, game: GameId, session: &Session) -> Option<Button> {
    let has_use = session.result().is_some() && session.game().turns() > 0;
    has_use.then(|| to_review(language, Source::Game(game)))
}

/// It opens a game's first lesson.
pub fn to_learn(language: Language, kind: Kind) -> Option<Button> {
    let control = Control::Lesson(LessonControl::Tap(*Lesson::course(kind).first()?, Tap::START));
    Some(Button::new(
        Tone::Main,
        say!(language, "button-learn", game = games::name(language, kind)),
        &control,
    ))
}
