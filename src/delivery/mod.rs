//! Gets replies and owed work to people, through whichever front end is in use.
//!
//! Delivery is at least once: a message leaves the outbox only after it has been sent, so a crash in
//! between doubles a post rather than losing one.

mod answer;
mod error;
mod jobs;
mod messages;
mod probing;
mod threads;
mod transport;
mod updates;
mod watching;
mod workers;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use tokio::sync::{Semaphore, watch};

pub use transport::{Answer, Audience, Failure, Responder, Transport};
pub use watching::Watch;

use crate::host::work::{Queue, Work};
use crate::host::{Host, WorkId};
use crate::ids::ChannelId;

/// Carries messages from the chat to one front end.
pub struct Courier<T> {
    host: Arc<Host>,
    transport: T,
    /// The work that this process is doing, with the channel of each public message. It is never claimed
    /// again, even if its lease runs out.
    in_hand: watch::Sender<HashMap<WorkId, Option<ChannelId>>>,
    /// Bounds the channel messages that requests post themselves, outside any queue.
    requests_posting: Semaphore,
    /// Whether the last upload in a first response was slow.
    uploads_are_slow: AtomicBool,
    watched: watching::Watched,
}

impl<T: Transport> Courier<T> {
    pub fn new(host: Arc<Host>, transport: T) -> Arc<Self> {
        Arc::new(Self {
            host,
            transport,
            in_hand: watch::Sender::default(),
            requests_posting: Semaphore::new(workers::workers(Queue::Turns)),
            uploads_are_slow: AtomicBool::new(false),
            watched: watching::Watched::default(),
        })
    }

    pub fn host(&self) -> &Arc<Host> {
        &self.host
    }

    pub fn transport(&self) -> &T {
        &self.transport
    }

    /// Marks work as in hand until the guard is dropped.
    fn hold(self: &Arc<Self>, work: &Work) -> Holding<T> {
        let id = work.claim().id;
        let channel = match work {
            Work::Message(message) if message.to.person.is_none() => Some(message.to.channel),
            _ => None,
        };
        self.in_hand.send_modify(|in_hand| {
            in_hand.insert(id, channel);
        });
        Holding { courier: Arc::clone(self), id }
    }
}

struct Holding<T: Transport> {
    courier: Arc<Courier<T>>,
    id: WorkId,
}

impl<T: Transport> Drop for Holding<T> {
    fn drop(&mut self) {
        self.courier.in_hand.send_modify(|in_hand| {
            in_hand.remove(&self.id);
        });
    }
}
