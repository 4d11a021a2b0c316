//! The pretend server: its people, and the messages in its channels.

use std::collections::VecDeque;

use std::sync::{Arc, OnceLock};

use tokio::sync::watch;

use crate::chat::{Choice, Message, Pressed};
use crate::delivery::{Answer, Audience, Courier, Failure, Responder, Transport};
use crate::host::Urgency;
use crate::ids::{ChannelId, Member, MessageId, Nonce, RoleId, ServerId, UserId};

pub const SERVER: ServerId = ServerId(1);
pub const MAIN_CHANNEL: ChannelId = ChannelId(0);
/// Stands for each person's direct messages with the bot.
pub const DIRECT: ChannelId = ChannelId(-1);
/// A channel's older messages are forgotten, with their pictures.
const KEPT: usize = 200;

/// The server's one role, and the one person who has it.
pub const ROLE: RoleId = RoleId(1);
pub const ROLE_NAME: &str = "Stewards";
pub const ROLE_HOLDER: UserId = UserId(2);

/// The first is the server's admin.
pub fn people() -> impl Iterator<Item = Member> {
    (1..)
        .zip(["Amber", "Basil", "Coral", "Dune", "Ember", "Fern", "Grove", "Hazel"])
        .map(|(id, name)| Member { id: UserId(id), name: name.into(), username: name.into() })
}

pub struct Shown {
    pub id: MessageId,
    /// When it was last changed.
    pub revision: i64,
    pub channel: ChannelId,
    pub only_for: Option<UserId>,
    pub message: Message,
}

#[derive(Default)]
pub struct Log {
    /// Grows with every change, and gives out ids.
    pub revision: i64,
    pub messages: VecDeque<Shown>,
    pub threads: Vec<(ChannelId, String)>,
}

#[derive(Default)]
pub struct Room(pub watch::Sender<Log>);

impl Room {
    fn add(&self, channel: ChannelId, only_for: Option<UserId>, message: &Message) -> MessageId {
        let mut id = MessageId(0);
        self.0.send_modify(|log| {
            log.revision += 1;
            id = MessageId(log.revision);
            let here =
                log.messages.iter().enumerate().filter(|(_, shown)| shown.channel == channel);
            if let Some((oldest, _)) = here.rev().nth(KEPT - 1) {
                log.messages.remove(oldest);
            }
            log.messages.push_back(Shown {
                id,
                revision: log.revision,
                channel,
                only_for,
                message: message.clone(),
            });
        });
        id
    }

    pub fn pressed(&self, panel: MessageId, control: &str) -> Option<Pressed> {
        let log = self.0.borrow();
        Pressed::in_rows(
            &log.messages.iter().find(|shown| shown.id == panel)?.message.rows,
            control,
        )
    }

    fn edit(&self, id: MessageId, change: impl FnOnce(&mut Message)) {
        self.0.send_modify(|log| {
            log.revision += 1;
            if let Some(shown) = log.messages.iter_mut().find(|shown| shown.id == id) {
                shown.revision = log.revision;
                change(&mut shown.message);
            }
        });
    }
}

impl Transport for Room {
    /// The page sends a file along with its command, so there is never one to fetch.
    async fn download(&self, _: &str, _: usize) -> Result<Vec<u8>, Failure> {
        Err(Failure::Gone)
    }

    async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        _: Nonce,
        _: Urgency,
    ) -> Result<MessageId, Failure> {
        Ok(self.add(channel, None, message))
    }

    async fn probe(&self, _: ChannelId) -> Result<(), Failure> {
        Ok(())
    }

    async fn replace(&self, _: ChannelId, id: MessageId, message: &Message) -> Result<(), Failure> {
        let is_kept = self.0.borrow().messages.iter().any(|shown| shown.id == id);
        is_kept.then(|| self.edit(id, |old| old.clone_from(message))).ok_or(Failure::Gone)
    }

    async fn send_direct(&self, user: UserId, message: &Message, _: Nonce) -> Result<(), Failure> {
        self.add(DIRECT, Some(user), message);
        Ok(())
    }

    async fn open_thread(
        &self,
        _: ChannelId,
        _: Option<MessageId>,
        name: &str,
        _: Urgency,
    ) -> Result<ChannelId, Failure> {
        let mut thread = MAIN_CHANNEL;
        self.0.send_modify(|log| {
            log.revision += 1;
            thread = ChannelId(log.revision);
            log.threads.push((thread, name.to_owned()));
        });
        self.add(MAIN_CHANNEL, None, &format!("🧵 <#{thread}>").into());
        Ok(thread)
    }

    /// The page lists every thread, since there is no other way to find one.
    async fn archive_thread(&self, _: ChannelId) -> Result<(), Failure> {
        Ok(())
    }

    async fn rename_thread(&self, thread: ChannelId, name: &str) -> Result<(), Failure> {
        self.0.send_modify(|log| {
            log.revision += 1;
            if let Some((_, old)) = log.threads.iter_mut().find(|(id, _)| *id == thread) {
                name.clone_into(old);
            }
        });
        Ok(())
    }

    async fn retire(&self, _: ChannelId, id: MessageId, line: Option<&str>) -> Result<(), Failure> {
        self.edit(id, |message| match line {
            Some(line) => *message = line.to_owned().into(),
            None => message.rows.clear(),
        });
        Ok(())
    }
}

/// Answers one request from the page.
pub struct PageResponder {
    pub bot: Arc<Courier<Room>>,
    pub user: UserId,
    pub channel: ChannelId,
    /// The private message whose control was used.
    pub panel: Option<MessageId>,
    pub choices: Arc<OnceLock<Vec<Choice>>>,
}

impl Responder for PageResponder {
    /// The page has no deadline to meet.
    async fn defer(&mut self, _: Audience) -> Result<(), Failure> {
        Ok(())
    }

    async fn answer(&mut self, answer: Answer<'_>) -> Result<Option<MessageId>, Failure> {
        let room = self.bot.transport();
        match (answer, self.panel) {
            (Answer::Public(message), _) => return Ok(Some(room.add(self.channel, None, message))),
            (Answer::Panel(message), Some(panel)) => {
                room.edit(panel, |old| old.clone_from(message))
            }
            (Answer::Panel(message) | Answer::Private(message), _) => {
                self.panel = Some(room.add(self.channel, Some(self.user), message));
            }
            (Answer::Choices(choices), _) => _ = self.choices.set(choices.to_vec()),
        }
        Ok(None)
    }
}
