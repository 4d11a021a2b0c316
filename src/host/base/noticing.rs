//! Noticing who is at a game, who has just had a sound, and who has tapped twice.

use std::sync::{MutexGuard, PoisonError};

use jiff::{SignedDuration, Timestamp};

use super::caller::Caller;
use super::error::{Error, Result};
use super::recent::{Recent, insert};
use super::state::Host;
use crate::ids::{GameId, UserId};
use crate::rules::Seat;
use crate::store::HostedGame;

/// Turns that reach someone no further apart than this have come together.
const TOGETHER: SignedDuration = SignedDuration::from_mins(1);
const DOUBLE_TAP: SignedDuration = SignedDuration::from_secs(3);

impl Host {
    fn recent(&self) -> MutexGuard<'_, Recent> {
        self.recent.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes that a request is about a game. All of a server's requests come to the process that runs its timers.
    pub(in crate::host) fn note_look(&self, caller: &Caller, game: &HostedGame) {
        if let Some(seat) = game.session.seat_of(caller.user()) {
            let now = self.now();
            let mut recent = self.recent();
            insert(&mut recent.looks, (game.id, seat), now, ());
            recent.sounds.remove(&caller.user());
        }
    }

    pub(in crate::host) fn looks_at(&self, game: &HostedGame) -> Vec<(Seat, Timestamp)> {
        let recent = self.recent();
        let look = |seat| Some((seat, recent.looks.get(&(game.id, seat))?.0));
        game.session.game().seats().filter_map(look).collect()
    }

    /// Whether a turn in `game` may make a sound for `user`. Of several that come together, only the first does.
    pub fn claim_sound(&self, user: UserId, game: GameId) -> bool {
        let now = self.now();
        let sounds = &mut self.recent().sounds;
        let first = sounds.get(&user).filter(|&&(at, _)| now < at + TOGETHER);
        let first = first.map_or(game, |&(_, first)| first);
        insert(sounds, user, now, first);
        first == game
    }

    /// Lets another turn make the sound that one in `game` claimed, and could not post.
    pub(in crate::host) fn release_sounds(&self, game: GameId) {
        self.recent().sounds.retain(|_, &mut (_, first)| first != game);
    }

    /// Refuses the second tap on a control that would do its work again.
    pub fn check_first_tap(&self, caller: &Caller, control: String) -> Result<()> {
        let now = self.now();
        let taps = &mut self.recent().taps;
        if taps
            .get(&caller.user())
            .is_some_and(|(at, last)| *last == control && now < *at + DOUBLE_TAP)
        {
            return Err(Error::DoubleTap);
        }
        insert(taps, caller.user(), now, control);
        Ok(())
    }
}
