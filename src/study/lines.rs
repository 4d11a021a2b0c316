//! A game's moves and one person's own lines, as one tree.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Move, Plan, Refusal, Spot, as_hive};
use crate::rules::hive::{self, Colour};
use crate::rules::{self, Seat};

/// The most moves in one person's lines, besides the game's own.
pub const MOST_MOVES: usize = 500;

/// A move, and where it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Node {
    pub from: Spot,
    pub play: Move,
}

/// What is stored of a study: one's own moves, and those of the game that lead to them. So a line
/// whose start is taken back stays whole.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lines(pub Vec<Node>);

/// A forced pass is always played at once, and is stepped over.
#[derive(Clone, Debug)]
pub struct Study {
    game: hive::Game,
    /// The start, and then the spot after each of the game's turns.
    history: Vec<Spot>,
    /// The spots that are not the game's, in the order that they were added.
    own: Vec<Spot>,
    /// The move that leads to each spot but the start.
    nodes: HashMap<Spot, Node>,
}

/// One spot, played out.
#[derive(Clone, Debug)]
pub struct Position {
    pub spot: Spot,
    pub game: hive::Game,
    /// How many of its turns are the real game's.
    pub shared: usize,
}

impl Position {
    /// How many of its moves are the real game's, without passes.
    pub fn shared_moves(&self) -> usize {
        self.game.moves_in(self.shared)
    }

    /// The turns since it left the real game.
    pub fn variation(&self) -> &[hive::Turn] {
        &self.game.history()[self.shared..]
    }
}

impl Study {
    pub fn new(game: &rules::Game, lines: Lines) -> Result<Self, Refusal> {
        let mut game = as_hive(game)?.clone();
        if game.must_pass() {
            game.play(Move::Pass)?;
        }
        let mut history = vec![Spot::START];
        let mut nodes = HashMap::new();
        for turn in game.history() {
            let from = history[history.len() - 1];
            history.push(from.after(turn.play));
            nodes.insert(from.after(turn.play), Node { from, play: turn.play });
        }
        let mut study = Self { game, history, own: vec![], nodes };
        for node in lines.0 {
            study.insert(node);
        }
        Ok(study)
    }

    pub fn lines(&self) -> Lines {
        let starts: HashSet<_> = self.own.iter().map(|spot| self.nodes[spot].from).collect();
        let needed = self.history.iter().rposition(|spot| starts.contains(spot)).unwrap_or(0);
        Lines(
            self.history[1..=needed].iter().chain(&self.own).map(|spot| self.nodes[spot]).collect(),
        )
    }

    /// Where the game itself stands.
    pub fn latest(&self) -> Spot {
        self.history[self.history.len() - 1]
    }

    /// How many turns the game itself has.
    pub fn turns(&self) -> usize {
        self.game.history().len()
    }

    /// The same without its passes.
    pub fn moves(&self) -> usize {
        self.game.moves_made()
    }

    /// How many moves its lines have, besides the game's own.
    pub fn own_moves(&self) -> usize {
        self.own.len()
    }

    pub fn position(&self, spot: Spot) -> Result<Position, Refusal> {
        let mut plays = vec![];
        let mut start = spot;
        while self.own.contains(&start) {
            plays.push(self.nodes[&start].play);
            start = self.nodes[&start].from;
        }
        let shared =
            self.history.iter().position(|&played| played == start).ok_or(Refusal::Gone)?;
        let mut game = self.game.rewound(shared);
        for &play in plays.iter().rev() {
            game.play_recorded(play)?;
        }
        Ok(Position { spot, game, shared })
    }

    /// Plays these moves from a spot, and gives where they lead. If any is refused, none is kept.
    pub fn play(&mut self, from: Spot, plays: &[Move]) -> Result<Spot, Refusal> {
        let Position { mut spot, mut game, .. } = self.position(from)?;
        let first_new = game.history().len();
        for &play in plays {
            game.play(play)?;
            if game.must_pass() {
                game.play(Move::Pass)?;
            }
        }
        let mut added = vec![];
        for turn in &game.history()[first_new..] {
            let node = Node { from: spot, play: turn.play };
            spot = spot.after(turn.play);
            added.extend((!self.nodes.contains_key(&spot)).then_some(node));
        }
        if !added.is_empty() && self.own.len() + added.len() > MOST_MOVES {
            return Err(Refusal::TooManyMoves);
        }
        added.into_iter().for_each(|node| self.insert(node));
        Ok(spot)
    }

