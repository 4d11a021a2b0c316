//! Saving a line as one's plan.

use super::controls::StudyAction;
use super::panel::{self, StudyAt, in_notation};
use super::plan_wording::{ROOM_FOR_LINE, tell_line};
use crate::chat::base::{Message, Reply, Tone, say};
use crate::chat::handling::{Context, Problem, Result};
use crate::chat::kinds;
use crate::host::study::{self, Exploration};
use crate::host::{self, HostedGame};
use crate::ids::{Language, UserId};
use crate::session::{self, Revision};
use crate::study::{Conflict, Plan, Refusal, Spot};

/// In UTF-16 units.
const ROOM_FOR_WAY_TO_CONFLICT: usize = 200;

/// The game, and the plan that is the line to a spot.
fn line_to(exploration: &Exploration, spot: Spot, user: UserId) -> Result<(&HostedGame, Plan)> {
    let Exploration { game, study, .. } = exploration;
    let game = game.as_ref().ok_or(Problem::Unknown)?;
    let seat = host::planner(&game.session, user)?;
    Ok((game, study.plan_to(&study.position(spot)?, seat)?))
}

/// Shows the line in words or, if the plan has another reply somewhere in it, asks which to keep.
pub async fn ask(context: &Context<'_>, at: StudyAt) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let exploration = study::explore(host, caller, at.source).await?;
    let (game, line) = line_to(&exploration, at.spot, caller.user())?;
    let (saved, position) = (exploration.plan.clone(), game.session.game().clone());
    let trying = move || (line.lines(&position).concat(), saved.with(&line, &position, false));
    let (turns, merged) = tokio::task::spawn_blocking(trying).await?;

    let save = |label, may_replace| {
        at.button(Tone::Good, label, StudyAction::Plan(game.session.revision(), may_replace))
            .irreversible()
    };
    let line = tell_line(
        language,
        &context.seat_names(game).await?,
        game.session.game(),
        &turns,
        ROOM_FOR_LINE,
    );
    let (text, buttons) = match merged {
        Err(Refusal::Conflict(conflict)) => {
            let buttons = [
                save(say!(language, "button-use-new-move"), true),
                at.back(say!(language, "button-keep-move")),
            ];
            (about_conflict(language, &conflict, line), buttons)
        }
        Err(refusal) => return Err(refusal.into()),
        Ok(plan) if plan == exploration.plan => {
            let note = Some(say!(language, "plan-has-that-line"));
            return panel::show(context, exploration, at, "", note).await;
        }
        Ok(_) => {
            let buttons = [
                save(say!(language, "button-confirm"), false),
                at.back(say!(language, "button-cancel")),
            ];
            (say!(language, "confirm-plan", line = line), buttons)
        }
    };
    Ok(Reply::Panel(Message::from(text).with_buttons(buttons)))
}

pub async fn save(
    context: &Context<'_>,
    at: StudyAt,
    revision: Revision,
    may_replace: bool,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let mut exploration = study::explore(host, caller, at.source).await?;
    let armed = match exploration.game.as_ref().filter(|game| game.session.revision() == revision) {
        Some(_) => {
            let (game, line) = line_to(&exploration, at.spot, caller.user())?;
            study::arm_plan(host, caller, game, revision, line, may_replace).await
        }
        None => Err(session::Refusal::Stale.into()),
    };
    let (shown, note) = match armed {
        Ok(plan) => {
            exploration.plan = plan;
            saved(language, &exploration)
        }
        Err(host::Error::Study(Refusal::Conflict(_))) => return ask(context, at).await,
        Err(host::Error::Refused(session::Refusal::Stale)) => {
            exploration = study::explore(host, caller, at.source).await?;
            (exploration.study.latest(), say!(language, "plan-too-late"))
        }
        Err(error) => return Err(error.into()),
    };
    panel::show(context, exploration, StudyAt { spot: shown, ..at }, "", Some(note)).await
}

/// Where to go on from a plan that is saved: to the move that it waits for, if that is one's own.
fn saved(language: Language, exploration: &Exploration) -> (Spot, String) {
    match exploration.study.after_first_move(&exploration.plan) {
        Some(spot) => (spot, say!(language, "plan-saved-move-next")),
        None => (exploration.study.latest(), say!(language, "plan-saved")),
    }
}

fn about_conflict(language: Language, conflict: &Conflict, line: String) -> String {
    let clash = match &conflict.after[..] {
        [] => say!(language, "plan-has-another-start"),
        after => {
            let moves = in_notation(after, ROOM_FOR_WAY_TO_CONFLICT);
            say!(language, "plan-has-another-reply", moves = moves)
        }
    };
    say!(
        language,
        "plan-conflict",
        clash = clash,
        saved = kinds::foretell_turn(language, conflict.saved),
        new = kinds::foretell_turn(language, conflict.new),
        line = line,
    )
}
