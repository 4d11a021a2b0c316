//! Taking a vacation, and saying first what it will not stop.

use crate::chat::base::names::link;
use crate::chat::base::text::dotted;
use crate::chat::base::{Style, lines_within, say};
use crate::chat::handling::{Context, Result};
use crate::chat::views::event::bold_name;
use crate::host::{events, people};
use crate::session::Person;

/// In UTF-16 units.
const LONGEST_LIST: usize = 700;

/// None if it would stop everything, or would not begin.
pub async fn question(context: &Context<'_>, days: u8) -> Result<Option<String>> {
    let &Context { host, caller, language, .. } = context;
    let (mut person, now) = (people::person(host, caller).await?, host.now());
    person.take_vacation(days, now);
    let Some(until) = person.away_until(now) else { return Ok(None) };
    let games = people::games_without_vacations(host, caller).await?;
    let events = events::without_vacations(host, caller, until).await?;
    let games = games.iter().map(|game| {
        dotted([say!(language, "game-number", number = game.id.0), link(game.location.channel)])
    });
    let events = events.iter().map(|info| bold_name(language, info, Style::FULL));

    let mut lines = vec![];
    for (heading, items) in [
        (say!(language, "vacation-games-go-on"), Vec::from_iter(games)),
        (say!(language, "vacation-events-go-on"), Vec::from_iter(events)),
    ] {
        if !items.is_empty() {
            lines.push(heading);
            lines.extend(lines_within(
                language,
                LONGEST_LIST,
                items.iter().map(|item| format!("- {item}")),
            ));
        }
    }
    Ok((!lines.is_empty())
        .then(|| format!("{}\n{}", lines.join("\n"), say!(language, "confirm-vacation"))))
}

/// With 0 `days`, it ends any vacation.
pub async fn take(context: &Context<'_>, days: u8) -> Result<Person> {
    let &Context { host, caller, language, .. } = context;
    let now = host.now();
    let person =
        people::update_person(host, caller, |person| person.take_vacation(days, now)).await?;
    if days > 0 && person.away_until(now).is_none() {
        return Err(say!(language, "vacation-used-up").into());
    }
    Ok(person)
}
