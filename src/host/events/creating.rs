//! Opening a tournament for entries: at an organiser's wish, or as a league's next season.

use jiff::{SignedDuration, Timestamp};

use super::choices::{StartTime, TournamentChoices};
use super::organiser::Organiser;
use crate::host::base::{Caller, Host, PlaceKind, Result, TournamentError};
use crate::ids::TournamentId;
use crate::rules::Kind;
use crate::session::{Clock, Stakes, Venue};
use crate::store::{
    HostedTournament, Topic, TournamentInfo, TournamentState, TournamentTerms, Transaction,
};
use crate::tournament::{FormatKind, News, Phase, Structure, Tournament};

/// The most open tournaments in one server.
const MOST_OPEN: usize = 20;
const USUAL_ENTRY_TIME: SignedDuration = SignedDuration::from_hours(7 * 24);
/// With no increment, a round has an end date.
const USUAL_CLOCK: Clock =
    Clock::Bank { start: SignedDuration::from_hours(14 * 24), increment: SignedDuration::ZERO };
/// A round then takes about half an hour.
const CLUB_NIGHT_CLOCK: Clock =
    Clock::Bank { start: SignedDuration::from_mins(15), increment: SignedDuration::from_secs(10) };

/// A tournament that someone wants to hold.
#[derive(Clone, Debug)]
pub struct TournamentProposal {
    pub name: String,
    pub format: FormatKind,
    pub kind: Kind,
    pub choices: TournamentChoices,
}

/// Opens a tournament in the organiser's channel, and puts up its card. `seeds` are usernames in
/// lower case, the top seed first.
pub async fn create_tournament(
    host: &Host,
    Organiser(caller): Organiser<'_>,
    proposal: &TournamentProposal,
    seeds: &[String],
) -> Result<HostedTournament> {
    let &TournamentProposal { format, kind, choices, .. } = proposal;
    let is_club_night =
        format != FormatKind::League && matches!(choices.start, Some(StartTime::At(_)));
    let structure = Structure::new(format, choices.structure, is_club_night)
        .map_err(TournamentError::Impossible)?;
    let server = host.store.server(caller.server).await?;
    let usual = TournamentTerms {
        language: server.language.unwrap_or(caller.language),
        kind,
        options: server.defaults.for_tournament(),
        stakes: Stakes::Rated,
        clock: if is_club_night { CLUB_NIGHT_CLOCK } else { USUAL_CLOCK },
        takebacks: false,
        vacation: false,
        entry_time: USUAL_ENTRY_TIME,
    };
    let terms = choices.apply_to(usual, structure)?;
    let starts = choices.start.unwrap_or(StartTime::After(USUAL_ENTRY_TIME)).from(host.now())?;
    check_place(caller)?;
    let info = TournamentInfo {
        id: TournamentId(0),
        server: caller.server,
        created: host.now(),
        channel: caller.channel(),
        name: proposal.name.clone(),
        season: structure.repeats().then_some(1),
        previous: None,
        is_open: true,
    };
    let mut tx = host.begin_for(caller).await?;
    let info = tx.add_tournament(info).await?;
    tx.set_seeds(&info, seeds).await?;
    if other_open_ones(host, &mut tx, &info).await? >= MOST_OPEN {
        return Err(TournamentError::TooMany(MOST_OPEN).into());
    }
    let mut state = TournamentState::new(terms, starts, Tournament::new(structure));
    // It has no entrants to tell.
    call_if_near(&mut state, host.now());
    let hosted = HostedTournament { info, state };
    open_entries(host, &mut tx, &hosted).await?;
    tx.mark_dirty(caller.server, Some(Topic::Lobby)).await?;
    host.commit(tx).await?;
    Ok(hosted)
}

/// Opens the season after one that has finished, or keeps it in step with that one's `news`.
pub(super) async fn keep_next_season(
    host: &Host,
    tx: &mut Transaction,
    last: &HostedTournament,
    news: &[News],
) -> Result<()> {
    let HostedTournament { info, state } = last;
    let changes_field =
        news.iter().any(|news| matches!(news, News::Reinstated(_) | News::Withdrew(..)));
    match tx.next_season(info.id).await? {
        Some(id) if changes_field => {
            if let Some(mut next) = tx.lock_tournament(id).await? {
                next.state.tournament.follow(news);
                tx.save_tournament(&next).await?;
                tx.mark_dirty(info.server, Some(Topic::Card(id))).await?;
            }
        }
        None if state.tournament.phase() == Phase::Finished => {
            let season = info.season.map(|season| season + 1);
            let info = TournamentInfo {
                created: host.now(),
                season,
                previous: Some(info.id),
                is_open: true,
                ..info.clone()
            };
            let state = TournamentState::new(
                state.terms,
                host.now() + state.terms.entry_time,
                state.tournament.following(),
            );
            let next = HostedTournament { info: tx.add_tournament(info).await?, state };
            open_entries(host, tx, &next).await?;
        }
        _ => {}
    }
    Ok(())
}

/// After its start has been set: has its entrants called if it is time for that, and otherwise not yet.
pub(super) fn call_if_near(state: &mut TournamentState, now: Timestamp) -> Vec<News> {
    if now < state.call_time() {
        state.tournament.take_back_call();
    } else if !state.tournament.is_called() {
        return state.tournament.call();
    }
    vec![]
}

/// Checks that the caller's channel can hold a tournament.
pub(super) fn check_place(caller: &Caller) -> Result<()> {
    if caller.place.kind != PlaceKind::Channel {
        return Err(TournamentError::NeedsTextChannel.into());
    }
    Ok(caller.place.check(Venue::Thread)?)
}

/// How many others are open in its server, if none of them has its name.
pub(super) async fn other_open_ones(
    host: &Host,
    tx: &mut Transaction,
    own: &TournamentInfo,
) -> Result<usize> {
    // With the server locked, no other can be on its way.
    tx.lock_server(own.server).await?;
    let mut open = host.store.tournament_infos(own.server, MOST_OPEN as i64).await?;
    open.retain(|info| info.is_open && info.id != own.id);
    if open.iter().any(|info| info.name.to_lowercase() == own.name.to_lowercase()) {
        return Err(TournamentError::NameTaken.into());
    }
    Ok(open.len())
}

async fn open_entries(host: &Host, tx: &mut Transaction, hosted: &HostedTournament) -> Result<()> {
    tx.save_tournament(hosted).await?;
    put_up_card(host, tx, hosted).await
}

pub(super) async fn put_up_card(
    host: &Host,
    tx: &mut Transaction,
    HostedTournament { info, state }: &HostedTournament,
) -> Result<()> {
    Ok(tx
        .start_updating(
            info.server,
            Topic::Card(info.id),
            info.channel,
            state.terms.language,
            host.now(),
        )
        .await?)
}
