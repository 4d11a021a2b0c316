//! Sending one owed message.

use std::sync::Arc;
use std::time::Duration;

use super::error::{AttemptError, record};
use super::{Courier, Failure, Transport};
use crate::chat::{self, Message, Style};
use crate::host::work::{self, Sent};
use crate::host::{self, OwedMessage, Target, Urgency, Write};
use crate::ids::{MessageId, Nonce, UserId};

const LONGEST_WAIT_FOR_DM: Duration = Duration::from_secs(10);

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
        let sent = match self.post(target, owed.nonce, owed.urgency, style, word).await? {
            Some(message) => Sent::Posted(Some(message)),
            None => Sent::Dropped,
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
    /// None if it is refused for good.
    pub(super) async fn post<F>(
        &self,
        target: Target,
        nonce: Nonce,
        urgency: Urgency,
        mut style: Style,
        word: impl Fn(Style) -> F,
    ) -> Result<Option<MessageId>, AttemptError>
    where
        F: Future<Output = host::Result<Message>>,
    {
        let channel = target.channel;
        loop {
            let began = self.host.now();
            let posted = self.transport.post(channel, &word(style).await?, nonce, urgency).await;
            self.note_write(target, Write::Message, began, posted.as_ref().map(drop)).await;
            match posted {
                Ok(message) => return Ok(Some(message)),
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

    /// Settles a message, and then takes the buttons off those that it replaces.
    pub(super) async fn record_sent(
        self: &Arc<Self>,
        owed: &OwedMessage,
        sent: Sent,
    ) -> host::Result<()> {
        count_attempt(if sent == Sent::Dropped { "dropped" } else { "posted" });
        let channel = owed.to.channel;
        for outdated in record(|| work::record_sent(&self.host, owed, sent)).await? {
            // Nothing waits for this: an old button does no harm.
            let courier = Arc::clone(self);
            tokio::spawn(async move { courier.transport.remove_controls(channel, outdated).await });
        }
        Ok(())
    }
}
