//! A crowd's game: opening one, voting in it and following it. Only its timer closes a vote.

use std::collections::{BTreeMap, BTreeSet};

use super::fair_play;
use super::proposals::{self, Draft, Proposal};
use crate::host::base::{Caller, Error, Host, Result, check_not_being_forgotten};
use crate::host::saving::Sender;
use crate::ids::{GameId, UserId};
use crate::session::{Ballot, Occupant, Refusal, Revision, Session, Tally};
use crate::store::{HostedGame, Topic};
use crate::study;

/// As many as one message has room to mention.
pub const MOST_FOLLOWERS: usize = 40;

/// Who took part in a crowd's game.
#[derive(Clone, Debug, Default)]
pub struct Credits {
    pub voters: Vec<UserId>,
    /// Those whose proposals were played, and how many, the most first.
    pub proposers: Vec<(UserId, usize)>,
}

/// The crowd takes the seat that the caller would have had. They may name themselves as its opponent.
pub async fn draft_for_crowd(host: &Host, caller: &Caller, proposal: &Proposal) -> Result<Draft> {
    let mut draft = proposals::draft(host, caller, proposal).await?;
    for occupant in &mut draft.occupants {
        *occupant = match *occupant {
            Occupant::Person(_) => Occupant::Crowd,
            Occupant::Invited(user) if user == caller.user() => Occupant::Person(user),
            other => other,
        };
    }
    Ok(draft)
}

/// Casts or changes the caller's vote, with a control made at `revision`. Gives the game and its count as they then stand.
pub async fn vote(
    host: &Host,
    caller: &Caller,
    game: &HostedGame,
    ballot: Ballot,
    revision: Revision,
) -> Result<(HostedGame, Tally)> {
    let voter = caller.user();
    if let Ballot::Play(play) = ballot {
        fair_play::check_fair_move(host, voter, game, play).await?;
    }
    let mut tx = host.begin_for(caller).await?;
    check_not_being_forgotten(&mut tx, caller).await?;
    let mut change = host.relock_for(&mut tx, game, caller).await?;
    let session = &mut change.game.session;
    session.check_vote(voter, ballot, revision)?;
    let mut tally = host.store.tally(game.id, session.revision()).await?;
    if tally.voters() > 0 && session.is_vote_due(&change.circumstances) {
        return Err(Refusal::Stale.into());
    }
    let is_alike = |other| matches!(ballot, Ballot::Play(play) if study::are_alike(session.game(), play, other));
    let backed = tally.cast(voter, ballot, is_alike);
    let is_changed =
        session.note_vote(&tally, &host.store.tally_before(game.id, session.revision()).await?);
    tx.save_vote(&change.game, voter, backed).await?;
    tx.mark_dirty(game.server, Some(Topic::Vote(game.id))).await?;
    let voted_in = change.game.clone();
    // Most votes leave the game's row as it is, so that nobody else has to replay it.
    if is_changed {
        host.conclude(&mut tx, change, Sender::Queue).await?;
    }
    host.commit(tx).await?;
    Ok((voted_in, tally))
}

/// The count of the vote that is open in `session`.
pub async fn tally(host: &Host, game: GameId, session: &Session) -> Result<Tally> {
    Ok(host.store.tally(game, session.revision()).await?)
}

/// A game whose board is to be brought up to date.
pub async fn game_in_vote(host: &Host, game: GameId) -> Result<HostedGame> {
    host.up_to_date(host.store.game(game).await?.ok_or(Error::NoGame)?).await
}

pub async fn followers(host: &Host, game: GameId) -> Result<Vec<UserId>> {
    Ok(host.store.followers(game).await?)
}

/// Chooses whether the caller is pinged for the crowd's turns, and its result.
pub async fn follow(host: &Host, caller: &Caller, game: &HostedGame, follows: bool) -> Result<()> {
    let mut tx = host.begin_for(caller).await?;
    check_not_being_forgotten(&mut tx, caller).await?;
    let session = host.relock(&mut tx, game).await?.game.session;
    if !session.is_live() {
        return Err(Refusal::Over.into());
    }
    if follows && !session.is_in_crowd(caller.user()) {
        return Err(Refusal::NotInCrowd.into());
    }
    let others = followers(host, game.id).await?.into_iter().filter(|&user| user != caller.user());
    if follows && others.count() >= MOST_FOLLOWERS {
        return Err(Error::TooManyFollowers);
    }
    tx.set_following(game, caller.user(), follows).await?;
    host.commit(tx).await
}

/// For a game that is over.
pub async fn credits(host: &Host, game: GameId, session: &Session) -> Result<Credits> {
    let (mut voters, mut played) = (BTreeSet::new(), BTreeMap::new());
    for (turn, tally) in host.store.tallies(game).await? {
        voters.extend(tally.0.iter().map(|&(voter, _)| voter));
        // A vote at the game's last revision moved nothing.
        if let Some((winner, _)) = tally.ranked().first().filter(|_| turn < session.revision()) {
            *played.entry(winner.proposer).or_insert(0) += 1;
        }
    }
    let mut proposers = Vec::from_iter(played);
    proposers.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    Ok(Credits { voters: voters.into_iter().collect(), proposers })
}
