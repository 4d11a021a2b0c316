//! Night Watch moves as people type them.

use super::wording::trait_name;
use crate::chat::base::say;
use crate::chat::base::text::{fold, quote};
use crate::ids::Language;
use crate::rules::nightwatch::{Move, Placement, Table, Trait};

pub fn words(typed: &str) -> impl Iterator<Item = &str> {
    typed.split([' ', ',', '、', '/', '+']).filter(|word| !word.is_empty())
}

fn read_pile(word: &str) -> Option<Trait> {
    Trait::ALL.into_iter().find(|&pile| {
        Language::ALL.into_iter().any(|language| fold(&trait_name(language, pile)) == word)
    })
}

/// `typed` is folded.
pub fn read_move(language: Language, table: &Table, typed: &str) -> Result<Move, String> {
    let digits: String = words(typed).filter(|&word| word != "arrange").collect();
    match digits.parse() {
        Ok(arrangement) => return Ok(Move::Arrange(arrangement)),
        Err(_) if table.is_setting_up() => return Err(say!(language, "nightwatch-how-to-arrange")),
        Err(_) => {}
    }
    // The space after the slot is optional.
    let (slot, rest) = typed.split_at_checked(1).unwrap_or((typed, ""));
    let slot = slot.parse().ok().filter(|_| !rest.starts_with(|c: char| c.is_ascii_digit()));
    let slot = slot.ok_or_else(|| say!(language, "nightwatch-which-card"))?;
    let mut rest = words(rest);
    let cell = rest
        .next()
        .and_then(|cell| cell.parse().ok())
        .ok_or_else(|| say!(language, "nightwatch-which-cell"))?;
    let pile = |word| {
        read_pile(word).ok_or_else(|| say!(language, "nightwatch-which-pile", text = quote(word)))
    };
    Ok(Move::Place(Placement { slot, cell, take: rest.map(pile).collect::<Result<_, _>>()? }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::nightwatch::tests::{arranged, dealt};

    fn read(table: &Table, typed: &str) -> Result<String, String> {
        read_move(Language::English, table, &fold(typed)).map(|play| play.to_string())
    }

    #[test]
    fn an_arrangement_is_four_digits_however_spaced() {
        let game = dealt(2, "");
        for typed in ["3 1 4 2", "3142", "３，１，４，２", "arrange 3 1 4 2"] {
            assert_eq!(read(game.table(), typed).unwrap(), "arrange 3 1 4 2", "{typed}");
        }
        assert!(read(game.table(), "3 1 1 2").unwrap_err().contains("each once"));
    }

    #[test]
    fn a_placement_is_slot_cell_and_piles_in_either_language() {
        let game = arranged(2, "");
        for typed in ["2 a1 weapon race", "2A1 Race, weapon", "２　ａ１　武器、人種"] {
            assert_eq!(read(game.table(), typed).unwrap(), "2 a1 race weapon", "{typed}");
        }
        assert!(read(game.table(), "21 a1").unwrap_err().contains("1 to 4"));
        assert!(read(game.table(), "2 e5").unwrap_err().contains("a1"));
        assert!(read(game.table(), "2 a1 gold").unwrap_err().contains("gold"));
    }
}
