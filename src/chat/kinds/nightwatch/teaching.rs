//! What lessons say of Night Watch.

use super::wording::{area_name, emojis, trait_name};
use crate::chat::base::say;
use crate::ids::Language;
use crate::puzzles::lessons::nightwatch::Miss;
use crate::rules::nightwatch::{Card, Trait};

pub fn tell_miss(language: Language, miss: Miss) -> String {
    let Miss::TooFewTraits { area, cards, wanted } = miss else {
        return say!(language, "miss-no-area");
    };
    let traits = Trait::ALL.map(|of| compare(language, cards, of)).join("\n");
    say!(
        language,
        "miss-too-few-traits",
        area = area_name(language, area),
        wanted = wanted,
        traits = traits
    )
}

/// "race 🐱🐱🐱🐸: no match".
fn compare(language: Language, cards: [Card; 4], of: Trait) -> String {
    let shown = cards.map(|card| emojis(card)[of as usize]);
    let values = (0..shown.len()).filter(|&index| !shown[..index].contains(&shown[index])).count();
    say!(
        language,
        "miss-trait",
        name = trait_name(language, of),
        cards = shown.concat(),
        values = values
    )
}
