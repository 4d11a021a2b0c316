//! Keeping the panel of a review current while the review is made.
//!
//! It is a courtesy that no restart keeps: the panel's own button does the same.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::{Answer, Courier, Responder, Transport};
use crate::chat::{self, Reply};
use crate::host::{Caller, Source};
use crate::ids::{RequestId, UserId};

const BETWEEN_LOOKS: Duration = Duration::from_secs(2);
/// Discord lets an answer be edited for 15 minutes.
const LONGEST: Duration = Duration::from_mins(14);

/// The one request of each person whose answer is kept current.
#[derive(Default)]
pub(super) struct Watched(Mutex<HashMap<UserId, (RequestId, Source)>>);

impl Watched {
    fn requests(&self) -> MutexGuard<'_, HashMap<UserId, (RequestId, Source)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A person's tap in a review's panel may have made it another page, which must not be written over.
    pub fn stop(&self, user: UserId, source: Source) {
        self.requests().retain(|&watcher, &mut (_, watched)| (watcher, watched) != (user, source));
    }
}

/// An answer that shows a review's progress. It is no longer a request in hand, so nothing waits for it.
pub struct Watch<T, R> {
    pub(super) courier: Arc<Courier<T>>,
    pub(super) responder: R,
    pub(super) caller: Caller,
    pub(super) source: Source,
}

impl<T: Transport, R: Responder> Watch<T, R> {
    /// Edits the answer whenever it changes, until it is the review itself.
    pub async fn run(mut self) {
        let (user, request) = (self.caller.user(), self.caller.request);
        let watched = &self.courier.watched;
        watched.requests().insert(user, (request, self.source));
        let is_wanted = || watched.requests().get(&user).is_some_and(|&(kept, _)| kept == request);
        let began = Instant::now();
        let mut shown = String::new();
        while began.elapsed() < LONGEST && is_wanted() {
            tokio::time::sleep(BETWEEN_LOOKS).await;
            let (message, is_last) =
                match chat::watch_review(&self.courier.host, &self.caller, self.source).await {
                    Some(Reply::Progress(message, _)) if message.text == shown => continue,
                    Some(Reply::Progress(message, _)) => (message, false),
                    Some(Reply::Panel(message)) => (message, true),
                    _ => break,
                };
            if !is_wanted()
                || self.responder.answer(Answer::Panel(&message)).await.is_err()
                || is_last
            {
                break;
            }
            shown = message.text;
        }
        watched.requests().retain(|_, &mut (kept, _)| kept != request);
    }
}
