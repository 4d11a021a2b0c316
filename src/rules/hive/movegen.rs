//! The move generator: the only statement of where pieces can go.

use std::collections::VecDeque;

use super::board::{Board, Step};
use super::cell::{Cell, Cells, Sides};
use super::piece::Pieces;
use super::{Bug, Colour, Direction, Hex, Piece};

/// What one pillbug, or a mosquito borrowing its power, could throw and where.
#[derive(Clone, Copy, Default)]
pub(crate) struct Throws {
    /// The thrower's own cell.
    pub over: Cell,
    pub pieces: Pieces,
    /// The sides of that cell on which a piece can be put down.
    pub landings: Sides,
}

impl Board {
    /// Visits each legal move exactly once. If it visits none, the side to move must pass. It does not
    /// ask whether the game is over.
    #[inline]
    pub fn for_each_step(&self, mut visit: impl FnMut(Step)) {
        let colour = self.to_move();
        let placeable = self.placeable();
        if !placeable.is_empty() {
            self.for_each_placement_cell(colour, |to| {
                placeable.for_each(|piece| visit(Step { piece, to }))
            });
        }
        if self.queen(colour).is_none() {
            return;
        }
        let not_resting = self.not_resting();
        let own = not_resting & Pieces::of_colour(colour);
        let mut throws = [Throws::default(); 2];
        for (thrower, throws) in self.throwers(own).zip(&mut throws) {
            *throws = self.throws_by(thrower);
        }
        let candidates = own | (throws[0].pieces | throws[1].pieces) & not_resting;
        for piece in candidates - self.pinned(candidates) {
            let mut reach = Reach::new(self, piece, |to| visit(Step { piece, to }));
            if own.has(piece) {
                reach.walk();
            }
            for throws in throws.iter().filter(|throws| throws.pieces.has(piece)) {
                throws.over.across(throws.landings).for_each(|to| reach.add(to));
            }
        }
    }

    /// How many legal moves there are, not counting a pass.
    pub fn count_steps(&self) -> u64 {
        let mut count = 0;
        self.for_each_step(|_| count += 1);
        count
    }

    /// Visits each cell that `piece`, a top piece, could go to by itself if it were free to be lifted.
    #[inline]
    pub fn for_each_walk(&self, piece: Piece, visit: impl FnMut(Cell)) {
        Reach::new(self, piece, visit).walk();
    }

    /// Whether [`for_each_walk`](Self::for_each_walk) would visit `to`.
    pub fn can_walk(&self, piece: Piece, to: Cell) -> bool {
        let mut reaches = false;
        let mut reach = Reach::new(self, piece, |cell| reaches |= cell == to);
        // Most moves of a long game are ants', and listing all of their cells would be half the cost
        // of replaying it.
        if piece.bug() == Bug::Ant {
            return reach.can_slide_to(to);
        }
        reach.walk();
        reaches
    }

    /// The reserve pieces that the side to move may bring in.
    pub fn placeable(&self) -> Pieces {
        let next = (self.reserve() & Pieces::of_colour(self.to_move())).next_copies();
        if self.queen_is_due() {
            next & Pieces::of_bug(Bug::Queen)
        } else if self.queen_is_early() {
            next - Pieces::of_bug(Bug::Queen)
        } else {
            next
        }
    }

    /// Visits each cell on which `colour` may place a piece.
    #[inline]
    pub fn for_each_placement_cell(&self, colour: Colour, mut visit: impl FnMut(Cell)) {
        let origin = Cell::from(Hex::ORIGIN);
        match self.plies() {
            0 => return visit(origin),
            1 => return origin.across(Sides::ALL).for_each(visit),
            _ => {}
        }
        for piece in self.tops() & Pieces::of_colour(colour) {
            let cell = self.cell(piece);
            for direction in !self.around(cell) {
                let to = cell + direction;
                // Of the friends around a cell, only the first reports it.
                if self.touching(to, !colour).is_empty()
                    && self.touching(to, colour).starts_at(direction.opposite())
                {
                    visit(to);
                }
            }
        }
    }

