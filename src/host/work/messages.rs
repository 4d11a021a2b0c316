//! What follows once a message is out of the way.

use jiff::{SignedDuration, Timestamp};

use crate::host::base::{Host, Result};
use crate::host::saving::{Change, Sender};
use crate::ids::MessageId;
use crate::session::{Event, Reminders, Venue};
use crate::store::{Announcement, Job, OwedMessage};

/// How a message came to be no longer owed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sent {
    /// It arrived in its channel, as this message if the front end could tell.
    Posted(Option<MessageId>),
    ByDm,
    /// It is no longer wanted, or can never arrive.
    Dropped,
}

/// How many of a turn's messages keep their buttons when one more is added.
const MOST_WITH_BUTTONS: usize = 40;

/// Long enough for old buttons to be taken off first, which cannot be done in an archived thread.
const BEFORE_ARCHIVING: SignedDuration = SignedDuration::from_secs(10);

/// Every message is, but for a reminder whose move has been made or whose player has turned them off.
pub async fn is_still_wanted(host: &Host, owed: &OwedMessage) -> Result<bool> {
    let Some(announcement) = owed.notice.announcement() else { return Ok(true) };
    let [Event::Reminded(seat, _)] = announcement.events[..] else { return Ok(true) };
    let then = &announcement.session;
    let Some(user) = then.seat(seat).player() else { return Ok(false) };
    let Some(game) = host.store.game(announcement.game).await? else { return Ok(false) };
    Ok(game.session.mover(user, then.revision()).is_ok()
        && host.store.person(user).await?.reminders != Reminders::Off)
}

/// Sends a direct message that did not arrive to its channel instead.
pub async fn redirect_to_channel(host: &Host, owed: &OwedMessage) -> Result<()> {
    let mut tx = host.store.begin().await?;
    tx.redirect_to_channel(owed.claim.id, host.now()).await?;
    host.commit(tx).await
}

/// Settles a message. Returns the earlier ones whose buttons it has made useless.
pub async fn record_sent(host: &Host, owed: &OwedMessage, sent: Sent) -> Result<Vec<MessageId>> {
    let mut tx = host.store.begin().await?;
    let mut outdated = vec![];
    let mut job = None;
    if let Some(announcement) = owed.notice.announcement()
        && let Some(mut change) =
            host.lock_if_readable(&mut tx, announcement.game, announcement.known()).await?
    {
        outdated = take_in(&mut change, announcement, sent, host.now());
        job = thread_job(announcement, sent);
        host.conclude(&mut tx, change, Sender::Queue).await?;
    }
    if !tx.settle(owed.claim.id).await? {
        // Someone else has settled or cancelled it, so none of the above stands.
        return Ok(vec![]);
    }
    if let Some(job) = job {
        tx.owe_job(owed.claim.server, Some(owed.to.channel), job, host.now()).await?;
    }
    if owed.notice.announcement().is_some_and(finishes_with_its_thread) {
        let job = Job::ArchiveThread { thread: owed.to.channel };
        tx.owe_job(owed.claim.server, None, job, host.now() + BEFORE_ARCHIVING).await?;
    }
    host.commit(tx).await?;
    Ok(outdated)
}

/// Starts the clocks that the announcement told of, and keeps track of which messages have buttons.
fn take_in(
    change: &mut Change,
    announcement: &Announcement,
    sent: Sent,
    now: Timestamp,
) -> Vec<MessageId> {
    let game = &mut change.game;
    // Even if it was dropped: reminders will tell them, and the game must be able to end.
    game.session.note_announced(&announcement.session, now);
    let kept = if announcement.replaces_buttons() { 0 } else { MOST_WITH_BUTTONS };
    let outdated = game.posted.drain(..game.posted.len().saturating_sub(kept)).collect();
    if let Sent::Posted(message) = sent {
        game.session.resume();
        // The last message's Rematch button stays, and one that announces a thread has none.
        if announcement.session.is_live() && !announcement.events.contains(&Event::SeatsFilled) {
            game.posted.extend(message);
        }
    }
    outdated
}

/// A thread is opened from the message that announces it, so its job has to wait for that message.
fn thread_job(announcement: &Announcement, sent: Sent) -> Option<Job> {
    let from = if let Sent::Posted(message) = sent { message } else { None };
    let needs_thread = announcement.events.contains(&Event::SeatsFilled);
    needs_thread.then_some(Job::OpenThread { game: announcement.game, from })
}

/// A server may have only so many active threads, and a tournament opens hundreds.
fn finishes_with_its_thread(Announcement { events, session, .. }: &Announcement) -> bool {
    events.contains(&Event::Ended) && session.is_fixture() && session.terms().venue == Venue::Thread
}
