//! Finding the tournament that a request means, and what is shown of one. All of a server's members
//! may see all of its tournaments.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use jiff::{SignedDuration, Timestamp};

use crate::host::base::{Caller, Host, Result, TournamentError};
use crate::ids::{ChannelId, FixtureNumber, ServerId, TournamentId, UserId};
use crate::session::Session;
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
    pub taken: SignedDuration,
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

pub async fn tournament(
    host: &Host,
    server: ServerId,
    id: TournamentId,
) -> Result<HostedTournament> {
    let hosted = host.store.tournament(id).await?.filter(|hosted| hosted.info.server == server);
    Ok(hosted.ok_or(TournamentError::NotFound)?)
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

/// Those whom its undecided games wait for, the slowest first.
pub async fn hold_ups(host: &Host, hosted: &HostedTournament) -> Result<Vec<HoldUp>> {
    let mut hold_ups = vec![];
    for game in host.store.stillest_games(hosted.info.id, MOST_READ).await? {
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
                taken: state.turn?.used,
                deadline: session.deadline(seat).filter(|_| !session.is_paused()),
            })
        }));
    }
    hold_ups.sort_by_key(|hold_up| Reverse(hold_up.taken));
    let mut seen = HashSet::new();
    hold_ups.retain(|hold_up| seen.insert(hold_up.user));
    Ok(hold_ups)
}

/// Whether a game is a tournament's, or a player has been in one.
pub async fn is_in_a_tournament(host: &Host, server: ServerId, subject: Subject) -> Result<bool> {
    Ok(match subject {
        Subject::Game(game) => host.store.is_fixture(game).await?,
        Subject::Player(user) => !host.store.tournaments_naming(server, user).await?.is_empty(),
    })
}
