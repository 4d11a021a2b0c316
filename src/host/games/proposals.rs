//! Games that people ask for: their stakes, where they are played, and who sits where.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{actions, calling, fair_play, limits};
use crate::host::base::{Caller, Error, Host, PlaceKind, Result};
use crate::host::saving::{NewGame, Sender};
use crate::ids::{GameId, Member, UserId};
use crate::level::Level;
use crate::rules::{Game, Seat};
use crate::session::{Action, Clock, Hints, Occupant, Phase, Session, Stakes, Terms, Venue};
use crate::setup::Choices;
use crate::store::{HostedGame, OwedMessage};
use crate::study::Reach;

/// A game that someone wants to start. What they leave out, their server's settings decide.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub start: Start,
    pub seat: SeatChoice,
    pub invited: Vec<Member>,
    pub computers: Vec<Level>,
    pub wants_rating: bool,
    pub clock: Option<Clock>,
    pub takebacks: bool,
    pub vacation: bool,
    pub wants_thread: Option<bool>,
    pub is_private: bool,
    /// How many each of the other people has.
    pub hints: Option<u8>,
}

/// A proposal with everything decided.
#[derive(Clone, Debug)]
pub struct Draft {
    pub terms: Terms,
    pub game: Game,
    pub(super) occupants: Vec<Occupant>,
    invited: Vec<Member>,
}

/// The starter's own seat. The others are always drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatChoice {
    /// It is drawn in a new game. In a continued one, it is the seat that is to move.
    Unsaid,
    Drawn,
    Chosen(Seat),
}

/// Where a game starts from.
#[derive(Clone, Debug)]
pub enum Start {
    New(Choices),
    Continued(Game),
}

impl Proposal {
    /// With open seats, and nothing else chosen.
    pub fn new(start: Start) -> Self {
        Self {
            start,
            seat: SeatChoice::Unsaid,
            invited: vec![],
            computers: vec![],
            wants_rating: true,
            clock: None,
            takebacks: true,
            vacation: true,
            wants_thread: None,
            is_private: false,
            hints: None,
        }
    }

    /// With open seats, and the terms of another game.
    pub fn like(session: &Session, seat: Option<Seat>) -> Self {
        let terms = session.terms();
        Self {
            seat: seat.map_or(SeatChoice::Unsaid, SeatChoice::Chosen),
            wants_rating: terms.stakes == Stakes::Rated,
            clock: Some(terms.clock),
            takebacks: terms.takebacks,
            vacation: terms.vacation,
            wants_thread: Some(true),
            ..Self::new(Start::New(session.game().setup().into()))
        }
    }

