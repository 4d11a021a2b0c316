//! Saving a line as one's plan, and seeing and cancelling the plan.

use super::panel::{self, At, in_notation};
use crate::chat::base::names::SeatNames;
use crate::chat::base::text::fitting;
use crate::chat::base::{Button, Control, Message, Reply, StudyAction, Tone, lines_within, say};
use crate::chat::games;
use crate::chat::handlers::context::Context;
use crate::chat::handlers::problem::{Problem, Result};
use crate::host::{self, Exploration, HostedGame, Source};
use crate::ids::{GameId, Language, UserId};
use crate::rules::hive::Turn;
use crate::session::{self, Revision};
use crate::study::{Conflict, Plan, Refusal, Spot};

/// In UTF-16 units. Each leaves room in its message for the rest.
const LONGEST_LINE: usize = 1_400;
const LONGEST_WAY_TO_CONFLICT: usize = 400;

/// The game, and the plan that is the line to a spot.
fn line_to(exploration: &Exploration, spot: Spot, user: UserId) -> Result<(&HostedGame, Plan)> {
    let Exploration { game, study, .. } = exploration;
    let game = game.as_ref().ok_or(Problem::Unknown)?;
    let seat = host::planner(&game.session, user)?;
    Ok((game, study.plan_to(&study.position(spot)?, seat)?))
}

/// Shows the line in words or, if the plan has another reply somewhere in it, asks which to keep.
pub async fn ask(context: &Context<'_>, source: Source, spot: Spot) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let exploration = host.explore(caller, source).await?;
    let (game, line) = line_to(&exploration, spot, caller.user())?;
    let (saved, position) = (exploration.plan.clone(), game.session.game().clone());
    let trying = move || (line.lines(&position).concat(), saved.with(&line, &position, false));
    let (turns, merged) = tokio::task::spawn_blocking(trying).await?;

    let at = At { source, spot };
    let save = |label, may_replace| {
        at.button(
            Tone::Good,
            label,
            StudyAction::Plan { revision: game.session.revision(), may_replace },
        )
    };
    let names = context.seat_names(game).await?;
    let (text, buttons) = match merged {
        Err(Refusal::Conflict(conflict)) => {
            let line =
                in_words(language, &names, &turns, LONGEST_LINE - 2 * LONGEST_WAY_TO_CONFLICT);
            let buttons = [
                save(say!(language, "button-use-new-reply"), true),
                at.back(say!(language, "button-keep-reply")),
            ];
            (about_conflict(language, &conflict, line), buttons)
        }
        merged => {
            merged?;
            let line = in_words(language, &names, &turns, LONGEST_LINE);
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
    source: Source,
    spot: Spot,
    revision: Revision,
    may_replace: bool,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let mut exploration = host.explore(caller, source).await?;
    let armed = match exploration.game.as_ref().filter(|game| game.session.revision() == revision) {
        Some(_) => {
            let (game, line) = line_to(&exploration, spot, caller.user())?;
            host.arm_plan(caller, game, revision, line, may_replace).await
        }
        None => Err(session::Refusal::Stale.into()),
    };
    let (shown, note) = match armed {
        Ok(plan) => {
            exploration.plan = plan;
            saved(language, &exploration)
        }
        Err(host::Error::Study(Refusal::Conflict(_))) => return ask(context, source, spot).await,
        Err(host::Error::Refused(session::Refusal::Stale)) => {
            exploration = host.explore(caller, source).await?;
            (exploration.study.latest(), say!(language, "plan-too-late"))
        }
        Err(error) => return Err(error.into()),
    };
    panel::show(context, exploration, shown, "", Some(note)).await
}

/// Where to go on from a plan that is saved: to the move that it waits for, if that is one's own.
fn saved(language: Language, exploration: &Exploration) -> (Spot, String) {
    match exploration.study.after_first_move(&exploration.plan) {
        Some(spot) => (spot, say!(language, "plan-saved-move-next")),
        None => (exploration.study.latest(), say!(language, "plan-saved")),
    }
}

pub async fn show_plan(context: &Context<'_>, id: GameId) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let game = host.view_game(caller, id).await?;
    let plan = host.plan(caller, id).await?;
    let lines = tokio::task::spawn_blocking(move || plan.lines(game.session.game())).await?;
    let explore = Button::new(Tone::Plain, say!(language, "button-explore"), &Control::Explore(id));
    if lines.is_empty() {
        return Ok(Reply::Panel(
            Message::from(say!(language, "plan-none", number = id.0)).with_buttons([explore]),
        ));
    }
    let listed = lines.iter().map(|line| format!("- {}", in_notation(line, LONGEST_LINE)));
    let listed = lines_within(language, LONGEST_LINE + 200, listed).join("\n");
    let cancel =
        Button::new(Tone::Danger, say!(language, "button-cancel-plan"), &Control::CancelPlan(id));
    let text = say!(language, "plan-lines", number = id.0, count = lines.len(), lines = listed);
    Ok(Reply::Panel(Message::from(text).with_buttons([explore, cancel])))
}

pub async fn cancel_plan(context: &Context<'_>, id: GameId) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let text = if host.cancel_plan(caller, &host.view_game(caller, id).await?).await? {
        say!(language, "plan-cancelled", number = id.0)
    } else {
        say!(language, "plan-none", number = id.0)
    };
    Ok(Reply::Panel(text.into()))
}

/// Each move and its reply or, where those would not fit in `room`, their notation.
fn in_words(language: Language, names: &SeatNames, turns: &[Turn], room: usize) -> String {
    let exchange = |&[theirs, own]: &[Turn; 2]| {
        let [play, reply] = [theirs, own].map(|turn| games::foretell_turn(language, turn));
        say!(
            language,
            "plan-exchange",
            name = names.bold(theirs.by.seat()),
            play = play,
            reply = reply
        )
    };
    let (first, exchanges) = turns.as_rchunks();
    let own_move =
        |&turn| say!(language, "plan-own-move", play = games::foretell_turn(language, turn));
    match fitting(first.iter().map(own_move).chain(exchanges.iter().map(exchange)), room) {
        (all, 0) => all.join("\n"),
        _ => in_notation(turns, room),
    }
}

fn about_conflict(language: Language, conflict: &Conflict, line: String) -> String {
    let clash = match &conflict.after[..] {
        [] => say!(language, "plan-has-another-start"),
        after => {
            let moves = in_notation(after, LONGEST_WAY_TO_CONFLICT);
            say!(language, "plan-has-another-reply", moves = moves)
        }
    };
    say!(
        language,
        "plan-conflict",
        clash = clash,
        saved = games::foretell_turn(language, conflict.saved),
        new = games::foretell_turn(language, conflict.new),
        line = line,
    )
}
