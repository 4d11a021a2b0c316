//! `/explore`, and the buttons of its panel.

mod cards;
mod lines;
mod my_plan;
mod opening;
mod panel;
mod plan_wording;
mod planning;
mod preview;

pub use cards::try_cards;
pub use my_plan::my_plan;
pub use opening::{ExploreOptions, TypedLine, open, run};

use super::context::Context;
use super::problem::Result;
use crate::chat::base::{Reply, StudyAction, StudyAt, StudyControl};
use crate::study::{Move, Spot, Study};

pub async fn press(
    context: &Context<'_>,
    StudyControl { at, action }: StudyControl,
) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    let StudyAt { source, spot, .. } = at;
    let go = async |to: fn(&Study, Spot) -> Option<Spot>| {
        let exploration = host.explore(caller, source).await?;
        let spot = to(&exploration.study, spot).unwrap_or(spot);
        panel::show(context, exploration, StudyAt { spot, ..at }, "", None).await
    };
    match action {
        StudyAction::Pick(step) => {
            panel::show(context, host.explore(caller, source).await?, at, &step, None).await
        }
        StudyAction::Play(play) => lines::add(context, at, play).await,
        StudyAction::Preview(revision, piece, to) => {
            preview::show(context, at, revision, Move::Play(piece, to)).await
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
        StudyAction::Plan { revision, may_replace } => {
            planning::save(context, at, revision, may_replace).await
        }
    }
}
