//! Adding to one's lines, listing them, and deleting them.

use super::controls::StudyAction;
use super::panel::{self, StudyAt, in_notation};
use crate::chat::base::{Choice, Control, Message, Reply, Row, Tone, say};
use crate::chat::handling::{Context, Result};
use crate::host::study;
use crate::ids::Language;
use crate::study::{MOST_MOVES, Move, Position, Refusal, Spot, Study};

/// In UTF-16 units.
const ROOM_FOR_LINE: usize = 1_000;
const ROOM_IN_MENU: usize = 60;

pub async fn add(context: &Context<'_>, at: StudyAt, play: Move) -> Result<Reply> {
    let adding = move |study: &mut Study| study.play(at.spot, &[play]);
    let (exploration, spot) =
        study::change_lines(context.host, context.caller, at.source, adding).await?;
    panel::show(context, exploration, StudyAt { spot, ..at }, "", None).await
}

/// Says how much has gone, and shows the spot that `delete` gives.
pub async fn delete(
    context: &Context<'_>,
    at: StudyAt,
    delete: impl FnOnce(&mut Study) -> Result<Spot, Refusal> + Send + 'static,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let deleting = move |study: &mut Study| {
        let before = study.own_moves();
        Ok((delete(study)?, before - study.own_moves()))
    };
    let (exploration, (spot, moves)) =
        study::change_lines(host, caller, at.source, deleting).await?;
    let note = if exploration.plan.is_empty() {
        say!(language, "explore-deleted", moves = moves)
    } else {
        say!(language, "explore-deleted-plan-stays", moves = moves)
    };
    panel::show(context, exploration, StudyAt { spot, ..at }, "", Some(note)).await
}

/// A menu of the newest lines, and the ways to delete the one that `at` is in, or all.
pub async fn list(context: &Context<'_>, at: StudyAt) -> Result<Reply> {
    let language = context.language;
    let study = study::explore(context.host, context.caller, at.source).await?.study;
    Ok(Reply::Panel(tokio::task::spawn_blocking(move || listing(language, &study, at)).await?))
}

fn listing(language: Language, study: &Study, at: StudyAt) -> Message {
    let ends = study.ends();
    let mut message = Message::from(say!(
        language,
        "explore-lines",
        count = ends.len(),
        moves = study.own_moves(),
        most = MOST_MOVES
    ));
    let option = |end: Position| {
        // A label has no code spans.
        let moves =
            in_notation(end.variation(), ROOM_IN_MENU).replace("` `", "; ").replace('`', "");
        let label = say!(
            language,
            "explore-line-label",
            turn = end.shared_moves() + 1,
            count = end.game.moves_made() - end.shared_moves(),
            moves = moves
        );
        Choice::new(
            label,
            StudyAt { spot: end.spot, ..at }.control(StudyAction::Pick(String::new())).id(),
        )
    };
    let options = ends.iter().filter_map(|&end| study.position(end).ok()).map(option);
    message.rows.extend(Row::menu(say!(language, "explore-menu"), options));

    let mut buttons = vec![at.back(say!(language, "button-back"))];
    let mut rest = study.clone();
    if let (Ok(here), Ok(_)) = (study.position(at.spot), rest.delete(at.spot)) {
        let count = ends.iter().filter(|&&end| rest.position(end).is_err()).count();
        message.add_line(&say!(
            language,
            "explore-this-line",
            line = in_notation(here.variation(), ROOM_FOR_LINE),
            count = count,
            moves = study.own_moves() - rest.own_moves()
        ));
        let label = say!(language, "button-delete-line", count = count);
        buttons.push(at.button(Tone::Danger, label, StudyAction::Delete));
    }
    buttons.push(at.button(Tone::Danger, say!(language, "button-reset"), StudyAction::AskToReset));
    message.with_buttons(buttons)
}

pub fn ask_to_reset(context: &Context<'_>, at: StudyAt) -> Reply {
    let language = context.language;
    Reply::Panel(Message::from(say!(language, "confirm-reset")).with_buttons([
        at.button(Tone::Danger, say!(language, "button-confirm"), StudyAction::Reset),
        at.back(say!(language, "button-cancel")),
    ]))
}
