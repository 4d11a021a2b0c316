//! The panel that shows one spot of a study, with the picker and the ways to go on from there.

use crate::chat::base::picker::{Panel, Picker, Previews, Target};
use crate::chat::base::text::fitting;
use crate::chat::base::{
    Button, Control, GameAt, Reply, StudyAction, StudyControl, Tone, list, say,
};
use crate::chat::games;
use crate::chat::handlers::context::Context;
use crate::chat::handlers::problem::{Problem, Result};
use crate::chat::views::board::Board;
use crate::chat::views::buttons::to_plan;
use crate::host::{self, Exploration, Source};
use crate::ids::{Language, UserId};
use crate::render::Focus;
use crate::rules::hive::{Move, Turn};
use crate::rules::{self, Game, Seat, View};
use crate::study::{Position, Refusal, Spot};

/// In UTF-16 units.
const LONGEST_MOVES: usize = 300;

/// One spot of one study, as the place that buttons act on.
#[derive(Clone, Copy)]
pub struct At {
    pub source: Source,
    pub spot: Spot,
}

impl At {
    pub fn control(self, action: StudyAction) -> Control {
        Control::Study(StudyControl { source: self.source, spot: self.spot, action })
    }

    pub fn button(self, tone: Tone, label: String, action: StudyAction) -> Button {
        Button::new(tone, label, &self.control(action))
    }

    /// The button that shows it again.
    pub fn back(self, label: String) -> Button {
        self.button(Tone::Plain, label, StudyAction::Pick(String::new()))
    }
}

/// The move is added to one's own lines.
impl Target for At {
    fn step(&self, step: String) -> Control {
        self.control(StudyAction::Pick(step))
    }

    fn chosen(&self, play: rules::Move) -> Control {
        match play {
            rules::Move::Hive(play) => self.control(StudyAction::Play(play)),
            rules::Move::NightWatch(_) => Control::Cancel,
        }
    }
}

/// Turns in notation: as many of the last as fit in `room`.
pub fn in_notation(turns: &[Turn], room: usize) -> String {
    let (mut latest, earlier) =
        fitting(turns.iter().rev().map(|turn| format!("`{}`", turn.notation)), room);
    latest.extend((earlier > 0).then(|| "…".into()));
    latest.reverse();
    latest.join(" ")
}

/// Shows the picker at `step`, under any `note`. If the spot has gone, it shows the game's own position.
pub async fn show(
    context: &Context<'_>,
    exploration: Exploration,
    spot: Spot,
    step: &str,
    note: Option<String>,
) -> Result<Reply> {
    let language = context.language;
    let study = &exploration.study;
    let (position, step, note) = match study.position(spot) {
        Err(Refusal::Gone) => {
            (study.position(study.latest())?, "", Some(say!(language, "explore-gone")))
        }
        found => (found?, step, note),
    };
    let at = At { source: exploration.source, spot: position.spot };
    let view = View::Hive(&position.game);
    let picker = Picker {
        language,
        seat: position.game.to_move().seat(),
        target: &at,
        previews: Previews::None,
    };
    let Panel { mut message, focus, .. } = match position.game.outcome() {
        Some(_) => Panel::new(games::why_over(language, view), Focus::LastMove, vec![]),
        None => games::pick(&picker, view, step).ok_or(Problem::Unknown)?,
    };
    let showing = Showing {
        exploration: &exploration,
        position: &position,
        at,
        user: context.caller.user(),
        language,
    };
    message.text = [Vec::from_iter(note), showing.lines(), vec![message.text]].concat().join("\n");
    if step.is_empty() {
        message = message.with_buttons(showing.steps()).with_buttons(showing.deeds());
    }
    let mut board =
        Board { focus, is_explored: true, ..Board::unseated(&Game::from(position.game), language) };
    if let Some(game) = &exploration.game {
        board.names = context.seat_names(game).await?;
    }
    Ok(Reply::Panel(message.with_file(board.draw().await?)))
}

struct Showing<'a> {
    exploration: &'a Exploration,
    position: &'a Position,
    at: At,
    user: UserId,
    language: Language,
}

