//! Whether players can move just now: outages, unusable channels, and servers that have gone.

mod channels;
mod health;
mod presence;
mod requests;
mod servers;

pub use channels::{note_channel, note_deleted, retry_server};
pub use health::{Unhealthy, health, note_pass, note_post_failed, note_posted};
pub use presence::{
    Arrival, arrive, connected, disconnected, end_back_offs, heartbeat, note_answers_failing,
    note_sent, note_sign_of_life, note_unanswered, set_reachable, shards_up,
};
pub use requests::note_place;
pub(super) use servers::delete_a_departed_server;
pub use servers::{note_servers, present_in, removed_from, unavailable};
