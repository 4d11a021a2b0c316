//! What happened, for announcing.

use serde::{Deserialize, Serialize};

use crate::rules::{Report, Seat};

/// One thing that happened. The session as it stands afterwards tells the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A lobby opened.
    Proposed,
    Joined(Seat),
    Started,
    Moved(Seat, Report),
    Resigned(Seat),
    /// The phase holds the ending.
    Ended,
}
