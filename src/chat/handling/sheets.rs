//! Reading an uploaded list of people, and asking about its columns.

use super::context::Context;
use super::problem::Result;
use crate::chat::base::text::{clip, plain, quote};
use crate::chat::base::{Button, Control, Message, Row, Tone, Upload, lines_within, list, say};
use crate::ids::Language;
use crate::roster::{self, Column, Error, Sheet};

/// In UTF-16 units. It leaves room in the message for what comes before the question.
const LONGEST_PREVIEWS: usize = 1_100;
const LONGEST_LABEL: usize = 40;
const SAMPLES: usize = 4;

/// One way to read a sheet.
pub struct Reading<C> {
    pub label: String,
    /// What it would give, the first first.
    pub gives: Vec<String>,
    pub control: C,
}

impl<C> Reading<C> {
    pub fn of_column(column: &Column, control: C) -> Self {
        Self {
            label: column.heading.clone(),
            gives: column.filled().map(String::from).collect(),
            control,
        }
    }
}

pub async fn read(context: &Context<'_>, upload: Upload) -> Result<Sheet> {
    let bytes = match upload {
        Upload::Received(bytes) => bytes,
        Upload::At(_) => return Err(say!(context.language, "upload-failed").into()),
        Upload::TooLarge => return Err(Error::TooLong.into()),
    };
    let _only_one = context.host.begin_long_request(context.caller)?;
    Ok(tokio::task::spawn_blocking(move || roster::read(&bytes)).await??)
}

/// `control` is given the column that is picked.
pub fn ask_for_names<C: Control>(
    language: Language,
    sheet: &Sheet,
    control: impl Fn(usize) -> C,
) -> Message {
    let columns = sheet.names.iter().enumerate();
    ask(
        language,
        say!(language, "sheet-which-names"),
        columns.map(|(index, column)| Reading::of_column(column, control(index))),
    )
}

/// A question, with a line and a button for each answer.
pub fn ask<C: Control>(
    language: Language,
    question: String,
    readings: impl IntoIterator<Item = Reading<C>>,
) -> Message {
    let preview_and_button = |Reading { label, gives, control }| {
        let samples = list(language, gives.iter().take(SAMPLES).map(|text: &String| quote(text)));
        let more = if gives.len() > SAMPLES { " …" } else { "" };
        let preview =
            say!(language, "sheet-preview", label = quote(&label), samples = samples + more);
        // Discord takes no blank label.
        let label = Some(plain(&label)).filter(|label| !label.is_empty()).unwrap_or("?".into());
        (preview, Button::new(Tone::Main, clip(label, LONGEST_LABEL), &control))
    };
    let (previews, buttons): (Vec<_>, Vec<_>) =
        readings.into_iter().take(Row::MOST * Row::MOST_BUTTONS).map(preview_and_button).unzip();
    let previews = lines_within(language, LONGEST_PREVIEWS, previews).join("\n");
    Message::from(format!("{question}\n{previews}")).with_buttons(buttons)
}
