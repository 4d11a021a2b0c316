//! Splits SGF text into properties.

use crate::rules::record::text::strip_prefix_any_case;

pub enum Property<'a> {
    /// The name and the value of `NAME[value]`.
    Value(&'a str, &'a str),
    /// A closing parenthesis. The first one ends a game's main line, and what follows are variations.
    Close,
}

/// Finds properties among whatever else is there, because players' names are not always escaped.
pub struct Properties<'a> {
    unread: &'a str,
}

impl<'a> Properties<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { unread: text }
    }
}

impl<'a> Iterator for Properties<'a> {
    type Item = Property<'a>;

    fn next(&mut self) -> Option<Property<'a>> {
        let trimmed = self.unread.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
        if let Some(rest) = trimmed.strip_prefix(')') {
            self.unread = rest;
            return Some(Property::Close);
        }
        let (before, rest) = self.unread.split_once('[')?;
        let Some((value, rest)) = split_value(rest) else {
            self.unread = "";
            return None;
        };
        self.unread = rest;
        Some(Property::Value(last_word(before), value.trim()))
    }
}

fn last_word(text: &str) -> &str {
    let is_separator = |c: char| !c.is_ascii_alphanumeric() && c != '-';
    text.trim_end().rsplit(is_separator).next().unwrap_or_default()
}

/// Splits `text` at the bracket that closes a value. An escaped bracket closes it too if the node seems
/// to end there, since a move or a name can end in a backslash that was not itself escaped.
fn split_value(text: &str) -> Option<(&str, &str)> {
    for (at, _) in text.match_indices(']') {
        let (value, rest) = (&text[..at], &text[at + 1..]);
        let backslashes = value.bytes().rev().take_while(|&byte| byte == b'\\').count();
        let is_escaped = backslashes % 2 == 1;
        let next = rest.trim_start_matches(' ');
        let ends_node =
            next.starts_with(['\n', ';']) || strip_prefix_any_case(next, "TM[").is_some();
        if !is_escaped || ends_node {
            return Some((value, rest));
        }
    }
    None
}
