//! Hive by tapping. The steps are nothing, `wA1`, `wA1 17`, and `?wA1` for a piece that is stuck.

use super::input::{cells_for, label, movable};
use super::wording::{full_name, place_name, refused, short_name};
use crate::chat::picker::{Controls, Panel};
use crate::chat::{Choice, Row};
use crate::render::Focus;
use crate::rules::View;
use crate::rules::hive::{Colour, Game, Move, Outcome, Piece, Refusal};

pub fn pick(controls: &Controls, game: &Game, step: &str) -> Option<Panel> {
    if step.is_empty() {
        return Some(pieces(controls, game, say!(controls.language, "hive-pick-piece")));
    }
    if let Some(piece) = step.strip_prefix('?') {
        let piece = piece.parse().ok()?;
        let why = refused(controls.language, game.why_stuck(piece)?);
        return Some(Panel { focus: Focus::Piece(piece), ..pieces(controls, game, why) });
    }
    let (piece, number) =
        step.split_once(' ').map_or((step, None), |(piece, number)| (piece, Some(number)));
    let piece = piece.parse().ok()?;
    let cells = cells_for(controls.language, game, &[piece]);
    match (&cells[..], number) {
        (&[(only, _)], _) => preview(controls, game, piece, only, ""),
        (_, Some(number)) => {
            preview(controls, game, piece, number.parse().ok()?, &piece.to_string())
        }
        (_, None) => Some(destinations(controls, game, piece, &cells)),
    }
}

/// The step that previews a legal move.
pub fn step_for(game: &Game, play: Move) -> Option<String> {
    let Move::Play(piece, to) = play else { return None };
    Some(format!("{piece} {}", 1 + game.destinations().iter().position(|&hex| hex == to)?))
}

fn pieces(controls: &Controls, game: &Game, text: String) -> Panel {
    let language = controls.language;
    let free = movable(game)
        .into_iter()
        .map(|piece| controls.option(label(language, game, piece), &piece.to_string()));
    let name = |piece: Piece| {
        if piece.colour() == game.to_move() {
            short_name(language, piece)
        } else {
            full_name(language, piece)
        }
    };
    let stuck = stuck(game).map(|piece| controls.option(name(piece), &format!("?{piece}")));
    let menus = [
        Row::menu(say!(language, "hive-menu-piece"), free),
        Row::menu(say!(language, "hive-menu-why"), stuck),
    ];
    Panel::new(text, menus.into_iter().flatten())
}

/// The pieces that a player might expect to move, but cannot: their own, and any beside their pillbug.
fn stuck(game: &Game) -> impl Iterator<Item = Piece> {
    let in_play = game.occupied().into_iter().flat_map(|hex| game.stack(hex));
    let mut pieces: Vec<_> = in_play.chain(game.reserve(game.to_move())).collect();
    pieces.sort_by_key(|&piece| (piece.colour() != game.to_move(), piece));
    // Of several like pieces in the reserve, the first speaks for all.
    pieces.dedup_by(|later, earlier| {
        game.locate(*earlier).is_none()
            && (later.colour(), later.bug()) == (earlier.colour(), earlier.bug())
    });
    pieces
        .into_iter()
        .filter(|&piece| !matches!(game.why_stuck(piece), None | Some(Refusal::NotYours { .. })))
}

fn destinations(
    controls: &Controls,
    game: &Game,
    piece: Piece,
    cells: &[(usize, String)],
) -> Panel {
    let language = controls.language;
    let menus = cells.chunks(Choice::MOST).filter_map(|cells| {
        let title =
            say!(language, "hive-menu-cells", first = cells.first()?.0, last = cells.last()?.0);
        Row::menu(
            title,
            cells.iter().map(|(number, label)| {
                controls.option(label.clone(), &format!("{piece} {number}"))
            }),
        )
    });
    let text = say!(language, "hive-pick-cell", action = label(language, game, piece));
    Panel { focus: Focus::Piece(piece), ..Panel::new(text, menus.chain([controls.back("")])) }
}

fn preview(
    controls: &Controls,
    game: &Game,
    piece: Piece,
    number: usize,
    back: &str,
) -> Option<Panel> {
    let language = controls.language;
    let mut after = game.clone();
    let turn =
        after.play(Move::Play(piece, *game.destinations().get(number.checked_sub(1)?)?)).ok()?;
    let mut lines = vec![say!(
        language,
        "hive-preview",
        action = label(language, game, piece),
        place = place_name(language, turn.notation)
    )];
    lines.extend(warning(after.clone(), game.to_move()).map(|key| say!(language, key)));
    Some(controls.confirm(
        lines.join("\n"),
        View::Hive(&after).into(),
        &format!("{piece} {number}"),
        back,
    ))
}

/// What `mover` should know about the position that their move leads to.
fn warning(mut after: Game, mover: Colour) -> Option<&'static str> {
    // The pass that it forces, if it does, may be what repeats the position.
    let _ = after.play(Move::Pass);
    after.outcome().map(|outcome| match outcome {
        Outcome::Won(winner) if winner == mover => "hive-preview-wins",
        Outcome::Won(_) => "hive-preview-loses",
        Outcome::BothSurrounded => "hive-preview-both",
        Outcome::Repetition => "hive-preview-repeats",
    })
}
