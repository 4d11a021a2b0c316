//! Games that people ask for: their stakes, where they are played, and who sits where.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::change::Sender;
use super::{Caller, Host, HostedGame, NewGame, OwedMessage, PlaceKind, Result};
use crate::ids::{Member, UserId};
use crate::level::Level;
use crate::rules::{Game, Seat};
use crate::session::{Action, Clock, Occupant, Stakes, Terms, Venue};
use crate::setup::Choices;

/// A game that someone wants to start. What they leave out, their server's settings decide.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub start: Start,
    /// The starter's own. With none it is drawn, as the others always are.
    pub seat: Option<Seat>,
    pub invited: Vec<Member>,
    pub computers: Vec<Level>,
    pub wants_rating: bool,
    pub clock: Option<Clock>,
    pub wants_thread: Option<bool>,
}

/// Where a game starts from.
#[derive(Clone, Debug)]
pub enum Start {
    New(Choices),
    Continued(Game),
}

impl Proposal {
    fn stakes(&self) -> Stakes {
        match self.start {
            Start::Continued(_) => Stakes::Continued,
            Start::New(_) if !self.computers.is_empty() => Stakes::Computer,
            Start::New(_) if self.wants_rating => Stakes::Rated,
            Start::New(_) => Stakes::Casual,
        }
    }

    /// Everyone who is named besides the starter.
    fn others(&self) -> Vec<Occupant> {
        let invited = self.invited.iter().map(|member| Occupant::Invited(member.id));
        invited.chain(self.computers.iter().copied().map(Occupant::Computer)).collect()
    }

    /// Seats everyone, leaving spare seats open. If too many are named, all are in the list.
    fn draw_seats(&self, starter: UserId, seats: usize) -> Vec<Occupant> {
        let mut rng = rand::rng();
        let mut occupants = self.others();
        occupants.resize(occupants.len().max(seats - 1), Occupant::Open);
        occupants.shuffle(&mut rng);
        let own = self.seat.map_or_else(|| rng.random_range(0..seats), Seat::index);
        occupants.insert(own, Occupant::Person(starter));
        occupants
    }
}

impl Host {
    /// Opens a game. Returns its announcement if that is the caller's to send.
    pub async fn propose(
        &self,
        caller: &Caller,
        proposal: &Proposal,
    ) -> Result<Option<OwedMessage>> {
        let server = self.store.server(caller.server).await?;
        let game = match &proposal.start {
            Start::New(choices) => {
                NewGame::deal(choices.complete(server.defaults, 1 + proposal.others().len()))
            }
            Start::Continued(game) => game.clone(),
        };
        let terms = Terms {
            starter: Some(caller.user()),
            language: server.language.unwrap_or(caller.language),
            stakes: proposal.stakes(),
            clock: proposal.clock.unwrap_or(server.clock),
            venue: self.venue(caller, proposal.wants_thread.unwrap_or(server.threads)).await?,
            rematch_of: None,
        };
        let occupants = proposal.draw_seats(caller.user(), game.seats().count());
        self.open(caller, terms, game, occupants, &proposal.invited).await
    }

    /// Offers the same game again with the seats rotated, or accepts that offer if it has been made.
    pub async fn rematch(&self, caller: &Caller, last: &HostedGame) -> Result<Option<OwedMessage>> {
        let occupants = last.session.rematch_seats(caller.user())?;
        for offered in self.store.live_games_in(caller.channel()).await? {
            if offered.session.terms().rematch_of == Some(last.id) {
                return self.act(caller, &offered, Action::Join).await;
            }
        }
        let stakes = match last.session.terms().stakes {
            Stakes::Continued => Stakes::Casual,
            same => same,
        };
        let terms = Terms {
            starter: Some(caller.user()),
            stakes,
            venue: self.venue(caller, false).await?,
            rematch_of: Some(last.id),
            ..*last.session.terms()
        };
        self.open(caller, terms, NewGame::deal(last.session.game().setup()), occupants, &[]).await
    }

    /// Creates a game where the caller is, within their limits, and keeps the names of those `invited`.
    async fn open(
        &self,
        caller: &Caller,
        terms: Terms,
        game: Game,
        occupants: Vec<Occupant>,
        invited: &[Member],
    ) -> Result<Option<OwedMessage>> {
        caller.place.check(terms.venue)?;
        let server = caller.server;
        let mut tx = self.begin_once(caller.request).await?;
        let members = invited.iter().chain([&caller.member]).cloned().collect();
        let new =
            NewGame { server, location: caller.place.location, terms, game, occupants, members };
        let change = self.add_game(&mut tx, new).await?;
        self.check_room_to_open(&mut tx, caller, &change.game.session).await?;
        self.finish(tx, change, Sender::Caller).await
    }

    /// A thread, where there can be one, if it is wanted or the channel is taken.
    async fn venue(&self, caller: &Caller, wants_thread: bool) -> Result<Venue> {
        let gets_thread = caller.place.kind == PlaceKind::Channel
            && (wants_thread || self.store.is_occupied(caller.channel()).await?);
        Ok(if gets_thread { Venue::Thread } else { Venue::Here })
    }
}
