//! `/explore`, its panel, plans and sharing.

mod cards;
pub mod controls;
mod lines;
mod looking_back;
mod my_plan;
mod opening;
mod panel;
mod plan_wording;
mod planning;
mod preview;
pub mod shared;
pub mod sharing;

use self::controls::{StudyAction, StudyControl};
use self::panel::StudyAt;
use super::base::Reply;
use super::handling::options::{NUMBER, OptionSpec, RECORD, Takes, optional, within};
use super::handling::{Context, Feature, Result};
use crate::host::study;
use crate::rules::record::MOST_TURNS;
use crate::study::{Hex, Move, Spot, Study};

pub fn feature() -> Feature {
    let moves = OptionSpec { longest: 1_000, ..optional("moves", Takes::Text) };
    let options = [NUMBER, RECORD, optional("after", within(0..=MOST_TURNS)), moves];
    Feature::default()
        .command("explore", &options, opening::read, opening::run)
        .controls(opening::press)
        .controls(press)
        .controls(my_plan::my_plan)
}

async fn press(
    context: &Context<'_>,
    StudyControl(source, spot, with_engine, action): StudyControl,
) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    let at = StudyAt { source, spot, with_engine };
    let go = async |to: fn(&Study, Spot) -> Option<Spot>| {
        let exploration = study::explore(host, caller, source).await?;
        let spot = to(&exploration.study, spot).unwrap_or(spot);
        panel::show(context, exploration, StudyAt { spot, ..at }, "", None).await
    };
    match action {
        StudyAction::Pick(step) => {
            panel::show(context, study::explore(host, caller, source).await?, at, &step, None).await
        }
        StudyAction::Play(piece, r, q) => {
            lines::add(context, at, Move::Play(piece, Hex { r, q })).await
        }
        StudyAction::Pass => lines::add(context, at, Move::Pass).await,
        StudyAction::Preview(revision, piece, r, q) => {
            preview::show(context, at, revision, Move::Play(piece, Hex { r, q })).await
        }
        StudyAction::Start => go(|_, _| Some(Spot::START)).await,
        StudyAction::Back => go(Study::back).await,
        StudyAction::Forward => go(Study::forward).await,
        StudyAction::End => go(Study::end).await,
        StudyAction::Latest => go(|study, _| Some(study.latest())).await,
        StudyAction::Alternative => go(Study::alternative).await,
        StudyAction::Lines => lines::list(context, at).await,
        StudyAction::Delete => lines::delete(context, at, move |study| study.delete(spot)).await,
        StudyAction::AskToReset => Ok(lines::ask_to_reset(context, at)),
        StudyAction::Reset => lines::delete(context, at, |study| Ok(study.clear())).await,
        StudyAction::AskToPlan => planning::ask(context, at).await,
        StudyAction::Plan(revision, may_replace) => {
            planning::save(context, at, revision, may_replace).await
        }
    }
}
