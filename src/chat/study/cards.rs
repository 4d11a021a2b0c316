//! Explore in a live game of Night Watch: trying the cards in sight on one's own watch. It stores nothing.

use super::controls::ExploreControl;
use super::looking_back;
use crate::chat::base::picker::{Picker, Previews};
use crate::chat::base::{Control, Reply, Tap, say};
use crate::chat::handling::{Context, Problem, Result};
use crate::chat::kinds;
use crate::chat::views::board::Board;
use crate::host::{HostedGame, games};
use crate::ids::GameId;
use crate::render::Label;
use crate::rules::View;
use crate::session::Revision;

/// Once anyone has moved, the cards are others, so it starts again.
pub async fn try_cards(
    context: &Context<'_>,
    id: GameId,
    revision: Revision,
    step: &str,
) -> Result<Reply> {
    let game = games::view_game(context.host, context.caller, id).await?;
    if !game.session.is_live() {
        looking_back::show(context, &game, game.session.game().turns(), "").await
    } else if game.session.revision() == revision {
        show(context, &game, step, None).await
    } else {
        show(context, &game, "", Some(say!(context.language, "try-moved-on"))).await
    }
}

pub async fn show(
    context: &Context<'_>,
    game: &HostedGame,
    step: &str,
    note: Option<String>,
) -> Result<Reply> {
    let language = context.language;
    let session = &game.session;
    let View::NightWatch(table) = session.game().view() else { return Err(Problem::Unknown) };
    let seat = match session.player(context.caller.user()) {
        Err(_) => return Err(say!(language, "try-players-only").into()),
        _ if table.is_setting_up() => return Err(say!(language, "try-too-early").into()),
        Ok(seat) if table.watch(seat).empty_cells().next().is_none() => {
            return Err(say!(language, "try-full").into());
        }
        Ok(seat) => seat,
    };
    let target = &|tap| {
        // Nothing that is tried is ever chosen.
        let step = if let Tap::Step(step) = tap { step } else { String::new() };
        ExploreControl::Try(game.id, session.revision(), step).id()
    };
    let picker = Picker { language, seat, target, previews: Previews::None };
    let panel = kinds::try_cards(&picker, table, step).ok_or(Problem::Unknown)?;
    let heading = say!(language, "try-heading", number = game.id.0);
    let board = Board {
        viewer: Some(seat),
        banner: Some(Label::Exploring),
        ..Board::of(session, context.seat_names(game).await?, language)
    };
    Ok(Reply::Panel(board.in_panel(note.into_iter().chain([heading]).collect(), panel).await?))
}
