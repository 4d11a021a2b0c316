//! What a front end must be able to do.

use std::time::Duration;

use crate::chat::{Choice, Message};
use crate::host::Urgency;
use crate::ids::{ChannelId, MessageId, Nonce, UserId};

/// Why something was not sent, by what can be done about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("asked to wait {0:?}")]
    SlowDown(Duration),
    #[error("the whole bot is refused for {0:?}")]
    ShutOut(Duration),
    /// It may or may not have arrived, and is worth another try.
    #[error("{0}")]
    Transient(String),
    #[error("the channel is locked or forbidden")]
    Unusable,
    #[error("the channel has been deleted")]
    NoChannel,
    #[error("the message or interaction is gone")]
    Gone,
    #[error("the time for an answer is over")]
    TooLate,
    #[error("a filter blocked the text")]
    Filtered,
    #[error("the file was not accepted")]
    FileRefused,
    #[error("the server may have no more active threads")]
    TooManyThreads,
    /// Trying again would not help.
    #[error("rejected: {0}")]
    Rejected(String),
}

impl Failure {
    /// The operator, and any player who waits for it, is told of a limit that lasts this long.
    pub const NOTABLE_WAIT: Duration = Duration::from_secs(10);
}

/// Sends what nobody is waiting for an answer to.
pub trait Transport: Send + Sync + 'static {
    /// Fetches an uploaded file. One of more than `limit` bytes is [`Failure::FileRefused`].
    fn download(
        &self,
        address: &str,
        limit: usize,
    ) -> impl Future<Output = Result<Vec<u8>, Failure>> + Send;

    /// Posts a new message. A repeat with the same `nonce` soon afterwards should post nothing more.
    /// Where sending is rationed, the more urgent goes first.
    fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: Nonce,
        urgency: Urgency,
    ) -> impl Future<Output = Result<MessageId, Failure>> + Send;

    /// Makes a write in a channel that leaves nothing behind.
    fn probe(&self, channel: ChannelId) -> impl Future<Output = Result<(), Failure>> + Send;

    /// Edits a message into another.
    fn replace(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
    ) -> impl Future<Output = Result<(), Failure>> + Send;

    /// Sends a direct message.
    fn send_direct(
        &self,
        user: UserId,
        message: &Message,
        nonce: Nonce,
    ) -> impl Future<Output = Result<(), Failure>> + Send;

    /// Opens a public thread. From a message, a repeat gives the same thread.
    fn open_thread(
        &self,
        channel: ChannelId,
        from: Option<MessageId>,
        name: &str,
        urgency: Urgency,
    ) -> impl Future<Output = Result<ChannelId, Failure>> + Send;

    fn archive_thread(&self, thread: ChannelId)
    -> impl Future<Output = Result<(), Failure>> + Send;

    /// Renames a thread, if it is one that the bot opened, and leaves any other channel alone.
    fn rename_thread(
        &self,
        thread: ChannelId,
        name: &str,
    ) -> impl Future<Output = Result<(), Failure>> + Send;

    /// Takes the buttons off a message. With a `line`, that is all that is left of it.
    fn retire(
        &self,
        channel: ChannelId,
        message: MessageId,
        line: Option<&str>,
    ) -> impl Future<Output = Result<(), Failure>> + Send;
}

/// The answer that a request gets.
#[derive(Clone, Copy, Debug)]
pub enum Answer<'a> {
    /// A new message for the whole channel. After [`Responder::defer`] it notifies nobody.
    Public(&'a Message),
    /// A new message that only the asker sees.
    Private(&'a Message),
    /// Replaces the private message whose control was used, and is otherwise a new private message.
    Panel(&'a Message),
    Choices(&'a [Choice]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Asker,
    Channel,
}

impl Answer<'_> {
    pub fn audience(self) -> Audience {
        if let Self::Public(_) = self { Audience::Channel } else { Audience::Asker }
    }
}

/// Answers one request.
pub trait Responder: Send {
    /// Says that an answer is on its way. It must be for the same audience.
    fn defer(&mut self, audience: Audience) -> impl Future<Output = Result<(), Failure>> + Send;

    /// Answers, and returns the id of a public message if it can. A panel that is answered again is edited.
    fn answer(
        &mut self,
        answer: Answer<'_>,
    ) -> impl Future<Output = Result<Option<MessageId>, Failure>> + Send;
}
