//! A position as the evaluation sees it: for each side, a list of features.
//!
//! Each piece, and each cell around the other side's queen, has its own slots in that list. So a move
//! changes few slots, and only their weights need to be added up again.

use super::group::{Feature, Group, NO_FEATURE};
use super::survey::{KINDS, Rescue, State, Survey};
use crate::rules::hive::board::Board;
use crate::rules::hive::cell::Cell;
use crate::rules::hive::piece::Pieces;
use crate::rules::hive::{Bug, Colour, Game, Piece};

// Each group's comment lists its axes. "The queen" is the other side's.

/// The bug of a piece in the reserve.
const RESERVE: Group<1> = Group::first([8]);
/// A piece's kind, its state, its distance from the queen, and whether it is beside its own.
const PIECE: Group<4> = RESERVE.then([KINDS, State::COUNT, 5, 2]);
/// The kind of a piece that pins its only neighbour; that one's kind, whether it is a friend, and whether
/// nothing else pins it.
const PINNING: Group<4> = PIECE.then([KINDS, KINDS, 2, 2]);
/// The bug that a piece stands on, whether it is a friend, and how far both are from the queen.
const COVERING: Group<3> = PINNING.then([8, 2, 4]);
/// Any other piece's kind, whether it can move, and how many friends and enemies it touches.
const TOUCHING: Group<4> = COVERING.then([KINDS, 2, 4, 4]);
/// The kind of a piece that can get next to the queen in one move, and whether it pins an enemy.
const THREAT: Group<2> = TOUCHING.then([KINDS, 2]);
/// Whether a piece that can climb has done so, and its distance from a pillbug that guards the queen.
const STALKING: Group<2> = THREAT.then([2, 4]);
/// Of an empty cell beside the queen: how many neighbours it has, whether it can be slid into, and whether
/// nobody, this side or hers can place there.
const GAP: Group<3> = STALKING.then([6, 2, 3]);
/// How many neighbours the queen has, how many of those are her own, and her state.
const QUEEN: Group<3> = GAP.then([6, 5, State::COUNT]);
/// How many neighbours the queen has, how many pieces threaten to join them, and how many of them are free
/// to leave her.
const PRESSURE: Group<3> = QUEEN.then([6, 5, 3]);
/// How many neighbours the queen has, and what a pillbug could do for her.
const RESCUE: Group<2> = PRESSURE.then([6, Rescue::COUNT]);
/// How many cells this side can place on, and the size of its reserve in threes.
const PLACEMENTS: Group<2> = RESCUE.then([8, 4]);
/// How many of its pieces can move, and how many of those are neither beside the queen nor pinning.
const MOBILE: Group<2> = PLACEMENTS.then([8, 5]);

pub const FEATURES: usize = MOBILE.end();

/// Where each kind of slot begins.
const OF_PIECES: usize = 0;
const OF_GAPS: usize = OF_PIECES + 3 * Piece::A_SIDE;
const OF_QUEEN: usize = OF_GAPS + 6;
const OF_SIDE: usize = OF_QUEEN + 4;
/// They are compared all at once, so the last few are only padding.
pub const SLOTS: usize = 64;

pub type Slots = [Feature; SLOTS];

/// The mover's features, and the other side's.
pub fn features_of(game: &Game) -> [Slots; 2] {
    let [white, black] = by_colour(game.board());
    if game.to_move() == Colour::White { [white, black] } else { [black, white] }
}

/// It is most of the cost of a search. Pieces are taken a sort at a time, which spares most branches.
pub(super) fn by_colour(board: &Board) -> [Slots; 2] {
    let mut sketch = Sketch { survey: Survey::new(board), slots: [[NO_FEATURE; SLOTS]; 2] };
    sketch.pieces();
    let pinning = sketch.pins();
    sketch.stacks();
    for colour in Colour::BOTH {
        sketch.attack(colour, pinning);
    }
    sketch.slots
}

struct Sketch<'a> {
    survey: Survey<'a>,
    slots: [Slots; 2],
}

