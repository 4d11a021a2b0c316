//! Judging a move of Hive.
//!
//! A move played is worth what the next verdict found the position after it to be worth. Only the other moves
//! are searched. So what the game went on to show is carried back, until a move is met that could have avoided it.

#[cfg(test)]
mod claims;
mod facts;
mod reasons;

pub use facts::Fact;
pub use reasons::Reason;

use super::{Budget, Chance, Mark, Opinion, Outlook, Verdict};
use crate::computer::hive::{Engine, SearchResult};
use crate::rules;
use crate::rules::hive::shape::shape;
use crate::rules::hive::{Colour, Game, Move, Outcome};

/// Between people, a score of this much is one unit of the log-odds of winning. It is fitted to real games.
const SCALE: f32 = 370.0;
/// The most that is spent on looking for one short win, with nothing pruned.
const MOST_FOR_A_WIN: u64 = 60_000;
/// A win in this many moves is always looked for.
const SURELY_SEEN: u8 = 2;
/// So is one in this many, where it is likely. Nobody is blamed for missing a longer win, unless that
/// also changes the chances.
const LONGEST_MISSED_WIN: u8 = 3;
const LIKELY: Chance = Chance(600);
/// How many turns a line has, and how many at most if it is a forced win.
const LINE: usize = 3;
const FORCED_LINE: usize = 11;
/// With more turns than this, a position is hardly ever symmetrical.
const LAST_SYMMETRY: usize = 7;

pub(super) struct Judge<'a> {
    pub engine: &'a mut Engine,
    pub budget: Budget,
}

impl Judge<'_> {
    /// The verdict on what was played after so many turns of `game`, given all the `later` ones.
    pub fn judge(
        &mut self,
        game: &Game,
        turn: usize,
        play: Move,
        later: &mut [Verdict],
    ) -> Option<Verdict> {
        let before = game.rewound(turn);
        let glance = self.compare(&before, play, later, self.budget.nodes)?;
        if glance.mark.is_none() {
            return Some(glance);
        }
        // A fall is between two searches, and either may be wrong.
        if let [next @ Verdict { mark: None, .. }, rest @ ..] = later
            && let rules::Move::Hive(reply) = next.played.play
        {
            *next = self.look_closely(&game.rewound(next.turn), reply, rest)?;
        }
        self.look_closely(&before, play, later)
    }

    fn look_closely(&mut self, before: &Game, play: Move, later: &[Verdict]) -> Option<Verdict> {
        let mut verdict = self.compare(before, play, later, self.budget.close_look())?;
        if verdict.mark.is_some() {
            let agreed = later.iter().take_while(|verdict| verdict.is_best()).count();
            let known = later.iter().take(agreed + 1).map(|verdict| verdict.best.play);
            verdict.played.line = self.line(before, &verdict.played, known)?;
            verdict.best.line = self.line(before, &verdict.best, [].into_iter())?;
            verdict.reasons =
                reasons::reasons(before, &verdict).into_iter().map(super::Reason::Hive).collect();
        }
        Some(verdict)
    }

    fn compare(
        &mut self,
        before: &Game,
        play: Move,
        later: &[Verdict],
        nodes: u64,
    ) -> Option<Verdict> {
        let mover = before.to_move();
        let seat = mover.seat();
        let chance = match later.first() {
            Some(next) => next.best.chances[seat.index()],
            None => self.chance_after(before, play, nodes)?,
        };
        let played = outlook(mover, rules::Move::Hive(play), chance);
        let other = self
            .best(before, &twins(before, play), nodes)
            .filter(|other| !is_in_vain(before, other.best));
        let short_win =
            other.and_then(|other| other.wins_in).filter(|&moves| moves <= LONGEST_MISSED_WIN);
        let is_slower = short_win.is_some_and(|moves| !wins(before, play, moves));
        let best = match other {
            Some(other) if other.chance > chance || is_slower => {
                outlook(mover, other.best, other.chance)
            }
            _ => played.clone(),
        };
        let mark = if is_slower && chance < Chance::SURE {
            Some(Mark::MissedWin)
        } else {
            Mark::of(best.chances[seat.index()], chance)
        };
        Some(Verdict { turn: before.history().len(), seat, played, best, mark, reasons: vec![] })
    }

    /// How play would go on after a move: with the `known` moves, and then with the engine's.
    fn line(
        &mut self,
        before: &Game,
        outlook: &Outlook,
        mut known: impl Iterator<Item = rules::Move>,
    ) -> Option<Vec<rules::Move>> {
        let length = if outlook.chances.contains(&Chance::SURE) { FORCED_LINE } else { LINE };
        let mut game = after(before, outlook.play)?;
        let mut line = vec![];
        while line.len() < length && game.outcome().is_none() {
            let play = if game.must_pass() {
                rules::Move::Hive(Move::Pass)
            } else {
                known.next().or_else(|| Some(self.best(&game, &[], self.budget.nodes)?.best))?
            };
            game = after(&game, play)?;
            line.push(play);
        }
        Some(line)
    }

    /// The mover's. None if the move is not legal.
    pub fn chance_after(&mut self, game: &Game, play: Move, nodes: u64) -> Option<Chance> {
        let mover = game.to_move();
        let after = after(game, rules::Move::Hive(play))?;
        Some(match after.outcome() {
            Some(Outcome::BothSurrounded | Outcome::Repetition) => Chance::EVEN,
            Some(Outcome::Won(winner)) if winner != mover => Chance::NONE,
            _ if after.moves_to_win(mover, SURELY_SEEN).is_some() => Chance::SURE,
            _ => self.best(&after, &[], nodes)?.chance.opposite(),
        })
    }

    /// The best of the moves that are not `left_out`, if there is one. The engine prunes, so short wins are
    /// also looked for apart from it.
    pub fn best(&mut self, game: &Game, left_out: &[Move], nodes: u64) -> Option<Opinion> {
        let win_in = |moves| {
            let mut winning = game.winning_moves_within(moves, MOST_FOR_A_WIN);
            let best = rules::Move::Hive(winning.find(|play| !left_out.contains(play))?);
            Some(Opinion { best, chance: Chance::SURE, wins_in: Some(moves) })
        };
        (1..=SURELY_SEEN).find_map(win_in).or_else(|| {
            let found = self.engine.analyse(game, left_out, nodes)?;
            let (chance, wins_in) = (chance_in(found), found.wins_in());
            let gaps = 6 - game.around_queen(!game.to_move());
            let may_hide_a_win = chance >= LIKELY
                && gaps <= LONGEST_MISSED_WIN.into()
                && wins_in.is_none_or(|moves| moves > LONGEST_MISSED_WIN);
            let hidden = may_hide_a_win.then(|| win_in(LONGEST_MISSED_WIN)).flatten();
            hidden.or(Some(Opinion { best: rules::Move::Hive(found.play), chance, wins_in }))
        })
    }
}

