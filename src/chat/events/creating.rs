//! `/event create`.

use super::choices::{self, Chosen};
use super::seeding::SeedList;
use crate::chat::base::times::moment;
use crate::chat::base::{Reply, Style, say};
use crate::chat::handling::options::{GAME, OptionSpec, Takes, required};
use crate::chat::handling::{Context, Given, Result, offered};
use crate::chat::views::event::bold_name;
use crate::host::events::{self, TournamentProposal};
use crate::rules::Kind;
use crate::tournament::FormatKind;

pub fn options() -> Vec<OptionSpec> {
    let formats = Takes::OneOf(|| FormatKind::ALL.map(FormatKind::key).into());
    let own =
        vec![required("name", Takes::Text), required("game", GAME), required("format", formats)];
    [own, choices::options()].concat()
}

pub fn read(given: Given<'_>) -> Result<(Kind, FormatKind, Chosen)> {
    let kind = offered(given.choice("game", Kind::from_key)?)?;
    let format = offered(given.choice("format", FormatKind::from_key)?)?;
    Ok((kind, format, Chosen::read(given)?))
}

pub async fn create(
    context: &Context<'_>,
    (kind, format, chosen): (Kind, FormatKind, Chosen),
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let organiser = events::as_organiser(host, caller).await?;
    let (choices, warning) = chosen.in_own_zone(context).await?;
    let proposal = TournamentProposal { name: offered(chosen.name)?, format, kind, choices };
    let list = SeedList::read(context, chosen.seeds).await?;
    let hosted =
        events::create_tournament(host, organiser, &proposal, list.order().unwrap_or_default())
            .await?;

    let event = bold_name(language, &hosted.info, Style::FULL);
    let created = say!(
        language,
        "event-created",
        event = event,
        when = moment(language, hosted.state.starts)
    );
    let mut receipt = list.report(context, hosted.info.id).await?;
    receipt.add_heading(&warning.unwrap_or_default());
    receipt.add_heading(&created);
    Ok(Reply::Private(receipt))
}
