//! Reviews: who may have one, the job that makes it, and what else the engine is asked about a game.

use crate::computer::review::{Chance, Opinion, Review, Reviewer, Verdict};
use crate::host::base::{Caller, Error, Host, Result, check_not_being_forgotten};
use crate::host::games;
use crate::host::study::{self, Exploration, study_id};
use crate::ids::UserId;
use crate::rules::{Game, Move};
use crate::store::{Claim, HostedGame, Job, Source, StudyId};
use crate::study::Reach;

/// In moves. The longest of 6,517 real games had 385.
pub const LONGEST_TO_REVIEW: usize = 400;
/// How many moves are judged before the job keeps them.
const MOVES_A_STEP: usize = 5;

/// A game, and its review as far as that has got.
#[derive(Clone, Debug)]
pub struct Reviewed {
    pub source: Source,
    /// None for an upload.
    pub hosted: Option<HostedGame>,
    pub game: Game,
    pub review: Review,
    /// How many others are to be made before it is.
    pub ahead: i64,
}

impl Reviewed {
    /// How many verdicts the whole review has.
    pub fn length(&self) -> usize {
        Reviewer::length(&self.game)
    }

    pub fn is_whole(&self) -> bool {
        self.review.0.len() >= self.length()
    }
}

/// Keeps an uploaded game for the caller, if it can be reviewed.
pub async fn keep_upload_to_review(host: &Host, caller: &Caller, game: Game) -> Result<Source> {
    check_length(&game)?;
    study::keep_upload(host, caller, game).await
}

/// A review as it stands. It asks for nothing to be made.
pub async fn review(host: &Host, caller: &Caller, source: Source) -> Result<Reviewed> {
    let id = study_id(caller, source);
    let hosted = study::game_to_explore(host, caller, source).await?;
    let game = match &hosted {
        Some(hosted) => check_over(hosted).map(|()| hosted.session.game().clone())?,
        None => study::use_study(host, id).await?.upload.ok_or(Error::UploadGone)?,
    };
    check_length(&game)?;
    games::check_fair_play(host, caller.user(), &game, Reach::All).await?;
    let review = host.store.review(id).await?;
    let ahead = host
        .store
        .reviews_before(caller.server, Job::Review { user: caller.user(), source })
        .await?;
    Ok(Reviewed { source, hosted, game, review, ahead })
}

/// The same, and sees to it that the rest is being made.
pub async fn ask_for_review(host: &Host, caller: &Caller, source: Source) -> Result<Reviewed> {
    let reviewed = review(host, caller, source).await?;
    let job = Job::Review { user: caller.user(), source };
    if reviewed.is_whole() || host.store.is_owed(caller.server, job).await? {
        return Ok(reviewed);
    }
    if reviewed.hosted.is_none() {
        games::check_not_live(host, caller, source, &reviewed.game).await?;
    }
    let mut tx = host.begin_for(caller).await?;
    check_not_being_forgotten(&mut tx, caller).await?;
    if !host.store.is_owed(caller.server, job).await? {
        if host.store.is_reviewing_for(caller.user()).await? {
            return Err(Error::AlreadyReviewing);
        }
        tx.owe_job(caller.server, None, job, host.now()).await?;
    }
    host.commit(tx).await?;
    Ok(Reviewed { ahead: host.store.reviews_before(caller.server, job).await?, ..reviewed })
}

/// Takes one step of a [`Job::Review`], and settles it after the last.
pub async fn review_further(host: &Host, claim: Claim, user: UserId, source: Source) -> Result<()> {
    let id = StudyId { user, server: claim.server, source };
    let game = match source {
        Source::Game(game) => host.store.game(game).await?.map(|game| game.session.game().clone()),
        Source::Upload(_) => host.store.study(id).await?.and_then(|(study, _)| study.upload),
    };
    let Some(game) = game else { return host.settle_job(claim).await };
    let mut review = host.store.review(id).await?;
    let length = Reviewer::length(&game);
    let budget = host.settings.review;
    let stepping = move || {
        Reviewer::new(budget).extend(&game, &mut review, MOVES_A_STEP);
        review
    };
    let review = tokio::task::spawn_blocking(stepping).await?;

    let mut tx = host.store.begin().await?;
    let is_still_owed = if review.0.len() < length {
        tx.renew(claim.id, host.now()).await?
    } else {
        tx.settle(claim.id).await?
    };
    if is_still_owed {
        tx.save_review(id, review).await?;
    }
    host.commit(tx).await
}

/// The mover's chance after `play` in place of the move that `verdict` is on, and whether that is about as
/// good as the best. None if it is not legal.
pub async fn try_instead(
    host: &Host,
    caller: &Caller,
    reviewed: &Reviewed,
    verdict: &Verdict,
    play: Move,
) -> Result<Option<(Chance, bool)>> {
    let (game, verdict) = (reviewed.game.clone(), verdict.clone());
    let budget = host.settings.review;
    host.analyse(caller, move || Reviewer::new(budget).try_instead(&game, &verdict, play)).await
}

/// What the engine makes of a position that the caller has explored to. None if the game ends there.
pub async fn opinion(
    host: &Host,
    caller: &Caller,
    exploration: &Exploration,
    position: Game,
) -> Result<Option<Opinion>> {
    if let Some(game) = &exploration.game {
        check_over(game)?;
    } else if let Some(upload) =
        study::use_study(host, study_id(caller, exploration.source)).await?.upload
    {
        // On an empty board, the moves that were tried are the whole game.
        let game = if upload.turns() == 0 { &position } else { &upload };
        games::check_not_live(host, caller, exploration.source, game).await?;
    }
    games::check_fair_play(host, caller.user(), &position, Reach::All).await?;
    let budget = host.settings.review;
    host.analyse(caller, move || Reviewer::new(budget).opinion(position.view())).await
}

fn check_over(game: &HostedGame) -> Result<()> {
    if game.session.is_live() { Err(Error::StillLive) } else { Ok(()) }
}

fn check_length(game: &Game) -> Result<()> {
    match Reviewer::length(game) {
        0 => Err(Error::NoMoves),
        length if length > LONGEST_TO_REVIEW => Err(Error::TooLongToReview),
        _ => Ok(()),
    }
}
