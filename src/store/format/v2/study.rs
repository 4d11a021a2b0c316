//! A person's lines and plan. Their moves and cells are the types of `rules`.

use serde::{Deserialize, Serialize};

use crate::rules::Game;
use crate::study::{Hex, Move};

/// `studies.state`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Study {
    pub upload: Option<Game>,
    pub lines: Vec<Node>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Node {
    pub from: u64,
    pub play: Move,
}

/// A list of these is `plans.state`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    pub turns: usize,
    pub position: String,
    pub from: Option<Hex>,
    pub play: Move,
}
