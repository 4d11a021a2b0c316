//! What to call the people at a game.

use super::commands::choice_label;
use super::problem::Result;
use super::{Chat, Style, games, text};
use crate::ids::{Language, Member, ServerId, UserId};
use crate::render::Name;
use crate::rules::Seat;
use crate::session::{Chair, Occupant, Session};

/// A name for each seat.
#[derive(Clone, Debug)]
pub struct Cast(Vec<Name>);

/// The names that a server knows some people by.
pub struct Roster {
    members: Vec<Member>,
    language: Language,
}

impl Roster {
    pub fn name(&self, user: UserId) -> Name {
        self.known(user).unwrap_or_else(|| ours(say!(self.language, "someone")))
    }

    pub fn bold(&self, user: UserId) -> String {
        bold(&self.name(user))
    }

    fn known(&self, user: UserId) -> Option<Name> {
        let forgotten = user.is_alias().then(|| ours(say!(self.language, "former-player")));
        self.members.iter().find(|member| member.id == user).map(name_of).or(forgotten)
    }
}

impl Cast {
    /// Calls each seat after its person, or after the seat itself where there is no name to be had.
    fn new(session: &Session, roster: &Roster) -> Self {
        let name = |(seat, chair): (Seat, &Chair)| {
            let known = match chair.occupant {
                Occupant::Invited(user) | Occupant::Person(user) => roster.known(user),
                Occupant::Computer(level) => {
                    let (language, several) = (
                        roster.language,
                        session.chairs().filter(|(_, chair)| chair.is_computer()).count() > 1,
                    );
                    let key = if several { "computer-numbered" } else { "computer" };
                    Some(ours(say!(
                        language,
                        key,
                        number = seat.number(),
                        level = choice_label(language, level.key())
                    )))
                }
                Occupant::Open => None,
            };
            known.unwrap_or_else(|| {
                ours(games::seat_name(roster.language, session.game().kind(), seat))
            })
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
    pub(super) async fn roster(
        &self,
        server: ServerId,
        users: Vec<UserId>,
        language: Language,
        style: Style,
    ) -> Result<Roster> {
        let members =
            if style.names { self.host.store().members(server, &users).await? } else { vec![] };
        Ok(Roster { members, language })
    }

    pub(super) async fn cast_in(
        &self,
        style: Style,
        server: ServerId,
        session: &Session,
        language: Language,
    ) -> Result<Cast> {
        Ok(Cast::new(
            session,
            &self.roster(server, session.users().collect(), language, style).await?,
        ))
    }

    pub(super) async fn cast(
        &self,
        server: ServerId,
        session: &Session,
        language: Language,
    ) -> Result<Cast> {
        self.cast_in(Style::FULL, server, session, language).await
    }
}
