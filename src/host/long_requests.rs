//! One long request at a time for each person, so that nobody can take the bot from the rest.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Caller, Error, Host, Result};
use crate::ids::UserId;

/// The people who have a long request in hand.
#[derive(Debug, Default)]
pub(super) struct Busy(Mutex<HashSet<UserId>>);

impl Busy {
    fn people(&self) -> MutexGuard<'_, HashSet<UserId>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A person's one long request, until it is dropped.
pub struct LongRequest<'a> {
    busy: &'a Busy,
    user: UserId,
}

impl Drop for LongRequest<'_> {
    fn drop(&mut self) {
        self.busy.people().remove(&self.user);
    }
}

impl Host {
    /// For a request that thinks, reads a file, or works through a server's history.
    pub fn begin_long_request(&self, caller: &Caller) -> Result<LongRequest<'_>> {
        if !self.busy.people().insert(caller.user()) {
            return Err(Error::Busy);
        }
        Ok(LongRequest { busy: &self.busy, user: caller.user() })
    }
}
