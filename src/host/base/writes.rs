//! The one judgement of whether Discord takes our writes, and so of whether a player could have moved.
//!
//! It is told how each write went, and says which channels' clocks are held, whether all are, and where
//! to probe. It is pure: time is an argument.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use jiff::{SignedDuration, Timestamp};

use crate::ids::{ChannelId, ServerId};

/// When writes begin to fail in this many channels and work in none, they are taken to fail everywhere.
const CHANNELS_FOR_ALL: usize = 3;
/// Nobody saw a failure begin. It is dated from the last write that worked, but from no longer ago than this.
const LOOK_BACK: SignedDuration = SignedDuration::from_mins(5);
const SHORTEST_WAIT: SignedDuration = SignedDuration::from_secs(1);
const LONGEST_WAIT: SignedDuration = SignedDuration::from_mins(1);

/// The kinds of write. Discord can fail one and take the others. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Write {
    /// One that is made only to find out.
    Probe = 0,
    Message = 1,
    Answer = 2,
}

impl Write {
    pub const ALL: [Self; 3] = [Self::Probe, Self::Message, Self::Answer];

    /// For how long after it has failed no other kind can show that it would work. A message is tried again by
    /// itself, but an answer cannot be until someone asks.
    fn doubt_lasts(self) -> SignedDuration {
        match self {
            Self::Probe => SignedDuration::ZERO,
            Self::Message => SignedDuration::from_mins(1),
            Self::Answer => SignedDuration::from_hours(1),
        }
    }
}

/// Where a write goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target {
    pub server: ServerId,
    pub channel: ChannelId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Any channel that fails does so alone.
    Working,
    /// Nothing has worked since a channel began to fail, so another should be tried.
    InDoubt,
    Down,
}

/// Why a channel's clocks stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    pub since: Timestamp,
    /// Of all that has failed, what stays in doubt the longest.
    pub write: Write,
    pub failed: Timestamp,
}

impl Hold {
    fn doubted_until(self) -> Timestamp {
        self.failed + self.write.doubt_lasts()
    }
}

#[derive(Clone, Copy, Debug)]
struct Failing {
    hold: Hold,
    /// When this process learnt of it.
    found: Timestamp,
    /// Whether a write has worked anywhere since.
    is_alone: bool,
    /// When a write last failed that the hold does not tell of, unless any has worked there since.
    also_failed: Option<Timestamp>,
}

impl Failing {
    fn new(hold: Hold, found: Timestamp) -> Self {
        Self { hold, found, is_alone: false, also_failed: None }
    }
}

#[derive(Debug, Default)]
pub struct Writes {
    /// When it began to be told of writes.
    began: Timestamp,
    /// When one last worked in each channel, if that was lately.
    worked: HashMap<ChannelId, Timestamp>,
    worked_anywhere: Timestamp,
    failing: BTreeMap<ChannelId, Failing>,
    /// The failing channels that are not known to be alone in it.
    suspects: BTreeSet<ChannelId>,
    /// Discord has said that it refuses the whole bot. Answers may be exempt, and so do not show that it has stopped.
    is_shut_out: bool,
    /// The channels in which a message has failed since any was posted.
    unposted: BTreeSet<ChannelId>,
    /// Those in which an answer has failed since any worked, and nothing else has.
    unanswered: BTreeSet<ChannelId>,
    /// When to probe each channel, or none while its probe is under way.
    probes: BTreeMap<Target, Option<Timestamp>>,
    last_second_opinion: Timestamp,
}

impl Writes {
    pub fn new(now: Timestamp) -> Self {
        Self { began: now, ..Self::default() }
    }

    pub fn note_worked(&mut self, target: Target, write: Write, now: Timestamp) {
        self.worked.insert(target.channel, now);
        self.worked_anywhere = now;
        for suspect in std::mem::take(&mut self.suspects) {
            self.failing.entry(suspect).and_modify(|failing| failing.is_alone = true);
        }
        if write != Write::Answer {
            self.is_shut_out = false;
        }
        if write == Write::Message {
            self.unposted.clear();
        }
        if write == Write::Answer {
            self.unanswered.clear();
        }
        self.failing.entry(target.channel).and_modify(|failing| failing.also_failed = None);
        let doubted_until =
            self.hold(target.channel).filter(|hold| hold.write != write).map(Hold::doubted_until);
        match doubted_until {
            Some(until) if now < until => self.probe_at(target, until),
            _ => self.forget(target),
        }
    }

