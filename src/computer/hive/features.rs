//! A position as the network sees it: two attacks, one on each queen.
//!
//! An attack is a list of features: what the attacker's pieces are free to do and how near they are,
//! how the queen stands, and what her side has to defend her with.

use crate::rules::hive::board::Board;
use crate::rules::hive::cell::{Cell, Sides};
use crate::rules::hive::piece::Pieces;
use crate::rules::hive::{Bug, Colour, Game, Piece};

/// A block of features, one for each combination of some small numbers.
#[derive(Clone, Copy)]
struct Group<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Group<N> {
    const fn then<const M: usize>(self, sizes: [usize; M]) -> Group<M> {
        let (mut count, mut axis) = (1, 0);
        while axis < N {
            count *= self.sizes[axis];
            axis += 1;
        }
        Group { start: self.start + count, sizes }
    }

    /// A number past the end of its axis counts as the last.
    #[inline]
    fn at(self, numbers: [usize; N]) -> usize {
        self.start
            + (0..N).fold(0, |index, axis| {
                index * self.sizes[axis] + numbers[axis].min(self.sizes[axis] - 1)
            })
    }
}

/// The eight bugs, and a mosquito that can move as an ant.
const KINDS: usize = 9;

/// Kind, [`State`], distance from the queen.
const ATTACKER: Group<3> = Group { start: 0, sizes: [KINDS, 6, 5] };
/// Kind: it can get next to the queen in one move.
const THREAT: Group<1> = ATTACKER.then([KINDS]);
/// Kind, whether it can move, whether it is next to its own queen.
const DEFENDER: Group<3> = THREAT.then([KINDS, 2, 2]);
/// Bug, for each one in the attacker's reserve.
const RESERVE: Group<1> = DEFENDER.then([8]);
/// Her neighbours, and her [`State`] or, past those, that she is not yet placed or is under her own side.
const QUEEN: Group<2> = RESERVE.then([6, 8]);
/// Empty cells beside her that can be slid into, and that cannot.
const GAPS: Group<2> = QUEEN.then([7, 3]);
/// Her neighbours, and how many pieces threaten to join them.
const PRESSURE: Group<2> = GAPS.then([6, 5]);
/// Empty cells beside her that the attacker can place on, and pieces to place.
const DIRECT: Group<2> = PRESSURE.then([3, 4]);
/// Her neighbours, and her [`Rescue`].
const RESCUE: Group<2> = DIRECT.then([6, 6]);
/// Cells that the attacker can place on, and pieces to place.
const OPENINGS: Group<2> = RESCUE.then([8, 3]);
/// How many of the attacker's pieces can move.
const MOBILE: Group<1> = OPENINGS.then([8]);

pub const FEATURES: usize = MOBILE.then([]).start;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Free,
    Pinned,
    /// It could be lifted, but has nowhere to slide.
    Boxed,
    Resting,
    OnTop,
    Covered,
}

/// What a pillbug could do for a queen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rescue {
    None,
    /// One could be placed next to her.
    InReserve,
    /// One is next to her, but cannot throw her now.
    Blocked,
    /// It can throw her, to a cell with four or more neighbours.
    Cramped,
    Fair,
    Roomy,
}

/// The features of the mover's attack, and of the other side's.
pub fn features_of(game: &Game) -> [Vec<u16>; 2] {
    let (mover, mut lists) = (game.to_move(), [vec![], vec![]]);
    for_each_feature(game.board(), |attacker, feature| {
        lists[usize::from(attacker != mover)].push(feature as u16)
    });
    lists
}

/// Visits each feature, with the colour whose attack it belongs to.
#[inline]
pub(super) fn for_each_feature(board: &Board, mut visit: impl FnMut(Colour, usize)) {
    let survey = Survey { board, pinned: board.pinned(board.tops()) };
    for colour in Colour::BOTH {
        let own = Pieces::of_colour(colour);
        let (target, home) = (board.queen(!colour), board.queen(colour));
        let gaps = target.map_or([0; 2], |queen| survey.gaps(queen));
        let (mut mobile, mut threats) = (0, 0);
        for piece in board.placed() & own {
            let (cell, kind, state) = (board.cell(piece), survey.kind(piece), survey.state(piece));
            let distance = target.map_or(usize::MAX, |queen| cell.distance(queen));
            let can_move = matches!(state, State::Free | State::OnTop);
            let at_home = home.is_some_and(|queen| !cell.side_towards(queen).is_empty());
            visit(colour, ATTACKER.at([kind, state as usize, distance]));
            if can_move || at_home {
                visit(!colour, DEFENDER.at([kind, can_move.into(), at_home.into()]));
            }
            mobile += usize::from(can_move);
            let would_add = can_move && (distance > 1 || state == State::OnTop);
            if target.is_some_and(|queen| {
                would_add && survey.threatens(piece, kind, queen, distance, gaps[0])
            }) {
                threats += 1;
                visit(colour, THREAT.at([kind]));
            }
        }
        let reserve = board.reserve() & own;
        reserve.for_each(|piece| visit(colour, RESERVE.at([piece.bug() as usize])));
        visit(colour, MOBILE.at([mobile]));
        if !reserve.is_empty() {
            let mut openings = 0;
            board.for_each_placement_cell(colour, |_| openings += 1);
            visit(colour, OPENINGS.at([openings, reserve.count() / 3]));
        }
        let Some(queen) = target else {
            visit(colour, QUEEN.at([0, 6]));
            continue;
        };
        let (neighbours, state) =
            (board.around(queen).count(), survey.state(Piece::first(!colour, Bug::Queen)));
        let sheltered =
            state == State::Covered && board.top(queen).is_some_and(|top| top.colour() != colour);
        visit(colour, QUEEN.at([neighbours, if sheltered { 7 } else { state as usize }]));
        visit(colour, GAPS.at(gaps));
        visit(colour, PRESSURE.at([neighbours, threats]));
        visit(colour, DIRECT.at([survey.openings_beside(queen, colour), reserve.count()]));
        visit(colour, RESCUE.at([neighbours, survey.rescue(!colour, queen) as usize]));
    }
}

