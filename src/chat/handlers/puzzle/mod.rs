//! `/puzzle`, and the puzzles' leaderboard.

mod leaderboard;
mod solving;

pub use leaderboard::show as leaderboard;

use super::context::Context;
use super::problem::Result;
use crate::chat::base::{PuzzleAction, PuzzleControl, Reply, Tap, say};
use crate::host::Posed;
use crate::puzzles::Line;

pub async fn press(context: &Context<'_>, control: PuzzleControl) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let open = |posed| solving::act(context, posed, Line::default(), PuzzleAction::Tap(Tap::START));
    match control {
        PuzzleControl::Daily => open(Posed::on(host.today())).await,
        PuzzleControl::Next => {
            open(
                host.next_puzzle(caller)
                    .await?
                    .ok_or_else(|| say!(language, "puzzle-none-left"))?,
            )
            .await
        }
        PuzzleControl::Leaderboard => {
            Ok(Reply::Private(leaderboard::message(context, language).await?))
        }
        PuzzleControl::At(posed, line, action) => solving::act(context, posed, line, action).await,
    }
}
