//! The one path by which a tournament changes: lock it, change it, and conclude.

use serde::{Deserialize, Serialize};

use super::creating;
use crate::host::base::{Caller, Host, Result, TournamentError};
use crate::host::saving::{self, Sender};
use crate::ids::{FixtureId, ServerId, TournamentId};
use crate::store::{HostedTournament, Job, Notice, OwedMessage, TournamentInfo, Transaction};
use crate::tournament::{self, News, Phase, Tournament};

/// How far a tournament has got, which decides what leaving or cancelling it costs. In a control
/// it is whether it had started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
pub enum Stage {
    Entering,
    Started,
}

impl Stage {
    pub fn of(tournament: &Tournament) -> Self {
        tournament.has_started().into()
    }
}

impl From<bool> for Stage {
    fn from(has_started: bool) -> Self {
        if has_started { Self::Started } else { Self::Entering }
    }
}

impl From<Stage> for bool {
    fn from(stage: Stage) -> Self {
        stage == Stage::Started
    }
}

/// A locked tournament.
pub(super) struct Change {
    pub hosted: HostedTournament,
    /// All that has happened to it in this transaction.
    pub news: Vec<News>,
    /// What it has given rise to, besides the jobs that follow from its news and its new fixtures.
    pub jobs: Vec<Job>,
    /// How many fixtures it had when it was locked.
    earlier_fixtures: usize,
    /// Whether it took entries then, and so was on the lobby's card.
    took_entries: bool,
}

impl Change {
    pub fn new(hosted: HostedTournament) -> Self {
        let earlier_fixtures = hosted.state.tournament.fixtures().len();
        let took_entries = Stage::of(&hosted.state.tournament) == Stage::Entering;
        Self { hosted, news: vec![], jobs: vec![], earlier_fixtures, took_entries }
    }

    pub fn tournament(&self) -> &Tournament {
        &self.hosted.state.tournament
    }

    /// Changes it off the async threads, since that may pair a round.
    pub async fn apply(
        mut self,
        change: impl FnOnce(&mut Tournament) -> tournament::Result + Send + 'static,
    ) -> Result<Self> {
        let changing = move || {
            self.news.extend(change(&mut self.hosted.state.tournament)?);
            Ok(self)
        };
        tokio::task::spawn_blocking(changing).await?
    }

    /// Checks that it is still at the stage that the caller was asked about.
    pub fn check_stage(&self, confirmed: Stage) -> Result<()> {
        if Stage::of(self.tournament()) == confirmed {
            Ok(())
        } else {
            Err(TournamentError::Unconfirmed.into())
        }
    }

    fn is_relocated(&self) -> bool {
        self.news.iter().any(|news| matches!(news, News::Relocated(_)))
    }

    pub fn new_fixtures(&self) -> impl Iterator<Item = FixtureId> {
        let tournament = self.hosted.info.id;
        let added = self.tournament().fixtures().skip(self.earlier_fixtures);
        added.map(move |(number, _)| FixtureId { tournament, number })
    }
}

/// Locks one of `server`'s tournaments.
pub(super) async fn lock_tournament(
    tx: &mut Transaction,
    server: ServerId,
    id: TournamentId,
) -> Result<Change> {
    let hosted = tx.lock_tournament(id).await?.filter(|hosted| hosted.info.server == server);
    Ok(Change::new(hosted.ok_or(TournamentError::NotFound)?))
}

/// Begins the transaction of a request that changes a tournament.
pub(super) async fn begin_changing(
    host: &Host,
    caller: &Caller,
    id: TournamentId,
) -> Result<(Transaction, Change)> {
    let mut tx = host.begin_for(caller).await?;
    let change = lock_tournament(&mut tx, caller.server, id).await?;
    Ok((tx, change))
}

/// Concludes a request's change and commits. Returns its news if that is the caller's to send.
pub(super) async fn finish_changing(
    host: &Host,
    mut tx: Transaction,
    change: Change,
) -> Result<Option<OwedMessage>> {
    let owed = conclude_tournament(host, &mut tx, change, Sender::Caller).await?;
    host.commit(tx).await?;
    Ok(owed)
}

