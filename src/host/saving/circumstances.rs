//! What a game needs to know of outages and of its players, to be brought up to now.

use jiff::SignedDuration;

use crate::host::base::{Host, Result};
use crate::session::Circumstances;
use crate::store::HostedGame;

/// A stored time that is further ahead than this shows that the system's clock has been set back.
pub(in crate::host) const CLOCK_TOLERANCE: SignedDuration = SignedDuration::from_secs(30);

impl Host {
    /// What a game needs to know to be brought up to date, and whether an outage is going on.
    ///
    /// A game is judged only as far as its players are known to have been able to move, and no further
    /// than the arrival of a request that may be a move.
    pub(in crate::host) async fn circumstances(
        &self,
        game: &HostedGame,
    ) -> Result<(Circumstances, bool)> {
        // Read before the stored outages, so that one that is stored meanwhile is not missed by both.
        let shard = self.link().shard_of(game.server);
        let is_interrupted = shard.is_some_and(|shard| self.is_interrupted(shard));
        let since = game.session.as_of();
        let presence = self.store.presence(game.server, since).await?;
        let users: Vec<_> = game.session.users().collect();
        let people = self.store.people(&users).await?;

        let now = self.now();
        let heard = presence.heard.unwrap_or(since);
        let mut outages = presence.outages;
        let ended_outages = outages.len();
        if is_interrupted || presence.heard.is_none() || self.is_stale(heard, now) {
            outages.push(heard..now);
        }
        outages.extend(presence.unavailable.map(|unavailable| unavailable..now));
        let is_out = outages.len() > ended_outages;

        let arrival = self.link().first_arrival(game.location.channel);
        let judged_until = match (arrival, shard) {
            (Some(arrival), _) => arrival.min(now),
            (None, _) if is_out => now,
            (None, Some(shard)) => shard.sign_of_life.until(now),
            (None, None) => heard.min(now),
        };
        Ok((Circumstances { now: judged_until, outages, people }, is_out))
    }

    /// Brings a game's clocks up to now, without saving it.
    pub(in crate::host) async fn up_to_date(&self, mut game: HostedGame) -> Result<HostedGame> {
        let (circumstances, _) = self.circumstances(&game).await?;
        game.session.charge(&circumstances);
        Ok(game)
    }
}
