//! Moves, what they did, and the rules that they can break.

use serde::{Deserialize, Serialize};

use super::{Card, Cell, Gain, Scored, Supply, Take, Trait};

/// One of four cards in a line: of the offer, or of those dealt. Parsed and displayed as 1 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Slot(u8);

impl Slot {
    /// All four. The offer's first is the one farthest from the deck.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// How many slots come before this one.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Which of a player's dealt cards goes to each cell of [`Cell::MIDDLE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangement([Slot; 4]);

impl Arrangement {
    /// The cards in the order that they were dealt.
    pub const AS_DEALT: Self = Self(Slot::ALL);

    /// The arrangement with these cards, if each is used once.
    pub fn new(slots: [Slot; 4]) -> Option<Self> {
        Slot::ALL.iter().all(|slot| slots.contains(slot)).then_some(Self(slots))
    }

    /// All 24.
    pub fn all() -> impl Iterator<Item = Self> {
        // A byte is read as four slots of two bits, so this tries every sequence of slots in order.
        (0..=u8::MAX)
            .filter_map(|bits| Self::new([6, 4, 2, 0].map(|shift| Slot(bits >> shift & 3))))
    }

    /// The card for each cell of [`Cell::MIDDLE`].
    pub fn slots(self) -> [Slot; 4] {
        self.0
    }
}

/// Takes a card from the offer and puts it in the watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Which card.
    pub slot: Slot,
    /// Where it goes.
    pub cell: Cell,
    /// Piles to take from. Of the ways to score that include them, the best is taken.
    pub take: Take,
}

/// A move. Parsed and displayed as a line of a record: `arrange 3 1 4 2`, `2 a1 weapon`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Move {
    /// At set-up.
    Arrange(Arrangement),
    /// On a turn.
    Place(Placement),
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Report {
    /// The first four cards were arranged.
    Arranged,
    /// A card was placed.
    #[non_exhaustive]
    Placed {
        /// The card.
        card: Card,
        /// Where it went.
        cell: Cell,
        /// The areas that it scored.
        scored: [Option<Scored>; 3],
        /// What they won.
        gain: Gain,
        /// The supply that they won it from, as it was before.
        supply: Supply,
    },
}

/// Why a Night Watch move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it means")]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("it is not that seat's turn")]
    OutOfTurn,
    #[error("every player must arrange their first four cards before any card is taken")]
    NotArranged,
    #[error("that player's first four cards are already arranged")]
    AlreadyArranged,
    #[error("{cell} already has a card")]
    Occupied { cell: Cell },
    #[error("that card completes no area with a matching trait, so no pile can be taken from")]
    NothingToTake,
    #[error("the {} pile is empty", pile.key())]
    PileEmpty { pile: Trait },
    #[error("each completed area gives one card, from a pile whose trait matches in it")]
    CannotTake,
    #[error("the deck must hold exactly the cards of a game for that many players")]
    WrongDeck,
}
