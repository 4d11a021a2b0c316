//! `/puzzle`, and the daily puzzle's post.

mod posing;
mod solving;

pub use posing::daily_post;

use super::controls::{PuzzleAction, PuzzleControl, ReviewAction, ReviewControl};
use super::review;
use crate::chat::base::times::countdown;
use crate::chat::base::{Button, Message, Reply, Tap, Tone, say};
use crate::chat::handling::options::{GAME, Takes, optional};
use crate::chat::handling::{Context, Feature, Given, Problem, Result, offered};
use crate::chat::kinds;
use crate::host::Source;
use crate::host::learning::{self, NextRecall, Posed};
use crate::puzzles::Line;
use crate::rules::Kind;

pub fn feature() -> Feature {
    let which = optional("which", Takes::OneOf(|| vec!["daily", "next", "mine"]));
    Feature::default()
        .command("puzzle", &[which, optional("game", GAME)], read, press)
        .controls(press)
}

/// Night Watch has no daily puzzle, so asking for that gives its next.
fn read(given: Given<'_>) -> Result<PuzzleControl> {
    match (given.text("which"), given.choice("game", Kind::from_key)?) {
        (None | Some("daily"), None | Some(Kind::Hive)) => Ok(PuzzleControl::Daily),
        (None | Some("daily" | "next"), kind) => {
            Ok(PuzzleControl::next(kind.unwrap_or(Kind::Hive)))
        }
        (Some("mine"), kind) => Ok(PuzzleControl::Mine(kind)),
        (Some(_), _) => Err(Problem::Unknown),
    }
}

async fn press(context: &Context<'_>, control: PuzzleControl) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let next = async |kind| -> Result<Posed> {
        let next = learning::next_puzzle(host, caller, kind).await?;
        Ok(next.ok_or_else(|| say!(language, "puzzle-none-left"))?)
    };
    let posed = match control {
        PuzzleControl::Daily => Posed::on(host.today()),
        PuzzleControl::NextOfHive => next(Kind::Hive).await?,
        PuzzleControl::NextOfNightWatch => next(Kind::NightWatch).await?,
        PuzzleControl::Mine(kind) => return recall(context, kind).await,
        PuzzleControl::At(puzzle, day, line, action) => {
            return solving::act(context, offered(Posed::new(puzzle, day))?, line, action).await;
        }
    };
    solving::act(context, posed, Line::default(), PuzzleAction::Tap(Tap::START)).await
}

async fn recall(context: &Context<'_>, kind: Option<Kind>) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let why_not = match learning::next_recall(host, caller, kind).await? {
        NextRecall::Now(game, index) => {
            let control =
                ReviewControl(Source::Game(game), ReviewAction::Recall(index, Tap::START));
            return review::press(context, control).await;
        }
        NextRecall::At(due) => say!(language, "recall-none-due", when = countdown(due)),
        NextRecall::None => match kind {
            Some(kind) => say!(language, "recall-none-in", game = kinds::name(language, kind)),
            None => say!(language, "recall-none"),
        },
    };
    let other = PuzzleControl::next(kind.unwrap_or(Kind::Hive));
    let other = Button::new(Tone::Main, say!(language, "button-other-puzzle"), &other);
    Ok(Reply::Panel(Message::from(why_not).with_buttons([other])))
}
