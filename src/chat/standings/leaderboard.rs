//! `/leaderboard`.

use futures_util::FutureExt;

use super::controls::{LeaderboardPage, LeadersControl};
use super::page::Page;
use super::solvers;
use crate::chat::base::text::quote;
use crate::chat::base::{Choice, Reply, Style, say, seasons};
use crate::chat::handling::options::{Takes, optional};
use crate::chat::handling::{Context, Feature, Given, Result};
use crate::host::standings;
use crate::ids::Language;
use crate::rating::{RatingList, Season};
use crate::rules::Kind;

/// The leaderboard that is no game's.
const PUZZLES: &str = "puzzles";

#[derive(Debug)]
enum Wanted {
    Ratings(Option<Kind>, Option<Season>),
    Solvers,
}

pub fn feature() -> Feature {
    let boards = || Kind::ALL.iter().map(|kind| kind.key()).chain([PUZZLES]).collect();
    let options = [
        optional("game", Takes::OneOf(boards)),
        optional("season", Takes::Text)
            .suggesting(|context, typed, _| suggest_seasons(context, typed).boxed()),
    ];
    Feature::default()
        .command("leaderboard", &options, read, show)
        .controls(turn_to)
        .controls(in_private)
        .controls(solvers::press)
}

fn read(given: Given<'_>) -> Result<Wanted> {
    let language = given.language;
    let read = |typed| {
        seasons::read(typed).ok_or_else(|| say!(language, "season-unreadable", text = quote(typed)))
    };
    let season = given.text("season").map(read).transpose()?;
    match (given.text("game"), season) {
        (Some(PUZZLES), None | Some(Season::ALL_TIME)) => Ok(Wanted::Solvers),
        (Some(PUZZLES), _) => Err(say!(language, "puzzle-no-seasons").into()),
        _ => Ok(Wanted::Ratings(given.choice("game", Kind::from_key)?, season)),
    }
}

async fn show(context: &Context<'_>, wanted: Wanted) -> Result<Reply> {
    let Wanted::Ratings(kind, season) = wanted else { return solvers::show(context).await };
    let &Context { host, caller, .. } = context;
    let rating_list = standings::choose_rating_list(host, caller.server, kind, season).await?;
    let language = host.server(caller.server).await?.language.unwrap_or(context.language);
    Ok(Reply::Public(page(context, rating_list, 0, language).message(host).await?))
}

async fn in_private(context: &Context<'_>, _: LeadersControl) -> Result<Reply> {
    let list =
        standings::choose_rating_list(context.host, context.caller.server, None, None).await?;
    Ok(turn_to(context, LeaderboardPage(list, 0)).await?.apart())
}

/// Pages are turned in private, so that nobody's reading changes what others see.
async fn turn_to(
    context: &Context<'_>,
    LeaderboardPage(rating_list, number): LeaderboardPage,
) -> Result<Reply> {
    Ok(Reply::Panel(
        page(context, rating_list, number, context.language).message(context.host).await?,
    ))
}

async fn suggest_seasons(context: &Context<'_>, typed: &str) -> Result<Vec<Choice>> {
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
