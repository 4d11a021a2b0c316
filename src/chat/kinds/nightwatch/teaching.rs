//! What reviews, puzzles and lessons say of Night Watch.

use super::wording::{area_name, card_name, emojis, trait_name};
use crate::chat::base::say;
use crate::computer::review::nightwatch::Reason;
use crate::ids::Language;
use crate::puzzles::lessons::nightwatch::Miss;
use crate::rules::nightwatch::{Card, Move, Table, Trait};

pub fn tell_reason(language: Language, reason: Reason) -> String {
    match reason {
        Reason::Scores { points, played } => {
            say!(language, "reason-scores", points = points, played = played)
        }
        Reason::SetsUp { cell, points, .. } => {
            say!(language, "reason-sets-up", cell = cell.to_string(), points = points)
        }
        Reason::Allows { points } => say!(language, "reason-allows-points", points = points),
        Reason::Spoils(area) => say!(language, "reason-spoils", area = area_name(language, area)),
    }
}

/// It gives away the card, and not the cell. With it comes the picker's step for that card.
pub fn hint(language: Language, table: &Table, play: Move) -> Option<(String, String)> {
    let Move::Place(placement) = play else { return None };
    let card = card_name(language, *table.offer().get(placement.slot.index())?);
    Some((say!(language, "puzzle-hint-card", card = card), placement.slot.to_string()))
}

pub fn tell_miss(language: Language, miss: Miss) -> String {
    let (area, cards, wanted) = match miss {
        Miss::OtherCell(area) => {
            return say!(language, "miss-other-area", area = area_name(language, area));
        }
        Miss::TooFewTraits { area, cards, wanted } => (area, cards, wanted),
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
