//! The jobs by which a tournament starts and settles its games, and learns how they ended.

use jiff::SignedDuration;

use super::change::{self, Change};
use crate::host::base::{Host, Result};
use crate::host::saving::{NewGame, Sender};
use crate::ids::{ChannelId, FixtureId, GameId, Location};
use crate::rules::Seat;
use crate::session::{Abort, Event, Occupant, SeatState, Session, Terms, Venue};
use crate::store::{Claim, HostedTournament, Job, PostponeReason, Stall, Transaction};
use crate::tournament::{Fixture, News, SeatEnd, SeatOutcome};

/// How long games wait before a thread is asked for again.
pub(super) const AFTER_STALL: SignedDuration = SignedDuration::from_mins(5);
/// As many links as a message has room for.
const PAIRINGS_A_MESSAGE: usize = 64;

/// The fixture's tournament, if a game is still to be played for it.
pub async fn tournament_awaiting_thread(
    host: &Host,
    id: FixtureId,
) -> Result<Option<HostedTournament>> {
    let Some(hosted) = host.store.tournament(id.tournament).await? else { return Ok(None) };
    let tournament = &hosted.state.tournament;
    let is_playable = fixture_without_game(host, &hosted, id)
        .await?
        .is_some_and(|fixture| tournament.has_players_for(fixture));
    Ok(is_playable.then_some(hosted))
}

/// Settles a [`Job::StartGame`]: by a game in `thread`, or by a walkover if its players have gone.
pub async fn start_fixture(
    host: &Host,
    claim: Claim,
    id: FixtureId,
    mut thread: Option<ChannelId>,
) -> Result<()> {
    let mut tx = host.store.begin().await?;
    if let Some(hosted) = tx.lock_tournament(id.tournament).await? {
        let fixture = fixture_without_game(host, &hosted, id).await?.cloned();
        let mut change = Change::new(hosted);
        let is_walkover =
            fixture.as_ref().is_some_and(|fixture| !change.tournament().has_players_for(fixture));
        if is_walkover {
            change = change
                .apply(move |tournament| Ok(tournament.walk_over(id.number).unwrap_or_default()))
                .await?;
        } else if let Some(fixture) = fixture {
            let Some(thread) = thread.take() else {
                // A player has just been brought in, so it needs a thread after all.
                tx.postpone(claim.id, host.now(), PostponeReason::Asked).await?;
                return host.commit(tx).await;
            };
            add_fixture_game(host, &mut tx, &change.hosted, id, &fixture, thread).await?;
        }
        // A stalled tournament's card counts the games that are waiting.
        let is_counting =
            change.hosted.state.stall.is_some() || change.tournament().structure().is_club_night;
        if is_counting {
            note_if_last(host, &mut change, id).await?;
        }
        if is_walkover || is_counting {
            change::conclude_tournament(host, &mut tx, change, Sender::Queue).await?;
        }
    }
    if let Some(thread) = thread {
        tx.owe_job(claim.server, None, Job::ArchiveThread { thread }, host.now()).await?;
    }
    tx.settle(claim.id).await?;
    host.commit(tx).await
}

/// If no fixture but this one is waiting for its game, ends any stall, and tells a club night's pairings.
async fn note_if_last(host: &Host, change: &mut Change, id: FixtureId) -> Result<()> {
    let games = host.store.fixture_games(id.tournament).await?;
    let state = &mut change.hosted.state;
    let open = state
        .tournament
        .fixtures()
        .filter(|(_, fixture)| !fixture.is_decided())
        .map(|(number, _)| number);
    if open.clone().any(|number| number != id.number && !games.contains_key(&number)) {
        return Ok(());
    }
    state.stall = None;
    if state.tournament.structure().is_club_night && state.tournament.is_open() {
        let unlisted: Vec<_> = open.filter(|number| number.0 >= state.listed).collect();
        change.news.extend(
            unlisted.chunks(PAIRINGS_A_MESSAGE).map(|numbers| News::Pairings(numbers.into())),
        );
        state.listed = state.tournament.fixtures().len();
    }
    Ok(())
}

/// Notes why a fixture could have no thread. It waits, and so do the others, which would fare no better.
pub async fn record_stall(host: &Host, claim: Claim, id: FixtureId, stall: Stall) -> Result<()> {
    let mut tx = host.store.begin().await?;
    if let Some(mut hosted) = tx.lock_tournament(id.tournament).await?
        && hosted.state.stall.replace(stall) != Some(stall)
    {
        change::conclude_tournament(host, &mut tx, Change::new(hosted), Sender::Queue).await?;
    }
    let now = host.now();
    let until = if let Stall::LimitedUntil(until) = stall { until } else { now + AFTER_STALL };
    tx.postpone_starts(id.tournament, claim.id, now, until).await?;
    host.commit(tx).await
}

