//! Giving a tournament's games more time, and nudging those who are late.

use jiff::SignedDuration;

use super::organiser::Organiser;
use super::{change, looking};
use crate::host::base::{Host, Result, TournamentError};
use crate::ids::{FixtureNumber, TournamentId};
use crate::store::{Job, OwedMessage};
use crate::tournament::News;

/// Each has a mention and a link.
const NUDGED_A_MESSAGE: usize = 25;

/// Adds `time` to the games in play: those of one fixture's match or, with none, all.
pub async fn extend(
    host: &Host,
    Organiser(caller): Organiser<'_>,
    id: TournamentId,
    only: Option<FixtureNumber>,
    time: SignedDuration,
) -> Result<Option<OwedMessage>> {
    let (tx, mut change) = change::begin_changing(host, caller, id).await?;
    let tournament = change.tournament();
    let of_match = only.map(|number| tournament.match_of(number));
    let players = only
        .and_then(|number| tournament.fixture(number))
        .map(|fixture| tournament.users_in(fixture));
    for (number, game) in host.store.fixture_games(id).await? {
        if game.is_live && of_match.as_ref().is_none_or(|numbers| numbers.contains(&number)) {
            change.jobs.push(Job::Extend { game: game.id, time, request: caller.request });
        }
    }
    if change.jobs.is_empty() {
        return Err(TournamentError::NothingInPlay.into());
    }
    change.news.push(News::Extended {
        by: caller.user(),
        time,
        players: players.unwrap_or_default(),
    });
    change::finish_changing(host, tx, change).await
}

/// Mentions everyone who is late with a move, once each.
pub async fn nudge(
    host: &Host,
    Organiser(caller): Organiser<'_>,
    id: TournamentId,
) -> Result<Option<OwedMessage>> {
    let _only_one = host.begin_long_request(caller)?;
    let late =
        looking::late_players(host, &looking::tournament(host, caller.server, id).await?).await?;
    if late.is_empty() {
        return Err(TournamentError::NobodyLate.into());
    }
    let (tx, mut change) = change::begin_changing(host, caller, id).await?;
    change.news.extend(
        late.chunks(NUDGED_A_MESSAGE)
            .map(|late| News::Nudged { by: caller.user(), late: late.into() }),
    );
    change::finish_changing(host, tx, change).await
}
