//! What reviews, puzzles and lessons say of Hive.

use super::refusals::refused;
use super::step::Step;
use super::wording::{bug_name, foretell, full_name, seat_name, short_name};
use crate::chat::base::say;
use crate::computer::review::Opinion;
use crate::ids::Language;
use crate::puzzles::lessons::hive::Miss;
use crate::rules;
use crate::rules::hive::{Game, Move};

pub fn tell_opinion(language: Language, game: &Game, opinion: Opinion) -> Option<String> {
    let rules::Move::Hive(best) = opinion.best else { return None };
    let play = foretell(language, game.clone().play(best).ok()?);
    let colour = seat_name(language, game.to_move().seat());
    Some(match opinion.wins_in {
        Some(moves) => say!(language, "opinion-wins", colour = colour, moves = moves, play = play),
        None => say!(
            language,
            "opinion",
            colour = colour,
            percent = opinion.chance.percent(),
            play = play
        ),
    })
}

/// It gives away the piece, and not the cell. With it comes the picker's step for that piece.
pub fn hint(language: Language, game: &Game, play: Move) -> Option<(String, String)> {
    let turn = game.clone().play(play).ok()?;
    let Move::Play(piece, _) = play else { return None };
    let own = short_name(language, piece);
    let (text, step) = match (turn.thrower, turn.from) {
        (Some(_), _) => (
            say!(language, "puzzle-hint-throw", piece = full_name(language, piece)),
            Step::Thrown(piece),
        ),
        (None, Some(_)) => (say!(language, "puzzle-hint-move", piece = own), Step::Piece(piece, 0)),
        (None, None) => (say!(language, "puzzle-hint-place", piece = own), Step::Piece(piece, 0)),
    };
    Some((text, step.to_string()))
}

pub fn tell_miss(language: Language, miss: Miss) -> String {
    match miss {
        Miss::Placed => say!(language, "miss-placed"),
        Miss::OtherBug(wanted) => {
            say!(language, "miss-other-bug", bug = bug_name(language, wanted))
        }
        Miss::NotBesideQueen => say!(language, "miss-not-beside-queen"),
        Miss::NotOnQueen => say!(language, "miss-not-on-queen"),
        Miss::QueenNotThrown => say!(language, "miss-queen-not-thrown"),
        Miss::NotPinned => say!(language, "miss-not-pinned"),
        Miss::CannotReach(refusal) => {
            say!(language, "miss-cannot-reach", why = refused(language, refusal))
        }
        Miss::OtherCell => say!(language, "miss-other-cell"),
    }
}
