//! `hivewatch review`: the engine's verdict on each move of each game in a file.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;
use serde_json::json;

use super::records;
use crate::computer::review::{Mark, Review, Reviewer, Verdict};
use crate::rules::hive::Colour;
use crate::rules::{Game, Kind, Seat};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// Any file that `replay` reads; - for standard input
    file: PathBuf,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Reviewed {
    game: &'static str,
    moves: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    #[serde(rename = "move")]
    play: String,
    chances: Vec<f64>,
    best: String,
    mark: Option<&'static str>,
}

impl Entry {
    fn of(game: &Game, verdict: &Verdict) -> Self {
        let before = game.rewound(verdict.turn);
        Self {
            play: before.notate(verdict.play),
            chances: verdict.chances.iter().map(|chance| chance.fraction()).collect(),
            best: before.notate(verdict.best),
            mark: verdict.mark.map(Mark::key),
        }
    }
}

/// The exit code is a failure if any game was refused.
pub fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let mut reviewer = Reviewer::default();
    let mut status = ExitCode::SUCCESS;
    records::for_each(&arguments.file, |game| {
        let text = match game {
            Ok((game, _)) if arguments.json => {
                let moves = review(&mut reviewer, &game)
                    .0
                    .iter()
                    .map(|verdict| Entry::of(&game, verdict))
                    .collect();
                serde_json::to_string(&Reviewed { game: game.kind().key(), moves })?
            }
            Ok((game, _)) => in_words(&game, &review(&mut reviewer, &game)),
            Err(error) => {
                status = ExitCode::FAILURE;
                if arguments.json {
                    json!({ "error": error }).to_string()
                } else {
                    format!("Refused: {error}")
                }
            }
        };
        writeln!(io::stdout(), "{text}")
    })?;
    Ok(status)
}

/// On a terminal it shows how far it has got, and wipes that out at the end.
fn review(reviewer: &mut Reviewer, game: &Game) -> Review {
    let show = |progress: &str| {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{progress:32}\r");
        }
    };
    let length = Reviewer::length(game);
    let verdicts = (1..).zip(reviewer.verdicts(game, 0)).map(|(number, verdict)| {
        show(&format!("Reviewing move {number} of {length}"));
        verdict
    });
    let review = Review(verdicts.collect());
    show("");
    review
}

fn in_words(game: &Game, review: &Review) -> String {
    let name = |seat: Seat| match game.kind() {
        Kind::Hive => Colour::BOTH[seat.index()].key().to_owned(),
        Kind::NightWatch => format!("seat {seat}"),
    };
    let title = match game.kind() {
        Kind::Hive => "Hive",
        Kind::NightWatch => "Night Watch",
    };
    let accuracy = |seat| Some(format!(", {} {}% accurate", name(seat), review.accuracy(seat)?));
    let accuracies: String = game.seats().filter_map(accuracy).collect();
    let mut lines = vec![format!("{title}, {} moves{accuracies}", review.0.len())];
    for (number, verdict) in (1..).zip(&review.0) {
        if let Entry { play, best, mark: Some(mark), .. } = Entry::of(game, verdict) {
            let (left, could_have) = (verdict.chance().percent(), verdict.with_best.percent());
            lines.push(format!(
                "  {number}. {} {play}: {mark}, leaving {left}%; {best} leaves {could_have}%",
                name(verdict.seat)
            ));
        }
    }
    lines.join("\n")
}
