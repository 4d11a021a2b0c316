//! What reviews and lessons say of any game.

use super::{hive, nightwatch};
use crate::chat::base::say;
use crate::computer::review::{Opinion, Reason};
use crate::ids::Language;
use crate::puzzles::lessons::Miss;
use crate::rules::{Report, View};

/// What a move does, without saying whose it is.
pub fn foretell(language: Language, report: Report) -> String {
    match report {
        Report::Hive(turn) => hive::foretell(language, turn),
        Report::NightWatch(report) => nightwatch::foretell(language, report),
    }
}

pub fn tell_opinion(language: Language, view: View<'_>, opinion: Opinion) -> Option<String> {
    match view {
        View::Hive(game) => hive::tell_opinion(language, game, opinion),
        View::NightWatch(_) => None,
    }
}

pub fn tell_miss(language: Language, miss: Miss) -> String {
    match miss {
        Miss::Hive(miss) => hive::tell_miss(language, miss),
        Miss::NightWatch(miss) => nightwatch::tell_miss(language, miss),
    }
}

pub fn tell_reason(language: Language, reason: Reason) -> String {
    let name = |piece| hive::full_name(language, piece);
    match reason {
        Reason::WinsIn(moves) => say!(language, "reason-wins", moves = moves),
        Reason::StopsWinIn(moves) => say!(language, "reason-stops-win", moves = moves),
        Reason::Frees(piece) => say!(language, "reason-frees", piece = name(piece)),
        Reason::Pins(piece) => say!(language, "reason-pins", piece = name(piece)),
        Reason::Covers(piece) => say!(language, "reason-covers", piece = name(piece)),
        Reason::GivesQueenRoom(count) => say!(language, "reason-gives-room", count = count),
        Reason::ClosesIn(count) => say!(language, "reason-closes-in", count = count),
        Reason::BringsIn(bug) => {
            say!(language, "reason-brings-in", bug = hive::bug_name(language, bug))
        }
        Reason::Scores { points, played } => {
            say!(language, "reason-scores", points = points, played = played)
        }
        Reason::AvoidsReply(turn) => {
            say!(language, "reason-avoids", play = hive::foretell(language, turn))
        }
        Reason::SetsUp(points) => say!(language, "reason-sets-up", points = points),
        Reason::Denies(points) => say!(language, "reason-denies", points = points),
        Reason::KeepsAreas(count) => say!(language, "reason-keeps-areas", count = count),
    }
}
