//! `/leaderboard`.

use super::context::Context;
use super::problem::Result;
use crate::chat::base::{Choice, Reply, Style, seasons};
use crate::chat::views::leaderboard::Page;
use crate::ids::Language;
use crate::rating::{RatingList, Season};
use crate::rules::Kind;

pub async fn show(
    context: &Context<'_>,
    kind: Option<Kind>,
    season: Option<Season>,
) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    let rating_list = host.choose_rating_list(caller.server, kind, season).await?;
    let language = host.server(caller.server).await?.language.unwrap_or(context.language);
    Ok(Reply::Public(page(context, rating_list, 0, language).message(host).await?))
}

/// Pages are turned in private, so that nobody's reading changes what others see.
pub async fn turn_to(context: &Context<'_>, rating_list: RatingList, number: u32) -> Result<Reply> {
    Ok(Reply::Panel(
        page(context, rating_list, number, context.language).message(context.host).await?,
    ))
}

pub async fn suggest_seasons(context: &Context<'_>, typed: &str) -> Result<Vec<Choice>> {
    let latest = context.host.server(context.caller.server).await?.season;
    Ok(seasons::suggest(context.language, latest, typed))
}

fn page(context: &Context<'_>, rating_list: RatingList, number: u32, language: Language) -> Page {
    let caller = context.caller;
    Page {
        server: caller.server,
        rating_list,
        number,
        asker: Some(caller.user()),
        language,
        style: Style::FULL,
    }
}
