//! Night Watch in the chat.

mod input;
mod picker;
mod suggestions;
mod teaching;
mod trial;
mod wording;

pub use input::read_move;
pub use picker::{pick, preview};
pub use suggestions::{is_whole_move, suggest, whole_move};
pub use teaching::{hint, tell_miss, tell_reason};
pub use trial::try_cards;
pub use wording::{alt_text, call_to_act, describe, foretell, help_page, refused, tell, why_over};
