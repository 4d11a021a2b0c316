//! Games, and what is kept about starting and ending them.

mod hold_offs;
mod result_channels;
mod seats;
mod sessions;

pub use seats::Commitments;
pub use sessions::{HostedGame, Known, PostedBoard, Version};
