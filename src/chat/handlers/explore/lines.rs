//! Adding to one's lines, listing them, and deleting them.

use super::panel::{self, At, in_notation};
use crate::chat::base::{Choice, Message, Reply, Row, StudyAction, Tone, say};
use crate::chat::handlers::context::Context;
use crate::chat::handlers::problem::Result;
use crate::host::Source;
use crate::ids::Language;
use crate::study::{MOST_MOVES, Position, Refusal, Spot, Study};

/// In UTF-16 units.
const LONGEST_LINE: usize = 1_000;
const LONGEST_IN_MENU: usize = 64;

/// Changes the lines, and shows the spot that the change gives.
pub async fn change(
    context: &Context<'_>,
    source: Source,
    change: impl FnOnce(&mut Study) -> Result<Spot, Refusal> + Send + 'static,
) -> Result<Reply> {
    let (exploration, spot) = context.host.change_lines(context.caller, source, change).await?;
    panel::show(context, exploration, spot, "", None).await
}

/// A menu of the newest lines, and the ways to delete the one that `spot` is in, or all.
pub async fn list(context: &Context<'_>, source: Source, spot: Spot) -> Result<Reply> {
    let language = context.language;
    let study = context.host.explore(context.caller, source).await?.study;
    let at = At { source, spot };
    Ok(Reply::Panel(tokio::task::spawn_blocking(move || listing(language, &study, at)).await?))
}

fn listing(language: Language, study: &Study, at: At) -> Message {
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
            in_notation(end.variation(), LONGEST_IN_MENU).replace("` `", "; ").replace('`', "");
        let label = say!(
            language,
            "explore-line-label",
            turn = end.shared,
            count = end.variation().len(),
            moves = moves
        );
        Choice::new(
            label,
            At { spot: end.spot, ..at }.control(StudyAction::Pick(String::new())).encode(),
        )
    };
    let options = ends.iter().filter_map(|&end| study.position(end).ok()).map(option);
    message.rows.extend(Row::menu(say!(language, "explore-menu"), options));

    let mut buttons = vec![at.back(say!(language, "button-back"))];
    if let Some(here) = study.position(at.spot).ok().filter(|here| !here.variation().is_empty()) {
        message.add_line(&say!(
            language,
            "explore-this-line",
            moves = in_notation(here.variation(), LONGEST_LINE)
        ));
        buttons.push(at.button(
            Tone::Danger,
            say!(language, "button-delete-line"),
            StudyAction::Delete,
        ));
    }
    buttons.push(at.button(Tone::Danger, say!(language, "button-reset"), StudyAction::AskToReset));
    message.with_buttons(buttons)
}

pub fn ask_to_reset(context: &Context<'_>, source: Source, spot: Spot) -> Reply {
    let language = context.language;
    let at = At { source, spot };
    Reply::Panel(Message::from(say!(language, "confirm-reset")).with_buttons([
        at.button(Tone::Danger, say!(language, "button-confirm"), StudyAction::Reset),
        at.back(say!(language, "button-cancel")),
    ]))
}
