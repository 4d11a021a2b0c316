//! `/event edit`.

use super::choices::{self, Chosen};
use super::finding;
use super::seeding::SeedList;
use crate::chat::base::{Reply, say};
use crate::chat::handling::options::{OptionSpec, Takes, optional};
use crate::chat::handling::{Context, Given, Result};
use crate::host::events::{self, Edit};

#[derive(Debug)]
pub struct Command {
    event: Option<String>,
    moves_here: bool,
    chosen: Chosen,
}

pub fn options(event: OptionSpec) -> Vec<OptionSpec> {
    [vec![event, optional("here", Takes::Flag), optional("name", Takes::Text)], choices::options()]
        .concat()
}

pub fn read(given: Given<'_>) -> Result<Command> {
    Ok(Command {
        event: given.text("event").map(String::from),
        moves_here: given.flag("here").unwrap_or(false),
        chosen: Chosen::read(given)?,
    })
}

pub async fn edit(
    context: &Context<'_>,
    Command { event, moves_here, chosen }: Command,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let organiser = events::as_organiser(host, caller).await?;
    let id = finding::find(context, event.as_deref()).await?;
    let (choices, warning) = chosen.in_own_zone(context).await?;
    if chosen.seeds.is_some() {
        events::tournament(host, caller.server, id).await?.state.tournament.check_is_entering()?;
    }
    let list = SeedList::read(context, chosen.seeds).await?;
    let edit = Edit { name: chosen.name, choices, seeds: list.order().map(Vec::from), moves_here };
    let owed = match list {
        _ if edit != Edit::default() => events::edit_tournament(host, organiser, id, &edit).await?,
        SeedList::InDoubt(_) => None,
        _ => return Err(say!(language, "event-edit-nothing").into()),
    };
    let mut receipt = list.report(context, id).await?;
    receipt.add_heading(&warning.unwrap_or_default());
    Ok(if receipt.text.is_empty() {
        context.announce(owed)
    } else {
        context.announce_beside(owed, receipt)
    })
}
