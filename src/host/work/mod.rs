//! Owed work: handing it out, and recording what became of it.

mod faults;
mod messages;
mod queues;
mod threads;

pub use messages::{Outdated, Sent, is_still_wanted, record_sent, redirect_to_channel};
pub use queues::{
    Queue, Retry, Work, claim_work, is_update_wanted, record_update, schedule_retry,
    work_may_be_due,
};
pub use threads::{
    game_awaiting_thread, game_to_rename, is_in_use, note_thread_delayed, record_thread,
};
