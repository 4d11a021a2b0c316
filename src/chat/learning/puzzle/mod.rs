//! `/puzzle`, and the daily puzzle's post.

mod posing;
mod solving;

pub use posing::daily_post;

use super::controls::{PuzzleAction, PuzzleControl};
use crate::chat::base::{Reply, Tap, say};
use crate::chat::handling::options::{Takes, optional};
use crate::chat::handling::{Context, Feature, Given, Problem, Result, offered};
use crate::host::learning::{self, Posed};
use crate::puzzles::Line;

pub fn feature() -> Feature {
    let which = optional("which", Takes::OneOf(|| vec!["daily", "next"]));
    Feature::default().command("puzzle", &[which], read, press).controls(press)
}

fn read(given: Given<'_>) -> Result<PuzzleControl> {
    match given.text("which") {
        None | Some("daily") => Ok(PuzzleControl::Daily),
        Some("next") => Ok(PuzzleControl::Next),
        Some(_) => Err(Problem::Unknown),
    }
}

async fn press(context: &Context<'_>, control: PuzzleControl) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let posed = match control {
        PuzzleControl::Daily => Posed::on(learning::today(host)),
        PuzzleControl::Next => learning::next_puzzle(host, caller)
            .await?
            .ok_or_else(|| say!(language, "puzzle-none-left"))?,
        PuzzleControl::At(puzzle, day, line, action) => {
            return solving::act(context, offered(Posed::new(puzzle, day))?, line, action).await;
        }
    };
    solving::act(context, posed, Line::default(), PuzzleAction::Tap(Tap::START)).await
}
