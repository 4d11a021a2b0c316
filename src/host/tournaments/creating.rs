//! Opening a tournament for entries: at an organiser's wish, or as a league's next season.

use jiff::SignedDuration;

use super::{Organiser, TournamentError};
use crate::host::{Host, PlaceKind, Result};
use crate::ids::{Language, TournamentId};
use crate::rules::Kind;
use crate::session::{Clock, DAY, Stakes, Venue};
use crate::setup::{self, Defaults};
use crate::store::{
    Heading, HostedTournament, Server, Topic, TournamentState, TournamentTerms, Transaction,
};
use crate::tournament::{FormatKind, Plan, PlanChoices, Tournament};

/// The most open tournaments in one server.
const MOST_OPEN: usize = 20;
const USUAL_ENTRY_DAYS: u8 = 7;
/// With no increment, a round has an end date.
const USUAL_CLOCK: Clock =
    Clock::Bank { start: SignedDuration::from_hours(14 * 24), increment: SignedDuration::ZERO };

/// A tournament that someone wants to hold.
#[derive(Clone, Debug)]
pub struct TournamentProposal {
    pub name: String,
    pub format: FormatKind,
    pub plan: PlanChoices,
    pub kind: Kind,
    pub options: Defaults,
    pub clock: Option<Clock>,
    pub rated: bool,
    pub takebacks: bool,
    pub vacation: bool,
    /// For how many days it takes entries.
    pub entry_days: Option<u8>,
}

impl TournamentProposal {
    /// A term that could not apply is refused rather than ignored.
    fn terms(
        &self,
        plan: Plan,
        server: Server,
        language: Language,
    ) -> Result<TournamentTerms, TournamentError> {
        if plan.table_size() > setup::most_players(self.kind) {
            return Err(TournamentError::TableTooLarge);
        }
        let clock = self.clock.unwrap_or(USUAL_CLOCK);
        if clock == Clock::None {
            return Err(TournamentError::NeedsClock);
        }
        if self.takebacks && !self.kind.allows_offers() {
            return Err(TournamentError::NoTakebacks);
        }
        if self.vacation && !clock.is_slow() {
            return Err(TournamentError::TooFastForVacation);
        }
        Ok(TournamentTerms {
            language: server.language.unwrap_or(language),
            kind: self.kind,
            options: self.options.for_tournament(server.defaults),
            stakes: if self.rated { Stakes::Rated } else { Stakes::Casual },
            clock,
            takebacks: self.takebacks,
            vacation: self.vacation,
            entry_time: DAY * i32::from(self.entry_days.unwrap_or(USUAL_ENTRY_DAYS)),
        })
    }
}

impl Host {
    /// Opens a tournament in the organiser's channel, and puts up its card. `seeds` are usernames in
    /// lower case, the top seed first.
    pub async fn create_tournament(
        &self,
        Organiser(caller): Organiser<'_>,
        proposal: &TournamentProposal,
        seeds: &[String],
    ) -> Result<HostedTournament> {
        let plan =
            Plan::new(proposal.format, proposal.plan).map_err(TournamentError::Impossible)?;
        let terms =
            proposal.terms(plan, self.store.server(caller.server).await?, caller.language)?;
        if caller.place.kind != PlaceKind::Channel {
            return Err(TournamentError::NeedsTextChannel.into());
        }
        caller.place.check(Venue::Thread)?;
        let heading = Heading {
            id: TournamentId(0),
            server: caller.server,
            channel: caller.channel(),
            name: proposal.name.clone(),
            season: plan.repeats().then_some(1),
            previous: None,
            is_open: true,
        };
        let mut tx = self.begin_for(caller).await?;
        let heading = tx.add_tournament(heading).await?;
        tx.add_seeds(&heading, seeds).await?;
        // The server is locked now, so no other can be on its way.
        tx.lock_server(caller.server).await?;
        self.check_room_for(&heading).await?;
        let hosted = self.open_entries(&mut tx, heading, terms, Tournament::new(plan)).await?;
        self.commit(tx).await?;
        Ok(hosted)
    }

    /// Opens the season after a finished one, unless that has been done.
    pub(super) async fn open_next_season(
        &self,
        tx: &mut Transaction,
        last: &HostedTournament,
    ) -> Result<()> {
        let HostedTournament { heading, state } = last;
        if tx.has_next_season(heading.id).await? {
            return Ok(());
        }
        let heading = Heading {
            season: heading.season.map(|season| season + 1),
            previous: Some(heading.id),
            is_open: true,
            ..heading.clone()
        };
        let heading = tx.add_tournament(heading).await?;
        self.open_entries(tx, heading, state.terms, state.tournament.following()).await?;
        Ok(())
    }

    async fn check_room_for(&self, new: &Heading) -> Result<()> {
        let mut open = self.store.headings(new.server, MOST_OPEN as i64).await?;
        open.retain(|heading| heading.is_open);
        if open.iter().any(|heading| heading.name.to_lowercase() == new.name.to_lowercase()) {
            Err(TournamentError::NameTaken.into())
        } else if open.len() >= MOST_OPEN {
            Err(TournamentError::TooMany(MOST_OPEN).into())
        } else {
            Ok(())
        }
    }

    async fn open_entries(
        &self,
        tx: &mut Transaction,
        heading: Heading,
        terms: TournamentTerms,
        tournament: Tournament,
    ) -> Result<HostedTournament> {
        let now = self.now();
        let Heading { id, server, channel, .. } = heading;
        let state =
            TournamentState { terms, starts: now + terms.entry_time, stall: None, tournament };
        let hosted = HostedTournament { heading, state };
        tx.save_tournament(&hosted).await?;
        tx.start_updating(server, Topic::Card(id), channel, terms.language, now).await?;
        Ok(hosted)
    }
}
