//! The menus under a person's settings. They have the common choices, and the commands have the rest.

use super::controls::SettingsRequest;
use crate::chat::base::{Button, Choice, Control, Message, Row, Tone, say, zones};
use crate::chat::home::controls::to_home;
use crate::ids::Language;
use crate::session::{Person, Pings, QuietHours, Reminders};

const QUIET_HOURS: [(u8, u8); 6] = [(21, 7), (22, 8), (23, 7), (0, 8), (1, 9), (2, 10)];
const VACATIONS: [u8; 6] = [1, 2, 3, 7, 14, 21];

pub fn with_menus(language: Language, person: &Person, is_away: bool, text: String) -> Message {
    let choice = |label, request: SettingsRequest| Choice::new(label, request.id());
    let zones = zones::COMMON.map(|zone| choice(zone.into(), SettingsRequest::Zone(zone.into())));
    let quiet = QUIET_HOURS.into_iter().map(|(from, until)| {
        choice(
            format!("{from}:00–{until}:00"),
            SettingsRequest::Quiet(Some(QuietHours { from, until })),
        )
    });
    let never_quiet = choice(say!(language, "choice-none"), SettingsRequest::Quiet(None));
    let vacations = VACATIONS.map(|days| {
        choice(say!(language, "time-d", count = days), SettingsRequest::Vacation { days })
    });
    let end = is_away
        .then(|| choice(say!(language, "set-vacation-end"), SettingsRequest::Vacation { days: 0 }));
    let others = changes(language, person).map(|(label, request)| choice(label, request));

    let rows = [
        Row::menu(say!(language, "settings-zone-menu"), zones),
        Row::menu(say!(language, "settings-quiet-menu"), quiet.chain([never_quiet])),
        Row::menu(say!(language, "settings-other-menu"), others),
        Row::menu(say!(language, "settings-vacation-menu"), end.into_iter().chain(vacations)),
    ];
    let forget =
        Button::new(Tone::Plain, say!(language, "button-forget"), &SettingsRequest::Forget);
    Message { rows: rows.into_iter().flatten().collect(), ..text.into() }
        .with_buttons([to_home(language), forget])
}

/// Each of the either-or choices that the person has not made.
fn changes(language: Language, person: &Person) -> impl Iterator<Item = (String, SettingsRequest)> {
    use SettingsRequest::{Challenges, Confirm};

    let reminders = [
        (say!(language, "set-reminders-channel"), Reminders::Channel),
        (say!(language, "set-reminders-dm"), Reminders::Direct),
        (say!(language, "set-reminders-off"), Reminders::Off),
    ];
    let reminders = reminders.into_iter().filter(|&(_, by)| by != person.reminders);
    reminders.map(|(label, by)| (label, SettingsRequest::Reminders(by))).chain([
        match person.pings {
            Pings::Always => {
                (say!(language, "set-pings-awake"), SettingsRequest::Pings(Pings::Awake))
            }
            Pings::Awake => {
                (say!(language, "set-pings-always"), SettingsRequest::Pings(Pings::Always))
            }
        },
        if person.skips_confirm {
            (say!(language, "set-confirm-on"), Confirm { ask: true })
        } else {
            (say!(language, "set-confirm-off"), Confirm { ask: false })
        },
        if person.refuses_challenges {
            (say!(language, "set-challenges-on"), Challenges { allow: true })
        } else {
            (say!(language, "set-challenges-off"), Challenges { allow: false })
        },
    ])
}
