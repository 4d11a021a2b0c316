//! Cancelling a tournament, and ruling on its games and matches.

use serde::{Deserialize, Serialize};

use super::change::{self, Change, Stage};
use super::organiser::Organiser;
use crate::host::base::{Host, Result, TournamentError};
use crate::ids::{FixtureId, FixtureNumber, TournamentId, UserId};
use crate::store::{HostedGame, HostedTournament, Notice, OwedMessage, Transaction};
use crate::tournament::{self, News, Refusal, Ruling, Tournament};

/// What an organiser says of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RulingProposal {
    Win(UserId),
    Draw,
    Forfeit,
    /// The game itself decides, which undoes any ruling.
    Played,
}

impl RulingProposal {
    fn ruling(self, game: &HostedGame) -> Result<Option<Ruling>, TournamentError> {
        Ok(match self {
            Self::Win(user) => {
                let seat = game.session.seat_of(user).ok_or(TournamentError::NotInGame(game.id))?;
                Some(Ruling::Win(seat))
            }
            Self::Draw => Some(Ruling::Draw),
            Self::Forfeit => Some(Ruling::Forfeit),
            Self::Played => None,
        })
    }
}

/// Cancels a tournament and its live games, if it is still at the stage `confirmed`.
pub async fn cancel_tournament(
    host: &Host,
    Organiser(caller): Organiser<'_>,
    id: TournamentId,
    confirmed: Stage,
) -> Result<Option<OwedMessage>> {
    let by = caller.user();
    let (tx, change) = change::begin_changing(host, caller, id).await?;
    let change = change.apply(move |tournament| tournament.cancel(Some(by))).await?;
    change.check_stage(confirmed)?;
    change::finish_changing(host, tx, change).await
}

/// Changes what a game scores in its tournament, and nothing else of it.
pub async fn rule(
    host: &Host,
    Organiser(caller): Organiser<'_>,
    game: &HostedGame,
    proposal: RulingProposal,
    is_confirmed: bool,
) -> Result<Option<OwedMessage>> {
    let fixture = game.session.terms().fixture.ok_or(TournamentError::NotAFixture(game.id))?;
    let ruling = proposal.ruling(game)?;
    let (tx, mut change) = change::begin_changing(host, caller, fixture.tournament).await?;
    // One of its players may have been replaced.
    if host.store.game_of(fixture).await? != Some(game.id) {
        return Err(TournamentError::NotAFixture(game.id).into());
    }
    let players = players_of(&change, fixture.number)?;
    let live = note_moves(host, &mut change, &[fixture.number]).await?;
    let change = apply_ruling(change, is_confirmed, move |tournament| {
        tournament.rule(fixture.number, ruling)
    })
    .await?;
    let is_live = live.iter().any(|game| goes_on(change.tournament(), game));
    let news = News::Ruled { by: caller.user(), game: game.id, players, ruling, is_live };
    announce(host, tx, change, news, &live).await
}

/// The same for every game of a fixture's match. A winner is named by their seat in that fixture.
pub async fn rule_on_match(
    host: &Host,
    Organiser(caller): Organiser<'_>,
    fixture: FixtureId,
    ruling: Option<Ruling>,
    is_confirmed: bool,
) -> Result<Option<OwedMessage>> {
    let (tx, mut change) = change::begin_changing(host, caller, fixture.tournament).await?;
    let players = players_of(&change, fixture.number)?;
    let numbers = change.tournament().match_of(fixture.number);
    let live = note_moves(host, &mut change, &numbers).await?;
    let change = apply_ruling(change, is_confirmed, move |tournament| {
        tournament.rule_on_match(fixture.number, ruling)
    })
    .await?;
    announce(host, tx, change, News::RuledOnMatch { by: caller.user(), players, ruling }, &live)
        .await
}

fn players_of(change: &Change, number: FixtureNumber) -> Result<Vec<UserId>> {
    let tournament = change.tournament();
    Ok(tournament.users_in(tournament.fixture(number).ok_or(Refusal::NoSuchGame)?))
}

/// Notes who has moved in these fixtures' games, and returns those that are live.
async fn note_moves(
    host: &Host,
    change: &mut Change,
    numbers: &[FixtureNumber],
) -> Result<Vec<HostedGame>> {
    let HostedTournament { info, state } = &mut change.hosted;
    let mut live = vec![];
    for &number in numbers {
        let Some(id) = host.store.game_of(FixtureId { tournament: info.id, number }).await? else {
            continue;
        };
        let Some(game) = host.store.game(id).await? else { continue };
        let moved = game.session.seats().filter(|(_, state)| state.has_moved());
        state.tournament.note_begun(number, moved.map(|(seat, _)| seat).collect());
        live.extend(game.session.is_live().then_some(game));
    }
    Ok(live)
}

/// Whether a live game outlasts a ruling, which may have withdrawn a player who never moved.
fn goes_on(tournament: &Tournament, game: &HostedGame) -> bool {
    let fixture = game.session.terms().fixture.and_then(|id| tournament.fixture(id.number));
    fixture.is_some_and(|fixture| tournament.has_players_for(fixture))
}

/// Tells the event of a ruling, and the games that go on, whose players may otherwise think that they count.
async fn announce(
    host: &Host,
    mut tx: Transaction,
    mut change: Change,
    ruled: News,
    live: &[HostedGame],
) -> Result<Option<OwedMessage>> {
    let info = &change.hosted.info;
    for game in live {
        if goes_on(change.tournament(), game) && game.location.channel != info.channel {
            let notice = Notice::Tournament { id: info.id, news: vec![ruled.clone()] };
            tx.owe_message(game.server, game.location.channel.into(), notice, host.now(), None)
                .await?;
        }
    }
    change.news.insert(0, ruled);
    change::finish_changing(host, tx, change).await
}

/// A ruling that starts games, opens a season or withdraws someone cannot be undone, so it is refused
/// unless it `is_confirmed`.
async fn apply_ruling(
    change: Change,
    is_confirmed: bool,
    rule: impl FnOnce(&mut Tournament) -> tournament::Result + Send + 'static,
) -> Result<Change> {
    let was_open = change.tournament().is_open();
    let change = change.apply(rule).await?;
    let opens_season =
        was_open && !change.tournament().is_open() && change.tournament().structure().repeats();
    let withdraws = change.news.iter().any(|news| matches!(news, News::Withdrew(..)));
    if !is_confirmed && (opens_season || withdraws || change.new_fixtures().next().is_some()) {
        return Err(TournamentError::Unconfirmed.into());
    }
    Ok(change)
}
