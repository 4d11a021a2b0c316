//! What to call people and channels.

use super::text;
use super::words::say;
use crate::ids::{ChannelId, Language, Member, RoleId, UserId};
use crate::render::Name;
use crate::rules::Seat;

/// The names that a server knows some people by.
pub struct Names {
    pub members: Vec<Member>,
    pub language: Language,
    /// False in a message that leaves names out.
    pub are_shown: bool,
}

/// What one player is called.
#[derive(Clone, Debug)]
pub struct Called {
    /// For pictures.
    pub name: Name,
    /// For a message's text.
    pub bold: String,
}

/// What each seat of a game is called.
#[derive(Clone, Debug)]
pub struct SeatNames(pub Vec<Called>);

impl Called {
    /// A person gets the language's honorific, if it has one.
    pub fn person(language: Language, member: &Member) -> Self {
        let shown =
            if text::plain(&member.name).is_empty() { &member.username } else { &member.name };
        let name = Name { display: shown.clone(), username: member.username.clone() };
        Self { name, bold: say!(language, "person", name = bold(shown)) }
    }

    /// A name of our own wording, which the fonts can always draw.
    pub fn our_own(name: String) -> Self {
        Self { bold: bold(&name), name: Name { display: name.clone(), username: name } }
    }
}

impl Names {
    /// None where names are left out. Everyone's are kept until they ask to be forgotten. Those who
    /// share a name are told apart by their usernames.
    pub fn find(&self, user: UserId) -> Option<Called> {
        match self.members.iter().find(|member| member.id == user) {
            Some(member) if self.has_namesake(member) => {
                let name = format!("{} ({})", member.name, member.username);
                Some(Called::person(self.language, &Member { name, ..member.clone() }))
            }
            Some(member) => Some(Called::person(self.language, member)),
            None => (self.are_shown || user.is_alias())
                .then(|| Called::our_own(say!(self.language, "former-player"))),
        }
    }

    fn has_namesake(&self, member: &Member) -> bool {
        let shown = |member: &Member| text::plain(&member.name).to_lowercase();
        let own = shown(member);
        !own.is_empty()
            && self.members.iter().any(|other| other.id != member.id && shown(other) == own)
    }

    pub fn called(&self, user: UserId) -> Called {
        self.find(user).unwrap_or_else(|| Called::our_own(say!(self.language, "someone")))
    }

    pub fn bold(&self, user: UserId) -> String {
        self.called(user).bold
    }
}

impl SeatNames {
    /// For a message's text.
    pub fn bold(&self, seat: Seat) -> String {
        self.0[seat.index()].bold.clone()
    }

    /// For labels and alt text.
    pub fn plain(&self, seat: Seat) -> String {
        text::plain(&self.0[seat.index()].name.display)
    }

    pub fn for_pictures(&self) -> Vec<Name> {
        self.0.iter().map(|called| called.name.clone()).collect()
    }
}

fn bold(name: &str) -> String {
    format!("**{}**", text::escape(name))
}

/// A mention, which notifies only if the message also lists the user among its pings.
pub fn mention(language: Language, user: UserId) -> String {
    say!(language, "person", name = format!("<@{user}>"))
}

/// A link to a channel or a thread, in any server.
pub fn link(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// A role's name, which notifies nobody.
pub fn role(role: RoleId) -> String {
    format!("<@&{role}>")
}
