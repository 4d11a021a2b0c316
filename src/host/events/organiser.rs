//! Who may run tournaments.

use crate::host::base::{Caller, Host, Result, TournamentError};

/// A caller who has been checked to be an admin, or to have the organisers' role.
#[derive(Clone, Copy, Debug)]
pub struct Organiser<'a>(pub(super) &'a Caller);

/// The only way to an [`Organiser`].
pub async fn as_organiser<'a>(host: &Host, caller: &'a Caller) -> Result<Organiser<'a>> {
    let role = host.store.server(caller.server).await?.organisers;
    if caller.is_admin || role.is_some_and(|role| caller.roles.contains(&role)) {
        Ok(Organiser(caller))
    } else {
        Err(TournamentError::OrganisersOnly.into())
    }
}
