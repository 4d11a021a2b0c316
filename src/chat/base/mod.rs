//! What every other room is built from: messages, controls and translations.

mod control;
mod double_tap;
mod drawing;
mod help;
mod message;
pub mod names;
pub mod page_texts;
pub mod picker;
pub mod seasons;
pub mod spreadsheet;
mod tap;
pub mod text;
pub mod times;
mod upload;
pub mod wall_time;
pub mod words;
pub mod zones;

pub use control::{Control, QuestionControl, short_source};
pub use control::{LONGEST_ID, LONGEST_NUMBERED_ID};
pub use double_tap::Pressed;
pub use drawing::{in_one_heap, labels, off_thread, slowly_off_thread};
pub use help::{HelpPage, HelpTopic};
pub use message::{Button, Choice, Effect, File, Message, Reply, Row, Style, Tone};
pub use tap::Tap;
pub use upload::{LARGEST_UPLOAD, Upload};
pub use words::{lines_within, list, list_within};
pub(crate) use words::{say, translated};
