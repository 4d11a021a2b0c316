//! What a button or a menu's option does, packed into its id so that it needs no memory of ours.

use serde::{Deserialize, Serialize};

use super::event_control::{EventControl, EventId};
use super::help::HelpTopic;
use super::learning_control::{LessonControl, LessonControlId, PuzzleControl, PuzzleControlId};
use super::plan_control::{PlanAction, PlanActionId};
use super::review_control::{ReviewControl, ReviewControlId};
use super::study_control::{StudyControl, StudyControlId};
use crate::ids::{GameId, UserId};
use crate::rating::{RatingList, Season};
use crate::rules::{Kind, Move, hive, nightwatch};
use crate::session::{LeaveEffect, Offer, Revision};

/// A game as it stood when a control was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameAt {
    pub game: GameId,
    pub revision: Revision,
}

/// Which games `/games` lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Mine,
    All,
    Late,
}

/// A part of a list of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GamesPage {
    pub showing: Showing,
    /// Only this person's games.
    pub player: Option<UserId>,
    /// How many games come before it.
    pub skip: usize,
}

impl Showing {
    pub const ALL: [Self; 3] = [Self::Mine, Self::All, Self::Late];

    /// Its value in commands and controls.
    pub fn key(self) -> &'static str {
        match self {
            Self::Mine => "mine",
            Self::All => "all",
            Self::Late => "late",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|showing| showing.key() == key)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Join(GameId),
    Decline(GameId),
    Withdraw(GameId),
    Answer {
        at: GameAt,
        offer: Offer,
        accept: bool,
    },
    Claim(GameId),
    GiveTime(GameId),
    Rematch(GameId),
    /// Brings a game from an unusable channel to this one.
    Relocate(GameId),
    /// `/resign`, for one of several games in a channel.
    AskToLeave(GameId),
    /// The confirmation of `/resign`, with what its question promised.
    Leave(GameId, LeaveEffect),
    /// The first release's, which holds no promise.
    Resign(GameId),
    Cancel,
    /// A step of the move picker.
    Pick {
        at: GameAt,
        step: String,
    },
    /// The picker's Confirm.
    Play {
        at: GameAt,
        play: Move,
    },
    /// The first release's Confirm, which holds a move as it could have been typed.
    PlayText {
        at: GameAt,
        text: String,
    },
    Hint(GameAt),
    Help(HelpTopic),
    /// The page is counted from 0.
    Leaderboard {
        rating_list: RatingList,
        page: u32,
    },
    Games(GamesPage),
    Show(GameId),
    Export(GameId),
    /// The confirmation of `/admin season`.
    CloseSeason(Season),
    /// The confirmation of `/settings forget`. It erases whoever presses it.
    Forget,
    /// The confirmation of `/admin end`, for an event's game.
    End(GameId),
    Event(EventControl),
    /// Opens Explore where the game stands.
    Explore(GameId),
    Study(StudyControl),
    /// A step of trying cards in Night Watch.
    Try {
        at: GameAt,
        step: String,
    },
    Plan(GameId, PlanAction),
    Review(ReviewControl),
    Puzzle(PuzzleControl),
    Lesson(LessonControl),
}

impl From<EventControl> for Control {
    fn from(control: EventControl) -> Self {
        Self::Event(control)
    }
}

