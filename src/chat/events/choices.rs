//! The options that `/event create` and `/event edit` share.

use jiff::Timestamp;

use crate::chat::base::text::{fold, plain, quote};
use crate::chat::base::wall_time::WallTime;
use crate::chat::base::{Upload, say};
use crate::chat::handling::options::{
    CLOCK, EXPANSIONS, OPENING, OptionSpec, RATED, TAKEBACKS, Takes, VACATION, optional, within,
};
use crate::chat::handling::{Context, Given, Result};
use crate::host::events::{StartTime, TournamentChoices};
use crate::host::people;
use crate::session::DAY;
use crate::setup::{self, Defaults};
use crate::tournament::{Structure, StructureChoices};

/// In characters.
const LONGEST_NAME: usize = 60;

/// What was given for the options.
#[derive(Debug)]
pub struct Chosen {
    pub name: Option<String>,
    choices: TournamentChoices,
    at: Option<WallTime>,
    pub seeds: Option<Upload>,
}

/// All but the name, which only one of the commands requires.
pub fn options() -> Vec<OptionSpec> {
    vec![
        optional("at", Takes::Text),
        CLOCK,
        RATED,
        optional("expansions", EXPANSIONS),
        optional("opening", OPENING),
        optional("players", within(Structure::TABLE_SIZES)),
        optional("games", within(Structure::GAMES)),
        optional("rounds", within(Structure::ROUNDS)),
        optional("division", within(Structure::DIVISION_SIZES)),
        optional("seats", within(Structure::SEATS)),
        optional("starts", within(1..=StartTime::MOST_DAYS)),
        optional("repeat", Takes::Flag),
        TAKEBACKS,
        VACATION,
        optional("seeds", Takes::File),
    ]
}

impl Chosen {
    pub fn read(given: Given<'_>) -> Result<Self> {
        let choices = TournamentChoices {
            structure: StructureChoices {
                table_size: given.integer("players")?,
                games: given.integer("games")?,
                rounds: given.integer("rounds")?,
                division_size: given.integer("division")?,
                seats: given.integer("seats")?,
                repeats: given.flag("repeat"),
            },
            options: Defaults {
                expansions: given.choice("expansions", setup::read_expansions)?,
                opening: given.choice("opening", setup::read_opening)?,
            },
            clock: given.clock()?,
            rated: given.flag("rated"),
            takebacks: given.flag("takebacks"),
            vacation: given.flag("vacation"),
            start: given.integer("starts")?.map(|days: u8| StartTime::After(DAY * i32::from(days))),
        };
        Ok(Self {
            name: read_name(given)?,
            choices,
            at: read_time(given)?,
            seeds: given.file("seeds"),
        })
    }

    /// The choices, with any time of day read in the asker's zone, and a warning if that had to be UTC.
    pub async fn in_own_zone(
        &self,
        context: &Context<'_>,
    ) -> Result<(TournamentChoices, Option<String>)> {
        let &Context { host, caller, language, .. } = context;
        let Some(at) = self.at else { return Ok((self.choices, None)) };
        let person = people::person(host, caller).await?;
        let time = at.next_in(&person.time_zone(), host.now()).unwrap_or(Timestamp::MAX);
        let warning = person.zone.is_none().then(|| say!(language, "event-time-in-utc"));
        Ok((TournamentChoices { start: Some(StartTime::At(time)), ..self.choices }, warning))
    }
}

/// A name may not be blank, too long, or like an event's number.
fn read_name(given: Given<'_>) -> Result<Option<String>> {
    let Some(typed) = given.text("name") else { return Ok(None) };
    let name = plain(&typed.split_whitespace().collect::<Vec<_>>().join(" "));
    let is_a_number = fold(&name).strip_prefix('#').is_some_and(|rest| rest.parse::<i64>().is_ok());
    if is_a_number || !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return Err(say!(given.language, "event-bad-name", most = LONGEST_NAME).into());
    }
    Ok(Some(name))
}

fn read_time(given: Given<'_>) -> Result<Option<WallTime>> {
    let Some(typed) = given.text("at") else { return Ok(None) };
    if given.get("starts").is_some() {
        return Err(say!(given.language, "event-at-or-starts").into());
    }
    let time = WallTime::read(typed)
        .ok_or_else(|| say!(given.language, "event-time-unreadable", text = quote(typed)))?;
    Ok(Some(time))
}
