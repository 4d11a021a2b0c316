//! What follows once a message is out of the way.

use jiff::{SignedDuration, Timestamp};

use crate::host::base::{Host, Result};
use crate::host::saving::Sender;
use crate::ids::MessageId;
use crate::session::{Event, Reminders, Session, Venue};
use crate::store::{Announcement, HostedGame, Job, Notice, OwedMessage, PostedBoard, Topic};

/// How a message came to be no longer owed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sent {
    /// It arrived in its channel, as this message if the front end could tell. One with a board has
    /// the line that it will shrink to.
    Posted {
        message: Option<MessageId>,
        line: Option<String>,
    },
    ByDm,
    /// It is no longer wanted, or can never arrive.
    Dropped,
}

/// An earlier message that is to lose its buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outdated {
    pub message: MessageId,
    /// All that is to be left of it, if it is to lose its picture too.
    pub line: Option<String>,
}

/// How many of a turn's messages keep their buttons when one more is added.
const MOST_WITH_BUTTONS: usize = 40;

/// Long enough for old buttons to be taken off first, which cannot be done in an archived thread.
const BEFORE_ARCHIVING: SignedDuration = SignedDuration::from_secs(10);

/// Every message is, but for a ping or a reminder whose move has been made, and a reminder whose player has
/// turned them off; a share whose author is forgotten; and the week's post after its day.
pub async fn is_still_wanted(host: &Host, owed: &OwedMessage) -> Result<bool> {
    let announcement = match owed.notice {
        Notice::Game(ref announcement) => announcement,
        Notice::Share(id) => return Ok(host.store.share(owed.claim.server, id).await?.is_some()),
        Notice::Week { monday, .. } => return Ok(host.today() <= monday),
        _ => return Ok(true),
    };
    let [event @ (Event::Called(seat) | Event::Reminded(seat, _))] = announcement.events[..] else {
        return Ok(true);
    };
    let then = &announcement.session;
    let Some(user) = then.seat(seat).player() else { return Ok(false) };
    let Some(game) = host.store.game(announcement.game).await? else { return Ok(false) };
    Ok(game.session.mover(user, then.revision()).is_ok()
        && (event == Event::Called(seat)
            || host.store.person(user).await?.reminders != Reminders::Off))
}

/// Sends a direct message that did not arrive to its channel instead.
pub async fn redirect_to_channel(host: &Host, owed: &OwedMessage) -> Result<()> {
    let mut tx = host.store.begin().await?;
    tx.redirect_to_channel(owed.claim.id, host.now()).await?;
    host.commit(tx).await
}

/// Settles a message. Returns the earlier ones that it has outdated.
pub async fn record_sent(host: &Host, owed: &OwedMessage, sent: &Sent) -> Result<Vec<Outdated>> {
    let server = owed.claim.server;
    let announcement = owed.notice.announcement();
    let shrinks = matches!(sent, Sent::Posted { line: Some(_), .. })
        && !host.store.server(server).await?.keeps_boards;
    let mut tx = host.store.begin().await?;
    let (mut outdated, mut job, mut archives) = (vec![], None, false);
    if let Some(announcement) = announcement
        && let Some(mut change) =
            host.lock_if_readable(&mut tx, announcement.game, announcement.known()).await?
    {
        outdated = take_in(&mut change.game, announcement, sent, host.now());
        if let Some(board) = replace_board(&mut change.game, announcement, sent).filter(|_| shrinks)
        {
            outdated.retain(|other| other.message != board.message);
            outdated.push(Outdated { message: board.message, line: Some(board.line) });
        }
        job = thread_job(announcement, sent);
        archives = announcement.events.contains(&Event::Ended)
            && finishes_with_its_thread(host, &change.game).await?;
        let is_unchanged = change.events.is_empty();
        if let Some(board) =
            board_of_vote(&change.game, announcement, sent).filter(|_| is_unchanged)
        {
            let HostedGame { id, ref session, .. } = change.game;
            let has_votes = host.store.tally(id, session.revision()).await?.voters() > 0;
            let board = (owed.to.channel, board);
            tx.take_over_updating(server, Topic::Vote(id), board, has_votes, host.now()).await?;
        }
        host.conclude(&mut tx, change, Sender::Queue).await?;
    }
    if let (&Notice::Share(id), &Sent::Posted { message: Some(message), .. }) = (&owed.notice, sent)
    {
        tx.note_share_posted(id, message).await?;
    }
    if !tx.settle(owed.claim.id).await? {
        // Someone else has settled or cancelled it, so none of the above stands.
        return Ok(vec![]);
    }
    if let Some(job) = job {
        tx.owe_job(server, Some(owed.to.channel), job, host.now()).await?;
    }
    if archives {
        let job = Job::ArchiveThread { thread: owed.to.channel };
        tx.owe_job(server, None, job, host.now() + BEFORE_ARCHIVING).await?;
    }
    host.commit(tx).await?;
    Ok(outdated)
}

