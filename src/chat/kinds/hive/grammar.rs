//! The words of a typed Hive move, in any language. All text here is folded.
//!
//! ```text
//! move  = "pass" | [thrower] piece [place], with at most one verb anywhere
//! piece = [owner] bug [number]
//! place = number | notation | piece, with any bearings anywhere
//! ```

use std::sync::LazyLock;

use super::choices::Verb;
use crate::chat::base::text::fold;
use crate::chat::base::{say, translated};
use crate::ids::Language;
use crate::rules::hive::{Bug, Colour, Direction, Game, Piece};

translated! {
    fn colour_words(colour: Colour) = "typed-{}", colour.key(); for Colour::BOTH;
    fn bug_words(bug: Bug) = "typed-{}", bug.key(); for Bug::ALL;
}

/// Whose a piece is said to be.
#[derive(Clone, Copy, Debug)]
enum Owner {
    Side(Colour),
    Mover,
    Opponent,
}

/// A word that says where a cell is from a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bearing {
    Left,
    Right,
    Above,
    Below,
    /// It means above in "top left", and otherwise on top.
    Top,
    Beside,
}

/// Words, each with what it means.
struct Words<Meaning>(Vec<(String, Meaning)>);

struct Vocabulary {
    pass: Words<()>,
    verbs: Words<Verb>,
    owners: Words<Owner>,
    bearings: Words<Bearing>,
    bugs: Words<Bug>,
    /// Words that only make a move a sentence.
    fillers: Words<()>,
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary {
    pass: Words::new([()], |language, ()| say!(language, "typed-pass")),
    verbs: Words::new([Verb::Move, Verb::Place, Verb::Throw], |language, verb| match verb {
        Verb::Move => say!(language, "typed-move"),
        Verb::Place => say!(language, "typed-place"),
        Verb::Throw => say!(language, "typed-throw"),
    }),
    owners: Words::new(
        Colour::BOTH.map(Owner::Side).into_iter().chain([Owner::Mover, Owner::Opponent]),
        |language, owner| match owner {
            Owner::Side(colour) => colour_words(language, colour),
            Owner::Mover => say!(language, "typed-own"),
            Owner::Opponent => say!(language, "typed-theirs"),
        },
    ),
    bearings: Words::new(
        [
            Bearing::Left,
            Bearing::Right,
            Bearing::Above,
            Bearing::Below,
            Bearing::Top,
            Bearing::Beside,
        ],
        |language, bearing| match bearing {
            Bearing::Left => say!(language, "typed-left"),
            Bearing::Right => say!(language, "typed-right"),
            Bearing::Above => say!(language, "typed-above"),
            Bearing::Below => say!(language, "typed-below"),
            Bearing::Top => say!(language, "typed-top"),
            Bearing::Beside => say!(language, "typed-beside"),
        },
    ),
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

    /// Takes the words out of `text`. Gives what is left, and what they meant.
    fn take_from(&self, text: &str) -> (String, Vec<Meaning>) {
        let mut text = format!(" {text} ");
        let mut found = vec![];
        for (word, meaning) in &self.0 {
            // Japanese words and marks need no spaces round them, unlike English words.
            let is_english = word.bytes().all(|byte| byte.is_ascii_alphabetic());
            let word = if is_english { format!(" {word} ") } else { word.clone() };
            if text.contains(&word) {
                text = text.replace(&word, " ");
                found.push(*meaning);
            }
        }
        (text.split_whitespace().collect::<Vec<_>>().join(" "), found)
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
    owner: Option<Owner>,
    pub bug: Bug,
    pub number: Option<u8>,
}

impl PiecePhrase {
    /// Japanese has no spaces, so words are told apart by trying each in turn.
    fn read(text: &str) -> Option<Self> {
        let text = text.replace(' ', "");
        for (owner, rest) in VOCABULARY.owners.maybe_starting(&text) {
            for (bug, rest) in VOCABULARY.bugs.starting(rest) {
                let number = rest.parse().ok().filter(|number| (1..=bug.copies()).contains(number));
                if rest.is_empty() || number.is_some() {
                    return Some(Self { owner, bug, number });
                }
            }
        }
        None
    }

    /// The pieces that fit it, of the `usual` colours if it names no owner.
    fn pieces(self, game: &Game, usual: &[Colour]) -> Vec<Piece> {
        let Self { owner, bug, number } = self;
        let colours = match owner {
            Some(Owner::Side(colour)) => &[colour],
            Some(Owner::Mover) => &[game.to_move()],
            Some(Owner::Opponent) => &[!game.to_move()],
            None => usual,
        };
        let numbers = number.map_or(1..=bug.copies(), |number| number..=number);
        let copies =
            |&colour| numbers.clone().filter_map(move |number| Piece::new(colour, bug, number));
        colours.iter().flat_map(copies).collect()
    }
}

/// A cell in words, such as "left of the pillbug". It may fit several.
pub struct PlacePhrase {
    piece: PiecePhrase,
    /// None is the top of the piece.
    pub sides: Vec<Option<Direction>>,
}

impl PlacePhrase {
    pub fn read(text: &str) -> Option<Self> {
        use Bearing::{Above, Below, Beside, Left, Right, Top};
        use Direction::{East, NorthEast, NorthWest, SouthEast, SouthWest, West};

        let (piece, said) = VOCABULARY.bearings.take_from(&text.replace('-', " "));
        let has = |bearing| said.contains(&bearing);
        let is_above = has(Above) || has(Top) && (has(Left) || has(Right));
        let sides: &[_] = match (has(Left), has(Right), is_above, has(Below)) {
            (true, false, false, false) => &[West],
            (true, false, true, false) => &[NorthWest],
            (true, false, false, true) => &[SouthWest],
            (false, true, false, false) => &[East],
            (false, true, true, false) => &[NorthEast],
            (false, true, false, true) => &[SouthEast],
            (false, false, true, false) => &[NorthWest, NorthEast],
            (false, false, false, true) => &[SouthWest, SouthEast],
            (false, false, false, false) if has(Beside) => &Direction::ALL,
            // Here a hyphen would be notation's mark, and not part of a word.
            (false, false, false, false) if !text.contains('-') => &[],
            _ => return None,
        };
        let sides =
            if sides.is_empty() { vec![None] } else { sides.iter().copied().map(Some).collect() };
        Some(Self { piece: PiecePhrase::read(&piece)?, sides })
    }

    /// The pieces that the cell could be found from, whether or not they are in play.
    pub fn pieces(&self, game: &Game) -> Vec<Piece> {
        self.piece.pieces(game, &[!game.to_move(), game.to_move()])
    }
}

#[derive(Clone, Debug)]
pub struct Sentence {
    pub verb: Option<Verb>,
    pub piece: PiecePhrase,
    /// It may be empty.
    pub place: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Unreadable {
    NoPiece,
    TwoVerbs,
}

impl Sentence {
    /// A lone number after a bug's name is the cell, not the copy.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        Self::read_with(text, split)
    }

    /// The same for text that has no place, so that any number is the copy.
    pub fn read_piece(text: &str) -> Result<Self, Unreadable> {
        Self::read_with(text, |text| Some((PiecePhrase::read(text)?, "")))
    }

    /// The pieces that it could mean: those in play, and the next from the reserve, as far as its verb allows.
    pub fn pieces(&self, game: &Game) -> Vec<Piece> {
        let usual: &[_] =
            if self.verb == Some(Verb::Throw) { &Colour::BOTH } else { &[game.to_move()] };
        let pieces = self.piece.pieces(game, usual).into_iter();
        let (in_play, mut next): (Vec<_>, Vec<_>) =
            pieces.partition(|&piece| game.locate(piece).is_some());
        next.truncate(1);
        match self.verb {
            Some(Verb::Move | Verb::Throw) => in_play,
            Some(Verb::Place) => next,
            None => [in_play, next].concat(),
        }
    }

    fn read_with(
        text: &str,
        split: fn(&str) -> Option<(PiecePhrase, &str)>,
    ) -> Result<Self, Unreadable> {
        let (text, verbs) = VOCABULARY.verbs.take_from(text);
        let text = without_article(&VOCABULARY.fillers.take_from(&text).0);
        let verb = verbs.first().copied();
        // 「蚊をダンゴムシの左へ投げる」 begins with two pieces too, but the second is part of the place.
        let leaves_a_place = |&(_, place): &(_, &str)| {
            place.is_empty() || !VOCABULARY.bearings.take_from(place).0.is_empty()
        };
        let rests = after_thrower(&text).filter(|_| verb == Some(Verb::Throw));
        let thrown = rests.filter_map(split).find(leaves_a_place);
        let (piece, place) = thrown.or_else(|| split(&text)).ok_or(Unreadable::NoPiece)?;
        if verbs.iter().any(|&other| Some(other) != verb) {
            return Err(Unreadable::TwoVerbs);
        }
        Ok(Self { verb, piece, place: place.to_owned() })
    }
}

pub fn is_pass(text: &str) -> bool {
    VOCABULARY.pass.includes(text)
}

/// The piece that text would be if the number that ends it were the copy, as in "move ant 1".
pub fn as_piece_alone(text: &str) -> Option<Sentence> {
    let (start, _) = text.rsplit_once(' ')?;
    let follows_a_bug = VOCABULARY.bugs.includes(start.rsplit(' ').next()?);
    let is_a_copy = |piece: PiecePhrase| piece.number.is_some() && piece.bug.copies() > 1;
    Sentence::read_piece(text).ok().filter(|sentence| follows_a_bug && is_a_copy(sentence.piece))
}

/// "a" is an ant, except just before a bug's name.
fn without_article(text: &str) -> String {
    let is_name = |word: &&str| word.len() > 1 && VOCABULARY.bugs.includes(word);
    let mut words = text.split(' ').peekable();
    let mut kept = vec![];
    while let Some(word) = words.next() {
        kept.extend((word != "a" || !words.peek().is_some_and(is_name)).then_some(word));
    }
    kept.join(" ")
}

/// What follows a piece that can throw, for each way in which `text` starts with one.
fn after_thrower(text: &str) -> impl Iterator<Item = &str> {
    let can_throw = |piece: PiecePhrase| matches!(piece.bug, Bug::Pillbug | Bug::Mosquito);
    let spaces = text.match_indices(' ').map(|(space, _)| space);
    let ends =
        spaces.filter(move |&space| PiecePhrase::read(&text[..space]).is_some_and(can_throw));
    ends.map(|space| &text[space + 1..])
}

/// Splits text into a piece and a place. A number that touches the bug's name is the copy if it could
/// tell one from another, and otherwise the cell.
fn split(text: &str) -> Option<(PiecePhrase, &str)> {
    for (space, _) in text.rmatch_indices(' ') {
        if let Some(piece) = PiecePhrase::read(&text[..space]) {
            return Some((piece, &text[space + 1..]));
        }
    }
    let name = text.trim_end_matches(|c: char| c.is_ascii_digit());
    match PiecePhrase::read(text) {
        Some(piece) if piece.bug.copies() > 1 => Some((piece, "")),
        _ => Some((PiecePhrase::read(name)?, &text[name.len()..])),
    }
}
