//! Each person's tries at puzzles. Writing one needs the lock on their name in that server.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use sqlx::FromRow;

use crate::ids::{Day, PuzzleId, ServerId, UserId};
use crate::puzzles::{Outcome, Try};
use crate::store::format::{decode, encode};
use crate::store::sql::{millis, select, select_ids};
use crate::store::{Result, Store, Transaction};

/// The outcomes, as they are stored, that count as solved.
const IS_SOLVED: &str = r#"outcome IN ('"solved_at_once"', '"solved_later"')"#;
const IS_AT_ONCE: &str = r#"outcome = '"solved_at_once"'"#;

/// How many puzzles one person has solved in a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solver {
    pub user: UserId,
    pub at_first_try: i64,
    pub in_all: i64,
}

#[derive(FromRow)]
struct Row {
    server: i64,
    puzzle: i64,
    day: i64,
    outcome: String,
}

impl Store {
    /// A person's tries and where each was made, the oldest first.
    pub async fn puzzle_tries(&self, user: UserId) -> Result<Vec<(ServerId, Try)>> {
        let sql = "SELECT server, puzzle, day, outcome FROM puzzle_tries WHERE person = $1 \
                   ORDER BY at, puzzle";
        let read = |row: Row| {
            let day = (row.day != 0).then_some(Day(row.day));
            let outcome: Outcome = decode(&row.outcome)?;
            Ok((ServerId(row.server), Try { puzzle: PuzzleId(row.puzzle), day, outcome }))
        };
        select(self.reader(), sql, &[user.0]).await?.into_iter().map(read).collect()
    }

    /// How many have solved a day's puzzle in a server.
    pub async fn count_solvers(&self, server: ServerId, day: Day) -> Result<i64> {
        let sql = format!(
            "SELECT COUNT(*) FROM puzzle_tries WHERE server = $1 AND day = $2 AND {IS_SOLVED}"
        );
        Ok(select_ids(self.reader(), &sql, &[server.0, day.0], |count| count)
            .await?
            .pop()
            .unwrap_or(0))
    }

    /// Those who have solved the puzzle of any of these `days` in a server.
    pub async fn daily_solvers(
        &self,
        server: ServerId,
        days: RangeInclusive<Day>,
    ) -> Result<Vec<UserId>> {
        let sql = format!(
            "SELECT DISTINCT person FROM puzzle_tries WHERE server = $1 AND day BETWEEN $2 AND $3 AND {IS_SOLVED} ORDER BY person"
        );
        select_ids(self.reader(), &sql, &[server.0, days.start().0, days.end().0], UserId).await
    }

    /// Everyone who has solved a puzzle in a server, the best first.
    pub async fn solvers(&self, server: ServerId) -> Result<Vec<Solver>> {
        let sql = format!(
            "SELECT person, COUNT(CASE WHEN {IS_AT_ONCE} THEN 1 END), COUNT(DISTINCT puzzle) \
             FROM puzzle_tries WHERE server = $1 AND {IS_SOLVED} \
             GROUP BY person ORDER BY 2 DESC, 3 DESC, person"
        );
        let read =
            |(user, at_first_try, in_all)| Solver { user: UserId(user), at_first_try, in_all };
        Ok(select(self.reader(), &sql, &[server.0]).await?.into_iter().map(read).collect())
    }
}

impl Transaction {
    /// A try that is already there keeps its time.
    pub async fn save_try(
        &mut self,
        server: ServerId,
        user: UserId,
        made: Try,
        now: Timestamp,
    ) -> Result<()> {
        let mut upsert = sqlx::query(
            "INSERT INTO puzzle_tries (person, server, puzzle, day, at, outcome) \
             VALUES ($1, $2, $3, $4, $5, $6) \
             ON CONFLICT (person, server, puzzle, day) DO UPDATE SET outcome = $6",
        );
        for parameter in
            [user.0, server.0, made.puzzle.0, made.day.map_or(0, |day| day.0), millis(now)]
        {
            upsert = upsert.bind(parameter);
        }
        upsert.bind(encode(made.outcome)?).execute(self.connection()).await?;
        Ok(())
    }
}
