//! What every room is built on: the host, its callers, its settings and its errors.

mod caller;
mod error;
mod link;
mod long_requests;
mod noticing;
mod recent;
mod rights;
mod settings;
mod signs;
mod state;
mod thinkers;
mod tournament_error;
mod writes;

pub use caller::{Caller, Obstacle, Permission, Place, PlaceKind};
pub use error::{Error, Limit, Result};
pub use link::SignOfLife;
pub(super) use link::{InHand, ShardLink};
pub use long_requests::LongRequest;
pub use rights::Admin;
pub use settings::{Limits, Settings, Thinking};
pub(super) use state::check_not_being_forgotten;
pub use state::{Host, TimeSource};
pub use tournament_error::TournamentError;
pub(super) use writes::{Hold, Verdict, Writes};
pub use writes::{Target, Write};
