//! Why something was not done with an event.

use crate::chat::base::times::moment;
use crate::chat::base::{Style, list_within, say};
use crate::chat::views::event::bold_name;
use crate::host::TournamentError;
use crate::host::events::StartTime;
use crate::ids::Language;
use crate::tournament::{Impossible, Refusal};

/// In UTF-16 units.
const LONGEST_LIST: usize = 1_200;

pub fn explain(language: Language, error: TournamentError) -> String {
    match error {
        TournamentError::Refused(refusal) => refused(language, refusal),
        TournamentError::Impossible(why) => impossible(language, why),
        TournamentError::OrganisersOnly => say!(language, "event-organisers-only"),
        TournamentError::NeedsTextChannel => say!(language, "event-needs-channel"),
        TournamentError::TableTooLarge => say!(language, "event-table-too-large"),
        TournamentError::NeedsClock => say!(language, "event-needs-clock"),
        TournamentError::NoTakebacks => say!(language, "event-no-takebacks"),
        TournamentError::TooFastForVacation => say!(language, "event-too-fast-for-vacation"),
        TournamentError::OnlyForHive => say!(language, "event-only-for-hive"),
        TournamentError::StartOutOfRange(time) => say!(
            language,
            "event-start-out-of-range",
            when = moment(language, time),
            most = StartTime::MOST_DAYS
        ),
        TournamentError::NothingInPlay => say!(language, "event-nothing-in-play"),
        TournamentError::NobodyLate => say!(language, "event-nobody-late"),
        TournamentError::NameTaken => say!(language, "event-name-taken"),
        TournamentError::TooMany(most) => say!(language, "event-too-many", most = most),
        TournamentError::NotFound => say!(language, "event-not-found"),
        TournamentError::WhichOf(open) if open.is_empty() => say!(language, "event-none-here"),
        TournamentError::WhichOf(open) => {
            let names = open.iter().map(|info| bold_name(language, info, Style::FULL));
            say!(language, "event-which", names = list_within(language, LONGEST_LIST, names))
        }
        TournamentError::NotAFixture(game) => say!(language, "event-not-its-game", number = game.0),
        TournamentError::NotInGame(game) => {
            say!(language, "event-winner-not-in-game", number = game.0)
        }
        TournamentError::Unconfirmed => say!(language, "event-changed"),
    }
}

fn impossible(language: Language, why: Impossible) -> String {
    match why {
        Impossible::OutOfRange => say!(language, "unknown-request"),
        Impossible::RoundsOutsideSwiss => say!(language, "event-rounds-outside-swiss"),
        Impossible::TablesOutsideSwiss => say!(language, "event-tables-outside-swiss"),
        Impossible::DivisionsOutsideLeague => say!(language, "event-divisions-outside-league"),
        Impossible::RepeatOutsideLeague => say!(language, "event-repeat-outside-league"),
        Impossible::TooFewSeats(least) => say!(language, "event-too-few-seats", least = least),
    }
}

fn refused(language: Language, refusal: Refusal) -> String {
    match refusal {
        Refusal::Finished => say!(language, "event-is-over"),
        Refusal::Cancelled => say!(language, "event-is-cancelled"),
        Refusal::AlreadyStarted => say!(language, "event-already-started"),
        Refusal::TooFew { has, needs } => {
            say!(language, "event-too-few", count = has, least = needs)
        }
        Refusal::EntryClosed => say!(language, "event-entry-closed"),
        Refusal::Full(seats) => say!(language, "event-full", most = seats),
        Refusal::SeatsTaken(count) => say!(language, "event-seats-taken", count = count),
        Refusal::NoSeasons => say!(language, "event-no-seasons"),
        Refusal::HasPlayed => say!(language, "event-has-played"),
        Refusal::TooLateToReplace => say!(language, "event-too-late-to-replace"),
        Refusal::TableWentOn => say!(language, "event-table-went-on"),
        Refusal::AlreadyIn => say!(language, "event-already-in"),
        Refusal::Barred => say!(language, "event-barred"),
        Refusal::NotIn => say!(language, "event-not-in"),
        Refusal::KnockedOut => say!(language, "event-knocked-out"),
        Refusal::NoSuchGame => say!(language, "event-not-found"),
        Refusal::AlreadyRuled => say!(language, "already-set"),
        Refusal::NotRuled => say!(language, "event-not-ruled"),
        Refusal::ReplayDepends => say!(language, "event-replay-depends"),
        Refusal::NextMatchDepends => say!(language, "event-next-match-depends"),
    }
}
