//! Seeing one's plan, taking a line out of it, and cancelling it.

use super::controls::{ExploreControl, PlanAction, PlanControl};
use super::plan_wording::{ROOM_FOR_LINE, tell_line};
use crate::chat::base::text::fitting;
use crate::chat::base::{Button, Message, Reply, Row, Tone, say};
use crate::chat::handling::{Context, Result};
use crate::host::{HostedGame, games, study};

/// In UTF-16 units. One line always fits.
const ROOM_FOR_LINES: usize = 1_700;

pub async fn my_plan(context: &Context<'_>, PlanControl(id, action): PlanControl) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let game = games::view_game(host, caller, id).await?;
    let note = match action {
        PlanAction::Show(first) => return show(context, game, first, None).await,
        PlanAction::Cancel(plan) if study::cut_plan(host, caller, &game, plan, None).await? => {
            return Ok(Reply::Panel(say!(language, "plan-cancelled", number = id.0).into()));
        }
        PlanAction::RemoveLine(plan, line)
            if study::cut_plan(host, caller, &game, plan, Some(line)).await? =>
        {
            say!(language, "plan-line-removed")
        }
        PlanAction::Cancel(_) | PlanAction::RemoveLine(..) => say!(language, "plan-changed"),
    };
    show(context, game, 0, Some(note)).await
}

/// As many lines as fit, from the `first`.
async fn show(
    context: &Context<'_>,
    game: HostedGame,
    first: usize,
    note: Option<String>,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let (id, names) = (game.id, context.seat_names(&game).await?);
    let plan = study::plan(host, caller, id).await?;
    let fingerprint = plan.fingerprint();
    let telling = move || {
        let game = game.session.game();
        let tell = |(number, line): (usize, Vec<_>)| {
            let line = tell_line(language, &names, game, &line, ROOM_FOR_LINE);
            say!(language, "plan-line", number = number, line = line)
        };
        (1..).zip(plan.lines(game)).map(tell).collect::<Vec<_>>()
    };
    let lines = tokio::task::spawn_blocking(telling).await?;

    let mut message = Message::from(note.unwrap_or_default());
    let mut buttons = vec![Button::new(
        Tone::Plain,
        say!(language, "button-explore"),
        &ExploreControl::Explore(id),
    )];
    if lines.is_empty() {
        message.add_line(&say!(language, "plan-none", number = id.0));
        return Ok(Reply::Panel(message.with_buttons(buttons)));
    }
    let count = lines.len();
    let first = if first < count { first } else { 0 };
    let (shown, _) = fitting(lines.into_iter().skip(first).take(Row::MOST_BUTTONS), ROOM_FOR_LINES);
    let end = first + shown.len();
    message.add_line(&say!(language, "plan-lines", number = id.0, count = count));
    message.add_line(&shown.join("\n"));

    let button = |tone, label, action| Button::new(tone, label, &PlanControl(id, action));
    let removals = (first..end).filter(|_| count > 1).map(|line| {
        let label = say!(language, "button-remove-line", number = line + 1);
        button(Tone::Plain, label, PlanAction::RemoveLine(fingerprint, line)).irreversible()
    });
    buttons
        .extend((first > 0).then(|| {
            button(Tone::Plain, say!(language, "button-first-page"), PlanAction::Show(0))
        }));
    buttons.extend(
        (end < count)
            .then(|| button(Tone::Main, say!(language, "button-next"), PlanAction::Show(end))),
    );
    buttons.push(button(
        Tone::Danger,
        say!(language, "button-cancel-plan"),
        PlanAction::Cancel(fingerprint),
    ));
    Ok(Reply::Panel(message.with_buttons(removals).with_buttons(buttons)))
}
