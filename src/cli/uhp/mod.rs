//! `hivewatch uhp`: the Universal Hive Protocol, on the same rules as the bot.

mod options;

use std::io::{self, BufRead, Read, Write};
use std::time::{Duration, Instant};

use crate::computer::hive::{Engine, Limits, Network};
use crate::rules::hive::{Game, Move, Notation, NotationError, Opening, Options, Refusal, Target};
use crate::rules::record::{self, MOST_TURNS};

/// Far more than the longest game string that is accepted.
const LONGEST_LINE: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("invalidmove {0}")]
    Illegal(#[from] Refusal),
    #[error("invalidmove that cell is occupied: a climb names the piece below, as in {0}")]
    ClimbBySide(Notation),
    #[error("err {0}")]
    Notation(#[from] NotationError),
    #[error("err {0}")]
    Other(String),
}

type Reply = Result<String, Error>;

fn other(message: &str) -> Error {
    Error::Other(message.to_owned())
}

/// Answers commands until `exit` or the end of the input.
pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut server = Server::default();
    let mut reply: Reply = Ok(info());
    loop {
        let text = reply.unwrap_or_else(|error| error.to_string());
        writeln!(output, "{text}{}ok", if text.is_empty() { "" } else { "\n" })?;
        output.flush()?;
        let mut line = vec![];
        while line.trim_ascii().is_empty() {
            line.clear();
            if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
                return Ok(());
            }
        }
        if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            reply = Err(other("the line is longer than 1 MB"));
            continue;
        }
        let line = record::decode(&line);
        let (command, argument) =
            line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        if command.eq_ignore_ascii_case("exit") {
            return Ok(());
        }
        reply = server.execute(&command.to_ascii_lowercase(), argument.trim());
    }
}

fn info() -> String {
    format!("id hivewatch {}\nMosquito;Ladybug;Pillbug", env!("CARGO_PKG_VERSION"))
}

/// A search to a depth leaves nothing out, so that it finds every win within that depth.
fn read_limits(argument: &str) -> Option<Limits> {
    let timed = |seconds| {
        Some(Limits { time: Some(Duration::try_from_secs_f64(seconds).ok()?), ..Limits::NONE })
    };
    match argument.split_whitespace().collect::<Vec<_>>()[..] {
        [] => timed(2.0),
        ["seconds", seconds] => timed(seconds.parse().ok()?),
        ["time", time] => timed(
            time.split(':')
                .try_fold(0.0, |total, part| Some(60.0 * total + part.parse::<f64>().ok()?))?,
        ),
        ["depth", depth] => {
            Some(Limits { depth: depth.parse().ok()?, selective: false, ..Limits::NONE })
        }
        _ => None,
    }
}

#[derive(Default)]
struct Server {
    game: Option<Game>,
    settings: options::Settings,
    /// Made when first needed, and again when the game or an option changes.
    engine: Option<Engine>,
}

impl Server {
    fn execute(&mut self, command: &str, argument: &str) -> Reply {
        match command {
            "info" => Ok(info()),
            "newgame" => self.new_game(if argument.is_empty() { "Base" } else { argument }),
            "play" => self.play(argument),
            "pass" => self.play("pass"),
            "validmoves" => self.valid_moves(),
            "undo" => self.undo(if argument.is_empty() { "1" } else { argument }),
            "bestmove" => self.best_move(argument),
            "options" => {
                let before = self.settings;
                let reply = self.settings.execute(argument).map_err(Error::Other);
                self.engine.take_if(|_| self.settings != before);
                reply
            }
            "perft" => {
                let depth = argument
                    .parse()
                    .map_err(|_| other("perft takes a depth, such as `perft 4`"))?;
                Ok(self.game()?.perft(depth).to_string())
            }
            _ => Err(other(
                "the commands are info, newgame, play, pass, validmoves, bestmove, undo, options, perft and exit",
            )),
        }
    }

