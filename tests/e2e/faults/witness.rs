//! A game in which nobody moves, so that its clock shows all that is charged.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::database;
use crate::fake::{Discord, Player};
use crate::scene::{deadline, start_hive};

pub struct Witness {
    pub player: Player,
    first_deadline: i64,
    /// When they could not have moved, and why.
    pub kept_out: Vec<(Range<Timestamp>, String)>,
}

impl Witness {
    pub async fn new(discord: &Discord, server: u64, channel: u64) -> Self {
        let [player, opponent] = [0, 1].map(|index| {
            let mut person = discord.player(2 * channel + index, "Witness").at(channel);
            person.server = server;
            person
        });
        start_hive(&player, &opponent, json!({ "clock": "1d" })).await;
        Self { first_deadline: deadline(&player).await, player, kept_out: vec![] }
    }

    /// Asks for the board, and gives the interaction's id.
    pub fn ask(&self) -> u64 {
        self.player.send(&self.player.command("board", &json!({})))
    }

    /// Checks that each time that they were kept out lies within the stored outages, and that their deadline
    /// has moved by as much. Returns how long that was.
    pub async fn check(&self, url: &str) -> SignedDuration {
        let moved = deadline(&self.player).await - self.first_deadline;
        let select = sqlx::query_as(
            "SELECT began, ended FROM outages WHERE shard = ($1 >> 22) % shards \
             AND COALESCE(server, $1) = $1 AND COALESCE(channel, $2) = $2 \
             UNION ALL SELECT since, 9000000000000 FROM failing_channels WHERE channel = $2 ORDER BY 1",
        );
        let select = select.bind(self.player.server as i64).bind(self.player.channel as i64);
        let stored: Vec<(i64, i64)> =
            select.fetch_all(&mut database::connect(url).await).await.unwrap();
        let mut charged = vec![];
        for (time, why) in &self.kept_out {
            let mut covered_until = time.start.as_millisecond();
            for &(began, ended) in &stored {
                if began <= covered_until {
                    covered_until = covered_until.max(ended);
                }
            }
            if covered_until < time.end.as_millisecond() {
                charged.push((why, time, time.end.as_millisecond() - covered_until));
            }
        }
        let channel = self.player.channel;
        assert!(
            charged.is_empty(),
            "channel {channel} was charged up to so many milliseconds: {charged:?}"
        );
        let lost: SignedDuration =
            self.kept_out.iter().map(|(time, _)| time.end.duration_since(time.start)).sum();
        assert!(moved >= lost.as_secs(), "channel {channel} got {moved} s for {lost:#}");
        lost
    }
}