/// Runs a [`Job::ReportResult`], and settles it.
pub async fn report_result(host: &Host, claim: Claim, game: GameId) -> Result<()> {
    let session = host.store.game(game).await?.map(|game| game.session);
    let mut tx = host.store.begin().await?;
    if let Some(session) = session
        && let Some(id) = session.terms().fixture
        && let Some(hosted) = tx.lock_tournament(id.tournament).await?
        && host.store.game_of(id).await? == Some(game)
    {
        let outcome =
            session.seats().map(|(seat, state)| outcome_of(&session, seat, state)).collect();
        let recording =
            Change::new(hosted).apply(move |tournament| Ok(tournament.record(id.number, outcome)));
        change::conclude_tournament(host, &mut tx, recording.await?, Sender::Queue).await?;
    }
    tx.settle(claim.id).await?;
    host.commit(tx).await
}

/// Runs a [`Job::Withdraw`], and settles it.
pub async fn withdraw_from_game(host: &Host, claim: Claim, game: GameId, seat: Seat) -> Result<()> {
    change_game_for(host, claim, game, |session| session.withdraw(seat)).await
}

/// Runs a [`Job::CallOff`], and settles it.
pub async fn call_off(host: &Host, claim: Claim, game: GameId) -> Result<()> {
    change_game_for(host, claim, game, |session| session.call_off(Abort::TournamentCancelled)).await
}

/// Runs a [`Job::Extend`], and settles it.
pub async fn extend_game(
    host: &Host,
    claim: Claim,
    game: GameId,
    time: SignedDuration,
) -> Result<()> {
    change_game_for(host, claim, game, |session| session.extend(time)).await
}

async fn change_game_for(
    host: &Host,
    claim: Claim,
    game: GameId,
    act: impl FnOnce(&mut Session) -> Vec<Event>,
) -> Result<()> {
    let mut tx = host.store.begin().await?;
    if let Some(mut change) = host.lock_if_readable(&mut tx, game, None).await? {
        change.events.extend(act(&mut change.game.session));
        host.conclude(&mut tx, change, Sender::Queue).await?;
    }
    // If someone else has settled it, it has been done.
    if tx.settle(claim.id).await? { host.commit(tx).await } else { Ok(()) }
}

/// The fixture, if it is undecided, has no game, and is still wanted.
async fn fixture_without_game<'a>(
    host: &Host,
    hosted: &'a HostedTournament,
    id: FixtureId,
) -> Result<Option<&'a Fixture>> {
    let tournament = &hosted.state.tournament;
    let is_wanted = tournament.is_open() && host.store.game_of(id).await?.is_none();
    Ok(tournament.fixture(id.number).filter(|fixture| is_wanted && !fixture.is_decided()))
}

/// Starts a locked tournament's game in a new `thread`, without any players who have gone.
async fn add_fixture_game(
    host: &Host,
    tx: &mut Transaction,
    HostedTournament { info, state }: &HostedTournament,
    id: FixtureId,
    fixture: &Fixture,
    thread: ChannelId,
) -> Result<()> {
    let (terms, tournament) = (state.terms, &state.tournament);
    let occupant = |&seed| Occupant::Person(tournament.entrant(seed).user);
    let new = NewGame {
        server: info.server,
        location: Location { channel: thread, parent: Some(info.channel) },
        terms: Terms {
            starter: None,
            language: terms.language,
            stakes: terms.stakes,
            clock: terms.clock,
            takebacks: terms.takebacks,
            vacation: terms.vacation,
            venue: Venue::Thread,
            rematch_of: None,
            fixture: Some(id),
            is_found: false,
            hints: None,
        },
        game: NewGame::deal(terms.setup(fixture.players.len())),
        occupants: fixture.players.iter().map(occupant).collect(),
        members: vec![],
    };
    let mut change = host.add_game(tx, new).await?;
    let session = &mut change.game.session;
    change.events = session.stop_awaiting_thread(true);
    for seat in tournament.vacated_seats(fixture) {
        change.events.extend(session.withdraw(seat));
    }
    host.conclude(tx, change, Sender::Queue).await?;
    Ok(())
}

/// How a game that is over ended for one seat.
fn outcome_of(session: &Session, seat: Seat, state: &SeatState) -> SeatOutcome {
    let end = match session.result() {
        _ if state.forfeit.is_some() => SeatEnd::Forfeited,
        Some(standings) => SeatEnd::Placed(standings[seat.index()].place),
        None if session.is_won_by_forfeit() => SeatEnd::Unopposed,
        None => SeatEnd::NoResult,
    };
    SeatOutcome { end, has_moved: state.has_moved() }
}