impl Showing<'_> {
    fn lines(&self) -> Vec<String> {
        let &Self {
            exploration: Exploration { game, study, plan, .. }, position, language, ..
        } = self;
        let mut lines = vec![match game {
            Some(game) => say!(language, "explore-game", number = game.id.0),
            None => say!(language, "explore-upload"),
        }];
        let moves = in_notation(position.variation(), LONGEST_MOVES);
        lines.push(match (position.variation().is_empty(), position.shared == study.turns()) {
            (true, true) => say!(language, "explore-latest"),
            (true, false) => {
                say!(language, "explore-earlier", turn = position.shared, turns = study.turns())
            }
            (false, true) => say!(language, "explore-line-from-latest", moves = moves),
            (false, false) => say!(language, "explore-line", turn = position.shared, moves = moves),
        });
        let tried =
            study.tried_from(position.spot).map(|play| format!("`{}`", position.game.notate(play)));
        let (tried, _) = fitting(tried, LONGEST_MOVES);
        lines.extend(
            (!tried.is_empty())
                .then(|| say!(language, "explore-tried", moves = list(language, tried))),
        );
        if !plan.is_empty() {
            lines.push(say!(language, "plan-is-armed"));
        } else if position.spot == study.latest()
            && self.planner().is_some_and(|seat| seat != position.game.to_move().seat())
        {
            lines.push(say!(language, "plan-how"));
        }
        if position.game.outcome().is_none() {
            let colour =
                games::seat_name(language, rules::Kind::Hive, position.game.to_move().seat());
            lines.push(say!(language, "explore-to-move", colour = colour));
        }
        lines
    }

    fn steps(&self) -> [Button; 5] {
        let &Self { at: at @ At { spot, .. }, language, .. } = self;
        let study = &self.exploration.study;
        let steps = [
            ("⏮".into(), StudyAction::Start, spot != Spot::START),
            ("◀".into(), StudyAction::Back, study.back(spot).is_some()),
            ("▶".into(), StudyAction::Forward, study.forward(spot).is_some()),
            ("⏭".into(), StudyAction::Latest, spot != study.latest()),
            (
                say!(language, "button-alternative"),
                StudyAction::Alternative,
                study.alternative(spot).is_some(),
            ),
        ];
        steps.map(|(label, action, enabled)| Button {
            enabled,
            ..at.button(Tone::Plain, label, action)
        })
    }

    fn deeds(&self) -> Vec<Button> {
        let &Self { exploration: Exploration { game, study, plan, .. }, at, language, .. } = self;
        let mut buttons = Vec::from_iter(self.play_this_move());
        if self
            .planner()
            .is_some_and(|seat| study.plan_to(self.position, seat) != Err(Refusal::NoReply))
        {
            buttons.push(at.button(
                Tone::Good,
                say!(language, "button-save-plan"),
                StudyAction::AskToPlan,
            ));
        }
        if let Some(game) = game.as_ref().filter(|_| !plan.is_empty()) {
            buttons.push(to_plan(language, game.id));
        }
        if study.own_moves() > 0 {
            let label = say!(language, "button-lines", count = study.ends().len());
            buttons.push(at.button(Tone::Plain, label, StudyAction::Lines));
        }
        buttons
    }

    fn planner(&self) -> Option<Seat> {
        host::planner(&self.exploration.game.as_ref()?.session, self.user).ok()
    }

    /// It is there only when the picture shows just what the move would lead to.
    fn play_this_move(&self) -> Option<Button> {
        let game = self.exploration.game.as_ref()?;
        let at = GameAt { game: game.id, revision: game.session.revision() };
        game.session.mover(self.user, at.revision).ok()?;
        let ([turn] | [turn, Turn { play: Move::Pass, .. }]) = self.position.variation() else {
            return None;
        };
        let control = Control::Preview { at, play: rules::Move::Hive(turn.play) };
        let label = say!(self.language, "button-play-this");
        (self.position.shared == self.exploration.study.turns())
            .then(|| Button::new(Tone::Good, label, &control))
    }
}
