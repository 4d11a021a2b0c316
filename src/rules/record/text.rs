//! Text files as people save them.

use std::borrow::Cow;

const NO_BREAK_SPACE: char = '\u{A0}';

/// The text of a record, however it was saved or typed: UTF-8, or UTF-16 with a byte-order mark, with
/// any line ending, and with full-width letters or not.
///
/// All that matters in a record is ASCII, so bytes of a legacy encoding, which can only be in names
/// and comments, become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_with(bytes, narrow)
}

/// Like [`decode`], but full-width letters stay as they are.
pub(crate) fn decode_as_typed(bytes: &[u8]) -> Cow<'_, str> {
    decode_with(bytes, |c| c)
}

fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        '¥' | '￥' => '\\',
        _ => c,
    }
}

fn decode_with(bytes: &[u8], convert: fn(char) -> char) -> Cow<'_, str> {
    let (decoded, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut text = String::with_capacity(decoded.len());
    let mut follows_cr = false;
    for c in decoded.chars() {
        match c {
            // Joined files have marks in the middle, old ones end with Ctrl-Z, and copying from a web page
            // brings spaces of no width.
            '\u{FEFF}' | '\u{200B}' | '\u{1A}' | '\0' => continue,
            '\r' => text.push('\n'),
            '\n' if follows_cr => {}
            NO_BREAK_SPACE => text.push(' '),
            _ => text.push(convert(c)),
        }
        follows_cr = c == '\r';
    }
    if text == decoded { decoded } else { text.into() }
}

/// The lines that say something, [tidied](tidy), with their numbers.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines()).filter_map(|(number, line)| Some((number, tidy(line)?)))
}

/// A line without the padding that editors, spreadsheets and chat add, unless it says nothing.
pub(super) fn tidy(line: &str) -> Option<&str> {
    let is_fence =
        line.strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphabetic));
    let line = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, ';' | ',' | '"' | '`'));
    (!is_fence && !line.is_empty() && !line.starts_with('#')).then_some(line)
}

/// What follows `prefix`, in any case, at the start of `text`.
pub(super) fn strip_prefix_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}
