//! Keeping one shard connected. Every connection that it makes waits out the same back-off.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, MissedTickBehavior, sleep};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::Error;
use super::admission::{Admission, NotAdmitted, fatal};
use super::connection::{Connection, Ending, Event};
use super::events::Events;
use super::rest::Rest;
use crate::host::{Host, SignOfLife, uptime};
use crate::ids::Shard;

const FIRST_WAIT: Duration = Duration::from_millis(500);
/// Even if each connection needs an identify, this makes at most 720 a day.
const LONGEST_WAIT: Duration = Duration::from_mins(2);
/// Only a connection that has been up for this long starts the back-off again.
const LASTING: Duration = Duration::from_mins(2);
/// A session that could not be resumed for this long is given up.
const RESUMABLE: Duration = Duration::from_mins(2);
/// A gateway may answer heartbeats, and never an identify or a resume.
const LONGEST_HANDSHAKE: Duration = Duration::from_secs(30);
/// How often to see whether a timer is waiting for a sign of life.
const LOOK_EVERY: Duration = Duration::from_millis(200);

/// What all of a process's shards share.
pub struct Shared<'a> {
    pub rest: &'a Rest,
    pub host: &'a Host,
    pub admission: Admission<'a>,
    pub events: Arc<Events>,
    /// The events that are in hand.
    pub tasks: TaskTracker,
}

/// What it takes to carry on where a connection stopped.
struct Session {
    id: String,
    url: String,
    sequence: Option<u64>,
    /// When a connection last had it.
    last_up: Instant,
}

struct Runner<'a> {
    shared: &'a Shared<'a>,
    shard: Shard,
    session: Option<Session>,
    /// Since when the present connection has been bringing events.
    up_since: Option<Instant>,
}

/// Runs one connection after another, until `stop` or an error that only the operator can mend.
pub async fn run(shared: &Shared<'_>, shard: Shard, stop: &CancellationToken) -> Result<(), Error> {
    let mut runner = Runner { shared, shard, session: None, up_since: None };
    let mut wait = Duration::ZERO;
    while let Some(connected) = stop.run_until_cancelled(runner.connect_after(wait)).await {
        let ending = match connected {
            Ok(mut connection) => {
                match stop.run_until_cancelled(runner.serve(&mut connection)).await {
                    Some(ending) => ending,
                    None => {
                        connection.close().await;
                        break;
                    }
                }
            }
            Err(NotAdmitted::Failed(ending)) => ending,
            Err(NotAdmitted::Fatal(error)) => return Err(error),
            Err(spent @ NotAdmitted::AllowanceSpent(until_more)) => {
                tracing::error!("{spent}");
                wait = back_off(wait, Duration::ZERO).max(until_more);
                continue;
            }
        };
        uptime::disconnected(shared.host, shard);
        if let Some(error) = fatal(&ending, shard) {
            return Err(error);
        }
        if let Some(session) = runner.session.as_mut().filter(|_| runner.up_since.is_some()) {
            session.last_up = Instant::now();
        }
        if matches!(ending, Ending::InvalidSession | Ending::Closed(4007 | 4009)) {
            runner.session = None;
        }
        wait =
            back_off(wait, runner.up_since.take().map_or(Duration::ZERO, |since| since.elapsed()));
        if ending == Ending::Reconnect {
            tracing::debug!(shard = shard.id, "reconnecting in {wait:.1?}, as Discord asked");
        } else {
            tracing::warn!(
                shard = shard.id,
                "no connection to the gateway ({ending}); trying in {wait:.1?}"
            );
        }
    }
    Ok(())
}

/// The wait before the next connection, given the `last` wait and how long that connection `lasted`.
fn back_off(last: Duration, lasted: Duration) -> Duration {
    if lasted >= LASTING {
        return Duration::ZERO;
    }
    // Processes that failed together drift apart.
    last.mul_f64(rand::random_range(2.0..2.5)).clamp(FIRST_WAIT, LONGEST_WAIT)
}

impl Runner<'_> {
    async fn connect_after(&mut self, wait: Duration) -> Result<Connection, NotAdmitted> {
        sleep(wait).await;
        let Some(session) =
            self.session.as_ref().filter(|session| session.last_up.elapsed() < RESUMABLE)
        else {
            self.session = None;
            return self.shared.admission.identify(self.shard).await;
        };
        let mut connection = Connection::open(&session.url).await?;
        connection.resume(self.shared.rest.token(), &session.id, session.sequence).await?;
        Ok(connection)
    }

    /// Hands out a connection's events, and reports its signs of life.
    async fn serve(&mut self, connection: &mut Connection) -> Ending {
        let host = self.shared.host;
        let mut looks = tokio::time::interval(LOOK_EVERY);
        looks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let began = Instant::now();
        loop {
            tokio::select! {
                next = connection.next() => {
                    match next {
                        Ok(Some(event)) => self.take(event, connection.sequence),
                        Ok(None) => {}
                        Err(ending) => return ending,
                    }
                    uptime::note_sign_of_life(host, self.shard, host.now());
                }
                _ = looks.tick() => {
                    if self.up_since.is_none() && began.elapsed() > LONGEST_HANDSHAKE {
                        return Ending::Lost("it never began a session".into());
                    }
                    if uptime::wants_sign_of_life(host, self.shard) {
                        connection.ping();
                    }
                }
            }
        }
    }

    fn take(&mut self, event: Event, sequence: Option<u64>) {
        let Shared { host, events, tasks, .. } = self.shared;
        if event.kind == "READY" {
            let text = |field: &str| event.data[field].as_str().map(String::from);
            let named = text("session_id").zip(text("resume_gateway_url"));
            self.session =
                named.map(|(id, url)| Session { id, url, sequence, last_up: Instant::now() });
        }
        if ["READY", "RESUMED"].contains(&event.kind.as_str()) {
            self.up_since = Some(Instant::now());
            uptime::connected(host, self.shard, SignOfLife::At(host.now()));
        }
        if let Some(session) = &mut self.session {
            session.sequence = sequence;
        }
        let (events, shard) = (Arc::clone(events), self.shard);
        tasks.spawn(async move { events.handle(shard, event).await });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn however_long_connections_last_a_day_has_too_few_to_spend_its_identifies() {
        for lasted in [0, 1, 60, 119, 120].map(Duration::from_secs) {
            let (mut time, mut wait, mut connections) = (Duration::ZERO, Duration::ZERO, 0);
            while time < Duration::from_hours(24) {
                wait = back_off(wait, lasted);
                time += lasted + wait;
                connections += 1;
            }
            assert!(connections < 750, "{connections} that last {lasted:?}");
        }
    }
}
