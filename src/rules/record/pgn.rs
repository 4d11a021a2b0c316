//! PGN as Mzinga and hivegame.com write it: tags, then one numbered line a turn.

use super::error::excerpt;
use super::scribe::Scribe;
use super::text::lines;
use super::{Error, Game, MOST_TURNS, Reason};
use crate::rules::hive::Notation;

pub fn recognises(line: &str) -> bool {
    tag(line).is_some() || numbered(line).is_some_and(|(_, text)| text.parse::<Notation>().is_ok())
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Game, Error>> {
    let mut lines = lines(text).map(|(_, line)| line).peekable();
    std::iter::from_fn(move || {
        let (mut game_type, mut tagged, mut moves) = (None, false, vec![]);
        let starts_another = |line: &str, game_type: Option<&str>, moves: &[&str]| match tag(line) {
            Some((name, _)) => {
                !moves.is_empty() || game_type.is_some() && name.eq_ignore_ascii_case("GameType")
            }
            None => !moves.is_empty() && numbered(line).is_some_and(|(number, _)| number == "1"),
        };
        while let Some(line) = lines.next_if(|line| !starts_another(line, game_type, &moves)) {
            if let Some((name, value)) = tag(line) {
                tagged = true;
                game_type = name.eq_ignore_ascii_case("GameType").then_some(value).or(game_type);
            } else if moves.len() <= MOST_TURNS {
                moves.extend(turn(line));
            }
        }
        (tagged || !moves.is_empty()).then(|| {
            let expansions = game_type
                .filter(|name| !name.is_empty())
                .map(|name| name.parse().map_err(|_| Reason::OtherGame(excerpt(name))));
            Scribe::copy(expansions.transpose()?, moves.iter().copied()).map(Game::from)
        })
    })
}

/// `[Name "value"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.split_once(['"', '“'])?;
    let is_name =
        !name.is_empty() && name.trim().chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_name.then(|| (name.trim(), value.trim_matches([']', '"', '”', ' '])))
}

/// `12. text`.
fn numbered(line: &str) -> Option<(&str, &str)> {
    let (number, text) = line.split_once('.')?;
    (!number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| (number, text.trim_start_matches('.').trim()))
}

/// The move on a line, if it has one. Other lines are results, which are recomputed.
fn turn(line: &str) -> Option<&str> {
    let line = line.split(['{', ';']).next().unwrap_or_default().trim();
    match numbered(line) {
        Some((_, text)) => {
            (!text.is_empty() && !text.eq_ignore_ascii_case("resign")).then_some(text)
        }
        None => line.parse::<Notation>().is_ok().then_some(line),
    }
}
