//! Commands, controls and wording, the same for every front end. It decides nothing: that is the host's job.
//!
//! A front end turns its events into [`Request`]s, and shows the [`Reply`] and [`Message`]s that come
//! back. Text is in Discord's flavour of Markdown. Each room imports only from those after it:
//!
//! | Room | Its job |
//! |---|---|
//! | `dispatch` | Takes a request to its handler |
//! | `commands` | The command table, and its typed parse |
//! | `handlers` | Carries out requests, a file a feature |
//! | `announcements` | Words what is owed |
//! | `views` | What both of those show: boards, leaderboards and a game's buttons |
//! | `games` | Each game's texts, typed moves and picker |
//! | `base` | Messages, controls and translations |

mod announcements;
mod base;
pub mod commands;
mod dispatch;
mod games;
mod handlers;
mod views;

pub use announcements::{
    fixture_thread_name, thread_name, word_answer, word_direct, word_notice, word_update,
};
pub use base::{
    Button, Choice, Effect, File, LARGEST_UPLOAD, Message, Reply, Row, Style, Tone, Upload,
    page_texts, text::fold,
};
pub use commands::{Invocation, Value};
pub use dispatch::{DirectRequest, Input, Request, handle, handle_direct, watch_review};
pub use handlers::problem::apology;
pub use views::board::{animation_of, picture_of, sample_board};
