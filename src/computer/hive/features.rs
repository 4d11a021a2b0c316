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
    /// The group that is numbered straight after this one.
    const fn then<const M: usize>(self, sizes: [usize; M]) -> Group<M> {
        let (mut count, mut axis) = (1, 0);
        while axis < N {
            count *= self.sizes[axis];
            axis += 1;
        }
        Group { start: self.start + count, sizes }
    }

    /// The feature for these numbers. A number past the end of its axis counts as the last.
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

// Each group's comment lists its axes. "The queen" is the one under attack.

/// An attacking piece's kind, its [`State`], and its distance from the queen.
const ATTACKER: Group<3> = Group { start: 0, sizes: [KINDS, 6, 5] };
/// The kind of a piece that can get next to the queen in one move.
const THREAT: Group<1> = ATTACKER.then([KINDS]);
/// A defending piece's kind, whether it can move, and whether it is next to the queen.
const DEFENDER: Group<3> = THREAT.then([KINDS, 2, 2]);
/// The bug of a piece in the attacker's reserve.
const RESERVE: Group<1> = DEFENDER.then([8]);
/// How many neighbours the queen has, and her [`State`], [`QUEEN_UNPLACED`] or [`QUEEN_SHELTERED`].
const QUEEN: Group<2> = RESERVE.then([6, 8]);
/// How many empty cells beside the queen can be slid into, and how many cannot.
const GAPS: Group<2> = QUEEN.then([7, 3]);
/// How many neighbours the queen has, and how many pieces threaten to join them.
const PRESSURE: Group<2> = GAPS.then([6, 5]);
/// How many cells beside the queen the attacker can place on, and the size of its reserve.
const DIRECT_DROPS: Group<2> = PRESSURE.then([3, 4]);
/// How many neighbours the queen has, and her [`Rescue`].
const RESCUE: Group<2> = DIRECT_DROPS.then([6, 6]);
/// How many cells the attacker can place on, and the size of its reserve in threes.
const PLACEMENTS: Group<2> = RESCUE.then([8, 3]);
/// How many of the attacker's pieces can move.
const MOBILE: Group<1> = PLACEMENTS.then([8]);

pub const FEATURES: usize = MOBILE.then([]).start;

/// The queen is still in the reserve. This and the next follow the numbers of [`State`].
const QUEEN_UNPLACED: usize = 6;
/// The queen is covered, and the top of her stack is of her own colour.
const QUEEN_SHELTERED: usize = 7;

/// What a piece in play is free to do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Free,
    Pinned,
    /// It could be lifted, but has nowhere to slide.
    Enclosed,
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
    /// It can throw her to a cell with three neighbours.
    Fair,
    /// It can throw her to a cell with fewer.
    Roomy,
}

/// The features of the mover's attack, and of the other side's.
pub fn features_of(game: &Game) -> [Vec<u16>; 2] {
    let mover = game.to_move();
    let mut lists = [vec![], vec![]];
    for_each_feature(game.board(), |attacker, feature| {
        lists[usize::from(attacker != mover)].push(feature as u16)
    });
    lists
}

