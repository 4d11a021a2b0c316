//! The panel that shows one spot of a study, with the picker and the ways to go on from there.

use super::controls::{ShareControl, StudyAction, StudyControl, to_plan, to_share};
use crate::chat::base::picker::{Panel, Picker, Previews};
use crate::chat::base::text::fitting;
use crate::chat::base::{Button, Control, Reply, Row, Tap, Tone, list, say};
use crate::chat::handling::{Context, Problem, Result};
use crate::chat::kinds;
use crate::chat::learning::controls::to_review;
use crate::chat::views::board::Board;
use crate::host::sharing::At;
use crate::host::study::Exploration;
use crate::host::{self, Source, learning};
use crate::ids::{Language, UserId};
use crate::render::{Focus, Label};
use crate::rules::hive::{Move, Turn};
use crate::rules::{self, Game, Seat, View};
use crate::study::{Position, Refusal, Spot};

/// In UTF-16 units.
const LONGEST_MOVES: usize = 300;

/// One spot of one's study, as the place that buttons act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StudyAt {
    pub source: Source,
    pub spot: Spot,
    /// Whether the engine's opinion is shown.
    pub with_engine: bool,
}

impl StudyAt {
    pub fn control(self, action: StudyAction) -> StudyControl {
        StudyControl(self.source, self.spot, self.with_engine, action)
    }

    pub fn button(self, tone: Tone, label: String, action: StudyAction) -> Button {
        Button::new(tone, label, &self.control(action))
    }

    /// The button that shows it again.
    pub fn back(self, label: String) -> Button {
        self.button(Tone::Plain, label, StudyAction::Pick(String::new()))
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
    at: StudyAt,
    step: &str,
    note: Option<String>,
) -> Result<Reply> {
    let language = context.language;
    let study = &exploration.study;
    let (position, step, note) = match study.position(at.spot) {
        Err(Refusal::Gone) => {
            (study.position(study.latest())?, "", Some(say!(language, "explore-gone")))
        }
        found => (found?, step, note),
    };
    let at = StudyAt { spot: position.spot, ..at };
    let view = View::Hive(&position.game);
    let target = &|tap| {
        let action = match tap {
            Tap::Step(step) => StudyAction::Pick(step),
            Tap::Chosen(rules::Move::Hive(Move::Play(piece, to))) => {
                StudyAction::Play(piece, to.r, to.q)
            }
            Tap::Chosen(_) => StudyAction::Pass,
        };
        at.control(action).id()
    };
    let picker =
        Picker { language, seat: position.game.to_move().seat(), target, previews: Previews::None };
    let mut panel = match position.game.outcome() {
        Some(_) => Panel::new(kinds::why_over(language, view), Focus::LastMove, vec![]),
        None => kinds::pick(&picker, view, step).ok_or(Problem::Unknown)?,
    };
    let showing = Showing {
        exploration: &exploration,
        position: &position,
        at,
        user: context.caller.user(),
        language,
    };
    let game = Game::from(position.game.clone());
    let mut lines = [Vec::from_iter(note), showing.lines()].concat();
    if step.is_empty() {
        if at.with_engine {
            lines.extend(opinion(context, &exploration, &game).await?);
        }
        panel.message = panel.message.with_buttons(showing.steps()).with_buttons(showing.actions());
    }
    let mut board = Board::for_practice(game.view(), language, Label::Exploring);
    if let Some(game) = &exploration.game {
        board.names = context.seat_names(game).await?;
    }
    Ok(Reply::Panel(board.in_panel(lines, panel).await?))
}

/// Where the engine may not help, it says so, and exploring goes on.
async fn opinion(
    context: &Context<'_>,
    exploration: &Exploration,
    game: &Game,
) -> Result<Option<String>> {
    let language = context.language;
    match learning::opinion(context.host, context.caller, exploration, game.clone()).await {
        Ok(opinion) => {
            Ok(opinion.and_then(|opinion| kinds::tell_opinion(language, game.view(), opinion)))
        }
        Err(host::Error::FromLiveGame) => Ok(Some(say!(language, "from-live-game"))),
        Err(error) => Err(error.into()),
    }
}

struct Showing<'a> {
    exploration: &'a Exploration,
    position: &'a Position,
    at: StudyAt,
    user: UserId,
    language: Language,
}

