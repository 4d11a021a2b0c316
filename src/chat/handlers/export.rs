//! `/export`.

use jiff::tz::TimeZone;

use super::context::Context;
use super::problem::Result;
use crate::chat::base::{File, Message, Reply, Style, say};
use crate::chat::views::board::Board;
use crate::chat::views::names::seat_names;
use crate::host::HostedGame;
use crate::ids::{GameId, Language};
use crate::rules::hive::Colour;
use crate::rules::record::{self, Date, Decision, Details};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// A UHP game string, or a Night Watch record.
    #[default]
    Text,
    Pgn,
    Gif,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Text, Self::Pgn, Self::Gif];

    /// Its value in commands.
    pub fn key(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Pgn => "pgn",
            Self::Gif => "gif",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.key() == key)
    }
}

/// With no `number`, it is the channel's game.
pub async fn export(
    context: &Context<'_>,
    number: Option<GameId>,
    format: Format,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let game = match number {
        Some(id) => host.view_game(caller, id).await?,
        None => host.latest_game_with_moves(caller).await?,
    };
    let (extension, text) = match format {
        Format::Gif => {
            let board = Board::of(&game.session, context.seat_names(&game).await?, language);
            return context.animate(board, game.session.game().clone()).await;
        }
        Format::Text => ("txt", host.record_of(caller, &game)?),
        Format::Pgn => {
            let pgn = record::write_pgn(game.session.game(), &details(context, &game).await?);
            ("pgn", pgn.ok_or_else(|| say!(language, "export-pgn-is-for-hive"))?)
        }
    };
    let name = format!("{}-{}.{extension}", game.session.game().kind().key(), game.id);
    let message = Message::from(say!(language, "record-attached", number = game.id.0));
    Ok(Reply::Private(message.with_file(File::download(name, text.into_bytes()))))
}

/// People go by their usernames, since some readers take only ASCII.
async fn details(context: &Context<'_>, game: &HostedGame) -> Result<Details> {
    let session = &game.session;
    let names =
        seat_names(context.host, game.server, session, Language::English, Style::FULL).await?;
    let day = TimeZone::UTC.to_datetime(context.host.date_of(game).await?);
    let result = session.result().map(|standings| {
        match Colour::BOTH.map(|colour| standings[colour.seat().index()].place) {
            [white, black] if white < black => Decision::WonBy(Colour::White),
            [white, black] if black < white => Decision::WonBy(Colour::Black),
            _ => Decision::Drawn,
        }
    });
    Ok(Details {
        players: Colour::BOTH
            .map(|colour| Some(names.0[colour.seat().index()].name.username.clone())),
        date: Some(Date {
            year: day.year() as u16,
            month: day.month() as u8,
            day: day.day() as u8,
        }),
        result,
    })
}
