//! `/event create`.

use crate::chat::base::text::quote;
use crate::chat::base::times::moment;
use crate::chat::base::{Message, Reply, Style, Upload, say};
use crate::chat::handlers::context::Context;
use crate::chat::handlers::problem::Result;
use crate::chat::views::event::bold_name;
use crate::host::TournamentProposal;
use crate::ids::Language;
use crate::tournament::seed_list::{self, Error, MOST_NAMES};

pub async fn create(
    context: &Context<'_>,
    proposal: &TournamentProposal,
    seeds: Option<Upload>,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let organiser = host.as_organiser(caller).await?;
    let seeds = match seeds {
        Some(upload) => {
            let _only_one = host.begin_long_request(caller)?;
            tokio::task::spawn_blocking(move || read_seeds(language, &upload)).await??
        }
        None => vec![],
    };
    let hosted = host.create_tournament(organiser, proposal, &seeds).await?;
    let event = bold_name(language, &hosted.info, Style::FULL);
    let mut receipt = Message::from(say!(
        language,
        "event-created",
        event = event,
        when = moment(language, hosted.state.starts)
    ));
    if let [first, ..] = &seeds[..] {
        receipt.add_line(&say!(
            language,
            "event-seeds-read",
            count = seeds.len(),
            first = quote(first)
        ));
    }
    Ok(Reply::Private(receipt))
}

fn read_seeds(language: Language, upload: &Upload) -> Result<Vec<String>, String> {
    let read = match upload {
        Upload::Received(bytes) => seed_list::read(bytes),
        Upload::At(_) => return Err(say!(language, "upload-failed")),
        Upload::TooLarge => Err(Error::TooLong),
    };
    read.map_err(|error| {
        let why = match error {
            Error::Empty => say!(language, "seeds-empty"),
            Error::TooLong => say!(language, "seeds-too-long", most = MOST_NAMES),
            Error::NotText => say!(language, "seeds-not-text"),
            Error::WhichColumn => say!(language, "seeds-which-column"),
            Error::NotAUsername { row, text } => {
                say!(language, "seeds-not-a-username", row = row, text = quote(&text))
            }
            Error::NotASeed { row, text } => {
                say!(language, "seeds-not-a-seed", row = row, text = quote(&text))
            }
            Error::Repeated { row, name } => {
                say!(language, "seeds-repeated", row = row, text = quote(&name))
            }
        };
        say!(language, "seeds-refused", why = why)
    })
}
