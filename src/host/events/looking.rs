//! Finding the tournament that a request means, and what is shown of one. All of a server's members
//! may see all of its tournaments.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use crate::host::base::{Caller, Host, Result, TournamentError};
use crate::ids::{ChannelId, FixtureNumber, ServerId, TournamentId, UserId};
use crate::session::{Session, Turn};
use crate::store::{FixtureGame, HostedTournament, Subject, TournamentInfo};

/// How many of a server's tournaments can be found by name.
const MOST_LISTED: i64 = 500;
/// How many games are read to find who is slow, since each is replayed.
const MOST_READ: i64 = 60;

/// A tournament with its games.
#[derive(Clone, Debug)]
pub struct Overview {
    pub hosted: HostedTournament,
    pub games: HashMap<FixtureNumber, FixtureGame>,
}

/// Someone whose turn it is, in the game where that has been so for longest.
#[derive(Clone, Copy, Debug)]
pub struct HoldUp {
    pub user: UserId,
    pub channel: ChannelId,
    pub turn: Turn,
    /// None while their clock is stopped.
    pub deadline: Option<Timestamp>,
}

impl Overview {
    /// How many fixtures are waiting for their games to be started.
    pub fn waiting(&self) -> usize {
        let fixtures = self.hosted.state.tournament.fixtures();
        fixtures
            .filter(|(number, fixture)| !fixture.is_decided() && !self.games.contains_key(number))
            .count()
    }
}

/// The open ones first, and then the newest.
pub async fn tournaments(host: &Host, server: ServerId) -> Result<Vec<TournamentInfo>> {
    Ok(host.store.tournament_infos(server, MOST_LISTED).await?)
}

/// The first `most` of those that can still be entered.
pub async fn taking_entries(
    host: &Host,
    server: ServerId,
    most: usize,
) -> Result<Vec<HostedTournament>> {
    let mut found = vec![];
    for info in tournaments(host, server).await?.iter().filter(|info| info.is_open) {
        let hosted = tournament(host, server, info.id).await?;
        if !hosted.state.tournament.has_started() && found.len() < most {
            found.push(hosted);
        }
    }
    Ok(found)
}

pub async fn tournament(
    host: &Host,
    server: ServerId,
    id: TournamentId,
) -> Result<HostedTournament> {
    let hosted = host.store.tournament(id).await?.filter(|hosted| hosted.info.server == server);
    Ok(hosted.ok_or(TournamentError::NotFound)?)
}

/// Checks that the caller's control was made for the tournament that now has its number.
pub async fn check_meant(host: &Host, caller: &Caller, id: TournamentId) -> Result<()> {
    host.store
        .tournament_created(id)
        .await?
        .map_or(Ok(()), |created| host.check_meant(caller, created))
}

pub async fn overview(host: &Host, server: ServerId, id: TournamentId) -> Result<Overview> {
    let hosted = tournament(host, server, id).await?;
    Ok(Overview { hosted, games: host.store.fixture_games(id).await? })
}

/// The tournament whose game has the caller's thread. Otherwise it is that of their channel or their
/// thread's parent: its one open one, or with none open its latest.
pub async fn tournament_here(host: &Host, caller: &Caller) -> Result<TournamentId> {
    let location = caller.place.location;
    if location.parent.is_some()
        && let Some(game) = host.store.fixture_game_in(location.channel).await?
        && let Some(fixture) = game.session.terms().fixture
    {
        return Ok(fixture.tournament);
    }
    let (open, over): (Vec<_>, Vec<_>) =
        tournaments(host, caller.server).await?.into_iter().partition(|info| info.is_open);
    let is_here =
        |info: &&TournamentInfo| info.channel == location.parent.unwrap_or(location.channel);
    let open_here: Vec<_> = open.iter().filter(is_here).cloned().collect();
    match (&open_here[..], over.iter().find(is_here)) {
        ([only], _) | ([], Some(only)) => Ok(only.id),
        ([], None) => Err(TournamentError::WhichOf(open).into()),
        _ => Err(TournamentError::WhichOf(open_here).into()),
    }
}

/// Whether an organiser's ruling stands in place of a game's own result.
pub async fn is_ruled(host: &Host, server: ServerId, session: &Session) -> Result<bool> {
    let Some(id) = session.terms().fixture else { return Ok(false) };
    let tournament = tournament(host, server, id.tournament).await?.state.tournament;
    Ok(tournament.fixture(id.number).is_some_and(|fixture| fixture.ruling.is_some()))
}

/// The slowest of those whom its undecided games wait for, the slowest first.
pub async fn hold_ups(host: &Host, hosted: &HostedTournament) -> Result<Vec<HoldUp>> {
    Ok(worst_of_each(turns(host, hosted, MOST_READ).await?))
}

/// Everyone who is late with a move while their clock runs, and the channel where they are latest.
pub(super) async fn late_players(
    host: &Host,
    hosted: &HostedTournament,
) -> Result<Vec<(UserId, ChannelId)>> {
    let mut turns = turns(host, hosted, i64::MAX).await?;
    turns.retain(|hold_up| hold_up.turn.is_late() && hold_up.deadline.is_some());
    Ok(worst_of_each(turns).iter().map(|hold_up| (hold_up.user, hold_up.channel)).collect())
}

/// The turns in the `most` games that have been still for longest.
async fn turns(host: &Host, hosted: &HostedTournament, most: i64) -> Result<Vec<HoldUp>> {
    let mut hold_ups = vec![];
    for game in host.store.stillest_games(hosted.info.id, most).await? {
        let fixture = game.session.terms().fixture;
        let fixture = fixture.and_then(|id| hosted.state.tournament.fixture(id.number));
        if fixture.is_none_or(|fixture| fixture.is_decided()) {
            continue;
        }
        let game = host.up_to_date(game).await?;
        let session = &game.session;
        hold_ups.extend(session.seats().filter_map(|(seat, state)| {
            Some(HoldUp {
                user: state.player()?,
                channel: game.location.channel,
                turn: state.turn?,
                deadline: session.deadline(seat).filter(|_| !session.is_paused()),
            })
        }));
    }
    Ok(hold_ups)
}

fn worst_of_each(mut hold_ups: Vec<HoldUp>) -> Vec<HoldUp> {
    hold_ups.sort_by_key(|hold_up| Reverse(hold_up.turn.used));
    let mut seen = HashSet::new();
    hold_ups.retain(|hold_up| seen.insert(hold_up.user));
    hold_ups
}

/// Whether a game is a tournament's, or a player has been in one.
pub async fn is_in_a_tournament(host: &Host, server: ServerId, subject: Subject) -> Result<bool> {
    Ok(match subject {
        Subject::Game(game) => host.store.is_fixture(game).await?,
        Subject::Player(user) => !host.store.tournaments_naming(server, user).await?.is_empty(),
    })
}

/// The tournaments in the caller's server that may give them a game before `time` that no vacation stops.
pub async fn without_vacations(
    host: &Host,
    caller: &Caller,
    time: Timestamp,
) -> Result<Vec<TournamentInfo>> {
    let named_in = host.store.tournaments_naming(caller.server, caller.user()).await?;
    let mut found = vec![];
    for info in tournaments(host, caller.server).await? {
        if info.is_open && named_in.contains(&info.id) {
            let state = tournament(host, caller.server, info.id).await?.state;
            let is_near = state.tournament.has_started() || state.starts < time;
            if is_near
                && !state.terms.vacation
                && state.tournament.check_withdrawal(caller.user()).is_ok()
            {
                found.push(info);
            }
        }
    }
    Ok(found)
}
