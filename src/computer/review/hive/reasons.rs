//! Why the engine's move is better: what its line gains, and what the other line loses.

use serde::{Deserialize, Serialize};

use super::{Fact, LINE, LONGEST_MISSED_WIN, MOST_FOR_A_WIN, after, wins};
use crate::computer::review::{Branch, Chance, Outlook, Verdict};
use crate::rules;
use crate::rules::hive::{Colour, Game, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The best move begins a win in this many moves, against any defence.
    WinsIn(u8),
    /// After the move played, this side wins in this many, against any defence.
    AllowsWinIn(Colour, u8),
    /// A fact that comes to hold with the last of so many `turns` of one branch, and lasts. It holds neither
    /// before the move, nor at the end of as much of the other branch.
    Comes { branch: Branch, turns: usize, fact: Fact },
}

impl Reason {
    pub(in crate::computer::review) fn place(self) -> (Branch, usize) {
        match self {
            Self::WinsIn(_) => (Branch::Best, 1),
            Self::AllowsWinIn(..) => (Branch::Played, 1),
            Self::Comes { branch, turns, .. } => (branch, turns),
        }
    }
}

/// At most one against the move played, and then one for the best.
pub fn reasons(before: &Game, verdict: &Verdict) -> Vec<Reason> {
    if let (Chance::SURE, rules::Move::Hive(play)) = (verdict.with_best(), verdict.best.play)
        && let Some(moves) = (1..=LONGEST_MISSED_WIN).find(|&moves| wins(before, play, moves))
    {
        return vec![Reason::WinsIn(moves)];
    }
    let mover = before.to_move();
    let [played, best] = [&verdict.played, &verdict.best].map(|outlook| positions(before, outlook));
    let tell = |branch, side, own: &[Game], other: &[Game]| {
        let (turns, fact) = ending(side, own).or_else(|| soonest_fact(side, before, own, other))?;
        Some(Reason::Comes { branch, turns, fact })
    };
    let allowed = played.first().filter(|_| verdict.chance() == Chance::NONE).and_then(short_win);
    let harm = allowed.or_else(|| tell(Branch::Played, !mover, &played, &best));
    harm.into_iter().chain(tell(Branch::Best, mover, &best, &played)).collect()
}

/// The position after each of a branch's turns.
fn positions(before: &Game, outlook: &Outlook) -> Vec<Game> {
    let play_on = |game: &mut Game, play| {
        *game = after(game, play)?;
        Some(game.clone())
    };
    outlook.moves().scan(before.clone(), play_on).collect()
}

fn short_win(game: &Game) -> Option<Reason> {
    let is_won = |&moves: &u8| game.winning_moves_within(moves, MOST_FOR_A_WIN).next().is_some();
    (1..=LONGEST_MISSED_WIN).find(is_won).map(|moves| Reason::AllowsWinIn(game.to_move(), moves))
}

/// That a branch ends in a win for `side`, and after how many turns.
fn ending(side: Colour, branch: &[Game]) -> Option<(usize, Fact)> {
    let is_won = branch.last()?.outcome() == Some(Outcome::Won(side));
    is_won.then_some((branch.len(), Fact::QueenSurrounded(!side)))
}

/// Of the facts in favour of `side` that tell the start of its `own` branch from that of the `other`, the
/// one that shows soonest, and after how many turns.
fn soonest_fact(
    side: Colour,
    before: &Game,
    own: &[Game],
    other: &[Game],
) -> Option<(usize, Fact)> {
    let length = own.len().min(other.len()).min(1 + LINE);
    let last = length.checked_sub(1)?;
    let news = Vec::from_iter(own[..length].iter().map(|game| Fact::between(before, game)));
    let date = |fact| {
        let lasted = news.iter().rev().take_while(|facts| facts.contains(&fact)).count();
        (lasted > 0).then_some((length - lasted + 1, fact))
    };
    let differences = Fact::between(&other[last], &own[last]).into_iter();
    let dated = differences.filter(|fact| fact.favours() == side).filter_map(date);
    // A move and its reply count as equally soon, which leaves the more telling fact first.
    dated.min_by_key(|&(turns, _)| turns.div_ceil(2))
}
