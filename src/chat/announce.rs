//! Putting notices into words.

use super::board::Board;
use super::cast::Cast;
use super::herald::Herald;
use super::problem::Result;
use super::text::clip;
use super::words::list;
use super::{Chat, Message, games};
use crate::host;
use crate::ids::{GameId, ServerId};
use crate::session::Session;
use crate::store::{Announcement, Notice, Owed};

const LONGEST_THREAD_NAME: usize = 100;

/// How much of a notice to send, for when a channel will not take all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Full,
    /// With nothing that a person wrote, to get past a filter.
    Nameless,
    /// With the picture's alt text in its place.
    TextOnly,
}

impl Chat {
    /// The public message for a notice. For a thread, its text is the name.
    pub async fn word(&self, owed: &Owed, style: Style) -> Result<Message> {
        let mut message = match &owed.notice {
            Notice::Game(announcement) => self.word_announcement(owed, announcement, style).await?,
            &Notice::Thread { game, .. } => self.thread_name(game, style).await?.into(),
            Notice::Admin { by, language, decree } => {
                self.word_decree(owed.server, *by, *language, decree, style).await?
            }
        };
        if style == Style::TextOnly {
            let alt =
                message.file.take().and_then(|file| file.alt).unwrap_or_default().replace('`', "'");
            message.add_line(&format!("```\n{alt}\n```"));
        }
        Ok(message)
    }

    /// A reminder as a direct message, where its buttons would not work.
    pub async fn word_direct(&self, owed: &Owed) -> Result<Message> {
        let message = self.word(owed, Style::Full).await?;
        Ok(Message {
            pings: message.pings,
            ..format!("{} <#{}>", message.text, owed.channel).into()
        })
    }

    async fn word_announcement(
        &self,
        owed: &Owed,
        announcement: &Announcement,
        style: Style,
    ) -> Result<Message> {
        let session = &announcement.session;
        let cast = self.cast_in(style, owed.server, session).await?;
        let herald = Herald::new(announcement, &cast, self.host.now());
        let board =
            herald.shows_board().then(|| Board::of(session, &cast, session.terms().language));
        Ok(if let Some(board) = board {
            herald.message().with_file(board.draw().await?)
        } else {
            herald.message()
        })
    }

    /// It never changes, since threads can be renamed only rarely.
    async fn thread_name(&self, game: GameId, style: Style) -> Result<String> {
        let game = self.host.store().game(game).await?.ok_or(host::Error::NoGame)?;
        let (played, language) = (game.session.game(), game.session.terms().language);
        let cast = self.cast_in(style, game.server, &game.session).await?;
        let names = list(language, played.seats().map(|seat| cast.plain(seat)));
        Ok(clip(
            say!(
                language,
                "thread-name",
                game = games::name(language, played.kind()),
                names = names
            ),
            LONGEST_THREAD_NAME,
        ))
    }

    async fn cast_in(&self, style: Style, server: ServerId, session: &Session) -> Result<Cast> {
        let language = session.terms().language;
        if style == Style::Nameless {
            Ok(Cast::new(session, &[], language))
        } else {
            self.cast(server, session, language).await
        }
    }
}