impl Sketch<'_> {
    /// The slots for where a piece stands, for what it touches, and for what it threatens.
    fn slots_of(&mut self, piece: Piece) -> &mut [Feature] {
        &mut self.slots[piece.colour() as usize][OF_PIECES + 3 * piece.slot()..][..3]
    }

    fn pieces(&mut self) {
        let board = self.survey.board;
        for piece in board.reserve() {
            self.slots_of(piece)[0] = RESERVE.at([piece.bug() as usize]);
        }
        for piece in board.placed() {
            let (survey, cell, colour) = (&self.survey, board.cell(piece), piece.colour());
            let (kind, state) = (survey.kind(piece), survey.state(piece));
            let guards = survey.distance(cell, colour) == 1;
            let stands =
                PIECE.at([kind, state as usize, survey.distance(cell, !colour), guards.into()]);
            let [friends, enemies] =
                [colour, !colour].map(|side| board.touching(cell, side).count());
            let touches = TOUCHING.at([kind, state.can_move().into(), friends, enemies]);
            self.slots_of(piece)[..2].copy_from_slice(&[stands, touches]);
        }
    }

    /// Returns the pieces that are all that pins an enemy.
    fn pins(&mut self) -> Pieces {
        let board = self.survey.board;
        let mut pinning = Pieces::NONE;
        for piece in board.tops().such_that(|piece| !board.around(board.cell(piece)).has_several())
        {
            let (survey, cell) = (&self.survey, board.cell(piece));
            let Some(held) = survey.only_neighbour(cell) else { continue };
            let is_friend = held.colour() == piece.colour();
            let alone = survey.is_held_only_from(held, cell);
            pinning = pinning | Pieces::only(piece).such_that(|_| alone & !is_friend);
            self.slots_of(piece)[1] =
                PINNING.at([survey.kind(piece), survey.kind(held), is_friend.into(), alone.into()]);
        }
        pinning
    }

    fn stacks(&mut self) {
        let board = self.survey.board;
        for under in board.placed() - board.tops() {
            self.slots_of(under)[1] = NO_FEATURE;
            let cell = board.cell(under);
            let Some(top) = board.top(cell).filter(|&top| board.beneath(top) == Some(under)) else {
                continue;
            };
            let is_friend = top.colour() == under.colour();
            let distance = self.survey.distance(cell, !top.colour());
            self.slots_of(top)[1] = COVERING.at([under.bug() as usize, is_friend.into(), distance]);
        }
    }

    fn attack(&mut self, colour: Colour, pinning: Pieces) {
        let board = self.survey.board;
        let reserve = board.reserve() & Pieces::of_colour(colour);
        if !reserve.is_empty() {
            let placements = board.count_placement_cells(colour);
            self.slots[colour as usize][OF_SIDE] = PLACEMENTS.at([placements, reserve.count() / 3]);
        }
        let Some(queen) = board.queen(!colour) else { return };
        let is_beside_her =
            |piece| board.cell(piece).touches(queen) & board.beneath(piece).is_none();
        let beside_her = self.survey.mobile.such_that(is_beside_her);
        let mobile = self.survey.mobile & Pieces::of_colour(colour);
        let idle = mobile - beside_her;
        let has_open_gap = self.gaps(colour, queen);
        let threats = self.threats(idle, queen, has_open_gap);
        for piece in threats {
            self.slots_of(piece)[2] =
                THREAT.at([self.survey.kind(piece), pinning.has(piece).into()]);
        }
        self.stalking(mobile, !colour);

        let neighbours = board.around(queen).count();
        let state = self.survey.state(Piece::first(!colour, Bug::Queen));
        self.slots[colour as usize][OF_QUEEN..OF_SIDE].copy_from_slice(&[
            QUEEN.at([neighbours, board.touching(queen, !colour).count(), state as usize]),
            PRESSURE.at([neighbours, threats.count(), (beside_her - mobile).count()]),
            RESCUE.at([neighbours, self.survey.rescue(!colour, queen) as usize]),
            MOBILE.at([mobile.count(), (idle - pinning).count()]),
        ]);
    }

    /// Fills in the slots of the empty cells beside `queen`, and says whether any can be slid into.
    fn gaps(&mut self, attacker: Colour, queen: Cell) -> bool {
        let survey = &self.survey;
        let mut has_open_gap = false;
        for side in !survey.board.around(queen) {
            let gap = queen + side;
            let around = survey.board.around(gap);
            let is_open = !around.slides().is_empty();
            let placer = usize::from(survey.may_place(gap, attacker))
                + 2 * usize::from(survey.may_place(gap, !attacker));
            self.slots[attacker as usize][OF_GAPS + side as usize] =
                GAP.at([around.count() - 1, is_open.into(), placer]);
            has_open_gap |= is_open;
        }
        has_open_gap
    }

    /// Those of `idle` that can get next to `queen`. Walking an ant would cost more than all the rest, so
    /// it is taken to reach any open gap.
    fn threats(&self, idle: Pieces, queen: Cell, has_open_gap: bool) -> Pieces {
        /// From how far away each bug could.
        const RANGES: [usize; 8] = [2, 4, 2, usize::MAX, 0, 4, 4, 2];
        let survey = &self.survey;
        let in_range =
            |piece: Piece| survey.board.cell(piece).distance(queen) <= RANGES[piece.bug() as usize];
        let walkers = (idle - survey.ants)
            .such_that(in_range)
            .such_that(|piece| survey.reaches(piece, queen));
        if has_open_gap { walkers | idle & survey.ants } else { walkers }
    }

    /// Notes how near the climbers among `mobile` are to a pillbug that guards the `defender`'s queen.
    fn stalking(&mut self, mobile: Pieces, defender: Colour) {
        let board = self.survey.board;
        let Some(guard) = board.locate(Piece::first(defender, Bug::Pillbug)) else { return };
        if self.survey.distance(guard, defender) != 1 {
            return;
        }
        let is_on_top = |piece| board.beneath(piece).is_some();
        for piece in mobile & Pieces::of_bug(Bug::Beetle) | mobile.such_that(is_on_top) {
            self.slots_of(piece)[2] =
                STALKING.at([is_on_top(piece).into(), board.cell(piece).distance(guard)]);
        }
    }
}
