//! Playing on against the computer, from a position of a review.

use super::sheet::Sheet;
use crate::chat::base::picker::Panel;
use crate::chat::base::{Reply, Row, Tone, say};
use crate::chat::handling::{Context, Problem, Result};
use crate::chat::kinds;
use crate::chat::learning::controls::ReviewAction;
use crate::chat::views::names::level_name;
use crate::host::games;
use crate::level::Level;
use crate::render::Focus;
use crate::rules::{Game, Kind, Seat};

fn position(sheet: &Sheet<'_>, turns: usize, seat: Seat) -> Result<Game> {
    let game = sheet.reviewed.game.rewound(turns);
    let fits = game.kind() == Kind::Hive && !game.is_over() && game.seats().any(|own| own == seat);
    if fits { Ok(game) } else { Err(Problem::Unknown) }
}

/// Shows the position and the side that the asker would have, and asks for the computer's level.
pub async fn ask(sheet: &Sheet<'_>, turns: usize, seat: Seat) -> Result<Reply> {
    let language = sheet.language;
    let game = position(sheet, turns, seat)?;
    let side = |seat| kinds::seat_name(language, game.kind(), seat);
    let levels = Level::ALL.map(|level| {
        sheet
            .button(
                Tone::Good,
                level_name(language, level),
                ReviewAction::PlayOn(turns, seat, Some(level)),
            )
            .irreversible()
    });
    let other_sides = game.seats().filter(|&other| other != seat).map(|other| {
        let label = say!(language, "button-play-as", side = side(other));
        sheet.button(Tone::Plain, label, ReviewAction::PlayOn(turns, other, None))
    });
    let rows = Row::of_groups(&[levels.into(), other_sides.chain([sheet.to_summary()]).collect()]);
    let to_move = game.seats().find(|&seat| game.may_act(seat)).unwrap_or(seat);
    let question = say!(language, "review-play-on", side = side(seat), mover = side(to_move));
    let panel = Panel::new(question, Focus::LastMove, rows);
    Ok(Reply::Panel(sheet.board(game.view()).in_panel(vec![sheet.title()], panel).await?))
}

pub async fn begin(sheet: &Sheet<'_>, turns: usize, seat: Seat, level: Level) -> Result<Reply> {
    let context @ &Context { host, caller, .. } = sheet.context;
    let from = position(sheet, turns, seat)?;
    Ok(context.announce(games::play_on(host, caller, from, seat, level).await?))
}
