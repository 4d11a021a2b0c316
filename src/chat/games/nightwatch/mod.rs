//! Night Watch in the chat.

mod input;
mod picker;
mod suggestions;
mod trial;
mod wording;

pub use input::read_move;
pub use picker::{pick, preview};
pub use suggestions::{is_whole_move, suggest, whole_move};
pub use trial::try_cards;
pub use wording::{alt_text, call_to_act, describe, help_page, refused, tell, why_over};
