//! Replies that are chosen before the moves that they answer.
//!
//! A plan holds no lines, only a reply for each of some positions. So it makes no difference by what
//! order of moves a position comes about, or which of two like pieces stands where.

use std::collections::HashSet;
use std::fmt::Write;
use std::hash::BuildHasher;

use fnv::FnvBuildHasher;
use serde::{Deserialize, Serialize};

use super::resemblance::are_alike;
use super::{Hex, Move, Refusal, as_hive};
use crate::rules::hive::{self, Colour, Piece, Turn};
use crate::rules::{self};

pub const MOST_LINES: usize = 30;
pub const MOST_REPLIES: usize = 250;
/// A longer line could not be shown whole before it is saved.
pub const MOST_REPLIES_IN_LINE: usize = 40;

/// One player's replies. On their own turn it also has the move that they mean to make, from which its
/// lines go on. That one is never played for them, since only a move asks for a reply.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan(pub Vec<Reply>);

/// Tells a plan from what it was before any change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(pub u64);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    /// How many turns come before it. So it is made at most once, even if its position comes again.
    pub turns: usize,
    /// As [`describe`] gives it.
    pub position: String,
    /// Where its piece stands, unless that is in the reserve.
    pub from: Option<Hex>,
    /// Its piece stands for any of that colour and kind.
    pub play: Move,
}

/// Two replies to one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The turns that lead to it from the game's position.
    pub after: Vec<Turn>,
    pub saved: Turn,
    pub new: Turn,
}

/// The same text for the same position, as the rule of repetition counts it. It is stored.
fn describe(game: &hive::Game) -> String {
    let mut text = String::new();
    let resting = game.resting();
    for hex in game.occupied() {
        let _ = write!(text, "{},{}", hex.r, hex.q);
        for piece in game.stack(hex) {
            let letter = piece.bug().letter();
            text.push(if piece.colour() == Colour::White {
                letter
            } else {
                letter.to_ascii_lowercase()
            });
        }
        text.push(if resting == Some(hex) { '*' } else { ' ' });
    }
    text
}

impl Reply {
    /// The `turn` that is about to be played in `game`.
    fn new(game: &hive::Game, turn: Turn) -> Self {
        let play = match turn.play {
            Move::Play(piece, to) => Move::Play(Piece::first(piece.colour(), piece.bug()), to),
            Move::Pass => Move::Pass,
        };
        Self { turns: game.history().len(), position: describe(game), from: turn.from, play }
    }

    fn is_for_same_position(&self, other: &Self) -> bool {
        (self.turns, &self.position) == (other.turns, &other.position)
    }

    /// The move that it is in a game that has its position.
    fn in_game(&self, game: &hive::Game) -> Option<Move> {
        let Move::Play(like, to) = self.play else { return Some(Move::Pass) };
        let piece = match self.from {
            Some(from) => game.stack(from).next(),
            None => game.reserve(like.colour()).find(|piece| piece.bug() == like.bug()),
        };
        Some(Move::Play(piece?, to))
    }
}

