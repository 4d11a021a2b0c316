//! Commands, controls and wording, the same for every front end. It decides nothing: that is the host's job.
//!
//! A front end turns its events into [`Request`]s, and shows the [`Reply`] and [`Message`]s that come
//! back. Text is in Discord's flavour of Markdown. Each row imports only from those after it:
//!
//! | Module | Its job |
//! |---|---|
//! | `dispatch`, `owed` | Take a request, or work that is owed, to its room |
//! | `commands` | Lists the features |
//! | `admin`, `events`, `games`, `home`, `learning`, `matchmaking`, `people`, `standings`, `study` | The rooms: each has its features' commands, controls, handlers and announcements. Of another room, it knows only the `controls` |
//! | `handling` | What a feature is made of |
//! | `views` | What several features show: boards, names and terms |
//! | `kinds` | Each kind of game's texts, typed moves and picker |
//! | `base` | Messages and translations |

mod admin;
mod base;
pub mod commands;
mod dispatch;
mod events;
mod games;
mod handling;
mod home;
mod kinds;
mod learning;
mod matchmaking;
mod owed;
mod people;
mod standings;
mod study;
mod views;

pub use base::{
    Button, Choice, Effect, File, LARGEST_UPLOAD, Message, Pressed, Reply, Row, Style, Tone,
    Upload, page_texts, text::fold,
};
pub use base::{LONGEST_ID, LONGEST_NUMBERED_ID};
pub use dispatch::{DirectRequest, Input, Request, handle, handle_direct, watch_review};
pub use games::threads::{fixture_thread_name, thread_name};
pub use handling::problem::apology;
pub use handling::{Invocation, Value};
pub use owed::{word_answer, word_direct, word_notice, word_update};
pub use views::board::{animation_of, picture_of, sample_board};

/// What reads typed text and ids, for `tests/fuzz`.
pub mod parsers {
    pub use crate::chat::base::picker::{Picker, Previews};
    pub use crate::chat::base::{seasons, times, wall_time::WallTime, zones};
    pub use crate::chat::kinds::{MoveField, MoveText, read_move, suggest};

    use crate::chat::{Message, commands, kinds};
    use crate::rules::View;

    /// Whether any feature reads the id.
    pub fn is_control(id: &str) -> bool {
        commands::read_control(id).is_some()
    }

    /// What a step leads to in the picker, and in a trial of cards.
    pub fn panels(picker: &Picker<'_>, view: View<'_>, step: &str) -> Vec<Message> {
        let trial = match view {
            View::NightWatch(table) if !table.is_setting_up() => {
                kinds::try_cards(picker, table, step)
            }
            _ => None,
        };
        kinds::pick(picker, view, step).into_iter().chain(trial).map(|it| it.message).collect()
    }
}