/// A control's id, as JSON. Old messages keep their buttons for ever, so a released variant never
/// changes. An `i64` is a game, and a `u32` after it is a revision.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Id {
    Join(i64),
    Decline(i64),
    Withdraw(i64),
    Answer(i64, u32, OfferId, bool),
    Claim(i64),
    GiveTime(i64),
    Rematch(i64),
    Relocate(i64),
    AskToLeave(i64),
    Leave(i64, LeaveEffectId),
    Resign(i64),
    Cancel,
    Pick(i64, u32, String),
    Move(i64, u32, MoveId),
    Play(i64, u32, String),
    Hint(i64, u32),
    Help(String),
    Leaderboard(LadderId, u32),
    Games(String, Option<i64>, usize),
    Show(i64),
    Export(i64),
    CloseSeason(u32),
    Forget,
    End(i64),
    Event(EventId),
    Explore(i64),
    Study(StudyControlId),
    Try(i64, u32, String),
    Plan(i64, PlanActionId),
    Review(ReviewControlId),
    Puzzle(PuzzleControlId),
    Lesson(LessonControlId),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OfferId {
    Draw,
    Undo,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LeaveEffectId {
    OpensSeat,
    Aborts,
    Forfeits,
    RanksLast,
    Loses,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum MoveId {
    Hive(hive::Move),
    NightWatch(nightwatch::Move),
}

impl From<Move> for MoveId {
    fn from(play: Move) -> Self {
        match play {
            Move::Hive(play) => Self::Hive(play),
            Move::NightWatch(play) => Self::NightWatch(play),
        }
    }
}

impl From<MoveId> for Move {
    fn from(id: MoveId) -> Self {
        match id {
            MoveId::Hive(play) => Self::Hive(play),
            MoveId::NightWatch(play) => Self::NightWatch(play),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct LadderId {
    kind: Kind,
    season: u32,
}

impl Control {
    pub fn encode(&self) -> String {
        serde_json::to_string(&self.id()).unwrap_or_default()
    }

    pub fn decode(id: &str) -> Option<Self> {
        let at = |game, revision| GameAt { game: GameId(game), revision: Revision(revision) };
        Some(match serde_json::from_str(id).ok()? {
            Id::Join(game) => Self::Join(GameId(game)),
            Id::Decline(game) => Self::Decline(GameId(game)),
            Id::Withdraw(game) => Self::Withdraw(GameId(game)),
            Id::Answer(game, revision, offer, accept) => {
                let offer = match offer {
                    OfferId::Draw => Offer::Draw,
                    OfferId::Undo => Offer::Undo,
                };
                Self::Answer { at: at(game, revision), offer, accept }
            }
            Id::Claim(game) => Self::Claim(GameId(game)),
            Id::GiveTime(game) => Self::GiveTime(GameId(game)),
            Id::Rematch(game) => Self::Rematch(GameId(game)),
            Id::Relocate(game) => Self::Relocate(GameId(game)),
            Id::AskToLeave(game) => Self::AskToLeave(GameId(game)),
            Id::Leave(game, promised) => {
                let promised = match promised {
                    LeaveEffectId::OpensSeat => LeaveEffect::OpensSeat,
                    LeaveEffectId::Aborts => LeaveEffect::Aborts,
                    LeaveEffectId::Forfeits => LeaveEffect::Forfeits,
                    LeaveEffectId::RanksLast => LeaveEffect::RanksLast,
                    LeaveEffectId::Loses => LeaveEffect::Loses,
                };
                Self::Leave(GameId(game), promised)
            }
            Id::Resign(game) => Self::Resign(GameId(game)),
            Id::Cancel => Self::Cancel,
            Id::Pick(game, revision, step) => Self::Pick { at: at(game, revision), step },
            Id::Move(game, revision, play) => {
                Self::Play { at: at(game, revision), play: play.into() }
            }
            Id::Play(game, revision, text) => Self::PlayText { at: at(game, revision), text },
            Id::Hint(game, revision) => Self::Hint(at(game, revision)),
            Id::Help(topic) => Self::Help(HelpTopic::from_key(&topic)?),
            Id::Leaderboard(LadderId { kind, season }, page) => {
                Self::Leaderboard { rating_list: RatingList { kind, season: Season(season) }, page }
            }
            Id::Games(showing, player, skip) => {
                let showing = Showing::from_key(&showing)?;
                Self::Games(GamesPage { showing, player: player.map(UserId), skip })
            }
            Id::Show(game) => Self::Show(GameId(game)),
            Id::Export(game) => Self::Export(GameId(game)),
            Id::CloseSeason(season) => Self::CloseSeason(Season(season)),
            Id::Forget => Self::Forget,
            Id::End(game) => Self::End(GameId(game)),
            Id::Event(id) => Self::Event(id.into()),
            Id::Explore(game) => Self::Explore(GameId(game)),
            Id::Study(id) => Self::Study(id.into()),
            Id::Try(game, revision, step) => Self::Try { at: at(game, revision), step },
            Id::Plan(game, action) => Self::Plan(GameId(game), action.into()),
            Id::Review(id) => Self::Review(id.into()),
            Id::Puzzle(id) => Self::Puzzle(id.read()?),
            Id::Lesson(id) => Self::Lesson(id.read()?),
        })
    }

    fn id(&self) -> Id {
        match self {
            Self::Join(game) => Id::Join(game.0),
            Self::Decline(game) => Id::Decline(game.0),
            Self::Withdraw(game) => Id::Withdraw(game.0),
            Self::Answer { at, offer, accept } => {
                let offer = match offer {
                    Offer::Draw => OfferId::Draw,
                    Offer::Undo => OfferId::Undo,
                };
                Id::Answer(at.game.0, at.revision.0, offer, *accept)
            }
            Self::Claim(game) => Id::Claim(game.0),
            Self::GiveTime(game) => Id::GiveTime(game.0),
            Self::Rematch(game) => Id::Rematch(game.0),
            Self::Relocate(game) => Id::Relocate(game.0),
            Self::AskToLeave(game) => Id::AskToLeave(game.0),
            Self::Leave(game, promised) => {
                let promised = match promised {
                    LeaveEffect::OpensSeat => LeaveEffectId::OpensSeat,
                    LeaveEffect::Aborts => LeaveEffectId::Aborts,
                    LeaveEffect::Forfeits => LeaveEffectId::Forfeits,
                    LeaveEffect::RanksLast => LeaveEffectId::RanksLast,
                    LeaveEffect::Loses => LeaveEffectId::Loses,
                };
                Id::Leave(game.0, promised)
            }
            Self::Resign(game) => Id::Resign(game.0),
            Self::Cancel => Id::Cancel,
            Self::Pick { at, step } => Id::Pick(at.game.0, at.revision.0, step.clone()),
            &Self::Play { at, play } => Id::Move(at.game.0, at.revision.0, play.into()),
            Self::PlayText { at, text } => Id::Play(at.game.0, at.revision.0, text.clone()),
            Self::Hint(at) => Id::Hint(at.game.0, at.revision.0),
            Self::Help(topic) => Id::Help(topic.key().into()),
            Self::Leaderboard { rating_list, page } => Id::Leaderboard(
                LadderId { kind: rating_list.kind, season: rating_list.season.0 },
                *page,
            ),
            Self::Games(GamesPage { showing, player, skip }) => {
                Id::Games(showing.key().into(), player.map(|user| user.0), *skip)
            }
            Self::Show(game) => Id::Show(game.0),
            Self::Export(game) => Id::Export(game.0),
            Self::CloseSeason(season) => Id::CloseSeason(season.0),
            Self::Forget => Id::Forget,
            Self::End(game) => Id::End(game.0),
            &Self::Event(control) => Id::Event(control.into()),
            Self::Explore(game) => Id::Explore(game.0),
            Self::Study(control) => Id::Study(control.clone().into()),
            Self::Try { at, step } => Id::Try(at.game.0, at.revision.0, step.clone()),
            &Self::Plan(game, action) => Id::Plan(game.0, action.into()),
            Self::Review(control) => Id::Review(control.clone().into()),
            Self::Puzzle(control) => Id::Puzzle(control.clone().into()),
            Self::Lesson(control) => Id::Lesson(control.clone().into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::base::{PuzzleAction, ReviewAction, StudyAction, StudyAt, Tap};
    use crate::host::{Posed, Source};
    use crate::ids::{Day, UploadId};
    use crate::puzzles::Line;
    use crate::study::Spot;

    #[test]
    fn every_id_of_the_first_release_round_trips() {
        for line in include_str!("../../../tests/v1/controls.tsv").lines() {
            let (name, id) = line.split_once('\t').unwrap();
            assert_eq!(
                Control::decode(id).map(|control| control.encode()).as_deref(),
                Some(id),
                "{name}"
            );
        }
    }

    #[test]
    fn the_longest_of_explores_controls_fit_in_an_id() {
        let far = hive::Hex { r: -99_999, q: -99_999 };
        for action in [
            StudyAction::Pick("throw wA1 100".into()),
            StudyAction::Play(hive::Move::Play("wA1".parse().unwrap(), far)),
            StudyAction::Preview(Revision(99_999), "wA1".parse().unwrap(), far),
            StudyAction::Plan { revision: Revision(99_999), may_replace: false },
        ] {
            let (source, spot) = (Source::Upload(UploadId(1 << 48)), Spot(1 << 48));
            let control = Control::Study(StudyControl {
                at: StudyAt { source, spot, with_engine: false },
                action,
            });
            assert!(control.encode().len() <= 100);
            assert_eq!(Control::decode(&control.encode()), Some(control));
        }
    }

    #[test]
    fn the_longest_controls_of_reviews_and_puzzles_fit_in_an_id() {
        let far = hive::Hex { r: -99_999, q: -99_999 };
        let in_hive = Tap::Chosen(Move::Hive(hive::Move::Play("wA1".parse().unwrap(), far)));
        let in_nightwatch =
            Tap::Chosen(Move::NightWatch("4 d4 weapon weapon weapon".parse().unwrap()));
        let review = |tap| {
            let source = Source::Upload(UploadId(1 << 48));
            Control::Review(ReviewControl { source, action: ReviewAction::Improve(9_999, tap) })
        };
        let puzzle = PuzzleControl::At(
            Posed::on(Day(99_999)),
            Line(vec![999; 4]),
            PuzzleAction::Tap(in_hive.clone()),
        );
        for control in [review(in_hive), review(in_nightwatch), Control::Puzzle(puzzle)] {
            assert!(control.encode().len() <= 100);
            assert_eq!(Control::decode(&control.encode()), Some(control));
        }
    }

    #[test]
    fn the_longest_confirm_fits_in_an_id() {
        let at = GameAt { game: GameId(u32::MAX.into()), revision: Revision(99_999) };
        let far = hive::Hex { r: -99_999, q: -99_999 };
        for play in [
            Move::Hive(hive::Move::Play("wA1".parse().unwrap(), far)),
            Move::NightWatch("4 d4 weapon weapon weapon".parse().unwrap()),
        ] {
            let control = Control::Play { at, play };
            assert!(control.encode().len() <= 100);
            assert_eq!(Control::decode(&control.encode()), Some(control));
        }
    }
}
