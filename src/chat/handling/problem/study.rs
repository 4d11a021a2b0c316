//! Why a line or a plan was not kept.

use crate::chat::base::say;
use crate::chat::kinds;
use crate::ids::Language;
use crate::study::{MOST_LINES, MOST_MOVES, MOST_REPLIES, MOST_REPLIES_IN_LINE, Refusal};

pub fn explain(language: Language, refusal: Refusal) -> String {
    match refusal {
        Refusal::NotHive => say!(language, "explore-not-hive"),
        Refusal::Gone => say!(language, "explore-gone"),
        Refusal::TooManyMoves => say!(language, "explore-too-many", most = MOST_MOVES),
        Refusal::AgainstComputer => say!(language, "plan-against-computer"),
        Refusal::NoReply => say!(language, "plan-no-reply"),
        Refusal::LineTooLong => say!(language, "plan-line-too-long", most = MOST_REPLIES_IN_LINE),
        Refusal::PlanTooLarge => {
            say!(language, "plan-too-large", lines = MOST_LINES, replies = MOST_REPLIES)
        }
        Refusal::Conflict(_) => say!(language, "plan-changed"),
        Refusal::Rules(refusal) => kinds::refused(language, refusal.into()),
    }
}