    /// How many cells those are, once each side has a piece in play.
    #[inline]
    pub fn count_placement_cells(&self, colour: Colour) -> usize {
        let mut count = 0;
        for piece in self.tops() & Pieces::of_colour(colour) {
            for direction in Direction::ALL {
                let to = self.cell(piece) + direction;
                count += usize::from(
                    (self.height(to) == 0)
                        & self.touching(to, !colour).is_empty()
                        & self.touching(to, colour).starts_at(direction.opposite()),
                );
            }
        }
        count
    }

    /// The top pieces, less the one that the last turn put down.
    pub fn not_resting(&self) -> Pieces {
        self.tops() - self.last_moved().map_or(Pieces::NONE, Pieces::only)
    }

    /// Those of `tops` that have the pillbug's power.
    pub fn throwers(&self, tops: Pieces) -> Pieces {
        let pillbugs = Pieces::of_bug(Bug::Pillbug);
        let borrows = |&mosquito: &Piece| {
            self.beneath(mosquito).is_none()
                && !(self.neighbours(self.cell(mosquito)) & pillbugs).is_empty()
        };
        tops & pillbugs | (tops & Pieces::of_bug(Bug::Mosquito)).filter(borrows).collect()
    }

    /// What `thrower` could throw, ignoring the one-hive rule and the piece that must rest.
    pub fn throws_by(&self, thrower: Piece) -> Throws {
        let over = self.cell(thrower);
        let around = self.around(over);
        let tall = self.taller_than(over, 1);
        let open = !tall.gates();
        let pieces = over.across(around & !tall & open).filter_map(|cell| self.top(cell)).collect();
        Throws { over, pieces, landings: !around & open }
    }

    /// The sides of `cell` with a stack of more than `height`.
    fn taller_than(&self, cell: Cell, height: u8) -> Sides {
        self.around(cell).filter(|&side| self.height(cell + side) > height).collect()
    }
}

/// The cells that one lifted piece can reach, each reported once however many ways lead there.
struct Reach<'a, F> {
    board: &'a Board,
    piece: Piece,
    from: Cell,
    seen: Cells,
    visit: F,
}

impl<'a, F: FnMut(Cell)> Reach<'a, F> {
    #[inline]
    fn new(board: &'a Board, piece: Piece, visit: F) -> Self {
        Self { board, piece, from: board.cell(piece), seen: Cells::default(), visit }
    }

    #[inline]
    fn add(&mut self, cell: Cell) {
        if self.seen.insert(cell) {
            (self.visit)(cell);
        }
    }

    #[inline]
    fn walk(&mut self) {
        match self.piece.bug() {
            Bug::Queen | Bug::Pillbug => self.slide_once(),
            Bug::Spider => self.slide_three(),
            Bug::Ant => self.slide_freely(),
            Bug::Beetle => self.climb(),
            Bug::Grasshopper => self.jump(),
            Bug::Ladybug => self.cross_over(),
            Bug::Mosquito if self.board.beneath(self.piece).is_some() => self.climb(),
            Bug::Mosquito => self.mimic(),
        }
    }

    /// The mosquito's moves on the ground.
    fn mimic(&mut self) {
        let neighbours = self.board.neighbours(self.from);
        let touches = |bug| !(neighbours & Pieces::of_bug(bug)).is_empty();
        // The ant covers every other slider, and goes first because it stops at cells already seen.
        if touches(Bug::Ant) {
            self.slide_freely();
        } else {
            if touches(Bug::Queen) || touches(Bug::Pillbug) {
                self.slide_once();
            }
            if touches(Bug::Spider) {
                self.slide_three();
            }
        }
        if touches(Bug::Beetle) {
            self.climb();
        }
        if touches(Bug::Grasshopper) {
            self.jump();
        }
        if touches(Bug::Ladybug) {
            self.cross_over();
        }
    }

