//! `/review`, and the buttons of its panel.

mod improving;
mod playing_on;
mod sheet;
mod showing;
mod stepping;
mod summary;

use self::improving::Exercise;
use self::sheet::Sheet;
use super::controls::{ReviewAction, ReviewControl};
use crate::chat::base::{Reply, Upload, say};
use crate::chat::handling::options::{NUMBER, RECORD};
use crate::chat::handling::{Context, Feature, Result};
use crate::chat::kinds::upload;
use crate::host::{Error, Source, games, learning};
use crate::ids::GameId;

pub fn feature() -> Feature {
    Feature::default()
        .command("review", &[NUMBER, RECORD], |given| given.number_or_record(), run)
        .controls(press)
}

/// With neither a `number` nor a `record`, it is the channel's last game that is over.
async fn run(
    context: &Context<'_>,
    (number, record): (Option<GameId>, Option<Upload>),
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let source = match (record, number) {
        (Some(record), _) => {
            let _only_one = host.begin_long_request(caller)?;
            let game =
                tokio::task::spawn_blocking(move || upload::read(language, &record)).await??;
            learning::keep_upload_to_review(host, caller, game).await?
        }
        (None, Some(id)) => Source::Game(id),
        (None, None) => match games::game_to_review(host, caller).await {
            Err(Error::NoGame | Error::PlaysElsewhere(_)) => {
                return Err(say!(language, "review-which").into());
            }
            found => Source::Game(found?.id),
        },
    };
    press(context, ReviewControl(source, ReviewAction::Summary)).await
}

pub(super) async fn press(
    context: &Context<'_>,
    ReviewControl(source, action): ReviewControl,
) -> Result<Reply> {
    let sheet =
        &Sheet::new(context, learning::ask_for_review(context.host, context.caller, source).await?)
            .await?;
    if !sheet.reviewed.is_whole() {
        return Ok(summary::progress(sheet));
    }
    match action {
        ReviewAction::Summary => summary::show(sheet).await,
        ReviewAction::Animation => summary::animate(sheet).await,
        ReviewAction::First => stepping::show(sheet, 0).await,
        ReviewAction::Last => stepping::show(sheet, sheet.reviewed.length() - 1).await,
        ReviewAction::Move(index) => stepping::show(sheet, index).await,
        // The button is from a review by another engine.
        ReviewAction::Improve(index, _)
        | ReviewAction::Recall(index, _)
        | ReviewAction::Why(index, ..)
            if sheet.verdict(index)?.mark.is_none() =>
        {
            stepping::show(sheet, index).await
        }
        ReviewAction::Improve(index, tap) => Exercise::new(sheet, index)?.tap(tap).await,
        ReviewAction::Answer(index) => Exercise::new(sheet, index)?.answer(None).await,
        ReviewAction::Recall(index, tap) => Exercise::new(sheet, index)?.recalled().tap(tap).await,
        ReviewAction::GiveUp(index) => Exercise::new(sheet, index)?.recalled().answer(None).await,
        ReviewAction::Why(index, step, is_recalled) => {
            showing::show(sheet, index, step, is_recalled).await
        }
        ReviewAction::PlayOn(turns, seat, None) => playing_on::ask(sheet, turns, seat).await,
        ReviewAction::PlayOn(turns, seat, Some(level)) => {
            playing_on::begin(sheet, turns, seat, level).await
        }
    }
}

/// How far a review has got or, once it is whole, its summary. It changes nothing.
pub async fn watch(context: &Context<'_>, source: Source) -> Result<Reply> {
    let sheet =
        &Sheet::new(context, learning::review(context.host, context.caller, source).await?).await?;
    if sheet.reviewed.is_whole() {
        summary::show(sheet).await
    } else {
        Ok(summary::progress(sheet))
    }
}
