//! A person's own lines and plans.

mod exploring;
mod plans;

pub use exploring::{Exploration, MOST_UPLOADS, change_lines, explore, keep_upload};
pub(super) use exploring::{game_to_explore, keep_as, study_id, use_study};
pub use plans::{arm_plan, cut_plan, plan, planned_games, was_plan_cleared};
