//! Which event is meant.

use crate::chat::base::text::{fold, quote};
use crate::chat::base::{Choice, Style, say};
use crate::chat::handling::{Context, Result};
use crate::chat::views::event::name;
use crate::host::{TournamentInfo, events};
use crate::ids::{Language, TournamentId};

/// The one that `typed` names, by its number or its whole name, or with no text the channel's. Of
/// several with one name, it is the open one or else the latest.
pub async fn find(context: &Context<'_>, typed: Option<&str>) -> Result<TournamentId> {
    let &Context { host, caller, language, .. } = context;
    let Some(typed) = typed else { return Ok(events::tournament_here(host, caller).await?) };
    if let Some(id) = read_number(typed) {
        return Ok(id);
    }
    let is_named = |info: &TournamentInfo| spellings(info).any(|name| name == fold(typed));
    let found = events::tournaments(host, caller.server).await?.into_iter().find(is_named);
    Ok(found.ok_or_else(|| say!(language, "event-unknown", text = quote(typed)))?.id)
}

pub async fn suggest(context: &Context<'_>, typed: &str) -> Result<Vec<Choice>> {
    let language = context.language;
    let typed = fold(typed);
    let fits = |info: &&TournamentInfo| {
        spellings(info).chain([value(info)]).any(|name| name.contains(&typed))
    };
    let choice = |info: &TournamentInfo| {
        let name = name(language, info, Style::FULL);
        let label = if info.is_open { name } else { say!(language, "event-closed", name = name) };
        Choice::explained(value(info), &label)
    };
    let all = events::tournaments(context.host, context.caller.server).await?;
    Ok(all.iter().filter(fits).take(Choice::MOST).map(choice).collect())
}

pub fn value(info: &TournamentInfo) -> String {
    format!("#{}", info.id)
}

/// Reads `#12`, or a suggestion's label, which begins so.
fn read_number(typed: &str) -> Option<TournamentId> {
    let value = typed.split_once(" · ").map_or(typed, |(value, _)| value);
    fold(value).strip_prefix('#')?.parse().ok().map(TournamentId)
}

/// Its name, folded, with its season in each language and without.
fn spellings(info: &TournamentInfo) -> impl Iterator<Item = String> {
    let with_season = Language::ALL.map(|language| name(language, info, Style::FULL));
    with_season.into_iter().chain([info.name.clone()]).map(|name| fold(&name))
}
