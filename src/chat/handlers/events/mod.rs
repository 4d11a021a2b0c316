//! `/event`, and an event's buttons.

mod confirming;
mod creating;
mod entries;
mod export;
mod finding;
mod organising;
mod showing;

pub use finding::suggest;

use super::context::Context;
use super::problem::Result;
use crate::chat::base::{EventControl, Reply, Upload};
use crate::host::{RulingProposal, Stage, TournamentProposal};
use crate::ids::{GameId, UserId};

#[derive(Clone, Debug)]
pub enum EventCommand {
    Create {
        proposal: TournamentProposal,
        seeds: Option<Upload>,
    },
    /// With no text, it is for the channel's event.
    About {
        event: Option<String>,
        verb: Verb,
    },
    /// With no game, this channel's.
    Rule(Option<GameId>, RulingProposal),
    List,
}

#[derive(Clone, Copy, Debug)]
pub enum Verb {
    Join,
    Leave,
    Start,
    Show,
    Cancel,
    Export,
    Remove(UserId),
}

pub async fn run(context: &Context<'_>, command: EventCommand) -> Result<Reply> {
    let (event, verb) = match command {
        EventCommand::Create { proposal, seeds } => {
            return creating::create(context, &proposal, seeds).await;
        }
        EventCommand::Rule(game, proposal) => {
            return organising::rule(context, game, proposal, false).await;
        }
        EventCommand::List => return showing::list(context).await,
        EventCommand::About { event, verb } => (event, verb),
    };
    let id = finding::find(context, event.as_deref()).await?;
    match verb {
        Verb::Join => entries::join(context, id).await,
        Verb::Leave => entries::leave(context, id, Stage::Entering).await,
        Verb::Start => organising::ask_to_start(context, id).await,
        Verb::Show => showing::show(context, id).await,
        Verb::Cancel => organising::ask_to_cancel(context, id).await,
        Verb::Export => export::export(context, id).await,
        Verb::Remove(user) => entries::ask_to_remove(context, id, user).await,
    }
}

pub async fn press(context: &Context<'_>, control: EventControl) -> Result<Reply> {
    match control {
        EventControl::Join(id) => entries::join(context, id).await,
        EventControl::Leave(id, stage) => entries::leave(context, id, stage).await,
        EventControl::Show(id) => showing::show(context, id).await,
        EventControl::Page(id, page) => showing::turn_to(context, id, page).await,
        EventControl::Start { id, entrants } => organising::start(context, id, entrants).await,
        EventControl::Cancel(id, stage) => organising::cancel(context, id, stage).await,
        EventControl::Remove(id, stage, user) => entries::remove(context, id, stage, user).await,
        EventControl::Rule(game, proposal) => {
            organising::rule(context, Some(game), proposal, true).await
        }
    }
}
