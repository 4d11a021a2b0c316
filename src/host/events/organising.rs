//! Cancelling a tournament, and ruling on its games.

use serde::{Deserialize, Serialize};

use super::change::{self, Stage};
use super::organiser::Organiser;
use crate::host::base::{Host, Result, TournamentError};
use crate::ids::{TournamentId, UserId};
use crate::store::{HostedGame, Notice, OwedMessage};
use crate::tournament::{News, Refusal, Ruling};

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

/// Changes what a game scores in its tournament, and nothing else of it. Games or a season that start
/// because of that cannot be undone, so such a ruling is refused unless it `is_confirmed`.
pub async fn rule(
    host: &Host,
    Organiser(caller): Organiser<'_>,
    game: &HostedGame,
    proposal: RulingProposal,
    is_confirmed: bool,
) -> Result<Option<OwedMessage>> {
    let fixture = game.session.terms().fixture.ok_or(TournamentError::NotAFixture(game.id))?;
    let ruling = proposal.ruling(game)?;
    let (mut tx, change) = change::begin_changing(host, caller, fixture.tournament).await?;
    let tournament = change.tournament();
    let was_open = tournament.is_open();
    let seeds = &tournament.fixture(fixture.number).ok_or(Refusal::NoSuchGame)?.players;
    let ruled = News::Ruled {
        by: caller.user(),
        game: game.id,
        players: seeds.iter().map(|&seed| tournament.entrant(seed).user).collect(),
        ruling,
        is_live: game.session.is_live(),
    };
    let mut change =
        change.apply(move |tournament| tournament.rule(fixture.number, ruling)).await?;
    let opens_season =
        was_open && !change.tournament().is_open() && change.tournament().structure().repeats();
    if !is_confirmed && (opens_season || change.new_fixtures().next().is_some()) {
        return Err(TournamentError::Unconfirmed.into());
    }
    // Its players may otherwise go on with it, thinking that it counts.
    if game.session.is_live() && game.location.channel != change.hosted.info.channel {
        let notice = Notice::Tournament { id: fixture.tournament, news: vec![ruled.clone()] };
        tx.owe_message(game.server, game.location.channel.into(), notice, host.now(), None).await?;
    }
    change.news.insert(0, ruled);
    change::finish_changing(host, tx, change).await
}
