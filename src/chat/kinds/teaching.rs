//! What reviews, puzzles and lessons say of any game.

use super::{hive, nightwatch};
use crate::chat::base::say;
use crate::computer::review::{self, Opinion, Reason};
use crate::ids::Language;
use crate::puzzles::lessons::Miss;
use crate::render::{Chosen, Focus};
use crate::rules::{Kind, Move, Report, Seat, View};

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
    match reason {
        Reason::Hive(reason) => hive::tell_reason(language, reason),
        Reason::NightWatch(reason) => nightwatch::tell_reason(language, reason),
    }
}

/// The same, beside the position in which it [shows](Reason::place).
pub fn tell_reason_here(language: Language, reason: Reason) -> String {
    match reason {
        Reason::Hive(review::hive::Reason::Comes { fact, .. }) => {
            say!(language, "reason-now", fact = hive::tell_fact(language, fact))
        }
        _ => tell_reason(language, reason),
    }
}

/// It gives away part of a move. With it comes the picker's step for that part.
pub fn puzzle_hint(language: Language, view: View<'_>, play: Move) -> Option<(String, String)> {
    match (view, play) {
        (View::Hive(game), Move::Hive(play)) => hive::hint(language, game, play),
        (View::NightWatch(table), Move::NightWatch(play)) => {
            nightwatch::hint(language, table, play)
        }
        (View::Hive(_) | View::NightWatch(_), _) => None,
    }
}

/// What shows a seat's last move best, to its player.
pub fn own_focus(kind: Kind, seat: Seat) -> Focus {
    match kind {
        Kind::Hive => Focus::LastMove,
        Kind::NightWatch => Focus::Watch(seat, Chosen::new(&[])),
    }
}
