//! Who is asking, and what the bot can do where they are.

use jiff::Timestamp;

use super::writes::Target;
use crate::ids::{ChannelId, Language, Location, Member, RequestId, RoleId, ServerId, UserId};
use crate::session::Venue;

#[derive(Clone, Debug)]
pub struct Caller {
    pub request: RequestId,
    pub server: ServerId,
    pub member: Member,
    /// Whether they have the Manage Server permission.
    pub is_admin: bool,
    pub roles: Vec<RoleId>,
    /// The language of their client.
    pub language: Language,
    pub place: Place,
    /// When the control that they used was made, if they used one and the front end can tell.
    pub control_made: Option<Timestamp>,
}

impl Caller {
    pub fn user(&self) -> UserId {
        self.member.id
    }

    pub fn channel(&self) -> ChannelId {
        self.place.location.channel
    }

    /// Where the answer goes.
    pub fn target(&self) -> Target {
        Target { server: self.server, channel: self.channel() }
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
    /// The bot can answer in one, but post only if it has been let in.
    PrivateThread,
    LockedThread,
    /// Such as a voice channel's chat.
    Other,
}

/// The permissions that games depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    AttachFiles,
    CreatePublicThreads,
    SendMessagesInThreads,
}

/// What keeps the bot from posting somewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    ThreadLocked,
    NotInThread,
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

    /// What would keep this from being the lobby, whose games all have threads.
    pub fn obstacle_to_threads(&self) -> Option<Obstacle> {
        self.check(Venue::Thread).err()
    }

    /// Checks that a game at this `venue` could post all that it needs to. Commands work even where the
    /// bot cannot post, so a game could otherwise start well and then lose every reminder.
    pub(in crate::host) fn check(&self, venue: Venue) -> Result<(), Obstacle> {
        if self.kind == PlaceKind::LockedThread {
            return Err(Obstacle::ThreadLocked);
        }
        let is_thread = matches!(self.kind, PlaceKind::Thread | PlaceKind::PrivateThread);
        let mut lacking = self.lacking.clone();
        lacking.retain(|permission| match permission {
            Permission::ViewChannel | Permission::AttachFiles => true,
            Permission::SendMessages => !is_thread,
            Permission::CreatePublicThreads => venue == Venue::Thread,
            Permission::SendMessagesInThreads => venue == Venue::Thread || is_thread,
        });
        if lacking.is_empty() { Ok(()) } else { Err(Obstacle::Lacking(lacking)) }
    }
}
