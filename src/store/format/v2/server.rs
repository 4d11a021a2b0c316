//! A server's settings.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use crate::store::format::v1::{Clock, Language};

/// `servers.state`.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Server {
    pub language: Option<Language>,
    pub threads: bool,
    pub clock: Clock,
    pub defaults: BTreeMap<String, String>,
    pub cap: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub organisers: Option<i64>,
    pub season: u32,
    pub generation: i64,
    pub claimed: i64,
}

/// What `{}` means: a server that has chosen nothing.
impl Default for Server {
    fn default() -> Self {
        Self {
            language: None,
            threads: false,
            clock: Clock::PerMove(SignedDuration::from_hours(72)),
            defaults: BTreeMap::new(),
            cap: Some(10),
            organisers: None,
            season: 1,
            generation: 0,
            claimed: 0,
        }
    }
}
