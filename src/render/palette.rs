//! The fixed palette: named inks, and the ramps between them that smooth every edge.

use std::fmt;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// A colour, as its index in the palette. Displayed as in CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ink(pub u8);

macro_rules! inks {
    ($($name:ident $rgb:literal)+) => {
        #[expect(clippy::upper_case_acronyms, reason = "the variants only number the constants")]
        enum Index { $($name),+ }
        $(pub const $name: Ink = Ink(Index::$name as u8);)+
        const NAMED: &[u32] = &[$($rgb),+];
    };
}

// The art uses these same values. Any other colour in it becomes the nearest in the palette.
inks! {
    NIGHT 0x12151f  PANEL 0x1f2536  SLATE 0x323b54  MIST 0x9aa6c0
    IVORY 0xf8f1de  BONE 0xcbbd9a   ONYX 0x23252d   ASH 0x7b8296
    FELT 0x24565a   MOSS 0x367574   POND 0x2a6064   SAGE 0x9cc7c3
    GOLD 0xffc940   AMBER 0xb87400  TAN 0xdba06a    BROWN 0x7d4524
    LILAC 0xbd9cff  VIOLET 0x6b3fb5 LIME 0x86d672   GREEN 0x2d8035
    SKY 0x6fb9f7    BLUE 0x1c64b8   SILVER 0xc3cbd9 STEEL 0x4c5668
    CORAL 0xff8a7a  RED 0xcc2f2b    AQUA 0x5fe0d0   TEAL 0x0b8583
    // The faiths, from dark to light.
    EMBER 0xbb302b  OCEAN 0x4f9cf0  LEAF 0x7ddb8e   STRAW 0xfff395
}

/// Each background, and the inks that often meet it. Other pairs borrow the nearest step of any ramp.
const RAMPS: &[(Ink, &[Ink])] = &[
    (NIGHT, &[IVORY, MIST, FELT, GOLD, TAN, LIME, SKY, CORAL, AQUA, GREEN, VIOLET, BONE, MOSS]),
    (NIGHT, &[EMBER, OCEAN, LEAF, STRAW]),
    (POND, &[SAGE]),
    (IVORY, &[AMBER, BROWN, VIOLET, GREEN, BLUE, STEEL, RED, TEAL, BONE, MOSS, ONYX, MIST]),
    (ONYX, &[GOLD, TAN, LILAC, LIME, SKY, SILVER, CORAL, AQUA, ASH]),
    (PANEL, &[SLATE, MIST, GOLD, SKY, CORAL, LIME, LILAC]),
    (FELT, &[MOSS, GOLD, AQUA]),
    (MOSS, &[AQUA]),
    (SLATE, &[GOLD, IVORY, MIST]),
];

/// How many colours a ramp has between its ends. More would be no smoother to the eye, and compress worse.
const STEPS: u32 = 3;

/// What the inks of Hive's table become while it is being explored.
const EXPLORING: [(Ink, u32); 4] =
    [(FELT, 0x43346e), (MOSS, 0x62519a), (POND, 0x4d3d7c), (SAGE, 0xcbbdf0)];

static COLOURS: LazyLock<Vec<[u8; 3]>> = LazyLock::new(|| colours(&[]));

/// Every colour, with some inks `replaced`.
fn colours(replaced: &[(Ink, u32)]) -> Vec<[u8; 3]> {
    let named = |ink: Ink| {
        let replacement = replaced.iter().find(|&&(old, _)| old == ink).map(|&(_, new)| new);
        let [_, rgb @ ..] = replacement.unwrap_or(NAMED[usize::from(ink.0)]).to_be_bytes();
        rgb
    };
    let mut colours: Vec<_> = (0..NAMED.len() as u8).map(Ink).map(named).collect();
    for &(background, inks) in RAMPS {
        for &ink in inks {
            for step in 1..=STEPS {
                let alpha = (255 * step / (STEPS + 1)) as u8;
                colours.push(mix(named(ink), named(background), alpha));
            }
        }
    }
    colours
}

/// The palette as a PNG holds it.
pub fn bytes() -> &'static [u8] {
    COLOURS.as_flattened()
}

/// The same, for a board that is being explored.
pub fn bytes_for_exploring() -> &'static [u8] {
    static OTHERS: LazyLock<Vec<[u8; 3]>> = LazyLock::new(|| colours(&EXPLORING));
    OTHERS.as_flattened()
}

fn mix(over: [u8; 3], under: [u8; 3], alpha: u8) -> [u8; 3] {
    let alpha = alpha as u32;
    let channel =
        |i: usize| ((over[i] as u32 * alpha + under[i] as u32 * (255 - alpha)) / 255) as u8;
    [channel(0), channel(1), channel(2)]
}

impl Ink {
    /// The palette's closest colour, judged on six bits a channel.
    pub fn nearest([red, green, blue]: [u8; 3]) -> Self {
        /// Each slot holds its answer plus one, or 0 until it is found. Threads that race store the
        /// same value.
        static CACHE: [AtomicU8; 1 << 18] = [const { AtomicU8::new(0) }; 1 << 18];

        let slot = (red as usize >> 2) << 12 | (green as usize >> 2) << 6 | blue as usize >> 2;
        let cached = &CACHE[slot];
        match cached.load(Relaxed) {
            0 => {
                // Searching from the middle of the slot gives one answer for every colour in it.
                let ink = Self::search([red, green, blue].map(|channel| channel & !3 | 2));
                cached.store(ink.0 + 1, Relaxed);
                ink
            }
            found => Self(found - 1),
        }
    }

    /// This ink laid on `under`, with an `alpha` of 255 hiding it.
    pub fn over(self, under: Self, alpha: u8) -> Self {
        let colours = COLOURS.as_slice();
        Self::nearest(mix(colours[self.0 as usize], colours[under.0 as usize], alpha))
    }

    /// A named ink wins if it is as close as six bits can tell, so flat colours stay exact.
    fn search(wanted: [u8; 3]) -> Self {
        // This is the distance of a colour that is out by 2 in every channel.
        const ROUNDING_ERROR: i32 = 7 * 2 * 2;
        let distance = |&(index, colour): &(usize, &[u8; 3])| {
            let gap = |i: usize| (colour[i] as i32 - wanted[i] as i32).pow(2);
            let distance = 2 * gap(0) + 4 * gap(1) + gap(2);
            if index < NAMED.len() && distance <= ROUNDING_ERROR { 0 } else { distance }
        };
        Self(COLOURS.iter().enumerate().min_by_key(distance).map_or(0, |(index, _)| index as u8))
    }
}

impl fmt::Display for Ink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = COLOURS[usize::from(self.0)];
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_index_and_its_successor_fit_a_byte() {
        assert!(COLOURS.len() <= 255, "{} colours", COLOURS.len());
    }

    #[test]
    fn named_inks_are_their_own_nearest() {
        for (index, &colour) in COLOURS.iter().enumerate().take(NAMED.len()) {
            assert_eq!(Ink::nearest(colour), Ink(index as u8));
        }
    }
}