    fn stakes(&self) -> Stakes {
        match self.start {
            Start::Continued(_) => Stakes::Continued,
            Start::New(_) if !self.computers.is_empty() => Stakes::Computer,
            Start::New(_) if self.wants_rating && self.hints.is_none() => Stakes::Rated,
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
        let own = match (self.seat, &self.start) {
            (SeatChoice::Chosen(seat), _) => Some(seat),
            (SeatChoice::Unsaid, Start::Continued(game)) => {
                game.seats().find(|&seat| game.may_act(seat))
            }
            (SeatChoice::Unsaid | SeatChoice::Drawn, _) => None,
        };
        let own = own.map_or_else(|| rng.random_range(0..seats), Seat::index);
        occupants.insert(own, Occupant::Person(starter));
        occupants
    }
}

/// Decides all that a proposal leaves open, and any term of it that cannot be had.
pub async fn draft(host: &Host, caller: &Caller, proposal: &Proposal) -> Result<Draft> {
    let server = host.store.server(caller.server).await?;
    let game = match &proposal.start {
        Start::New(choices) => {
            NewGame::deal(choices.complete(server.defaults, 1 + proposal.others().len()))
        }
        Start::Continued(game) => game.clone(),
    };
    if !proposal.computers.is_empty() {
        fair_play::check_fair_play(host, caller.user(), &game, Reach::All).await?;
    }
    let occupants = proposal.draw_seats(caller.user(), game.seats().count());
    let own = Occupant::Person(caller.user());
    let has_taker = occupants.iter().any(|it| matches!(it, Occupant::Open | Occupant::Invited(_)));
    let giver = game.seats().zip(&occupants).find(|&(_, &it)| it == own && has_taker);
    let mut terms = Terms {
        starter: Some(caller.user()),
        language: server.language.unwrap_or(caller.language),
        stakes: proposal.stakes(),
        clock: proposal.clock.unwrap_or(server.clock),
        takebacks: proposal.takebacks,
        vacation: proposal.vacation,
        venue: venue(host, caller, proposal.wants_thread.unwrap_or(server.threads)).await?,
        rematch_of: None,
        fixture: None,
        is_found: false,
        hints: proposal.hints.zip(giver).map(|(count, (giver, _))| Hints { count, giver }),
    };
    if proposal.is_private {
        terms = Terms { clock: Clock::None, vacation: false, venue: Venue::Private, ..terms };
    }
    Ok(Draft { terms, game, occupants, invited: proposal.invited.clone() })
}

/// The same game again, with the seats rotated.
pub async fn draft_rematch(host: &Host, caller: &Caller, last: &HostedGame) -> Result<Draft> {
    let occupants = last.session.rematch_seats(caller.user())?;
    let before = *last.session.terms();
    let stakes = match before.stakes {
        Stakes::Continued if last.session.is_solo() => Stakes::Computer,
        Stakes::Continued => Stakes::Casual,
        same => same,
    };
    let venue = match before.venue {
        Venue::Private => Venue::Private,
        Venue::Here | Venue::Thread => {
            venue(host, caller, host.store.server(caller.server).await?.threads).await?
        }
    };
    let starter = Some(caller.user());
    // Hints stay with the people who had them.
    let seats = occupants.len();
    let hints = before.hints.map(|hints| Hints {
        giver: Seat::new(((hints.giver.index() + seats - 1) % seats) as _),
        ..hints
    });
    let rematch_of = Some(last.id);
    let terms = Terms {
        starter,
        stakes,
        venue,
        rematch_of,
        fixture: None,
        is_found: false,
        hints,
        ..before
    };
    let game = NewGame::deal(last.session.game().setup());
    Ok(Draft { terms, game, occupants, invited: vec![] })
}

/// Offers the same game again with the seats rotated, or accepts that offer if it has been made.
pub async fn rematch(
    host: &Host,
    caller: &Caller,
    last: &HostedGame,
) -> Result<Option<OwedMessage>> {
    let draft = draft_rematch(host, caller, last).await?;
    if let Some(offered) = rematch_of(host, last.id).await? {
        return join_rematch(host, caller, &offered).await;
    }
    let opened = open(host, caller, draft).await;
    // Another player may have pressed at the same moment.
    if let Err(Error::ChannelBusy | Error::Rematched { .. }) = opened
        && let Some(offered) = rematch_of(host, last.id).await?
    {
        return join_rematch(host, caller, &offered).await;
    }
    opened
}

/// The one rematch of a game that has not been aborted.
async fn rematch_of(host: &Host, game: GameId) -> Result<Option<HostedGame>> {
    let offered = host.store.rematches_of(game).await?;
    Ok(offered.into_iter().find(|game| game.session.is_live() || game.session.result().is_some()))
}

async fn join_rematch(
    host: &Host,
    caller: &Caller,
    game: &HostedGame,
) -> Result<Option<OwedMessage>> {
    if game.session.phase() == &Phase::Lobby && game.session.seat_for(caller.user()).is_ok() {
        actions::act(host, caller, game, Action::Join).await
    } else {
        Err(rematched(game))
    }
}

/// Opens a public game where the caller is, within their limits. Returns its announcement if that is theirs to send.
pub async fn open(host: &Host, caller: &Caller, draft: Draft) -> Result<Option<OwedMessage>> {
    let Draft { terms, game, occupants, invited } = draft;
    caller.place.check(terms.venue)?;
    let server = caller.server;
    let mut tx = host.begin_once(caller.request).await?;
    let members = invited.iter().chain([&caller.member]).cloned().collect();
    let new = NewGame { server, location: caller.place.location, terms, game, occupants, members };
    let mut change = host.add_game(&mut tx, new).await?;
    // The server is locked now, so no other rematch can be on its way.
    if let Some(last) = terms.rematch_of
        && let Some(other) = rematch_of(host, last).await?
    {
        return Err(rematched(&other));
    }
    limits::check_room_to_open(host, &mut tx, caller, &change.game.session).await?;
    calling::call_people(host, &mut tx, &mut change).await?;
    host.finish(tx, change, Sender::Caller).await
}

/// A thread, where there can be one, if it is wanted, or the channel is the lobby or is taken.
async fn venue(host: &Host, caller: &Caller, wants_thread: bool) -> Result<Venue> {
    let gets_thread = caller.place.kind == PlaceKind::Channel
        && (wants_thread
            || host.store.lobby(caller.server).await? == Some(caller.channel())
            || host.store.is_occupied(caller.channel()).await?);
    Ok(if gets_thread { Venue::Thread } else { Venue::Here })
}

fn rematched(game: &HostedGame) -> Error {
    Error::Rematched {
        game: game.id,
        channel: game.location.channel,
        is_live: game.session.is_live(),
    }
}
