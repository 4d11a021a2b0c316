//! `/admin ratings`.

use serde::{Deserialize, Serialize};

use crate::chat::base::text::{escape, quote};
use crate::chat::base::times::moment;
use crate::chat::base::{Button, Control, Message, Reply, Row, Tone, Upload, list_within, say};
use crate::chat::handling::options::{GAME, Takes, optional, required};
use crate::chat::handling::sheets::{self, Reading};
use crate::chat::handling::{Context, Feature, Given, Result, offered};
use crate::chat::kinds;
use crate::host::standings::{self, Prospect};
use crate::ids::{Language, SheetId};
use crate::roster::Sheet;
use crate::rules::Kind;

/// How many ratings are shown from each end of a list.
const SAMPLES: usize = 4;
/// In UTF-16 units.
const LONGEST_LIST: usize = 300;

/// A sheet, and its column of usernames.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Source(Kind, SheetId, usize);

/// Each holds the column of ratings, and then what is to be added to them, as far as those are settled.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum RatingsControl {
    Preview(Source, Option<usize>, Option<i16>),
    Import(Source, usize, i16),
    Undo(Kind, SheetId),
}

impl Control for RatingsControl {
    const TAG: Option<&str> = Some("ratings");
}

pub fn feature() -> Feature {
    let options = [required("game", GAME), optional("file", Takes::File)];
    Feature::default().command("admin ratings", &options, read, run).controls(press)
}

fn read(given: Given<'_>) -> Result<(Kind, Option<Upload>)> {
    Ok((offered(given.choice("game", Kind::from_key)?)?, given.file("file")))
}

async fn run(context: &Context<'_>, (kind, upload): (Kind, Option<Upload>)) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    caller.as_admin()?;
    let Some(upload) = upload else { return offer_to_undo(context, kind).await };
    let sheet = sheets::read(context, upload).await?;
    // A sheet that is of no use is not kept.
    if let (Some(column), Some(names)) = (sheet.rating_column()?, sheet.name_column()) {
        sheet.ratings(names, column)?;
    }
    let id = host.keep_sheet(caller.server, &sheet).await?;
    Ok(Reply::Panel(match sheet.name_column() {
        Some(names) => preview(context, &sheet, Source(kind, id, names), None, None).await?,
        None => sheets::ask_for_names(language, &sheet, |names| {
            RatingsControl::Preview(Source(kind, id, names), None, None)
        }),
    }))
}

async fn press(context: &Context<'_>, control: RatingsControl) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let admin = caller.as_admin()?;
    match control {
        RatingsControl::Preview(source @ Source(_, id, _), column, shift) => {
            let sheet = host.sheet(caller, id).await?;
            Ok(Reply::Panel(preview(context, &sheet, source, column, shift).await?))
        }
        RatingsControl::Import(Source(kind, id, names), column, shift) => {
            let ratings = host.sheet(caller, id).await?.ratings(names, column)?;
            let owed = standings::import(host, admin, kind, id, &ratings, shift.into()).await?;
            let undo = Button::new(
                Tone::Plain,
                say!(language, "button-import-undo"),
                &RatingsControl::Undo(kind, id),
            );
            Ok(context.announce_beside(
                owed,
                Message::from(say!(language, "import-done")).with_buttons([undo]),
            ))
        }
        RatingsControl::Undo(kind, id) => {
            Ok(context.announce(standings::undo_import(host, admin, kind, id).await?))
        }
    }
}

/// What importing would do or, if that is in doubt, which column has the ratings.
async fn preview(
    context: &Context<'_>,
    sheet: &Sheet,
    source: Source,
    column: Option<usize>,
    shift: Option<i16>,
) -> Result<Message> {
    let &Context { host, caller, language, .. } = context;
    let Source(kind, _, names) = source;
    let Some(column) = column.or(sheet.rating_column()?) else {
        let reading = |(index, column)| {
            Reading::of_column(column, RatingsControl::Preview(source, Some(index), None))
        };
        return Ok(sheets::ask(
            language,
            say!(language, "import-which-column"),
            sheet.numbers.iter().enumerate().map(reading),
        ));
    };
    let ratings = sheet.ratings(names, column)?;
    let prospect = standings::prospect(host, caller.as_admin()?, kind, &ratings).await?;
    let usual = offered(i16::try_from(prospect.shift).ok())?;
    let shift = shift.unwrap_or(usual);

    let mut lines = vec![say!(
        language,
        "import-read",
        game = kinds::name(language, kind),
        count = ratings.len(),
        names = quote(&sheet.names[names].heading),
        ratings = quote(&sheet.numbers[column].heading),
    )];
    lines.extend(samples(&ratings, shift));
    lines.extend(
        (shift != 0).then(|| say!(language, "import-shifted", shift = format!("{shift:+}"))),
    );
    lines.extend(consequences(language, &prospect));
    let mut question =
        context.question(lines.join("\n"), &RatingsControl::Import(source, column, shift));
    if usual != 0 {
        let (label, other) = match shift {
            0 => (say!(language, "button-import-shift"), usual),
            _ => (say!(language, "button-import-as-is"), 0),
        };
        let control = RatingsControl::Preview(source, Some(column), Some(other));
        question.rows.push(Row::Buttons(vec![Button::new(Tone::Plain, label, &control)]));
    }
    Ok(question)
}

/// The highest few and the lowest few, each with what it becomes.
fn samples(ratings: &[(String, i32)], shift: i16) -> Vec<String> {
    let line = |(name, rating): &(String, i32)| match shift {
        0 => format!("- {} {rating}", escape(name)),
        _ => format!("- {} {rating} → {}", escape(name), rating + i32::from(shift)),
    };
    let mut lines: Vec<_> = ratings.iter().map(line).collect();
    if lines.len() > 2 * SAMPLES + 1 {
        lines.splice(SAMPLES..lines.len() - SAMPLES, ["- …".to_owned()]);
    }
    lines
}

fn consequences(language: Language, Prospect { settled, unknown, .. }: &Prospect) -> Vec<String> {
    let names = |usernames: &[String]| {
        list_within(language, LONGEST_LIST, usernames.iter().map(|name| escape(name)))
    };
    let mut lines = vec![];
    if !settled.is_empty() {
        lines.push(say!(language, "import-settled", names = names(settled)));
    }
    if !unknown.is_empty() {
        lines.push(say!(language, "import-unknown", names = names(unknown)));
    }
    lines.push(say!(language, "confirm-import"));
    lines
}

async fn offer_to_undo(context: &Context<'_>, kind: Kind) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let Some(latest) = standings::latest_import(host, caller.as_admin()?, kind).await? else {
        return Ok(Reply::Private(say!(language, "import-none").into()));
    };
    let (game, count) = (kinds::name(language, kind), latest.people);
    let question = if latest.is_upgrades() {
        say!(language, "confirm-upgrade-undo", game = game, count = count)
    } else {
        say!(
            language,
            "confirm-import-undo",
            game = game,
            count = count,
            when = moment(language, latest.at)
        )
    };
    Ok(context.confirm(question, &RatingsControl::Undo(kind, latest.id)))
}
