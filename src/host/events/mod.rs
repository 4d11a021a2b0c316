//! Running tournaments: who may, what they may ask for, and the games that follow.
//!
//! A tournament and its games tell each other things through jobs, so that no move waits for a tournament's lock.

mod change;
mod creating;
mod entries;
mod games;
mod looking;
mod organiser;
mod organising;
mod starting;

pub use change::Stage;
pub use creating::{TournamentProposal, create_tournament};
pub(super) use entries::erase_from_tournament;
pub use entries::{enter, leave_tournament, remove_entrant};
pub use games::{
    call_off, record_stall, report_result, start_fixture, tournament_awaiting_thread,
    withdraw_from_game,
};
pub use looking::{
    HoldUp, Overview, hold_ups, is_in_a_tournament, is_ruled, overview, tournament,
    tournament_here, tournaments,
};
pub use organiser::{Organiser, as_organiser};
pub use organising::{RulingProposal, cancel_tournament, rule};
pub(super) use starting::start_on_time;
pub use starting::start_tournament;
