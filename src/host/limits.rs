//! The limits that keep one person from flooding a server, or pestering another.

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use super::erasure::check_not_being_forgotten;
use super::{Caller, Host, HostedGame, Result};
use crate::ids::UserId;
use crate::session::{Phase, Session};
use crate::store::{Commitments, Transaction};

/// Each is for one person in one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub open_games: usize,
    pub open_challenges: usize,
    pub new_games_per_hour: usize,
    pub challenge_again_minutes: u16,
    pub challenge_days: u8,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            open_games: 20,
            open_challenges: 3,
            new_games_per_hour: 20,
            challenge_again_minutes: 60,
            challenge_days: 7,
        }
    }
}

/// The limit that a request ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    OpenGames(usize),
    OpenChallenges(usize),
    NewGamesPerHour(usize),
    TooSoonToChallenge(UserId, Timestamp),
    TakesNoChallenges(UserId),
}

impl Host {
    /// The caller's row among the members is locked, so two requests cannot both slip under a limit.
    pub(super) async fn check_room_to_join(
        &self,
        tx: &mut Transaction,
        caller: &Caller,
    ) -> Result<Commitments> {
        check_not_being_forgotten(tx, caller).await?;
        let an_hour_ago = self.now() - SignedDuration::from_hours(1);
        let held = tx.commitments(caller.server, caller.user(), an_hour_ago).await?;
        let most = self.settings.limits.open_games;
        if held.games >= most {
            return Err(Limit::OpenGames(most).into());
        }
        Ok(held)
    }

    pub(super) async fn check_room_to_open(
        &self,
        tx: &mut Transaction,
        caller: &Caller,
        session: &Session,
    ) -> Result<()> {
        let limits = self.settings.limits;
        let held = self.check_room_to_join(tx, caller).await?;
        if session.phase() == &Phase::Lobby && held.challenges >= limits.open_challenges {
            return Err(Limit::OpenChallenges(limits.open_challenges).into());
        }
        if held.opened >= limits.new_games_per_hour {
            return Err(Limit::NewGamesPerHour(limits.new_games_per_hour).into());
        }
        let invited: Vec<_> = session.invited().collect();
        let forgotten = tx.being_forgotten(caller.server).await?;
        if let Some(&user) = invited.iter().find(|user| forgotten.contains(user)) {
            return Err(Limit::TakesNoChallenges(user).into());
        }
        for (user, person) in self.store.people(&invited).await? {
            if person.refuses_challenges {
                return Err(Limit::TakesNoChallenges(user).into());
            }
        }
        let hold_offs = tx.hold_offs(caller.server, caller.user(), self.now()).await?;
        for user in invited {
            if let Some(&until) = hold_offs.get(&user) {
                return Err(Limit::TooSoonToChallenge(user, until).into());
            }
        }
        Ok(())
    }

    /// After a challenge is declined or withdrawn, its starter must wait before pinging `user` again.
    pub(super) async fn hold_off(
        &self,
        tx: &mut Transaction,
        game: &HostedGame,
        user: UserId,
    ) -> Result<()> {
        if let Some(starter) = game.session.terms().starter
            && !user.is_alias()
        {
            let wait = self.settings.limits.challenge_again_minutes;
            let until = self.now() + SignedDuration::from_mins(wait.into());
            tx.lock_server(game.server).await?;
            tx.hold_off(game.server, starter, user, until).await?;
        }
        Ok(())
    }
}
