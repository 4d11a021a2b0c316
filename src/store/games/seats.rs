//! The index of who is in which game.

use jiff::Timestamp;

use super::sessions::HostedGame;
use crate::ids::{ServerId, UserId};
use crate::session::{Comeback, Occupant, Phase, SeatState, Session};
use crate::store::sql::{millis, parameter_list, select};
use crate::store::{Result, Transaction};

/// How much one person has going on in a server, outside its tournaments and private games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Commitments {
    /// Games and lobbies in which they have a seat, or that they opened for a crowd.
    pub games: usize,
    /// Lobbies that they opened.
    pub challenges: usize,
    /// Games of any kind that they have opened lately.
    pub opened: usize,
}

fn status(session: &Session, state: &SeatState) -> &'static str {
    match (session.phase(), state.occupant) {
        (Phase::Playing, _) if session.is_private() => "practising",
        (Phase::Over(_), Occupant::Invited(_)) => "unanswered",
        (_, Occupant::Invited(_)) => "invited",
        (Phase::Lobby, _) => "waiting",
        (Phase::AwaitingThread | Phase::Playing, _) if !state.has_stand_in() => "playing",
        (Phase::Playing, _) if state.comeback == Comeback::Open => "may return",
        (Phase::AwaitingThread | Phase::Playing | Phase::Over(_), _) => "done",
    }
}

impl Transaction {
    /// Brings the index up to date with a locked game.
    pub async fn save_seats(&mut self, game: &HostedGame, now: Timestamp) -> Result<()> {
        let session = &game.session;
        if session.phase() == &Phase::Lobby {
            let mut parameters = vec![game.id.0];
            parameters.extend(session.users().map(|user| user.0));
            let seated = parameter_list(2, parameters.len() - 1);
            let vacate = format!("DELETE FROM seats WHERE game = $1 AND person NOT IN {seated}");
            self.execute(&vacate, &parameters).await?;
        }
        let seated =
            session.seats().filter_map(|(_, state)| Some((state.user()?, status(session, state))));
        // Erasure and the limits must find whoever has opened a crowd's game.
        let opener = match session.phase() {
            Phase::Lobby => "waiting",
            Phase::AwaitingThread | Phase::Playing => "hosting",
            Phase::Over(_) => "opened",
        };
        let unseated = session.unseated_starter();
        let all = Vec::from_iter(seated.chain(unseated.map(|starter| (starter, opener))));
        for (user, status) in all.into_iter().filter(|(user, _)| !user.is_alias()) {
            let is_starter = session.terms().starter == Some(user) && !session.is_private();
            sqlx::query(
                "INSERT INTO seats (game, person, server, status, opened) VALUES ($1, $2, $3, $4, $5) \
                 ON CONFLICT (game, person) DO UPDATE SET status = $4",
            )
            .bind(game.id.0)
            .bind(user.0)
            .bind(game.server.0)
            .bind(status)
            .bind(is_starter.then_some(millis(now)))
            .execute(self.connection())
            .await?;
        }
        Ok(())
    }

    /// `since` is what counts as lately.
    pub async fn commitments(
        &mut self,
        server: ServerId,
        user: UserId,
        since: Timestamp,
    ) -> Result<Commitments> {
        let sql = "SELECT status, opened FROM seats WHERE person = $1 AND server = $2 \
                   AND (status IN ('waiting', 'playing', 'hosting') OR opened > $3) \
                   AND (SELECT tournament FROM games WHERE id = seats.game) IS NULL";
        let rows: Vec<(String, Option<i64>)> =
            select(self.connection(), sql, &[user.0, server.0, millis(since)]).await?;
        let mut held = Commitments::default();
        for (status, opened) in rows {
            held.games += usize::from(["waiting", "playing", "hosting"].contains(&status.as_str()));
            held.challenges += usize::from(status == "waiting" && opened.is_some());
            held.opened += usize::from(opened.is_some_and(|opened| opened > millis(since)));
        }
        Ok(held)
    }
}
