//! Answering a request in time.
//!
//! Discord allows three seconds for the first response, its upload included, and an upload can take two.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use futures_util::FutureExt;

use super::{Answer, Audience, Courier, Failure, Responder, Transport, Watch};
use crate::chat::{
    self, DirectRequest, Input, LARGEST_UPLOAD, Message, Reply, Request, Upload, Value,
};
use crate::host::work::{Retry, Sent, Work};
use crate::host::{OwedMessage, PlaceKind, Source, Write, uptime};
use crate::ids::Language;

/// After this long, a handler's answer is deferred.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// After this long, there is no time left for a slow upload in the first response.
const SLOW_UPLOAD_BY: Duration = Duration::from_millis(900);
/// When one upload has taken longer than this, the next is expected to be slow.
const QUICK_UPLOAD: Duration = Duration::from_millis(700);
/// How long a request waits for its channel's last message to be recorded as sent.
const SETTLING: Duration = Duration::from_millis(500);

/// The answering of one request.
struct Answering<R> {
    responder: R,
    place: PlaceKind,
    arrived: Instant,
    deferred: bool,
    /// The request was a repeat, so nothing was written.
    is_repeat: bool,
    /// The review whose progress the answer shows.
    in_progress: Option<Source>,
}

impl<R: Responder> Answering<R> {
    fn new(responder: R, place: PlaceKind) -> Self {
        Self {
            responder,
            place,
            arrived: Instant::now(),
            deferred: false,
            is_repeat: false,
            in_progress: None,
        }
    }

    async fn defer(&mut self, audience: Audience) -> Result<(), Failure> {
        self.deferred = true;
        self.responder.defer(audience).await
    }

    /// A message with a file is deferred first, so that a slow upload cannot lose it. If the file
    /// fails, the rest of the message still comes.
    async fn give(
        &mut self,
        answer: fn(&Message) -> Answer<'_>,
        message: Message,
    ) -> Result<(), Failure> {
        if message.has_file() && !self.deferred {
            self.defer(answer(&message).audience()).await?;
        }
        match self.responder.answer(answer(&message)).await {
            Err(Failure::FileRefused | Failure::Transient(_)) if message.has_picture() => {
                self.responder.answer(answer(&message.without_picture())).await?
            }
            answered => answered?,
        };
        Ok(())
    }

    async fn give_privately(&mut self, message: Message) -> Result<(), Failure> {
        self.give(|message| Answer::Private(message), message).await
    }

    async fn give_in_panel(&mut self, message: Message) -> Result<(), Failure> {
        self.give(|message| Answer::Panel(message), message).await
    }
}

impl<T: Transport> Courier<T> {
    /// Handles a request and answers it. An answer that will change comes back, to be kept current.
    pub async fn answer<R: Responder>(
        self: &Arc<Self>,
        request: Request,
        responder: R,
    ) -> Option<Watch<T, R>> {
        let arrival = uptime::arrive(&self.host, &request.caller);
        let is_typing = matches!(request.input, Input::Complete { .. });
        let caller = request.caller.clone();
        if let Some(source) = request.input.review_in_panel() {
            self.watched.stop(caller.user(), source);
        }
        let mut answering = Answering::new(responder, caller.place.kind);
        let handling = Box::pin(Arc::clone(self).handle(request));
        let answered = self.answer_in_time(caller.language, handling, &mut answering).await;
        // A move can be typed without suggestions.
        if !is_typing && !answering.is_repeat {
            self.note_write(
                caller.target(),
                Write::Answer,
                arrival.at,
                answered.as_ref().map(drop),
            )
            .await;
        }
        if let Err(failure) = answered {
            tracing::warn!(%failure, "could not answer a request");
        }
        metrics::histogram!("hivewatch_request_seconds").record(answering.arrived.elapsed());
        let Answering { responder, in_progress, .. } = answering;
        in_progress.map(|source| Watch { courier: Arc::clone(self), responder, caller, source })
    }

    /// The same, for a request from a direct message. No clock depends on its answer.
    pub async fn answer_direct(
        self: &Arc<Self>,
        request: DirectRequest,
        responder: impl Responder,
    ) {
        let answering = &mut Answering::new(responder, PlaceKind::Other);
        let language = request.language;
        let host = Arc::clone(&self.host);
        let handling = Box::pin(async move { chat::handle_direct(&host, request).await });
        if let Err(failure) = self.answer_in_time(language, handling, answering).await {
            tracing::warn!(%failure, "could not answer a request");
        }
    }

