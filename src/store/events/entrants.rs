//! The index of who is in which tournament, and of the titles that they have won.

use std::collections::HashMap;

use sqlx::FromRow;

use super::tournaments::{HostedTournament, INFO, InfoRow, TournamentInfo};
use crate::ids::{ServerId, TournamentId, UserId};
use crate::store::sql::{select, select_ids};
use crate::store::{Result, Store, Transaction};
use crate::tournament::{Division, Title};

#[derive(Clone, Debug)]
pub struct TitleWon {
    pub tournament: TournamentInfo,
    pub title: Title,
}

impl Store {
    pub async fn tournaments_naming(
        &self,
        server: ServerId,
        user: UserId,
    ) -> Result<Vec<TournamentId>> {
        let sql =
            "SELECT tournament FROM entrants WHERE person = $1 AND server = $2 ORDER BY tournament";
        select_ids(self.reader(), sql, &[user.0, server.0], TournamentId).await
    }

    /// Newest first.
    pub async fn titles_of(&self, server: ServerId, user: UserId) -> Result<Vec<TitleWon>> {
        #[derive(FromRow)]
        struct Row {
            #[sqlx(flatten)]
            info: InfoRow,
            division: i64,
            place: i64,
        }

        let sql = format!(
            "SELECT {INFO}, division, place FROM tournaments JOIN \
             (SELECT tournament, division, place FROM entrants \
              WHERE person = $1 AND server = $2 AND place IS NOT NULL) AS won ON id = tournament \
             ORDER BY id DESC"
        );
        let won = |Row { info, division, place }| TitleWon {
            tournament: info.read(),
            title: Title { user, division: Division(division as u8), rank: place as usize },
        };
        Ok(select(self.reader(), &sql, &[user.0, server.0]).await?.into_iter().map(won).collect())
    }
}

impl Transaction {
    /// Brings the index up to date with a locked tournament, writing only what has changed.
    pub(in crate::store) async fn save_entrants(
        &mut self,
        hosted: &HostedTournament,
    ) -> Result<()> {
        let TournamentInfo { id, server, .. } = hosted.info;
        let tournament = &hosted.state.tournament;
        let sql = "SELECT person, division, place FROM entrants WHERE tournament = $1";
        let rows: Vec<(i64, Option<i64>, Option<i64>)> =
            select(self.connection(), sql, &[id.0]).await?;
        let mut stored: HashMap<_, _> = rows
            .into_iter()
            .map(|(user, division, place)| (UserId(user), (division, place)))
            .collect();
        let titles = tournament.titles();
        for user in tournament.users().filter(|user| !user.is_alias()) {
            let title = titles.iter().find(|title| title.user == user);
            let (division, place) =
                title.map(|title| (i64::from(title.division.0), title.rank as i64)).unzip();
            if stored.remove(&user) == Some((division, place)) {
                continue;
            }
            sqlx::query(
                "INSERT INTO entrants (tournament, person, server, division, place) \
                 VALUES ($1, $2, $3, $4, $5) \
                 ON CONFLICT (tournament, person) DO UPDATE SET division = $4, place = $5",
            )
            .bind(id.0)
            .bind(user.0)
            .bind(server.0)
            .bind(division)
            .bind(place)
            .execute(self.connection())
            .await?;
        }
        for gone in stored.into_keys() {
            self.delete_entrant(id, gone).await?;
        }
        Ok(())
    }

    pub(in crate::store) async fn delete_entrant(
        &mut self,
        id: TournamentId,
        user: UserId,
    ) -> Result<()> {
        let delete = "DELETE FROM entrants WHERE tournament = $1 AND person = $2";
        self.execute(delete, &[id.0, user.0]).await?;
        Ok(())
    }
}
