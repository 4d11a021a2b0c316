//! `/explore`, and the buttons of its panel.

mod cards;
mod lines;
mod opening;
mod panel;
mod plans;

pub use cards::try_cards;
pub use opening::{ExploreOptions, open, run};
pub use plans::{cancel_plan, show_plan};

use super::context::Context;
use super::problem::Result;
use crate::chat::base::{Reply, StudyAction, StudyControl};
use crate::study::{Spot, Study};

pub async fn press(
    context: &Context<'_>,
    StudyControl { source, spot, action }: StudyControl,
) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    let go = async |to: fn(&Study, Spot) -> Option<Spot>| {
        let exploration = host.explore(caller, source).await?;
        let spot = to(&exploration.study, spot).unwrap_or(spot);
        panel::show(context, exploration, spot, "", None).await
    };
    match action {
        StudyAction::Pick(step) => {
            panel::show(context, host.explore(caller, source).await?, spot, &step, None).await
        }
        StudyAction::Play(play) => {
            lines::change(context, source, move |study| study.play(spot, &[play])).await
        }
        StudyAction::Start => go(|_, _| Some(Spot::START)).await,
        StudyAction::Back => go(Study::back).await,
        StudyAction::Forward => go(Study::forward).await,
        StudyAction::Latest => go(|study, _| Some(study.latest())).await,
        StudyAction::Alternative => go(Study::alternative).await,
        StudyAction::Lines => lines::list(context, source, spot).await,
        StudyAction::Delete => {
            lines::change(context, source, move |study| study.delete(spot)).await
        }
        StudyAction::AskToReset => Ok(lines::ask_to_reset(context, source, spot)),
        StudyAction::Reset => lines::change(context, source, |study| Ok(study.clear())).await,
        StudyAction::AskToPlan => plans::ask(context, source, spot).await,
        StudyAction::Plan { revision, may_replace } => {
            plans::save(context, source, spot, revision, may_replace).await
        }
    }
}