    fn game(&mut self) -> Result<&mut Game, Error> {
        self.game.as_mut().ok_or_else(|| other("there is no game yet: start one with newgame"))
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
            game.resolve(notation)
                .and_then(|play| game.play_recorded(play))
                .map_err(|refusal| at(&refusal))?;
        }
        self.engine = None;
        Ok(self.game.insert(game).to_string())
    }

    fn play(&mut self, text: &str) -> Reply {
        let game = self.game()?;
        let notation = text.parse()?;
        let play = game.resolve(notation)?;
        // In the protocol, a side of a piece is a place on the ground.
        if let (Notation::Play(_, Some(Target { side: Some(_), .. })), Move::Play(_, to)) =
            (notation, play)
            && game.stack(to).next().is_some()
            && game.legal_moves().contains(&play)
        {
            return Err(Error::ClimbBySide(game.notate(play)));
        }
        game.play(play)?;
        Ok(game.to_string())
    }

    fn live_game(&mut self) -> Result<&Game, Error> {
        let game = self.game()?;
        if game.outcome().is_some() { Err(other("the game is over")) } else { Ok(game) }
    }

    fn valid_moves(&mut self) -> Reply {
        let game = self.live_game()?;
        Ok(game
            .legal_moves()
            .into_iter()
            .map(|play| game.notate(play).to_string())
            .collect::<Vec<_>>()
            .join(";"))
    }

    fn best_move(&mut self, argument: &str) -> Reply {
        let start = Instant::now();
        let mut limits = read_limits(argument).ok_or_else(|| {
            other("use `bestmove time hh:mm:ss`, `bestmove seconds 0.5` or `bestmove depth 4`")
        })?;
        let game = self.live_game()?.clone();
        let engine = self.engine.get_or_insert_with(|| self.settings.engine());
        limits.time = limits.time.map(|time| time.saturating_sub(start.elapsed()));
        Ok(game.notate(engine.search(&game, Network::tuned(), limits).play).to_string())
    }

    fn undo(&mut self, count: &str) -> Reply {
        let game = self.game()?;
        let played = game.history().len();
        let count = count.parse().ok().filter(|count| (1..=played).contains(count));
        for _ in 0..count.ok_or_else(|| {
            Error::Other(format!("cannot undo that: {played} turns have been played"))
        })? {
            game.undo();
        }
        Ok(game.to_string())
    }
}

#[cfg(test)]
mod tests {
    /// The reply to each line of `script`, without its `ok`.
    fn replies(script: &[u8]) -> Vec<String> {
        let mut output = vec![];
        super::serve(script, &mut output).unwrap();
        String::from_utf8(output)
            .unwrap()
            .split_terminator("ok\n")
            .skip(1)
            .map(|reply| reply.trim().to_owned())
            .collect()
    }

    #[test]
    fn a_game_is_played_and_taken_back() {
        let replies = replies(b"info\nnewgame Base+M\r\n\nvalidmoves\nplay wM\nplay bS1 -wM\nperft 1\nundo 2\nexit\ninfo\n");
        assert!(
            replies[0].starts_with("id hivewatch ")
                && replies[0].ends_with("\nMosquito;Ladybug;Pillbug")
        );
        let expected = [
            "Base+M;NotStarted;White[1]",
            "wS1;wB1;wG1;wA1;wM",
            "Base+M;InProgress;Black[1];wM",
            "Base+M;InProgress;White[2];wM;bS1 -wM",
            "15",
            "Base+M;NotStarted;White[1]",
        ];
        assert_eq!(replies[1..], expected);
    }

    #[test]
    fn an_error_is_one_line_and_leaves_the_game_alone() {
        let long = "x".repeat(3 << 20);
        let script = format!(
            "play wA1\nnewgame\nplay wQ\npass\nplay \u{FF}\nundo\nnewgame Base;;;wA2\ndance\n{long}\nplay wA1\n"
        );
        let starts: Vec<_> = replies(script.as_bytes())
            .iter()
            .map(|reply| reply.split([' ', ';']).next().unwrap().to_owned())
            .collect();
        assert_eq!(
            starts,
            [
                "err",
                "Base",
                "invalidmove",
                "invalidmove",
                "err",
                "err",
                "err",
                "err",
                "err",
                "Base"
            ]
        );
    }

    #[test]
    fn a_climb_must_name_the_piece_below() {
        let replies = replies(b"newgame Base;;;wS1;bS1 wS1-;wQ -wS1;bQ bS1-;wB1 /wS1;bA1 bQ-\nplay wB1 wQ-\nplay wB1 wS1\n");
        assert!(
            replies[1].starts_with("invalidmove")
                && replies[1].ends_with("wB1 wS1")
                && replies[2].starts_with("Base")
        );
    }

    #[test]
    fn bestmove_names_a_legal_move_and_does_not_play_it() {
        let script = "options set NumThreads 2\noptions set TableSizeMiB 1\nnewgame\nvalidmoves\nbestmove depth 2\nbestmove time 00:00:00\nbestmove seconds 0.01\nbestmove seconds -1\nundo\n";
        let replies = replies(script.as_bytes());
        assert_eq!(replies[..2], ["NumThreads;int;2;1;1;64", "TableSizeMiB;int;1;32;1;4096"]);
        assert!(replies[4..7].iter().all(|best| replies[3].split(';').any(|legal| legal == best)));
        assert!(replies[7..].iter().all(|reply| reply.starts_with("err ")));
    }

    #[test]
    fn the_free_opening_is_an_option() {
        let replies = replies(b"options get FreeOpening\noptions set FreeOpening True\nnewgame Base;;;wQ\noptions set FreeOpening 7\n");
        assert_eq!(
            replies[..3],
            [
                "FreeOpening;bool;False;False",
                "FreeOpening;bool;True;False",
                "Base;InProgress;Black[1];wQ"
            ]
        );
        assert!(replies[3].starts_with("err "));
    }
}
