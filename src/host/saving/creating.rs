//! Creating games, whether or not a person asked for them.

use rand::RngExt;

use super::change::Change;
use crate::host::base::{Error, Host, Result};
use crate::ids::{Location, Member, ServerId};
use crate::rules::{Game, Setup};
use crate::session::{DAY, Occupant, Session, Terms};
use crate::store::Transaction;

/// A game with everything about it decided.
#[derive(Clone, Debug)]
pub(in crate::host) struct NewGame {
    pub server: ServerId,
    /// Where it is announced, and played unless its terms give it a thread.
    pub location: Location,
    pub terms: Terms,
    pub game: Game,
    /// In seat order. If all are people or computers, it starts at once.
    pub occupants: Vec<Occupant>,
    /// The names of its people, as far as they are known.
    pub members: Vec<Member>,
}

impl NewGame {
    /// Deals a game. The generator is a cryptographic one seeded by the system, so the cards in sight
    /// give away nothing.
    pub fn deal(setup: Setup) -> Game {
        let mut rng = rand::rng();
        Game::deal(setup, |below| rng.random_range(0..below))
    }
}

impl Host {
    /// Adds a game, and leaves it and its server locked. The change must be concluded. A job
    /// that creates a game settles itself in the same transaction, and so creates it only once.
    pub(in crate::host) async fn add_game(
        &self,
        tx: &mut Transaction,
        new: NewGame,
    ) -> Result<Change> {
        let lobby_time = DAY * i32::from(self.settings.limits.challenge_days);
        let (session, events) =
            Session::open(new.terms, new.game, &new.occupants, self.now(), lobby_time)?;
        tx.remember(new.server, new.members.iter().collect()).await?;
        Ok(Change { events, ..self.add_session(tx, new.server, new.location, session).await? })
    }

    /// The same for a session that is already open.
    pub(in crate::host) async fn add_session(
        &self,
        tx: &mut Transaction,
        server: ServerId,
        location: Location,
        session: Session,
    ) -> Result<Change> {
        let mut game = tx.add_game(server, location, session).await?.ok_or(Error::ChannelBusy)?;
        // This also makes the server's row, which its outages need.
        tx.lock_server(server).await?;
        let circumstances = self.circumstances(&game, None).await?;
        game.session.charge(&circumstances);
        Ok(Change { game, circumstances, events: vec![] })
    }
}
