//! The controls of Explore, plans and sharing. None of them makes a real move.

use serde::{Deserialize, Serialize};

use crate::chat::base::{Button, Control, Tone, say, short_source};
use crate::host::Source;
use crate::host::sharing::At;
use crate::ids::{GameId, Language, UploadId};
use crate::rules::View;
use crate::rules::hive::Piece;
use crate::session::{Revision, Session};
use crate::study::{Fingerprint, Spot};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExploreControl {
    /// Opens Explore where the game stands.
    Explore(GameId),
    /// A step of trying cards in Night Watch.
    Try(GameId, Revision, String),
    /// Something to do in a finished game of Night Watch, as it stood after this many moves.
    LookBack(GameId, usize, LookBackAction),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LookBackAction {
    /// A step of trying cards. The empty one shows the position.
    Try(String),
    Start,
    Back,
    Forward,
    End,
}

impl Control for ExploreControl {}

/// Something to do at a spot of one's study, and whether the engine's opinion is shown.
#[derive(Debug, Serialize, Deserialize)]
pub struct StudyControl(
    #[serde(with = "short_source")] pub Source,
    pub Spot,
    pub bool,
    pub StudyAction,
);

impl Control for StudyControl {
    const TAG: Option<&str> = Some("study");
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StudyAction {
    /// A step of the picker. The empty one shows the spot.
    Pick(String),
    /// A move to the cell with this `r` and `q`.
    Play(Piece, i32, i32),
    Pass,
    /// The usual preview of a move in the game as it stood. Only its Confirm is real.
    Preview(Revision, Piece, i32, i32),
    Start,
    Back,
    Forward,
    End,
    Latest,
    Alternative,
    Lines,
    Delete,
    AskToReset,
    Reset,
    AskToPlan,
    /// The confirmation, for the game as it stood, and whether it may replace a reply that conflicts.
    Plan(Revision, bool),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct PlanControl(pub GameId, pub PlanAction);

impl Control for PlanControl {
    const TAG: Option<&str> = Some("plan");
}

/// Those that change the plan say which plan they were made for.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlanAction {
    /// Shows its lines from this one on, counted from 0.
    Show(usize),
    RemoveLine(Fingerprint, usize),
    Cancel(Fingerprint),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShareControl {
    /// It asks first only if there is a reason to.
    Post(#[serde(with = "short_source")] Source, At),
    Ask(#[serde(with = "short_source")] Source, At),
    Confirm(#[serde(with = "short_source")] Source, At),
    /// In Night Watch, with a step of trying cards.
    Open(UploadId, String),
}

impl Control for ShareControl {
    const TAG: Option<&str> = Some("share");
}

pub fn to_share(language: Language, source: Source, at: At) -> Button {
    Button::new(Tone::Plain, say!(language, "button-share"), &ShareControl::Post(source, at))
        .irreversible()
}

/// For the last position of a game that is over.
pub fn to_share_game(language: Language, game: GameId, session: &Session) -> Option<Button> {
    let turns = session.game().turns();
    (!session.is_live() && turns > 0)
        .then(|| to_share(language, Source::Game(game), At::Turns(turns)))
}

/// For anyone who may see the game, except that Night Watch is for its players while it goes on.
pub fn to_explore(language: Language, game: GameId, session: &Session) -> Option<Button> {
    let has_use = session.was_played()
        && match session.game().view() {
            View::Hive(_) => true,
            View::NightWatch(table) => {
                !table.is_setting_up() && (session.is_live() || table.placements() > 0)
            }
        };
    has_use.then(|| {
        Button::new(Tone::Plain, say!(language, "button-explore"), &ExploreControl::Explore(game))
    })
}

/// For someone whose plan is armed.
pub fn to_plan(language: Language, game: GameId) -> Button {
    Button::new(Tone::Plain, say!(language, "button-plan"), &PlanControl(game, PlanAction::Show(0)))
}
