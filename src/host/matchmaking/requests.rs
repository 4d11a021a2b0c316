//! Making, pausing and ending standing requests.

use jiff::SignedDuration;

use super::pairing;
use crate::host::base::{Admin, Caller, Error, Host, PlaceKind, Result, check_not_being_forgotten};
use crate::host::saving;
use crate::ids::{ChannelId, GameId, ServerId, UserId};
use crate::rules::Kind;
use crate::session::{Clock, Venue};
use crate::store::{FindRequest, FindTerms, Pause, Transaction};

pub const MOST_GAMES: u8 = 5;
/// As many as a menu holds.
pub const MOST_AVOIDED: usize = 25;
/// Games start while their players are away.
const SHORTEST_CLOCK: SignedDuration = SignedDuration::from_hours(12);

/// What it leaves out stays as it is in the caller's request for that game, if they have one.
#[derive(Clone, Copy, Debug)]
pub struct Asking {
    pub kind: Kind,
    pub games: Option<u8>,
    pub clock: Option<Clock>,
    pub players: Option<usize>,
}

/// What one person may know of the requests.
#[derive(Clone, Debug)]
pub struct Overview {
    /// Each with how many of its games they are in.
    pub own: Vec<(FindRequest, usize)>,
    /// Those in the caller's channel that are not paused. It leaves out whether they have room for a game,
    /// since someone who is never paired with them could otherwise tell why.
    pub others: Vec<FindRequest>,
    /// The channel whose open seats mention them.
    pub called_in: Option<ChannelId>,
    /// Whether they are on vacation or in their quiet hours.
    pub is_resting: bool,
}

fn is_long_enough(clock: Clock) -> bool {
    clock != Clock::None && clock.start() >= SHORTEST_CLOCK
}

/// The text channel that the caller is in, or in a public thread of.
fn text_channel(caller: &Caller) -> Result<ChannelId> {
    let parent = caller.place.location.parent;
    parent
        .or((caller.place.kind == PlaceKind::Channel).then(|| caller.channel()))
        .ok_or(Error::HasNoThreads)
}

/// From inside a thread, a text channel looks the same as a forum, where no game could be announced.
async fn is_known_for_games(host: &Host, server: ServerId, channel: ChannelId) -> Result<bool> {
    Ok(host.store.lobby(server).await? == Some(channel)
        || host.store.requests_in(server).await?.iter().any(|request| request.channel == channel))
}

/// Begins a change of the caller's own, with their server locked.
async fn begin(host: &Host, caller: &Caller) -> Result<Transaction> {
    let mut tx = host.begin_for(caller).await?;
    tx.note_seen(caller.server, &caller.member, host.today()).await?;
    check_not_being_forgotten(&mut tx, caller).await?;
    tx.lock_server(caller.server).await?;
    Ok(tx)
}

pub async fn own_requests(host: &Host, caller: &Caller) -> Result<Vec<FindRequest>> {
    Ok(host.store.requests_of(caller.server, &[caller.user()]).await?)
}

/// Makes or changes the caller's request, in their channel, and makes any games that can be made at once.
pub async fn ask(host: &Host, caller: &Caller, asking: Asking) -> Result<()> {
    let Asking { kind, games, clock, players } = asking;
    let channel = text_channel(caller)?;
    caller.place.check(Venue::Thread)?;
    if channel != caller.channel() && !is_known_for_games(host, caller.server, channel).await? {
        return Err(Error::AskInChannel);
    }
    if clock.is_some_and(|clock| !is_long_enough(clock)) {
        return Err(Error::ClockTooShort);
    }
    let mut tx = begin(host, caller).await?;
    let usual =
        Some(host.store.server(caller.server).await?.clock).filter(|&clock| is_long_enough(clock));
    let before = own_requests(host, caller)
        .await?
        .into_iter()
        .find(|own| own.kind == kind)
        .map(|own| own.terms);
    let terms = FindTerms {
        games: games.or(before.map(|before| before.games)).unwrap_or(1),
        clock: clock.or(before.map(|before| before.clock)).or(usual).unwrap_or_default(),
        players: players.or(before.and_then(|before| before.players)),
        language: caller.language,
        lead: before.map_or(0, |before| before.lead),
        since: host.now(),
        is_first: before.is_some_and(|before| before.is_first),
        pause: None,
    };
    tx.save_request(caller.server, &FindRequest { user: caller.user(), kind, channel, terms })
        .await?;
    // An imported rating should pair their first game too.
    saving::claim_starts(&mut tx, caller.server, &[caller.user()]).await?;
    host.commit(tx).await?;
    pairing::pair_in(host, caller.server).await
}