struct Survey<'a> {
    board: &'a Board,
    pinned: Pieces,
}

impl Survey<'_> {
    const AS_AN_ANT: usize = KINDS - 1;

    #[inline]
    fn kind(&self, piece: Piece) -> usize {
        let touches_ant = || {
            !(self.board.neighbours(self.board.cell(piece)) & Pieces::of_bug(Bug::Ant)).is_empty()
        };
        let as_an_ant =
            piece.bug() == Bug::Mosquito && self.board.beneath(piece).is_none() && touches_ant();
        if as_an_ant { Self::AS_AN_ANT } else { piece.bug() as usize }
    }

    #[inline]
    fn state(&self, piece: Piece) -> State {
        let board = self.board;
        let only_slides = matches!(piece.bug(), Bug::Queen | Bug::Spider | Bug::Ant | Bug::Pillbug);
        if !board.tops().has(piece) {
            State::Covered
        } else if board.beneath(piece).is_some() {
            State::OnTop
        } else if self.pinned.has(piece) {
            State::Pinned
        } else if only_slides && board.around(board.cell(piece)).slides().is_empty() {
            State::Boxed
        } else if board.last_moved() == Some(piece) && piece.colour() == board.to_move() {
            State::Resting
        } else {
            State::Free
        }
    }

    /// The empty cells beside `queen` that are open to a slide, and those that are not.
    fn gaps(&self, queen: Cell) -> [usize; 2] {
        let empty = !self.board.around(queen);
        let closed =
            queen.across(empty).filter(|&cell| self.board.around(cell).slides().is_empty()).count();
        [empty.count() - closed, closed]
    }

    /// Walking an ant would cost more than all the rest, so it is taken to reach any open gap.
    fn threatens(
        &self,
        piece: Piece,
        kind: usize,
        queen: Cell,
        distance: usize,
        open_gaps: usize,
    ) -> bool {
        let range = match piece.bug() {
            _ if kind == Bug::Ant as usize || kind == Self::AS_AN_ANT => return open_gaps > 0,
            Bug::Queen | Bug::Pillbug | Bug::Beetle => 2,
            Bug::Spider | Bug::Ladybug | Bug::Mosquito => 4,
            Bug::Grasshopper | Bug::Ant => usize::MAX,
        };
        let mut reaches = false;
        if distance <= range {
            self.board.for_each_walk(piece, |to| {
                reaches |= !to.side_towards(queen).is_empty() && self.board.height(to) == 0
            });
        }
        reaches
    }

    fn openings_beside(&self, queen: Cell, colour: Colour) -> usize {
        queen
            .across(!self.board.around(queen))
            .filter(|&cell| self.board.touching(cell, !colour) == Sides::NONE)
            .count()
    }

    fn rescue(&self, colour: Colour, queen: Cell) -> Rescue {
        let board = self.board;
        let helpers = board.throwers(board.neighbours(queen) & Pieces::of_colour(colour));
        let her = Piece::first(colour, Bug::Queen);
        let by = |helper| {
            let throws = board.throws_by(helper);
            let crowding = throws
                .over
                .across(throws.landings)
                .map(|cell| (board.around(cell) & !cell.side_towards(queen)).count())
                .min();
            match crowding.filter(|_| throws.pieces.has(her) && !self.pinned.has(her)) {
                None => Rescue::Blocked,
                Some(4..) => Rescue::Cramped,
                Some(3) => Rescue::Fair,
                Some(_) => Rescue::Roomy,
            }
        };
        let in_reserve = || {
            board.reserve().has(Piece::first(colour, Bug::Pillbug))
                && self.openings_beside(queen, colour) > 0
        };
        helpers
            .map(by)
            .max()
            .unwrap_or_else(|| if in_reserve() { Rescue::InReserve } else { Rescue::None })
    }
}
