//! `/games`.

use serde::{Deserialize, Serialize};

use super::archive;
use super::controls::{FinishedPage, GamesPage, Showing, to_finished};
use crate::chat::base::names::mention;
use crate::chat::base::text::dotted;
use crate::chat::base::{Button, Choice, Control, Message, Reply, Row, Tone, say};
use crate::chat::handling::options::{GAME, PLAYER, Takes, optional};
use crate::chat::handling::{Context, Feature, Given, Problem, Result, person};
use crate::chat::home::controls::to_home;
use crate::chat::study::controls::{PlanAction, PlanControl};
use crate::chat::views::summary::summary;
use crate::host::games::{self, Filter, GameList};
use crate::host::{Host, HostedGame, study};
use crate::ids::{GameId, Language, UserId};
use crate::rules::Kind;

/// In UTF-16 units. It leaves room in the message for its last lines.
const LONGEST_LIST: usize = 1_500;

/// Brings a game from an unusable channel to this one.
#[derive(Debug, Serialize, Deserialize)]
struct Relocate(GameId);

impl Control for Relocate {
    const TAG: Option<&str> = Some("relocate");
}

/// One page of a list, for someone.
struct Listing<'a> {
    host: &'a Host,
    user: UserId,
    language: Language,
    page: GamesPage,
    /// The games in which the asker has a plan armed.
    planned: &'a [GameId],
}

/// What `/games` is asked for.
#[derive(Clone, Copy, Debug)]
enum Listed {
    Live(GamesPage),
    Finished(FinishedPage),
}

pub fn feature() -> Feature {
    let options = [
        optional("show", Takes::OneOf(|| vec!["mine", "all", "late", "finished"])),
        PLAYER,
        optional("opponent", Takes::Person),
        optional("game", GAME),
    ];
    Feature::default()
        .command("games", &options, read_any, run)
        .controls(in_server)
        .controls(relocate)
}

/// Only finished games are searched by opponent or by game, so either asks for those.
fn read_any(given: Given<'_>) -> Result<Listed> {
    let opponent = given.get("opponent").map(|value| person(given.language, value)).transpose()?;
    let (opponent, kind) =
        (opponent.map(|member| member.id), given.choice("game", Kind::from_key)?);
    match (given.text("show"), opponent.is_some() || kind.is_some()) {
        (Some("finished"), _) | (None, true) => {
            let player = given.player()?.map(|member| member.id);
            Ok(Listed::Finished(FinishedPage(Filter(player, opponent, kind), 0)))
        }
        (Some(_), true) => Err(say!(given.language, "games-only-finished").into()),
        (_, false) => read(given).map(Listed::Live),
    }
}

/// An opponent with no player is the asker's.
async fn run(context: &Context<'_>, listed: Listed) -> Result<Reply> {
    match listed {
        Listed::Live(page) => in_server(context, page).await,
        Listed::Finished(FinishedPage(Filter(player, opponent, kind), page)) => {
            let player = player.or(opponent.map(|_| context.caller.user()));
            let filter = Filter(player, opponent.filter(|_| opponent != player), kind);
            archive::show(context, FinishedPage(filter, page)).await
        }
    }
}

/// For live games alone.
pub fn read(given: Given<'_>) -> Result<GamesPage> {
    let showing = match given.text("show") {
        None | Some("mine") => Showing::Mine,
        Some("all") => Showing::All,
        Some("late") => Showing::Late,
        Some(_) => return Err(Problem::Unknown),
    };
    if given.get("opponent").or(given.get("game")).is_some() {
        return Err(Problem::Unknown);
    }
    Ok(GamesPage(showing, given.player()?.map(|member| member.id), 0))
}

