//! The controls of games that other rooms lead to.

use serde::{Deserialize, Serialize};

use crate::chat::base::{Button, Control, Tap, Tone, say};
use crate::host::games::Filter;
use crate::ids::{GameId, Language, UserId};
use crate::level::Level;
use crate::rules::{Kind, Move, Seat};
use crate::session::{Ballot, Offer, Revision};

/// Each is for the game as it stood at that revision.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MoveControl {
    /// A step of the picker.
    Pick(GameId, Revision, String),
    /// The picker's Confirm.
    Move(GameId, Revision, Move),
    Hint(GameId, Revision),
}

impl Control for MoveControl {}

impl MoveControl {
    pub fn of_tap(game: GameId, revision: Revision, tap: Tap) -> Self {
        match tap {
            Tap::Step(step) => Self::Pick(game, revision, step),
            Tap::Chosen(play) => Self::Move(game, revision, play),
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ShowGame(pub GameId);

impl Control for ShowGame {
    const TAG: Option<&str> = Some("show");
}

/// The terms of a game, and all that can be done in it besides moving.
#[derive(Debug, Serialize, Deserialize)]
pub struct More(pub GameId);

impl Control for More {
    const TAG: Option<&str> = Some("more");
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayControl {
    Join(GameId),
    Decline(GameId),
    Withdraw(GameId),
    FillSeats(GameId),
    /// Opens another game with its terms, with the asker in any seat that they have chosen.
    OpenLike(GameId, Option<Seat>),
    Rematch(GameId),
}

impl Control for PlayControl {}

/// Starting a game by tapping.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StartControl {
    /// It asks for a game and a level.
    Computer,
    Private(Kind, Level),
    /// It shows a challenge, to be changed or made.
    Someone(Challenge),
    /// A menu of people says whom.
    Invite(Challenge),
    /// It leaves the seats open to anyone.
    Open(Challenge),
}

impl Control for StartControl {
    const TAG: Option<&str> = Some("start");
}

/// A game, its number of seats, and its clock as it is typed, unless that is the server's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge(pub Kind, pub usize, pub Option<String>);

impl Default for Challenge {
    fn default() -> Self {
        Self(Kind::Hive, 2, None)
    }
}

/// Where a course of lessons leads.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AfterLessons {
    PlayEasy(Kind),
}

impl Control for AfterLessons {
    const TAG: Option<&str> = Some("lesson");
}

/// Which games are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Showing {
    Mine,
    All,
    Late,
}

/// A part of a list: which games, only whose, and how many come before it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct GamesPage(pub Showing, pub Option<UserId>, pub usize);

impl Control for GamesPage {
    const TAG: Option<&str> = Some("games");
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferControl {
    /// It accepts, or with false declines, the offer that stood at that revision.
    Answer(GameId, Revision, Offer, bool),
    /// It makes an offer, in the game as it stood at that revision.
    Make(GameId, Revision, Offer),
    Claim(GameId),
    GiveTime(GameId),
}

impl Control for OfferControl {}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CrowdControl {
    /// In the game as it stood at that revision.
    Vote(GameId, Revision, Ballot),
    /// Whether the asker is pinged.
    Follow(GameId, bool),
}

impl Control for CrowdControl {
    const TAG: Option<&str> = Some("crowd");
}

/// A page of finished games, counted from 0.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct FinishedPage(pub Filter, pub u32);

impl Control for FinishedPage {
    const TAG: Option<&str> = Some("finished");
}

pub fn to_finished(language: Language) -> Button {
    Button::new(Tone::Plain, say!(language, "button-finished"), &FinishedPage::default())
}
