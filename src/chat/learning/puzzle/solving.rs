//! The private panel in which one puzzle is solved.

use super::posing::{task, title};
use crate::chat::base::picker::{Panel, Picker, Previews};
use crate::chat::base::{Button, Control, Reply, Row, Tap, Tone, say};
use crate::chat::handling::{Context, Problem, Result};
use crate::chat::kinds;
use crate::chat::learning::controls::{PuzzleAction, PuzzleControl};
use crate::chat::standings::controls::to_solvers;
use crate::chat::views::board::Board;
use crate::host::learning::{self, Posed};
use crate::ids::Language;
use crate::puzzles::{Attempt, Judgement, Line, Outcome};
use crate::render::{Focus, Label};
use crate::rules::hive::Turn;
use crate::rules::{Kind, Move, View};

pub async fn act(
    context: &Context<'_>,
    posed: Posed,
    line: Line,
    action: PuzzleAction,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let attempt = Attempt::new(posed.puzzle, &line).ok_or(Problem::Unknown)?;
    match action {
        PuzzleAction::Tap(Tap::Step(step)) => ask(context, posed, attempt, &step, None).await,
        PuzzleAction::Tap(Tap::Chosen(Move::NightWatch(_))) => Err(Problem::Unknown),
        PuzzleAction::Tap(Tap::Chosen(Move::Hive(play))) => {
            let (judgement, attempt) =
                learning::step_attempt(host, caller, attempt, move |attempt| attempt.play(play))
                    .await?;
            match judgement.ok_or(Problem::Unknown)? {
                Judgement::Right => ask(context, posed, attempt, "", None).await,
                Judgement::Solved => {
                    learning::note_try(host, caller, posed, Outcome::SolvedAtOnce).await?;
                    close(context, posed, attempt, true).await
                }
                Judgement::Wrong { escape } => {
                    learning::note_try(host, caller, posed, Outcome::Slipped).await?;
                    let tried = kinds::foretell_turn(
                        language,
                        attempt.game.clone().play(play).map_err(|_| Problem::Unknown)?,
                    );
                    let moves = attempt.moves_left();
                    let mut note = say!(language, "puzzle-wrong", play = tried, moves = moves);
                    if let Some(escape) = escape {
                        note = format!(
                            "{note}\n{}",
                            say!(language, "puzzle-escape", play = by_side(language, escape))
                        );
                    }
                    ask(context, posed, attempt, "", Some(note)).await
                }
            }
        }
        PuzzleAction::Hint => {
            let (play, attempt) =
                learning::step_attempt(host, caller, attempt, |attempt| attempt.winning_move())
                    .await?;
            let (hint, step) = play
                .and_then(|play| kinds::puzzle_hint(language, &attempt.game, play))
                .ok_or(Problem::Unknown)?;
            learning::note_try(host, caller, posed, Outcome::Slipped).await?;
            ask(context, posed, attempt, &step, Some(hint)).await
        }
        PuzzleAction::Solution => {
            let (_, attempt) =
                learning::step_attempt(host, caller, attempt, Attempt::finish).await?;
            learning::note_try(host, caller, posed, Outcome::Shown).await?;
            close(context, posed, attempt, false).await
        }
    }
}

/// "Black: Move ant 1, left of White's queen".
fn by_side(language: Language, turn: Turn) -> String {
    let colour = kinds::seat_name(language, Kind::Hive, turn.by.seat());
    say!(language, "puzzle-turn", colour = colour, play = kinds::foretell_turn(language, turn))
}

/// The picker at `step`, under any remark.
async fn ask(
    context: &Context<'_>,
    posed: Posed,
    attempt: Attempt,
    step: &str,
    remark: Option<String>,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let control =
        |action| PuzzleControl::At(posed.puzzle.id, posed.day, attempt.line.clone(), action);
    let target = &|tap| control(PuzzleAction::Tap(tap)).id();
    let picker = Picker { language, seat: attempt.solver.seat(), target, previews: Previews::None };
    let mut panel =
        kinds::pick(&picker, View::Hive(&attempt.game), step).ok_or(Problem::Unknown)?;
    if step.is_empty() {
        panel.message = panel.message.with_buttons([
            Button::new(Tone::Plain, say!(language, "button-hint"), &control(PuzzleAction::Hint)),
            Button::new(
                Tone::Plain,
                say!(language, "button-solution"),
                &control(PuzzleAction::Solution),
            ),
        ]);
    }

    let mut lines = vec![title(language, posed)];
    let record = learning::puzzle_record(host, caller, posed).await?;
    if record.outcome.is_some_and(|outcome| outcome != Outcome::Slipped) {
        lines.push(say!(language, "puzzle-known"));
    } else if record.is_late {
        lines.push(say!(language, "puzzle-late"));
    }
    let defended = attempt
        .turns()
        .last()
        .map(|&defence| say!(language, "puzzle-right", defence = by_side(language, defence)));
    lines.extend(remark.or(defended));
    lines.push(task(language, &attempt));
    let board = Board::for_practice(&attempt.game.into(), language, Label::Puzzle);
    Ok(Reply::Panel(board.in_panel(lines, panel).await?))
}

/// The whole line, and how the solver now stands.
async fn close(
    context: &Context<'_>,
    posed: Posed,
    attempt: Attempt,
    is_solved: bool,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let record = learning::puzzle_record(host, caller, posed).await?;
    let verdict = match record.outcome {
        _ if !is_solved => say!(language, "puzzle-solution"),
        Some(Outcome::SolvedAtOnce) => say!(language, "puzzle-solved-at-once"),
        Some(Outcome::Shown) => say!(language, "puzzle-solved-after-solution"),
        _ => say!(language, "puzzle-solved"),
    };
    let mut lines = vec![title(language, posed), verdict];
    lines.extend(attempt.turns().iter().map(|&turn| format!("- {}", by_side(language, turn))));
    let standing = say!(language, "puzzle-standing", level = record.level, streak = record.streak);

    let button = |tone, label, control| Button::new(tone, label, &control);
    let mut buttons =
        vec![button(Tone::Main, say!(language, "button-next-puzzle"), PuzzleControl::Next)];
    if posed.day != Some(learning::today(host)) {
        buttons.push(button(
            Tone::Plain,
            say!(language, "button-daily-puzzle"),
            PuzzleControl::Daily,
        ));
    }
    let again = PuzzleControl::start(posed);
    buttons
        .extend([button(Tone::Plain, say!(language, "button-again"), again), to_solvers(language)]);
    let panel = Panel::new(standing, Focus::LastMove, vec![Row::Buttons(buttons)]);
    let board = Board::for_practice(&attempt.game.into(), language, Label::Puzzle);
    Ok(Reply::Panel(board.in_panel(lines, panel).await?))
}
