//! The reason that a refusal gives is true of the position, by a reading of the rules that shares
//! nothing with the checks.

use std::collections::HashSet;

use proptest::prelude::*;

use super::properties::{all_pieces, at_each_position, choices, is_connected, options};
use super::tests::played;
use super::*;

/// A position, with a piece that is to go to a cell or, with none, anywhere.
struct Attempt<'a> {
    game: &'a Game,
    piece: Piece,
    to: Option<Hex>,
    /// The occupied cells, with the piece lifted.
    rest: &'a HashSet<Hex>,
    is_rest_whole: bool,
}

impl Attempt<'_> {
    fn height(&self, hex: Hex) -> usize {
        self.game.stack(hex).count()
    }

    fn neighbours(&self, piece: Piece) -> Vec<Piece> {
        let around = self.game.locate(piece).into_iter().flat_map(Hex::neighbours);
        around.filter_map(|hex| self.game.stack(hex).next()).collect()
    }

    fn is_climber(&self, piece: Piece) -> bool {
        self.game.locate(piece).is_some_and(|hex| self.game.stack(hex).last() != Some(piece))
    }

    fn moves_as(&self, piece: Piece, bug: Bug) -> bool {
        match piece.bug() {
            Bug::Mosquito if self.is_climber(piece) => bug == Bug::Beetle,
            Bug::Mosquito => self.neighbours(piece).iter().any(|other| other.bug() == bug),
            own => own == bug,
        }
    }

    fn is_own(&self, piece: Piece) -> bool {
        piece.colour() == self.game.to_move()
    }

    /// The mover's pieces with the pillbug's power that stand next to the piece.
    fn throwers(&self) -> Vec<Piece> {
        let around = self.game.locate(self.piece).into_iter().flat_map(Hex::neighbours);
        let beside = around.flat_map(|hex| self.game.stack(hex));
        beside.filter(|&other| self.is_own(other) && self.moves_as(other, Bug::Pillbug)).collect()
    }

    /// A refusal may be about the piece, or about one that would have thrown it.
    fn concerns(&self, named: Piece) -> bool {
        named == self.piece || self.throwers().contains(&named)
    }

    fn just_moved(&self, piece: Piece) -> bool {
        matches!(self.game.history().last(), Some(Turn { play: Move::Play(last, _), .. }) if *last == piece)
    }

    /// The sides of `hex` whose two flanks are both at least this high.
    fn gates(&self, hex: Hex, height: usize) -> Vec<Hex> {
        let around = hex.neighbours();
        let is_gated = |&side: &usize| {
            [1, 5].iter().all(|turn| self.height(around[(side + turn) % 6]) >= height)
        };
        (0..6).filter(is_gated).map(|side| around[side]).collect()
    }

    /// Whether an ant that could squeeze anywhere would get there, or a gap bars the way out.
    fn meets_a_gap(&self) -> bool {
        let Some(from) = self.game.locate(self.piece) else { return false };
        let is_over_a_thrower = self.throwers().iter().any(|&thrower| {
            self.game.locate(thrower).is_some_and(|hex| !self.gates(hex, 2).is_empty())
        });
        let gates = self.gates(from, 1);
        let is_hemmed_in =
            from.neighbours().iter().all(|hex| self.height(*hex) > 0 || gates.contains(hex));
        let is_on_its_way = self.to.is_some_and(|to| {
            gates.contains(&to) || self.height(to) == 0 && self.moves_as(self.piece, Bug::Ant)
        });
        is_over_a_thrower || self.is_own(self.piece) && (is_hemmed_in || is_on_its_way)
    }

    fn bears_out(&self, refusal: Refusal) -> bool {
        let &Self { game, piece, to, .. } = self;
        let has_queen = game.locate(Piece::first(game.to_move(), Bug::Queen)).is_some();
        let from = game.locate(piece);
        let is_new = from.is_none();
        let touches_enemy = |hex: Hex| {
            let tops = hex.neighbours().map(|hex| game.stack(hex).next());
            tops.into_iter().flatten().any(|top| !self.is_own(top))
        };
        let is_beside = |hex: Hex, other: Piece| {
            game.locate(other).is_some_and(|cell| cell.neighbours().contains(&hex))
        };
        match refusal {
            Refusal::NotInGame { bug } => !game.options().expansions.includes(bug),
            Refusal::NotYours { .. } => {
                !self.is_own(piece) && self.throwers().iter().all(|one| one.bug() == Bug::Mosquito)
            }
            Refusal::NoThrower { .. } => {
                self.throwers().iter().all(|one| one.bug() == Bug::Mosquito)
            }
            Refusal::OutOfOrder { next, .. } => {
                is_new && game.locate(next).is_none() && next < piece
            }
            Refusal::QueenTooEarly => {
                game.turn_number() == 1 && game.options().opening == Opening::Tournament
            }
            Refusal::QueenDue => !has_queen && game.turn_number() == 4,
            Refusal::QueenNotPlaced => !has_queen && !is_new,
            Refusal::PlacedOnTop => is_new && to.is_some_and(|to| self.height(to) > 0),
            Refusal::TouchesEnemy => is_new && to.is_some_and(touches_enemy),
            Refusal::NowhereToPlace => game
                .occupied()
                .into_iter()
                .flat_map(Hex::neighbours)
                .all(|hex| self.height(hex) > 0 || touches_enemy(hex)),
            Refusal::Detached => {
                to.is_some_and(|to| !to.neighbours().iter().any(|hex| self.rest.contains(hex)))
            }
            Refusal::AlreadyThere { .. } => from == to,
            Refusal::Covered { piece: under, by } => {
                self.concerns(under) && under != by && game.locate(under) == game.locate(by)
            }
            Refusal::Stunned { piece: resting } => {
                self.concerns(resting) && self.is_own(resting) && self.just_moved(resting)
            }
            Refusal::JustMoved { .. } => self.just_moved(piece),
            Refusal::SplitsHive { .. } => !self.is_rest_whole,
            Refusal::CannotClimb { .. } => {
                to.is_some_and(|to| self.height(to) > 0) && !self.moves_as(piece, Bug::Beetle)
            }
            Refusal::Gate { .. } => self.meets_a_gap(),
            Refusal::LosesTouch { .. } => to.is_some_and(|to| {
                let is_shared = |hex: &Hex| to.neighbours().contains(hex) && self.height(*hex) > 0;
                is_beside(to, piece) && !from.unwrap().neighbours().iter().any(is_shared)
            }),
            Refusal::OutOfReach { .. } => {
                self.is_own(piece)
                    && to.is_some_and(|to| self.height(to) > 0 || !self.moves_as(piece, Bug::Ant))
            }
            Refusal::NowhereToGo { .. } => {
                self.is_own(piece)
                    && matches!(piece.bug(), Bug::Spider | Bug::Ladybug | Bug::Mosquito)
            }
            Refusal::NothingToCopy { .. } => {
                self.neighbours(piece).iter().all(|other| other.bug() == Bug::Mosquito)
            }
            Refusal::ThrowFromStack { .. } => self.is_climber(piece) && !self.throwers().is_empty(),
            Refusal::ThrowOutOfReach { thrower } => {
                self.concerns(thrower)
                    && to.is_some_and(|to| self.height(to) > 0 || !is_beside(to, thrower))
            }
            Refusal::NoLanding { thrower } => {
                self.concerns(thrower) && self.neighbours(thrower).len() == 6
            }
            _ => false,
        }
    }

    #[track_caller]
    fn check(&self, refusal: Option<Refusal>) {
        let Self { game, piece, to, .. } = self;
        assert!(
            refusal.is_none_or(|why| self.bears_out(why)),
            "{refusal:?}: {piece} {to:?} in {game}"
        );
    }
}

