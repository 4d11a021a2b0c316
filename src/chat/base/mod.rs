//! What every other room is built from: messages, controls and translations.

mod control;
mod drawing;
mod event_control;
mod help;
mod learning_control;
mod message;
pub mod names;
pub mod page_texts;
pub mod picker;
mod plan_control;
mod review_control;
pub mod seasons;
mod study_control;
mod tap;
pub mod text;
pub mod times;
mod upload;
pub mod words;
pub mod zones;

pub use control::{Control, GameAt, GamesPage, Showing};
pub use drawing::{labels, off_thread, slowly_off_thread};
pub use event_control::EventControl;
pub use help::{HelpPage, HelpTopic};
pub use learning_control::{LessonControl, PuzzleAction, PuzzleControl};
pub use message::{Button, Choice, Effect, File, Message, Reply, Row, Style, Tone};
pub use plan_control::PlanAction;
pub use review_control::{ReviewAction, ReviewControl};
pub use study_control::{StudyAction, StudyAt, StudyControl};
pub use tap::Tap;
pub use upload::{LARGEST_UPLOAD, Upload};
pub use words::{lines_within, list};
pub(crate) use words::{say, translated};
