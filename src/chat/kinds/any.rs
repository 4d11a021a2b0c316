//! The chat's one interface to every game. Each function only finds the game's own.

use super::typed::{MoveField, MoveText};
use super::{hive, nightwatch};
use crate::chat::base::names::SeatNames;
use crate::chat::base::picker::{Panel, Picker};
use crate::chat::base::text::fold;
use crate::chat::base::{Choice, HelpPage, list, say, translated};
use crate::ids::Language;
use crate::render::Focus;
use crate::rules::{Kind, Move, Refusal, Report, Seat, Setup, View};

translated! {
    pub fn name(kind: Kind) = "choice-{}", kind.key(); for Kind::ALL.iter().copied();
    /// How it is won, in a line.
    pub fn goal(kind: Kind) = "goal-{}", kind.key(); for Kind::ALL.iter().copied();
}

/// The game's name with its options, followed by the session's `terms`.
pub fn title(language: Language, setup: Setup, terms: impl IntoIterator<Item = String>) -> String {
    let (kind, options) = match setup {
        Setup::Hive(options) => (Kind::Hive, hive::describe(language, options)),
        Setup::NightWatch(options) => (Kind::NightWatch, nightwatch::describe(language, options)),
    };
    let details = list(language, options.into_iter().chain(terms));
    say!(language, "title", game = name(language, kind), details = details)
}

pub fn seat_name(language: Language, kind: Kind, seat: Seat) -> String {
    match kind {
        Kind::Hive => hive::seat_name(language, seat),
        Kind::NightWatch => say!(language, "seat-number", number = seat.number()),
    }
}

/// The label of the button that opens the picker.
pub fn move_button(language: Language, kind: Kind) -> String {
    match kind {
        Kind::Hive => say!(language, "button-move"),
        Kind::NightWatch => say!(language, "button-move-cards"),
    }
}

/// The move that typed text means, or what is wrong with the text.
pub(super) fn read_words(language: Language, view: View<'_>, typed: &str) -> Result<Move, String> {
    match view {
        View::Hive(game) => hive::read_move(language, game, typed).map(Move::Hive),
        View::NightWatch(table) => {
            nightwatch::read_move(language, table, &fold(typed)).map(Move::NightWatch)
        }
    }
}

/// What could go in one `field`, given the others.
pub(super) fn suggest_parts(
    language: Language,
    view: View<'_>,
    seat: Seat,
    text: &MoveText,
    field: MoveField,
) -> Vec<Choice> {
    let text = &text.folded();
    match view {
        View::Hive(game) => hive::suggest(language, game, text, field),
        View::NightWatch(table) => nightwatch::suggest(language, table, seat, text, field),
    }
}

/// Whether typed text is meant as all of a move, and not as its start.
pub(super) fn is_whole_move(view: View<'_>, typed: &str) -> bool {
    match view {
        View::Hive(_) => hive::is_whole_move(&fold(typed)),
        View::NightWatch(table) => nightwatch::is_whole_move(table, &fold(typed)),
    }
}

/// The suggestion that says what a move would do, or else why it cannot be played.
pub(super) fn whole_move(
    language: Language,
    view: View<'_>,
    seat: Seat,
    play: Move,
) -> Result<Choice, String> {
    let choice = match (view, play) {
        (View::Hive(game), Move::Hive(play)) => {
            hive::whole_move(language, game, play).ok_or(Refusal::WrongGame)
        }
        (View::NightWatch(table), Move::NightWatch(play)) => {
            nightwatch::whole_move(language, table, seat, play).map_err(Refusal::from)
        }
        (View::Hive(_) | View::NightWatch(_), _) => Err(Refusal::WrongGame),
    };
    choice.map_err(|refusal| refused(language, refusal))
}

/// The picker's panel at `step`. None if the step does not fit the position.
pub fn pick(picker: &Picker<'_>, view: View<'_>, step: &str) -> Option<Panel> {
    match view {
        View::Hive(game) => hive::pick(picker, game, step),
        View::NightWatch(table) => nightwatch::pick(picker, table, step),
    }
}

/// The picker's last panel for a move. None unless the move is legal.
pub fn preview(picker: &Picker<'_>, view: View<'_>, play: Move) -> Option<Panel> {
    match (view, play) {
        (View::Hive(game), Move::Hive(play)) => hive::preview(picker, game, play),
        (View::NightWatch(table), Move::NightWatch(play)) => {
            nightwatch::preview(picker, table, play)
        }
        (View::Hive(_) | View::NightWatch(_), _) => None,
    }
}

/// Whether a legal move's preview has a warning, and so is shown however the move was chosen.
pub fn needs_warning(view: View<'_>, play: Move) -> bool {
    match (view, play) {
        (View::Hive(game), Move::Hive(play)) => hive::ends_without_winning(&mut game.clone(), play),
        (View::Hive(_) | View::NightWatch(_), _) => false,
    }
}

/// Who made the last move, and what it did.
pub fn last_move(view: View<'_>) -> Option<(Seat, Report)> {
    match view {
        View::Hive(game) => game.history().last().map(|&turn| (turn.by.seat(), Report::Hive(turn))),
        View::NightWatch(table) => {
            table.last().map(|(seat, report)| (seat, Report::NightWatch(report)))
        }
    }
}

pub fn help_page(language: Language, kind: Kind) -> HelpPage {
    match kind {
        Kind::Hive => hive::help_page(language),
        Kind::NightWatch => nightwatch::help_page(language),
    }
}

/// What `name` did, to lead to the position `after`.
pub fn tell(language: Language, after: View<'_>, name: &str, report: Report) -> String {
    match (after, report) {
        (View::Hive(game), Report::Hive(turn)) => hive::tell(language, game, name, turn),
        (_, Report::NightWatch(report)) => nightwatch::tell(language, name, report),
        (View::NightWatch(_), Report::Hive(_)) => String::new(),
    }
}

/// Whether those who are to act already were before the last move, as when all set up at once.
pub fn all_were_to_act(view: View<'_>) -> bool {
    match view {
        View::Hive(_) => false,
        View::NightWatch(table) => table.is_setting_up(),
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

/// The board in words.
pub fn alt_text(language: Language, view: View<'_>, names: &SeatNames, focus: Focus) -> String {
    match view {
        View::Hive(game) => hive::alt_text(
            language,
            game,
            names,
            matches!(focus, Focus::LastMove | Focus::Within(_) | Focus::Moves { .. }),
        ),
        View::NightWatch(table) => nightwatch::alt_text(language, table, names),
    }
}
