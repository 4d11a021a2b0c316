//! An uploaded seed list: asking what is in doubt, and showing the order that was read.

use serde::{Deserialize, Serialize};

use crate::chat::base::text::{clip, escape};
use crate::chat::base::{Control, Message, Reply, Upload, list_within, say};
use crate::chat::handling::sheets::{self, Reading};
use crate::chat::handling::{Context, Result};
use crate::host::events::{self, Edit};
use crate::ids::{Language, SheetId, TournamentId};
use crate::roster::{Order, Sheet};

/// In UTF-16 units.
const LONGEST_ORDER: usize = 1_000;
const LONGEST_HEADING: usize = 20;

pub enum SeedList {
    None,
    /// Usernames, the top seed first.
    Read(Vec<String>),
    InDoubt(Sheet),
}

/// The answers so far: the column of usernames, and then the order.
#[derive(Debug, Serialize, Deserialize)]
pub struct Answers(TournamentId, SheetId, usize, Option<Order>);

impl Control for Answers {
    const TAG: Option<&str> = Some("seeds");
}

impl SeedList {
    pub async fn read(context: &Context<'_>, upload: Option<Upload>) -> Result<Self> {
        let Some(upload) = upload else { return Ok(Self::None) };
        let sheet = sheets::read(context, upload).await?;
        let Some(names) = sheet.name_column() else { return Ok(Self::InDoubt(sheet)) };
        let order = sheet.order();
        // A fault in the usernames is reported before the order is asked about.
        let seeds = sheet.seeds(names, order.unwrap_or(Order::Rows))?;
        Ok(if order.is_some() { Self::Read(seeds) } else { Self::InDoubt(sheet) })
    }

    pub fn order(&self) -> Option<&[String]> {
        if let Self::Read(seeds) = self { Some(seeds) } else { None }
    }

    /// What its uploader is told or asked, once there is an event that it is for.
    pub async fn report(self, context: &Context<'_>, event: TournamentId) -> Result<Message> {
        let &Context { host, caller, language, .. } = context;
        let sheet = match self {
            Self::None => return Ok(Message::default()),
            Self::Read(seeds) => return Ok(order_read(language, &seeds)),
            Self::InDoubt(sheet) => sheet,
        };
        let id = host.keep_sheet(caller.server, &sheet).await?;
        let mut question = match sheet.name_column() {
            Some(names) => ask_for_order(language, &sheet, Answers(event, id, names, None))?,
            None => {
                sheets::ask_for_names(language, &sheet, |names| Answers(event, id, names, None))
            }
        };
        question.add_heading(&say!(language, "seeds-in-doubt"));
        Ok(question)
    }
}

pub async fn answer(context: &Context<'_>, answers: Answers) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let Answers(event, id, names, order) = answers;
    let organiser = events::as_organiser(host, caller).await?;
    let sheet = host.sheet(caller, id).await?;
    let Some(order) = order.or(sheet.order()) else {
        return Ok(Reply::Panel(ask_for_order(language, &sheet, answers)?));
    };
    let seeds = sheet.seeds(names, order)?;
    let receipt = order_read(language, &seeds);
    let edit = Edit { seeds: Some(seeds), ..Edit::default() };
    Ok(context
        .announce_beside(events::edit_tournament(host, organiser, event, &edit).await?, receipt))
}

fn ask_for_order(
    language: Language,
    sheet: &Sheet,
    Answers(event, id, names, _): Answers,
) -> Result<Message> {
    let reading = |label, order, gives| Reading {
        label,
        gives,
        control: Answers(event, id, names, Some(order)),
    };
    let mut readings = vec![reading(
        say!(language, "seeds-by-rows"),
        Order::Rows,
        sheet.seeds(names, Order::Rows)?,
    )];
    for (index, column) in sheet.numbers.iter().enumerate() {
        let heading = clip(column.heading.clone(), LONGEST_HEADING);
        for (label, order) in [
            (
                say!(language, "seeds-lowest-first", column = heading.as_str()),
                Order::LowestFirst(index),
            ),
            (
                say!(language, "seeds-highest-first", column = heading.as_str()),
                Order::HighestFirst(index),
            ),
        ] {
            // If a cell is at fault, its button says which.
            readings.push(reading(
                label,
                order,
                sheet.seeds(names, order).unwrap_or(vec!["?".into()]),
            ));
        }
    }
    Ok(sheets::ask(language, say!(language, "seeds-which-order"), readings))
}

fn order_read(language: Language, seeds: &[String]) -> Message {
    let order = list_within(language, LONGEST_ORDER, seeds.iter().map(|name| escape(name)));
    say!(language, "seeds-read", count = seeds.len(), order = order).into()
}
