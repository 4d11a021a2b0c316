//! `/settings`: a person's own.

use jiff::Timestamp;

use super::commands::choice_label;
use super::control::Control;
use super::problem::{Problem, Result};
use super::text::{escape, fold, quote};
use super::times::{length, moment};
use super::{Chat, Choice, Invocation, Reply, Request, confirmation};
use crate::ids::Language;
use crate::session::{Person, QuietHours, Reminders};

const REMINDERS: [(&str, Reminders); 3] =
    [("channel", Reminders::Channel), ("dm", Reminders::Direct), ("off", Reminders::Off)];
const COMMON_ZONES: [&str; 8] = [
    "Asia/Tokyo",
    "America/Los_Angeles",
    "America/Chicago",
    "America/New_York",
    "Europe/London",
    "Europe/Berlin",
    "Australia/Sydney",
    "UTC",
];

impl Chat {
    pub(super) async fn settings(
        &self,
        request: &Request,
        subcommand: &str,
        command: &Invocation,
    ) -> Result<Reply> {
        let (language, now) = (request.language, self.host.now());
        let number = |name, most| {
            command
                .integer(name)
                .and_then(|number| u8::try_from(number).ok())
                .filter(|&number| number <= most)
                .ok_or(Problem::Unknown)
        };
        let (host, caller) = (&self.host, &request.caller);
        let person = match subcommand {
            "show" => host.store().person(request.user()).await?,
            "forget" => {
                return Ok(confirmation(
                    language,
                    say!(language, "confirm-forget"),
                    &Control::Forget,
                ));
            }
            "timezone" => {
                let typed = command.text("zone").unwrap_or_default();
                let zone = find_zone(typed)
                    .ok_or_else(|| say!(language, "zone-unknown", text = quote(typed)))?;
                host.update_person(caller, |person| person.zone = Some(zone)).await?
            }
            "quiet" => {
                let hours = QuietHours { from: number("from", 23)?, until: number("until", 23)? };
                host.update_person(caller, |person| {
                    person.quiet = Some(hours).filter(|_| hours.from != hours.until)
                })
                .await?
            }
            "reminders" => {
                let (_, chosen) = REMINDERS
                    .into_iter()
                    .find(|&(key, _)| command.text("by") == Some(key))
                    .ok_or(Problem::Unknown)?;
                host.update_person(caller, |person| person.reminders = chosen).await?
            }
            "challenges" => {
                let allow = command.flag("allow").ok_or(Problem::Unknown)?;
                host.update_person(caller, |person| person.refuses_challenges = !allow).await?
            }
            "vacation" => {
                let days = number("days", u8::MAX)?;
                let person =
                    host.update_person(caller, |person| person.take_vacation(days, now)).await?;
                if days > 0 && person.away_until(now).is_none() {
                    return Err(say!(language, "vacation-used-up").into());
                }
                person
            }
            _ => return Err(Problem::Unknown),
        };
        Ok(Reply::Private(describe(language, &person, now).into()))
    }

    pub(super) async fn forget(&self, request: &Request) -> Result<Reply> {
        self.host.forget(&request.caller).await?;
        Ok(Reply::Panel(say!(request.language, "forgotten").into()))
    }
}

fn describe(language: Language, person: &Person, now: Timestamp) -> String {
    let reminders = REMINDERS
        .iter()
        .find(|&&(_, mode)| mode == person.reminders)
        .map(|(key, _)| choice_label(language, key));
    let no = say!(language, "choice-none");
    say!(
        language,
        "settings",
        zone = escape(person.zone.as_deref().unwrap_or("UTC")),
        quiet = person
            .quiet
            .map_or(no.clone(), |QuietHours { from, until }| format!("{from}:00–{until}:00")),
        reminders = reminders.unwrap_or_default(),
        challenges = if person.refuses_challenges {
            say!(language, "challenges-off")
        } else {
            say!(language, "challenges-on")
        },
        vacation = person.away_until(now).map_or(no, |until| say!(
            language,
            "vacation-until",
            when = moment(language, until)
        )),
        left = length(language, person.vacation_left(now)),
    )
}

fn zones() -> impl Iterator<Item = String> {
    jiff::tz::db().available().map(|name| name.to_string())
}

fn as_in_a_name(typed: &str) -> String {
    let typed = fold(typed);
    let is_japan =
        say!(Language::Japanese, "typed-japan").split(' ').any(|word| fold(word) == typed);
    if is_japan { "asia/tokyo".into() } else { typed.replace(' ', "_") }
}

/// The zone with this name, or with this city as its last part.
fn find_zone(typed: &str) -> Option<String> {
    let (name, city) = (as_in_a_name(typed), format!("/{}", as_in_a_name(typed)));
    zones()
        .find(|zone| zone.eq_ignore_ascii_case(&name))
        .or_else(|| zones().find(|zone| zone.to_lowercase().ends_with(&city)))
}

pub fn suggest_zones(typed: &str) -> Vec<Choice> {
    let typed = as_in_a_name(typed);
    let others = zones().filter(|zone| !typed.is_empty() && !COMMON_ZONES.contains(&zone.as_str()));
    let fitting = COMMON_ZONES
        .map(String::from)
        .into_iter()
        .chain(others)
        .filter(|zone| zone.to_lowercase().contains(&typed));
    fitting.take(Choice::MOST).map(|zone| Choice::new(zone.clone(), zone)).collect()
}
