//! `/admin`.

use serde::{Deserialize, Serialize};

use crate::chat::base::{Control, Reply, say};
use crate::chat::handling::options::{
    CLOCK, EXPANSIONS, GAME, NUMBER, OPENING, OptionSpec, PLAYER, Takes, optional, required, within,
};
use crate::chat::handling::{Context, Feature, Given, Problem, Result, Value, nothing, offered};
use crate::host::{Setting, Subject, admin, events, games, standings};
use crate::ids::{GameId, Language};
use crate::rating::Season;
use crate::rules::Kind;
use crate::setup::{self, DefaultOption};

/// The confirmations.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum AdminControl {
    CloseSeason(Season),
    /// Only an event's game is asked about.
    End(GameId),
}

impl Control for AdminControl {}

pub fn feature() -> Feature {
    let show = optional("show", Takes::Flag);
    let languages = Takes::OneOf(|| vec!["en", "ja", "auto"]);
    Feature::default()
        .command("admin lobby", &[show], |given| Ok(Setting::Lobby(is_shown(given))), set)
        .command("admin digest", &[show], |given| Ok(Setting::Digest(is_shown(given))), set)
        .command("admin boards", &[required("keep", Takes::Flag)], read_boards, set)
        .command("admin standings", &[required("game", GAME), show], read_standings, set)
        .command("admin results", &[show], |given| Ok(Setting::Results(is_shown(given))), set)
        .command("admin puzzles", &[show], |given| Ok(Setting::Puzzles(is_shown(given))), set)
        .command("admin organisers", &[optional("role", Takes::Role)], read_organisers, set)
        .command("admin season", &[], nothing, ask_to_close_season)
        .command("admin end", &[NUMBER], |given| given.game_number(), end)
        .command("admin void", &[NUMBER, PLAYER], read_subject, void)
        .command("admin restore", &[NUMBER, PLAYER], read_subject, restore)
        .command("admin cap", &[required("games", within(0..=1000))], read_cap, set)
        .command("admin expansions", &[required("expansions", EXPANSIONS)], read_expansions, set)
        .command("admin opening", &[required("opening", OPENING)], read_opening, set)
        .command("admin threads", &[required("always", Takes::Flag)], read_threads, set)
        .command("admin clock", &[OptionSpec { required: true, ..CLOCK }], read_clock, set)
        .command("admin language", &[required("language", languages)], read_language, set)
        .controls(confirm)
}

fn is_shown(given: Given<'_>) -> bool {
    given.flag("show").unwrap_or(true)
}

fn read_standings(given: Given<'_>) -> Result<Setting> {
    let kind = offered(given.choice("game", Kind::from_key)?)?;
    Ok(Setting::Standings(kind, is_shown(given)))
}

fn read_organisers(given: Given<'_>) -> Result<Setting> {
    Ok(Setting::Organisers(match given.get("role") {
        Some(Value::Role(role)) => Some(*role),
        Some(_) => return Err(Problem::Unknown),
        None => None,
    }))
}

fn read_cap(given: Given<'_>) -> Result<Setting> {
    let games: u32 = offered(given.integer("games")?)?;
    Ok(Setting::Cap((games > 0).then_some(games)))
}

fn read_expansions(given: Given<'_>) -> Result<Setting> {
    let expansions = offered(given.choice("expansions", setup::read_expansions)?)?;
    Ok(Setting::Default(DefaultOption::Expansions(expansions)))
}

fn read_opening(given: Given<'_>) -> Result<Setting> {
    let opening = offered(given.choice("opening", setup::read_opening)?)?;
    Ok(Setting::Default(DefaultOption::Opening(opening)))
}

fn read_boards(given: Given<'_>) -> Result<Setting> {
    Ok(Setting::KeepBoards(offered(given.flag("keep"))?))
}

fn read_threads(given: Given<'_>) -> Result<Setting> {
    Ok(Setting::Threads(offered(given.flag("always"))?))
}

fn read_clock(given: Given<'_>) -> Result<Setting> {
    Ok(Setting::Clock(offered(given.clock()?)?))
}

fn read_language(given: Given<'_>) -> Result<Setting> {
    let language = match offered(given.text("language"))? {
        "auto" => None,
        code => Some(offered(Language::from_code(code))?),
    };
    Ok(Setting::Language(language))
}

fn read_subject(given: Given<'_>) -> Result<Subject> {
    match (given.game_number()?, given.player()?) {
        (Some(game), None) => Ok(Subject::Game(game)),
        (None, Some(member)) => Ok(Subject::Player(member.id)),
        _ => Err(say!(given.language, "void-which").into()),
    }
}

async fn set(context: &Context<'_>, setting: Setting) -> Result<Reply> {
    Ok(context.announce(admin::configure(context.host, context.caller.as_admin()?, setting).await?))
}

async fn void(context: &Context<'_>, subject: Subject) -> Result<Reply> {
    Ok(context
        .announce(standings::void(context.host, context.caller.as_admin()?, subject, true).await?))
}

async fn restore(context: &Context<'_>, subject: Subject) -> Result<Reply> {
    Ok(context
        .announce(standings::void(context.host, context.caller.as_admin()?, subject, false).await?))
}

async fn ask_to_close_season(context: &Context<'_>, (): ()) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    caller.as_admin()?;
    let season = host.server(caller.server).await?.season;
    let question = say!(language, "confirm-season", number = season.0);
    Ok(context.confirm(question, &AdminControl::CloseSeason(season)))
}

/// With no `number`, it is the channel's game.
async fn end(context: &Context<'_>, number: Option<GameId>) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let admin = caller.as_admin()?;
    let game = match number {
        Some(id) => games::game(host, caller, id).await?,
        None => games::game_here(host, caller).await?,
    };
    if !(game.session.is_fixture() && game.session.is_live()) {
        return Ok(context.announce(admin::end_game(host, admin, &game).await?));
    }
    let question = if events::is_ruled(host, game.server, &game.session).await? {
        say!(language, "confirm-end-ruled-game", number = game.id.0)
    } else {
        say!(language, "confirm-end-event-game", number = game.id.0)
    };
    Ok(context.confirm(question, &AdminControl::End(game.id)))
}

async fn confirm(context: &Context<'_>, control: AdminControl) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    let admin = caller.as_admin()?;
    Ok(context.announce(match control {
        AdminControl::CloseSeason(season) => admin::close_season(host, admin, season).await?,
        AdminControl::End(id) => {
            admin::end_game(host, admin, &games::game(host, caller, id).await?).await?
        }
    }))
}
