//! What is a person's own, in every server.

pub mod controls;
mod panel;
pub mod settings;
mod vacation;
