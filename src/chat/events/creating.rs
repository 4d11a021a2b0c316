//! `/event create`.

use crate::chat::base::text::{fold, plain, quote};
use crate::chat::base::times::moment;
use crate::chat::base::{Message, Reply, Style, Upload, say};
use crate::chat::handling::options::{
    CLOCK, EXPANSIONS, GAME, OPENING, OptionSpec, RATED, TAKEBACKS, Takes, VACATION, optional,
    required, within,
};
use crate::chat::handling::{Context, Given, Result, offered};
use crate::chat::views::event::bold_name;
use crate::host::events::{self, TournamentProposal};
use crate::ids::Language;
use crate::rules::Kind;
use crate::setup::{self, Defaults};
use crate::tournament::seed_list::{self, Error, MOST_NAMES};
use crate::tournament::{FormatKind, Structure, StructureChoices};

/// In characters.
const LONGEST_NAME: usize = 60;

pub fn options() -> Vec<OptionSpec> {
    vec![
        required("name", Takes::Text),
        required("game", GAME),
        required("format", Takes::OneOf(|| FormatKind::ALL.map(FormatKind::key).into())),
        CLOCK,
        RATED,
        optional("expansions", EXPANSIONS),
        optional("opening", OPENING),
        optional("players", within(Structure::TABLE_SIZES)),
        optional("games", within(Structure::GAMES)),
        optional("rounds", within(Structure::ROUNDS)),
        optional("division", within(Structure::DIVISION_SIZES)),
        optional("seats", within(Structure::SEATS)),
        optional("starts", within(1..=60)),
        optional("repeat", Takes::Flag),
        TAKEBACKS,
        VACATION,
        optional("seeds", Takes::File),
    ]
}

pub fn read(given: Given<'_>) -> Result<(TournamentProposal, Option<Upload>)> {
    let kind = offered(given.choice("game", Kind::from_key)?)?;
    let options = Defaults {
        expansions: given.choice("expansions", setup::read_expansions)?,
        opening: given.choice("opening", setup::read_opening)?,
    };
    if kind != Kind::Hive && options != Defaults::default() {
        return Err(say!(given.language, "event-only-for-hive").into());
    }
    let proposal = TournamentProposal {
        name: read_name(given.language, offered(given.text("name"))?)?,
        format: offered(given.choice("format", FormatKind::from_key)?)?,
        structure: StructureChoices {
            table_size: given.integer("players")?,
            games: given.integer("games")?,
            rounds: given.integer("rounds")?,
            division_size: given.integer("division")?,
            seats: given.integer("seats")?,
            repeats: given.flag("repeat").unwrap_or(false),
        },
        kind,
        options,
        clock: given.clock()?,
        rated: given.flag("rated").unwrap_or(true),
        takebacks: given.flag("takebacks").unwrap_or(false),
        vacation: given.flag("vacation").unwrap_or(false),
        entry_days: given.integer("starts")?,
    };
    Ok((proposal, given.file("seeds")))
}

/// A name may not be blank, too long, or like an event's number.
fn read_name(language: Language, typed: &str) -> Result<String> {
    let name = plain(&typed.split_whitespace().collect::<Vec<_>>().join(" "));
    let is_a_number = fold(&name).strip_prefix('#').is_some_and(|rest| rest.parse::<i64>().is_ok());
    if is_a_number || !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return Err(say!(language, "event-bad-name", most = LONGEST_NAME).into());
    }
    Ok(name)
}

pub async fn create(
    context: &Context<'_>,
    (proposal, seeds): (TournamentProposal, Option<Upload>),
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let organiser = events::as_organiser(host, caller).await?;
    let seeds = match seeds {
        Some(upload) => {
            let _only_one = host.begin_long_request(caller)?;
            tokio::task::spawn_blocking(move || read_seeds(language, &upload)).await??
        }
        None => vec![],
    };
    let hosted = events::create_tournament(host, organiser, &proposal, &seeds).await?;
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
