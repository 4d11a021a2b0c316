//! Text files as people save them.

use std::borrow::Cow;

/// Joined files have marks in the middle, old ones end with Ctrl-Z, and copying from a web page brings
/// spaces of no width.
const IGNORED: [char; 4] = ['\u{FEFF}', '\u{200B}', '\u{1A}', '\0'];
const NO_BREAK_SPACE: char = '\u{A0}';

/// The text of a record, however it was saved or typed: UTF-8, UTF-16 or UTF-32, with or without a
/// byte-order mark, with any line ending, and with full-width letters or not.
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

/// Decodes, tidies and converts in one pass. The text can be three times the size of a large file, so
/// there is never more than one copy of it.
fn decode_with(bytes: &[u8], convert: fn(char) -> char) -> Cow<'_, str> {
    // UTF-16 and UTF-32 never pass for this: they have a zero byte, or one that UTF-8 forbids.
    let stays = |c| c != '\r' && c != NO_BREAK_SPACE && !IGNORED.contains(&c) && convert(c) == c;
    if let Ok(text) = str::from_utf8(bytes)
        && text.chars().all(stays)
    {
        return text.into();
    }
    let mut text = String::with_capacity(bytes.len());
    let mut follows_cr = false;
    for c in characters(bytes) {
        match c {
            '\r' => text.push('\n'),
            '\n' if follows_cr => {}
            NO_BREAK_SPACE => text.push(' '),
            _ if IGNORED.contains(&c) => {}
            _ => text.push(convert(c)),
        }
        follows_cr = c == '\r';
    }
    text.shrink_to_fit();
    text.into()
}

fn characters(bytes: &[u8]) -> Box<dyn Iterator<Item = char> + '_> {
    // Without a byte-order mark, the zero bytes of the first ASCII letter give the encoding away.
    match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [1..=0xFF, 0, 0, 0, ..] => {
            Box::new(utf32(bytes, u32::from_le_bytes))
        }
        [0, 0, 0xFE, 0xFF, ..] | [0, 0, 0, 1..=0xFF, ..] => {
            Box::new(utf32(bytes, u32::from_be_bytes))
        }
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => Box::new(utf16(bytes, u16::from_le_bytes)),
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => Box::new(utf16(bytes, u16::from_be_bytes)),
        _ => Box::new(utf8(bytes)),
    }
}

fn utf8(bytes: &[u8]) -> impl Iterator<Item = char> {
    bytes.utf8_chunks().flat_map(|chunk| {
        let replacement = (!chunk.invalid().is_empty()).then_some(char::REPLACEMENT_CHARACTER);
        chunk.valid().chars().chain(replacement)
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> impl Iterator<Item = char> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> impl Iterator<Item = char> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    units.map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER))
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
