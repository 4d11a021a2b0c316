//! Voiding and restoring results, and undoing imports.

use super::rebuild::{self, Amendment, Rebuild};
use crate::host::base::{Admin, Error, Host, Result};
use crate::ids::{GameId, ServerId, SheetId};
use crate::rules::Kind;
use crate::store::{AdminAction, OwedMessage, Subject};

/// New ratings, which an admin's action is about to put in use.
pub struct Prepared(Rebuild, AdminAction);

/// Makes the subject's results void or, with false, restores them.
pub async fn void(
    host: &Host,
    admin: Admin<'_>,
    subject: Subject,
    void: bool,
) -> Result<Option<OwedMessage>> {
    let _only_one = host.begin_long_request(admin.0)?;
    let prepared = rebuild_ratings(host, admin, subject, void).await?;
    switch_ratings(host, admin, prepared).await
}

/// Leaves the ratings as they would have been without an import, if it is still a game's latest.
pub async fn undo_import(
    host: &Host,
    admin: Admin<'_>,
    kind: Kind,
    import: SheetId,
) -> Result<Option<OwedMessage>> {
    let Admin(caller) = admin;
    let _only_one = host.begin_long_request(caller)?;
    if host.store.latest_import(caller.server, kind).await?.is_none_or(|latest| latest.id != import)
    {
        return Err(Error::NotLatestImport);
    }
    let tx = host.begin_for(caller).await?;
    let rebuild =
        Rebuild::prepare(host, tx, caller.server, Amendment::WithoutImport(import)).await?;
    switch_ratings(host, admin, Prepared(rebuild, AdminAction::UndidImport(kind))).await
}

/// The first half of a [`void`](void), which writes the new ratings beside those in use.
pub async fn rebuild_ratings(
    host: &Host,
    Admin(caller): Admin<'_>,
    subject: Subject,
    void: bool,
) -> Result<Prepared> {
    let games = games_to_change(host, caller.server, subject, void).await?;
    let action = AdminAction::Voided { subject, results: games.len(), void };
    let amendment = Amendment::Results { games: games.into_iter().collect(), void };
    let tx = host.begin_for(caller).await?;
    Ok(Prepared(Rebuild::prepare(host, tx, caller.server, amendment).await?, action))
}

/// The second half, which takes in the results that came meanwhile and switches over.
pub async fn switch_ratings(
    host: &Host,
    admin: Admin<'_>,
    Prepared(rebuild, action): Prepared,
) -> Result<Option<OwedMessage>> {
    let ratings = rebuild.ratings;
    let (tx, server) = rebuild.switch(host).await?;
    let owed = host.finish_admin_action(tx, admin, server, action).await?;
    rebuild::delete_older(host, ratings).await;
    Ok(owed)
}

async fn games_to_change(
    host: &Host,
    server: ServerId,
    subject: Subject,
    void: bool,
) -> Result<Vec<GameId>> {
    let mut results = match subject {
        Subject::Game(game) => Vec::from_iter(host.store.result_of(server, game).await?),
        Subject::Player(user) => host.store.results_of(server, user).await?,
    };
    results.retain(|entry| entry.played.void != void);
    if results.is_empty() {
        return Err(Error::NothingToChange);
    }
    Ok(results.iter().map(|entry| entry.played.game).collect())
}
