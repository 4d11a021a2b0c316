//! Who may act for a server.

use super::caller::Caller;
use super::error::{Error, Result};

/// A caller who has been checked to be an admin.
#[derive(Clone, Copy, Debug)]
pub struct Admin<'a>(pub(in crate::host) &'a Caller);

impl Caller {
    /// The only way to an [`Admin`]. Discord's own check is a default that servers can override, and
    /// does not cover buttons at all.
    pub fn as_admin(&self) -> Result<Admin<'_>> {
        if self.is_admin { Ok(Admin(self)) } else { Err(Error::AdminsOnly) }
    }
}
