//! Opening games, within the limits that keep one person from flooding a server.

use jiff::{SignedDuration, Timestamp};
use rand::RngExt;
use rand::seq::SliceRandom;
use serde::Deserialize;

use super::games::{Change, Sender};
use super::{Caller, Error, Host, Result};
use crate::ids::{ChannelId, Member, UserId};
use crate::rules::{Game, Seat, Setup};
use crate::session::{Abort, DAY, Ending, Occupant, Phase, Session, Terms};
use crate::store::{Commitments, Hosted, Owed, Transaction};

/// A game that someone wants to start.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub channel: ChannelId,
    pub terms: Terms,
    pub start: Start,
    pub seating: Seating,
    /// The names of those invited, where they are known.
    pub members: Vec<Member>,
}

/// Where a game starts from.
#[derive(Clone, Debug)]
pub enum Start {
    New(Setup),
    Continued(Game),
}

#[derive(Clone, Debug)]
pub enum Seating {
    /// By chance, but for the starter's seat if they chose one. Seats that `others` leave are open.
    Drawn {
        starter: Option<Seat>,
        others: Vec<Occupant>,
    },
    Fixed(Vec<Occupant>),
}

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

impl Proposal {
    fn deal(&self) -> (Game, Vec<Occupant>) {
        // A cryptographic generator seeded by the system: the cards in sight give away nothing.
        let mut rng = rand::rng();
        let game = match &self.start {
            Start::New(setup) => Game::deal(*setup, |below| rng.random_range(0..below)),
            Start::Continued(game) => game.clone(),
        };
        let seats = game.seats().count();
        match self.seating.clone() {
            Seating::Fixed(occupants) => (game, occupants),
            Seating::Drawn { starter, mut others } => {
                others.resize(others.len().max(seats - 1), Occupant::Open);
                others.shuffle(&mut rng);
                others.insert(
                    starter.map_or_else(|| rng.random_range(0..seats), Seat::index),
                    Occupant::Person(self.terms.starter),
                );
                (game, others)
            }
        }
    }
}

impl Host {
    /// Opens a game. Returns its announcement if that is the caller's to send.
    pub async fn open(&self, caller: &Caller, proposal: &Proposal) -> Result<Option<Owed>> {
        let (game, occupants) = proposal.deal();
        let patience = DAY * i32::from(self.settings.limits.challenge_days);
        let (session, events) =
            Session::open(proposal.terms, game, &occupants, self.now(), patience)?;
        let mut tx = self.begin_for(caller).await?;
        for member in &proposal.members {
            tx.remember(caller.server, member).await?;
        }
        let mut game = tx
            .add_game(caller.server, proposal.channel, session)
            .await?
            .ok_or(Error::ChannelBusy)?;
        // The lock keeps two requests from both slipping under a limit.
        tx.lock_server(caller.server).await?;
        tx.set_removed(caller.server, None).await?;
        self.check_room_to_open(&mut tx, caller, &game.session).await?;
        let world = self.circumstances(&game).await?;
        game.session.charge(&world);
        self.finish(tx, Change { game, world, events }, Sender::Caller).await
    }

    async fn check_room_to_open(
        &self,
        tx: &mut Transaction,
        caller: &Caller,
        session: &Session,
    ) -> Result<()> {
        let (limits, now) = (self.settings.limits, self.now());
        let held = self.check_room_to_join(tx, caller).await?;
        if session.phase() == &Phase::Lobby && held.challenges >= limits.open_challenges {
            return Err(Error::Limit(Limit::OpenChallenges(limits.open_challenges)));
        } else if held.opened >= limits.new_games_per_hour {
            return Err(Error::Limit(Limit::NewGamesPerHour(limits.new_games_per_hour)));
        }
        let invited: Vec<_> = session.invited().collect();
        let hold_offs = tx.hold_offs(caller.server, caller.member.id, now).await?;
        let unwilling = self
            .store
            .people(&invited)
            .await?
            .into_iter()
            .find(|(_, person)| person.refuses_challenges);
        let too_soon = invited
            .iter()
            .find_map(|&user| Some(Limit::TooSoonToChallenge(user, *hold_offs.get(&user)?)));
        unwilling
            .map(|(user, _)| Limit::TakesNoChallenges(user))
            .or(too_soon)
            .map_or(Ok(()), |limit| Err(Error::Limit(limit)))
    }

    pub(super) async fn check_room_to_join(
        &self,
        tx: &mut Transaction,
        caller: &Caller,
    ) -> Result<Commitments> {
        let most = self.settings.limits.open_games;
        let held = tx
            .commitments(
                caller.server,
                caller.member.id,
                self.now() - SignedDuration::from_hours(1),
            )
            .await?;
        if held.games >= most { Err(Error::Limit(Limit::OpenGames(most))) } else { Ok(held) }
    }

    /// After a challenge is declined or withdrawn, its starter must wait before pinging the same people again.
    pub(super) async fn discourage_pestering(
        &self,
        tx: &mut Transaction,
        game: &Hosted,
    ) -> Result<()> {
        let session = &game.session;
        let until = self.now()
            + SignedDuration::from_mins(self.settings.limits.challenge_again_minutes.into());
        let spared: Vec<_> = match session.phase() {
            Phase::Over(Ending::Aborted(Abort::Declined(seat))) => {
                session.chair(*seat).user().into_iter().collect()
            }
            Phase::Over(Ending::Aborted(Abort::Withdrawn)) => session.invited().collect(),
            _ => vec![],
        };
        for user in spared.into_iter().filter(|user| !user.is_alias()) {
            tx.hold_off(game.server, session.terms().starter, user, until).await?;
        }
        Ok(())
    }
}
