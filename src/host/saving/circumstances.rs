//! What a game needs to know of outages and of its players, to be brought up to now.

use jiff::{SignedDuration, Timestamp};

use crate::host::base::{Caller, Host, Result};
use crate::session::Circumstances;
use crate::store::HostedGame;

/// A stored time that is further ahead than this shows that the system's clock has been set back.
pub(in crate::host) const CLOCK_TOLERANCE: SignedDuration = SignedDuration::from_secs(30);

/// How old the last sign of life of a shard that is well may be. A quiet gateway gives one every 41 seconds.
const LONGEST_QUIET: SignedDuration = SignedDuration::from_mins(1);

impl Host {
    /// What a game needs to know to be brought up to date, for an `asker`'s request or for none.
    ///
    /// A game is judged only as far as its players are known to have been heard, and no further than the
    /// arrival of a request that may be a move.
    pub(in crate::host) async fn circumstances(
        &self,
        game: &HostedGame,
        asker: Option<&Caller>,
    ) -> Result<Circumstances> {
        let (session, channel) = (&game.session, game.location.channel);
        // Read before the stored outages, so that one that is stored meanwhile is not missed by both.
        let shard = self.link().shard_of(game.server);
        let held = self.link().writes.hold(channel).map(|hold| hold.since);
        let is_interrupted = shard.map(|shard| self.is_interrupted(shard, self.now()));
        let presence = self.store.presence(game.server, channel, session.as_of()).await?;
        let people = self.store.people(&Vec::from_iter(session.users())).await?;

        let now = self.now();
        let heard = presence.heard.unwrap_or(session.as_of());
        let is_unheard = is_interrupted.unwrap_or_else(|| {
            // A request comes only to its own shard, so that has yet to finish connecting.
            asker.is_some() || presence.heard.is_none() || self.is_stale(heard + LONGEST_QUIET, now)
        });
        let out_since =
            [is_unheard.then_some(heard), presence.out_since, held].into_iter().flatten().min();
        let mut outages = presence.outages;
        outages.extend(out_since.map(|since| since..now));
        let in_outage = out_since.is_some();

        let judged_until = match (self.first_possible_move(game, asker), shard) {
            (Some(arrival), _) => arrival.min(now),
            (None, _) if in_outage => now,
            (None, Some(shard)) => shard.sign_of_life.until(now),
            (None, None) => heard.min(now),
        };
        Ok(Circumstances {
            now: judged_until,
            outages,
            in_outage,
            people,
            looks: self.looks_at(game),
        })
    }

    /// The same for a change that is saved. Once a running clock is due, it is judged no further than the last
    /// write that worked in its channel, since writes may have been failing unseen.
    pub(super) async fn proven_circumstances(
        &self,
        game: &HostedGame,
        asker: Option<&Caller>,
    ) -> Result<Circumstances> {
        let mut circumstances = self.circumstances(game, asker).await?;
        if let Some(due) =
            game.session.clock_due(&circumstances).filter(|_| !circumstances.in_outage)
        {
            let proven = self.link().writes.last_worked_in(game.location.channel);
            // Whoever is to move and asks for something has had their time, but for the moment that is in doubt.
            let is_mover = asker.is_some_and(|asker| game.session.waits_for(asker.user()));
            let certain =
                if is_mover { proven.max(due - SignedDuration::from_millis(1)) } else { proven };
            circumstances.now = circumstances.now.min(certain);
        }
        Ok(circumstances)
    }

    /// The arrival of the asker's request, or of an earlier one from someone else whom the game waits for.
    fn first_possible_move(&self, game: &HostedGame, asker: Option<&Caller>) -> Option<Timestamp> {
        self.link().first_arrival(|in_hand| match asker {
            Some(asker) if asker.user() == in_hand.user => asker.request == in_hand.request,
            // A player may move from any channel, through `/home`.
            _ => {
                let is_near = in_hand.channel == game.location.channel
                    || game.session.users().any(|user| user == in_hand.user);
                is_near && game.session.waits_for(in_hand.user)
            }
        })
    }

    /// Brings a game's clocks up to now, without saving it.
    pub(in crate::host) async fn up_to_date(&self, mut game: HostedGame) -> Result<HostedGame> {
        let circumstances = self.circumstances(&game, None).await?;
        game.session.charge(&circumstances);
        Ok(game)
    }
}
