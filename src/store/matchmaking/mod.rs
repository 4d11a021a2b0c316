//! Standing requests for games, and what else finds people an opponent. Changing any needs its server's lock.

mod avoids;
mod requests;
mod seat_calls;

pub use requests::{FindRequest, FindTerms, LiveSeat, Pause};

use crate::ids::{ServerId, UserId};
use crate::store::{Result, Transaction};

impl Transaction {
    pub async fn erase_from_matchmaking(&mut self, server: ServerId, user: UserId) -> Result<()> {
        for rows in [
            "finds WHERE person",
            "avoids WHERE person",
            "avoids WHERE other",
            "seat_calls WHERE person",
        ] {
            self.execute(&format!("DELETE FROM {rows} = $1 AND server = $2"), &[user.0, server.0])
                .await?;
        }
        Ok(())
    }
}
