//! What both answers and announcements show.

pub mod board;
pub mod buttons;
pub mod event;
pub mod leaderboard;
pub mod names;
pub mod puzzle;
pub mod terms;
