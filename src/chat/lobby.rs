//! `/play`, `/join` and rematches.

use super::problem::{Problem, Result};
use super::times::read_clock;
use super::{Chat, Invocation, PlaceKind, Reply, Request, Value, announced, games, upload};
use crate::host::{self, Proposal, Seating, Start};
use crate::ids::{GameId, Language, Member};
use crate::level::Level;
use crate::rules::Kind;
use crate::session::{Action, Occupant, Phase, Refusal, Stakes, Terms, Venue};
use crate::store::Hosted;

impl Chat {
    pub(super) async fn play(
        &self,
        request: &Request,
        game: &str,
        command: &Invocation,
    ) -> Result<Reply> {
        let (language, server) =
            (request.language, self.host.store().server(request.caller.server).await?);
        // The first of two options with one name is the one that is read.
        let defaults = server
            .defaults
            .iter()
            .map(|(option, value)| (option.clone(), Value::Text(value.clone())));
        let command = &Invocation {
            options: command.options.iter().cloned().chain(defaults).collect(),
            ..command.clone()
        };
        let (members, others) = read_opponents(language, command)?;
        let kind = Kind::from_key(game).ok_or(Problem::Unknown)?;
        let (setup, starter) =
            games::read_options(kind, command, others.len()).ok_or(Problem::Unknown)?;
        let (start, stakes) = match command.get("record") {
            Some(Value::File(upload)) => {
                (Start::Continued(upload::read(language, kind, upload).await?), Stakes::Continued)
            }
            _ if others.iter().any(|other| matches!(other, Occupant::Computer(_))) => {
                (Start::New(setup), Stakes::Computer)
            }
            _ if command.flag("rated") == Some(false) => (Start::New(setup), Stakes::Casual),
            _ => (Start::New(setup), Stakes::Rated),
        };
        let terms = Terms {
            starter: request.user(),
            language: server.language.unwrap_or(language),
            stakes,
            clock: command
                .text("clock")
                .map_or(Ok(server.clock), |typed| read_clock(language, typed))?,
            venue: self.venue(request, command.flag("thread").unwrap_or(server.threads)).await?,
            rematch_of: None,
        };
        self.propose(
            request,
            Proposal {
                channel: request.channel,
                terms,
                start,
                seating: Seating::Drawn { starter, others },
                members,
            },
        )
        .await
    }

    /// Offers the same game again with the seats rotated, or accepts that offer if it has been made.
    pub(super) async fn rematch(&self, request: &Request, game: GameId) -> Result<Reply> {
        let session = self.game(request, game).await?.session;
        let occupants = session.rematch_seats(request.user())?;
        let live = self.host.store().live_games_in(request.channel).await?;
        if let Some(offered) =
            live.into_iter().find(|live| live.session.terms().rematch_of == Some(game))
        {
            return self.take_seat(request, &offered).await;
        }
        let terms = Terms {
            starter: request.user(),
            stakes: if session.terms().stakes == Stakes::Continued {
                Stakes::Casual
            } else {
                session.terms().stakes
            },
            venue: self.venue(request, false).await?,
            rematch_of: Some(game),
            ..*session.terms()
        };
        let start = Start::New(session.game().setup());
        self.propose(
            request,
            Proposal {
                channel: request.channel,
                terms,
                start,
                seating: Seating::Fixed(occupants),
                members: vec![],
            },
        )
        .await
    }

    /// Takes the seat that is held for the asker, or else the oldest open one.
    pub(super) async fn join(&self, request: &Request) -> Result<Reply> {
        let rank = |game: &Hosted| {
            let session = &game.session;
            (
                session.invited().all(|user| user != request.user()),
                session.seat_for(request.user()).is_err(),
                session.phase() != &Phase::Lobby,
            )
        };
        let games = self.host.store().live_games_in(request.channel).await?;
        self.take_seat(request, &games.into_iter().min_by_key(rank).ok_or(host::Error::NoGame)?)
            .await
    }

    pub(super) async fn take_seat(&self, request: &Request, game: &Hosted) -> Result<Reply> {
        if !game.session.is_live() {
            return Err(Refusal::Over.into());
        }
        game.session.seat_for(request.user())?;
        request.place.check(request.language, game.session.terms().venue)?;
        self.act(request, game.id, Action::Join).await
    }

    async fn propose(&self, request: &Request, proposal: Proposal) -> Result<Reply> {
        request.place.check(request.language, proposal.terms.venue)?;
        Ok(announced(request, self.host.open(&request.caller, &proposal).await?))
    }

    /// A thread, where there can be one, if it is wanted or the channel is taken.
    async fn venue(&self, request: &Request, wants_thread: bool) -> Result<Venue> {
        let needs_thread =
            wants_thread || self.host.store().game_in(request.channel).await?.is_some();
        Ok(if needs_thread && request.place.kind == PlaceKind::Channel {
            Venue::Thread
        } else {
            Venue::Here
        })
    }
}

/// The people whom `/play` invites, and what it puts in the seats besides the starter's.
fn read_opponents(
    language: Language,
    command: &Invocation,
) -> Result<(Vec<Member>, Vec<Occupant>)> {
    let mut members = vec![];
    for option in ["opponent", "opponent2", "opponent3"] {
        match command.get(option) {
            Some(Value::Person(member)) => members.push(member.clone()),
            Some(Value::Bot) => return Err(say!(language, "challenged-bot").into()),
            _ => {}
        }
    }
    let level = command.text("computer").or(command.text("level")).and_then(Level::from_key);
    // A level alone asks for computers in all the other seats, or for one if the seats are not counted.
    let spare = command
        .integer("players")
        .map_or(1, |players| players.saturating_sub(1 + members.len() as i64));
    let computers =
        command.integer("computers").or(level.map(|_| spare)).unwrap_or(0).clamp(0, u8::MAX.into());
    let computers =
        std::iter::repeat_n(Occupant::Computer(level.unwrap_or_default()), computers as usize);
    let others =
        members.iter().map(|member| Occupant::Invited(member.id)).chain(computers).collect();
    Ok((members, others))
}