    /// Deletes the variation that one's own spot is in, from its fork on, and gives that fork.
    pub fn delete(&mut self, spot: Spot) -> Result<Spot, Refusal> {
        let first = self
            .start_of_variation(spot)
            .filter(|_| self.own.contains(&spot))
            .ok_or(Refusal::Gone)?;
        let fork = self.nodes[&first].from;
        let mut gone = HashSet::from([first]);
        // A spot is always added after the one that leads to it.
        for spot in &self.own {
            if gone.contains(&self.nodes[spot].from) {
                gone.insert(*spot);
            }
        }
        self.own.retain(|spot| !gone.contains(spot));
        self.nodes.retain(|spot, _| !gone.contains(spot));
        Ok(fork)
    }

    /// Deletes every line, and gives the game's own position.
    pub fn clear(&mut self) -> Spot {
        for spot in self.own.drain(..) {
            self.nodes.remove(&spot);
        }
        self.latest()
    }

    pub fn back(&self, spot: Spot) -> Option<Spot> {
        let node = self.nodes.get(&spot)?;
        if node.play == Move::Pass { self.back(node.from) } else { Some(node.from) }
    }

    /// Along the game where it goes on, and otherwise along the line that was tried first.
    pub fn forward(&self, spot: Spot) -> Option<Spot> {
        Some(self.past_any_pass(*self.continuations(spot).first()?))
    }

    /// As far forward as it goes, but not past the game's own position. None if it is there already.
    pub fn end(&self, spot: Spot) -> Option<Spot> {
        let onward = |&spot: &Spot| self.forward(spot).filter(|_| spot != self.latest());
        std::iter::successors(self.forward(spot), onward).last()
    }

    /// The game's position after this many [`moves`](Self::moves), if it has had them.
    pub fn after_moves(&self, moves: usize) -> Option<Spot> {
        let is_at_rest = |spot: &Spot| self.past_any_pass(*spot) == *spot;
        self.history.iter().copied().filter(is_at_rest).nth(moves)
    }

    /// The next of the moves that were tried at the fork where a spot's variation begins.
    pub fn alternative(&self, spot: Spot) -> Option<Spot> {
        let own = self.start_of_variation(spot)?;
        let all = self.continuations(self.nodes[&own].from);
        let next = all.iter().cycle().skip_while(|&&other| other != own).nth(1);
        next.filter(|&&next| next != own).map(|&next| self.past_any_pass(next))
    }

    /// One's own moves from a spot.
    pub fn tried_from(&self, spot: Spot) -> impl Iterator<Item = Move> {
        self.own
            .iter()
            .map(|own| self.nodes[own])
            .filter(move |node| node.from == spot)
            .map(|node| node.play)
    }

    /// The end of each of one's own lines, the newest first.
    pub fn ends(&self) -> Vec<Spot> {
        let inner: HashSet<_> = self.own.iter().map(|spot| self.nodes[spot].from).collect();
        self.own.iter().rev().copied().filter(|spot| !inner.contains(spot)).collect()
    }

    /// The line to this position, as the plan of the player in a seat.
    pub fn plan_to(&self, position: &Position, owner: Seat) -> Result<Plan, Refusal> {
        let owner = Colour::BOTH.into_iter().find(|colour| colour.seat() == owner);
        Plan::of_line(&self.game, &position.game, owner.ok_or(Refusal::NotHive)?)
    }

    /// Where the move leads with which a plan begins, if it was made on its owner's turn.
    pub fn after_first_move(&self, plan: &Plan) -> Option<Spot> {
        Some(self.past_any_pass(self.latest().after(plan.move_in(&self.game)?)))
    }

    /// A node whose start is unknown is left out, so that every spot leads back to the start.
    fn insert(&mut self, node: Node) {
        let spot = node.from.after(node.play);
        let has_start = node.from == Spot::START || self.nodes.contains_key(&node.from);
        if has_start && spot != Spot::START && !self.nodes.contains_key(&spot) {
            self.nodes.insert(spot, node);
            self.own.push(spot);
        }
    }

    /// The game's own comes first.
    fn continuations(&self, spot: Spot) -> Vec<Spot> {
        let played = self.history.windows(2).find(|pair| pair[0] == spot).map(|pair| pair[1]);
        played.into_iter().chain(self.tried_from(spot).map(|play| spot.after(play))).collect()
    }

    fn past_any_pass(&self, spot: Spot) -> Spot {
        Some(spot.after(Move::Pass))
            .filter(|passed| self.nodes.contains_key(passed))
            .unwrap_or(spot)
    }

    /// The spot just after the last fork on the way to this one, or after the last of the game's moves.
    fn start_of_variation(&self, mut spot: Spot) -> Option<Spot> {
        loop {
            let Node { from, play } = *self.nodes.get(&spot)?;
            let is_only_way = self.own.contains(&from) && self.continuations(from).len() == 1;
            if !is_only_way && play != Move::Pass {
                return Some(spot);
            }
            spot = from;
        }
    }
}
