//! Opening a tournament for entries: at an organiser's wish, or as a league's next season.

use jiff::SignedDuration;

use super::organiser::Organiser;
use crate::host::base::{Host, PlaceKind, Result, TournamentError};
use crate::ids::{Language, TournamentId};
use crate::rules::Kind;
use crate::session::{Clock, DAY, Stakes, Venue};
use crate::setup::{self, Defaults};
use crate::store::{
    HostedTournament, Server, Topic, TournamentInfo, TournamentState, TournamentTerms, Transaction,
};
use crate::tournament::{FormatKind, Structure, StructureChoices, Tournament};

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
    pub structure: StructureChoices,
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
        structure: Structure,
        server: Server,
        language: Language,
    ) -> Result<TournamentTerms, TournamentError> {
        if structure.table_size() > setup::most_players(self.kind) {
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

/// Opens a tournament in the organiser's channel, and puts up its card. `seeds` are usernames in
/// lower case, the top seed first.
pub async fn create_tournament(
    host: &Host,
    Organiser(caller): Organiser<'_>,
    proposal: &TournamentProposal,
    seeds: &[String],
) -> Result<HostedTournament> {
    let structure =
        Structure::new(proposal.format, proposal.structure).map_err(TournamentError::Impossible)?;
    let terms =
        proposal.terms(structure, host.store.server(caller.server).await?, caller.language)?;
    if caller.place.kind != PlaceKind::Channel {
        return Err(TournamentError::NeedsTextChannel.into());
    }
    caller.place.check(Venue::Thread)?;
    let info = TournamentInfo {
        id: TournamentId(0),
        server: caller.server,
        channel: caller.channel(),
        name: proposal.name.clone(),
        season: structure.repeats().then_some(1),
        previous: None,
        is_open: true,
    };
    let mut tx = host.begin_for(caller).await?;
    let info = tx.add_tournament(info).await?;
    tx.add_seeds(&info, seeds).await?;
    // The server is locked now, so no other can be on its way.
    tx.lock_server(caller.server).await?;
    check_room_for(host, &info).await?;
    let hosted = open_entries(host, &mut tx, info, terms, Tournament::new(structure)).await?;
    host.commit(tx).await?;
    Ok(hosted)
}

/// Opens the season after a finished one, unless that has been done.
pub(super) async fn open_next_season(
    host: &Host,
    tx: &mut Transaction,
    last: &HostedTournament,
) -> Result<()> {
    let HostedTournament { info, state } = last;
    if tx.has_next_season(info.id).await? {
        return Ok(());
    }
    let info = TournamentInfo {
        season: info.season.map(|season| season + 1),
        previous: Some(info.id),
        is_open: true,
        ..info.clone()
    };
    let info = tx.add_tournament(info).await?;
    open_entries(host, tx, info, state.terms, state.tournament.following()).await?;
    Ok(())
}

async fn check_room_for(host: &Host, new: &TournamentInfo) -> Result<()> {
    let mut open = host.store.tournament_infos(new.server, MOST_OPEN as i64).await?;
    open.retain(|info| info.is_open);
    if open.iter().any(|info| info.name.to_lowercase() == new.name.to_lowercase()) {
        Err(TournamentError::NameTaken.into())
    } else if open.len() >= MOST_OPEN {
        Err(TournamentError::TooMany(MOST_OPEN).into())
    } else {
        Ok(())
    }
}

async fn open_entries(
    host: &Host,
    tx: &mut Transaction,
    info: TournamentInfo,
    terms: TournamentTerms,
    tournament: Tournament,
) -> Result<HostedTournament> {
    let now = host.now();
    let TournamentInfo { id, server, channel, .. } = info;
    let state = TournamentState { terms, starts: now + terms.entry_time, stall: None, tournament };
    let hosted = HostedTournament { info, state };
    tx.save_tournament(&hosted).await?;
    tx.start_updating(server, Topic::Card(id), channel, terms.language, now).await?;
    Ok(hosted)
}
