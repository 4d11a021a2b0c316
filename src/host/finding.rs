//! Finding the game that a request means.

use super::{Caller, Error, Host, HostedGame, Result};
use crate::ids::GameId;
use crate::session::{Phase, Refusal};

/// How far back in a channel to look for a game that was really played.
const LOOK_BACK: i64 = 20;

impl Host {
    /// A game of the caller's server, to act in. To show one, use [`view_game`](Self::view_game).
    pub async fn game(&self, caller: &Caller, id: GameId) -> Result<HostedGame> {
        let game = self.store.game(id).await?;
        game.filter(|game| game.server == caller.server).ok_or(Error::NoGame)
    }

    /// The game that has the caller's channel.
    pub async fn game_here(&self, caller: &Caller) -> Result<HostedGame> {
        self.store.game_in(caller.channel()).await?.ok_or(Error::NoGame)
    }

    /// The lobby here that holds a seat for the caller, or else the oldest with an open one, or else
    /// whichever game can best say why they cannot join.
    pub async fn game_to_join(&self, caller: &Caller) -> Result<HostedGame> {
        let fitness = |game: &HostedGame| {
            let session = &game.session;
            let is_invited = session.invited().any(|user| user == caller.user());
            let has_seat = session.seat_for(caller.user()).is_ok();
            (is_invited, has_seat, session.phase() == &Phase::Lobby)
        };
        self.fittest_here(caller, fitness).await
    }

    /// The channel's own game, unless the caller is only in the lobby of one that will have a thread.
    pub async fn game_to_leave(&self, caller: &Caller) -> Result<HostedGame> {
        let fitness = |game: &HostedGame| {
            (game.session.player(caller.user()).is_ok(), game.session.occupies_channel())
        };
        let game = self.fittest_here(caller, fitness).await?;
        game.session.player(caller.user())?;
        Ok(game)
    }

    /// The game being played here, with its clocks as they stand now, or else the last that was.
    pub async fn game_to_show(&self, caller: &Caller) -> Result<HostedGame> {
        match self.store.game_in(caller.channel()).await? {
            Some(game) if game.session.was_played() => self.up_to_date(game).await,
            Some(_) => Err(Refusal::NotStarted.into()),
            None => self.last_played_here(caller).await?.ok_or(Error::NoGame),
        }
    }

    /// Like [`game_to_show`](Self::game_to_show), but a lobby does not hide the game before it.
    pub async fn game_to_export(&self, caller: &Caller) -> Result<HostedGame> {
        match self.game_to_show(caller).await {
            Err(lobby @ Error::Refused(_)) => self.last_played_here(caller).await?.ok_or(lobby),
            found => found,
        }
    }

    /// The games in the caller's server that they play, wait for or are invited to, as they stand now.
    pub async fn live_games_of(&self, caller: &Caller) -> Result<Vec<HostedGame>> {
        let mut games = vec![];
        for game in self.store.live_games_of(caller.server, caller.user()).await? {
            games.push(self.up_to_date(game).await?);
        }
        Ok(games)
    }

    /// Brings a game's clocks up to now, without saving it.
    pub(super) async fn up_to_date(&self, mut game: HostedGame) -> Result<HostedGame> {
        let (circumstances, _) = self.circumstances(&game).await?;
        game.session.charge(&circumstances);
        Ok(game)
    }

    /// The live game here with the greatest `fitness`, and of several the oldest.
    async fn fittest_here<F: Ord>(
        &self,
        caller: &Caller,
        fitness: impl Fn(&HostedGame) -> F,
    ) -> Result<HostedGame> {
        let oldest_first = self.store.live_games_in(caller.channel()).await?;
        oldest_first.into_iter().rev().max_by_key(fitness).ok_or(Error::NoGame)
    }

    async fn last_played_here(&self, caller: &Caller) -> Result<Option<HostedGame>> {
        for id in self.store.ended_games_in(caller.channel(), LOOK_BACK).await? {
            if let Some(game) = self.store.game(id).await?
                && game.session.was_played()
            {
                return Ok(Some(game));
            }
        }
        Ok(None)
    }
}
