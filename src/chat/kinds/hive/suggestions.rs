//! Suggestions while a Hive move is typed. All text here is folded.

use super::choices::{Action, Choices, Destination, Verb};
use super::grammar::Sentence;
use super::wording::place_name;
use crate::chat::base::{Choice, say};
use crate::chat::kinds::typed::{MoveField, MoveText, matching};
use crate::ids::Language;
use crate::rules::hive::{Game, Move};

pub fn suggest(language: Language, game: &Game, text: &MoveText, field: MoveField) -> Vec<Choice> {
    let choices = Choices::new(game);
    let named = Sentence::read_piece(&text.what).ok().map(|sentence| {
        let pieces = sentence.pieces(game);
        let mut actions = choices.actions();
        actions.retain(|action| {
            pieces.contains(&action.piece) && sentence.verb.is_none_or(|verb| verb == action.verb)
        });
        actions
    });
    match field {
        MoveField::What => {
            let named = [named.unwrap_or_default(), throws_by(game, &choices, &text.what)].concat();
            actions(language, &choices, &text.what, &named)
        }
        MoveField::Where => {
            let actions = named.unwrap_or_else(|| choices.actions());
            matching(cells(language, game, &choices, &actions), &text.place)
        }
        MoveField::Take => vec![],
    }
}

/// The throws of the piece that is named, since a player looks for them under the pillbug.
fn throws_by(game: &Game, choices: &Choices, typed: &str) -> Vec<Action> {
    let may_throw = |sentence: &Sentence| sentence.verb.is_none_or(|verb| verb == Verb::Throw);
    let throwers =
        Sentence::read_piece(typed).ok().filter(may_throw).map(|named| named.pieces(game));
    let thrown = throwers.into_iter().flatten().flat_map(|thrower| choices.thrown_by(thrower));
    thrown.map(|piece| Action { verb: Verb::Throw, piece }).collect()
}

/// Whether the text goes as far as to name a cell.
pub fn is_whole_move(typed: &str) -> bool {
    Sentence::read(typed).is_ok_and(|sentence| !sentence.place.is_empty())
}

pub fn whole_move(language: Language, game: &Game, play: Move) -> Option<Choice> {
    spelled_out(language, game, play).map(|(typed, meaning)| Choice::explained(typed, &meaning))
}

/// A legal move, spelled so that it can mean no other, and what it does.
pub fn spelled_out(language: Language, game: &Game, play: Move) -> Option<(String, String)> {
    let to = Choices::new(game).find(|to| to.play() == play)?;
    let place = place_name(language, game.notate(play));
    let meaning =
        say!(language, "hive-whole-move", action = to.action.label(language), place = place);
    Some((format!("{} {}", to.action.piece, to.number), meaning))
}

/// The `named` actions, or else whichever have what was typed in their label.
fn actions(language: Language, choices: &Choices, typed: &str, named: &[Action]) -> Vec<Choice> {
    let all = choices.actions();
    let choice = |action: &Action| {
        let has_another = all.iter().any(|other| other.piece == action.piece && other != action);
        let verb = match action.verb {
            Verb::Move if has_another => "move ",
            Verb::Throw if has_another => "throw ",
            _ => "",
        };
        Choice::new(action.label(language), format!("{verb}{}", action.piece))
    };
    // One letter names a bug, but is more likely the start of a word.
    if named.is_empty() || typed.len() == 1 {
        matching(all.iter().map(choice).collect(), typed)
    } else {
        named.iter().map(choice).collect()
    }
}

/// The cells that any of `actions` reaches: "17 · right of Black's queen".
fn cells(language: Language, game: &Game, choices: &Choices, actions: &[Action]) -> Vec<Choice> {
    let mut cells: Vec<_> =
        actions.iter().flat_map(|&action| choices.destinations(action)).collect();
    cells.sort_by_key(|to| to.number);
    cells.dedup_by_key(|to| to.number);
    let choice = |to: &Destination| {
        Choice::explained(to.number, &place_name(language, game.notate(to.play())))
    };
    cells.iter().map(choice).collect()
}
