//! What release 0.2.0 left with its users. The files beside this one are never edited or made again.
//!
//! `controls.tsv` has one of every button, and `variants.tsv` the stored variants that neither release's
//! database holds. In `database.sql`, whose people are those of format 1, event `n` is in channel `200 + n`:
//!
//! | Events | What they hold |
//! |---|---|
//! | 1, 3, 4 | A league, a knock-out and a Swiss that are over. The Swiss has byes and absentees |
//! | 2 | The league's next season, taking entries in channel 201 |
//! | 5 to 7 | One of each that is cancelled. 7 has a game still to be called off |
//! | 8 to 10 | One of each that is running: two divisions with a ruling and a leaver, a result still to be reported, and tables of Night Watch |
//! | 11, 12 | A knock-out with a seed list and a Japanese Swiss, taking entries |
//! | 13 | A Swiss that is waiting for threads |
//!
//! | Channels | What they hold |
//! |---|---|
//! | 91, 92 | Standings and the daily puzzle, both out of date |
//! | 101 | Ann's lines, and Bo's plan |
//! | 102, 103 | A reviewed game of each kind. Gus has a reviewed upload, and Ivy one that is half reviewed |
//! | 104, 105 | Out of time, and in an unusable channel |
//! | 107 to 110 | Night Watch, a computer, a lobby, and both offers |
//! | 111, 112 | Owed a restatement after a message was set aside, and a direct reminder |
//! | 113, 114 | Waiting for a thread, and a player who is being forgotten |

#![allow(dead_code, reason = "each suite uses a part of it")]

use crate::database;

/// When the database was last written.
pub const SAVED_AT: &str = "2026-11-05T13:01:22Z";

/// Fills an empty database.
pub async fn load(url: &str) {
    let numbered =
        ["games", "outbox", "results", "updating_messages", "jobs", "set_aside", "tournaments"];
    database::load(url, include_str!("database.sql"), &numbered).await;
    if !url.starts_with("sqlite") {
        database::execute(url, include_str!("../../src/store/migrations/0002_origin.postgres.sql"))
            .await;
    }
}

/// Each control's name and id.
pub fn controls() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("controls.tsv").lines().map(|line| line.split_once('\t').unwrap())
}

pub fn control(name: &str) -> &'static str {
    controls().find(|&(found, _)| found == name).unwrap().1
}
