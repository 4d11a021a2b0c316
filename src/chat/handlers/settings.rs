//! `/settings`: a person's own.

use jiff::Timestamp;

use super::context::Context;
use super::problem::Result;
use crate::chat::base::text::escape;
use crate::chat::base::times::{length_in, moment};
use crate::chat::base::{Control, Reply, say};
use crate::host::Erasure;
use crate::ids::Language;
use crate::session::{Person, Pings, QuietHours, Reminders};

#[derive(Clone, Debug)]
pub enum SettingsCommand {
    Show,
    /// The name of a zone that exists.
    Zone(String),
    Quiet(Option<QuietHours>),
    Reminders(Reminders),
    Pings(Pings),
    Confirm {
        ask: bool,
    },
    Vacation {
        days: u8,
    },
    Challenges {
        allow: bool,
    },
    Forget,
}

pub async fn run(context: &Context<'_>, command: SettingsCommand) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let now = host.now();
    let person = match command {
        SettingsCommand::Show => host.person(caller).await?,
        SettingsCommand::Zone(zone) => {
            host.update_person(caller, |person| person.zone = Some(zone)).await?
        }
        SettingsCommand::Quiet(hours) => {
            host.update_person(caller, |person| person.quiet = hours).await?
        }
        SettingsCommand::Reminders(by) => {
            host.update_person(caller, |person| person.reminders = by).await?
        }
        SettingsCommand::Pings(when) => {
            host.update_person(caller, |person| person.pings = when).await?
        }
        SettingsCommand::Confirm { ask } => {
            host.update_person(caller, |person| person.skips_confirm = !ask).await?
        }
        SettingsCommand::Challenges { allow } => {
            host.update_person(caller, |person| person.refuses_challenges = !allow).await?
        }
        SettingsCommand::Vacation { days } => {
            let person =
                host.update_person(caller, |person| person.take_vacation(days, now)).await?;
            if days > 0 && person.away_until(now).is_none() {
                return Err(say!(language, "vacation-used-up").into());
            }
            person
        }
        SettingsCommand::Forget => {
            return Ok(context.confirm(say!(language, "confirm-forget"), &Control::Forget));
        }
    };
    Ok(Reply::Private(describe(language, &person, now).into()))
}

pub async fn forget(context: &Context<'_>) -> Result<Reply> {
    let text = match context.host.forget(context.caller).await? {
        Erasure::Done => say!(context.language, "forgotten"),
        Erasure::Begun => say!(context.language, "forgetting"),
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
    let settings = say!(
        language,
        "settings",
        zone = escape(person.zone.as_deref().unwrap_or("UTC")),
        quiet = quiet,
        reminders = reminders,
        pings = pings,
        confirm = confirm,
        challenges = challenges,
        vacation = vacation,
        left = length_in(language, person.vacation_left(now), 3),
    );
    match (person.quiet, &person.zone, person.pings) {
        (Some(_), None, _) => format!("{settings}\n{}", say!(language, "quiet-needs-zone")),
        (None, _, Pings::Awake) => format!("{settings}\n{}", say!(language, "pings-need-quiet")),
        _ => settings,
    }
}
