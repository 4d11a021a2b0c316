//! Lists of live games.

use jiff::Timestamp;

use crate::host::base::{Caller, Host, Result};
use crate::ids::{ChannelId, GameId, ServerId, UserId};
use crate::store::HostedGame;

/// How many of other people's games one list reads, since each is replayed.
const MOST_READ: usize = 500;

/// Live games as they stand now. Those that wait on the asker come first, and then the soonest due.
#[derive(Clone, Debug)]
pub struct GameList {
    pub games: Vec<HostedGame>,
    /// How many more the asker may not see from where they are.
    pub hidden: usize,
    /// How many newer ones were not looked at.
    pub unread: usize,
}

/// The games that `user` plays, waits for or is invited to, in one server or in all.
pub async fn own_games(host: &Host, user: UserId, server: Option<ServerId>) -> Result<GameList> {
    let mut games = vec![];
    for game in host.store.live_games_of(server, user).await? {
        games.push(host.up_to_date(game).await?);
    }
    Ok(GameList { games: by_urgency(games, user), hidden: 0, unread: 0 })
}

/// The games in the caller's server that they may see: everyone's, or one `player`'s.
pub async fn games_in_sight(
    host: &Host,
    caller: &Caller,
    player: Option<UserId>,
) -> Result<GameList> {
    let _only_one = host.begin_long_request(caller)?;
    let own = host.store.live_locations(caller.server, Some(caller.user())).await?;
    let mut listed = host.store.live_locations(caller.server, player).await?;
    let all = listed.len();
    listed.retain(|game @ (_, location)| caller.may_watch(*location) || own.contains(game));
    let mut games = vec![];
    for &(id, _) in listed.iter().take(MOST_READ) {
        if let Some(game) = host.store.live_game(id).await? {
            games.push(host.up_to_date(game).await?);
        }
    }
    Ok(GameList {
        games: by_urgency(games, caller.user()),
        hidden: all - listed.len(),
        unread: listed.len().saturating_sub(MOST_READ),
    })
}

/// The games in any server that wait on `user`, `except` one, the soonest due first. Their clocks
/// are as last saved.
pub async fn other_games_waiting_on(
    host: &Host,
    user: UserId,
    except: GameId,
) -> Result<Vec<HostedGame>> {
    let mut games = host.store.other_live_games_of(user, except).await?;
    games.retain(|game| game.session.need_from(user).is_some());
    Ok(by_urgency(games, user))
}

/// The caller's live private games, the last played first.
pub async fn private_games(host: &Host, caller: &Caller) -> Result<Vec<HostedGame>> {
    Ok(host.store.private_games_of(caller.server, caller.user()).await?)
}

/// The games in a channel that have a seat for anyone, oldest first.
pub async fn with_open_seats(host: &Host, channel: ChannelId) -> Result<Vec<HostedGame>> {
    let mut games = host.store.live_games_in(channel).await?;
    games.retain(|game| game.session.open_seats() > 0);
    Ok(games)
}

fn by_urgency(mut games: Vec<HostedGame>, asker: UserId) -> Vec<HostedGame> {
    games.sort_by_cached_key(|HostedGame { session, .. }| {
        (session.need_from(asker).is_none(), session.waits_until().unwrap_or(Timestamp::MAX))
    });
    games
}
