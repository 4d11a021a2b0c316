//! Whether players can move just now: outages, unusable channels, and servers that have gone.

mod channels;
mod health;
mod presence;
mod requests;
mod servers;
mod writing;

pub use channels::{note_channel, retry_server};
pub use health::{Unhealthy, health, note_pass};
pub(super) use presence::ask_for_sign_of_life;
pub use presence::{
    connected, disconnected, heartbeat, note_sign_of_life, shards_up, wants_sign_of_life,
};
pub use requests::{Arrival, arrive, note_place};
pub(super) use servers::delete_a_departed_server;
pub use servers::{note_servers, present_in, removed_from, unavailable, welcome};
pub use writing::{
    note_deleted, note_failed, note_probe_refused, note_probed, note_shut_out, note_worked,
    put_off_probe, take_probes,
};
