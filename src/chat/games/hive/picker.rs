//! Hive by tapping.

use std::fmt;

use super::choices::{Destination, destinations, label, movable};
use super::refusals::refused;
use super::wording::{full_name, place_name, short_name};
use crate::chat::base::picker::{Panel, Picker};
use crate::chat::base::{Choice, Row, say};
use crate::ids::Language;
use crate::render::Focus;
use crate::rules::hive::{Colour, Game, Move, Outcome, Piece, Refusal};
use crate::rules::{self, View};

/// How far a choice has got. Its text is in buttons that have been posted, so it never changes.
#[derive(Clone, Copy)]
enum Step {
    /// Nothing.
    Start,
    /// `?wA1`: a piece that cannot move.
    Stuck(Piece),
    /// `wA1`.
    Piece(Piece),
    /// `wA1 17`: a piece and the number of its cell.
    Cell(Piece, usize),
}

impl Step {
    fn read(text: &str) -> Option<Self> {
        Some(if text.is_empty() {
            Self::Start
        } else if let Some(piece) = text.strip_prefix('?') {
            Self::Stuck(piece.parse().ok()?)
        } else if let Some((piece, number)) = text.split_once(' ') {
            Self::Cell(piece.parse().ok()?, number.parse().ok()?)
        } else {
            Self::Piece(text.parse().ok()?)
        })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => Ok(()),
            Self::Stuck(piece) => write!(f, "?{piece}"),
            Self::Piece(piece) => write!(f, "{piece}"),
            Self::Cell(piece, number) => write!(f, "{piece} {number}"),
        }
    }
}

pub fn pick(picker: &Picker<'_>, game: &Game, step: &str) -> Option<Panel> {
    match Step::read(step)? {
        Step::Start => Some(choose_piece(picker, game, say!(picker.language, "hive-pick-piece"))),
        Step::Stuck(piece) => {
            let why = refused(picker.language, game.why_stuck(piece)?);
            Some(Panel { focus: Focus::Piece(piece), ..choose_piece(picker, game, why) })
        }
        Step::Piece(piece) => match &destinations(game, &[piece])[..] {
            [only] => preview(picker, game, only.play),
            cells => Some(choose_cell(picker, game, piece, cells)),
        },
        Step::Cell(piece, number) => {
            let cells = destinations(game, &[piece]);
            preview(picker, game, cells.iter().find(|cell| cell.number == number)?.play)
        }
    }
}

pub fn preview(picker: &Picker<'_>, game: &Game, play: Move) -> Option<Panel> {
    let language = picker.language;
    let Move::Play(piece, _) = play else { return None };
    let mut after = game.clone();
    let turn = after.play(play).ok()?;
    let action = label(language, game, piece);
    let place = place_name(language, turn.notation);
    let mut lines = vec![say!(language, "hive-preview", action = action, place = place)];
    lines.extend(warning(language, after.clone(), turn.by));
    let had_a_choice = destinations(game, &[piece]).len() > 1;
    let back = if had_a_choice { Step::Piece(piece) } else { Step::Start };
    Some(picker.confirm(lines.join("\n"), rules::Move::Hive(play), View::Hive(&after).into(), back))
}

fn choose_piece(picker: &Picker<'_>, game: &Game, text: String) -> Panel {
    let language = picker.language;
    let free = |piece| picker.option(label(language, game, piece), Step::Piece(piece));
    let held = |piece: Piece| {
        let is_own = piece.colour() == game.to_move();
        let name = if is_own { short_name(language, piece) } else { full_name(language, piece) };
        picker.option(name, Step::Stuck(piece))
    };
    let menus = [
        Row::menu(say!(language, "hive-menu-piece"), movable(game).into_iter().map(free)),
        Row::menu(say!(language, "hive-menu-why"), stuck(game).map(held)),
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

fn choose_cell(picker: &Picker<'_>, game: &Game, piece: Piece, cells: &[Destination]) -> Panel {
    let language = picker.language;
    let option = |cell: &Destination| {
        picker.option(cell.label(language, game), Step::Cell(piece, cell.number))
    };
    let menu = |cells: &[Destination]| {
        let title = say!(
            language,
            "hive-menu-cells",
            first = cells.first()?.number,
            last = cells.last()?.number
        );
        Row::menu(title, cells.iter().map(option))
    };
    let rows = cells.chunks(Choice::MOST).filter_map(menu).chain([picker.back(Step::Start)]);
    let text = say!(language, "hive-pick-cell", action = label(language, game, piece));
    Panel { focus: Focus::Piece(piece), ..Panel::new(text, rows) }
}

/// What `mover` should know about the position that their move leads to.
fn warning(language: Language, mut after: Game, mover: Colour) -> Option<String> {
    // The pass that it forces, if it does, may be what repeats the position.
    if after.must_pass() {
        after.play(Move::Pass).ok()?;
    }
    Some(match after.outcome()? {
        Outcome::Won(winner) if winner == mover => say!(language, "hive-preview-wins"),
        Outcome::Won(_) => say!(language, "hive-preview-loses"),
        Outcome::BothSurrounded => say!(language, "hive-preview-both"),
        Outcome::Repetition => say!(language, "hive-preview-repeats"),
    })
}