/// Saves a tournament, and owes all that follows: its card, its news, its games and its next season.
pub(super) async fn conclude_tournament(
    host: &Host,
    tx: &mut Transaction,
    change: Change,
    sender: Sender,
) -> Result<Option<OwedMessage>> {
    let following = jobs_following(host, &change).await?;
    let is_relocated = change.is_relocated();
    let Change { hosted, mut news, mut jobs, took_entries, .. } = change;
    let (info, tournament) = (&hosted.info, &hosted.state.tournament);
    tx.save_tournament(&hosted).await?;
    if tournament.phase() == Phase::Cancelled
        && tournament.divisions() > 1
        && !tournament.has_played_game()
    {
        jobs.extend(saving::take_back_starts(tx, info.server, info.id).await?);
    }
    if tournament.structure().repeats() {
        creating::keep_next_season(host, tx, &hosted, &news).await?;
    }
    if is_relocated {
        creating::put_up_card(host, tx, &hosted).await?;
    }
    let is_in_lobby = took_entries || tournament.structure().repeats() && !tournament.is_open();
    tx.mark_card_dirty(info.server, info.id, is_in_lobby).await?;
    if is_relocated || tournament.phase() == Phase::Cancelled {
        tx.cancel_starts(info.id).await?;
    }
    for job in jobs.into_iter().chain(following) {
        let needs_channel = matches!(job, Job::StartGame { .. });
        tx.owe_job(info.server, needs_channel.then_some(info.channel), job, host.now()).await?;
    }
    if tournament.structure().is_club_night {
        // Its pairings are told once they have threads.
        news.retain(|news| !matches!(news, News::Paired { .. }));
    }
    owe_news(host, tx, info, &news, sender).await
}

/// Returns the first message, if it is the caller's to send.
async fn owe_news(
    host: &Host,
    tx: &mut Transaction,
    info: &TournamentInfo,
    news: &[News],
    sender: Sender,
) -> Result<Option<OwedMessage>> {
    let mut lease = (sender == Sender::Caller).then(|| host.lease_end());
    let mut first = None;
    for news in news.chunk_by(|one, next| !one.stands_alone() && !next.stands_alone()) {
        let notice = Notice::Tournament { id: info.id, news: news.into() };
        first = first.or(tx
            .owe_message(info.server, info.channel.into(), notice, host.now(), lease.take())
            .await?);
    }
    Ok(first)
}

/// The games to start, and the live ones to settle or move because of the news.
async fn jobs_following(host: &Host, change: &Change) -> Result<Vec<Job>> {
    let mut jobs: Vec<_> =
        change.new_fixtures().map(|fixture| Job::StartGame { fixture }).collect();
    let is_relocated = change.is_relocated();
    if !is_relocated
        && !change.news.iter().any(|news| matches!(news, News::Withdrew(..) | News::Cancelled(_)))
    {
        return Ok(jobs);
    }
    let (id, tournament) = (change.hosted.info.id, change.tournament());
    let games = host.store.fixture_games(id).await?;
    for (number, fixture) in tournament.fixtures() {
        match games.get(&number) {
            None if is_relocated && !fixture.is_decided() => {
                jobs.push(Job::StartGame { fixture: FixtureId { tournament: id, number } })
            }
            Some(game) if game.is_live && tournament.phase() == Phase::Cancelled => {
                jobs.push(Job::CallOff { game: game.id })
            }
            Some(game) if game.is_live => {
                let seats = tournament.vacated_seats(fixture).into_iter();
                jobs.extend(seats.map(|seat| Job::Withdraw { game: game.id, seat }));
                jobs.extend(
                    (is_relocated && game.is_paused).then_some(Job::Follow { game: game.id }),
                );
            }
            _ => {}
        }
    }
    Ok(jobs)
}
