//! Why the engine's move is better: what its line gains, and what the other line loses.

use super::{Fact, LINE, LONGEST_MISSED_WIN, MOST_FOR_A_WIN, after, wins};
use crate::computer::review::{Branch, Chance, Outlook, Verdict};
use crate::rules;
use crate::rules::hive::{Colour, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The best move begins a win in this many moves, against any defence.
    WinsIn(u8),
    /// After the move played, this side wins in this many, against any defence.
    AllowsWinIn(Colour, u8),
    /// A fact that comes to hold with the last of so many `turns` of one branch, and lasts. It holds neither
    /// before the move, nor as far down the other branch.
    Comes { branch: Branch, turns: usize, fact: Fact },
}

/// At most one against the move played, and then one for the best.
pub fn reasons(before: &Game, verdict: &Verdict) -> Vec<Reason> {
    let mover = before.to_move();
    let [played, best] = [&verdict.played, &verdict.best].map(|outlook| positions(before, outlook));
    if let (Chance::SURE, rules::Move::Hive(play)) = (verdict.with_best(), verdict.best.play)
        && let Some(moves) = (1..=LONGEST_MISSED_WIN).find(|&moves| wins(before, play, moves))
    {
        return vec![Reason::WinsIn(moves)];
    }
    let is_lost = |game: &&Game| verdict.chance() == Chance::NONE && game.outcome().is_none();
    let allowed = played.first().filter(is_lost).and_then(|game| {
        let is_won =
            |&moves: &u8| game.winning_moves_within(moves, MOST_FOR_A_WIN).next().is_some();
        (1..=LONGEST_MISSED_WIN).find(is_won).map(|moves| Reason::AllowsWinIn(!mover, moves))
    });
    let comes = |branch, (turns, fact)| Reason::Comes { branch, turns, fact };
    let harm = || Some(comes(Branch::Played, soonest_fact(!mover, before, &played, &best)?));
    let gain = soonest_fact(mover, before, &best, &played).map(|found| comes(Branch::Best, found));
    allowed.or_else(harm).into_iter().chain(gain).collect()
}

/// The position after each of a branch's first turns.
fn positions(before: &Game, outlook: &Outlook) -> Vec<Game> {
    let play_on = |game: &mut Game, play| {
        *game = after(game, play)?;
        Some(game.clone())
    };
    outlook.moves().take(1 + LINE).scan(before.clone(), play_on).collect()
}

/// Of the facts in favour of `side` that tell its `own` branch from the `other`, the one that shows soonest,
/// and after how many turns.
fn soonest_fact(
    side: Colour,
    before: &Game,
    own: &[Game],
    other: &[Game],
) -> Option<(usize, Fact)> {
    let length = own.len().min(other.len());
    let last = length.checked_sub(1)?;
    let news = Vec::from_iter(own[..length].iter().map(|game| Fact::between(before, game)));
    let telling =
        Fact::between(&other[last], &own[last]).into_iter().filter(|fact| fact.favours() == side);
    let dated = telling.filter_map(|fact| {
        let lasted = news.iter().rev().take_while(|facts| facts.contains(&fact)).count();
        (lasted > 0).then_some((length - lasted + 1, fact))
    });
    dated.min_by_key(|&(turns, fact)| (matches!(fact, Fact::BroughtIn(_)), turns.div_ceil(2)))
}
