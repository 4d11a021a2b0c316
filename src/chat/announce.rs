//! Putting notices into words.

use super::board::Board;
use super::herald::Herald;
use super::leaderboard::Page;
use super::problem::Result;
use super::text::clip;
use super::words::list;
use super::{Chat, Message, games};
use crate::host;
use crate::ids::{GameId, ServerId};
use crate::rating::Ladder;
use crate::rules::Kind;
use crate::store::{Announcement, Notice, Owed};

const LONGEST_THREAD_NAME: usize = 100;

/// How much of a notice to send, for when a channel will not take all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// Without them it holds nothing that a person wrote, which gets it past a filter.
    pub names: bool,
    /// Without it, its alt text goes in the message.
    pub picture: bool,
}

impl Style {
    pub const FULL: Self = Self { names: true, picture: true };
}

impl Chat {
    /// The public message for a notice. For a thread, its text is the name.
    pub async fn word(&self, owed: &Owed, style: Style) -> Result<Message> {
        let mut message = match &owed.notice {
            Notice::Game(announcement) => self.word_announcement(owed, announcement, style).await?,
            &Notice::Thread { game, .. } => self.thread_name(game, style).await?.into(),
            &Notice::Standings(kind) => self.word_standings(owed.server, kind, style).await?,
            Notice::Admin { by, language, decree } => {
                self.word_decree(owed.server, *by, *language, decree, style).await?
            }
        };
        if !style.picture {
            let alt =
                message.file.take().and_then(|file| file.alt).unwrap_or_default().replace('`', "'");
            message.add_line(&format!("```\n{alt}\n```"));
        }
        Ok(message)
    }

    /// A reminder as a direct message, where its buttons would not work.
    pub async fn word_direct(&self, owed: &Owed) -> Result<Message> {
        let message = self.word(owed, Style::FULL).await?;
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
        let cast = self.cast_in(style, owed.server, session, session.terms().language).await?;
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
        let cast = self.cast_in(style, game.server, &game.session, language).await?;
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

    async fn word_standings(&self, id: ServerId, kind: Kind, style: Style) -> Result<Message> {
        let server = self.host.store().server(id).await?;
        let chosen = server
            .standings
            .iter()
            .find(|standings| standings.kind == kind)
            .map(|standings| standings.language);
        let (ladder, language) = (
            Ladder { kind, season: server.season },
            server.language.or(chosen).unwrap_or_default(),
        );
        self.board_page(Page { server: id, ladder, number: 0, asker: None, language, style }).await
    }
}
