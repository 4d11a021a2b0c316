//! Games, and what is kept about starting and ending them.

mod archive;
mod hold_offs;
mod result_channels;
mod seats;
mod sessions;
mod votes;

pub use archive::Search;
pub use seats::Commitments;
pub use sessions::{HostedGame, Known, PostedBoard, Version};
