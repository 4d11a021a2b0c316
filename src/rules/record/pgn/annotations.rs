//! Taking out what is said about the moves: `{comments}`, `(variations)`, and the rest of a line after `;`.

use super::movetext::{begins_a_list, is_glyph, starts_with_a_move};
use crate::rules::record::text::tidy;
use crate::rules::record::{Decision, Error, Reason};

/// How deep in annotations the text is, between one line and the next.
#[derive(Default)]
pub struct Annotations {
    in_comment: bool,
    /// Whether this comment has had a `}` that was not taken for its end.
    has_passed_a_brace: bool,
    variations: usize,
    /// Whether this game has `;` between its moves, and not before its comments.
    in_list: bool,
    /// What is wrong if the outermost is never closed.
    opened: Option<Error>,
    /// Why it is not certain where a comment ended.
    pub doubt: Option<Error>,
}

impl Annotations {
    /// The next line, without its annotations.
    pub fn strip(&mut self, number: usize, line: &str) -> String {
        if !self.is_inside() {
            match tidy(line) {
                None => return String::new(),
                Some(line) if line.starts_with('%') => return String::new(),
                Some(line) if super::tag(line).is_some() => {
                    self.in_list = false;
                    return line.into();
                }
                Some(_) => {}
            }
        }
        let mut kept = String::new();
        let line = if self.is_inside() { line } else { tidy(line).unwrap_or_default() };
        for (index, c) in line.char_indices() {
            let rest = &line[index + c.len_utf8()..];
            let was_inside = self.is_inside();
            match c {
                '}' if self.in_comment => {
                    self.in_comment = !may_follow_a_comment(rest);
                    self.has_passed_a_brace = self.in_comment;
                }
                '{' if self.has_passed_a_brace => self.doubt.clone_from(&self.opened),
                _ if self.in_comment => {}
                '{' => self.in_comment = true,
                ';' if self.in_list || !was_inside && begins_a_list(&kept, rest) => {
                    self.in_list = true;
                    kept.extend((!was_inside).then_some(c));
                }
                ';' => break,
                '(' if was_inside || starts_with_a_move(rest) => self.variations += 1,
                ')' if was_inside => self.variations -= 1,
                _ if was_inside => {}
                _ => kept.push(c),
            }
            if self.is_inside() && !was_inside {
                self.opened = Some(Error::at_line(number, &line[index..], Reason::Unbalanced));
                kept.push(' ');
            }
        }
        kept
    }

    /// At the end of the text, the error for one that is still open.
    pub fn take_unclosed(&mut self) -> Option<Error> {
        self.opened.take().filter(|_| self.is_inside())
    }

    fn is_inside(&self) -> bool {
        self.in_comment || self.variations > 0
    }
}

/// Mzinga lets a comment hold a brace, and ends it only at one that ends a line. So a brace that is
/// followed by more prose is part of the comment.
fn may_follow_a_comment(rest: &str) -> bool {
    let rest = rest.trim_start();
    let word: String = rest.chars().take(12).take_while(|c| !c.is_whitespace()).collect();
    rest.is_empty()
        || rest.starts_with(['{', '(', ')', ';', ',', '"', '$', '*'])
        || is_glyph(&word)
        || starts_with_a_move(rest)
        || Decision::read(&word).is_some()
}
