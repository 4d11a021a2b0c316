//! What the bot can do where a request came from.

use super::words::list;
use crate::ids::Language;
use crate::session::Venue;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlaceKind {
    /// A text channel, which can have threads.
    #[default]
    Channel,
    /// A thread or a forum post.
    Thread,
    LockedThread,
    /// Such as a voice channel's chat.
    Other,
}

#[derive(Clone, Debug, Default)]
pub struct Place {
    pub kind: PlaceKind,
    /// The permissions that the bot does not have here.
    pub lacking: Vec<Permission>,
}

impl Place {
    /// Checks that a game at this `venue` could post all that it needs to. Commands work even where the
    /// bot cannot post, so a game could otherwise start well and then lose every reminder.
    pub(super) fn check(&self, language: Language, venue: Venue) -> Result<(), String> {
        let is_needed = |permission: &&Permission| match permission {
            Permission::ViewChannel | Permission::EmbedLinks | Permission::AttachFiles => true,
            Permission::SendMessages => self.kind != PlaceKind::Thread,
            Permission::CreatePublicThreads => venue == Venue::Thread,
            Permission::SendMessagesInThreads => {
                venue == Venue::Thread || self.kind == PlaceKind::Thread
            }
        };
        let name = |permission: &Permission| {
            format!("**{}**", say!(language, format!("permission-{permission:?}")))
        };
        let missing: Vec<_> = self.lacking.iter().filter(is_needed).map(name).collect();
        match self.kind {
            PlaceKind::LockedThread => Err(say!(language, "thread-locked")),
            _ if missing.is_empty() => Ok(()),
            _ => Err(say!(language, "missing-permissions", permissions = list(language, missing))),
        }
    }
}