impl Showing<'_> {
    fn lines(&self) -> Vec<String> {
        let &Self {
            exploration: Exploration { game, study, plan, .. }, position, language, ..
        } = self;
        let is_empty_board = self.is_empty_board();
        let is_share = self.at.source.share().is_some();
        let mut lines = vec![match game {
            Some(game) => say!(language, "explore-game", number = game.id.0),
            None if is_share => say!(language, "explore-share"),
            None if is_empty_board => say!(language, "explore-empty"),
            None => say!(language, "explore-upload", most = host::study::MOST_UPLOADS),
        }];
        let (moves, turn) =
            (in_notation(position.variation(), LONGEST_MOVES), position.shared_moves());
        lines.push(match (position.variation().is_empty(), position.shared == study.turns()) {
            (true, _) if is_empty_board => say!(language, "explore-no-game"),
            (true, true) if game.as_ref().is_some_and(|game| !game.session.is_live()) => {
                say!(language, "explore-final")
            }
            (true, true) if is_share => say!(language, "explore-shared-position"),
            (true, true) => say!(language, "explore-latest"),
            (true, false) if is_share => {
                say!(language, "explore-share-earlier", turn = turn, turns = study.moves())
            }
            (false, _) if is_share => {
                say!(language, "explore-share-line", turn = turn, moves = moves)
            }
            (true, false) => say!(language, "explore-earlier", turn = turn, turns = study.moves()),
            (false, true) if !is_empty_board => {
                say!(language, "explore-line-from-latest", moves = moves)
            }
            (false, _) => say!(language, "explore-line", turn = turn, moves = moves),
        });
        let tried =
            study.tried_from(position.spot).map(|play| format!("`{}`", position.game.notate(play)));
        let (tried, _) = fitting(tried, LONGEST_MOVES);
        lines.extend(
            (!tried.is_empty())
                .then(|| say!(language, "explore-tried", moves = list(language, tried))),
        );
        if !plan.is_empty() {
            let waits_for_own_move = study.after_first_move(plan).is_some();
            lines.push(if waits_for_own_move {
                say!(language, "plan-is-waiting")
            } else {
                say!(language, "plan-is-armed")
            });
        } else if position.spot == study.latest()
            && self.planner().is_some_and(|seat| seat != position.game.to_move().seat())
        {
            lines.push(say!(language, "plan-how"));
        }
        if position.game.outcome().is_none() {
            let colour =
                kinds::seat_name(language, rules::Kind::Hive, position.game.to_move().seat());
            let turn = position.game.moves_made() + 1;
            lines.push(say!(language, "explore-to-move", colour = colour, turn = turn));
        }
        lines
    }

    fn steps(&self) -> [Button; 5] {
        let &Self { at: at @ StudyAt { spot, .. }, language, .. } = self;
        let study = &self.exploration.study;
        let steps = [
            ("⏮".into(), StudyAction::Start, spot != Spot::START),
            ("◀".into(), StudyAction::Back, study.back(spot).is_some()),
            ("▶".into(), StudyAction::Forward, study.forward(spot).is_some()),
            ("⏭".into(), StudyAction::End, study.end(spot).is_some()),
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

    fn actions(&self) -> Vec<Button> {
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
        if !self.position.variation().is_empty() && !self.is_empty_board() {
            let label = match at.source.share() {
                Some(_) => say!(language, "button-to-shared"),
                None => say!(language, "button-to-game"),
            };
            buttons.push(at.button(Tone::Plain, label, StudyAction::Latest));
        }
        if game.as_ref().is_none_or(|game| !game.session.is_live()) {
            let label = if at.with_engine {
                say!(language, "button-engine-off")
            } else {
                say!(language, "button-engine-on")
            };
            buttons.push(StudyAt { with_engine: !at.with_engine, ..at }.back(label));
        }
        if at.with_engine && !self.is_empty_board() {
            buttons.push(to_review(language, at.source));
        }
        buttons.extend(self.share(buttons.len()));
        buttons
    }

    /// It shares a row with `others`. Where that leaves no room for a gap against a double tap, it asks first.
    fn share(&self, others: usize) -> Option<Button> {
        let (language, source, at) = (self.language, self.at.source, At::Spot(self.at.spot));
        match Row::MOST_BUTTONS.saturating_sub(others) {
            _ if self.at.spot == Spot::START => None,
            0 => None,
            1 => Some(Button::new(
                Tone::Plain,
                say!(language, "button-share"),
                &ShareControl::Ask(source, at),
            )),
            _ => Some(to_share(language, source, at)),
        }
    }

    fn is_empty_board(&self) -> bool {
        self.exploration.game.is_none() && self.exploration.study.turns() == 0
    }

    fn planner(&self) -> Option<Seat> {
        host::planner(&self.exploration.game.as_ref()?.session, self.user).ok()
    }

    /// It leads to the preview of a line's first move, if that is the asker's to make now.
    fn play_this_move(&self) -> Option<Button> {
        let Exploration { game, study, .. } = self.exploration;
        let session = &game.as_ref().filter(|_| self.position.shared == study.turns())?.session;
        session.mover(self.user, session.revision()).ok()?;
        let (first, rest) = self.position.variation().split_first()?;
        let Move::Play(piece, to) = first.play else { return None };
        let is_whole_line = rest.iter().all(|turn| turn.play == Move::Pass);
        let label = match (session.is_in_crowd(self.user), is_whole_line) {
            (false, true) => say!(self.language, "button-play-this"),
            (false, false) => say!(self.language, "button-play-first"),
            (true, true) => say!(self.language, "button-vote-this"),
            (true, false) => say!(self.language, "button-vote-first"),
        };
        Some(self.at.button(
            Tone::Good,
            label,
            StudyAction::Preview(session.revision(), piece, to.r, to.q),
        ))
    }
}
