//! What reviews, puzzles and lessons say of Hive.

use super::refusals::refused;
use super::step::Step;
use super::wording::{bug_name, foretell, full_name, seat_name, short_name};
use crate::chat::base::say;
use crate::computer::review::hive::{Fact, Reason};
use crate::computer::review::{Branch, Opinion};
use crate::ids::Language;
use crate::puzzles::lessons::hive::Miss;
use crate::rules;
use crate::rules::hive::{Bug, Colour, Game, Move, Piece};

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

pub fn tell_reason(language: Language, reason: Reason) -> String {
    match reason {
        Reason::WinsIn(moves) => say!(language, "reason-wins", moves = moves),
        Reason::AllowsWinIn(colour, moves) => {
            say!(
                language,
                "reason-allows-win",
                colour = seat_name(language, colour.seat()),
                moves = moves
            )
        }
        Reason::Comes { branch, turns, fact } => {
            let fact = tell_fact(language, fact);
            match branch {
                Branch::Played => say!(language, "reason-played", turns = turns, fact = fact),
                Branch::Best => say!(language, "reason-best", turns = turns, fact = fact),
            }
        }
    }
}

/// A clause that begins with a side's name.
pub fn tell_fact(language: Language, fact: Fact) -> String {
    let name = |piece| full_name(language, piece);
    let queen = |colour| name(Piece::first(colour, Bug::Queen));
    let side = |colour: Colour| seat_name(language, colour.seat());
    match fact {
        Fact::QueenSurrounded(colour) => {
            say!(language, "fact-queen-surrounded", queen = queen(colour))
        }
        Fact::QueenTrapped(colour) => say!(language, "fact-queen-trapped", queen = queen(colour)),
        Fact::QueenFreed(colour) => say!(language, "fact-freed", piece = queen(colour)),
        Fact::PillbugShutDown(colour) => {
            say!(language, "fact-pillbug-shut-down", colour = side(colour))
        }
        Fact::PillbugGuards(colour) => say!(language, "fact-pillbug-guards", colour = side(colour)),
        Fact::QueenCrowded(colour, count) => {
            say!(language, "fact-queen-crowded", queen = queen(colour), count = count)
        }
        Fact::QueenEased(colour, count) => {
            say!(language, "fact-queen-eased", queen = queen(colour), count = count)
        }
        Fact::NoRoomToPlace(colour) => say!(language, "fact-no-room", colour = side(colour)),
        Fact::Covered(piece) => say!(language, "fact-covered", piece = name(piece)),
        Fact::Pinned(piece) => say!(language, "fact-pinned", piece = name(piece)),
        Fact::Blocked(piece) => say!(language, "fact-blocked", piece = name(piece)),
        Fact::Freed(piece) => say!(language, "fact-freed", piece = name(piece)),
    }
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
