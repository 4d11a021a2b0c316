//! Bringing in ratings from elsewhere, as starts.

use std::collections::HashMap;

use crate::host::base::{Admin, Error, Host, Result};
use crate::host::saving;
use crate::ids::{Member, ServerId, SheetId};
use crate::rating::{self, RatingList, Season};
use crate::rules::Kind;
use crate::store::{AdminAction, Import, OwedMessage};

/// Usernames in lower case, with their ratings.
type List = [(String, i32)];

/// What importing a list would do.
#[derive(Clone, Debug)]
pub struct Prospect {
    /// What would bring it to the server's own scale.
    pub shift: i32,
    /// The usernames of those who have played too much here for a start to apply.
    pub settled: Vec<String>,
    /// The usernames that the server knows nobody by.
    pub unknown: Vec<String>,
}

pub async fn prospect(
    host: &Host,
    Admin(caller): Admin<'_>,
    kind: Kind,
    list: &List,
) -> Result<Prospect> {
    let all_time = RatingList { kind, season: Season::ALL_TIME };
    let ratings = host.store.server(caller.server).await?.ratings(caller.server, Season::ALL_TIME);
    let mut known = HashMap::new();
    for member in members_on(host, caller.server, list).await? {
        let record = host.store.record(ratings, all_time, member.id).await?;
        let settled = record.filter(|record| !record.is_provisional());
        known.insert(member.username.to_lowercase(), settled.map(|record| record.rating.shown()));
    }
    let here = |username: &String| known.get(username).copied().flatten();
    let both: Vec<_> = list.iter().map(|(username, there)| (*there, here(username))).collect();
    let earlier =
        host.store.latest_import(caller.server, kind).await?.filter(|import| !import.is_upgrades());
    let usernames = list.iter().map(|(username, _)| username.clone());
    Ok(Prospect {
        shift: rating::import_shift(&both, earlier.map(|import| import.shift)),
        settled: usernames.clone().filter(|username| here(username).is_some()).collect(),
        unknown: usernames.filter(|username| !known.contains_key(username)).collect(),
    })
}

/// Imports a list that was read from `sheet`, with `shift` added to its ratings. A sheet is imported only once.
pub async fn import(
    host: &Host,
    admin: Admin<'_>,
    kind: Kind,
    sheet: SheetId,
    list: &List,
    shift: i32,
) -> Result<Option<OwedMessage>> {
    let Admin(caller) = admin;
    let id = caller.server;
    let _only_one = host.begin_long_request(caller)?;
    let known: Vec<_> = members_on(host, id, list).await?.iter().map(|member| member.id).collect();
    let mut tx = host.begin_for(caller).await?;
    tx.lock_server(id).await?;
    if !tx.delete_sheet(id, sheet).await? {
        return Err(Error::SheetGone);
    }
    tx.add_import(id, kind, sheet, list, shift, host.now()).await?;
    saving::claim_starts(&mut tx, id, &known).await?;
    let server = tx.lock_server(id).await?;
    tx.mark_dirty(id, None).await?;
    host.finish_admin_action(tx, admin, server, AdminAction::Imported { kind, people: list.len() })
        .await
}

pub async fn latest_import(
    host: &Host,
    Admin(caller): Admin<'_>,
    kind: Kind,
) -> Result<Option<Import>> {
    Ok(host.store.latest_import(caller.server, kind).await?)
}

async fn members_on(host: &Host, server: ServerId, list: &List) -> Result<Vec<Member>> {
    let usernames: Vec<_> = list.iter().map(|(username, _)| username.as_str()).collect();
    Ok(host.store.members_called(server, &usernames).await?)
}