/// None if the move is not legal. A record may go on past a repetition.
fn after(game: &Game, play: rules::Move) -> Option<Game> {
    let rules::Move::Hive(play) = play else { return None };
    let mut game = game.clone();
    game.play_recorded(play).ok().map(|_| game)
}

/// Whether `play` begins a forced win in this many moves.
fn wins(game: &Game, play: Move, moves: u8) -> bool {
    after(game, rules::Move::Hive(play))
        .is_some_and(|after| after.moves_to_win(game.to_move(), moves - 1).is_some())
}

/// Whether every move loses shortly, which the engine may have pruned. `play` is looked at apart, in case it draws.
fn is_in_vain(game: &Game, play: rules::Move) -> bool {
    let draws = after(game, play).is_some_and(|after| after.outcome() == Some(Outcome::Repetition));
    !draws && game.moves_to_win(!game.to_move(), SURELY_SEEN).is_some()
}

/// A move, and those that give the same position turned or mirrored, which are no better.
fn twins(game: &Game, play: Move) -> Vec<Move> {
    if game.history().len() > LAST_SYMMETRY {
        return vec![play];
    }
    let shape_after = |play| after(game, rules::Move::Hive(play)).as_ref().map(shape);
    let own = shape_after(play);
    game.legal_moves().into_iter().filter(|&other| shape_after(other) == own).collect()
}

/// That of the side to move. Only a forced win is sure.
fn chance_in(found: SearchResult) -> Chance {
    match (found.wins_in(), found.is_lost()) {
        (Some(_), _) => Chance::SURE,
        (None, true) => Chance::NONE,
        (None, false) => Chance::about(1.0 / (1.0 + (-found.score as f32 / SCALE).exp())),
    }
}

fn outlook(mover: Colour, play: rules::Move, chance: Chance) -> Outlook {
    let of = |colour| if colour == mover { chance } else { chance.opposite() };
    Outlook { play, chances: Colour::BOTH.map(of).into(), line: vec![] }
}
