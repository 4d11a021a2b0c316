//! Keeping within Discord's rate limits, rather than running into them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::host::Urgency;
use crate::ids::ChannelId;

/// The most requests of all the bot's processes that fall in any second. Discord allows 50.
const MOST_A_SECOND: f64 = 49.0;
/// How many of those may go at once.
const BURST: f64 = 5.0;

/// A limit that Discord counts separately: one kind of request in one channel.
pub type Bucket = (&'static str, Option<ChannelId>);

#[derive(Debug)]
pub struct Pacer {
    interval: Duration,
    burst: u32,
    /// When the requests so far would have ended, had they been evenly spaced.
    busy_until: Instant,
    all_closed_until: Instant,
    closed_until: HashMap<Bucket, Instant>,
}

impl Pacer {
    /// `share` is this process's part of the bot's limit, from 0 to 1.
    pub fn new(now: Instant, share: f64) -> Self {
        let burst = (BURST * share).floor().max(1.0);
        let most = MOST_A_SECOND * share;
        Self {
            interval: Duration::from_secs(1).div_f64((most - burst).max(most / 2.0)),
            burst: burst as u32,
            busy_until: now,
            all_closed_until: now,
            closed_until: HashMap::new(),
        }
    }

    /// Books a request, and says how long to wait before sending it. Fails, with how long for, if
    /// Discord has closed its bucket.
    pub fn book(&mut self, bucket: Bucket, now: Instant) -> Result<Duration, Duration> {
        let closed_until =
            self.closed_until.get(&bucket).map_or(now, |&until| until).max(self.all_closed_until);
        if closed_until > now {
            return Err(closed_until - now);
        }
        self.busy_until = self.busy_until.max(now) + self.interval;
        Ok((self.busy_until - now).saturating_sub(self.interval * self.burst))
    }

    /// From when a request may be booked, or none if at any time. The less urgent must find less booked
    /// ahead of it, so it gets only the room that the more urgent leave.
    pub fn room_from(&self, urgency: Urgency) -> Option<Instant> {
        let most_ahead = match urgency {
            Urgency::Turn => return None,
            Urgency::Result | Urgency::Aside => self.burst - 1,
            Urgency::Bulk => self.burst / 2,
        };
        self.busy_until.checked_sub(self.interval * most_ahead)
    }

    pub fn is_closed(&self, bucket: Bucket, now: Instant) -> bool {
        self.closed_until.get(&bucket).is_some_and(|&until| until > now)
    }

    /// Closes a bucket or, with none, all of them.
    pub fn close(&mut self, bucket: Option<Bucket>, now: Instant, wait: Duration) {
        self.closed_until.retain(|_, until| *until > now);
        match bucket {
            Some(bucket) => drop(self.closed_until.insert(bucket, now + wait)),
            None => self.all_closed_until = self.all_closed_until.max(now + wait),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: Bucket = ("post", Some(ChannelId(1)));
    const THERE: Bucket = ("post", Some(ChannelId(2)));
    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_backlog_goes_out_at_under_fifty_a_second() {
        let now = Instant::now();
        let mut pacer = Pacer::new(now, 1.0);
        let waits: Vec<_> = (0..200).map(|_| pacer.book(HERE, now).unwrap()).collect();
        let [turn, result, bulk] =
            [Urgency::Turn, Urgency::Result, Urgency::Bulk].map(|urgency| pacer.room_from(urgency));
        assert!(
            turn.is_none()
                && Some(now + SECOND) < result
                && result < bulk
                && bulk <= Some(now + 5 * SECOND)
        );
        assert_eq!(waits[..5], [Duration::ZERO; 5]);
        assert!(waits.windows(51).all(|window| window[50] - window[0] > SECOND));
    }

    #[test]
    fn processes_keep_to_the_limit_together() {
        let now = Instant::now();
        for processes in [2, 3, 8] {
            let mut pacer = Pacer::new(now, 1.0 / processes as f64);
            let in_a_second = (0..200).filter(|_| pacer.book(HERE, now).unwrap() <= SECOND).count();
            assert!(
                (40..=50).contains(&(processes * in_a_second)),
                "{in_a_second} each of {processes}"
            );
        }
    }

    #[test]
    fn a_closed_bucket_holds_up_no_other_unless_all_are_closed() {
        let now = Instant::now();
        let mut pacer = Pacer::new(now, 1.0);
        pacer.close(Some(HERE), now, SECOND);
        assert_eq!(
            (pacer.book(HERE, now), pacer.book(THERE, now)),
            (Err(SECOND), Ok(Duration::ZERO))
        );
        pacer.close(None, now, 2 * SECOND);
        assert_eq!(pacer.book(THERE, now + SECOND), Err(SECOND));
        assert_eq!(pacer.book(HERE, now + 2 * SECOND), Ok(Duration::ZERO));
    }
}
