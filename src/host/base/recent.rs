//! What people have just done, and just been told. It is only in memory, since losing it costs at most a sound.

use std::collections::HashMap;
use std::hash::Hash;

use jiff::{SignedDuration, Timestamp};

use crate::ids::{GameId, UserId};
use crate::rules::Seat;

/// Nothing here matters for longer.
const KEPT: SignedDuration = SignedDuration::from_mins(10);

#[derive(Debug, Default)]
pub(super) struct Recent {
    /// When each player last looked at each of their games.
    pub looks: HashMap<(GameId, Seat), (Timestamp, ())>,
    /// When a turn last reached each person, and the game that made the sound.
    pub sounds: HashMap<UserId, (Timestamp, GameId)>,
    /// When each person last used a control that must not act twice, and its id.
    pub taps: HashMap<UserId, (Timestamp, String)>,
}

/// Before the map would grow, it drops what is old.
pub(super) fn insert<K: Eq + Hash, V>(
    map: &mut HashMap<K, (Timestamp, V)>,
    key: K,
    now: Timestamp,
    value: V,
) {
    if map.len() == map.capacity() {
        map.retain(|_, (at, _)| now < *at + KEPT);
        map.reserve(map.len());
    }
    map.insert(key, (now, value));
}