    /// Only for a failure that no player can bring about. `tried` runs from when the write was due until now.
    pub fn note_failed(&mut self, target: Target, write: Write, tried: Range<Timestamp>) {
        let now = tried.end;
        let last_worked = self.look_back_to(self.last_worked_in(target.channel), now);
        let new = Hold { since: last_worked.min(tried.start), write, failed: now };
        let failing = self.failing.entry(target.channel).or_insert(Failing::new(new, now));
        if new.doubted_until() >= failing.hold.doubted_until() {
            failing.hold = Hold { since: failing.hold.since, ..new };
        } else {
            failing.also_failed = Some(now);
        }
        if !failing.is_alone {
            self.suspects.insert(target.channel);
        }
        if write == Write::Message {
            self.unposted.insert(target.channel);
        }
        if write == Write::Answer {
            self.unanswered.insert(target.channel);
        } else {
            self.unanswered.remove(&target.channel);
        }
        let wait = (now.duration_since(failing.found) / 4).clamp(SHORTEST_WAIT, LONGEST_WAIT);
        self.probe_at(target, now + wait);
    }

    /// Notes that the failure which was just noted is of the whole bot.
    pub fn note_shut_out(&mut self) {
        self.is_shut_out = true;
    }

    /// Takes over a failure that another process, or an earlier run, found.
    pub fn adopt(&mut self, target: Target, hold: Hold, now: Timestamp) {
        // What else failed there was not stored, so anything may have.
        let found = Failing { also_failed: Some(now), ..Failing::new(hold, now) };
        self.failing.entry(target.channel).or_insert(found);
        self.ask(target, now);
    }

    /// Ends a channel's failure and its probes.
    pub fn forget(&mut self, target: Target) {
        self.failing.remove(&target.channel);
        self.suspects.remove(&target.channel);
        self.unposted.remove(&target.channel);
        self.unanswered.remove(&target.channel);
        self.probes.remove(&target);
        if self.failing.is_empty() {
            self.is_shut_out = false;
        }
    }

    /// Drops what is too old to matter, and what a clock that was set back has left in the future.
    pub fn tidy(&mut self, now: Timestamp) {
        self.worked.retain(|_, at| (now - LOOK_BACK..=now).contains(at));
        for at in self.probes.values_mut().flatten() {
            *at = (*at).min(now + Write::Answer.doubt_lasts());
        }
    }

    /// Asks for a probe, unless one is coming.
    pub fn ask(&mut self, target: Target, now: Timestamp) {
        self.probes.entry(target).or_insert(Some(now));
    }

    pub fn probe_at(&mut self, target: Target, time: Timestamp) {
        self.probes.insert(target, Some(time));
    }

    /// Whether it is time to try another channel, to tell whether those that fail are alone in it.
    pub fn take_second_opinion(&mut self, now: Timestamp) -> bool {
        let is_time = (self.is_shut_out || !self.suspects.is_empty())
            && now.duration_since(self.last_second_opinion).abs() >= SHORTEST_WAIT;
        if is_time {
            self.last_second_opinion = now;
        }
        is_time
    }

    /// Hands out up to `limit` of the probes that are due. How each went must be noted.
    pub fn take_probes(&mut self, limit: usize, now: Timestamp) -> Vec<Target> {
        let due = self.probes.iter_mut().filter_map(|(&target, at)| {
            at.take_if(|at| *at <= now)?;
            Some(target)
        });
        due.take(limit).collect()
    }

    pub fn verdict(&self) -> Verdict {
        match self.suspects.len() {
            _ if self.is_shut_out || self.unanswered.len() >= CHANNELS_FOR_ALL => Verdict::Down,
            0 => Verdict::Working,
            1..CHANNELS_FOR_ALL => Verdict::InDoubt,
            _ => Verdict::Down,
        }
    }

    /// Whether a turn could be announced, as far as anything shows.
    pub fn takes_messages(&self) -> bool {
        self.verdict() == Verdict::Working && self.unposted.len() < CHANNELS_FOR_ALL
    }

    /// Since when all writes may have been failing.
    pub fn in_doubt_since(&self, now: Timestamp) -> Timestamp {
        self.look_back_to(self.worked_anywhere, now)
    }

    fn look_back_to(&self, last_worked: Timestamp, now: Timestamp) -> Timestamp {
        last_worked.max(self.began).clamp(now - LOOK_BACK, now)
    }

    pub fn hold(&self, channel: ChannelId) -> Option<Hold> {
        self.failing.get(&channel).map(|failing| failing.hold)
    }

    /// When this ends, what is owed there is worth another try, though the hold goes on.
    pub fn also_failed(&self, channel: ChannelId) -> Option<Timestamp> {
        self.failing.get(&channel)?.also_failed
    }

