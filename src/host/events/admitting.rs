//! An organiser's bringing someone in: as one more entrant, or in another's place.

use super::change::{self, Change};
use super::organiser::Organiser;
use super::seeding;
use crate::host::base::{Caller, Error, Host, Result};
use crate::host::saving::{self, Sender};
use crate::ids::{FixtureId, FixtureNumber, Member, TournamentId, UserId};
use crate::session::Abort;
use crate::store::{Job, OwedMessage, Transaction};
use crate::tournament::{News, Refusal};

pub async fn add_entrant(
    host: &Host,
    Organiser(caller): Organiser<'_>,
    id: TournamentId,
    new: &Member,
) -> Result<Option<OwedMessage>> {
    let (mut tx, mut change) = begin_with(host, caller, id, new).await?;
    change.hosted.state.tournament.admit(new.id)?;
    change.news.push(News::Added { by: caller.user(), user: new.id });
    saving::claim_starts(&mut tx, caller.server, &[new.id]).await?;
    change::finish_changing(host, tx, change).await
}

/// Gives `new` the place of an entrant who has made no move, whose games begin again.
pub async fn replace_entrant(
    host: &Host,
    Organiser(caller): Organiser<'_>,
    id: TournamentId,
    old: UserId,
    new: &Member,
) -> Result<Option<OwedMessage>> {
    let (mut tx, mut change) = begin_with(host, caller, id, new).await?;
    let numbers = change.hosted.state.tournament.replace(old, new.id)?;
    call_off_games(host, &mut tx, id, &numbers, old).await?;
    change.jobs.extend(
        numbers
            .into_iter()
            .map(|number| Job::StartGame { fixture: FixtureId { tournament: id, number } }),
    );
    change.news.push(News::Replaced { by: caller.user(), old, new: new.id });
    saving::claim_starts(&mut tx, caller.server, &[new.id]).await?;
    seeding::give_starts(host, &mut tx, &change.hosted, |user| user == new.id).await?;
    change::finish_changing(host, tx, change).await
}

/// Begins changing a tournament, and keeps the names of someone who is `new` to it.
async fn begin_with(
    host: &Host,
    caller: &Caller,
    id: TournamentId,
    new: &Member,
) -> Result<(Transaction, Change)> {
    let mut tx = host.begin_once(caller.request).await?;
    tx.remember(caller.server, vec![&caller.member, new]).await?;
    if tx.being_forgotten(caller.server).await?.contains(&new.id) {
        return Err(Error::Overtaken);
    }
    let change = change::lock_tournament(&mut tx, caller.server, id).await?;
    Ok((tx, change))
}

/// Frees fixtures of their games, unless `old` has moved in one. This cannot be left to jobs, since they
/// might move meanwhile.
async fn call_off_games(
    host: &Host,
    tx: &mut Transaction,
    id: TournamentId,
    numbers: &[FixtureNumber],
    old: UserId,
) -> Result<()> {
    let games = host.store.fixture_games(id).await?;
    let mut ids: Vec<_> = numbers.iter().filter_map(|number| Some(games.get(number)?.id)).collect();
    ids.sort_unstable();
    let mut changes = vec![];
    for game in ids {
        changes.extend(host.lock_if_readable(tx, game, None).await?);
        tx.detach_game(game).await?;
    }
    for mut change in changes {
        let session = &mut change.game.session;
        match session.seat_of(old).map(|seat| session.seat(seat)) {
            Some(seat) if seat.has_moved() => return Err(Refusal::HasPlayed.into()),
            Some(seat) if seat.has_stand_in() && session.is_live() => {
                return Err(Refusal::TableWentOn.into());
            }
            _ => {}
        }
        change.events.extend(session.call_off(Abort::PlayerReplaced));
        host.conclude(tx, change, Sender::Queue).await?;
    }
    Ok(())
}
