//! Judging a move of Hive.
//!
//! Two moves are compared by searching the position after each, so that the same side is to move in both.

use super::{Budget, Chance, Comparison, Mark, Opinion, Worth};
use crate::computer::hive::{Engine, SCALE, SearchResult};
use crate::rules;
use crate::rules::hive::{Colour, Game, Move, Outcome};

/// The most that is spent on looking for one short win, with nothing pruned.
const MOST_FOR_A_WIN: u64 = 60_000;
/// A win in this many moves is always looked for.
const SURELY_SEEN: u8 = 2;
/// So is one in this many, where it is likely. Nobody is blamed for missing a longer win, unless that
/// also changes the chances.
const LONGEST_MISSED_WIN: u8 = 3;
const LIKELY: Chance = Chance(600);

pub fn compare(
    engine: &mut Engine,
    game: &Game,
    played: Move,
    budget: Budget,
) -> Option<Comparison> {
    let glance = compare_with(engine, game, played, budget.nodes)?;
    let [best, own] =
        [&glance.of_best, &glance.of_played].map(|worth| worth.chances[game.to_move() as usize]);
    let is_suspect =
        Mark::of(best, own).is_some() || glance.had_win && !glance.of_played.is_winning;
    if is_suspect { compare_with(engine, game, played, budget.close_look()) } else { Some(glance) }
}

fn compare_with(engine: &mut Engine, game: &Game, played: Move, nodes: u64) -> Option<Comparison> {
    let of_played = worth(engine, game, played, nodes)?;
    // Where a record goes on past a repetition, our rules have no other move to offer.
    let opinion = game.outcome().is_none().then(|| search(engine, game, nodes));
    let wins_in = opinion.and_then(|opinion| opinion.wins_in);
    let short_win = wins_in.filter(|&moves| moves <= LONGEST_MISSED_WIN);
    let best = match opinion.map(|opinion| opinion.best) {
        Some(rules::Move::Hive(best))
            if !short_win.is_some_and(|moves| wins(game, played, moves)) =>
        {
            best
        }
        _ => played,
    };
    let of_best = match wins_in {
        _ if best == played => of_played.clone(),
        Some(_) => Worth::to(game.to_move(), Chance::SURE),
        None => worth(engine, game, best, nodes)?,
    };
    let had_win = best != played && short_win.is_some();
    Some(Comparison { best: rules::Move::Hive(best), of_best, of_played, had_win })
}

/// Whether `play` begins a forced win in this many moves.
fn wins(game: &Game, play: Move, moves: u8) -> bool {
    let mut after = game.clone();
    after.play(play).is_ok() && after.moves_to_win(game.to_move(), moves - 1).is_some()
}

/// Its chance is found as a review's is, from the position after its move.
pub fn opinion(engine: &mut Engine, game: &Game, budget: Budget) -> Opinion {
    let found = search(engine, game, budget.close_look() / 2);
    let (rules::Move::Hive(best), None) = (found.best, found.wins_in) else { return found };
    let worth = worth(engine, game, best, budget.nodes);
    Opinion {
        chance: worth.map_or(found.chance, |worth| worth.chances[game.to_move() as usize]),
        ..found
    }
}

/// What the side to move should play. The engine prunes, so short wins are also looked for apart from it.
pub fn search(engine: &mut Engine, game: &Game, nodes: u64) -> Opinion {
    let win_in = |moves| {
        let best = rules::Move::Hive(game.winning_moves_within(moves, MOST_FOR_A_WIN).next()?);
        Some(Opinion { best, chance: Chance::SURE, wins_in: Some(moves) })
    };
    (1..=SURELY_SEEN).find_map(win_in).unwrap_or_else(|| {
        let found = engine.analyse(game, nodes);
        let (chance, wins_in) = (chance_in(found), found.wins_in());
        let gaps = 6 - game.around_queen(!game.to_move());
        let may_hide_a_win = chance >= LIKELY
            && gaps <= LONGEST_MISSED_WIN.into()
            && wins_in.is_none_or(|moves| moves > LONGEST_MISSED_WIN);
        let hidden = may_hide_a_win.then(|| win_in(LONGEST_MISSED_WIN)).flatten();
        hidden.unwrap_or(Opinion { best: rules::Move::Hive(found.play), chance, wins_in })
    })
}

/// None if the move is not legal.
pub fn worth(engine: &mut Engine, game: &Game, play: Move, nodes: u64) -> Option<Worth> {
    let mover = game.to_move();
    let mut after = game.clone();
    after.play_recorded(play).ok()?;
    let chance = match after.outcome() {
        Some(Outcome::BothSurrounded | Outcome::Repetition) => Chance::EVEN,
        Some(Outcome::Won(winner)) if winner != mover => Chance::NONE,
        _ if after.moves_to_win(mover, SURELY_SEEN).is_some() => Chance::SURE,
        _ => Chance::SURE.less(search(engine, &after, nodes).chance),
    };
    Some(Worth::to(mover, chance))
}

/// That of the side to move. Only a forced win is sure.
fn chance_in(found: SearchResult) -> Chance {
    match (found.wins_in(), found.is_lost()) {
        (Some(_), _) => Chance::SURE,
        (None, true) => Chance::NONE,
        (None, false) => {
            let expected = 1.0 / (1.0 + (-found.score as f32 / SCALE as f32).exp());
            Chance::of(expected.clamp(0.001, 0.999))
        }
    }
}

impl Worth {
    fn to(mover: Colour, chance: Chance) -> Self {
        let of = |colour| if colour == mover { chance } else { Chance::SURE.less(chance) };
        Self { chances: Colour::BOTH.map(of).into(), is_winning: chance == Chance::SURE }
    }
}
