//! Running tournaments: who may, what they may ask for, and the games that follow.
//!
//! A tournament and its games tell each other things through jobs, so that no move waits for a tournament's lock.

mod admitting;
mod change;
mod choices;
mod creating;
mod editing;
mod entries;
mod following;
mod games;
mod looking;
mod organiser;
mod organising;
mod pacing;
mod seeding;
mod starting;

pub use admitting::{add_entrant, replace_entrant};
pub use change::Stage;
pub use choices::{StartTime, TournamentChoices};
pub use creating::{TournamentProposal, create_tournament};
pub use editing::{Edit, edit_tournament};
pub(super) use entries::erase_from_tournament;
pub use entries::{enter, leave_tournament, remove_entrant, sit_out};
pub use following::{follow, game_to_follow};
pub use games::{
    call_off, extend_game, record_stall, report_result, start_fixture, tournament_awaiting_thread,
    withdraw_from_game,
};
pub use looking::{
    HoldUp, Overview, check_meant, hold_ups, is_in_a_tournament, is_ruled, overview,
    taking_entries, tournament, tournament_here, tournaments, without_vacations,
};
pub use organiser::{Organiser, as_organiser};
pub use organising::{RulingProposal, cancel_tournament, rule, rule_on_match};
pub use pacing::{extend, nudge};
pub use seeding::{Placed, placed, seeds};
pub(super) use starting::start_on_time;
pub use starting::start_tournament;
