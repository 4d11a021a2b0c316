//! Writing PGN that both MzingaViewer and hivegame.com load.

use crate::rules::hive::{self, Outcome};
use crate::rules::record::{Date, Decision, Details};
use crate::rules::{Game, View};

/// None unless it is a game of Hive.
pub fn write(game: &Game, details: &Details) -> Option<String> {
    let View::Hive(game) = game.view() else { return None };
    // hivegame.com reads only the first spelling, and only as a tag. Mzinga reads only the second.
    let result = result(game, details).map(Decision::spellings);
    let date = details.date.map(|Date { year, month, day }| format!("{year}.{month:02}.{day:02}"));
    let [white, black] =
        details.players.each_ref().map(|name| name.as_deref().map_or("?".into(), as_value));
    let tags = [
        ("GameType", game.options().expansions.to_string()),
        ("Date", date.unwrap_or("????.??.??".into())),
        ("White", white),
        ("Black", black),
        ("Result", result.map_or("*", |[score, _]| score).into()),
    ];
    let mut lines: Vec<_> =
        tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]")).collect();
    lines.push(String::new());
    lines.extend(
        (1..).zip(game.history()).map(|(number, turn)| format!("{number}. {}", turn.notation)),
    );
    lines.extend(result.map(|[_, state]| format!("\n{state}")));
    Some(lines.join("\n") + "\n")
}

/// A surrounded queen outweighs what a record says. A repetition does not, since not every site counts it.
fn result(game: &hive::Game, details: &Details) -> Option<Decision> {
    let on_the_board = Decision::on_the_board(game);
    match game.outcome() {
        None | Some(Outcome::Repetition) => details.result.or(on_the_board),
        Some(_) => on_the_board,
    }
}

/// Neither reader knows any escape.
fn as_value(name: &str) -> String {
    name.replace(|c: char| c.is_control() || "\"“”[]\\".contains(c), "")
}
