//! What a puzzle asks, and the daily puzzle's post.

use crate::chat::base::times::moment;
use crate::chat::base::{Button, Message, Style, Tone, say};
use crate::chat::kinds;
use crate::chat::learning::controls::PuzzleControl;
use crate::chat::standings::controls::to_solvers;
use crate::chat::views::board::Board;
use crate::host::learning::{self, Posed};
use crate::host::{Host, Result};
use crate::ids::{Day, Language, ServerId};
use crate::puzzles::{Attempt, Goal, Line, date_of, end_of};
use crate::render::Label;
use crate::rules::Kind;

pub fn title(language: Language, posed: Posed) -> String {
    match posed.day.and_then(date_of) {
        Some(date) => say!(language, "puzzle-daily", date = date.to_string()),
        None => say!(
            language,
            "puzzle-numbered",
            game = kinds::name(language, posed.puzzle.kind()),
            number = posed.puzzle.number()
        ),
    }
}

pub fn task(language: Language, attempt: &Attempt) -> String {
    let moves = attempt.moves_left();
    match attempt.puzzle.proof.goal {
        Goal::Win => {
            let colour = kinds::seat_name(language, Kind::Hive, attempt.solver);
            say!(language, "puzzle-task", colour = colour, moves = moves)
        }
        Goal::Score(points) if attempt.turns.is_empty() => {
            say!(language, "puzzle-task-points", points = points, moves = moves)
        }
        Goal::Score(points) => {
            say!(
                language,
                "puzzle-task-more",
                points = points.saturating_sub(attempt.points()),
                moves = moves
            )
        }
    }
}

/// When a day's puzzle gives way to the next, in the reader's own time.
pub fn next_daily(language: Language, day: Day) -> Option<String> {
    Some(say!(language, "puzzle-day-ends", when = moment(language, end_of(day)?)))
}

pub fn board(language: Language, attempt: &Attempt) -> Board {
    Board::for_practice(attempt.view(), language, Label::Puzzle)
}

/// It shows the position alone, and nothing of anyone's moves.
pub async fn daily_post(
    host: &Host,
    server: ServerId,
    day: Day,
    language: Language,
    style: Style,
) -> Result<Message> {
    let posed = Posed::on(day);
    let mut message = Message::from(title(language, posed));
    let Some(attempt) = Attempt::new(posed.puzzle, &Line::default()) else { return Ok(message) };
    message.add_line(&task(language, &attempt));
    message.add_line(&say!(
        language,
        "puzzle-solvers",
        count = learning::count_solvers(host, server, day).await?
    ));
    if let Some(line) = next_daily(language, day) {
        message.add_line(&line);
    }
    let solve = PuzzleControl::start(posed);
    let message = message.with_buttons([
        Button::new(Tone::Main, say!(language, "button-solve"), &solve),
        to_solvers(language),
    ]);
    let board = board(language, &attempt);
    Ok(if style.picture {
        message.with_file(board.draw().await?)
    } else {
        message.with_alt_text(board.alt_text())
    })
}
