//! Opening games and acting in them.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Caller, Error, Host, Result};
use crate::ids::{ChannelId, GameId, Member};
use crate::rules::{Game, Seat, Setup};
use crate::session::{Action, Event, Occupant, Refusal, Session, Terms};
use crate::store::{Announcement, Hosted, Notice, Owed, Transaction};

/// A game that someone wants to start.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub channel: ChannelId,
    pub terms: Terms,
    pub start: Start,
    /// Where the starter sits. Chance decides the rest.
    pub seat: Option<Seat>,
    pub invited: Vec<Member>,
}

/// Where a game starts from.
#[derive(Clone, Debug)]
pub enum Start {
    New(Setup),
    Continued(Game),
}

/// Who sends the announcement of a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sender {
    /// The caller, as the answer to their request, if nothing older is owed in the channel.
    Caller,
    Queue,
}

impl Proposal {
    fn open(&self) -> Result<(Session, Vec<Event>), Refusal> {
        // A cryptographic generator seeded by the system: the cards in sight give away nothing.
        let mut rng = rand::rng();
        let game = match &self.start {
            Start::New(setup) => Game::deal(*setup, |below| rng.random_range(0..below)),
            Start::Continued(game) => game.clone(),
        };
        let seats = game.seats().count();
        let mut occupants: Vec<_> =
            self.invited.iter().map(|member| Occupant::Invited(member.id)).collect();
        occupants.resize(occupants.len().max(seats - 1), Occupant::Open);
        occupants.shuffle(&mut rng);
        let seat = self.seat.map_or_else(|| rng.random_range(0..seats), Seat::index);
        occupants.insert(seat, Occupant::Person(self.terms.starter));
        Session::open(self.terms, game, &occupants)
    }
}

impl Host {
    /// Opens a game. Returns its announcement if that is the caller's to send.
    pub async fn open(&self, caller: &Caller, proposal: &Proposal) -> Result<Option<Owed>> {
        let (session, events) = proposal.open()?;
        let mut tx = self.begin_for(caller).await?;
        for member in &proposal.invited {
            tx.remember(caller.server, member).await?;
        }
        let game = tx
            .add_game(caller.server, proposal.channel, session)
            .await?
            .ok_or(Error::ChannelBusy)?;
        self.conclude(tx, game, events, Sender::Caller).await
    }

    /// Does what the caller asks in a game of their server. Returns its announcement if that is the
    /// caller's to send.
    pub async fn act(&self, caller: &Caller, game: GameId, action: Action) -> Result<Option<Owed>> {
        let mut tx = self.begin_for(caller).await?;
        let mut game = tx
            .lock_game(game)
            .await?
            .filter(|game| game.server == caller.server)
            .ok_or(Error::NoGame)?;
        let events = game.session.act(caller.member.id, action)?;
        self.conclude(tx, game, events, Sender::Caller).await
    }

    /// Saves a changed game with its result and its announcement, and commits.
    pub(super) async fn conclude(
        &self,
        mut tx: Transaction,
        game: Hosted,
        events: Vec<Event>,
        sender: Sender,
    ) -> Result<Option<Owed>> {
        let now = self.now();
        tx.save(&game, now).await?;
        let ratings = if events.contains(&Event::Ended) {
            self.record_result(&mut tx, &game).await?
        } else {
            vec![]
        };
        let notice = Notice::Game(Box::new(Announcement {
            game: game.id,
            events,
            session: game.session,
            ratings,
        }));
        let lease = (sender == Sender::Caller).then(|| now + self.settings.lease);
        let owed = tx.owe(game.server, game.channel, notice, now, lease).await?;
        self.commit(tx).await?;
        Ok(owed)
    }
}
