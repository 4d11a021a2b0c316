//! Play this move: the one way from Explore to a real move.

use crate::chat::base::picker::{Picker, Previews, Target};
use crate::chat::base::{GameAt, Reply, StudyAt, Tap};
use crate::chat::games;
use crate::chat::handlers::context::Context;
use crate::chat::handlers::problem::{Problem, Result};
use crate::chat::views::board::Board;
use crate::host::Source;
use crate::rules::{self, hive::Move};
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
    let game = host.game(caller, id).await?;
    let session = &game.session;
    let seat = session.mover(caller.user(), revision)?;
    let target = &|tap| match tap {
        Tap::Step(_) => from.step(String::new()),
        Tap::Chosen(play) => GameAt { game: id, revision }.chosen(play),
    };
    let picker = Picker { language, seat, target, previews: Previews::All };
    let panel = games::preview(&picker, session.game().view(), rules::Move::Hive(play))
        .ok_or(Problem::Unknown)?;
    let board = Board::of(session, context.seat_names(&game).await?, language);
    Ok(Reply::Panel(board.in_panel(vec![], panel).await?))
}
