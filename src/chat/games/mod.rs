//! All that the chat does differently for each game. Each function here only finds the game's own.

pub mod hive;
pub mod nightwatch;

use super::cast::Cast;
use super::help::Lesson;
use super::picker::{Controls, Panel};
use super::text::fold;
use super::words::list;
use super::{Choice, Invocation};
use crate::ids::Language;
use crate::rules::{Kind, Move, Refusal, Report, Seat, Setup, View};

/// The values of an option that chooses a game.
pub const KEYS: &[&str] = &[Kind::Hive.key(), Kind::NightWatch.key()];

/// What has been typed so far in each field of `/move`, folded.
pub type Typed<'a> = &'a dyn Fn(&'static str) -> String;

pub fn name(language: Language, kind: Kind) -> String {
    say!(language, format!("choice-{}", kind.key()))
}

/// The game's name with its options, followed by the session's `terms`.
pub fn title(language: Language, setup: Setup, terms: impl IntoIterator<Item = String>) -> String {
    let (kind, options) = match setup {
        Setup::Hive(options) => (Kind::Hive, hive::describe(language, options)),
        Setup::NightWatch(options) => (Kind::NightWatch, nightwatch::describe(language, options)),
    };
    say!(
        language,
        "title",
        game = name(language, kind),
        details = list(language, options.into_iter().chain(terms))
    )
}

pub fn seat_name(language: Language, kind: Kind, seat: Seat) -> String {
    match kind {
        Kind::Hive => hive::seat_name(language, seat),
        Kind::NightWatch => say!(language, "seat-number", number = seat.number()),
    }
}

/// The numbers of players for which the game has best scores.
pub fn scored_player_counts(kind: Kind) -> &'static [usize] {
    match kind {
        Kind::Hive => &[],
        Kind::NightWatch => &[2, 3, 4],
    }
}

/// The game that `/play` asks for, and the starter's seat if they chose one. `others` is how many
/// seats the command fills besides. None if an option has a value that was never offered.
pub fn read_options(
    kind: Kind,
    command: &Invocation,
    others: usize,
) -> Option<(Setup, Option<Seat>)> {
    match kind {
        Kind::Hive => {
            hive::read_options(command).map(|(options, seat)| (Setup::Hive(options), seat))
        }
        Kind::NightWatch => nightwatch::read_options(command, others)
            .map(|options| (Setup::NightWatch(options), None)),
    }
}

/// The move that typed text means, or what is wrong with the text.
pub fn read_move(language: Language, view: View<'_>, typed: &str) -> Result<Move, String> {
    match view {
        View::Hive(game) => hive::read_move(language, game, typed).map(Move::Hive),
        View::NightWatch(table) => {
            nightwatch::read_move(language, table, &fold(typed)).map(Move::NightWatch)
        }
    }
}

pub fn suggest(
    language: Language,
    view: View<'_>,
    seat: Seat,
    field: &str,
    typed: Typed<'_>,
) -> Vec<Choice> {
    match view {
        View::Hive(game) => hive::suggest(language, game, field, typed),
        View::NightWatch(table) => nightwatch::suggest(language, table, seat, field, typed),
    }
}

/// The picker's panel at `step`. None if the step does not fit the position.
pub fn pick(controls: &Controls, view: View<'_>, seat: Seat, step: &str) -> Option<Panel> {
    match view {
        View::Hive(game) => hive::pick(controls, game, step),
        View::NightWatch(table) => nightwatch::pick(controls, table, seat, step),
    }
}

/// The picker's step that previews a move.
pub fn step_for(view: View<'_>, play: Move) -> Option<String> {
    match (view, play) {
        (View::Hive(game), Move::Hive(play)) => hive::step_for(game, play),
        (View::NightWatch(_), Move::NightWatch(play)) => Some(nightwatch::step_for(play)),
        (View::Hive(_) | View::NightWatch(_), _) => None,
    }
}

/// The help page for `topic`, if it is one of some game's.
pub fn lesson(language: Language, topic: &str) -> Option<Lesson> {
    Kind::ALL.iter().find_map(|kind| match kind {
        Kind::Hive => hive::lesson(language, topic),
        Kind::NightWatch => nightwatch::lesson(language, topic),
    })
}

/// What `name` did.
pub fn tell(language: Language, name: &str, report: Report) -> String {
    match report {
        Report::Hive(turn) => hive::tell(language, name, turn),
        Report::NightWatch(report) => nightwatch::tell(language, name, report),
    }
}

/// Whether those to act after this move were not already being waited for.
pub fn passes_the_turn(view: View<'_>, report: &Report) -> bool {
    match (view, report) {
        (View::NightWatch(table), Report::NightWatch(_)) => !table.is_setting_up(),
        (View::Hive(_) | View::NightWatch(_), _) => true,
    }
}

/// Tells `names` what they are to do.
pub fn call_to_act(language: Language, view: View<'_>, names: &str) -> String {
    match view {
        View::Hive(game) => hive::call_to_act(language, game, names),
        View::NightWatch(table) => nightwatch::call_to_act(language, table, names),
    }
}

/// Why the rules ended the game.
pub fn why_over(language: Language, view: View<'_>) -> String {
    match view {
        View::Hive(game) => hive::why_over(language, game),
        View::NightWatch(table) => nightwatch::why_over(language, table),
    }
}

pub fn refused(language: Language, refusal: Refusal) -> String {
    match refusal {
        Refusal::OutOfTurn => say!(language, "not-your-turn"),
        Refusal::WrongGame => say!(language, "stale"),
        Refusal::Hive(refusal) => hive::refused(language, refusal),
        Refusal::NightWatch(refusal) => nightwatch::refused(language, refusal),
    }
}

/// The board in words. A board that is `at_rest` offers no move.
pub fn alt_text(language: Language, view: View<'_>, cast: &Cast, at_rest: bool) -> String {
    match view {
        View::Hive(game) => hive::alt_text(language, game, cast, at_rest),
        View::NightWatch(table) => nightwatch::alt_text(language, table, cast),
    }
}

/// Keeps the choices that contain what was typed, those whose value starts with it first.
fn matching(mut choices: Vec<Choice>, typed: &str) -> Vec<Choice> {
    choices.retain(|choice| {
        fold(&choice.value).starts_with(typed) || fold(&choice.label).contains(typed)
    });
    choices.sort_by_key(|choice| !fold(&choice.value).starts_with(typed));
    choices
}
