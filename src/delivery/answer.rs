//! Answering a request.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;

use super::{Answer, Courier, Failure, Responder, Transport};
use crate::chat::{self, Input, LARGEST_UPLOAD, Message, Reply, Request, Style, Upload, Value};
use crate::host::{OwedMessage, Sent, Setback, Work};
use crate::ids::MessageId;

/// Discord allows three seconds for the first response, uploading included.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

/// How long a request waits for its channel's last message to be recorded as sent.
const SETTLING: Duration = Duration::from_millis(500);

impl<T: Transport> Courier<T> {
    /// Handles a request and answers it.
    pub async fn answer(self: &Arc<Self>, request: Request, responder: impl Responder) {
        let start = Instant::now();
        self.answer_in_time(request, responder).await;
        metrics::histogram!("hivewatch_request_seconds").record(start.elapsed());
    }

    async fn answer_in_time(self: &Arc<Self>, request: Request, mut responder: impl Responder) {
        let language = request.caller.language;
        // A task of its own, so that a panic costs only this request.
        let mut handling = tokio::spawn(Arc::clone(self).handle(request));
        let (handled, deferred) = match tokio::time::timeout(DEFER_AFTER, &mut handling).await {
            Ok(handled) => (handled, false),
            Err(_) => {
                if let Err(failure) = responder.defer().await {
                    tracing::warn!(%failure, "could not defer an answer");
                }
                (handling.await, true)
            }
        };
        let reply = handled.unwrap_or_else(|error| {
            tracing::error!(%error, "a handler failed");
            Reply::Private(chat::apology(language))
        });
        let answered = match reply {
            Reply::Announce(owed, receipt) if !deferred => {
                self.announce(owed, &receipt, &mut responder).await
            }
            // A deferred answer cannot notify anyone.
            Reply::Announce(owed, receipt) | Reply::Close(owed, receipt) => {
                tokio::join!(
                    responder.answer(Answer::Panel(&receipt)),
                    self.attempt(Work::Message(owed))
                )
                .0
            }
            Reply::Public(message) if !deferred => responder.answer(Answer::Public(&message)).await,
            Reply::Public(message) | Reply::Private(message) => {
                responder.answer(Answer::Private(&message)).await
            }
            Reply::Panel(message) => responder.answer(Answer::Panel(&message)).await,
            Reply::Choices(choices) => responder.answer(Answer::Choices(&choices)).await,
            Reply::Nothing => return,
        };
        if let Err(failure) = answered {
            tracing::warn!(%failure, "could not answer a request");
        }
    }

    async fn handle(self: Arc<Self>, mut request: Request) -> Reply {
        if let Input::Command(command) = &mut request.input {
            for (_, value) in &mut command.options {
                self.receive(value).await;
            }
        }
        // A message can be seen before it is recorded as sent. A quick reply to it waits for that, or it
        // would find an older notice owed, and could not be answered with its own.
        let here = Some(request.caller.channel());
        let mut in_hand = self.in_hand.subscribe();
        let settled = in_hand.wait_for(|in_hand| in_hand.values().all(|&channel| channel != here));
        drop(tokio::time::timeout(SETTLING, settled).await);
        chat::handle(&self.host, request).await
    }

    /// Fetches an option's file, if it has one.
    async fn receive(&self, value: &mut Value) {
        if let Value::File(Upload::At(address)) = value {
            match self.transport.download(address, LARGEST_UPLOAD).await {
                Ok(bytes) => *value = Value::File(Upload::Received(bytes)),
                Err(Failure::FileRefused) => *value = Value::File(Upload::TooLarge),
                Err(failure) => tracing::warn!(%failure, "could not download a file"),
            }
        }
    }

    /// Posts a message as the request's own answer, or failing that leaves it to the queue.
    async fn announce(
        self: &Arc<Self>,
        owed: OwedMessage,
        receipt: &Message,
        responder: &mut impl Responder,
    ) -> Result<Option<MessageId>, Failure> {
        let work = Work::Message(owed.clone());
        let _holding = self.hold(&work);
        let wording = AssertUnwindSafe(chat::word_notice(&self.host, &owed, Style::FULL));
        let Ok(Ok(message)) = wording.catch_unwind().await else {
            // The queue will meet the same trouble, and deals with it.
            let answered = responder.answer(Answer::Panel(receipt)).await;
            self.record_setback(&work, Setback::Postponed(Duration::ZERO)).await;
            return answered;
        };
        let answered = responder.answer(Answer::Public(&message)).await;
        if let Ok(id) = answered {
            if let Err(error) = self.record_sent(&owed, Sent::Posted(id)).await {
                tracing::error!(%error, "could not record an announcement");
            }
        } else {
            self.record_setback(&work, Setback::Postponed(Duration::ZERO)).await;
        }
        answered
    }
}