proptest! {
    #![proptest_config(crate::rules::seeded(12))]

    #[test]
    fn every_reason_is_true_of_the_position(options in options(), choices in choices()) {
        at_each_position(options, &choices, |game, _| {
            let hive = game.occupied().into_iter();
            let cells: HashSet<_> = hive.flat_map(Hex::neighbours).collect();
            let mut trial = game.clone();
            for piece in all_pieces() {
                let is_left = |hex: &Hex| game.stack(*hex).any(|other| other != piece);
                let rest: &HashSet<_> = &game.occupied().into_iter().filter(is_left).collect();
                let is_rest_whole = is_connected(rest.clone());
                let anywhere = Attempt { game, piece, to: None, rest, is_rest_whole };
                anywhere.check(game.why_stuck(piece));
                let why_not_thrown = game.locate(piece).map(|_| game.why_not_thrown(piece));
                anywhere.check(why_not_thrown.flatten());
                for &to in &cells {
                    let attempt = Attempt { to: Some(to), ..anywhere };
                    attempt.check(trial.play(Move::Play(piece, to)).map(|_| trial.undo()).err());
                    if why_not_thrown == Some(None) {
                        attempt.check(game.check_throw(piece, to).err());
                    }
                }
            }
        });
    }
}

#[test]
fn a_refused_throw_names_its_own_rule() {
    let piece = |name: &str| name.parse::<Piece>().unwrap();
    for (moves, play, refusal) in [
        (
            "wP;bB1 wP-;wQ -wP;bQ bB1-;wA1 -wQ;bB2 bB1/;wA2 -wA1;bB2 wP/;wA3 -wA2;bB2 wP",
            r"bB1 \wP",
            Refusal::Covered { piece: piece("wP"), by: piece("bB2") },
        ),
        (
            r"wM;bG1 wM-;wQ \wM;bP bG1/;wP wQ/;bS1 bG1\;wP wQ-;bQ bS1-;wQ wP/;wP wQ-",
            "wQ wP-",
            Refusal::Stunned { piece: piece("wP") },
        ),
        (
            r"wQ;bQ /wQ;wP wQ/;bQ wQ\;wM wP-;bM bQ\;wA1 wM\;bS1 -bM;wA1 bQ-",
            "bM wQ-",
            Refusal::Gate { piece: piece("bM") },
        ),
    ] {
        let mut game = played(moves);
        assert_eq!(game.play(game.resolve(play.parse().unwrap()).unwrap()), Err(refusal));
    }
    let hemmed_in =
        played(r"wP;bP \wP;wQ /wP;bQ bP/;wS1 wP-;bQ bP-;wA1 wQ-;bA1 \bP;wA2 -wQ;bA1 -wP");
    assert_eq!(hemmed_in.why_stuck(piece("bQ")), Some(Refusal::NoLanding { thrower: piece("wP") }));
}
