//! One long request at a time for each person, so that nobody can take the bot from the rest.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::ids::UserId;

/// The people who have a long request in hand.
#[derive(Debug, Default)]
pub(in crate::host) struct Busy(Mutex<HashSet<UserId>>);

impl Busy {
    /// None if they have one already.
    pub fn begin(&self, user: UserId) -> Option<LongRequest<'_>> {
        let is_free = self.people().insert(user);
        is_free.then(|| LongRequest { busy: self, user })
    }

    /// How many are in hand.
    pub fn count(&self) -> usize {
        self.people().len()
    }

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