pub async fn resume(host: &Host, caller: &Caller, kind: Kind) -> Result<()> {
    let is_paused = |own: &FindRequest| own.kind == kind && own.terms.pause.is_some();
    if !own_requests(host, caller).await?.iter().any(is_paused) {
        return Ok(());
    }
    let mut tx = begin(host, caller).await?;
    for mut request in own_requests(host, caller).await?.into_iter().filter(is_paused) {
        (request.terms.pause, request.terms.since) = (None, host.now());
        tx.save_request(caller.server, &request).await?;
    }
    host.commit(tx).await?;
    pairing::pair_in(host, caller.server).await
}

/// Ends the caller's request for a game or, with none, for every game. Its games go on.
pub async fn stop(host: &Host, caller: &Caller, kind: Option<Kind>) -> Result<()> {
    delete(host, caller, caller.user(), kind).await.map(drop)
}

/// False if they had none.
pub async fn end_requests(host: &Host, Admin(caller): Admin<'_>, user: UserId) -> Result<bool> {
    delete(host, caller, user, None).await
}

async fn delete(host: &Host, caller: &Caller, user: UserId, kind: Option<Kind>) -> Result<bool> {
    let mut tx = host.begin_once(caller.request).await?;
    tx.lock_server(caller.server).await?;
    let had_any = tx.delete_requests(caller.server, user, kind).await?;
    host.commit(tx).await?;
    Ok(had_any)
}

pub async fn requests_in(host: &Host, Admin(caller): Admin<'_>) -> Result<Vec<FindRequest>> {
    Ok(host.store.requests_in(caller.server).await?)
}

pub async fn overview(host: &Host, caller: &Caller) -> Result<Overview> {
    let (server, user, channel) = (caller.server, caller.user(), text_channel(caller).ok());
    let seats = host.store.live_seats(server, &[user]).await?;
    let (own, mut others): (Vec<_>, Vec<_>) =
        host.store.requests_in(server).await?.into_iter().partition(|request| request.user == user);
    others.retain(|request| Some(request.channel) == channel && request.terms.pause.is_none());
    let with_count =
        |own: FindRequest| (own, seats.iter().filter(|seat| seat.found == Some(own.kind)).count());
    let called_in = host.store.called_in(server, user).await?;
    let is_resting = host.store.person(user).await?.is_resting(host.now());
    Ok(Overview { own: own.into_iter().map(with_count).collect(), others, called_in, is_resting })
}

/// Those of a game's `players` whose requests it has paused, and that still are.
pub async fn paused_by(
    host: &Host,
    server: ServerId,
    game: GameId,
    players: &[UserId],
) -> Result<Vec<UserId>> {
    let requests = host.store.requests_of(server, players).await?.into_iter();
    let is_paused = |request: &FindRequest| matches!(request.terms.pause, Some(Pause::DroppedOut(by) | Pause::NoRoom(by)) if by == game);
    Ok(requests.filter(is_paused).map(|request| request.user).collect())
}

/// Whom the caller is never paired with.
pub async fn avoided(host: &Host, caller: &Caller) -> Result<Vec<UserId>> {
    let avoids = host.store.avoids(caller.server, &[caller.user()]).await?;
    Ok(avoids.into_iter().map(|(_, other)| other).collect())
}

pub async fn avoid(host: &Host, caller: &Caller, other: UserId, is_avoided: bool) -> Result<()> {
    let mut tx = begin(host, caller).await?;
    if is_avoided && avoided(host, caller).await?.len() >= MOST_AVOIDED {
        return Err(Error::TooManyAvoided);
    }
    tx.set_avoided(caller.server, caller.user(), other, is_avoided).await?;
    host.commit(tx).await
}

/// Chooses whether the open seats of the caller's channel mention them.
pub async fn hear_of_seats(host: &Host, caller: &Caller, hears: bool) -> Result<()> {
    let channel = hears.then(|| text_channel(caller)).transpose()?;
    let mut tx = begin(host, caller).await?;
    tx.set_called_in(caller.server, caller.user(), channel).await?;
    host.commit(tx).await
}
