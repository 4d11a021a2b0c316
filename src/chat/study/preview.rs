//! Play this move: the one way from Explore to a real move.

use super::controls::StudyAction;
use super::panel::StudyAt;
use crate::chat::base::picker::{Picker, Previews};
use crate::chat::base::{Control, Reply, Tap};
use crate::chat::games::controls::MoveControl;
use crate::chat::handling::{Context, Problem, Result};
use crate::chat::kinds;
use crate::chat::views::board::Board;
use crate::host::{Source, games};
use crate::rules;
use crate::rules::hive::Move;
use crate::session::Revision;

/// The move is always confirmed. Back returns to Explore, so that no tap meant for exploring lands in the
/// real picker.
pub async fn show(
    context: &Context<'_>,
    from: StudyAt,
    revision: Revision,
    play: Move,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let Source::Game(id) = from.source else { return Err(Problem::Unknown) };
    let game = games::game(host, caller, id).await?;
    let session = &game.session;
    let seat = session.mover(caller.user(), revision)?;
    let target = &|tap| match tap {
        Tap::Step(_) => from.control(StudyAction::Pick(String::new())).id(),
        Tap::Chosen(play) => MoveControl::Move(id, revision, play).id(),
    };
    let picker = Picker { language, seat, target, previews: Previews::All };
    let panel = kinds::preview(&picker, session.game().view(), rules::Move::Hive(play))
        .ok_or(Problem::Unknown)?;
    let board = Board::of(session, context.seat_names(&game).await?, language);
    Ok(Reply::Panel(board.in_panel(vec![], panel).await?))
}
