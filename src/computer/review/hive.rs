//! Judging a move of Hive.
//!
//! Two moves are compared by searching the position after each, so that the same side is to move in both.

use super::{Chance, Comparison, Mark, Opinion, Worth};
use crate::computer::hive::{Engine, SCALE, SearchResult};
use crate::rules;
use crate::rules::hive::{Colour, Game, Move, Outcome};

/// In nodes. Every move gets a glance, and one that would be marked gets a close look first.
const GLANCE: u64 = 20_000;
pub const CLOSE_LOOK: u64 = 100_000;
/// A win in this many moves is looked for with nothing pruned.
const SURELY_SEEN: u8 = 2;
/// Nobody is blamed for missing a longer win, unless that also changes the chances.
const LONGEST_MISSED_WIN: u8 = 3;

pub fn compare(engine: &mut Engine, game: &Game, played: Move) -> Option<Comparison> {
    let glance = compare_with(engine, game, played, GLANCE)?;
    let [best, own] =
        [&glance.of_best, &glance.of_played].map(|worth| worth.chances[game.to_move() as usize]);
    let is_suspect =
        Mark::of(best, own).is_some() || glance.had_win && !glance.of_played.is_winning;
    if is_suspect { compare_with(engine, game, played, CLOSE_LOOK) } else { Some(glance) }
}

fn compare_with(engine: &mut Engine, game: &Game, played: Move, nodes: u64) -> Option<Comparison> {
    let of_played = worth(engine, game, played, nodes)?;
    // Where a record goes on past a repetition, our rules have no other move to offer.
    let (best, wins_in) =
        if game.outcome().is_some() { (played, None) } else { best_move(engine, game, nodes) };
    let of_best = match wins_in {
        _ if best == played => of_played.clone(),
        Some(_) => Worth::to(game.to_move(), Chance::SURE),
        None => worth(engine, game, best, nodes)?,
    };
    let had_win = best != played && wins_in.is_some_and(|moves| moves <= LONGEST_MISSED_WIN);
    Some(Comparison { best: rules::Move::Hive(best), of_best, of_played, had_win })
}

pub fn opinion(engine: &mut Engine, game: &Game) -> Opinion {
    let (best, wins_in) = best_move(engine, game, CLOSE_LOOK / 2);
    let worth = worth(engine, game, best, GLANCE).filter(|_| wins_in.is_none());
    let chance = worth.map_or(Chance::SURE, |worth| worth.chances[game.to_move() as usize]);
    Opinion { best: rules::Move::Hive(best), chance, wins_in }
}

/// The move, and in how many it wins if it does.
fn best_move(engine: &mut Engine, game: &Game, nodes: u64) -> (Move, Option<u8>) {
    let short_win =
        (1..=SURELY_SEEN).find_map(|moves| Some((game.winning_moves(moves).next()?, Some(moves))));
    short_win.unwrap_or_else(|| {
        let found = engine.analyse(game, nodes);
        (found.play, found.wins_in())
    })
}

/// None if the move is not legal.
pub fn worth(engine: &mut Engine, game: &Game, play: Move, nodes: u64) -> Option<Worth> {
    let mover = game.to_move();
    let mut after = game.clone();
    after.play_recorded(play).ok()?;
    let chance = match after.outcome() {
        Some(Outcome::BothSurrounded | Outcome::Repetition) => Chance::EVEN,
        _ if after.moves_to_win(mover, SURELY_SEEN - 1).is_some() => Chance::SURE,
        _ if after.moves_to_win(!mover, SURELY_SEEN).is_some() => Chance::NONE,
        _ => Chance::SURE.less(chance_in(engine.analyse(&after, nodes))),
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
