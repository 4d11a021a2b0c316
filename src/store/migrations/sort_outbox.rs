//! The last step to format 2: only messages stay in the outbox, and each gets its urgency.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::store::format::v1::{Chair, Occupant};
use crate::store::format::v2::{Event, Job};
use crate::store::sql::select;
use crate::store::{Result, Transaction};

const ROWS_AT_ONCE: i64 = 1_000;

const TURN: i64 = 0;
const RESULT: i64 = 1;
const ASIDE: i64 = 2;
const BULK: i64 = 3;

/// As much of a notice of format 1 as tells what it is.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Notice {
    Game { events: Vec<Event>, session: Session },
    Thread { game: i64, from: Option<i64> },
    Admin(IgnoredAny),
    Standings(IgnoredAny),
}

#[derive(Deserialize)]
struct Session {
    chairs: Vec<Chair>,
}

pub async fn run(tx: &mut Transaction) -> Result<()> {
    let mut after = 0;
    loop {
        let sql = "SELECT id, notice FROM outbox WHERE id > $1 ORDER BY id LIMIT $2";
        let rows: Vec<(i64, String)> = select(tx.connection(), sql, &[after, ROWS_AT_ONCE]).await?;
        let Some(&(last, _)) = rows.last() else { return Ok(()) };
        after = last;
        for (id, notice) in rows {
            // One that cannot be read is left for delivery to set aside.
            if let Ok(notice) = serde_json::from_str(&notice) {
                sort(tx, id, notice).await?;
            }
        }
    }
}

async fn sort(tx: &mut Transaction, id: i64, notice: Notice) -> Result<()> {
    let urgency = match notice {
        Notice::Game { events, session } => {
            if let [Event::Reminded(seat, _)] = events[..]
                && let Some(&Chair { occupant: Occupant::Person(user), .. }) =
                    session.chairs.get(seat.index())
            {
                address_reminder(tx, id, user).await?;
            }
            urgency_of(&events)
        }
        Notice::Admin(_) => BULK,
        Notice::Standings(_) => return delete(tx, id).await,
        Notice::Thread { game, from } => {
            sqlx::query(
                "INSERT INTO jobs (server, channel, game, name, pool, job, due) \
                 SELECT server, channel, game, $2, 0, $3, due FROM outbox WHERE id = $1 \
                 ON CONFLICT DO NOTHING",
            )
            .bind(id)
            .bind(format!("open thread {game}"))
            .bind(serde_json::to_string(&Job::OpenThread { game, from })?)
            .execute(tx.connection())
            .await?;
            return delete(tx, id).await;
        }
    };
    if urgency != TURN {
        tx.execute("UPDATE outbox SET urgency = $2 WHERE id = $1", &[id, urgency]).await?;
    }
    Ok(())
}

/// Format 1 looked up how a person wants their reminders only when it sent one.
async fn address_reminder(tx: &mut Transaction, id: i64, user: i64) -> Result<()> {
    let update = r#"UPDATE outbox SET person = $2, due = COALESCE(due, created) WHERE id = $1
                    AND (SELECT state FROM people WHERE id = $2) LIKE '%"reminders":"direct"%'"#;
    tx.execute(update, &[id, user]).await?;
    Ok(())
}

fn urgency_of(events: &[Event]) -> i64 {
    match events.last() {
        Some(Event::Ended) => RESULT,
        Some(
            Event::Offered(..)
            | Event::TurnedDown { .. }
            | Event::Reminded(..)
            | Event::OutOfTime(_)
            | Event::GaveTime { .. }
            | Event::WentAway(_)
            | Event::CameBack(_),
        ) => ASIDE,
        _ => TURN,
    }
}

async fn delete(tx: &mut Transaction, id: i64) -> Result<()> {
    tx.execute("DELETE FROM outbox WHERE id = $1", &[id]).await?;
    Ok(())
}