impl Plan {
    /// The `owner`'s moves in a `line` that passes through the position of `game`.
    pub(super) fn of_line(
        game: &hive::Game,
        line: &hive::Game,
        owner: Colour,
    ) -> Result<Self, Refusal> {
        let mut line = line.clone();
        let mut turns = vec![];
        while line.history().len() > game.history().len() {
            turns.extend(line.undo());
        }
        turns.reverse();
        let has_reply = turns.iter().skip(1).any(|turn| turn.by == owner);
        if !has_reply || describe(&line) != describe(game) {
            return Err(Refusal::NoReply);
        }
        let mut replies = vec![];
        for turn in turns {
            if turn.by == owner {
                replies.push(Reply::new(&line, turn));
            }
            line.play_recorded(turn.play)?;
        }
        if replies.len() > MOST_REPLIES_IN_LINE {
            Err(Refusal::LineTooLong)
        } else {
            Ok(Self(replies))
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint(FnvBuildHasher::default().hash_one(&self.0))
    }

    /// What it has to play now, when the other side has just moved.
    pub fn reply(&self, game: &rules::Game) -> Option<rules::Move> {
        self.move_in(as_hive(game).ok()?).map(rules::Move::Hive)
    }

    pub(super) fn move_in(&self, game: &hive::Game) -> Option<Move> {
        self.0[self.find(game)?].in_game(game)
    }

    /// Whether any of a game's turns, `from` this one on, is one of its replies.
    pub fn is_shown_by(&self, game: &rules::Game, from: usize) -> bool {
        let Ok(whole) = as_hive(game) else { return false };
        (from..whole.history().len()).any(|turn| {
            let (before, shown) =
                (game.rewound(turn), rules::Move::Hive(whole.history()[turn].play));
            self.reply(&before).is_some_and(|reply| are_alike(&before, reply, shown))
        })
    }

    /// Drops what is past, when the other side is to move again. If no move of theirs has a reply, all goes.
    pub fn catch_up(&mut self, game: &rules::Game) {
        let Ok(game) = as_hive(game) else { return self.0.clear() };
        self.0.retain(|reply| reply.turns > game.history().len());
        if self.answered(&mut game.clone()).is_empty() {
            self.0.clear();
        }
    }

    /// Every reply that could come to be made, once each, in lines from the game's position.
    pub fn lines(&self, game: &rules::Game) -> Vec<Vec<Turn>> {
        as_hive(game).map_or(vec![], |game| self.walk(game).lines)
    }

    /// The plan with another's replies too. Where they differ, it is refused unless the `new` may replace.
    pub fn with(&self, new: &Self, game: &rules::Game, may_replace: bool) -> Result<Self, Refusal> {
        let game = as_hive(game)?;
        let mut plan = self.reachable(game);
        if !may_replace && let Some(conflict) = plan.conflict(new, game) {
            return Err(Refusal::Conflict(Box::new(conflict)));
        }
        for reply in &new.0 {
            match plan.0.iter_mut().find(|saved| saved.is_for_same_position(reply)) {
                Some(saved) => saved.clone_from(reply),
                None => plan.0.push(reply.clone()),
            }
        }
        let plan = plan.reachable(game);
        if plan.0.len() > MOST_REPLIES || plan.walk(game).lines.len() > MOST_LINES {
            return Err(Refusal::PlanTooLarge);
        }
        Ok(plan)
    }

    /// The plan without the replies that are in only one of its [lines](Self::lines).
    pub fn without(&self, line: usize, game: &rules::Game) -> Result<Self, Refusal> {
        let start = as_hive(game)?;
        let mut lines = self.walk(start).lines;
        if line >= lines.len() {
            return Err(Refusal::Gone);
        }
        lines.remove(line);
        let mut kept = HashSet::new();
        for turns in lines {
            let mut game = start.clone();
            for turn in turns {
                kept.extend(self.find(&game));
                game.play(turn.play)?;
            }
        }
        Ok(self.only(&kept))
    }

    /// The first position in a plan of one `line` to which this one has another reply.
    fn conflict(&self, line: &Self, start: &hive::Game) -> Option<Conflict> {
        let turns = line.walk(start).lines.pop()?;
        let mut game = start.clone();
        for (index, &new) in turns.iter().enumerate() {
            if let Some(saved) = self.move_in(&game)
                && saved != new.play
            {
                return Some(Conflict {
                    after: turns[..index].to_vec(),
                    saved: game.play(saved).ok()?,
                    new,
                });
            }
            game.play(new.play).ok()?;
        }
        None
    }

    fn find(&self, game: &hive::Game) -> Option<usize> {
        let position = describe(game);
        self.0
            .iter()
            .position(|reply| reply.turns == game.history().len() && reply.position == position)
    }

    /// Each move that has a reply, with that reply's index, in the order that they were saved. It leaves
    /// the game as it was.
    fn answered(&self, game: &mut hive::Game) -> Vec<(usize, Move)> {
        let mut found = vec![];
        if self.0.iter().any(|reply| reply.turns == game.history().len() + 1) {
            for play in game.legal_moves() {
                if game.play(play).is_ok() {
                    found.extend(self.find(game).map(|index| (index, play)));
                    game.undo();
                }
            }
        }
        found.sort_unstable();
        found
    }

    fn reachable(&self, game: &hive::Game) -> Self {
        self.only(&self.walk(game).seen)
    }

    fn only(&self, indices: &HashSet<usize>) -> Self {
        let kept = self.0.iter().enumerate().filter(|(index, _)| indices.contains(index));
        Self(kept.map(|(_, reply)| reply.clone()).collect())
    }

    fn walk(&self, game: &hive::Game) -> Walk {
        let mut walk = Walk::default();
        let mut onward = game.clone();
        if let Some(own) = self.find(game)
            && self.0[own].in_game(game).is_some_and(|play| onward.play(play).is_ok())
        {
            walk.seen.insert(own);
        }
        walk.go_on(self, &mut onward, game.history().len());
        walk
    }
}

/// A search through all that a plan could come to play.
#[derive(Default)]
struct Walk {
    lines: Vec<Vec<Turn>>,
    /// The indices of the replies that have been reached.
    seen: HashSet<usize>,
}

impl Walk {
    fn go_on(&mut self, plan: &Plan, game: &mut hive::Game, start: usize) {
        let here = game.history().len();
        let mut answered = plan.answered(game);
        answered.retain(|&(index, _)| self.seen.insert(index));
        if answered.is_empty() && here > start {
            self.lines.push(game.history()[start..].to_vec());
        }
        for (index, play) in answered {
            if game.play(play).is_ok()
                && let Some(reply) = plan.0[index].in_game(game)
                && game.play(reply).is_ok()
            {
                self.go_on(plan, game, start);
            }
            while game.history().len() > here {
                game.undo();
            }
        }
    }
}
