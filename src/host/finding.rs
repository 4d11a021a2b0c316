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
        game.filter(|game| game.server == caller.server).ok_or(Error::NoSuchGame(id))
    }

    /// The game that has the caller's channel.
    pub async fn game_here(&self, caller: &Caller) -> Result<HostedGame> {
        self.store.game_in(caller.channel()).await?.ok_or(Error::NoGame)
    }

    /// The same, for something that only a player can do.
    pub async fn game_to_play(&self, caller: &Caller) -> Result<HostedGame> {
        match self.store.game_in(caller.channel()).await? {
            Some(game) if game.session.users().any(|user| user == caller.user()) => Ok(game),
            Some(_) => Err(self.elsewhere_or(caller, Refusal::NotAPlayer.into()).await?),
            None => Err(self.elsewhere_or(caller, Error::NoGame).await?),
        }
    }

    /// The game here that holds a seat for the caller, or else the oldest lobby with an open one, or
    /// else whichever game can best say why they cannot join.
    pub async fn game_to_join(&self, caller: &Caller) -> Result<HostedGame> {
        let user = caller.user();
        let fitness = |game: &HostedGame| {
            let session = &game.session;
            let holds_seat = session.invited().any(|invited| invited == user)
                || session.seat_to_take_back(user).is_some();
            (holds_seat, session.seat_for(user).is_ok(), session.phase() == &Phase::Lobby)
        };
        self.fittest_here(caller, fitness).await?.ok_or(Error::NoGame)
    }

    /// The channel's own game, unless the caller is only in the lobby of one that will have a thread.
    pub async fn game_to_leave(&self, caller: &Caller) -> Result<HostedGame> {
        let fitness = |game: &HostedGame| {
            (game.session.player(caller.user()).is_ok(), game.session.occupies_channel())
        };
        match self.fittest_here(caller, fitness).await? {
            Some(game) if game.session.seat_of(caller.user()).is_some() => Ok(game),
            Some(_) => Err(self.elsewhere_or(caller, Refusal::NotAPlayer.into()).await?),
            None => Err(self.elsewhere_or(caller, Error::NoGame).await?),
        }
    }

    /// All the games and lobbies here in which the caller has a seat.
    pub async fn own_games_here(&self, caller: &Caller) -> Result<Vec<HostedGame>> {
        let mut games = self.store.live_games_in(caller.channel()).await?;
        games.retain(|game| game.session.player(caller.user()).is_ok());
        Ok(games)
    }

    /// The game being played here, with its clocks as they stand now, or else the last that was.
    pub async fn game_to_show(&self, caller: &Caller) -> Result<HostedGame> {
        match self.store.game_in(caller.channel()).await? {
            Some(game) if game.session.has_started() => self.up_to_date(game).await,
            Some(_) => Err(Refusal::NotStarted.into()),
            None => match self.last_started_here(caller).await? {
                Some(game) => Ok(game),
                None => Err(self.elsewhere_or(caller, Error::NoGame).await?),
            },
        }
    }

    /// Like [`game_to_show`](Self::game_to_show), but a lobby does not hide the game before it.
    pub async fn latest_game_with_moves(&self, caller: &Caller) -> Result<HostedGame> {
        match self.game_to_show(caller).await {
            Err(lobby @ Error::Refused(_)) => self.last_started_here(caller).await?.ok_or(lobby),
            found => found,
        }
    }

    /// The last game to have ended here, which a rematch does not hide.
    pub async fn game_to_review(&self, caller: &Caller) -> Result<HostedGame> {
        match self.last_started_here(caller).await? {
            Some(game) => Ok(game),
            None => self.game_to_show(caller).await,
        }
    }

    /// The latest of a tournament's games to have been played here.
    pub async fn game_to_rule_on(&self, caller: &Caller) -> Result<Option<HostedGame>> {
        Ok(self.store.fixture_game_in(caller.channel()).await?)
    }

    /// Brings a game's clocks up to now, without saving it.
    pub(super) async fn up_to_date(&self, mut game: HostedGame) -> Result<HostedGame> {
        let (circumstances, _) = self.circumstances(&game).await?;
        game.session.charge(&circumstances);
        Ok(game)
    }

    /// Where the caller's games in this server are, or with none `otherwise`.
    async fn elsewhere_or(&self, caller: &Caller, otherwise: Error) -> Result<Error> {
        let own = self.store.live_locations(caller.server, Some(caller.user())).await?;
        let channels = own.into_iter().map(|(_, location)| location.channel);
        let elsewhere: Vec<_> = channels.filter(|&channel| channel != caller.channel()).collect();
        Ok(if elsewhere.is_empty() { otherwise } else { Error::PlaysElsewhere(elsewhere) })
    }

    /// The live game here with the greatest `fitness`, and of several the oldest.
    async fn fittest_here<F: Ord>(
        &self,
        caller: &Caller,
        fitness: impl Fn(&HostedGame) -> F,
    ) -> Result<Option<HostedGame>> {
        let oldest_first = self.store.live_games_in(caller.channel()).await?;
        Ok(oldest_first.into_iter().rev().max_by_key(fitness))
    }

    async fn last_started_here(&self, caller: &Caller) -> Result<Option<HostedGame>> {
        for id in self.store.ended_games_in(caller.channel(), LOOK_BACK).await? {
            if let Some(game) = self.store.game(id).await?
                && game.session.has_started()
            {
                return Ok(Some(game));
            }
        }
        Ok(None)
    }
}
