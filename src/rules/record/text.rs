//! Text files as people save them.

use std::borrow::Cow;

/// The text of a record, however it was saved or typed: UTF-8, UTF-16 or UTF-32, with or without a
/// byte-order mark, with any line ending, and with full-width letters or not.
///
/// All that matters in a record is ASCII, so bytes of a legacy encoding, which can only be in names
/// and comments, become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let narrow = |c| match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        '¥' | '￥' => '\\',
        _ => c,
    };
    let text = decode_as_typed(bytes);
    if text.is_ascii() { text } else { text.chars().map(narrow).collect() }
}

/// Like [`decode`], but full-width letters stay as they are.
pub(crate) fn decode_as_typed(bytes: &[u8]) -> Cow<'_, str> {
    // Without a byte-order mark, the zero bytes of the first ASCII letter give the encoding away.
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [1..=0xFF, 0, 0, 0, ..] => utf32(bytes, u32::from_le_bytes).into(),
        [0, 0, 0xFE, 0xFF, ..] | [0, 0, 0, 1..=0xFF, ..] => utf32(bytes, u32::from_be_bytes).into(),
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => utf16(bytes, u16::from_le_bytes).into(),
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => utf16(bytes, u16::from_be_bytes).into(),
        _ => String::from_utf8_lossy(bytes),
    };
    // Joined files have marks in the middle, old ones end lines with a bare CR or themselves with
    // Ctrl-Z, and copying from a web page brings spaces that are not spaces.
    const ODD: [char; 6] = ['\r', '\u{A0}', '\u{FEFF}', '\u{200B}', '\u{1A}', '\0'];
    if text.contains(ODD) {
        text.replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace('\u{A0}', " ")
            .replace(ODD, "")
            .into()
    } else {
        text
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    units.map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// The lines that say something, with their numbers, and without the padding that editors,
/// spreadsheets and chat add.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let padding = |c: char| c.is_whitespace() || matches!(c, ';' | ',' | '"' | '`');
    let is_fence = |line: &str| {
        line.strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphabetic))
    };
    (1..)
        .zip(text.lines())
        .filter(move |(_, line)| !is_fence(line))
        .map(move |(number, line)| (number, line.trim_matches(padding)))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// What follows `prefix`, in any case, at the start of `text`.
pub(super) fn strip_prefix_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}
