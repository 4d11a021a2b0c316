//! Recording a finished game, and rating it if it counts.

use super::{Host, Result};
use crate::ids::ServerId;
use crate::rating::{Ladder, Placing, Played};
use crate::session::{Ending, Phase, Stakes};
use crate::store::{Hosted, Notice, RatingChange, Ratings, Server, Tally, Transaction};

impl Host {
    pub(super) async fn record_result(&self, tx: &mut Transaction, game: &Hosted) -> Result<Tally> {
        let session = &game.session;
        let Some(standings) = session.result() else { return Ok(Tally::Unrated) };
        let server = tx.lock_server(game.server).await?;
        let seated = || {
            session
                .chairs()
                .zip(standings)
                .filter_map(|((_, chair), standing)| Some((chair.user()?, chair, standing)))
        };
        let played = Played {
            game: game.id,
            ladder: Ladder { kind: session.game().kind(), season: server.season },
            at: self.now(),
            placings: seated()
                .map(|(user, _, standing)| Placing { user, place: standing.place })
                .collect(),
            cap: if session.terms().stakes == Stakes::Rated {
                server.cap.unwrap_or(u32::MAX)
            } else {
                0
            },
            void: false,
        };
        let counts = played.counts(tx.recently_counted(game.server, &played).await?);
        tx.add_result(game.server, &played, counts).await?;
        // A best score is one that its player made, in a game that was played out.
        let was_played_out =
            played.cap > 0 && matches!(session.phase(), Phase::Over(Ending::Played(_)));
        let scores = seated()
            .filter(|(_, chair, _)| was_played_out && !chair.left)
            .filter_map(|(user, _, standing)| Some((user, standing.score?)));
        for (user, score) in scores.collect::<Vec<_>>() {
            tx.add_score(game.server, &played, user, score).await?;
        }
        if !counts {
            return Ok(if played.cap > 0 { Tally::Capped(played.cap) } else { Tally::Unrated });
        }
        let ratings = Ratings { server: game.server, generation: server.generation };
        let [season, all_time] = played.ladders();
        rate(tx, ratings, all_time, &played).await?;
        Ok(Tally::Rated(server.season, rate(tx, ratings, season, &played).await?))
    }

    /// Owes each of a server's standings messages an update.
    pub(super) async fn refresh_standings(
        &self,
        tx: &mut Transaction,
        id: ServerId,
        server: &Server,
    ) -> Result<()> {
        let now = self.now();
        for standings in &server.standings {
            tx.owe(id, standings.channel, Notice::Standings(standings.kind), now, None).await?;
        }
        Ok(tx.set_refreshed(id, (!server.standings.is_empty()).then_some(now)).await?)
    }
}

async fn rate(
    tx: &mut Transaction,
    ratings: Ratings,
    ladder: Ladder,
    played: &Played,
) -> Result<Vec<RatingChange>> {
    let mut records = vec![];
    for placing in &played.placings {
        records.push(tx.record(ratings, ladder, placing.user).await?);
    }
    let before: Vec<_> = records.iter().map(|record| record.rating.shown()).collect();
    played.rate(&mut records);
    let rows: Vec<_> = played
        .placings
        .iter()
        .zip(&records)
        .map(|(placing, record)| (ladder, placing.user, record))
        .collect();
    tx.save_records(ratings, &rows).await?;
    Ok(before
        .into_iter()
        .zip(&records)
        .map(|(before, record)| RatingChange { before, after: record.rating.shown() })
        .collect())
}
