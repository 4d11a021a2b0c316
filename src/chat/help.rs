//! `/help`.

use super::board::off_thread;
use super::commands::choice_label;
use super::control::Control;
use super::problem::Result;
use super::{Choice, File, Message, Reply, Row, games};
use crate::ids::Language;

/// The pages that are not about any one game come first.
pub const TOPICS: &[&str] = &[
    "start",
    "clocks",
    "hive",
    "nightwatch",
    "queen",
    "spider",
    "beetle",
    "grasshopper",
    "ant",
    "mosquito",
    "ladybug",
    "pillbug",
];

/// A page with a picture.
pub struct Lesson {
    pub text: String,
    pub alt: String,
    pub draw: Box<dyn FnOnce() -> Option<Vec<u8>> + Send>,
}

pub async fn page(language: Language, topic: Option<&str>) -> Result<Reply> {
    let topic = topic.filter(|topic| TOPICS.contains(topic)).unwrap_or(TOPICS[0]);
    let mut message = match games::lesson(language, topic) {
        Some(Lesson { text, alt, draw }) => Message {
            file: off_thread(draw).await?.map(|png| File::picture(topic, png, alt)),
            ..text.into()
        },
        None => say!(language, format!("help-{topic}")).into(),
    };
    let link = |&topic: &&str| {
        Choice::new(choice_label(language, topic), Control::Help(topic.into()).encode())
    };
    message.rows.extend(Row::menu(say!(language, "help-menu"), TOPICS.iter().map(link)));
    Ok(Reply::Panel(message))
}
