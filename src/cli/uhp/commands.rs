//! The protocol's commands, and the game that they act on.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::interrupt::Interrupt;
use super::options::Settings;
use crate::computer::Effort;
use crate::computer::hive::{Engine, Limits, Network};
use crate::level::Level;
use crate::rules::hive::{Game, Move, Notation, NotationError, Opening, Options, Refusal, Target};
use crate::rules::record::{self, MOST_TURNS};

/// Why a command failed. It is displayed as the line that the protocol expects.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("invalidmove {0}")]
    Illegal(#[from] Refusal),
    #[error("invalidmove that cell is occupied: a climb names the piece below, as in {0}")]
    ClimbBySide(Notation),
    #[error("err {0}")]
    Notation(#[from] NotationError),
    #[error("err {0}")]
    Other(String),
}

pub type Reply = Result<String, Error>;

impl Error {
    pub fn other(message: &str) -> Self {
        Self::Other(message.to_owned())
    }
}

fn info() -> String {
    format!("id hivewatch {}\nMosquito;Ladybug;Pillbug", env!("CARGO_PKG_VERSION"))
}

/// Reads the argument of `bestmove`.
fn parse_limits(argument: &str) -> Option<Limits> {
    let seconds = match argument.split_whitespace().collect::<Vec<_>>()[..] {
        [] => 2.0,
        ["seconds", seconds] => seconds.parse().ok()?,
        ["time", time] => parse_clock_time(time)?,
        // A search to a depth prunes nothing, so that it finds every win within that depth.
        ["depth", depth] => {
            return Some(Limits { depth: depth.parse().ok()?, selective: false, ..Limits::NONE });
        }
        _ => return None,
    };
    Some(Limits { time: Some(Duration::try_from_secs_f64(seconds).ok()?), ..Limits::NONE })
}

/// Reads `hh:mm:ss` as seconds.
fn parse_clock_time(text: &str) -> Option<f64> {
    let mut total = 0.0;
    for part in text.split(':') {
        total = 60.0 * total + part.parse::<f64>().ok()?;
    }
    Some(total)
}

pub struct Server {
    game: Option<Game>,
    settings: Settings,
    /// It is made when first needed, and again when the game or an option changes.
    engine: Option<Engine>,
    interrupt: Arc<Interrupt>,
}

impl Server {
    pub fn new(interrupt: Arc<Interrupt>) -> Self {
        Self { game: None, settings: Settings::default(), engine: None, interrupt }
    }

    /// Runs one command, whose name must be in lower case.
    pub fn execute(&mut self, command: &str, argument: &str) -> Reply {
        match command {
            "info" => Ok(info()),
            "newgame" => self.new_game(if argument.is_empty() { "Base" } else { argument }),
            "play" => self.play(argument),
            "pass" => self.play("pass"),
            "validmoves" => self.valid_moves(),
            "undo" => self.undo(if argument.is_empty() { "1" } else { argument }),
            "bestmove" => self.best_move(argument),
            "options" => self.options(argument),
            "perft" => self.perft(argument),
            _ => Err(Error::other(
                "the commands are info, newgame, play, pass, validmoves, bestmove, undo, options, perft and exit",
            )),
        }
    }

    fn game(&mut self) -> Result<&mut Game, Error> {
        self.game
            .as_mut()
            .ok_or_else(|| Error::other("there is no game yet: start one with newgame"))
    }

    /// Unlike `replay`, it takes the moves as written: the caller will go on using its own numbering.
    fn new_game(&mut self, game_string: &str) -> Reply {
        let (expansions, moves) = record::split_game_string(game_string)?;
        if moves.clone().count() > MOST_TURNS {
            return Err(Error::Other(record::Reason::TooLong.to_string()));
        }
        let opening =
            if self.settings.free_opening() { Opening::Free } else { Opening::Tournament };
        let mut game = Game::new(Options { expansions, opening });
        for (number, text) in (1..).zip(moves) {
            let at =
                |reason: &dyn std::error::Error| Error::Other(format!("move {number}: {reason}"));
            let notation = text.parse().map_err(|error| at(&error))?;
            let play = game.resolve(notation).map_err(|refusal| at(&refusal))?;
            game.play_recorded(play).map_err(|refusal| at(&refusal))?;
        }
        self.engine = None;
        Ok(self.game.insert(game).to_string())
    }

    fn play(&mut self, text: &str) -> Reply {
        let game = self.game()?;
        let notation = text.parse()?;
        let play = game.resolve(notation)?;
        // In the protocol, a side of a piece is a place on the ground.
        if let Notation::Play(_, Some(Target { side: Some(_), .. })) = notation
            && let Move::Play(_, to) = play
            && game.stack(to).next().is_some()
            && game.moves_past_repetition().contains(&play)
        {
            return Err(Error::ClimbBySide(game.notate(play)));
        }
        game.play_recorded(play)?;
        Ok(game.to_string())
    }

    /// Some viewers know no draw by repetition, and go on asking after one.
    fn live_game(&mut self) -> Result<&Game, Error> {
        let game = self.game()?;
        if game.board().has_surrounded_queen() {
            Err(Error::other("the game is over"))
        } else {
            Ok(game)
        }
    }

    fn valid_moves(&mut self) -> Reply {
        let game = self.live_game()?;
        let moves: Vec<_> = game
            .moves_past_repetition()
            .into_iter()
            .map(|play| game.notate(play).to_string())
            .collect();
        Ok(moves.join(";"))
    }

    fn best_move(&mut self, argument: &str) -> Reply {
        let start = Instant::now();
        let mut limits = parse_limits(argument).ok_or_else(|| {
            Error::other(
                "use `bestmove time hh:mm:ss`, `bestmove seconds 0.5` or `bestmove depth 4`",
            )
        })?;
        let game = self.live_game()?.clone();
        let level = self.settings.level();
        if level != Level::Best {
            let time = limits.time.unwrap_or(Duration::MAX);
            let play =
                Engine::default().choose(&game, Effort { level, time, seed: rand::random() });
            return Ok(game.notate(play).to_string());
        }
        let engine = self.engine.get_or_insert_with(|| self.settings.engine());
        limits.time = limits.time.map(|time| time.saturating_sub(start.elapsed()));
        let search = |stop: &_| engine.search_until(&game, Network::tuned(), limits, stop);
        let best = self.interrupt.during(search).play;
        Ok(game.notate(best).to_string())
    }

    fn undo(&mut self, count: &str) -> Reply {
        let game = self.game()?;
        let played = game.history().len();
        let Some(count) = count.parse().ok().filter(|count| (1..=played).contains(count)) else {
            return Err(Error::Other(format!("cannot undo that: {played} turns have been played")));
        };
        for _ in 0..count {
            game.undo();
        }
        Ok(game.to_string())
    }

    fn options(&mut self, argument: &str) -> Reply {
        let before = self.settings;
        let reply = self.settings.execute(argument).map_err(Error::Other);
        if self.settings != before {
            self.engine = None;
        }
        reply
    }

    fn perft(&mut self, depth: &str) -> Reply {
        let depth =
            depth.parse().map_err(|_| Error::other("perft takes a depth, such as `perft 4`"))?;
        Ok(self.game()?.perft(depth).to_string())
    }
}
