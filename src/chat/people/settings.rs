//! `/settings`: a person's own.

use futures_util::FutureExt;
use futures_util::future::ok;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::controls::SettingsRequest as Command;
use super::{panel, vacation};
use crate::chat::base::text::{escape, quote};
use crate::chat::base::times::{length_in, moment};
use crate::chat::base::{Control, Reply, say, zones};
use crate::chat::handling::options::{Takes, required, within};
use crate::chat::handling::{Context, Feature, Given, Problem, Result, offered};
use crate::host::people::{self, Erasure};
use crate::ids::Language;
use crate::session::{Person, Pings, QuietHours, Reminders, VACATION_DAYS};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SettingsControl {
    /// The confirmation of `/settings forget`. It erases whoever presses it.
    Forget,
    /// The confirmation of a vacation of this many days, which will not stop everything.
    Vacation(u8),
}

impl Control for SettingsControl {}

pub fn feature() -> Feature {
    let zone =
        required("zone", Takes::Text).suggesting(|_, typed, _| ok(zones::suggest(typed)).boxed());
    let hours = ["from", "until"].map(|name| required(name, within(0..=23)));
    let by = required("by", Takes::OneOf(|| vec!["channel", "dm", "off"]));
    let when = required("when", Takes::OneOf(|| vec!["always", "awake"]));
    let days = required("days", within(0..=VACATION_DAYS));
    Feature::default()
        .command("settings show", &[], |_| Ok(Command::Show), run)
        .command("settings timezone", &[zone], read_timezone, run)
        .command("settings quiet", &hours, read_quiet, run)
        .command("settings reminders", &[by], read_reminders, run)
        .command("settings pings", &[when], read_pings, run)
        .command("settings confirm", &[required("ask", Takes::Flag)], read_confirm, run)
        .command("settings vacation", &[days], read_vacation, run)
        .command("settings challenges", &[required("allow", Takes::Flag)], read_challenges, run)
        .command("settings forget", &[], |_| Ok(Command::Forget), run)
        .controls(run)
        .controls(confirm)
}

fn read_timezone(given: Given<'_>) -> Result<Command> {
    let typed = offered(given.text("zone"))?;
    let zone = zones::find(typed)
        .ok_or_else(|| say!(given.language, "zone-unknown", text = quote(typed)))?;
    Ok(Command::Zone(zone))
}

fn read_quiet(given: Given<'_>) -> Result<Command> {
    let hour = |name| offered(given.integer::<u8>(name)?.filter(|&hour| hour < 24));
    let hours = QuietHours { from: hour("from")?, until: hour("until")? };
    Ok(Command::Quiet((hours.from != hours.until).then_some(hours)))
}

fn read_reminders(given: Given<'_>) -> Result<Command> {
    let reminders = match offered(given.text("by"))? {
        "channel" => Reminders::Channel,
        "dm" => Reminders::Direct,
        "off" => Reminders::Off,
        _ => return Err(Problem::Unknown),
    };
    Ok(Command::Reminders(reminders))
}

fn read_pings(given: Given<'_>) -> Result<Command> {
    let pings = match offered(given.text("when"))? {
        "always" => Pings::Always,
        "awake" => Pings::Awake,
        _ => return Err(Problem::Unknown),
    };
    Ok(Command::Pings(pings))
}

fn read_confirm(given: Given<'_>) -> Result<Command> {
    Ok(Command::Confirm { ask: offered(given.flag("ask"))? })
}

fn read_vacation(given: Given<'_>) -> Result<Command> {
    Ok(Command::Vacation { days: offered(given.integer("days")?)? })
}

fn read_challenges(given: Given<'_>) -> Result<Command> {
    Ok(Command::Challenges { allow: offered(given.flag("allow"))? })
}

async fn run(context: &Context<'_>, command: Command) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let now = host.now();
    let person = match command {
        Command::Show => people::person(host, caller).await?,
        Command::Zone(zone) => {
            people::update_person(host, caller, |person| person.zone = Some(zone)).await?
        }
        Command::Quiet(hours) => {
            people::update_person(host, caller, |person| person.quiet = hours).await?
        }
        Command::Reminders(by) => {
            people::update_person(host, caller, |person| person.reminders = by).await?
        }
        Command::Pings(when) => {
            people::update_person(host, caller, |person| person.pings = when).await?
        }
        Command::Confirm { ask } => {
            people::update_person(host, caller, |person| person.skips_confirm = !ask).await?
        }
        Command::Challenges { allow } => {
            people::update_person(host, caller, |person| person.refuses_challenges = !allow).await?
        }
        Command::Vacation { days } => match vacation::question(context, days).await? {
            Some(question) => {
                return Ok(context.confirm(question, &SettingsControl::Vacation(days)));
            }
            None => vacation::take(context, days).await?,
        },
        Command::Forget => {
            return Ok(context.confirm(say!(language, "confirm-forget"), &SettingsControl::Forget));
        }
    };
    Ok(Reply::Panel(panel::with_menus(
        language,
        &person,
        person.away_until(now).is_some(),
        describe(language, &person, now),
    )))
}

async fn confirm(context: &Context<'_>, control: SettingsControl) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let text = match control {
        SettingsControl::Vacation(days) => {
            describe(language, &vacation::take(context, days).await?, host.now())
        }
        SettingsControl::Forget => match people::forget(host, caller).await? {
            Erasure::Done => say!(language, "forgotten"),
            Erasure::Begun => say!(language, "forgetting"),
        },
    };
    Ok(Reply::Panel(text.into()))
}

fn describe(language: Language, person: &Person, now: Timestamp) -> String {
    let quiet = match person.quiet {
        Some(QuietHours { from, until }) => format!("{from}:00–{until}:00"),
        None => say!(language, "choice-none"),
    };
    let reminders = match person.reminders {
        Reminders::Channel => say!(language, "choice-channel"),
        Reminders::Direct => say!(language, "choice-dm"),
        Reminders::Off => say!(language, "choice-off"),
    };
    let challenges = if person.refuses_challenges {
        say!(language, "challenges-off")
    } else {
        say!(language, "challenges-on")
    };
    let vacation = match person.away_until(now) {
        Some(until) => say!(language, "vacation-until", when = moment(language, until)),
        None => say!(language, "choice-none"),
    };
    let pings = match person.pings {
        Pings::Always => say!(language, "choice-always"),
        Pings::Awake => say!(language, "choice-awake"),
    };
    let confirm = if person.skips_confirm {
        say!(language, "confirm-off")
    } else {
        say!(language, "confirm-on")
    };
    let mut settings = say!(
        language,
        "settings",
        zone = escape(&zones::name_of(person, now)),
        time = person.time_zone().to_datetime(now).strftime("%-H:%M").to_string(),
        quiet = quiet,
        reminders = reminders,
        pings = pings,
        confirm = confirm,
        challenges = challenges,
        vacation = vacation,
        left = length_in(language, person.vacation_left(now), 3),
    );
    if person.is_vacation_limited(now) {
        settings = format!("{settings}\n{}", say!(language, "vacation-cut-short"));
    }
    match (person.quiet, &person.zone, person.pings) {
        (Some(_), None, _) => format!("{settings}\n{}", say!(language, "quiet-needs-zone")),
        (None, _, Pings::Awake) => format!("{settings}\n{}", say!(language, "pings-need-quiet")),
        _ => settings,
    }
}
