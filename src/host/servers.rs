//! The servers that the bot is in, and those that it has left.

use jiff::SignedDuration;

use super::change::Sender;
use super::{Host, Result, Server};
use crate::ids::{ServerId, Shard};
use crate::session::{Event, Phase};

/// How long a server's data outlasts the bot's removal, in case that was a mistake.
const KEPT_AFTER_REMOVAL: SignedDuration = SignedDuration::from_hours(30 * 24);

impl Host {
    /// What a server has chosen.
    pub async fn server(&self, id: ServerId) -> Result<Server> {
        Ok(self.store.server(id).await?)
    }

    /// Notes that the bot has been removed from a server. Its games stand still, each with an
    /// announcement held back that will start it again.
    pub async fn removed_from(&self, server: ServerId) -> Result<()> {
        self.note_membership(server, false).await?;
        for game in self.store.live_game_ids_on(server).await? {
            let mut tx = self.store.begin().await?;
            let Some(mut change) = self.lock_if_readable(&mut tx, game, None).await? else {
                continue;
            };
            let channel = change.game.location.channel;
            change.game.session.pause();
            if change.game.session.phase() == &Phase::Playing {
                change.events.push(Event::Resumed);
            }
            self.conclude(&mut tx, change, Sender::Queue).await?;
            tx.pause(channel).await?;
            self.commit(tx).await?;
        }
        Ok(())
    }

    /// Notes that Discord cannot reach a server. Its clocks stand until it is [present](Self::present_in) again.
    pub async fn unavailable(&self, server: ServerId) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.begin_server_outage(server, self.now()).await?;
        self.commit(tx).await
    }

    /// Notes that the bot is in a server. Each of its games goes on once its channel proves usable.
    pub async fn present_in(&self, server: ServerId) -> Result<()> {
        self.note_membership(server, true).await?;
        self.retry_server(server).await
    }

    /// Takes in the list of all a shard's servers, which is the only sign of a removal while the bot was down.
    pub async fn note_servers(&self, shard: Shard, present: &[ServerId]) -> Result<()> {
        for (server, was_removed) in self.store.servers_on(shard).await? {
            match (was_removed, present.contains(&server)) {
                (false, false) => self.removed_from(server).await?,
                (true, true) => self.present_in(server).await?,
                (false, true) | (true, false) => {}
            }
        }
        Ok(())
    }

    /// Deletes the data of one server that the bot left long enough ago. False if there is none.
    pub(super) async fn delete_a_departed_server(&self) -> Result<bool> {
        let departed = self.store.server_removed_before(self.now() - KEPT_AFTER_REMOVAL).await?;
        if let Some(server) = departed {
            self.store.delete_server(server).await?;
        }
        Ok(departed.is_some())
    }

    async fn note_membership(&self, server: ServerId, is_member: bool) -> Result<()> {
        let mut tx = self.store.begin().await?;
        if is_member {
            tx.set_present(server).await?;
            if tx.end_server_outage(server, self.now()).await? {
                tx.end_back_offs(self.now()).await?;
            }
        } else {
            tx.begin_server_outage(server, self.now()).await?;
            tx.set_removed(server, self.now()).await?;
        }
        self.commit(tx).await
    }
}
