//! Who is asking, and what the bot can do where they are.

use crate::ids::{ChannelId, Language, Location, Member, RequestId, ServerId, UserId};
use crate::session::Venue;

#[derive(Clone, Debug)]
pub struct Caller {
    pub request: RequestId,
    pub server: ServerId,
    pub member: Member,
    /// Whether they have the Manage Server permission.
    pub is_admin: bool,
    /// The language of their client.
    pub language: Language,
    pub place: Place,
}

impl Caller {
    pub fn user(&self) -> UserId {
        self.member.id
    }

    pub fn channel(&self) -> ChannelId {
        self.place.location.channel
    }
}

#[derive(Clone, Debug)]
pub struct Place {
    pub location: Location,
    pub kind: PlaceKind,
    /// The permissions that the bot does not have here.
    pub lacking: Vec<Permission>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceKind {
    /// A text channel, which can have threads.
    Channel,
    /// A thread or a forum post.
    Thread,
    LockedThread,
    /// Such as a voice channel's chat.
    Other,
}

/// The permissions that games depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    EmbedLinks,
    AttachFiles,
    CreatePublicThreads,
    SendMessagesInThreads,
}

/// What keeps the bot from posting somewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    ThreadLocked,
    Lacking(Vec<Permission>),
}

impl Place {
    /// A text channel in which the bot has every permission.
    pub fn channel(channel: ChannelId) -> Self {
        Self { location: channel.into(), kind: PlaceKind::Channel, lacking: vec![] }
    }

    /// A public thread in which the bot has every permission.
    pub fn thread(thread: ChannelId, parent: ChannelId) -> Self {
        let location = Location { channel: thread, parent: Some(parent) };
        Self { location, kind: PlaceKind::Thread, lacking: vec![] }
    }

    /// Checks that a game at this `venue` could post all that it needs to. Commands work even where the
    /// bot cannot post, so a game could otherwise start well and then lose every reminder.
    pub(super) fn check(&self, venue: Venue) -> Result<(), Obstacle> {
        if self.kind == PlaceKind::LockedThread {
            return Err(Obstacle::ThreadLocked);
        }
        let mut lacking = self.lacking.clone();
        lacking.retain(|permission| match permission {
            Permission::ViewChannel | Permission::EmbedLinks | Permission::AttachFiles => true,
            Permission::SendMessages => self.kind != PlaceKind::Thread,
            Permission::CreatePublicThreads => venue == Venue::Thread,
            Permission::SendMessagesInThreads => {
                venue == Venue::Thread || self.kind == PlaceKind::Thread
            }
        });
        if lacking.is_empty() { Ok(()) } else { Err(Obstacle::Lacking(lacking)) }
    }
}
