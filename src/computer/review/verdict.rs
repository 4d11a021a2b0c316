//! What a review holds, and what follows from it.

use serde::{Deserialize, Serialize};

use super::{Chance, Mark, hive, nightwatch};
use crate::rules::{Move, Seat};

/// Unless fewer moves are marked.
const FEWEST_TURNING_POINTS: usize = 3;
/// A move's credit halves with each this much of the log-odds that it gives up. It is small, since what sets a
/// person apart from a random mover is how often they give up next to nothing, and not the size of their blunders.
const HALF_CREDIT: f64 = 0.05;
/// The mean shortfall is raised to this power, since not even the engine finds the review's move every time.
const LENIENCE: f64 = 1.5;
/// From fewer moves than this, an accuracy would mean little.
const FEWEST_FOR_ACCURACY: usize = 3;

/// A move, and what comes of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outlook {
    pub play: Move,
    /// Each seat's, after it.
    pub chances: Vec<Chance>,
    /// How the engine would go on, passes included. Only a marked verdict has its lines.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<Move>,
}

/// One of the two ways on from the position before a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Branch {
    Played,
    Best,
}

/// Something that speaks for the engine's move, and that has been checked against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Hive(hive::Reason),
    NightWatch(nightwatch::Reason),
}

impl Reason {
    /// The branch that it is about, and after how many of its turns it shows.
    pub fn place(self) -> (Branch, usize) {
        match self {
            Self::Hive(reason) => reason.place(),
            Self::NightWatch(reason) => reason.place(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// How many turns came before the move.
    pub turn: usize,
    pub seat: Seat,
    pub played: Outlook,
    /// It is the same as `played` unless it is better.
    pub best: Outlook,
    pub mark: Option<Mark>,
    /// Only a marked verdict has any. The most telling is first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reasons: Vec<Reason>,
}

impl Outlook {
    /// The move, and then its line.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        [self.play].into_iter().chain(self.line.iter().copied())
    }
}

impl Verdict {
    pub fn outlook(&self, branch: Branch) -> &Outlook {
        match branch {
            Branch::Played => &self.played,
            Branch::Best => &self.best,
        }
    }

    /// The branch that a step is in, and how many of its turns have been played by then. The steps go
    /// through the move played, and on through the best.
    pub fn at_step(&self, step: usize) -> Option<(Branch, usize)> {
        match step.checked_sub(self.played.moves().count()) {
            None => Some((Branch::Played, step + 1)),
            Some(further) => {
                (further < self.best.moves().count()).then(|| (Branch::Best, further + 1))
            }
        }
    }

    /// The mover's, after the move played.
    pub fn chance(&self) -> Chance {
        self.played.chances[self.seat.index()]
    }

    /// The mover's, after the best move.
    pub fn with_best(&self) -> Chance {
        self.best.chances[self.seat.index()]
    }

    pub fn is_best(&self) -> bool {
        self.played.play == self.best.play
    }

    fn fall(&self) -> f64 {
        self.with_best().fall_to(self.chance())
    }

    /// What the move gave up, in log-odds. None if the game was lost with any move, or is won with this too.
    fn loss(&self) -> Option<f64> {
        let [best, played] = [self.with_best(), self.chance()].map(Chance::log_odds);
        let is_open = best > Chance::NONE.log_odds() && played < Chance::SURE.log_odds();
        is_open.then_some(best - played)
    }
}

/// A verdict for each move that was chosen. It is made from the end, so one that is begun has the last moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review(pub Vec<Verdict>);

impl Review {
    /// From 0 to 100, over a seat's moves while the game was open.
    pub fn accuracy(&self, seat: Seat) -> Option<u8> {
        let losses = Vec::from_iter(self.by(seat).filter_map(|(_, verdict)| verdict.loss()));
        let shortfalls = losses.iter().map(|loss| 1.0 - 0.5_f64.powf(loss / HALF_CREDIT));
        let accuracy =
            100.0 * (1.0 - (shortfalls.sum::<f64>() / losses.len() as f64).powf(LENIENCE));
        (losses.len() >= FEWEST_FOR_ACCURACY).then_some(accuracy.round() as u8)
    }

    pub fn count(&self, seat: Seat, mark: Mark) -> usize {
        self.by(seat).filter(|(_, verdict)| verdict.mark == Some(mark)).count()
    }

    /// The index of the move with which a seat gave up most, if any gave up anything.
    pub fn costliest(&self, seat: Seat) -> Option<usize> {
        let costly = self
            .by(seat)
            .filter(|(_, verdict)| verdict.with_best().percent() > verdict.chance().percent());
        let rank = |verdict: &Verdict| (verdict.mark.is_some(), verdict.fall());
        costly
            .reduce(|most, each| if rank(each.1) > rank(most.1) { each } else { most })
            .map(|(index, _)| index)
    }

    /// The indices of each seat's costliest marked move and of its last serious one, which is where a loser
    /// lost for good. Other marked moves make up a short list. They are in the order that they were played.
    pub fn turning_points(&self) -> Vec<usize> {
        let mut marked =
            Vec::from_iter((0..self.0.len()).filter(|&index| self.0[index].mark.is_some()));
        marked.sort_by(|&a, &b| self.0[b].fall().total_cmp(&self.0[a].fall()));
        let is_serious = |(_, verdict): &(usize, &Verdict)| {
            verdict.mark.is_some_and(|mark| mark != Mark::Inaccuracy)
        };
        let is_key = |&index: &usize| {
            let seat = self.0[index].seat;
            let last = self.by(seat).filter(is_serious).last().map(|(index, _)| index);
            [self.costliest(seat), last].contains(&Some(index))
        };
        let (mut points, others): (Vec<_>, Vec<_>) = marked.into_iter().partition(is_key);
        points.extend(others.into_iter().take(FEWEST_TURNING_POINTS.saturating_sub(points.len())));
        points.sort_unstable();
        points
    }

    fn by(&self, seat: Seat) -> impl Iterator<Item = (usize, &Verdict)> {
        self.0.iter().enumerate().filter(move |(_, verdict)| verdict.seat == seat)
    }
}
