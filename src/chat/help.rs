//! `/help`.

use super::Message;
use crate::ids::Language;

pub fn page(language: Language) -> Message {
    say!(language, "help-start").into()
}
