//! Results in a few words.

use crate::chat::base::names::SeatNames;
use crate::chat::base::{list, say};
use crate::finish::Finish;
use crate::ids::Language;
use crate::session::Session;

/// "Ann beat Bo".
pub fn outcome(language: Language, session: &Session, names: &SeatNames) -> String {
    let mut placed: Vec<_> =
        session.game().seats().zip(session.result().unwrap_or_default()).collect();
    placed.sort_by_key(|(_, standing)| standing.place);
    let (first, rest): (Vec<_>, Vec<_>) =
        placed.iter().partition(|(_, standing)| standing.place == 1);
    let named = |seats: &[_]| list(language, seats.iter().map(|&(seat, _)| names.bold(seat)));
    if rest.is_empty() {
        say!(language, "result-drawn", names = named(&first))
    } else {
        say!(language, "result-won", winner = named(&first), others = named(&rest))
    }
}

/// "3 won, 0 drawn, 1 lost", unless there are no games.
pub fn tally(language: Language, finishes: impl Iterator<Item = Finish> + Clone) -> Option<String> {
    let count = |wanted| finishes.clone().filter(|&finish| finish == wanted).count();
    let [won, drawn, placed, lost] =
        [Finish::Won, Finish::Drew, Finish::Placed, Finish::Lost].map(count);
    let record = say!(language, "profile-record", won = won, drawn = drawn, lost = lost);
    if placed > 0 {
        Some(say!(language, "profile-placed", record = record, placed = placed))
    } else {
        (won + drawn + lost > 0).then_some(record)
    }
}
