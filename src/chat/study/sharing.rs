//! The Share button, and opening what has been shared.

use super::controls::ShareControl;
use super::panel::{self, StudyAt};
use crate::chat::base::picker::{Panel, Picker, Previews};
use crate::chat::base::{Control, Reply, Tap, say};
use crate::chat::handling::{Context, Feature, Problem, Result};
use crate::chat::kinds;
use crate::chat::views::board::Board;
use crate::host::Source;
use crate::host::sharing::{self, At};
use crate::host::study;
use crate::ids::UploadId;
use crate::render::{Focus, Label};
use crate::rules::View;

pub fn feature() -> Feature {
    Feature::default().controls(press)
}

/// The panel that has the button stays as it is.
async fn press(context: &Context<'_>, control: ShareControl) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let (source, at): (Source, At) = match control {
        ShareControl::Open(id, step) => return open(context, id, &step).await,
        ShareControl::Post(source, at)
        | ShareControl::Ask(source, at)
        | ShareControl::Confirm(source, at) => (source, at),
    };
    let draft = sharing::draft_share(host, caller, source, at).await?;
    let warnings = [
        draft.shows_own_line.then(|| say!(language, "share-own-line")),
        draft.shows_hidden_game.then(|| say!(language, "share-hidden-game")),
    ];
    let (confirm, is_confirmed) =
        (ShareControl::Confirm(source, at), matches!(control, ShareControl::Confirm(..)));
    if !is_confirmed
        && (warnings.iter().any(Option::is_some) || matches!(control, ShareControl::Ask(..)))
    {
        let lines: Vec<_> =
            warnings.into_iter().flatten().chain([say!(language, "confirm-share")]).collect();
        return Ok(context.confirm(lines.join("\n"), &confirm).apart());
    }
    context.check_first_tap(&confirm)?;
    sharing::share(host, caller, draft).await?;
    let done = Reply::Panel(say!(language, "share-done").into());
    Ok(if is_confirmed { done } else { done.apart() })
}

async fn open(context: &Context<'_>, id: UploadId, step: &str) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let share = sharing::shared(host, caller.server, id).await?;
    let view @ View::NightWatch(table) = share.snapshot.game.view() else {
        let source = sharing::open_share(host, caller, share).await?;
        let exploration = study::explore(host, caller, source).await?;
        let at = StudyAt { source, spot: exploration.study.latest(), with_engine: false };
        return panel::show(context, exploration, at, "", None).await;
    };
    let panel = match table.to_move() {
        Some(seat) => {
            let target = &|tap| {
                let step = if let Tap::Step(step) = tap { step } else { String::new() };
                ShareControl::Open(id, step).id()
            };
            let picker = Picker { language, seat, target, previews: Previews::None };
            kinds::try_cards(&picker, table, step).ok_or(Problem::Unknown)?
        }
        None => Panel::new(String::new(), Focus::LastMove, vec![]),
    };
    let board = Board::for_practice(view, language, Label::Exploring);
    Ok(Reply::Panel(board.in_panel(vec![say!(language, "explore-share")], panel).await?))
}
