//! Night Watch records, as `nightwatch::Game` displays them.

use super::text::{after, lines};
use super::{Error, Game, Reason};
use crate::rules::Seat;
use crate::rules::nightwatch::{self, Card, Move, Options, Players};

type Line<'a> = (usize, &'a str);

/// What follows `keyword` as the first word of a line.
fn argument<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    after(line, keyword)
        .filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
        .map(str::trim)
}

pub fn recognises(line: &str) -> bool {
    argument(line, "game").is_some_and(|name| after(name, "nightwatch").is_some())
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Game, Error>> {
    let uncommented = |(number, line): (usize, _)| {
        (
            number,
            str::split(line, '#').next().unwrap_or_default().trim_end_matches([' ', '\t', ';']),
        )
    };
    let mut lines =
        lines(text).map(uncommented).skip_while(|(_, line)| !recognises(line)).peekable();
    std::iter::from_fn(move || {
        let first = lines.next()?;
        let mut body = std::iter::from_fn(|| lines.next_if(|(_, line)| !recognises(line)));
        let game = read_game(first, &mut body);
        body.for_each(drop);
        Some(game.map(Game::from))
    })
}

fn read_game<'a>(
    first: Line<'a>,
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<nightwatch::Game, Error> {
    let mut lines = lines.peekable();
    let at = |(number, line): Line<'_>, reason: Reason| Error::at_line(number, line, reason);

    let line = lines.next().unwrap_or(first);
    let players = argument(line.1, "players").and_then(|count| Players::new(count.parse().ok()?));
    let players = players.ok_or_else(|| at(line, Reason::NightWatchHeader))?;

    let line = lines.next().unwrap_or(line);
    let cards = argument(line.1, "deck").ok_or_else(|| at(line, Reason::NightWatchHeader))?;
    // An editor may have wrapped the long line.
    let starts_with_a_card = |(_, line): &Line<'_>| {
        line.split_whitespace().next().is_some_and(|word| word.parse::<Card>().is_ok())
    };
    let card_lines = [(line.0, cards)]
        .into_iter()
        .chain(std::iter::from_fn(|| lines.next_if(starts_with_a_card)));
    let words = card_lines.flat_map(|(number, cards)| {
        cards
            .split([' ', '\t', ','])
            .filter(|word| !word.is_empty())
            .map(move |word| (number, word))
    });
    let deck = words
        .map(|word| word.1.parse::<Card>().map_err(|error| at(word, error.into())))
        .collect::<Result<_, _>>()?;
    let mut game = nightwatch::Game::new(Options { players, ..Options::default() }, deck)
        .map_err(|refusal| at(line, refusal.into()))?;

    for line in lines {
        let is_turn = argument(line.1, "leave").or(argument(line.1, "arrange")).is_none();
        let number = game.table().placements() + 1;
        play(&mut game, line.1).map_err(|reason| {
            if is_turn { Error::at_move(number, line.1, reason) } else { at(line, reason) }
        })?;
    }
    Ok(game)
}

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
