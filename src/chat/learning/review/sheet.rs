//! What every page of a review is made from.

use crate::chat::base::names::SeatNames;
use crate::chat::base::{Button, Tap, Tone, say, translated};
use crate::chat::handling::{Context, Problem, Result};
use crate::chat::learning::controls::{PuzzleControl, ReviewAction, ReviewControl};
use crate::chat::study::controls::{ExploreControl, LookBackAction, StudyAction, StudyControl};
use crate::chat::views::board::Board;
use crate::computer::review::{Mark, Verdict};
use crate::host::HostedGame;
use crate::host::learning::Reviewed;
use crate::ids::Language;
use crate::render::Label;
use crate::rules::{Game, Move, Report, Seat, View};
use crate::session::Comeback;
use crate::study::Spot;

translated! {
    pub fn mark_name(mark: Mark) = "mark-{}", mark.key(); for Mark::ALL;
}

pub struct Sheet<'a> {
    pub context: &'a Context<'a>,
    pub language: Language,
    pub reviewed: Reviewed,
    pub names: SeatNames,
}

impl<'a> Sheet<'a> {
    pub async fn new(context: &'a Context<'a>, reviewed: Reviewed) -> Result<Self> {
        let language = context.language;
        let names = match &reviewed.hosted {
            Some(game) => context.seat_names(game).await?,
            None => Board::unseated(reviewed.game.view(), language).names,
        };
        Ok(Self { context, language, reviewed, names })
    }

    pub fn title(&self) -> String {
        match &self.reviewed.hosted {
            Some(game) => say!(self.language, "review-game", number = game.id.0),
            None => say!(self.language, "review-upload"),
        }
    }

    pub fn verdict(&self, index: usize) -> Result<&Verdict> {
        self.reviewed.review.0.get(index).ok_or(Problem::Unknown)
    }

    /// Who made a verdict's move. A game does not record when someone who had left came back.
    pub fn mover(&self, verdict: &Verdict) -> String {
        let name = self.names.bold(verdict.seat);
        let came_back =
            |game: &HostedGame| game.session.seat(verdict.seat).comeback == Comeback::Made;
        if !self.before(verdict).view().has_left(verdict.seat) {
            name
        } else if self.reviewed.hosted.as_ref().is_some_and(came_back) {
            say!(self.language, "review-or-stand-in", name = name)
        } else {
            say!(self.language, "stand-in", name = name)
        }
    }

    /// The position before a verdict's move.
    pub fn before(&self, verdict: &Verdict) -> Game {
        self.reviewed.game.rewound(verdict.turn)
    }

    /// Where a move leads from there, and what it does. A record may go on past a repetition, where no
    /// move but its own is legal.
    pub fn after(&self, verdict: &Verdict, play: Move) -> Result<(Game, Report)> {
        let mut game = self.before(verdict);
        let report = game.play_recorded(verdict.seat, play).map_err(|_| Problem::Unknown)?;
        Ok((game, report))
    }

    pub fn board(&self, position: View<'_>) -> Board {
        Board {
            names: self.names.clone(),
            ..Board::for_practice(position, self.language, Label::Review)
        }
    }

    pub fn control(&self, action: ReviewAction) -> ReviewControl {
        ReviewControl(self.reviewed.source, action)
    }

    pub fn button(&self, tone: Tone, label: String, action: ReviewAction) -> Button {
        Button::new(tone, label, &self.control(action))
    }

    pub fn to_summary(&self) -> Button {
        self.button(Tone::Plain, say!(self.language, "button-summary"), ReviewAction::Summary)
    }

    /// The way on from one turning point: to the next puzzle if it `is_recalled`, or else to the review's next.
    pub fn to_next(&self, index: usize, is_recalled: bool) -> Option<Button> {
        if is_recalled {
            let label = say!(self.language, "button-next-puzzle");
            return Some(Button::new(Tone::Plain, label, &PuzzleControl::Mine(None)));
        }
        let next =
            self.reviewed.review.turning_points().into_iter().find(|&point| point > index)?;
        let label = say!(self.language, "button-next-turning-point");
        Some(self.button(Tone::Plain, label, ReviewAction::Improve(next, Tap::START)))
    }

    /// Explore and Play on, from after this many turns. Night Watch has only Explore, and not in an upload.
    pub fn ways_on(&self, turns: usize) -> Vec<Button> {
        let Self { language, reviewed, .. } = self;
        let next = reviewed.review.0.iter().find(|verdict| verdict.turn >= turns);
        // Any forced pass is stepped over.
        let position = reviewed.game.rewound(next.map_or(usize::MAX, |verdict| verdict.turn));
        let Ok(spot) = Spot::of(&position) else {
            let explore = |game: &HostedGame| {
                let start = LookBackAction::Try(String::new());
                let control = ExploreControl::LookBack(game.id, position.turns(), start);
                Button::new(Tone::Plain, say!(*language, "button-explore"), &control)
            };
            return Vec::from_iter(reviewed.hosted.as_ref().map(explore));
        };
        let explore = StudyControl(reviewed.source, spot, true, StudyAction::Pick(String::new()));
        let mut buttons =
            vec![Button::new(Tone::Plain, say!(*language, "button-explore"), &explore)];
        if let Some(to_move) = position.seats().find(|&seat| position.may_act(seat)) {
            let action =
                ReviewAction::PlayOn(position.turns(), self.own_seat().unwrap_or(to_move), None);
            buttons.push(self.button(Tone::Plain, say!(*language, "button-play-on"), action));
        }
        buttons
    }

    fn own_seat(&self) -> Option<Seat> {
        self.reviewed.hosted.as_ref()?.session.seat_of(self.context.caller.user())
    }
}
