//! Practice on the turning points of one's own reviewed games.

use jiff::Timestamp;

use super::reviews::Reviewed;
use crate::computer::review::{Reviewer, Verdict};
use crate::host::base::{Caller, Error, Host, Result, check_not_being_forgotten};
use crate::host::games;
use crate::host::study::study_id;
use crate::ids::GameId;
use crate::puzzles::Recall;
use crate::rules::Kind;
use crate::session::Stakes;
use crate::store::{HostedGame, Source};
use crate::study::Reach;

/// Turning points come from this many of a person's latest reviewed games.
const GAMES: i64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextRecall {
    /// A verdict, by its index in a game's review.
    Now(GameId, usize),
    /// All have been practised, and the first comes back then.
    At(Timestamp),
    None,
}

/// The one that has been due longest, or else an untried one from the latest game.
pub async fn next_recall(host: &Host, caller: &Caller, kind: Option<Kind>) -> Result<NextRecall> {
    let recalls = host.store.recalls(caller.server, caller.user()).await?;
    let now = host.now();
    let mut points = vec![];
    let reviewed = host.store.reviewed_games_of(caller.server, caller.user(), GAMES).await?;
    for HostedGame { id, session, .. } in &reviewed {
        // A continued game begins with moves that may be anyone's.
        let is_wanted = kind.is_none_or(|kind| kind == session.game().kind())
            && session.terms().stakes != Stakes::Continued;
        if !is_wanted {
            continue;
        }
        let review = host.store.review(study_id(caller, Source::Game(*id))).await?;
        let is_whole = review.0.len() == Reviewer::length(session.game());
        for index in review.turning_points().into_iter().filter(|_| is_whole) {
            let Verdict { seat, turn, .. } = review.0[index];
            if session.seat_of(caller.user()) == Some(seat) {
                let due = recalls.get(&(*id, turn)).map_or(now, |recall| recall.due);
                points.push((due, *id, session.game(), index));
            }
        }
    }
    points.sort_by_key(|&(due, ..)| due);
    let mut otherwise = Ok(NextRecall::None);
    for (due, id, game, index) in points {
        if due > now {
            return otherwise.and(Ok(NextRecall::At(due)));
        }
        match games::check_fair_play(host, caller.user(), game, Reach::All).await {
            // One that the caller may not see for now is no reason to hold up the rest.
            Err(refused @ Error::FromLiveGame) => otherwise = Err(refused),
            checked => return checked.map(|()| NextRecall::Now(id, index)),
        }
    }
    otherwise
}

/// Notes how a try has gone, and gives when the turning point comes back. None unless it is the caller's own.
pub async fn note_recall(
    host: &Host,
    caller: &Caller,
    reviewed: &Reviewed,
    verdict: &Verdict,
    is_solved: bool,
) -> Result<Option<Timestamp>> {
    let own = reviewed
        .hosted
        .as_ref()
        .filter(|game| game.session.seat_of(caller.user()) == Some(verdict.seat));
    let Some(game) = own else { return Ok(None) };
    let point = (game.id, verdict.turn);
    let mut tx = host.begin_for(caller).await?;
    check_not_being_forgotten(&mut tx, caller).await?;
    let earlier = host.store.recalls(caller.server, caller.user()).await?.remove(&point);
    let recall = Recall::after(earlier, is_solved, host.now());
    tx.save_recall(caller.server, caller.user(), point, recall).await?;
    host.commit(tx).await?;
    Ok(Some(recall.due))
}