    /// The occupied sides of `cell` with the piece, which was on the ground, lifted away.
    #[inline]
    fn around(&self, cell: Cell) -> Sides {
        self.board.around(cell) & !cell.side_towards(self.from)
    }

    #[inline]
    fn slides(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<F> {
        cell.across(self.around(cell).slides())
    }

    fn slide_once(&mut self) {
        self.slides(self.from).for_each(|to| self.add(to));
    }

    fn slide_three(&mut self) {
        let from = self.from;
        for first in self.slides(from) {
            for second in self.slides(first).filter(|&cell| cell != from) {
                self.slides(second)
                    .filter(|&cell| cell != from && cell != first)
                    .for_each(|to| self.add(to));
            }
        }
    }

    fn slide_freely(&mut self) {
        self.seen.insert(self.from);
        self.slide_on(self.from, self.around(self.from).slides());
    }

    /// Follows the hive's edge from `cell` in each of `ways`. Nearly every cell has just one way on
    /// besides the way back, so only a fork recurses.
    fn slide_on(&mut self, mut cell: Cell, mut ways: Sides) {
        while let Some(way) = ways.next() {
            let to = cell + way;
            if self.seen.insert(to) {
                (self.visit)(to);
                let onward = self.around(to).slides() & !Sides::only(way.opposite());
                if ways.is_empty() {
                    (cell, ways) = (to, onward);
                } else {
                    self.slide_on(to, onward);
                }
            }
        }
    }

    /// Whether any number of slides lead to `goal`. It searches breadth first, and stops on arrival.
    fn can_slide_to(&mut self, goal: Cell) -> bool {
        let mut queue = VecDeque::with_capacity(8);
        queue.push_back((self.from, self.around(self.from).slides()));
        self.seen.insert(self.from);
        while let Some((cell, ways)) = queue.pop_front() {
            for way in ways {
                let to = cell + way;
                if self.seen.insert(to) {
                    if to == goal {
                        return true;
                    }
                    queue.push_back((to, self.around(to).slides() & !Sides::only(way.opposite())));
                }
            }
        }
        false
    }

    fn jump(&mut self) {
        for direction in self.board.around(self.from) {
            let mut to = self.from + direction;
            while self.board.height(to) > 0 {
                to = to + direction;
            }
            self.add(to);
        }
    }

    /// The beetle's step.
    fn climb(&mut self) {
        let around = self.board.around(self.from);
        let on_ground = self.board.beneath(self.piece).is_none();
        let steps = if on_ground { around | around.slides() } else { Sides::ALL };
        self.steps_at_height(self.from, steps).for_each(|to| self.add(to));
    }

    /// The ladybug's three steps.
    fn cross_over(&mut self) {
        let from = self.from;
        // The last step is the costliest, and many paths share it.
        let mut crossed = Cells::default();
        for first in self.steps_at_height(from, self.around(from)) {
            for second in self.steps_at_height(first, self.around(first)) {
                if crossed.insert(second) {
                    self.steps_at_height(second, !self.board.around(second))
                        .for_each(|to| self.add(to));
                }
            }
        }
    }

    /// The cells across `sides` of `cell` that no gate of two taller stacks keeps the piece from.
    #[inline]
    fn steps_at_height(&self, cell: Cell, sides: Sides) -> impl Iterator<Item = Cell> + use<'a, F> {
        let Self { board, from, .. } = *self;
        let height = move |cell| board.height(cell) - u8::from(cell == from);
        let gated = move |side: Direction| {
            let level = height(cell).max(height(cell + side));
            side.flanks().into_iter().all(|flank| height(cell + flank) > level)
        };
        let stacks_exist = board.tops() != board.placed();
        let maybe_gated =
            if stacks_exist { sides & board.around(cell).gates() } else { Sides::NONE };
        cell.across(sides & !maybe_gated.filter(|&side| gated(side)).collect::<Sides>())
    }
}
