//! Sending what is owed, in order within each channel, until it arrives.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::{Courier, Failure, Transport};
use crate::chat::Style;
use crate::host::{self, Fate, Route};
use crate::ids::{ChannelId, MessageId};
use crate::store::{self, Notice, Owed};

/// How many notices are sent at once. Each holds a picture in memory.
const AT_ONCE: usize = 8;
/// How often to look for ended leases and back-offs, and for other processes' notices.
const POLL: Duration = Duration::from_millis(250);
const FIRST_BACK_OFF: Duration = Duration::from_millis(250);
const LONGEST_BACK_OFF: Duration = Duration::from_mins(5);
/// How many times, a second apart, to try to record a fate while the database is away.
const RECORDING_TRIES: u32 = 3_600;

impl<T: Transport> Courier<T> {
    /// Makes one attempt at each notice that is due, until none is. Tests that turn the clock
    /// themselves use it in place of [`run`](Self::run).
    pub async fn flush(self: &Arc<Self>) -> host::Result<()> {
        while let Some(owed) = self.host.claim_notices(1, |_| false).await?.pop() {
            self.deliver(owed).await;
        }
        Ok(())
    }

    /// Sends notices as they fall due. At `stop` it finishes those in hand.
    pub async fn run(self: &Arc<Self>, stop: &CancellationToken) {
        let mut sending = JoinSet::new();
        while !stop.is_cancelled() {
            match self
                .host
                .claim_notices(AT_ONCE - sending.len(), |id| {
                    self.in_hand.borrow().contains_key(&id)
                })
                .await
            {
                Ok(claimed) => {
                    for owed in claimed {
                        let courier = Arc::clone(self);
                        sending.spawn(async move { courier.deliver(owed).await });
                    }
                }
                Err(error) => tracing::warn!(%error, "could not look for owed messages"),
            }
            tokio::select! {
                Some(_) = sending.join_next() => {}
                _ = tokio::time::timeout(POLL, self.host.notices_may_be_due()) => {}
                () = stop.cancelled() => {}
            }
        }
        while sending.join_next().await.is_some() {}
    }

    /// Makes one attempt at a leased notice, and records how it went.
    pub(super) async fn deliver(self: &Arc<Self>, owed: Owed) {
        let _holding = self.hold(&owed);
        let fate = self.send(&owed).await.unwrap_or_else(|failure| {
            tracing::warn!(channel = %owed.channel, notice = %owed.id, %failure, "could not post");
            fate_after(&failure, owed.attempts)
        });
        self.record(&owed, fate).await;
    }

    async fn send(&self, owed: &Owed) -> Result<Fate, Failure> {
        if let Notice::Thread { from, .. } = owed.notice {
            return self.open_thread(owed, from).await;
        }
        match self.host.route(owed).await.map_err(transient)? {
            Route::Nowhere => Ok(Fate::Dropped),
            Route::Channel => self.post(owed).await,
            Route::Replace(id) => {
                let message = self.chat.word(owed, Style::FULL).await.map_err(transient)?;
                match self.transport.replace(owed.channel, id, &message).await {
                    Ok(()) => Ok(Fate::Posted(Some(id))),
                    Err(failure @ Failure::Transient(_)) => Err(failure),
                    // Discord rations edits of old messages, and a long wait would hold up the channel.
                    Err(failure @ Failure::SlowDown(wait)) if wait < Duration::from_secs(10) => {
                        Err(failure)
                    }
                    Err(_) => self.post(owed).await,
                }
            }
            Route::Direct(user) => {
                let message = self.chat.word_direct(owed).await.map_err(transient)?;
                // Whatever the reason: a reminder that waits is no use, and holds up the channel.
                match self.transport.confide(user, &message, owed.id).await {
                    Ok(()) => Ok(Fate::Confided),
                    Err(_) => self.post(owed).await,
                }
            }
        }
    }

    /// If there can be no thread, the game is left to the channel.
    async fn open_thread(&self, owed: &Owed, from: Option<MessageId>) -> Result<Fate, Failure> {
        for (style, from) in [(Style::FULL, from), (Style { names: false, ..Style::FULL }, None)] {
            let name = self.chat.word(owed, style).await.map_err(transient)?.text;
            match self.transport.open_thread(owed.channel, from, &name).await {
                Ok(thread) => return Ok(Fate::Opened(thread)),
                Err(failure @ (Failure::SlowDown(_) | Failure::Transient(_))) => {
                    return Err(failure);
                }
                Err(Failure::Filtered | Failure::Gone) => {}
                Err(_) => break,
            }
        }
        Ok(Fate::Dropped)
    }

    /// Posts a notice, giving up once on its names and once on its picture if they are refused.
    async fn post(&self, owed: &Owed) -> Result<Fate, Failure> {
        let mut style = Style::FULL;
        loop {
            let message = self.chat.word(owed, style).await.map_err(transient)?;
            style = match self.transport.post(owed.channel, &message, owed.id).await {
                Err(Failure::Filtered) if style.names => Style { names: false, ..style },
                Err(Failure::FileRefused) if style.picture => Style { picture: false, ..style },
                posted => return posted.map(|id| Fate::Posted(Some(id))),
            };
        }
    }

    /// Records a notice's fate, and then tidies the messages that it replaces.
    pub(super) async fn record(self: &Arc<Self>, owed: &Owed, fate: Fate) {
        let label = match fate {
            Fate::Posted(_) | Fate::Confided | Fate::Opened(_) => "posted",
            Fate::Postponed(_) => "postponed",
            Fate::Blocked => "blocked",
            Fate::Dropped => "dropped",
        };
        metrics::counter!("hivewatch_notices_total", "fate" => label).increment(1);
        for _ in 0..RECORDING_TRIES {
            match self.host.record_fate(owed, fate).await {
                Ok(outdated) => return self.tidy(owed.channel, outdated),
                Err(error @ host::Error::Store(store::Error::Corrupt(_))) => {
                    return tracing::error!(%error, notice = %owed.id, "could not record a delivery");
                }
                Err(error) => {
                    tracing::warn!(%error, notice = %owed.id, "could not record a delivery")
                }
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    /// Nothing waits for this: an old button does no harm.
    fn tidy(self: &Arc<Self>, channel: ChannelId, messages: Vec<MessageId>) {
        for message in messages {
            let courier = Arc::clone(self);
            tokio::spawn(async move { courier.transport.remove_controls(channel, message).await });
        }
    }
}

fn transient(error: impl std::error::Error) -> Failure {
    Failure::Transient(error.to_string())
}

fn fate_after(failure: &Failure, attempts: u32) -> Fate {
    match failure {
        Failure::SlowDown(wait) => Fate::Postponed(*wait),
        Failure::Transient(_) => Fate::Postponed(
            FIRST_BACK_OFF.saturating_mul(2_u32.saturating_pow(attempts)).min(LONGEST_BACK_OFF),
        ),
        Failure::Unusable | Failure::Gone => Fate::Blocked,
        Failure::Filtered | Failure::FileRefused | Failure::Rejected(_) => Fate::Dropped,
    }
}
