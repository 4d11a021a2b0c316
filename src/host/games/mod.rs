//! Starting games, finding them and playing them.

mod access;
mod actions;
mod archive;
mod calling;
mod fair_play;
mod finding;
mod limits;
mod lists;
mod open_seats;
mod playing_on;
mod private;
mod proposals;
mod thinking;
mod voting;

pub(super) use access::is_visible_from;
pub use access::{climb, date_of, hint, is_void, record_of, view_game};
pub use actions::{act, relocate};
pub use archive::{ArchivePage, Filter, FinishedGame, archive};
pub(super) use fair_play::{check_fair_play, check_not_live};
pub use finding::{
    game, game_here, game_in_hand, game_to_join, game_to_leave, game_to_play, game_to_review,
    game_to_rule_on, game_to_show, latest_game_with_moves, own_games_here,
};
pub use lists::{
    GameList, games_in_sight, other_games_waiting_on, own_games, private_games, with_open_seats,
};
pub use open_seats::waiting_like;
pub use playing_on::play_on;
pub use private::{Played, act_privately, begin_privately};
pub use proposals::{Draft, Proposal, SeatChoice, Start, draft, draft_rematch, open, rematch};
pub use thinking::think_once;
pub use voting::{
    Credits, MOST_FOLLOWERS, credits, draft_for_crowd, follow, followers, game_in_vote, tally, vote,
};
