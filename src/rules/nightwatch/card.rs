//! Member cards and their three traits.

use serde::{Deserialize, Serialize};

use super::Players;

macro_rules! keyed {
    ($(#[$doc:meta])* $name:ident: $count:literal { $($variant:ident $key:literal),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $(#[doc = concat!("`", $key, "` in notation.")] $variant),+
        }

        impl $name {
            /// Every value, in the rulebook's order.
            pub const ALL: [Self; $count] = [$(Self::$variant),+];

            /// The value's name in notation.
            pub const fn key(self) -> &'static str {
                [$($key),+][self as usize]
            }

            /// The value with this name, in any case.
            pub fn from_key(key: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|value| value.key().eq_ignore_ascii_case(key))
            }
        }
    };
}

keyed! {
    /// One of the three things that a card shows. Each has its own pile of score cards.
    Trait: 3 { Race "race", Weapon "weapon", Faith "faith" }
}
keyed! {
    /// A member's people.
    Race: 4 { Cat "cat", Frog "frog", Bird "bird", Deer "deer" }
}
keyed! {
    /// What a member carries.
    Weapon: 4 { Sword "sword", Spear "spear", Bow "bow", Staff "staff" }
}
keyed! {
    /// What a member believes in: the sea dragon, the sun, the great tree or the mountain serpent.
    Faith: 4 { Blue "blue", Red "red", Green "green", Yellow "yellow" }
}

/// A member card. Parsed and displayed as `cat-sword-blue`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Card(u8);

impl Card {
    const FACES: u8 = 64;

    /// The card with these traits.
    pub const fn new(race: Race, weapon: Weapon, faith: Faith) -> Self {
        Self(race as u8 | (weapon as u8) << 2 | (faith as u8) << 4)
    }

    /// The whole deck for a game, sorted: each face once, and for four players a second copy of four
    /// that between them show every value once.
    pub fn deck(players: Players) -> Vec<Self> {
        let extras = (0..4).map(|i| Self::new(Race::ALL[i], Weapon::ALL[i], Faith::ALL[i]));
        let mut deck: Vec<_> = (0..Self::FACES).map(Self).collect();
        if players == Players::Four {
            deck.extend(extras);
            deck.sort_unstable();
        }
        deck
    }

    /// The member's people.
    pub const fn race(self) -> Race {
        Race::ALL[self.value(Trait::Race)]
    }

    /// What the member carries.
    pub const fn weapon(self) -> Weapon {
        Weapon::ALL[self.value(Trait::Weapon)]
    }

    /// What the member believes in.
    pub const fn faith(self) -> Faith {
        Faith::ALL[self.value(Trait::Faith)]
    }

    /// Which of a trait's four values the card shows.
    pub(crate) const fn value(self, of: Trait) -> usize {
        (self.0 >> (2 * of as u8) & 3) as usize
    }
}

/// The card with this number in storage. The bits above the three traits are ignored.
impl From<u8> for Card {
    fn from(number: u8) -> Self {
        Self(number % Self::FACES)
    }
}
