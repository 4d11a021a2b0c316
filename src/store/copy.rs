//! Copies of a whole SQLite database: to a file, or into PostgreSQL.

use futures_util::{StreamExt, TryStreamExt};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Column, Row};

use super::open::{Backend, MIGRATIONS, existing_sqlite};
use super::{Error, Result, Store, Transaction};

const ROWS_A_STATEMENT: usize = 200;

/// Writes a consistent copy to a new file, while the bot goes on using the database.
pub async fn back_up(url: &str, file: &str) -> Result<()> {
    let source = existing_sqlite(url).await?;
    let copied = sqlx::query("VACUUM INTO $1").bind(file).execute(&source).await;
    source.close().await;
    Ok(copied.map(drop)?)
}

/// Copies everything into an empty PostgreSQL database, all or nothing. Returns how many rows.
pub async fn copy_to_postgres(from: &str, to: &str) -> Result<usize> {
    if Backend::of(to)? != Backend::Postgres {
        return Err(Error::NotPostgres);
    }
    let source = existing_sqlite(from).await?;
    let mut snapshot = source.begin().await?;
    let (found, known) = (
        sqlx::query_scalar("SELECT MAX(version) FROM formats").fetch_one(&mut *snapshot).await?,
        MIGRATIONS.len() as i64,
    );
    if found != known {
        return Err(if found > known {
            Error::TooNew { found, known }
        } else {
            Error::NotUpgraded
        });
    }
    let target = Store::open(to).await?;
    let (mut tx, mut copied) = (target.begin().await?, 0);
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table' \
             AND name NOT LIKE 'sqlite%' AND name <> 'formats'";
    let tables: Vec<String> = sqlx::query_scalar(tables).fetch_all(&mut *snapshot).await?;
    for table in tables.iter().map(|table| format!("\"{}\"", table.replace('"', "\"\""))) {
        if sqlx::query(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1")))
            .fetch_optional(&mut *tx.0)
            .await?
            .is_some()
        {
            return Err(Error::NotEmpty);
        }
        let mut batches = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")))
            .fetch(&mut *snapshot)
            .try_chunks(ROWS_A_STATEMENT);
        while let Some(rows) = batches.next().await.transpose().map_err(|error| error.1)? {
            tx.insert(&table, &rows).await?;
            copied += rows.len();
        }
    }
    // Ids go on from where they were, since old buttons and nonces still hold the old ones.
    let counters: Vec<(String, i64)> =
        sqlx::query_as("SELECT name || '', seq + 0 FROM sqlite_sequence")
            .fetch_all(&mut *snapshot)
            .await?;
    for (table, last) in counters {
        sqlx::query("SELECT setval(pg_get_serial_sequence($1, 'id'), $2)")
            .bind(table)
            .bind(last)
            .execute(&mut *tx.0)
            .await?;
    }
    tx.commit().await?;
    target.close().await;
    Ok(copied)
}

impl Transaction {
    async fn insert(&mut self, table: &str, rows: &[AnyRow]) -> Result<()> {
        let columns: Vec<_> =
            rows.iter().take(1).flat_map(Row::columns).map(Column::name).collect();
        let values = |row: usize| {
            (1..=columns.len())
                .map(|column| format!("${}", row * columns.len() + column))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let values = (0..rows.len()).map(values).collect::<Vec<_>>().join("), (");
        let mut insert = sqlx::query(AssertSqlSafe(format!(
            "INSERT INTO {table} ({}) VALUES ({values})",
            columns.join(", ")
        )));
        for (row, column) in
            rows.iter().flat_map(|row| (0..row.len()).map(move |column| (row, column)))
        {
            // Only integer columns can be null.
            insert = match (row.try_get::<Option<i64>, _>(column), row.try_get::<f64, _>(column)) {
                (Ok(integer), _) => insert.bind(integer),
                (_, Ok(real)) => insert.bind(real),
                _ => insert.bind(row.try_get::<String, _>(column)?),
            };
        }
        insert.execute(&mut *self.0).await?;
        Ok(())
    }
}