/// Starts the clocks that the announcement told of, and keeps track of which messages have buttons.
fn take_in(
    game: &mut HostedGame,
    announcement: &Announcement,
    sent: &Sent,
    now: Timestamp,
) -> Vec<Outdated> {
    // Even if it was dropped: reminders will tell them, and the game must be able to end.
    game.session.note_announced(&announcement.session, now);
    let kept = if announcement.replaces_buttons() { 0 } else { MOST_WITH_BUTTONS };
    let outdated = game.posted.drain(..game.posted.len().saturating_sub(kept));
    let outdated = outdated.map(|message| Outdated { message, line: None }).collect();
    if let Sent::Posted { message, .. } = *sent {
        game.session.resume();
        // The last message's Rematch button stays, and one that announces a thread has none.
        if announcement.session.is_live() && !announcement.events.contains(&Event::SeatsFilled) {
            game.posted.extend(message);
        }
    }
    outdated
}

/// Gives the board that was the latest, if another has now been posted.
fn replace_board(game: &mut HostedGame, told: &Announcement, sent: &Sent) -> Option<PostedBoard> {
    let Sent::Posted { message, line: Some(line) } = sent else {
        // An aborted game's last board stays as its final position.
        game.board.take_if(|_| !told.session.is_live());
        return None;
    };
    let has_successor = told.session.is_live() && !told.events.contains(&Event::SeatsFilled);
    // Erasure could not find a line that names someone with no seat, or who was forgotten since it was worded.
    let forgotten = |session: &Session| {
        session.users().chain(session.unseated_starter()).filter(|user| user.is_alias()).count()
    };
    let names_outsider =
        told.events.iter().any(|event| matches!(event, Event::Declined(_) | Event::GaveUpSeat(_)));
    let is_kept =
        has_successor && !names_outsider && forgotten(&told.session) == forgotten(&game.session);
    let board = message.map(|message| PostedBoard { message, line: line.clone() });
    std::mem::replace(&mut game.board, board.filter(|_| is_kept))
}

/// The message, if it is the board of a vote that is still open.
fn board_of_vote(game: &HostedGame, told: &Announcement, sent: &Sent) -> Option<MessageId> {
    let Sent::Posted { message, .. } = *sent else { return None };
    let is_current = told.has_board() && told.session.revision() == game.session.revision();
    message.filter(|_| is_current && game.session.crowd_to_move().is_some())
}

/// A thread is opened from the message that announces it, so its job has to wait for that message.
fn thread_job(announcement: &Announcement, sent: &Sent) -> Option<Job> {
    let from = if let Sent::Posted { message, .. } = *sent { message } else { None };
    let needs_thread = announcement.events.contains(&Event::SeatsFilled);
    needs_thread.then_some(Job::OpenThread { game: announcement.game, from })
}

/// A server may have only so many active threads, and a tournament or a lobby opens hundreds.
async fn finishes_with_its_thread(host: &Host, game: &HostedGame) -> Result<bool> {
    let HostedGame { server, location, session, .. } = game;
    let terms = session.terms();
    if session.is_fixture() {
        return Ok(terms.venue == Venue::Thread);
    }
    // A rematch is played in the thread that was opened for the first game.
    let is_own =
        location.parent.is_some() && (terms.venue == Venue::Thread || terms.rematch_of.is_some());
    Ok(is_own && location.parent == host.store.lobby(*server).await?)
}
