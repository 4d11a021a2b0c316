//! Keeping people in as many games as they have asked for.

mod pairing;
mod requests;

pub use pairing::pair_all;
pub use requests::{
    Asking, MOST_AVOIDED, MOST_GAMES, Overview, ask, avoid, avoided, end_requests, hear_of_seats,
    overview, own_requests, paused_by, requests_in, resume, stop,
};
