//! What admins do, and how it is announced.

pub mod announcement;
pub mod commands;
pub mod controls;
pub mod export;
pub mod ratings;
pub mod set_up;
