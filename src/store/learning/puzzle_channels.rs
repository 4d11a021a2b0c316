//! The channels that get the daily puzzle. Changing them needs their server's lock.

use crate::ids::{ChannelId, Day, Language, ServerId};
use crate::store::sql::{select, select_ids};
use crate::store::{Result, Store, Transaction};

#[derive(Clone, Copy, Debug)]
pub struct PuzzleChannel {
    pub server: ServerId,
    pub channel: ChannelId,
    /// That of the admin who asked.
    pub language: Language,
    /// The last day whose puzzle it got.
    pub day: Day,
}

impl Store {
    /// A channel that is owed a day's puzzle, in a server that the bot is still in.
    pub async fn channel_owed_puzzle(&self, day: Day) -> Result<Option<PuzzleChannel>> {
        let sql = "SELECT server, channel, language, day FROM puzzle_channels WHERE day < $1 \
                   AND server NOT IN (SELECT id FROM servers WHERE removed IS NOT NULL) LIMIT 1";
        let read = |(server, channel, language, day): (i64, i64, String, i64)| PuzzleChannel {
            server: ServerId(server),
            channel: ChannelId(channel),
            language: Language::from_code(&language).unwrap_or_default(),
            day: Day(day),
        };
        Ok(select(self.reader(), sql, &[day.0]).await?.pop().map(read))
    }
}

impl Transaction {
    /// False if it already gets the puzzle.
    pub async fn add_puzzle_channel(&mut self, new: PuzzleChannel) -> Result<bool> {
        let insert = sqlx::query(
            "INSERT INTO puzzle_channels (channel, server, language, day) VALUES ($1, $2, $3, $4) \
             ON CONFLICT DO NOTHING",
        );
        let insert =
            insert.bind(new.channel.0).bind(new.server.0).bind(new.language.code()).bind(new.day.0);
        Ok(insert.execute(self.connection()).await?.rows_affected() == 1)
    }

    /// Gives the last day whose puzzle it got, if it was getting them.
    pub async fn remove_puzzle_channel(&mut self, channel: ChannelId) -> Result<Option<Day>> {
        let delete = "DELETE FROM puzzle_channels WHERE channel = $1 RETURNING day";
        Ok(select_ids(self.connection(), delete, &[channel.0], Day).await?.pop())
    }

    /// Notes that a channel has had a later day's puzzle. False if it has changed since it was read.
    pub async fn advance_puzzle_channel(&mut self, read: PuzzleChannel, day: Day) -> Result<bool> {
        let update = "UPDATE puzzle_channels SET day = $3 WHERE channel = $1 AND day = $2";
        Ok(self.execute(update, &[read.channel.0, read.day.0, day.0]).await? == 1)
    }
}
