//! The one-hive rule: which pieces hold the hive together.

use super::Piece;
use super::board::Board;
use super::piece::{ByPiece, Pieces};

impl Board {
    /// Those of `candidates`, all top pieces, whose lifting would split the hive.
    pub fn pinned(&self, candidates: Pieces) -> Pieces {
        // Neighbours in one unbroken run hold on to each other. Separate runs can be joined only the
        // long way round a hole, so most positions need no search.
        let maybe_pinned = candidates.such_that(|piece| {
            self.around(self.cell(piece)).run_starts().has_several() & self.beneath(piece).is_none()
        });
        if self.has_holes() && !maybe_pinned.is_empty() {
            maybe_pinned & self.cut_vertices()
        } else {
            maybe_pinned
        }
    }

    /// Hopcroft and Tarjan's search, with the sets of pieces as bit masks.
    fn cut_vertices(&self) -> Pieces {
        let mut search =
            Search { neighbours: ByPiece::default(), unseen: self.tops(), cuts: Pieces::NONE };
        for piece in self.tops() {
            search.neighbours[piece] = self.neighbours(self.cell(piece));
        }
        if let Some(root) = self.tops().first() {
            search.visit(root, Pieces::NONE);
        }
        search.cuts
    }
}

struct Search {
    neighbours: ByPiece<Pieces>,
    unseen: Pieces,
    cuts: Pieces,
}

impl Search {
    /// Explores from `piece`, and returns every piece that its subtree touches.
    fn visit(&mut self, piece: Piece, ancestors: Pieces) -> Pieces {
        self.unseen.toggle(piece);
        let mut touched = self.neighbours[piece];
        // The root has no ancestors to be cut off from, so it takes a second subtree to pin it.
        let mut has_other_part = !ancestors.is_empty();
        while let Some(child) = (self.neighbours[piece] & self.unseen).next() {
            let subtree_touches = self.visit(child, ancestors | Pieces::only(piece));
            if has_other_part && (subtree_touches & ancestors).is_empty() {
                self.cuts = self.cuts | Pieces::only(piece);
            }
            has_other_part = true;
            touched = touched | subtree_touches;
        }
        touched
    }
}
