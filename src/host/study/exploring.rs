//! A person's own lines in a game. Nothing here changes a game, or can be seen by anyone else.

use jiff::SignedDuration;

use crate::host::base::{Caller, Error, Host, Result, check_not_being_forgotten};
use crate::host::games;
use crate::ids::UploadId;
use crate::rules::Game;
use crate::session::Refusal;
use crate::store::{HostedGame, Source, StoredStudy, StudyId};
use crate::study::{self, Plan, Study};

/// How many uploads a person keeps in a server, and as many shared positions besides.
pub const MOST_UPLOADS: i64 = 20;
/// Looking counts as a use, but is noted only this often.
const BETWEEN_USES: SignedDuration = SignedDuration::from_hours(1);

/// A game as one person explores it.
#[derive(Clone, Debug)]
pub struct Exploration {
    pub source: Source,
    /// None for an upload.
    pub game: Option<HostedGame>,
    pub study: Study,
    /// Their own, which is empty unless it is armed.
    pub plan: Plan,
}

pub(in crate::host) fn study_id(caller: &Caller, source: Source) -> StudyId {
    StudyId { user: caller.user(), server: caller.server, source }
}

/// Keeps an uploaded game for the caller to explore or review. The same game again has the lines that it had.
pub async fn keep_upload(host: &Host, caller: &Caller, game: Game) -> Result<Source> {
    keep_as(host, caller, UploadId(study::fingerprint(&game)), game).await
}

pub(in crate::host) async fn keep_as(
    host: &Host,
    caller: &Caller,
    upload: UploadId,
    game: Game,
) -> Result<Source> {
    let source = Source::Upload(upload);
    let id = study_id(caller, source);
    // A later step of the same request may note it, and this one is safe to repeat.
    let mut tx = host.store.begin().await?;
    tx.remember(caller.server, vec![&caller.member]).await?;
    check_not_being_forgotten(&mut tx, caller).await?;
    let lines = host.store.study(id).await?.map(|(stored, _)| stored.lines).unwrap_or_default();
    tx.save_study(id, StoredStudy { upload: Some(game), lines }, host.now()).await?;
    tx.keep_latest_uploads(caller.server, caller.user(), upload.is_share(), MOST_UPLOADS).await?;
    host.commit(tx).await?;
    Ok(source)
}

pub async fn explore(host: &Host, caller: &Caller, source: Source) -> Result<Exploration> {
    let id = study_id(caller, source);
    let game = game_to_explore(host, caller, source).await?;
    exploration(host, id, game, &use_study(host, id).await?).await
}

/// Reads a study, and keeps it from expiring.
pub(in crate::host) async fn use_study(host: &Host, id: StudyId) -> Result<StoredStudy> {
    let (stored, used) = host.store.study(id).await?.unzip();
    if used.is_some_and(|used| used + BETWEEN_USES < host.now()) {
        let mut tx = host.store.begin().await?;
        tx.touch_study(id, host.now()).await?;
        host.commit(tx).await?;
    }
    Ok(stored.unwrap_or_default())
}

/// Changes the caller's lines, off the async threads, and gives what `change` does.
pub async fn change_lines<T: Send + 'static>(
    host: &Host,
    caller: &Caller,
    source: Source,
    change: impl FnOnce(&mut Study) -> Result<T, study::Refusal> + Send + 'static,
) -> Result<(Exploration, T)> {
    let id = study_id(caller, source);
    let game = game_to_explore(host, caller, source).await?;
    let _desk = host.take_desk(caller).await;
    let stored = host.store.study(id).await?.map(|(stored, _)| stored).unwrap_or_default();
    let mut exploration = exploration(host, id, game, &stored).await?;
    let changing = move || change(&mut exploration.study).map(|given| (exploration, given));
    let (exploration, given) = tokio::task::spawn_blocking(changing).await??;
    let mut tx = host.begin_for(caller).await?;
    check_not_being_forgotten(&mut tx, caller).await?;
    tx.save_study(id, StoredStudy { lines: exploration.study.lines(), ..stored }, host.now())
        .await?;
    host.commit(tx).await?;
    Ok((exploration, given))
}

pub(in crate::host) async fn game_to_explore(
    host: &Host,
    caller: &Caller,
    source: Source,
) -> Result<Option<HostedGame>> {
    let Source::Game(id) = source else { return Ok(None) };
    let game = games::view_game(host, caller, id).await?;
    if game.session.has_started() { Ok(Some(game)) } else { Err(Refusal::NotStarted.into()) }
}

async fn exploration(
    host: &Host,
    id: StudyId,
    game: Option<HostedGame>,
    stored: &StoredStudy,
) -> Result<Exploration> {
    let played = game.as_ref().map(|game| game.session.game()).or(stored.upload.as_ref());
    let study = Study::new(played.ok_or(Error::UploadGone)?, stored.lines.clone())?;
    let plan = match &game {
        Some(game) => host.store.plan(game.id, id.user).await?,
        None => Plan::default(),
    };
    Ok(Exploration { source: id.source, game, study, plan })
}