    async fn answer_in_time(
        self: &Arc<Self>,
        language: Language,
        handling: impl Future<Output = Reply> + Send + 'static,
        answering: &mut Answering<impl Responder>,
    ) -> Result<(), Failure> {
        // A task of its own, so that a panic costs only this request.
        let mut handling = tokio::spawn(handling);
        let (deferral, handled) = match tokio::time::timeout(DEFER_AFTER, &mut handling).await {
            Ok(handled) => (Ok(()), handled),
            Err(_) => (answering.defer(Audience::Asker).await, handling.await),
        };
        let reply = handled.unwrap_or_else(|error| {
            tracing::error!(%error, "a handler failed");
            Reply::Private(chat::apology(language))
        });
        // If the deferral failed too, that is the cause.
        self.deliver(reply, answering).await.or_else(|failure| deferral.and(Err(failure)))
    }

    /// Announcing is boxed, since its future is large, and hundreds of answers that need none are in hand at once.
    async fn deliver(
        self: &Arc<Self>,
        reply: Reply,
        answering: &mut Answering<impl Responder>,
    ) -> Result<(), Failure> {
        match reply {
            Reply::Announce(owed, receipt) if !answering.deferred => {
                Box::pin(self.announce(owed, receipt, answering)).await
            }
            // A deferred answer cannot notify anyone.
            Reply::Announce(owed, receipt) | Reply::Close(owed, receipt) => {
                let posting = Box::pin(self.attempt_or_queue(owed));
                tokio::join!(answering.give_in_panel(receipt), posting).0
            }
            Reply::Public(message) if !answering.deferred => {
                answering.give(|message| Answer::Public(message), message).await
            }
            Reply::Public(message) | Reply::Private(message) => {
                answering.give_privately(message).await
            }
            Reply::Panel(message) => answering.give_in_panel(message).await,
            Reply::Progress(message, source) => {
                answering.give_in_panel(message).await?;
                answering.in_progress = Some(source);
                Ok(())
            }
            Reply::Choices(choices) => {
                answering.responder.answer(Answer::Choices(&choices)).await.map(drop)
            }
            Reply::Nothing => {
                answering.is_repeat = true;
                Ok(())
            }
        }
    }

    async fn handle(self: Arc<Self>, mut request: Request) -> Reply {
        if let Input::Command(command) = &mut request.input {
            for (_, value) in &mut command.options {
                self.receive(value).await;
            }
        }
        // A message can be seen before it is recorded as sent. A quick reply to it waits for that, or it
        // would find an older message owed, and could not be answered with its own.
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

    fn has_time_for(&self, message: &Message, arrived: Instant) -> bool {
        let is_slow = message.has_file() && self.uploads_are_slow.load(Ordering::Relaxed);
        !is_slow || arrived.elapsed() < SLOW_UPLOAD_BY
    }

    /// Posts a message as the request's own answer. If it is too late for that, the asker gets the
    /// receipt, and the channel gets the message.
    async fn announce(
        self: &Arc<Self>,
        owed: OwedMessage,
        receipt: Message,
        answering: &mut Answering<impl Responder>,
    ) -> Result<(), Failure> {
        let work = Work::Message(owed.clone());
        let holding = self.hold(&work);
        let wording =
            AssertUnwindSafe(chat::word_answer(&self.host, &owed, answering.place)).catch_unwind();
        let time_left = DEFER_AFTER.saturating_sub(answering.arrived.elapsed());
        let message = match tokio::time::timeout(time_left, wording).await {
            Ok(Ok(Ok(message))) if self.has_time_for(&message, answering.arrived) => message,
            _ => {
                drop(holding);
                return tokio::join!(answering.give_in_panel(receipt), self.attempt_or_queue(owed))
                    .0;
            }
        };
        let began = Instant::now();
        let answered = answering.responder.answer(Answer::Public(&message)).await;
        if message.has_file() {
            self.uploads_are_slow.store(began.elapsed() > QUICK_UPLOAD, Ordering::Relaxed);
        }
        match answered {
            Ok(id) => {
                if let Err(error) = self
                    .record_sent(&owed, Sent::Posted { message: id, line: message.shrinks_to })
                    .await
                {
                    tracing::error!(%error, "could not record an announcement");
                }
            }
            Err(_) => self.schedule_retry(&work, Retry::After(Duration::ZERO)).await,
        }
        answered.map(drop)
    }
}
