//! Why a Hive move is not allowed, in words.

use super::wording::{bug_name, full_name, how_it_moves, short_name};
use crate::chat::base::say;
use crate::ids::Language;
use crate::rules::hive::{Bug, Piece, Refusal};

pub fn refused(language: Language, refusal: Refusal) -> String {
    let bug = |piece: Piece| bug_name(language, piece.bug());
    match refusal {
        Refusal::GameOver => say!(language, "game-over"),
        Refusal::CannotPass => say!(language, "hive-cannot-pass"),
        Refusal::NotInGame { bug: missing } => {
            say!(language, "hive-not-in-game", bug = bug_name(language, missing))
        }
        Refusal::NotYours { piece } => say!(language, "hive-not-yours", bug = bug(piece)),
        Refusal::UnknownReference { piece } => {
            say!(language, "hive-unknown-reference", piece = full_name(language, piece))
        }
        Refusal::NoDestination => say!(language, "hive-no-destination"),
        Refusal::OutOfOrder { next, .. } => {
            say!(language, "hive-out-of-order", next = short_name(language, next))
        }
        Refusal::QueenTooEarly => say!(language, "hive-queen-too-early"),
        Refusal::QueenDue => say!(language, "hive-queen-due"),
        Refusal::QueenNotPlaced => say!(language, "hive-queen-not-placed"),
        Refusal::PlacedOnTop => say!(language, "hive-placed-on-top"),
        Refusal::TouchesEnemy => say!(language, "hive-touches-enemy"),
        Refusal::NowhereToPlace => say!(language, "hive-nowhere-to-place"),
        Refusal::Detached => say!(language, "hive-detached"),
        Refusal::AlreadyThere { piece } => say!(language, "hive-already-there", bug = bug(piece)),
        Refusal::Covered { piece, by } if piece.bug() == Bug::Pillbug => {
            say!(language, "hive-covered-pillbug", by = full_name(language, by))
        }
        Refusal::Covered { piece, by } => {
            say!(language, "hive-covered", bug = bug(piece), by = full_name(language, by))
        }
        Refusal::Stunned { piece } => say!(language, "hive-stunned", bug = bug(piece)),
        Refusal::SplitsHive { piece } => say!(language, "hive-splits", bug = bug(piece)),
        Refusal::CannotClimb { piece } => say!(language, "hive-cannot-climb", bug = bug(piece)),
        Refusal::Gate { piece } => say!(language, "hive-gate", bug = bug(piece)),
        Refusal::LosesTouch { piece } => say!(language, "hive-loses-touch", bug = bug(piece)),
        Refusal::OutOfReach { piece } => {
            let rule = how_it_moves(language, piece.bug());
            say!(language, "hive-out-of-reach", bug = bug(piece), rule = rule)
        }
        Refusal::NothingToCopy { .. } => say!(language, "hive-nothing-to-copy"),
        Refusal::JustMoved { piece } => say!(language, "hive-just-moved", bug = bug(piece)),
        Refusal::ThrowFromStack { piece } => {
            say!(language, "hive-throw-from-stack", bug = bug(piece))
        }
        Refusal::ThrowOutOfReach { thrower } => {
            say!(language, "hive-throw-out-of-reach", bug = bug(thrower))
        }
        Refusal::NoLanding { thrower } => say!(language, "hive-no-landing", bug = bug(thrower)),
        Refusal::NoThrower { piece } => say!(language, "hive-no-thrower", bug = bug(piece)),
        Refusal::NowhereToGo { piece } => {
            let rule = how_it_moves(language, piece.bug());
            say!(language, "hive-nowhere-to-go", bug = bug(piece), rule = rule)
        }
    }
}
