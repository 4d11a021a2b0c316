//! The private panel in which one puzzle is solved.

use super::posing::{board, next_daily, task, title};
use crate::chat::base::picker::{Panel, Picker, Previews};
use crate::chat::base::{Button, Control, Reply, Row, Tap, Tone, say};
use crate::chat::handling::{Context, Problem, Result};
use crate::chat::home::controls::to_home;
use crate::chat::kinds;
use crate::chat::learning::controls::{PuzzleAction, PuzzleControl};
use crate::chat::standings::controls::to_solvers;
use crate::host::learning::{self, Posed};
use crate::ids::Language;
use crate::puzzles::{Attempt, Goal, Judgement, Line, Outcome, Shortfall};
use crate::rules::{Kind, Report, Seat};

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
        PuzzleAction::Tap(Tap::Chosen(play)) => {
            let (judgement, attempt) =
                learning::step_attempt(host, caller, attempt, move |attempt| attempt.play(play))
                    .await?;
            match judgement.ok_or(Problem::Unknown)? {
                Judgement::Right => ask(context, posed, attempt, "", None).await,
                Judgement::Solved => {
                    let counted =
                        learning::note_try(host, caller, posed, Outcome::SolvedAtOnce).await?;
                    let verdict = match counted {
                        Some(Outcome::SolvedAtOnce) => say!(language, "puzzle-solved-at-once"),
                        Some(Outcome::Shown) => say!(language, "puzzle-solved-after-solution"),
                        Some(_) => say!(language, "puzzle-solved"),
                        None => say!(language, "puzzle-solved-again"),
                    };
                    close(context, posed, attempt, verdict).await
                }
                Judgement::Wrong { tried, why } => {
                    learning::note_try(host, caller, posed, Outcome::Slipped).await?;
                    let remark = wrong(language, &attempt, tried, why);
                    ask(context, posed, attempt, "", Some(remark)).await
                }
            }
        }
        PuzzleAction::Hint => {
            let (play, attempt) =
                learning::step_attempt(host, caller, attempt, |attempt| attempt.right_move())
                    .await?;
            let (hint, step) = play
                .and_then(|play| kinds::puzzle_hint(language, attempt.view(), play))
                .ok_or(Problem::Unknown)?;
            learning::note_try(host, caller, posed, Outcome::Slipped).await?;
            ask(context, posed, attempt, &step, Some(hint)).await
        }
        PuzzleAction::Solution => {
            let (_, attempt) =
                learning::step_attempt(host, caller, attempt, Attempt::finish).await?;
            learning::note_try(host, caller, posed, Outcome::Shown).await?;
            let verdict = match posed.puzzle.proof.goal {
                Goal::Win => say!(language, "puzzle-solution"),
                Goal::Score(points) => say!(language, "puzzle-solution-points", points = points),
            };
            close(context, posed, attempt, verdict).await
        }
    }
}

fn wrong(language: Language, attempt: &Attempt, tried: Report, why: Shortfall) -> String {
    let play = kinds::foretell(language, tried);
    match why {
        Shortfall::AtMost(points) => say!(language, "puzzle-short", play = play, points = points),
        Shortfall::NoWin(escape) => {
            let wrong = say!(language, "puzzle-wrong", play = play, moves = attempt.moves_left());
            let escape = escape.map(|turn| {
                say!(
                    language,
                    "puzzle-escape",
                    play = tell(language, (turn.by.seat(), Report::Hive(turn)))
                )
            });
            Vec::from_iter([wrong].into_iter().chain(escape)).join("\n")
        }
    }
}

/// A turn, which in Hive says whose it is: "Black: Move ant 1, left of White's queen".
fn tell(language: Language, (seat, report): (Seat, Report)) -> String {
    let play = kinds::foretell(language, report);
    match report {
        Report::Hive(_) => {
            say!(
                language,
                "puzzle-turn",
                colour = kinds::seat_name(language, Kind::Hive, seat),
                play = play
            )
        }
        Report::NightWatch(_) => play,
    }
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
    let record = learning::puzzle_record(host, caller, posed).await?;
    let control =
        |action| PuzzleControl::At(posed.puzzle.id, posed.day, attempt.line.clone(), action);
    let target = &|tap| control(PuzzleAction::Tap(tap)).id();
    let picker = Picker { language, seat: attempt.solver, target, previews: Previews::OneTry };
    let mut panel = kinds::pick(&picker, attempt.view(), step).ok_or(Problem::Unknown)?;
    if step.is_empty() {
        let button = |label: String, action| {
            let is_rated = record.outcome.is_none();
            let label =
                if is_rated { say!(language, "button-costs-rating", label = label) } else { label };
            Button::new(Tone::Plain, label, &control(action)).irreversible()
        };
        panel.message = panel.message.with_buttons([
            button(say!(language, "button-hint"), PuzzleAction::Hint),
            button(say!(language, "button-solution"), PuzzleAction::Solution),
        ]);
    }

    let mut lines = vec![title(language, posed)];
    if record.outcome.is_some_and(|outcome| outcome != Outcome::Slipped) {
        lines.push(say!(language, "puzzle-known"));
    } else if record.is_late {
        lines.push(say!(language, "puzzle-late"));
    } else if let Some(day) = posed.day.filter(|_| step.is_empty() && attempt.turns.is_empty()) {
        lines.extend(next_daily(language, day));
    }
    let so_far = attempt.turns.last().map(|&turn| match posed.puzzle.proof.goal {
        Goal::Win => say!(language, "puzzle-right", defence = tell(language, turn)),
        Goal::Score(_) => say!(language, "puzzle-on-course", play = tell(language, turn)),
    });
    lines.extend(remark.or(so_far));
    lines.push(task(language, &attempt));
    Ok(Reply::Panel(board(language, &attempt).in_panel(lines, panel).await?))
}

/// The whole line under a `verdict`, and how the solver now stands.
async fn close(
    context: &Context<'_>,
    posed: Posed,
    attempt: Attempt,
    verdict: String,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let (kind, today) = (posed.puzzle.kind(), host.today());
    let record = learning::puzzle_record(host, caller, posed).await?;
    let mut lines = vec![title(language, posed), verdict];
    lines.extend(attempt.turns.iter().map(|&turn| format!("- {}", tell(language, turn))));
    lines.push(say!(
        language,
        "puzzle-rating",
        game = kinds::name(language, kind),
        level = record.level
    ));
    if kind == Kind::Hive {
        lines.push(say!(language, "puzzle-streak", streak = record.streak));
    }

    let button = |tone, label, control| Button::new(tone, label, &control);
    let mut buttons =
        vec![button(Tone::Main, say!(language, "button-next-puzzle"), PuzzleControl::next(kind))];
    if posed.day == Some(today) {
        lines.extend(next_daily(language, today));
    } else {
        buttons.push(button(
            Tone::Plain,
            say!(language, "button-daily-puzzle"),
            PuzzleControl::Daily,
        ));
    }
    let again = PuzzleControl::start(posed);
    buttons.extend([
        button(Tone::Plain, say!(language, "button-again"), again),
        to_solvers(language),
        to_home(language),
    ]);
    let panel = Panel::new(
        String::new(),
        kinds::own_focus(kind, attempt.solver),
        vec![Row::Buttons(buttons)],
    );
    Ok(Reply::Panel(board(language, &attempt).in_panel(lines, panel).await?))
}
