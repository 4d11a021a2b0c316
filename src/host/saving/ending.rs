//! All that follows from a game's end, however it came about.

use jiff::{SignedDuration, Timestamp};

use super::change::Change;
use super::rating;
use crate::host::base::{Host, Result};
use crate::ids::UserId;
use crate::rating::{Placing, Played, RatingList};
use crate::session::{Abort, Ending, Event, Phase, Session, Stakes};
use crate::store::{
    Announcement, HostedGame, Job, Notice, RatingEffect, Server, Topic, Transaction,
};

impl Host {
    /// The one step for a game's end. It does nothing unless the change ended the game. A private
    /// game leaves no result.
    pub(in crate::host) async fn follow_ending(
        &self,
        tx: &mut Transaction,
        change: &Change,
    ) -> Result<RatingEffect> {
        if !change.events.contains(&Event::Ended) {
            return Ok(RatingEffect::Unrated);
        }
        let game = &change.game;
        tx.delete_plans(game.id).await?;
        let server = tx.lock_server(game.server).await?;
        if let Some((user, level, finish)) =
            game.session.against_computer().filter(|_| game.session.is_unaided())
        {
            let kind = game.session.game().kind();
            let mut climb = self.store.climb(game.server, user, kind).await?;
            climb.add(level, finish);
            tx.save_climb(game.server, user, kind, climb).await?;
        }
        if game.session.is_private() {
            return Ok(RatingEffect::Unrated);
        }
        if game.session.phase() == &Phase::Over(Ending::Aborted(Abort::Withdrawn)) {
            for user in game.session.invited() {
                self.hold_off(tx, game, user).await?;
            }
        }
        if game.session.is_fixture() {
            tx.owe_job(game.server, None, Job::ReportResult { game: game.id }, self.now()).await?;
        }
        let Some(played) = result_of(game, server, self.now()) else {
            return Ok(RatingEffect::Unrated);
        };
        self.tell_parent(tx, game).await?;
        let counts = played.counts(tx.recently_counted(game.server, &played).await?);
        rating::claim_starts(tx, game.server, &played.party()).await?;
        tx.add_result(game.server, &played, counts).await?;
        for (user, score) in scores(&game.session) {
            tx.add_score(game.server, &played, user, score).await?;
        }
        if !counts {
            return Ok(not_counted(&played));
        }
        let changes = rating::rate(tx, server.ratings(game.server, server.season), &played).await?;
        tx.mark_dirty(game.server, Some(Topic::Standings(played.rating_list.kind))).await?;
        Ok(RatingEffect::Rated(server.season, changes))
    }

    /// After a challenge is declined or withdrawn, its starter must wait before pinging `user` again.
    pub(in crate::host) async fn hold_off(
        &self,
        tx: &mut Transaction,
        game: &HostedGame,
        user: UserId,
    ) -> Result<()> {
        if let Some(starter) = game.session.terms().starter
            && !user.is_alias()
        {
            let wait = self.settings.limits.challenge_again_minutes;
            let until = self.now() + SignedDuration::from_mins(wait.into());
            tx.lock_server(game.server).await?;
            tx.hold_off(game.server, starter, user, until).await?;
        }
        Ok(())
    }

    /// Owes a thread's result to its parent, if that has asked for them.
    async fn tell_parent(&self, tx: &mut Transaction, game: &HostedGame) -> Result<()> {
        if let Some(parent) = game.location.parent
            && tx.is_told_results(parent).await?
        {
            let ending = Box::new(Announcement {
                game: game.id,
                version: None,
                events: vec![Event::Ended],
                session: game.session.clone(),
                effect: RatingEffect::Unrated,
            });
            let notice = Notice::Result { thread: game.location.channel, ending };
            tx.owe_message(game.server, parent.into(), notice, self.now(), None).await?;
        }
        Ok(())
    }

    /// What a game's result did, as far as that is still known, for telling it again.
    pub(in crate::host) async fn past_effect(&self, game: &HostedGame) -> Result<RatingEffect> {
        Ok(match self.store.result_of(game.server, game.id).await? {
            Some(entry) if entry.counted => {
                RatingEffect::Rated(entry.played.rating_list.season, vec![])
            }
            Some(entry) if !entry.played.void => not_counted(&entry.played),
            Some(_) | None => RatingEffect::Unrated,
        })
    }
}

/// None if the game was aborted. It leaves out anyone who forfeited.
fn result_of(game: &HostedGame, server: Server, now: Timestamp) -> Option<Played> {
    let session = &game.session;
    let placings = session.seats().zip(session.result()?).filter_map(|((_, state), standing)| {
        Some(Placing {
            user: state.user().filter(|_| state.forfeit.is_none())?,
            place: standing.place,
        })
    });
    let cap = match session.terms().stakes {
        Stakes::Rated if session.is_fixture() => u32::MAX,
        Stakes::Rated => server.cap.unwrap_or(u32::MAX),
        Stakes::Casual | Stakes::Continued | Stakes::Computer => 0,
    };
    Some(Played {
        game: game.id,
        rating_list: RatingList { kind: session.game().kind(), season: server.season },
        at: now,
        placings: placings.collect(),
        cap,
        is_outside_cap: session.is_fixture(),
        void: false,
    })
}

fn not_counted(played: &Played) -> RatingEffect {
    if played.cap > 0 { RatingEffect::Capped(played.cap) } else { RatingEffect::Unrated }
}

/// The scores that may be among the best: those that their players made themselves, in a rated game
/// that was played out, and rated for the whole table.
fn scores(session: &Session) -> Vec<(UserId, u16)> {
    let Phase::Over(Ending::Played(standings)) = session.phase() else { return vec![] };
    if session.terms().stakes != Stakes::Rated
        || session.seats().any(|(_, state)| state.forfeit.is_some())
    {
        return vec![];
    }
    let stayed = session.seats().filter(|(_, state)| !state.left);
    stayed
        .filter_map(|(seat, state)| Some((state.user()?, standings[seat.index()].score?)))
        .collect()
}