async fn in_server(context: &Context<'_>, page: GamesPage) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let (user, GamesPage(showing, player, _)) = (caller.user(), page);
    let is_own = showing == Showing::Mine && player.is_none_or(|player| player == user);
    let mut found = if is_own {
        games::own_games(host, user, Some(caller.server)).await?
    } else {
        games::games_in_sight(host, caller, player).await?
    };
    let name = player.map(|player| mention(language, player));
    let title = match (showing, name) {
        _ if is_own && found.games.is_empty() => {
            return Ok(Reply::Panel(
                Message::from(say!(language, "games-none"))
                    .with_buttons([to_finished(language), to_home(language)]),
            ));
        }
        _ if is_own => say!(language, "games-title"),
        (Showing::Late, None) => say!(language, "games-title-late"),
        (Showing::Late, Some(name)) => say!(language, "games-title-late-of", name = name),
        (_, None) => say!(language, "games-title-all"),
        (_, Some(name)) => say!(language, "games-title-of", name = name),
    };
    if showing == Showing::Late {
        found.games.retain(|game| game.session.is_late());
    }
    let planned = &study::planned_games(host, user).await?;
    let (message, shown) =
        Listing { host, user, language, page, planned }.message(title, &found).await?;
    let is_stuck = |game: &&HostedGame| {
        let is_playable_here =
            game.location.channel == caller.channel() && !game.session.is_paused();
        game.session.may_relocate(user) && !is_playable_here
    };
    let to_relocate = shown.iter().filter(is_stuck).map(|game| {
        let label = say!(language, "button-relocate", number = game.id.0);
        Button::new(Tone::Plain, label, &Relocate(game.id)).irreversible()
    });
    let mut message = message.with_buttons(to_relocate);
    let to_plan = |game: &HostedGame| {
        Choice::new(
            say!(language, "game-number", number = game.id.0),
            PlanControl(game.id, PlanAction::Show(0)).id(),
        )
    };
    let plans = shown.iter().filter(|game| planned.contains(&game.id)).map(to_plan);
    message.rows.extend(Row::menu(say!(language, "plan-menu"), plans));
    message = message.with_buttons([to_finished(language), to_home(language)]);
    message.rows.truncate(Row::MOST);
    Ok(Reply::Panel(message))
}

/// A person's own games in every server.
pub async fn everywhere(
    host: &Host,
    user: UserId,
    language: Language,
    page: GamesPage,
) -> Result<Reply> {
    let GamesPage(showing, player, _) = page;
    if showing != Showing::Mine || player.is_some_and(|player| player != user) {
        return Err(say!(language, "games-only-own").into());
    }
    let found = games::own_games(host, user, None).await?;
    if found.games.is_empty() {
        return Ok(Reply::Panel(say!(language, "games-none-anywhere").into()));
    }
    let title = say!(language, "games-title-everywhere");
    let planned = &study::planned_games(host, user).await?;
    Ok(Reply::Panel(
        Listing { host, user, language, page, planned }.message(title, &found).await?.0,
    ))
}

async fn relocate(context: &Context<'_>, Relocate(game): Relocate) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    Ok(context
        .announce(games::relocate(host, caller, &games::game(host, caller, game).await?).await?))
}

impl Listing<'_> {
    /// As many games as fit, and which those are.
    async fn message<'g>(
        &self,
        title: String,
        found: &'g GameList,
    ) -> Result<(Message, &'g [HostedGame])> {
        let language = self.language;
        let GamesPage(showing, player, skip) = self.page;
        // Games may have ended since the button was made.
        let skip = if skip < found.games.len() { skip } else { 0 };
        let rest = &found.games[skip..];
        let mut message = Message::from(title);
        let mut shown = 0;
        for game in rest {
            let mut parts = vec![summary(self.host, language, self.user, game).await?];
            parts.extend(
                self.planned.contains(&game.id).then(|| say!(language, "games-plan-armed")),
            );
            let line = format!("- {}", dotted(parts));
            if message.text.encode_utf16().chain(line.encode_utf16()).count() > LONGEST_LIST {
                break;
            }
            message.add_line(&line);
            shown += 1;
        }
        let more = rest.len() - shown;
        let notes = [
            rest.is_empty().then(|| say!(language, "games-empty")),
            (more > 0).then(|| say!(language, "games-more", count = more)),
            (found.hidden > 0).then(|| say!(language, "games-hidden", count = found.hidden)),
            (found.unread > 0).then(|| say!(language, "games-unread", count = found.unread)),
        ];
        notes.iter().flatten().for_each(|note| message.add_line(note));
        let turn_to =
            |label, skip| Button::new(Tone::Plain, label, &GamesPage(showing, player, skip));
        let pages = [
            (skip > 0).then(|| turn_to(say!(language, "button-first-page"), 0)),
            (more > 0).then(|| turn_to(say!(language, "button-next"), skip + shown)),
        ];
        Ok((message.with_buttons(pages.into_iter().flatten()), &rest[..shown]))
    }
}
