//! Gets replies and owed notices to people, through whichever front end is in use.
//!
//! Delivery is at least once: a notice leaves the outbox only after it has arrived, so a crash in
//! between doubles a post rather than losing one.

mod answer;
mod queue;
mod transport;

use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::watch;

pub use transport::{Answer, Failure, Responder, Transport};

use crate::chat::Chat;
use crate::host::Host;
use crate::ids::{ChannelId, NoticeId};
use crate::store::Owed;

/// Carries messages from the chat to one front end.
pub struct Courier<T> {
    host: Arc<Host>,
    chat: Arc<Chat>,
    transport: T,
    /// Notices that this process is sending. It never claims them again, even if their lease runs out.
    in_hand: watch::Sender<HashMap<NoticeId, ChannelId>>,
}

impl<T: Transport> Courier<T> {
    pub fn new(host: Arc<Host>, transport: T) -> Arc<Self> {
        let chat = Arc::new(Chat::new(Arc::clone(&host)));
        Arc::new(Self { host, chat, transport, in_hand: watch::Sender::default() })
    }

    pub fn host(&self) -> &Arc<Host> {
        &self.host
    }

    pub fn transport(&self) -> &T {
        &self.transport
    }

    /// Marks a notice as in hand until the guard is dropped.
    fn hold(self: &Arc<Self>, owed: &Owed) -> Holding<T> {
        self.in_hand.send_modify(|in_hand| _ = in_hand.insert(owed.id, owed.channel));
        Holding(Arc::clone(self), owed.id)
    }
}

struct Holding<T: Transport>(Arc<Courier<T>>, NoticeId);

impl<T: Transport> Drop for Holding<T> {
    fn drop(&mut self) {
        self.0.in_hand.send_modify(|in_hand| _ = in_hand.remove(&self.1));
    }
}
