//! What is wrong with an uploaded list of people.

use crate::chat::base::say;
use crate::chat::base::text::quote;
use crate::ids::Language;
use crate::roster::{Error, MOST_NAMES, RATINGS};

pub fn explain(language: Language, error: Error) -> String {
    let why = match error {
        Error::NoSuchColumn => return say!(language, "unknown-request"),
        Error::Empty => say!(language, "sheet-empty"),
        Error::TooLong => say!(language, "sheet-too-long", most = MOST_NAMES),
        Error::NotText => say!(language, "sheet-not-text"),
        Error::NoRatings => say!(language, "sheet-no-ratings"),
        Error::NotAUsername { row, text } => {
            say!(language, "sheet-not-a-username", row = row, text = quote(&text))
        }
        Error::NotANumber { row, text } => {
            say!(language, "sheet-not-a-number", row = row, text = quote(&text))
        }
        Error::NotARating { row, text } => say!(
            language,
            "sheet-not-a-rating",
            row = row,
            text = quote(&text),
            most = *RATINGS.end()
        ),
        Error::Repeated { row, name } => {
            say!(language, "sheet-repeated", row = row, text = quote(&name))
        }
    };
    say!(language, "sheet-refused", why = why)
}
