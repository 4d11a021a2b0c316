//! Finding the moves on a line that has no annotations.

use crate::rules::hive::{Notation, Piece, Target};
use crate::rules::record::Decision;

const SEPARATORS: [char; 2] = [';', ','];
/// No move has this many words, so more of them are not kept.
const MOST_WORDS: usize = 12;

pub enum Item<'a> {
    /// What is meant as a move, even if it is none.
    Turn {
        number: Option<&'a str>,
        text: String,
    },
    /// None for a game that is unfinished.
    Result(Option<Decision>),
    Other(String),
}

pub fn items(line: &str) -> impl Iterator<Item = Item<'_>> {
    let is_list = line.contains(';')
        || line.split_once(',').is_some_and(|(first, rest)| begins_a_list(first, rest));
    let mut fields = line
        .split(if is_list { &SEPARATORS[..] } else { &[] })
        .map(|field| field.split_whitespace().filter(|word| !is_glyph(word)).peekable());
    let mut words = fields.next();
    std::iter::from_fn(move || {
        while words.as_mut()?.peek().is_none() {
            words = fields.next();
        }
        let words = words.as_mut()?;
        let first = words.next()?;
        if is_result(first) {
            return Some(Item::Result(Decision::read(first)));
        }
        let (number, start) =
            numbered(first).map_or((None, first), |(number, rest)| (Some(number), rest));
        let rest = std::iter::from_fn(|| {
            words.next_if(|word| numbered(word).is_none() && !is_result(word))
        });
        let mut kept = vec![];
        for word in
            [start].into_iter().chain(rest).map(|word| word.trim_end_matches(['!', '?', ',']))
        {
            kept.extend(Some(word).filter(|word| !word.is_empty() && kept.len() < MOST_WORDS));
        }
        if let Some((piece, cell)) = kept.first().and_then(|word| unspaced(word)) {
            kept.splice(..1, [piece, cell]);
        }
        let text = kept.join(" ");
        Some(if is_list || number.is_some() || looks_like_a_move(&kept) {
            Item::Turn { number, text }
        } else {
            Item::Other(text)
        })
    })
}

/// Whether a separator between these two parts moves, as in `wS1; bS1 wS1-`. After any numbered turn but
/// the first, a `;` begins a comment.
pub fn begins_a_list(first: &str, rest: &str) -> bool {
    let number = first.split_whitespace().next().and_then(numbered);
    number.is_none_or(|(number, _)| number == "1")
        && is_a_move(first)
        && rest.split([';', ',']).take(2).any(is_a_move)
}

/// Whether a list's field looks like a move, with any number before it and any marks or comment after it.
fn is_a_move(field: &str) -> bool {
    let words = field.split(['{', '(']).next().unwrap_or_default().split_whitespace();
    let bare = words
        .map(|word| numbered(word).map_or(word, |(_, rest)| rest).trim_end_matches(['!', '?']));
    looks_like_a_move(&Vec::from_iter(bare.filter(|word| !word.is_empty()).take(MOST_WORDS)))
}

/// Whether it goes on with a turn's number, or with a piece.
pub fn starts_with_a_move(text: &str) -> bool {
    // Only so much is looked at, since a line may be megabytes long.
    let text = text.trim_start();
    let start = &text[..text.floor_char_boundary(12)];
    let word = start.split([' ', '\t', ')', '!', '?']).next().unwrap_or_default();
    numbered(word).is_some() || word.parse::<Notation>().is_ok() || unspaced(word).is_some()
}

/// A line with no number is meant as a move if either half of one is right. Prose is passed over.
fn looks_like_a_move(words: &[&str]) -> bool {
    match words {
        [only] => only.parse::<Notation>().is_ok() || unspaced(only).is_some(),
        [piece, cell] => {
            piece.parse::<Piece>().is_ok()
                || piece.len() <= 3
                    && piece.starts_with(['w', 'b'])
                    && cell.parse::<Target>().is_ok()
                || [piece, cell].iter().all(|word| word.parse::<Target>().is_ok())
        }
        [piece, cell, ..] => {
            words.join(" ").parse::<Notation>().is_ok()
                || piece.parse::<Piece>().is_ok() && cell.parse::<Target>().is_ok()
        }
        [] => false,
    }
}

/// Splits a move that has no space, such as `wG1-wQ`, even if the piece in its cell is misspelled.
fn unspaced(word: &str) -> Option<(&str, &str)> {
    let is_cell = |cell: &str| {
        let has_a_mark = cell.trim_matches(['-', '/', '\\']).len() < cell.len();
        cell.parse::<Target>().is_ok() || has_a_mark && (3..=5).contains(&cell.len())
    };
    let mut splits = [2, 3].into_iter().filter_map(|length| word.split_at_checked(length));
    splits.find(|(piece, cell)| piece.parse::<Piece>().is_ok() && is_cell(cell))
}

/// Splits `12.` or `12.wA1` into the number and what follows it.
fn numbered(word: &str) -> Option<(&str, &str)> {
    let (number, rest) = word.split_once('.')?;
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| (number, rest.trim_start_matches('.')))
}

fn is_result(word: &str) -> bool {
    Decision::read(word).is_some() || word == "*" || word.eq_ignore_ascii_case("InProgress")
}

/// Whether it is a judgement, such as `$2`, `!?` or `+=`.
pub fn is_glyph(word: &str) -> bool {
    const SIGNS: [&str; 13] =
        ["!", "?", "!!", "??", "!?", "?!", "=", "+=", "=+", "+-", "-+", "+/-", "-/+"];
    SIGNS.contains(&word)
        || word.strip_prefix('$').is_some_and(|number| number.parse::<u8>().is_ok())
}
