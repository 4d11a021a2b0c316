//! `hivewatch replay`: checks a record, and prints how each game in it stands.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::anyhow;
use serde::Serialize;

use super::records;
use crate::chat;
use crate::rules::{Game, Seat, View, hive, record};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// UHP game strings (one a line), BoardSpace SGF, PGN or Night Watch records; - for standard input
    file: PathBuf,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Draw the final position, of the last game if there are several
    #[arg(long, value_name = "OUT")]
    png: Option<PathBuf>,
    /// Animate a game, a frame a move, the last if there are several
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    /// Write a game of Hive as PGN, the last if there are several
    #[arg(long, value_name = "OUT")]
    pgn: Option<PathBuf>,
}

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Summary {
    Hive {
        moves: usize,
        result: &'static str,
    },
    NightWatch {
        moves: usize,
        scores: Vec<u16>,
        winner: Option<usize>,
    },
    #[serde(untagged)]
    Refused {
        error: String,
    },
}

impl Summary {
    fn of(game: &Game) -> Self {
        match game.view() {
            View::Hive(game) => Self::Hive {
                moves: game.history().iter().filter(|turn| turn.play != hive::Move::Pass).count(),
                result: match game.outcome() {
                    Some(hive::Outcome::Won(colour)) => colour.key(),
                    Some(hive::Outcome::BothSurrounded | hive::Outcome::Repetition) => "draw",
                    None => "unfinished",
                },
            },
            View::NightWatch(table) => Self::NightWatch {
                moves: table.placements(),
                scores: table.seats().map(|seat| table.score(seat)).collect(),
                winner: table.winner().map(Seat::number),
            },
        }
    }

    fn in_words(&self) -> String {
        match self {
            Self::Hive { moves, result: result @ ("white" | "black") } => {
                format!("Hive, {moves} moves: {result} wins")
            }
            Self::Hive { moves, result } => format!("Hive, {moves} moves: {result}"),
            Self::NightWatch { moves, scores, winner } => {
                let scores: Vec<_> = scores.iter().map(u16::to_string).collect();
                let result = winner.map_or("unfinished".into(), |seat| format!("seat {seat} wins"));
                format!("Night Watch, {moves} moves, scores {}: {result}", scores.join(" "))
            }
            Self::Refused { error } => format!("Refused: {error}"),
        }
    }
}

/// Prints a line for each game in the file. The exit code is a failure if any game was refused.
pub fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let mut output = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    let mut print = |summary: Summary| {
        if matches!(summary, Summary::Refused { .. }) {
            status = ExitCode::FAILURE;
        }
        let line =
            if arguments.json { serde_json::to_string(&summary)? } else { summary.in_words() };
        writeln!(output, "{line}")
    };
    let mut last_good_game = None;
    records::for_each(&arguments.file, |game| match game {
        Ok(recorded) => print(Summary::of(&last_good_game.insert(recorded).0)),
        Err(error) => print(Summary::Refused { error }),
    })?;
    output.flush()?;
    let Some((game, details)) = last_good_game else { return Ok(status) };
    if let Some(path) = &arguments.png {
        write(path, &chat::picture_of(&game))?;
    }
    if let Some(path) = &arguments.gif {
        write(path, &chat::animation_of(&game))?;
    }
    if let Some(path) = &arguments.pgn {
        let pgn = record::write_pgn(&game, &details);
        write(path, pgn.ok_or_else(|| anyhow!("only Hive can be written as PGN"))?.as_bytes())?;
    }
    Ok(status)
}

fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    std::fs::write(path, bytes).map_err(|error| anyhow!("cannot write {}: {error}", path.display()))
}
