//! What completed areas win from the three piles and the medals.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Area, Card, Trait};

/// A completed area in which at least one trait matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scored {
    // The serde names are spelled out so that renaming a private field cannot change the stored form.
    #[serde(rename = "area")]
    area: Area,
    #[serde(rename = "matches")]
    matches: [bool; 3],
}

impl Scored {
    /// How an area with these cards scores, if any trait matches.
    pub(super) fn of(area: Area, cards: [Card; 4]) -> Option<Self> {
        let matches = Trait::ALL.map(|of| {
            let values = cards.iter().fold(0_u8, |seen, card| seen | 1 << card.value(of));
            let all_same = values.count_ones() == 1;
            let all_different = values.count_ones() == 4;
            all_same || all_different
        });
        matches.contains(&true).then_some(Self { area, matches })
    }

    /// Which area.
    pub fn area(self) -> Area {
        self.area
    }

    /// The traits whose four values are all the same or all different.
    pub fn traits(self) -> impl Iterator<Item = Trait> + Clone {
        Trait::ALL.into_iter().filter(move |&of| self.matches[of as usize])
    }
}

/// How many score cards are taken from each pile. Collect one from [`Trait`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Take([u8; 3]);

impl Take {
    /// How many from `pile`.
    pub fn count(self, pile: Trait) -> u8 {
        self.0[pile as usize]
    }

    /// The pile of each card taken.
    pub fn piles(self) -> impl Iterator<Item = Trait> {
        Trait::ALL
            .into_iter()
            .flat_map(move |pile| std::iter::repeat_n(pile, self.count(pile).into()))
    }

    /// Whether this takes all that `other` does.
    pub fn includes(self, other: Self) -> bool {
        Trait::ALL.into_iter().all(|pile| self.count(pile) >= other.count(pile))
    }

    fn plus(mut self, pile: Trait) -> Self {
        self.0[pile as usize] = self.count(pile).saturating_add(1);
        self
    }
}

impl FromIterator<Trait> for Take {
    fn from_iter<I: IntoIterator<Item = Trait>>(piles: I) -> Self {
        piles.into_iter().fold(Self::default(), Self::plus)
    }
}

/// What one placement wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gain {
    /// The score cards.
    pub take: Take,
    /// The medals.
    pub medals: u8,
    /// What both are worth together.
    pub points: u16,
}

/// The score cards and medals that are still to be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Supply {
    // The serde names are spelled out so that renaming a private field cannot change the stored form.
    #[serde(rename = "tops")]
    tops: [u8; 3],
    #[serde(rename = "medals")]
    medals: u8,
}

impl Supply {
    /// What a medal is worth.
    pub const MEDAL_POINTS: u16 = 5;
    /// The supply at the start of a game.
    pub const FULL: Self = Self { tops: [15; 3], medals: 20 };

    /// The value of a pile's top card, which is also how many it has left.
    pub fn top(self, pile: Trait) -> u8 {
        self.tops[pile as usize]
    }

    /// How many medals are left.
    pub fn medals(self) -> u8 {
        self.medals
    }

    /// The pile and value of each card in `take`.
    pub fn cards(self, take: Take) -> impl Iterator<Item = (Trait, u8)> {
        Trait::ALL.into_iter().flat_map(move |pile| {
            (1..=self.top(pile)).rev().take(take.count(pile).into()).map(move |value| (pile, value))
        })
    }

    /// Every way to score these areas, best first: most points, then most race cards, then most
    /// weapon cards. An order that only wastes a card is left out, since scoring cannot be declined.
    pub(super) fn gains(self, scored: [Option<Scored>; 3]) -> Vec<Gain> {
        let mut takes = vec![];
        self.for_each_take(scored, Take::default(), &mut |take| takes.push(take));
        let wasteful =
            |take: Take| takes.iter().any(|&other| other != take && other.includes(take));
        let mut gains: Vec<_> = takes
            .iter()
            .filter(|&&take| !wasteful(take))
            .map(|&take| self.gain(scored, take))
            .collect();
        gains.sort_unstable_by_key(|gain| Reverse((gain.points, gain.take)));
        gains.dedup();
        gains
    }

    pub(super) fn pay(&mut self, gain: Gain) {
        self.medals -= gain.medals;
        for pile in gain.take.piles() {
            self.tops[pile as usize] -= 1;
        }
    }

    /// Tries the areas in every order, each with every pile that it may choose.
    fn for_each_take(
        self,
        scored: [Option<Scored>; 3],
        so_far: Take,
        visit: &mut impl FnMut(Take),
    ) {
        let mut finished = true;
        for (index, area) in scored.into_iter().enumerate() {
            let mut rest = scored;
            rest[index] = None;
            for pile in area.into_iter().flat_map(Scored::traits) {
                if so_far.count(pile) < self.top(pile) {
                    finished = false;
                    self.for_each_take(rest, so_far.plus(pile), visit);
                }
            }
        }
        if finished {
            visit(so_far);
        }
    }

    fn gain(self, scored: [Option<Scored>; 3], take: Take) -> Gain {
        // An area is due a medal for each matching trait after its first.
        let due: usize = scored.into_iter().flatten().map(|area| area.traits().count() - 1).sum();
        let medals = self.medals.min(due as u8);
        let cards: u16 = self.cards(take).map(|(_, value)| u16::from(value)).sum();
        Gain { take, medals, points: cards + u16::from(medals) * Self::MEDAL_POINTS }
    }
}
