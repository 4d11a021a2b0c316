//! `/export`.

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::chat::base::{Control, File, Message, Reply, Style, say};
use crate::chat::handling::options::{NUMBER, Takes, optional};
use crate::chat::handling::{Context, Feature, Given, Problem, Result};
use crate::chat::views::board::Board;
use crate::chat::views::names::seat_names;
use crate::host::{HostedGame, games};
use crate::ids::{GameId, Language};
use crate::rules::hive::{Bug, Colour, Move};
use crate::rules::record::{self, Date, Decision, Details};
use crate::rules::{Game, View};

#[derive(Clone, Copy, Debug)]
enum Format {
    /// A UHP game string, or a Night Watch record.
    Text,
    Pgn,
    Gif,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ExportGame(pub GameId);

impl Control for ExportGame {
    const TAG: Option<&str> = Some("export");
}

pub fn feature() -> Feature {
    let options = [NUMBER, optional("format", Takes::OneOf(|| vec!["text", "pgn", "gif"]))];
    Feature::default().command("export", &options, read, export).controls(press)
}

fn read(given: Given<'_>) -> Result<(Option<GameId>, Format)> {
    let format = match given.text("format") {
        None | Some("text") => Format::Text,
        Some("pgn") => Format::Pgn,
        Some("gif") => Format::Gif,
        Some(_) => return Err(Problem::Unknown),
    };
    Ok((given.game_number()?, format))
}

async fn press(context: &Context<'_>, ExportGame(id): ExportGame) -> Result<Reply> {
    export(context, (Some(id), Format::Text)).await
}

/// With no `number`, it is the channel's game.
async fn export(
    context: &Context<'_>,
    (number, format): (Option<GameId>, Format),
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let game = match number {
        Some(id) => games::view_game(host, caller, id).await?,
        None => games::latest_game_with_moves(host, caller).await?,
    };
    let (extension, text) = match format {
        Format::Gif => {
            let board = Board::of(&game.session, context.seat_names(&game).await?, language);
            return context.animate(board, game.session.game().clone()).await;
        }
        Format::Text => ("txt", games::record_of(caller, &game)?),
        Format::Pgn => {
            let pgn = record::write_pgn(game.session.game(), &details(context, &game).await?);
            ("pgn", pgn.ok_or_else(|| say!(language, "export-pgn-is-for-hive"))?)
        }
    };
    let name = format!("{}-{}.{extension}", game.session.game().kind().key(), game.id);
    let mut message = Message::from(say!(language, "record-attached", number = game.id.0));
    if opens_with_a_queen(game.session.game()) {
        message.add_line(&say!(language, "export-queen-first"));
    }
    Ok(Reply::Private(message.with_file(File::download(name, text.into_bytes()))))
}

/// Programs that know only the tournament opening refuse such a record.
fn opens_with_a_queen(game: &Game) -> bool {
    let View::Hive(game) = game.view() else { return false };
    let mut first_moves = game.history().iter().take(2).map(|turn| turn.play);
    first_moves.any(|play| matches!(play, Move::Play(piece, _) if piece.bug() == Bug::Queen))
}

/// People go by their usernames, since some readers take only ASCII.
async fn details(context: &Context<'_>, game: &HostedGame) -> Result<Details> {
    let session = &game.session;
    let names =
        seat_names(context.host, game.server, session, Language::English, Style::FULL).await?;
    let day = TimeZone::UTC.to_datetime(games::date_of(context.host, game).await?);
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
