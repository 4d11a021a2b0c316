//! The words of a typed Hive move, in any language. All text here is folded.
//!
//! ```text
//! move  = "pass" | piece [place]
//! piece = ["new"] [colour] bug [number]
//! ```

use std::sync::LazyLock;

use crate::chat::base::text::fold;
use crate::chat::base::{say, translated};
use crate::ids::Language;
use crate::rules::hive::{Bug, Colour, Game, Piece};

translated! {
    fn colour_words(colour: Colour) = "typed-{}", colour.key(); for Colour::BOTH;
    fn bug_words(bug: Bug) = "typed-{}", bug.key(); for Bug::ALL;
}

/// Words, each with what it means.
struct Words<Meaning>(Vec<(String, Meaning)>);

struct Vocabulary {
    pass: Words<()>,
    new: Words<()>,
    colours: Words<Colour>,
    bugs: Words<Bug>,
    /// Words that only make a move a sentence.
    fillers: Words<()>,
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary {
    pass: Words::new([()], |language, ()| say!(language, "typed-pass")),
    new: Words::new([()], |language, ()| say!(language, "typed-new")),
    colours: Words::new(Colour::BOTH, colour_words),
    bugs: Words::new(Bug::ALL, bug_words),
    fillers: Words::new([()], |language, ()| say!(language, "typed-fillers")),
});

impl<Meaning: Copy> Words<Meaning> {
    /// `spellings` gives a meaning's words in a language, with spaces between them.
    fn new(
        meanings: impl IntoIterator<Item = Meaning>,
        spellings: fn(Language, Meaning) -> String,
    ) -> Self {
        let mut words = vec![];
        for meaning in meanings {
            for language in Language::ALL {
                let spellings = fold(&spellings(language, meaning));
                words.extend(spellings.split(' ').map(|word| (word.to_owned(), meaning)));
            }
        }
        Self(words)
    }

    fn includes(&self, text: &str) -> bool {
        self.0.iter().any(|(word, _)| word == text)
    }

    /// Each way in which `text` starts with one of the words: its meaning, and the rest of the text.
    fn starting<'a>(&self, text: &'a str) -> impl Iterator<Item = (Meaning, &'a str)> {
        self.0.iter().filter_map(move |(word, meaning)| Some((*meaning, text.strip_prefix(word)?)))
    }

    /// The same, for a word that may be left out. That reading comes first, so `b` is a beetle.
    fn maybe_starting<'a>(
        &self,
        text: &'a str,
    ) -> impl Iterator<Item = (Option<Meaning>, &'a str)> {
        let present = self.starting(text).map(|(meaning, rest)| (Some(meaning), rest));
        std::iter::once((None, text)).chain(present)
    }
}

/// As much of a piece as was said.
#[derive(Clone, Copy, Debug)]
pub struct PiecePhrase {
    /// Only a piece from the reserve will do.
    is_new: bool,
    colour: Option<Colour>,
    pub bug: Bug,
    number: Option<u8>,
}

impl PiecePhrase {
    /// Japanese has no spaces, so words are told apart by trying each in turn.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.replace(' ', "");
        for (new, rest) in VOCABULARY.new.maybe_starting(&text) {
            for (colour, rest) in VOCABULARY.colours.maybe_starting(rest) {
                for (bug, rest) in VOCABULARY.bugs.starting(rest) {
                    let number =
                        rest.parse().ok().filter(|number| (1..=bug.copies()).contains(number));
                    if rest.is_empty() || number.is_some() {
                        return Some(Self { is_new: new.is_some(), colour, bug, number });
                    }
                }
            }
        }
        None
    }

    /// The pieces that it could mean: those in play, and the next from the reserve.
    pub fn pieces(self, game: &Game) -> Vec<Piece> {
        let colour = self.colour.unwrap_or(game.to_move());
        let numbers = self.number.map_or(1..=self.bug.copies(), |number| number..=number);
        let (mut pieces, in_reserve): (Vec<_>, Vec<_>) = numbers
            .filter_map(|number| Piece::new(colour, self.bug, number))
            .partition(|&piece| game.locate(piece).is_some());
        if self.is_new {
            pieces.clear();
        }
        pieces.extend(in_reserve.first());
        pieces
    }
}

pub fn is_pass(text: &str) -> bool {
    VOCABULARY.pass.includes(text)
}

/// Takes out the words that only make a move a sentence.
pub fn without_fillers(text: &str) -> String {
    let mut text = text.to_owned();
    // Particles and marks need no spaces round them, unlike English words.
    for (filler, ()) in &VOCABULARY.fillers.0 {
        if !filler.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            text = text.replace(filler, " ");
        }
    }
    let words = text.split_whitespace().filter(|word| !VOCABULARY.fillers.includes(word));
    words.collect::<Vec<_>>().join(" ")
}

/// Splits text into a piece and a place, which may be empty. A lone number after a bug's name is the
/// cell, not the copy.
pub fn split(text: &str) -> Option<(PiecePhrase, &str)> {
    for (space, _) in text.rmatch_indices(' ') {
        if let Some(piece) = PiecePhrase::read(&text[..space]) {
            return Some((piece, &text[space + 1..]));
        }
    }
    Some((PiecePhrase::read(text)?, ""))
}
