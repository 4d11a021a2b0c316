//! What to call people.

use super::text;
use super::words::say;
use crate::ids::{Language, Member, UserId};
use crate::render::Name;
use crate::rules::Seat;

/// The names that a server knows some people by.
pub struct Names {
    pub members: Vec<Member>,
    pub language: Language,
}

/// A name for each seat of a game.
#[derive(Clone, Debug)]
pub struct SeatNames(pub Vec<Name>);

impl Names {
    /// None for someone whom the server does not know.
    pub fn find(&self, user: UserId) -> Option<Name> {
        if user.is_alias() {
            return Some(our_own(say!(self.language, "former-player")));
        }
        self.members.iter().find(|member| member.id == user).map(name_of)
    }

    pub fn name(&self, user: UserId) -> Name {
        self.find(user).unwrap_or_else(|| our_own(say!(self.language, "someone")))
    }

    pub fn bold(&self, user: UserId) -> String {
        bold(&self.name(user))
    }
}

impl SeatNames {
    /// For a message's text.
    pub fn bold(&self, seat: Seat) -> String {
        bold(&self.0[seat.index()])
    }

    /// For labels and alt text.
    pub fn plain(&self, seat: Seat) -> String {
        text::plain(&self.0[seat.index()].display)
    }
}

pub fn name_of(member: &Member) -> Name {
    let shown = if text::plain(&member.name).is_empty() { &member.username } else { &member.name };
    Name { display: shown.clone(), username: member.username.clone() }
}

/// A name of our own wording, which the fonts can always draw.
pub fn our_own(name: String) -> Name {
    Name { display: name.clone(), username: name }
}

pub fn bold(name: &Name) -> String {
    format!("**{}**", text::escape(&name.display))
}

/// A mention, which notifies only if the message also lists the user among its pings.
pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}
