//! Helpers for writing queries.

use jiff::Timestamp;
use sqlx::any::AnyRow;
use sqlx::{Any, AssertSqlSafe, Executor, FromRow};

use super::{Error, Result};
use crate::rules::Kind;

pub fn millis(time: Timestamp) -> i64 {
    time.as_millisecond()
}

pub fn time(millis: i64) -> Timestamp {
    Timestamp::from_millisecond(millis).unwrap_or(Timestamp::MAX)
}

pub fn kind(key: &str) -> Result<Kind> {
    Kind::from_key(key).ok_or_else(|| Error::Corrupt(format!("there is no game called {key}")))
}

/// The rows that `sql` gives, with integers for its parameters. Only constants may go into `sql`.
pub async fn select<Row>(
    from: impl Executor<'_, Database = Any>,
    sql: &str,
    parameters: &[i64],
) -> Result<Vec<Row>>
where
    Row: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
{
    let mut query = sqlx::query_as(AssertSqlSafe(sql));
    for &parameter in parameters {
        query = query.bind(parameter);
    }
    Ok(query.fetch_all(from).await?)
}

/// Like [`select`], for one column of integers, each made into an `Id`.
pub async fn select_ids<Id>(
    from: impl Executor<'_, Database = Any>,
    sql: &str,
    parameters: &[i64],
    id: fn(i64) -> Id,
) -> Result<Vec<Id>> {
    let rows: Vec<(i64,)> = select(from, sql, parameters).await?;
    Ok(rows.into_iter().map(|(number,)| id(number)).collect())
}

/// Like [`select`], for whether there is any row.
pub async fn exists(
    from: impl Executor<'_, Database = Any>,
    sql: &str,
    parameters: &[i64],
) -> Result<bool> {
    let rows: Vec<()> = select(from, &format!("{sql} LIMIT 1"), parameters).await?;
    Ok(!rows.is_empty())
}

/// A list of `count` parameters, numbered from `first`: `($3, $4)`.
pub fn parameter_list(first: usize, count: usize) -> String {
    if count == 0 {
        return "(NULL)".into();
    }
    let parameters: Vec<_> = (first..first + count).map(|number| format!("${number}")).collect();
    format!("({})", parameters.join(", "))
}
