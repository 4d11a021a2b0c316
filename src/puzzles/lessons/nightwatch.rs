//! Night Watch's lessons. The learner has the first seat.

use crate::rules::Seat;
use crate::rules::nightwatch::{
    Area, Arrangement, Card, Game, Move, Options, Placement, Players, Report, Scored, Slot, Take,
    Trait,
};

/// Cards and cells are in the notation of records.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub key: &'static str,
    /// For `b2`, `c2`, `b3` and `c3`.
    dealt: [&'static str; 4],
    /// With none, the learner has yet to arrange.
    placed: &'static [(&'static str, &'static str)],
    offer: &'static [&'static str],
    /// The area to complete, and the traits that have to match in it.
    goal: Option<(Area, &'static [Trait])>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// It does not complete this area.
    OtherCell(Area),
    /// It completes the area with these cards, but fewer traits match than are wanted.
    TooFewTraits { area: Area, cards: [Card; 4], wanted: usize },
}

pub(super) const COURSE: &[Lesson] = &[
    Lesson {
        key: "arrange",
        dealt: ["cat-sword-blue", "cat-spear-blue", "frog-bow-red", "bird-staff-green"],
        placed: &[],
        offer: &[],
        goal: None,
    },
    Lesson {
        key: "same",
        dealt: ["cat-sword-blue", "cat-spear-blue", "frog-bow-red", "bird-staff-green"],
        placed: &[("a2", "cat-sword-red")],
        offer: &["frog-spear-red", "cat-bow-green", "deer-sword-blue", "bird-spear-yellow"],
        goal: Some((Area::Row(1), &[Trait::Race])),
    },
    Lesson {
        key: "different",
        dealt: ["cat-sword-blue", "deer-sword-yellow", "cat-spear-blue", "bird-bow-green"],
        placed: &[("b1", "frog-bow-red")],
        offer: &["cat-sword-red", "bird-spear-green", "deer-staff-red", "frog-bow-blue"],
        goal: Some((Area::Column(1), &[Trait::Weapon])),
    },
    Lesson {
        key: "block",
        dealt: ["cat-sword-green", "deer-bow-red", "bird-staff-blue", "frog-spear-yellow"],
        placed: &[("b1", "cat-spear-green"), ("a1", "frog-sword-green")],
        offer: &["bird-bow-blue", "cat-staff-red", "deer-spear-yellow", "frog-bow-green"],
        goal: Some((Area::Block(0), &[Trait::Faith])),
    },
    Lesson {
        key: "medal",
        dealt: ["cat-sword-blue", "bird-spear-green", "frog-spear-red", "frog-bow-blue"],
        placed: &[("a3", "frog-sword-red")],
        offer: &["frog-sword-green", "deer-staff-blue", "frog-staff-yellow", "cat-bow-red"],
        goal: Some((Area::Row(2), &[Trait::Race, Trait::Weapon])),
    },
    Lesson {
        key: "two-medals",
        dealt: ["deer-bow-red", "frog-spear-blue", "cat-staff-yellow", "bird-bow-blue"],
        placed: &[("c1", "cat-sword-blue")],
        offer: &["deer-staff-blue", "deer-staff-green", "cat-staff-blue", "deer-spear-blue"],
        goal: Some((Area::Column(2), &Trait::ALL)),
    },
];

impl Lesson {
    /// The deck is stacked so that each turn takes the first card on offer. The other seat takes any
    /// card, and plays to the same cell.
    pub(super) fn game(&self) -> Option<Game> {
        let own =
            self.dealt.iter().chain(self.placed.iter().map(|(_, card)| card)).chain(self.offer);
        let own: Vec<Card> = own.map(|card| card.parse().ok()).collect::<Option<_>>()?;
        let (dealt, later) = own.split_at(self.dealt.len());
        let (placed, offer) = later.split_at(self.placed.len());
        let mut others = Card::deck(Players::Two).into_iter().filter(|card| !own.contains(card));

        let mut deck = dealt.to_vec();
        deck.extend(others.by_ref().take(dealt.len()));
        for &card in placed {
            deck.extend([card, others.next()?]);
        }
        deck.extend(offer.iter().copied().chain(others));

        let mut game =
            Game::new(Options { players: Players::Two, ..Options::default() }, deck).ok()?;
        let arrange = (!placed.is_empty()).then_some(Some(Move::Arrange(Arrangement::AS_DEALT)));
        let place = self.placed.iter().map(|(cell, _)| {
            let cell = cell.parse().ok()?;
            Some(Move::Place(Placement { slot: Slot::ALL[0], cell, take: Take::default() }))
        });
        for play in arrange.into_iter().chain(place) {
            for seat in game.table().seats() {
                game.play(seat, play?).ok()?;
            }
        }
        Some(game)
    }

    pub(super) fn judge(&self, play: Move) -> Option<Result<(), Miss>> {
        let mut game = self.game()?;
        let report = game.play(Seat::FIRST, play).ok()?;
        let (Some((area, traits)), Report::Placed { scored, .. }) = (self.goal, report) else {
            return Some(Ok(()));
        };
        let is_goal =
            |scored: Scored| scored.area() == area && scored.traits().eq(traits.iter().copied());
        Some(match area.cells().map(|cell| game.table().watch(Seat::FIRST).get(cell)) {
            _ if scored.into_iter().flatten().any(is_goal) => Ok(()),
            [Some(a), Some(b), Some(c), Some(d)] => {
                Err(Miss::TooFewTraits { area, cards: [a, b, c, d], wanted: traits.len() })
            }
            _ => Err(Miss::OtherCell(area)),
        })
    }
}
