//! Self-play, and the file of games that it makes.

use std::fmt;

use hivewatch::computer::hive::{Engine, Limits, Network};
use hivewatch::rules::hive::{Expansions, Game, Opening, Options};
use hivewatch::rules::{self, View, record};
use rand::prelude::*;

const LONGEST_GAME: usize = 100;
/// How often a move is made at random, so that the network meets what people do too.
const EXPLORING: f64 = 0.025;
const GAME_TYPES: [&str; 10] = ["MLP", "MLP", "MLP", "MLP", "MLP", "MLP", "", "", "ML", "P"];

/// One line of the file: a game string, a tab, and the scores, with `-` for none.
pub struct Played {
    pub game: Game,
    /// What the search made of the position before each move. A move made at random has none.
    pub scores: Vec<Option<i32>>,
}

pub fn play(engine: &mut Engine, network: &Network, nodes: u64, rng: &mut SmallRng) -> Played {
    let expansions = Expansions::from_letters(GAME_TYPES.choose(rng).unwrap()).unwrap();
    let mut game = Game::new(Options { expansions, opening: Opening::Tournament });
    let mut scores = vec![];
    let opening = rng.random_range(2..8);
    while game.outcome().is_none() && scores.len() < LONGEST_GAME {
        let (play, score) = if scores.len() < opening || rng.random_bool(EXPLORING) {
            (*game.legal_moves().choose(rng).unwrap(), None)
        } else {
            let limits = Limits { nodes, noise: 10, seed: rng.random(), ..Limits::NONE };
            let found = engine.search(&game, network, limits);
            (found.play, Some(found.score))
        };
        scores.push(score);
        game.play(play).unwrap();
    }
    Played { game, scores }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |score: &Option<i32>| score.map_or("-".to_owned(), |score| score.to_string());
        write!(f, "{}\t{}", self.game, Vec::from_iter(self.scores.iter().map(spell)).join(" "))
    }
}

impl Played {
    /// None for a line that was cut short.
    pub fn read(line: &str) -> Option<Self> {
        let (game, scores) = line.split_once('\t')?;
        let scores = Vec::from_iter(scores.split(' ').map(|score| score.parse().ok()));
        let game: rules::Game = record::read(game).next()?.ok()?;
        let View::Hive(game) = game.view() else { return None };
        (scores.len() == game.history().len()).then(|| Self { game: game.clone(), scores })
    }
}
