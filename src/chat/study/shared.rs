//! The post of a shared position.

use super::controls::ShareControl;
use super::panel::in_notation;
use crate::chat::base::text::dotted;
use crate::chat::base::{Button, Message, Style, Tone, say};
use crate::chat::kinds;
use crate::chat::views::board::Board;
use crate::chat::views::names::{names, seat_names};
use crate::host::{Host, Result, Snapshot, sharing};
use crate::ids::{ServerId, UploadId};
use crate::render::Label;
use crate::rules::View;

/// In UTF-16 units.
const LONGEST_LINE: usize = 600;

pub async fn word(host: &Host, server: ServerId, id: UploadId, style: Style) -> Result<Message> {
    let share = sharing::shared(host, server, id).await?;
    let Snapshot { ref game, line_from, number, reply_to, language } = share.snapshot;
    let view = game.view();
    let mut board = Board::for_practice(view, language, Label::Shared);
    if let Some(origin) = sharing::origin_of(host, &share).await? {
        board.names = seat_names(host, server, &origin.session, language, style).await?;
    }
    let name = names(host, server, &[share.author], language, style).await?.bold(share.author);
    let (moves, line) = match view {
        View::Hive(game) => (game.moves_in(line_from), &game.history()[line_from..]),
        View::NightWatch(_) => (line_from, &[][..]),
    };
    let heading = match reply_to {
        Some(_) => say!(language, "shared-reply", name = name),
        None => say!(language, "shared", name = name),
    };
    let origin = number.map(|game| say!(language, "game-number", number = game.0));
    let mut lines = vec![dotted([heading, origin.unwrap_or_default()])];
    if !line.is_empty() {
        let line = in_notation(line, LONGEST_LINE);
        lines.push(match reply_to {
            Some(_) => say!(language, "shared-reply-line", turn = moves, moves = line),
            None => say!(language, "shared-line", turn = moves, moves = line),
        });
    } else if let Some((seat, report)) = kinds::last_move(view) {
        let told = kinds::tell(language, view, &board.names.bold(seat), report);
        lines.push(say!(language, "shared-move", turn = moves, told = told));
    }
    lines.extend(view.is_over().then(|| kinds::why_over(language, view)));

    let open = Button::new(
        Tone::Main,
        say!(language, "button-open-share"),
        &ShareControl::Open(id, String::new()),
    );
    let message = Message { reply_to, ..lines.join("\n").into() }.with_buttons([open]);
    Ok(board.added_to(message, style).await?)
}
