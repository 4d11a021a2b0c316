//! Hive's lessons. The learner is White.

use crate::rules::hive::{Bug, Colour, Direction, Game, Hex, Move, Outcome, Piece, Refusal};
use crate::rules::{self, record};

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub key: &'static str,
    goal: Goal,
    game_string: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    Place(Bug),
    /// Move this bug to a cell beside Black's queen.
    Approach(Bug),
    /// Put the beetle on top of her.
    Climb,
    /// Throw her with the pillbug.
    Throw,
    /// Make Black's ant hold the hive together.
    Pin,
    /// Get a piece into the cell beside her that nothing can slide into.
    FillHole,
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// A piece was placed, where one was to be moved.
    Placed,
    /// Another bug was played than this one.
    OtherBug(Bug),
    NotBesideQueen,
    NotOnQueen,
    QueenNotThrown,
    NotPinned,
    /// The piece could not have reached the cell that matters.
    CannotReach(Refusal),
    /// It could have.
    OtherCell,
}

const fn lesson(key: &'static str, goal: Goal, game_string: &'static str) -> Lesson {
    Lesson { key, goal, game_string }
}

pub(super) const COURSE: &[Lesson] = &[
    lesson("place", Goal::Place(Bug::Queen), r"Base;wS1;bG1 wS1-;wA1 \wS1;bQ bG1/"),
    lesson("queen", Goal::Approach(Bug::Queen), r"Base;wS1;bS1 wS1-;wQ /wS1;bQ bS1\"),
    lesson("ant", Goal::Approach(Bug::Ant), r"Base;wS1;bG1 wS1-;wQ \wS1;bB1 bG1-;wA1 /wS1;bQ bB1/"),
    lesson(
        "spider",
        Goal::Approach(Bug::Spider),
        r"Base;wG1;bG1 wG1-;wQ \wG1;bQ bG1\;wS1 -wG1;bA1 bG1/",
    ),
    lesson(
        "grasshopper",
        Goal::Approach(Bug::Grasshopper),
        r"Base;wS1;bS1 wS1-;wQ \wS1;bB1 bS1-;wG1 -wS1;bQ bB1/",
    ),
    lesson("beetle", Goal::Climb, r"Base;wB1;bQ wB1-;wQ \wB1;bA1 bQ-;wQ wB1/;bS1 bQ\"),
    lesson("one-hive", Goal::Pin, r"Base;wS1;bS1 wS1-;wQ \wS1;bQ bS1/;wA1 /wS1;bA1 bS1\"),
    lesson(
        "no-squeezing",
        Goal::FillHole,
        r"Base;wQ;bG1 wQ-;wS1 \wQ;bB1 bG1/;wA1 -wS1;bQ \bB1;wG1 /wQ;bA1 bG1\",
    ),
    lesson(
        "ladybug",
        Goal::Approach(Bug::Ladybug),
        r"Base+L;wS1;bS1 wS1-;wQ \wS1;bQ bS1-;wL /wS1;bA1 bQ-",
    ),
    lesson(
        "mosquito",
        Goal::Approach(Bug::Mosquito),
        r"Base+M;wG1;bS1 wG1-;wQ \wG1;bQ bS1/;wM -wG1;bA1 bQ/",
    ),
    lesson(
        "pillbug",
        Goal::Throw,
        r"Base+P;wP;bS1 wP-;wQ -wP;bQ bS1/;wA1 /wP;bQ \bS1;wG1 -wQ;bA1 bS1-",
    ),
    lesson("win", Goal::Win, r"Base;wS1;bQ wS1-;wQ /wS1;bB1 bQ\;wQ wS1\;bA1 bQ-;wA1 /wQ;bS1 bQ/"),
];

const BLACK_QUEEN: Piece = Piece::first(Colour::Black, Bug::Queen);
const BLACK_ANT: Piece = Piece::first(Colour::Black, Bug::Ant);

impl Lesson {
    pub(super) fn game(&self) -> Option<Game> {
        match record::read(self.game_string).next()? {
            Ok(rules::Game::Hive(game)) => Some(*game),
            _ => None,
        }
    }

    pub(super) fn judge(&self, play: Move) -> Option<Result<(), Miss>> {
        self.goal.judge(&self.game()?, play)
    }
}

impl Goal {
    fn judge(self, before: &Game, play: Move) -> Option<Result<(), Miss>> {
        let Move::Play(piece, to) = play else { return None };
        let mut after = before.clone();
        let turn = after.play(play).ok()?;
        let queen = before.locate(BLACK_QUEEN)?;
        let miss = match self {
            Self::Place(bug) => (piece.bug() != bug).then_some(Miss::OtherBug(bug)),
            _ if turn.from.is_none() => Some(Miss::Placed),
            Self::Approach(bug) if piece.bug() != bug => Some(Miss::OtherBug(bug)),
            Self::Approach(_) => around(queen).all(|hex| hex != to).then_some(Miss::NotBesideQueen),
            Self::Climb if piece.bug() != Bug::Beetle => Some(Miss::OtherBug(Bug::Beetle)),
            Self::Climb => (to != queen).then_some(Miss::NotOnQueen),
            Self::Throw => (piece != BLACK_QUEEN).then_some(Miss::QueenNotThrown),
            Self::Pin => (!after.is_pinned(BLACK_ANT)).then_some(Miss::NotPinned),
            Self::Win if after.outcome() == Some(Outcome::Won(Colour::White)) => None,
            Self::FillHole | Self::Win => {
                let hole = tightest_gap(before, queen)?;
                (self == Self::Win || to != hole).then(|| {
                    match before.clone().play(Move::Play(piece, hole)) {
                        Ok(_) => Miss::OtherCell,
                        Err(refusal) => Miss::CannotReach(refusal),
                    }
                })
            }
        };
        Some(miss.map_or(Ok(()), Err))
    }
}

fn around(hex: Hex) -> impl Iterator<Item = Hex> {
    Direction::ALL.into_iter().map(move |side| hex + side)
}

/// The empty cell beside a piece that has most pieces around it.
fn tightest_gap(game: &Game, piece: Hex) -> Option<Hex> {
    let is_taken = |&hex: &Hex| game.stack(hex).next().is_some();
    around(piece)
        .filter(|hex| !is_taken(hex))
        .max_by_key(|&gap| around(gap).filter(is_taken).count())
}
