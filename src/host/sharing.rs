//! Showing a channel a position, and opening one that has been shown.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use crate::host::base::{Caller, Error, Host, Result, check_not_being_forgotten};
use crate::host::learning::Reviewed;
use crate::host::study;
use crate::host::{games, learning};
use crate::ids::{ServerId, UploadId};
use crate::puzzles::Puzzle;
use crate::rules::Game;
use crate::session::Venue;
use crate::store::{HostedGame, Notice, Share, Snapshot, Source};
use crate::study::{Reach, Spot, meets_any};

pub const MOST_SHARES_AN_HOUR: usize = 20;

/// A position in a game or an upload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum At {
    /// In one's lines, or the game's own.
    Spot(Spot),
    /// After this many of the game's turns.
    Turns(usize),
    /// In the review's lines for the move with this index, at this step.
    Why(usize, usize),
}

/// A position that may be shared, and what its author should be asked about first.
#[derive(Clone, Debug)]
pub struct ShareDraft {
    snapshot: Snapshot,
    /// It has a line from a live game of theirs.
    pub shows_own_line: bool,
    /// Its game could not otherwise be seen from their channel.
    pub shows_hidden_game: bool,
}

pub async fn draft_share(
    host: &Host,
    caller: &Caller,
    source: Source,
    at: At,
) -> Result<ShareDraft> {
    caller.place.check(Venue::Here)?;
    let (hosted, game, line_from) = position(host, caller, source, at).await?;
    if passes_todays_puzzle(host, &game) {
        return Err(Error::ShowsPuzzleAnswer);
    }
    let has_line = line_from < game.turns();
    if has_line && shows_plan(host, caller, &game, line_from).await? {
        return Err(Error::ShowsPlan);
    }
    let earlier = match source.share() {
        Some(id) => host.store.share(caller.server, id).await?,
        None => None,
    };
    let origin = match &earlier {
        Some(earlier) => origin_of(host, earlier).await?,
        None => hosted.clone(),
    };
    let shows_own_line = match &origin {
        _ if !has_line => false,
        Some(HostedGame { session, .. }) if session.is_live() => {
            session.seat_of(caller.user()).is_some()
        }
        _ => match games::check_fair_play(host, caller.user(), &game, Reach::All).await {
            Err(Error::FromLiveGame) => true,
            checked => checked.map(|()| false)?,
        },
    };
    let shows_hidden_game = hosted.as_ref().is_some_and(|hosted| {
        hosted.session.is_private()
            || !games::is_visible_from(hosted.location, caller.place.location)
    });
    let earlier = earlier.filter(|earlier| earlier.channel == caller.channel());
    let snapshot = Snapshot {
        game,
        line_from,
        number: origin.map(|origin| origin.id),
        reply_to: earlier.and_then(|earlier| earlier.message),
        language: host.store.server(caller.server).await?.language.unwrap_or(caller.language),
    };
    Ok(ShareDraft { snapshot, shows_own_line, shows_hidden_game })
}

/// The stored game if it is one, the moves up to the position, and how many of those are not the caller's own.
async fn position(
    host: &Host,
    caller: &Caller,
    source: Source,
    at: At,
) -> Result<(Option<HostedGame>, Game, usize)> {
    match at {
        At::Spot(spot) => {
            let exploration = study::explore(host, caller, source).await?;
            let position = exploration.study.position(spot)?;
            Ok((exploration.game, position.game.into(), position.shared))
        }
        At::Why(index, step) => {
            let Reviewed { hosted, game, review, .. } =
                learning::review(host, caller, source).await?;
            let verdict = review.0.get(index).ok_or(Error::ShareGone)?;
            let (branch, turns) = verdict.at_step(step).ok_or(Error::ShareGone)?;
            let mut game = game.rewound(verdict.turn);
            for play in verdict.outlook(branch).moves().take(turns) {
                let seat = game.seats().find(|&seat| game.may_act(seat)).ok_or(Error::ShareGone)?;
                game.play_recorded(seat, play).map_err(|_| Error::ShareGone)?;
            }
            Ok((hosted, game, verdict.turn))
        }
        At::Turns(turns) => {
            let hosted = study::game_to_explore(host, caller, source).await?;
            let whole = match &hosted {
                Some(hosted) if hosted.session.is_live() => return Err(Error::StillLive),
                Some(hosted) => hosted.session.game().clone(),
                None => {
                    let stored = study::use_study(host, study::study_id(caller, source)).await?;
                    stored.upload.ok_or(Error::UploadGone)?
                }
            };
            Ok((hosted, whole.rewound(turns), turns.min(whole.turns())))
        }
    }
}

/// Whether the turns of `game` from `line_from` on have a reply that the caller has planned, in any game.
async fn shows_plan(host: &Host, caller: &Caller, game: &Game, line_from: usize) -> Result<bool> {
    for planned in study::planned_games(host, caller.user()).await? {
        if host.store.plan(planned, caller.user()).await?.is_shown_by(game, line_from) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether it has a move made in that position, however that was reached.
fn passes_todays_puzzle(host: &Host, game: &Game) -> bool {
    let before_last = game.rewound(game.turns().saturating_sub(1));
    let puzzle = Puzzle::of_day(host.today()).game();
    puzzle.is_some_and(|puzzle| meets_any(&puzzle, Reach::Latest, [&before_last]))
}

/// Owes it to the caller's channel.
pub async fn share(host: &Host, caller: &Caller, draft: ShareDraft) -> Result<()> {
    let (server, author, channel, now) =
        (caller.server, caller.user(), caller.channel(), host.now());
    let mut tx = host.begin_for(caller).await?;
    check_not_being_forgotten(&mut tx, caller).await?;
    if host.store.count_shares(server, author, now - SignedDuration::from_hours(1)).await?
        >= MOST_SHARES_AN_HOUR
    {
        return Err(Error::TooManyShares);
    }
    let id = UploadId::for_share(rand::random());
    tx.add_share(
        server,
        &Share { id, channel, author, message: None, snapshot: draft.snapshot },
        now,
    )
    .await?;
    tx.owe_message(server, channel.into(), Notice::Share(id), now, None).await?;
    host.commit(tx).await
}

pub async fn shared(host: &Host, server: ServerId, id: UploadId) -> Result<Share> {
    host.store.share(server, id).await?.ok_or(Error::ShareGone)
}

/// The game that a share comes from, if that is still kept.
pub async fn origin_of(host: &Host, share: &Share) -> Result<Option<HostedGame>> {
    Ok(host.store.games(share.snapshot.number.as_slice()).await?.pop())
}

/// Gives the caller a copy to explore, with any lines that they have made in it before.
pub async fn open_share(host: &Host, caller: &Caller, share: Share) -> Result<Source> {
    study::keep_as(host, caller, share.id, share.snapshot.game).await
}
