//! A plan's line, in words.

use crate::chat::base::names::SeatNames;
use crate::chat::base::text::fitting;
use crate::chat::base::{list, say};
use crate::chat::kinds;
use crate::ids::Language;
use crate::rules::hive::{Move, Turn};
use crate::rules::{Game, View};

/// In UTF-16 units. The longest line fits in notation, and there is room left in a message for a question.
pub const ROOM_FOR_LINE: usize = 1_100;

/// Each move and its reply, in notation if words would not fit in `room`, and then any end that the last
/// reply puts to the game. The `turns` go on from `game`.
pub fn tell_line(
    language: Language,
    names: &SeatNames,
    game: &Game,
    turns: &[Turn],
    room: usize,
) -> String {
    let (own_move, exchanges) = turns.as_rchunks();
    let foretell = |turn| kinds::foretell_turn(language, turn);
    let in_words = |&[theirs, own]: &[Turn; 2]| {
        let name = names.bold(theirs.by.seat());
        say!(language, "plan-exchange", name = name, play = foretell(theirs), reply = foretell(own))
    };
    let in_notation =
        |[theirs, own]: &[Turn; 2]| format!("`{}` → `{}`", theirs.notation, own.notation);

    let mut lines = Vec::from_iter(
        own_move.first().map(|&turn| say!(language, "plan-own-move", play = foretell(turn))),
    );
    match fitting(exchanges.iter().map(in_words), room) {
        (all, 0) => lines.extend(all),
        _ => lines.push(say!(
            language,
            "plan-pairs",
            pairs = list(language, exchanges.iter().map(in_notation))
        )),
    }
    lines.extend(ending(language, game, turns));
    lines.join("\n")
}

fn ending(language: Language, game: &Game, turns: &[Turn]) -> Option<String> {
    let View::Hive(game) = game.view() else { return None };
    let mut game = game.clone();
    for turn in turns {
        game.play(turn.play).ok()?;
    }
    if game.must_pass() {
        game.play(Move::Pass).ok()?;
    }
    Some(kinds::foretell_outcome(language, game.outcome()?, turns.last()?.by))
}
