//! What is a person's own, in every server.

mod erasure;
mod settings;

pub use erasure::{Erasure, forget, forget_by_id, run_forget_job, scrub};
pub use settings::{asleep, games_without_vacations, person, update_person};
