//! `/find`: keep me in so many games.

mod avoiding;
pub mod controls;
mod managing;
mod panel;

use self::controls::FindControl;
use super::base::{Reply, say};
use super::handling::options::{CLOCK, GAME, optional, within};
use super::handling::{Context, Feature, Given, Result, offered};
use crate::host::matchmaking::{self, Asking, MOST_GAMES};
use crate::rules::Kind;
use crate::session::Clock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Options {
    kind: Option<Kind>,
    games: Option<u8>,
    clock: Option<Clock>,
    players: Option<usize>,
}

pub fn feature() -> Feature {
    let options = [
        optional("game", GAME),
        optional("games", within(0..=MOST_GAMES)),
        CLOCK,
        optional("players", within(2..=4)),
    ];
    Feature::default().command("find", &options, read, run).controls(press)
}

fn read(given: Given<'_>) -> Result<Options> {
    let players = given.integer("players")?;
    // Only Night Watch has a choice of players.
    let kind = given.choice("game", Kind::from_key)?.or(players.map(|_| Kind::NightWatch));
    if kind == Some(Kind::Hive) && players.is_some_and(|players| players != 2) {
        return Err(say!(given.language, "find-hive-is-for-two").into());
    }
    Ok(Options { kind, games: given.integer("games")?, clock: given.clock()?, players })
}

/// With no game, it means that of the asker's one request, or else Hive. Stopping with none stops all.
async fn run(context: &Context<'_>, options: Options) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    let Options { kind, games, clock, players } = options;
    if games == Some(0) {
        matchmaking::stop(host, caller, kind).await?;
    } else if options != Options::default() {
        let kind = match (kind, &matchmaking::own_requests(host, caller).await?[..]) {
            (Some(kind), _) => kind,
            (None, [only]) => only.kind,
            (None, _) => Kind::Hive,
        };
        matchmaking::ask(host, caller, Asking { kind, games, clock, players }).await?;
    }
    panel::show(context).await
}

async fn press(context: &Context<'_>, control: FindControl) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    match control {
        FindControl::Show => {}
        FindControl::Ask(kind, games) => {
            let games = Some(games.clamp(1, MOST_GAMES));
            matchmaking::ask(host, caller, Asking { kind, games, clock: None, players: None })
                .await?;
        }
        FindControl::Clock(kind, clock) => {
            let clock = Some(offered(clock.parse().ok())?);
            matchmaking::ask(host, caller, Asking { kind, games: None, clock, players: None })
                .await?;
        }
        FindControl::Resume(kind) => matchmaking::resume(host, caller, kind).await?,
        FindControl::Stop(kind) => matchmaking::stop(host, caller, Some(kind)).await?,
        FindControl::HearOfSeats(hears) => matchmaking::hear_of_seats(host, caller, hears).await?,
        FindControl::Avoid => return avoiding::add(context).await,
        FindControl::StopAvoiding(user) => return avoiding::remove(context, user).await,
        FindControl::Manage => return managing::show(context).await,
    }
    panel::show(context).await
}
