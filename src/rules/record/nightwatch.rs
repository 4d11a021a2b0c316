//! Night Watch records, as `nightwatch::Game` displays them.

use std::iter::Peekable;

use super::text::{lines, strip_prefix_any_case};
use super::{Error, Game, Reason};
use crate::rules::Seat;
use crate::rules::nightwatch::{self, Card, Move, Options, Players};

/// A line of the file, or a part of one.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn error(self, reason: impl Into<Reason>) -> Error {
        Error::at_line(self.number, self.text, reason)
    }
}

/// What follows `keyword` as the first word of a line.
fn argument<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    strip_prefix_any_case(line, keyword)
        .filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
        .map(str::trim)
}

pub fn recognises(line: &str) -> bool {
    argument(line, "game").is_some_and(|name| strip_prefix_any_case(name, "nightwatch").is_some())
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Game, Error>> {
    let mut lines = lines(text)
        .map(|(number, text)| Line { number, text: without_comment(text) })
        .skip_while(|line| !recognises(line.text))
        .peekable();
    std::iter::from_fn(move || {
        let first = lines.next()?;
        let mut body = std::iter::from_fn(|| lines.next_if(|line| !recognises(line.text)));
        let game = read_game(first, &mut body);
        // A refused game leaves lines unread, and they must not be taken for the next game's.
        body.for_each(drop);
        Some(game.map(Game::from))
    })
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim_end_matches([' ', '\t', ';'])
}

/// Reads the `lines` that follow a game's `first`. A missing line is blamed on the one before it.
fn read_game<'a>(
    first: Line<'a>,
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<nightwatch::Game, Error> {
    let mut lines = lines.peekable();

    let players_line = lines.next().unwrap_or(first);
    let players = read_players(players_line.text)
        .ok_or_else(|| players_line.error(Reason::NightWatchHeader))?;

    let deck_line = lines.next().unwrap_or(players_line);
    let deck = read_deck(deck_line, &mut lines)?;
    let mut game = nightwatch::Game::new(Options { players, ..Options::default() }, deck)
        .map_err(|refusal| deck_line.error(refusal))?;

    for line in lines {
        let is_turn =
            argument(line.text, "leave").is_none() && argument(line.text, "arrange").is_none();
        let turn_number = game.table().placements() + 1;
        play(&mut game, line.text).map_err(|reason| {
            if is_turn {
                Error::at_move(turn_number, line.text, reason)
            } else {
                line.error(reason)
            }
        })?;
    }
    Ok(game)
}

fn read_players(line: &str) -> Option<Players> {
    Players::new(argument(line, "players")?.parse().ok()?)
}

/// Reads the `deck` line, and any of `rest` that it goes on to: an editor may have wrapped it.
fn read_deck<'a>(
    line: Line<'a>,
    rest: &mut Peekable<impl Iterator<Item = Line<'a>>>,
) -> Result<Vec<Card>, Error> {
    let text = argument(line.text, "deck").ok_or_else(|| line.error(Reason::NightWatchHeader))?;
    let mut deck = read_cards(Line { text, ..line })?;
    while let Some(line) = rest.next_if(|line| starts_with_card(line.text)) {
        deck.extend(read_cards(line)?);
    }
    Ok(deck)
}

fn starts_with_card(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|word| word.parse::<Card>().is_ok())
}

fn read_cards(line: Line<'_>) -> Result<Vec<Card>, Error> {
    let words = line.text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    words
        .map(|word| word.parse::<Card>().map_err(|error| Error::at_line(line.number, word, error)))
        .collect()
}

/// Plays a line, which does not name its seat, for the first seat that may act.
fn play(game: &mut nightwatch::Game, line: &str) -> Result<(), Reason> {
    let table = game.table();
    if let Some(number) = argument(line, "leave") {
        let seat = table
            .seats()
            .find(|seat| number.parse() == Ok(seat.number()))
            .ok_or(Reason::NoSuchSeat)?;
        game.leave(seat);
    } else {
        let seat = table.seats().find(|&seat| table.may_act(seat)).unwrap_or(Seat::FIRST);
        game.play(seat, line.parse::<Move>()?)?;
    }
    Ok(())
}
