//! What the first release left with its users. The files beside this one are never edited or made again.
//!
//! In `database.sql`, game `n` is in channel `100 + n` unless noted:
//!
//! | Games | What they hold |
//! |---|---|
//! | 1 to 9 | Each way of being aborted. 9 is in channel 108 |
//! | 10 to 16 | Lost on time, played out, void, agreed drawn, Night Watch, a forgotten winner, season 2 |
//! | 17 | Night Watch with a stand-in for a forgotten player |
//! | 18 to 20 | Lobbies. 20 is a rematch, in channel 116 |
//! | 21, 22, 49 | Waiting for a thread |
//! | 23 | In a thread, with no clock |
//! | 24 to 29 | A bank, a draw offer, a takeback request, set-up, Night Watch's middle, a computer |
//! | 30, 31, 42, 50 | Moves whose announcements are owed. 30 was continued, and 42 has a leaver |
//! | 32 to 34 | Out of time, given more time, lost on time |
//! | 35, 36 | On vacation, and back from one |
//! | 37, 38, 43 | In an unusable channel, brought from one, in a server that removed the bot |
//! | 39 to 41 | Results owed: rated, capped, casual |
//! | 44, 45 | Ended by an admin, and just declined |
//! | 46 to 48 | A computer owes a move, an answer to a draw, an arrangement |
//! | 51 | In Japanese |
//!
//! Channel 91 is owed every kind of admin's announcement. It and 92 have standings messages.

#![allow(dead_code, reason = "each suite uses a part of it")]

use crate::database;

/// When the database was last written.
pub const SAVED_AT: &str = "2026-06-01T14:11Z";
pub const SERVER: i64 = 1 << 23;
/// Game 23's channel.
pub const THREAD: i64 = 900_000_000_000_000_141;

/// The id of the person with this number: Ann, Bo, Cy, O'Di, 恵美, Fay, and from 8 Gus, Mo and Hal.
pub const fn user(number: i64) -> i64 {
    700_000_000_000_000_000 + number
}

/// Fills an empty database.
pub async fn load(url: &str) {
    database::load(url, include_str!("database.sql"), &["games", "outbox", "results"]).await;
}

/// Adds `count` copies of a finished game of Night Watch, each in a channel of its own and with its
/// result still to be announced, which is the most work that a game can give an upgrade.
pub async fn multiply(url: &str, count: u32) {
    let numbers = format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"
    );
    let sql = format!(
        "{numbers} INSERT INTO games (server, channel, live, stranded, posted, state)
         SELECT server, 1000 + n, live, stranded, posted, state FROM games, numbers WHERE id = 50;
         {numbers} INSERT INTO outbox (server, channel, game, attempts, created, notice)
         SELECT server, 1000 + n, game, 0, 9000000000000, notice FROM outbox, numbers
         WHERE id = (SELECT MAX(id) FROM outbox WHERE game = 50)"
    );
    database::execute(url, &sql).await;
}

/// Each control's name and id.
pub fn controls() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("controls.tsv").lines().map(|line| line.split_once('\t').unwrap())
}

pub fn control(name: &str) -> &'static str {
    controls().find(|&(found, _)| found == name).unwrap().1
}
