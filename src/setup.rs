//! A game's options as they are asked for, with gaps that a server's defaults fill.

use crate::rules::hive::{self, Expansions, Opening};
use crate::rules::nightwatch::{self, Players, Scores};
use crate::rules::{Game, Kind, Setup};

/// The options that were chosen for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choices {
    Hive { expansions: Option<Expansions>, opening: Option<Opening> },
    NightWatch { players: Option<Players>, scores: Option<Scores> },
}

/// What a server or a tournament has chosen for the options that a game leaves out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Defaults {
    pub expansions: Option<Expansions>,
    pub opening: Option<Opening>,
}

/// One of the [`Defaults`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefaultOption {
    Expansions(Expansions),
    Opening(Opening),
}

/// Why a game from a record cannot have the options that were chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    OtherGame,
    /// It has these.
    Expansions(Expansions),
    /// A queen came first, which the chosen opening forbids.
    Opening,
}

impl Choices {
    /// With every option left out.
    pub fn none(kind: Kind) -> Self {
        match kind {
            Kind::Hive => Self::Hive { expansions: None, opening: None },
            Kind::NightWatch => Self::NightWatch { players: None, scores: None },
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Hive { .. } => Kind::Hive,
            Self::NightWatch { .. } => Kind::NightWatch,
        }
    }

    /// Fills the gaps. A game whose size was not chosen is just big enough for `named` players.
    pub fn complete(self, defaults: Defaults, named: usize) -> Setup {
        match self {
            Self::Hive { expansions, opening } => Setup::Hive(hive::Options {
                expansions: expansions.or(defaults.expansions).unwrap_or_default(),
                opening: opening.or(defaults.opening).unwrap_or_default(),
            }),
            Self::NightWatch { players, scores } => {
                let fitting = Players::new(named.min(Players::Four as usize));
                Setup::NightWatch(nightwatch::Options {
                    players: players.or(fitting).unwrap_or_default(),
                    scores: scores.unwrap_or_default(),
                })
            }
        }
    }

    /// A game from a record, with these options. Its own fill the gaps.
    pub fn apply_to(self, game: Game) -> Result<Game, Mismatch> {
        let (Self::Hive { expansions, opening }, Game::Hive(recorded)) = (self, &game) else {
            return Err(Mismatch::OtherGame);
        };
        let own = recorded.options();
        if expansions.is_some_and(|chosen| chosen != own.expansions) {
            return Err(Mismatch::Expansions(own.expansions));
        }
        let Some(opening) = opening else { return Ok(game) };
        let mut replayed = hive::Game::new(hive::Options { opening, ..own });
        for turn in recorded.history() {
            replayed.play_recorded(turn.play).map_err(|_| Mismatch::Opening)?;
        }
        Ok(replayed.into())
    }
}

impl From<Setup> for Choices {
    fn from(setup: Setup) -> Self {
        match setup {
            Setup::Hive(hive::Options { expansions, opening }) => {
                Self::Hive { expansions: Some(expansions), opening: Some(opening) }
            }
            Setup::NightWatch(nightwatch::Options { players, scores }) => {
                Self::NightWatch { players: Some(players), scores: Some(scores) }
            }
        }
    }
}

impl Defaults {
    pub fn set(&mut self, option: DefaultOption) {
        match option {
            DefaultOption::Expansions(expansions) => self.expansions = Some(expansions),
            DefaultOption::Opening(opening) => self.opening = Some(opening),
        }
    }

    /// A server's, except that a tournament has its own opening.
    pub fn for_tournament(self) -> Self {
        Self { opening: Some(Opening::Tournament), ..self }
    }

    /// Those that have been set.
    pub fn options(self) -> impl Iterator<Item = DefaultOption> {
        let expansions = self.expansions.map(DefaultOption::Expansions);
        expansions.into_iter().chain(self.opening.map(DefaultOption::Opening))
    }
}

impl DefaultOption {
    /// Reads the name and the value of an option of `/play`. Both are released, and so are also how
    /// a default is stored.
    pub fn read(name: &str, value: &str) -> Option<Self> {
        match name {
            "expansions" => read_expansions(value).map(Self::Expansions),
            "opening" => read_opening(value).map(Self::Opening),
            _ => None,
        }
    }

    /// The inverse of [`read`](Self::read).
    pub fn name_and_value(self) -> (&'static str, String) {
        match self {
            Self::Expansions(expansions) => ("expansions", expansions_value(expansions)),
            Self::Opening(opening) => ("opening", opening_value(opening).into()),
        }
    }
}

/// Reads `none`, or letters from `MLP`.
pub fn read_expansions(value: &str) -> Option<Expansions> {
    if value == "none" { Some(Expansions::default()) } else { Expansions::from_letters(value) }
}

/// The inverse of [`read_expansions`].
pub fn expansions_value(expansions: Expansions) -> String {
    let letters: String = expansions.added().map(|bug| bug.letter()).collect();
    if letters.is_empty() { "none".into() } else { letters }
}

pub const OPENINGS: [Opening; 2] = [Opening::Free, Opening::Tournament];

pub fn read_opening(value: &str) -> Option<Opening> {
    OPENINGS.into_iter().find(|&opening| opening_value(opening) == value)
}

pub fn opening_value(opening: Opening) -> &'static str {
    match opening {
        Opening::Free => "free",
        Opening::Tournament => "tournament",
    }
}

pub fn most_players(kind: Kind) -> usize {
    match kind {
        Kind::Hive => hive::Colour::BOTH.len(),
        Kind::NightWatch => Players::Four as usize,
    }
}

/// The numbers of players for which a game has best scores.
pub fn scored_player_counts(kind: Kind) -> &'static [usize] {
    match kind {
        Kind::Hive => &[],
        Kind::NightWatch => &[2, 3, 4],
    }
}
