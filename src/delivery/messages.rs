//! Sending one owed message.

use std::sync::Arc;
use std::time::Duration;

use super::error::{AttemptError, record};
use super::{Courier, Failure, Transport};
use crate::chat::{self, Message, Style};
use crate::host::work::{self, Outdated, Sent};
use crate::host::{self, Notice, OwedMessage, Target, Urgency, Write};
use crate::ids::{ChannelId, MessageId, Nonce, UserId};

const LONGEST_WAIT_FOR_DM: Duration = Duration::from_secs(10);
/// How often an outdated message is tried, and how long is waited in between at most.
const TIDYING_TRIES: usize = 4;
const LONGEST_WAIT_TO_TIDY: Duration = Duration::from_mins(1);

pub(super) fn count_attempt(fate: &'static str) {
    metrics::counter!("hivewatch_notices_total", "fate" => fate).increment(1);
}

impl<T: Transport> Courier<T> {
    pub(super) async fn send_message(
        self: &Arc<Self>,
        owed: &OwedMessage,
    ) -> Result<(), AttemptError> {
        if !work::is_still_wanted(&self.host, owed).await? {
            return Ok(self.record_sent(owed, Sent::Dropped).await?);
        }
        if let Some(person) = owed.to.person {
            return self.send_direct(owed, person).await;
        }
        // After two faults of our own, the picture is the likeliest cause.
        let style = Style { picture: owed.claim.faults < 2, ..Style::FULL };
        let word = |style| chat::word_notice(&self.host, owed, style);
        let target = Target { server: owed.claim.server, channel: owed.to.channel };
        let sent = match self.post(target, owed.nonce, owed.urgency, style, word).await {
            Ok(Some((message, line))) => Sent::Posted { message: Some(message), line },
            Ok(None) => Sent::Dropped,
            // A welcome that waited for a permission would come out of the blue.
            Err(AttemptError::FrontEnd(Failure::Unusable | Failure::NoChannel))
                if matches!(owed.notice, Notice::Welcome) =>
            {
                Sent::Dropped
            }
            Err(error) => return Err(error),
        };
        Ok(self.record_sent(owed, sent).await?)
    }

    async fn send_direct(
        self: &Arc<Self>,
        owed: &OwedMessage,
        to: UserId,
    ) -> Result<(), AttemptError> {
        let message = chat::word_direct(&self.host, owed).await?;
        match self.transport.send_direct(to, &message, owed.nonce).await {
            Ok(()) => self.record_sent(owed, Sent::ByDm).await?,
            Err(failure @ Failure::SlowDown(wait)) if wait <= LONGEST_WAIT_FOR_DM => {
                return Err(failure.into());
            }
            // Whatever else the reason, since a reminder that waits is no use.
            Err(_) => record(|| work::redirect_to_channel(&self.host, owed)).await?,
        }
        Ok(())
    }

    /// Posts a message, giving up once on its names and once on its picture if they are refused.
    /// Gives its id and the line that it may shrink to, or none if it is refused for good.
    pub(super) async fn post<F>(
        &self,
        target: Target,
        nonce: Nonce,
        urgency: Urgency,
        mut style: Style,
        word: impl Fn(Style) -> F,
    ) -> Result<Option<(MessageId, Option<String>)>, AttemptError>
    where
        F: Future<Output = host::Result<Message>>,
    {
        let channel = target.channel;
        loop {
            let began = self.host.now();
            let message = word(style).await?;
            let posted = self.transport.post(channel, &message, nonce, urgency).await;
            self.note_write(target, Write::Message, began, posted.as_ref().map(drop)).await;
            match posted {
                Ok(id) => return Ok(Some((id, message.shrinks_to))),
                Err(Failure::Filtered) if style.names => style.names = false,
                Err(Failure::FileRefused) if style.picture => style.picture = false,
                Err(
                    failure @ (Failure::Filtered | Failure::FileRefused | Failure::Rejected(_)),
                ) => {
                    tracing::warn!(%channel, %failure, "dropped a message that was refused");
                    return Ok(None);
                }
                Err(failure) => return Err(failure.into()),
            }
        }
    }

    /// Settles a message, and then tidies those that it replaces.
    pub(super) async fn record_sent(
        self: &Arc<Self>,
        owed: &OwedMessage,
        sent: Sent,
    ) -> host::Result<()> {
        count_attempt(if sent == Sent::Dropped { "dropped" } else { "posted" });
        let channel = owed.to.channel;
        for outdated in record(|| work::record_sent(&self.host, owed, &sent)).await? {
            // Nothing waits for this: an old button or picture does no harm.
            tokio::spawn(Arc::clone(self).tidy(channel, outdated));
        }
        Ok(())
    }

    /// Quick play runs into a channel's limit on edits, so a short one is waited out.
    async fn tidy(self: Arc<Self>, channel: ChannelId, Outdated { message, mut line }: Outdated) {
        for _ in 0..TIDYING_TRIES {
            match self.transport.retire(channel, message, line.as_deref()).await {
                Ok(()) => return,
                Err(Failure::SlowDown(wait)) if wait <= LONGEST_WAIT_TO_TIDY => {
                    tokio::time::sleep(wait).await;
                }
                Err(Failure::Transient(_)) => tokio::time::sleep(Duration::from_secs(1)).await,
                Err(Failure::Filtered) if line.is_some() => line = None,
                Err(failure) => return tracing::debug!(%channel, %failure, "left an old message"),
            }
        }
    }
}
