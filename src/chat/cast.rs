//! What to call the people at a game.

use super::problem::Result;
use super::{Chat, games, text};
use crate::ids::{Language, Member, ServerId, UserId};
use crate::render::Name;
use crate::rules::Seat;
use crate::session::{Occupant, Session};

/// A name for each seat.
#[derive(Clone, Debug)]
pub struct Cast(Vec<Name>);

impl Cast {
    /// Calls each seat after its person, or after the seat itself where `members` has no name for them.
    pub fn new(session: &Session, members: &[Member], language: Language) -> Self {
        let name = |(seat, chair): (Seat, &crate::session::Chair)| {
            let member = members.iter().find(|member| Some(member.id) == chair.user());
            match (member, chair.occupant) {
                (Some(member), _) => name_of(member),
                (None, Occupant::Open | Occupant::Invited(_) | Occupant::Person(_)) => {
                    ours(games::seat_name(language, session.game().kind(), seat))
                }
            }
        };
        Self(session.chairs().map(name).collect())
    }

    /// For a message's text.
    pub fn bold(&self, seat: Seat) -> String {
        bold(&self.0[seat.index()])
    }

    /// For labels and alt text.
    pub fn plain(&self, seat: Seat) -> String {
        text::plain(&self.0[seat.index()].display)
    }

    /// For pictures.
    pub fn names(&self) -> &[Name] {
        &self.0
    }
}

pub fn name_of(member: &Member) -> Name {
    let shown = if text::plain(&member.name).is_empty() { &member.username } else { &member.name };
    Name { display: shown.clone(), username: member.username.clone() }
}

/// A name of our own wording, which the fonts can always draw.
pub fn ours(name: String) -> Name {
    Name { display: name.clone(), username: name }
}

pub fn bold(name: &Name) -> String {
    format!("**{}**", text::escape(&name.display))
}

/// A mention, which notifies only if the message also lists the user among its pings.
pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

impl Chat {
    pub(super) async fn cast(
        &self,
        server: ServerId,
        session: &Session,
        language: Language,
    ) -> Result<Cast> {
        let members =
            self.host.store().members(server, &session.users().collect::<Vec<_>>()).await?;
        Ok(Cast::new(session, &members, language))
    }
}