    /// Long ago, if none has worked there lately.
    pub fn last_worked_in(&self, channel: ChannelId) -> Timestamp {
        self.worked.get(&channel).copied().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(seconds: i64) -> Timestamp {
        Timestamp::from_second(1_000_000 + seconds).unwrap()
    }

    fn channel(id: i64) -> Target {
        Target { server: ServerId(1), channel: ChannelId(id) }
    }

    #[test]
    fn nothing_is_probed_until_it_is_asked_for_and_then_once() {
        let mut writes = Writes::default();
        writes.note_worked(channel(1), Write::Message, at(0));
        assert_eq!(writes.take_probes(9, at(1_000)), []);
        writes.ask(channel(1), at(1_000));
        assert_eq!(writes.take_probes(9, at(1_000)), [channel(1)]);
        writes.ask(channel(1), at(1_001));
        assert_eq!(writes.take_probes(9, at(1_001)), []);
        writes.note_worked(channel(1), Write::Probe, at(1_002));
        assert_eq!(writes.take_probes(9, at(9_000)), []);
    }

    #[test]
    fn a_failure_holds_its_channel_from_the_last_write_that_worked_until_the_next() {
        let mut writes = Writes::default();
        writes.note_worked(channel(1), Write::Answer, at(0));
        writes.note_failed(channel(1), Write::Message, at(20)..at(20));
        writes.note_failed(channel(2), Write::Message, at(20)..at(20));
        let held =
            |writes: &Writes| [1, 2, 3].map(|id| writes.hold(ChannelId(id)).map(|hold| hold.since));
        assert_eq!(held(&writes), [Some(at(0)), Some(at(20) - LOOK_BACK), None]);
        writes.note_worked(channel(2), Write::Message, at(21));
        assert_eq!(held(&writes), [Some(at(0)), None, None]);
    }

    #[test]
    fn a_probe_ends_the_failure_of_an_answer_only_once_something_more_is_known() {
        let is_held_after = |news: fn(&mut Writes), seconds| {
            let mut writes = Writes::default();
            writes.note_failed(channel(1), Write::Answer, at(0)..at(0));
            writes.note_worked(channel(1), Write::Probe, at(1));
            news(&mut writes);
            for target in writes.take_probes(9, at(seconds)) {
                writes.note_worked(target, Write::Probe, at(seconds));
            }
            writes.hold(ChannelId(1)).is_some()
        };
        assert!(is_held_after(|_| (), 3_599) && !is_held_after(|_| (), 3_600));
        assert!(is_held_after(|writes| writes.note_worked(channel(2), Write::Answer, at(2)), 9));
        assert!(!is_held_after(|writes| writes.note_worked(channel(1), Write::Answer, at(2)), 9));
    }

    #[test]
    fn another_kind_of_write_that_fails_and_then_works_does_not_end_the_failure_of_an_answer() {
        for other in [Write::Probe, Write::Message] {
            let mut writes = Writes::default();
            writes.note_failed(channel(1), Write::Answer, at(0)..at(0));
            writes.note_failed(channel(1), other, at(1)..at(1));
            writes.note_worked(channel(1), other, at(2));
            assert!(writes.hold(ChannelId(1)).is_some());
            assert_eq!(writes.take_probes(9, at(3_600)), [channel(1)]);
            writes.note_worked(channel(1), Write::Probe, at(3_600));
            assert_eq!(writes.hold(ChannelId(1)), None);
        }
    }

    #[test]
    fn channels_that_fail_while_another_works_never_stand_for_all() {
        let mut writes = Writes::default();
        for id in 1..=3 {
            writes.note_failed(channel(id), Write::Probe, at(0)..at(0));
            assert_eq!(writes.verdict(), if id < 3 { Verdict::InDoubt } else { Verdict::Down });
        }
        writes.note_worked(channel(4), Write::Probe, at(1));
        (1..=3).for_each(|id| writes.note_failed(channel(id), Write::Probe, at(2)..at(2)));
        assert_eq!(writes.verdict(), Verdict::Working);
        assert!(writes.hold(ChannelId(1)).is_some() && writes.takes_messages());
    }

    #[test]
    fn probes_that_work_do_not_hide_that_answers_fail() {
        let mut writes = Writes::default();
        for id in 1..=3 {
            writes.note_failed(channel(id), Write::Answer, at(0)..at(0));
            writes.note_worked(channel(id), Write::Probe, at(1));
        }
        assert!(writes.verdict() == Verdict::Down && !writes.take_second_opinion(at(9)));
        writes.note_worked(channel(4), Write::Answer, at(9));
        assert_eq!(writes.verdict(), Verdict::Working);
    }

    #[test]
    fn answers_that_work_do_not_hide_that_messages_fail() {
        let mut writes = Writes::default();
        (1..=3).for_each(|id| writes.note_failed(channel(id), Write::Message, at(0)..at(0)));
        writes.note_worked(channel(4), Write::Answer, at(1));
        assert!(!writes.takes_messages());
        writes.note_worked(channel(4), Write::Message, at(2));
        assert!(writes.takes_messages());
    }

    #[test]
    fn a_channel_that_fails_all_day_is_probed_about_once_a_minute() {
        let mut writes = Writes::default();
        writes.note_failed(channel(1), Write::Answer, at(0)..at(0));
        let mut probes = 0;
        for second in 0..86_400 {
            for target in writes.take_probes(9, at(second)) {
                writes.note_failed(target, Write::Probe, at(second)..at(second));
                probes += 1;
            }
        }
        assert!((1_440..1_470).contains(&probes), "{probes}");
    }
}
