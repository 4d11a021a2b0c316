//! A move as the search first sees it, before trying it: what the piece leaves, and what it comes to.
//!
//! Each of the two is a list of features, whose weights add up to a short vector. The product of the two
//! vectors says how likely the move is to be the best. So a hundred moves need only some forty vectors.

use super::group::{Feature, Group, NO_FEATURE};
use super::survey::{KINDS, State, Survey};
use crate::rules::hive::board::Step;
use crate::rules::hive::cell::Cell;
use crate::rules::hive::piece::Pieces;
use crate::rules::hive::{Game, Move, Piece};

// Each group's comment lists its axes. "The queen" is the other side's.

/// The bug of a piece in the reserve, and how many pieces its side has placed.
const PLACED: Group<2> = Group::first([8, 12]);
/// A moved piece's kind, whether it is the mover's, whether it is on top, and its distance from the queen.
const MOVED: Group<4> = PLACED.then([KINDS, 2, 2, 5]);
/// Its kind, its distance from the mover's queen, and how many neighbours she has.
const LEAVES_HOME: Group<3> = MOVED.then([KINDS, 4, 6]);
/// Of the piece that it alone pins: the kind, whether it is the mover's, and whether nothing else pins it.
const RELEASES: Group<3> = LEAVES_HOME.then([KINDS, 2, 2]);
/// The bug that it uncovers, and whether that is the mover's.
const UNCOVERS: Group<2> = RELEASES.then([8, 2]);
/// Otherwise, how many of the mover's pieces it touches, and how many others.
const LEAVES: Group<2> = UNCOVERS.then([4, 4]);
/// Its distance from the piece that last moved.
const ANSWERS: Group<1> = LEAVES.then([4]);
/// Whether it is placed, how many neighbours the queen has, and how many the mover's has.
const RACE: Group<3> = ANSWERS.then([2, 6, 6]);

/// A cell's distance from the queen, whether it is occupied, and how many neighbours she has.
const ATTACKS: Group<3> = RACE.then([5, 2, 6]);
/// The same for the mover's queen.
const DEFENDS: Group<3> = ATTACKS.then([4, 2, 6]);
/// How many of the mover's pieces the cell touches, how many others, and whether they are in several runs.
const JOINS: Group<3> = DEFENDS.then([5, 5, 2]);
/// Of the piece on the cell: the kind, whether it is the mover's, and its state.
const COVERS: Group<3> = JOINS.then([KINDS, 2, State::COUNT]);
/// The same for the cell's only neighbour, with whether it is beside the mover's queen, or the other.
const PINS: Group<4> = COVERS.then([KINDS, 2, State::COUNT, 3]);
/// The same for each of its several neighbours.
const TOUCHES: Group<3> = PINS.then([KINDS, 2, State::COUNT]);
/// The cell's distance from the piece that last moved.
const FOLLOWS: Group<1> = TOUCHES.then([4]);

pub const MOVE_FEATURES: usize = FOLLOWS.end();

/// Visits the features of moving `piece`, wherever to.
#[inline]
pub(super) fn of_piece(survey: &Survey<'_>, piece: Piece, mut visit: impl FnMut(Feature)) {
    let board = survey.board;
    let mover = board.to_move();
    let is_own = |piece: Piece| usize::from(piece.colour() == mover);
    let from = board.locate(piece);
    visit(RACE.at([from.is_none().into(), survey.crowding(!mover), survey.crowding(mover)]));
    let Some(from) = from else {
        return visit(
            PLACED.at([piece.bug() as usize, (board.placed() & Pieces::of_colour(mover)).count()]),
        );
    };
    let (kind, under) = (survey.kind(piece), board.beneath(piece));
    visit(MOVED.at([kind, is_own(piece), under.is_some().into(), survey.distance(from, !mover)]));
    visit(LEAVES_HOME.at([kind, survey.distance(from, mover), survey.crowding(mover)]));
    visit(ANSWERS.at([from_last_move(survey, from)]));
    visit(match (under, survey.only_neighbour(from)) {
        (Some(under), _) => UNCOVERS.at([under.bug() as usize, is_own(under)]),
        (_, Some(held)) => {
            let alone = survey.is_held_only_from(held, from);
            RELEASES.at([survey.kind(held), is_own(held), alone.into()])
        }
        _ => LEAVES.at([mover, !mover].map(|side| board.touching(from, side).count())),
    });
}

/// Visits the features of moving to `cell`, whatever the piece.
#[inline]
pub(super) fn of_cell(survey: &Survey<'_>, cell: Cell, mut visit: impl FnMut(Feature)) {
    let board = survey.board;
    let mover = board.to_move();
    let sketch = |piece: Piece| {
        [survey.kind(piece), (piece.colour() == mover).into(), survey.state(piece) as usize]
    };
    let top = board.top(cell);
    let by_queen =
        |colour| [survey.distance(cell, colour), top.is_some().into(), survey.crowding(colour)];
    visit(ATTACKS.at(by_queen(!mover)));
    visit(DEFENDS.at(by_queen(mover)));
    visit(FOLLOWS.at([from_last_move(survey, cell)]));
    if let Some(top) = top {
        return visit(COVERS.at(sketch(top)));
    }
    if let Some(held) = survey.only_neighbour(cell) {
        let [kind, is_own, state] = sketch(held);
        let is_beside = |colour| usize::from(survey.distance(board.cell(held), colour) == 1);
        return visit(PINS.at([kind, is_own, state, is_beside(mover) + 2 * is_beside(!mover)]));
    }
    let [own, others] = [mover, !mover].map(|side| board.touching(cell, side).count());
    visit(JOINS.at([own, others, board.around(cell).run_starts().has_several().into()]));
    board.neighbours(cell).for_each(|piece| visit(TOUCHES.at(sketch(piece))));
}

#[inline]
fn from_last_move(survey: &Survey<'_>, cell: Cell) -> usize {
    let board = survey.board;
    board.last_moved().map_or(usize::MAX, |piece| board.cell(piece).distance(cell))
}

/// Every move of a position, for training.
#[derive(Default)]
pub struct Choices {
    /// The features of each piece that can move, and of each cell that one can go to.
    pub parts: Vec<[Feature; 10]>,
    /// Each move, as the indices of its two parts. That which was played is the first.
    pub moves: Vec<[u8; 2]>,
}

pub fn choices_of(game: &Game, played: Move) -> Choices {
    #[derive(PartialEq)]
    enum Part {
        Piece(Piece),
        Cell(Cell),
    }
    let survey = Survey::new(game.board());
    let (mut choices, mut seen) = (Choices::default(), vec![]);
    game.board().for_each_step(|step @ Step { piece, to }| {
        let indices = [Part::Piece(piece), Part::Cell(to)].map(|part| {
            seen.iter().position(|other| *other == part).unwrap_or_else(|| {
                let (mut features, mut count) = ([NO_FEATURE; 10], 0);
                let add = |feature| (features[count], count) = (feature, count + 1);
                match part {
                    Part::Piece(piece) => of_piece(&survey, piece, add),
                    Part::Cell(cell) => of_cell(&survey, cell, add),
                }
                choices.parts.push(features);
                seen.push(part);
                seen.len() - 1
            }) as u8
        });
        let place = if game.move_of(Some(step)) == played { 0 } else { choices.moves.len() };
        choices.moves.insert(place, indices);
    });
    choices
}