/// Visits each feature, with the colour whose attack it belongs to.
#[inline]
pub(super) fn for_each_feature(board: &Board, mut visit: impl FnMut(Colour, usize)) {
    let analysis = Analysis { board, pinned: board.pinned(board.tops()) };
    for colour in Colour::BOTH {
        let own = Pieces::of_colour(colour);
        let enemy_queen = board.queen(!colour);
        let own_queen = board.queen(colour);
        let gaps = enemy_queen.map_or([0; 2], |queen| analysis.gaps(queen));
        let mut mobile = 0;
        let mut threats = 0;
        for piece in board.placed() & own {
            let cell = board.cell(piece);
            let kind = analysis.kind(piece);
            let state = analysis.state(piece);
            let distance = enemy_queen.map_or(usize::MAX, |queen| cell.distance(queen));
            let can_move = matches!(state, State::Free | State::OnTop);
            let beside_own_queen = own_queen.is_some_and(|queen| cell.touches(queen));
            visit(colour, ATTACKER.at([kind, state as usize, distance]));
            if can_move || beside_own_queen {
                visit(!colour, DEFENDER.at([kind, can_move.into(), beside_own_queen.into()]));
            }
            mobile += usize::from(can_move);
            let would_add_neighbour = can_move && (distance > 1 || state == State::OnTop);
            if let Some(queen) = enemy_queen
                && would_add_neighbour
                && analysis.threatens(piece, kind, queen, distance, gaps[0])
            {
                threats += 1;
                visit(colour, THREAT.at([kind]));
            }
        }
        let reserve = board.reserve() & own;
        reserve.for_each(|piece| visit(colour, RESERVE.at([piece.bug() as usize])));
        visit(colour, MOBILE.at([mobile]));
        if !reserve.is_empty() {
            let mut placements = 0;
            board.for_each_placement_cell(colour, |_| placements += 1);
            visit(colour, PLACEMENTS.at([placements, reserve.count() / 3]));
        }
        let Some(queen) = enemy_queen else {
            visit(colour, QUEEN.at([0, QUEEN_UNPLACED]));
            continue;
        };
        let neighbours = board.around(queen).count();
        let state = analysis.state(Piece::first(!colour, Bug::Queen));
        let sheltered =
            state == State::Covered && board.top(queen).is_some_and(|top| top.colour() != colour);
        let queen_state = if sheltered { QUEEN_SHELTERED } else { state as usize };
        visit(colour, QUEEN.at([neighbours, queen_state]));
        visit(colour, GAPS.at(gaps));
        visit(colour, PRESSURE.at([neighbours, threats]));
        visit(
            colour,
            DIRECT_DROPS.at([analysis.placements_beside(queen, colour), reserve.count()]),
        );
        visit(colour, RESCUE.at([neighbours, analysis.rescue(!colour, queen) as usize]));
    }
}

/// A board, with what several features need worked out once.
struct Analysis<'a> {
    board: &'a Board,
    pinned: Pieces,
}

impl Analysis<'_> {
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
            State::Enclosed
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

    /// Whether `piece` can move next to `queen`. Walking an ant would cost more than all the rest, so
    /// it is taken to reach any open gap.
    fn threatens(
        &self,
        piece: Piece,
        kind: usize,
        queen: Cell,
        distance: usize,
        open_gaps: usize,
    ) -> bool {
        if kind == Bug::Ant as usize || kind == Self::AS_AN_ANT {
            return open_gaps > 0;
        }
        let range = match piece.bug() {
            Bug::Queen | Bug::Pillbug | Bug::Beetle => 2,
            Bug::Spider | Bug::Ladybug | Bug::Mosquito => 4,
            Bug::Grasshopper | Bug::Ant => usize::MAX,
        };
        let mut reaches = false;
        if distance <= range {
            self.board.for_each_walk(piece, |to| {
                reaches |= to.touches(queen) && self.board.height(to) == 0
            });
        }
        reaches
    }

    /// How many empty cells beside `queen` touch no stack of the colour that opposes `colour`.
    fn placements_beside(&self, queen: Cell, colour: Colour) -> usize {
        queen
            .across(!self.board.around(queen))
            .filter(|&cell| self.board.touching(cell, !colour) == Sides::NONE)
            .count()
    }

    /// The best that a pillbug of `colour` could do for its own queen, who stands on `queen`.
    fn rescue(&self, colour: Colour, queen: Cell) -> Rescue {
        let board = self.board;
        let throwers = board.throwers(board.neighbours(queen) & Pieces::of_colour(colour));
        if let Some(best) = throwers.map(|thrower| self.rescue_by(thrower, queen)).max() {
            return best;
        }
        let has_pillbug = board.reserve().has(Piece::first(colour, Bug::Pillbug));
        if has_pillbug && self.placements_beside(queen, colour) > 0 {
            Rescue::InReserve
        } else {
            Rescue::None
        }
    }

    fn rescue_by(&self, thrower: Piece, queen: Cell) -> Rescue {
        let throws = self.board.throws_by(thrower);
        let queen_piece = Piece::first(thrower.colour(), Bug::Queen);
        if !throws.pieces.has(queen_piece) || self.pinned.has(queen_piece) {
            return Rescue::Blocked;
        }
        let neighbours_at =
            |cell: Cell| (self.board.around(cell) & !cell.side_towards(queen)).count();
        match throws.over.across(throws.landings).map(neighbours_at).min() {
            None => Rescue::Blocked,
            Some(4..) => Rescue::Cramped,
            Some(3) => Rescue::Fair,
            Some(_) => Rescue::Roomy,
        }
    }
}
