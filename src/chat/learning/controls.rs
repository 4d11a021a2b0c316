//! The controls of reviews, puzzles and lessons.

use serde::{Deserialize, Serialize};

use crate::chat::base::{Button, Control, HelpTopic, Tap, Tone, say, short_source};
use crate::chat::kinds;
use crate::host::Source;
use crate::host::learning::Posed;
use crate::ids::{Day, GameId, Language, PuzzleId};
use crate::level::Level;
use crate::puzzles::Line;
use crate::puzzles::lessons::Lesson;
use crate::rules::{Kind, Seat};
use crate::session::Session;

#[derive(Debug, Serialize, Deserialize)]
pub struct ReviewControl(#[serde(with = "short_source")] pub Source, pub ReviewAction);

impl Control for ReviewControl {
    const TAG: Option<&str> = Some("review");
}

/// A move is known by its index in the review.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReviewAction {
    /// It asks for the review, if that has yet to be made.
    Summary,
    Animation,
    First,
    Last,
    Move(usize),
    /// Looking for a better move.
    Improve(usize, Tap),
    /// The engine's move.
    Answer(usize),
    /// A step of the lines that show why, and whether it was reached from a puzzle.
    Why(usize, usize, bool),
    /// Looking for a better move again, as a puzzle.
    Recall(usize, Tap),
    /// The engine's move in that puzzle.
    GiveUp(usize),
    /// Playing on from after this many turns, in a seat. With no level, it asks for one.
    PlayOn(usize, Seat, Option<Level>),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleControl {
    Daily,
    #[serde(rename = "next")]
    NextOfHive,
    NextOfNightWatch,
    /// A turning point of one's own, in one game or any.
    Mine(Option<Kind>),
    /// Something to do in a puzzle, which may be a day's, after the moves so far.
    At(PuzzleId, Option<Day>, Line, PuzzleAction),
}

impl Control for PuzzleControl {
    const TAG: Option<&str> = Some("puzzle");
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleAction {
    Tap(Tap),
    Hint,
    Solution,
}

impl PuzzleControl {
    pub fn next(kind: Kind) -> Self {
        match kind {
            Kind::Hive => Self::NextOfHive,
            Kind::NightWatch => Self::NextOfNightWatch,
        }
    }

    /// It opens a puzzle at its first move.
    pub fn start(posed: Posed) -> Self {
        Self::At(posed.puzzle.id, posed.day, Line::default(), PuzzleAction::Tap(Tap::START))
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LessonControl {
    Tap(Lesson, Tap),
    /// The end of a game's course.
    Finish(Kind),
    /// It asks which game to learn.
    Choose,
}

impl Control for LessonControl {
    const TAG: Option<&str> = Some("lesson");
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ShowHelp(pub HelpTopic);

impl Control for ShowHelp {
    const TAG: Option<&str> = Some("help");
}

/// A game's page of help, in a message of its own.
#[derive(Debug, Serialize, Deserialize)]
pub struct ShowRules(pub Kind);

impl Control for ShowRules {
    const TAG: Option<&str> = Some("rules");
}

pub fn to_rules(language: Language, kind: Kind) -> Button {
    Button::new(Tone::Plain, say!(language, "button-rules"), &ShowRules(kind))
}

pub fn to_review(language: Language, source: Source) -> Button {
    let control = ReviewControl(source, ReviewAction::Summary);
    Button::new(Tone::Plain, say!(language, "button-review"), &control)
}

/// For a game that is over, if it has a move.
pub fn to_review_game(language: Language, game: GameId, session: &Session) -> Option<Button> {
    let has_use = session.result().is_some() && session.game().turns() > 0;
    has_use.then(|| to_review(language, Source::Game(game)))
}

/// It opens a game's first lesson.
pub fn to_learn(language: Language, kind: Kind) -> Option<Button> {
    let control = LessonControl::Tap(*Lesson::course(kind).first()?, Tap::START);
    Some(Button::new(
        Tone::Main,
        say!(language, "button-learn", game = kinds::name(language, kind)),
        &control,
    ))
}
