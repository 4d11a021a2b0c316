//! `hivewatch review`: the engine's verdict on each move of each game in a file.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;
use serde_json::json;

use super::records;
use crate::computer::review::{Mark, Review, Reviewer, Verdict};
use crate::rules::hive::Colour;
use crate::rules::{Game, Kind, OwnedView, Seat};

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
    accuracy: Vec<Option<u8>>,
    moves: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    #[serde(rename = "move")]
    play: String,
    chances: Vec<f64>,
    best: String,
    mark: Option<&'static str>,
    /// Only a marked move of Hive has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<String>>,
}

impl Entry {
    fn of(game: &Game, verdict: &Verdict) -> Self {
        let before = game.rewound(verdict.turn);
        let mut position = OwnedView::from(before.view());
        let mut moves = verdict.played.moves().map(|play| {
            let text = position.view().notate(play);
            position.advance(play);
            text
        });
        Self {
            play: moves.next().unwrap_or_default(),
            chances: verdict.played.chances.iter().map(|chance| chance.fraction()).collect(),
            best: before.view().notate(verdict.best.play),
            mark: verdict.mark.map(Mark::key),
            line: (verdict.mark.is_some() && game.kind() == Kind::Hive).then(|| moves.collect()),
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
                let review = review(&mut reviewer, &game);
                serde_json::to_string(&Reviewed {
                    game: game.kind().key(),
                    accuracy: game.seats().map(|seat| review.accuracy(seat)).collect(),
                    moves: review.0.iter().map(|verdict| Entry::of(&game, verdict)).collect(),
                })?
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
    let mut review = Review::default();
    for done in 0..length {
        show(&format!("Reviewed {done} of {length} moves"));
        reviewer.extend(game, &mut review, 1);
    }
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
            let (left, could_have) = (verdict.chance().percent(), verdict.with_best().percent());
            lines.push(format!(
                "  {number}. {} {play}: {mark}, leaving {left}%; {best} leaves {could_have}%",
                name(verdict.seat)
            ));
        }
    }
    lines.join("\n")
}
