//! Why the engine's placement is better, as far as the two lines show it.

use serde::{Deserialize, Serialize};

use crate::computer::review::{Branch, Outlook, Verdict};
use crate::rules::nightwatch::{Area, Cell, Report, Table, Trait};
use crate::rules::{Move, Seat};

const MOST_REASONS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The best move scores more at once.
    Scores { points: u16, played: u16 },
    /// In its line, the mover's next card scores, with the last of so many `turns`. That makes more than in
    /// the other line.
    SetsUp { turns: usize, cell: Cell, points: u16 },
    /// After the move played, the next player scores this much, which is more than after the best.
    Allows { points: u16 },
    /// After the move played no trait can match in this area. One still can after the best, which spoils fewer.
    Spoils(Area),
}

impl Reason {
    pub(in crate::computer::review) fn place(self) -> (Branch, usize) {
        match self {
            Self::Scores { .. } => (Branch::Best, 1),
            Self::SetsUp { turns, .. } => (Branch::Best, turns),
            Self::Allows { .. } => (Branch::Played, 2),
            Self::Spoils(_) => (Branch::Played, 1),
        }
    }
}

/// One placement of a line.
struct Step {
    seat: Seat,
    cell: Cell,
    points: u16,
    after: Table,
}

/// The most telling first.
pub fn reasons(before: &Table, verdict: &Verdict) -> Vec<Reason> {
    let seat = verdict.seat;
    let [played, best] = [&verdict.played, &verdict.best].map(|outlook| steps(before, outlook));
    let ([own, ..], [better, ..]) = (&played[..], &best[..]) else { return vec![] };
    let total = |steps: &[Step]| steps.last().map(|last| last.after.score(seat));
    let scores = (better.points > own.points)
        .then_some(Reason::Scores { points: better.points, played: own.points });
    let sets_up = match &best[..] {
        [_, .., next] if next.seat == seat && next.points > 0 && total(&best) > total(&played) => {
            Some(Reason::SetsUp { turns: best.len(), cell: next.cell, points: next.points })
        }
        _ => None,
    };
    let allows = match (played.get(1), best.get(1)) {
        (Some(reply), Some(other))
            if reply.points > other.points && !before.has_left(reply.seat) =>
        {
            Some(Reason::Allows { points: reply.points })
        }
        _ => None,
    };
    let spoiled_by =
        |step: &Step| {
            let areas = step.cell.areas().into_iter();
            Vec::from_iter(areas.filter(|&area| {
                can_match(before, seat, area) && !can_match(&step.after, seat, area)
            }))
        };
    let (spoiled, unavoided) = (spoiled_by(own), spoiled_by(better));
    let spoils =
        spoiled.iter().find(|area| spoiled.len() > unavoided.len() && !unavoided.contains(area));
    [scores, sets_up, allows, spoils.copied().map(Reason::Spoils)]
        .into_iter()
        .flatten()
        .take(MOST_REASONS)
        .collect()
}

fn steps(before: &Table, outlook: &Outlook) -> Vec<Step> {
    let place = |table: &mut Table, play| {
        let Move::NightWatch(play) = play else { return None };
        let seat = table.to_move()?;
        let Report::Placed { cell, gain, .. } = table.play(seat, play, &[]).ok()? else {
            return None;
        };
        Some(Step { seat, cell, points: gain.points, after: table.clone() })
    };
    outlook.moves().scan(before.clone(), place).collect()
}

/// Whether some trait is, so far, all the same or all different in a seat's area.
fn can_match(table: &Table, seat: Seat, area: Area) -> bool {
    let cards =
        Vec::from_iter(area.cells().into_iter().filter_map(|cell| table.watch(seat).get(cell)));
    let values =
        |of| cards.iter().fold(0_u8, |seen, card| seen | 1 << card.value(of)).count_ones() as usize;
    Trait::ALL.into_iter().any(|of| [1, cards.len()].contains(&values(of)))
}
