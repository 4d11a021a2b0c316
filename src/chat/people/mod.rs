//! What is a person's own, in every server.

pub mod settings;
mod vacation;
