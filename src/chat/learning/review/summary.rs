//! A review's first page: its progress, and then the graph, each player's accuracy and the turning points.

use super::sheet::{Sheet, mark_name};
use crate::chat::base::text::dotted;
use crate::chat::base::{File, Message, Reply, Tap, Tone, list, off_thread, say};
use crate::chat::handling::Result;
use crate::chat::home::controls::to_home;
use crate::chat::learning::controls::ReviewAction;
use crate::chat::views::board::Board;
use crate::computer::review::{Chance, Mark, Verdict};
use crate::render::{self, Series};
use crate::rules::{Kind, Seat};

const BAR_LENGTH: usize = 10;
const LOST: Chance = Chance(100);
const POINTS_IN_ALT_TEXT: usize = 10;

pub fn progress(sheet: &Sheet<'_>) -> Reply {
    let Sheet { language, reviewed, .. } = sheet;
    let (done, length) = (reviewed.review.0.len(), reviewed.length());
    let filled = BAR_LENGTH * done / length;
    let bar = "▰".repeat(filled) + &"▱".repeat(BAR_LENGTH - filled);
    let mut message = Message::from(sheet.title());
    message.add_line(&match reviewed.ahead {
        0 => say!(*language, "review-progress", bar = bar, done = done, length = length),
        ahead => say!(*language, "review-waiting", place = ahead + 1),
    });
    let refresh =
        sheet.button(Tone::Plain, say!(*language, "button-refresh"), ReviewAction::Summary);
    Reply::Progress(message.with_buttons([refresh, to_home(*language)]), reviewed.source)
}

pub async fn show(sheet: &Sheet<'_>) -> Result<Reply> {
    let &Sheet { language, ref reviewed, .. } = sheet;
    let turning_points = reviewed.review.turning_points();
    let mut message = Message::from(sheet.title());
    reviewed.game.seats().for_each(|seat| message.add_line(&player_line(sheet, seat)));
    let mut buttons = vec![];
    message.add_line(&say!(language, "review-turning-points", count = turning_points.len()));
    for (number, &index) in (1..).zip(&turning_points) {
        let verdict = sheet.verdict(index)?;
        message.add_line(&turning_point_line(sheet, number, index, verdict));
        let label = say!(language, "button-turning-point", number = number, turn = index + 1);
        buttons.push(sheet.button(Tone::Main, label, ReviewAction::Improve(index, Tap::START)));
    }
    for index in losers(sheet).filter_map(|seat| reviewed.review.costliest(seat)) {
        let verdict = sheet.verdict(index)?;
        if verdict.mark.is_none() {
            let (best, played) = (verdict.with_best().percent(), verdict.chance().percent());
            let name = sheet.mover(verdict);
            message.add_line(&say!(
                language,
                "review-costliest",
                turn = index + 1,
                name = name,
                best = best,
                played = played
            ));
            let label = say!(language, "button-move-number", turn = index + 1);
            buttons.push(sheet.button(Tone::Plain, label, ReviewAction::Answer(index)));
        }
    }
    if reviewed.game.kind() == Kind::NightWatch {
        message.add_line(&say!(language, "review-in-sight"));
    }
    let message = message.with_buttons(buttons).with_buttons([
        sheet.button(Tone::Plain, say!(language, "button-step-through"), ReviewAction::First),
        sheet.button(Tone::Plain, say!(language, "button-animation"), ReviewAction::Animation),
    ]);

    let all: Vec<_> =
        reviewed.game.seats().map(|seat| series(sheet, seat, &turning_points)).collect();
    let png = off_thread(move || render::chances_graph(&all)).await?;
    Ok(Reply::Panel(message.with_file(File::picture("chances", png, graph_in_words(sheet)))))
}

/// It comes as a message of its own, which leaves the review open.
pub async fn animate(sheet: &Sheet<'_>) -> Result<Reply> {
    let &Sheet { context, language, ref reviewed, .. } = sheet;
    let board = match &reviewed.hosted {
        Some(game) => Board::of(&game.session, sheet.names.clone(), language),
        None => Board::unseated(reviewed.game.view(), language),
    };
    context.animate(board, reviewed.game.clone()).await
}

/// Those who ended with next to no chance.
fn losers(sheet: &Sheet<'_>) -> impl Iterator<Item = Seat> {
    let last = sheet.reviewed.review.0.last();
    let has_lost =
        move |seat: &Seat| last.is_some_and(|last| last.played.chances[seat.index()] <= LOST);
    sheet.reviewed.game.seats().filter(has_lost)
}

fn player_line(sheet: &Sheet<'_>, seat: Seat) -> String {
    let &Sheet { language, ref reviewed, .. } = sheet;
    let name = sheet.names.bold(seat);
    let counted = Mark::ALL.into_iter().filter_map(|mark| {
        let count = reviewed.review.count(seat, mark);
        (count > 0).then(|| {
            say!(language, "review-marks", mark = mark_name(language, mark), count = count)
        })
    });
    let marks = list(language, counted);
    let line = match reviewed.review.accuracy(seat) {
        Some(percent) => say!(language, "review-accuracy", name = name, percent = percent),
        None => say!(language, "review-no-accuracy", name = name),
    };
    let left = reviewed.game.view().has_left(seat).then(|| say!(language, "review-until-leaving"));
    dotted([line, marks].into_iter().filter(|part| !part.is_empty()).chain(left))
}

fn turning_point_line(sheet: &Sheet<'_>, number: usize, index: usize, verdict: &Verdict) -> String {
    say!(
        sheet.language,
        "review-turning-point",
        number = number,
        turn = index + 1,
        name = sheet.names.bold(verdict.seat),
        mark = verdict.mark.map(|mark| mark_name(sheet.language, mark)).unwrap_or_default(),
        best = verdict.with_best().percent(),
        played = verdict.chance().percent(),
    )
}

fn series(sheet: &Sheet<'_>, seat: Seat, turning_points: &[usize]) -> Series {
    let verdicts = &sheet.reviewed.review.0;
    let chances = |verdict: &Verdict| {
        [&verdict.best, &verdict.played].map(|outlook| outlook.chances[seat.index()].0)
    };
    let own = (1..).zip(turning_points).filter(|&(_, &index)| verdicts[index].seat == seat);
    Series {
        name: sheet.names.0[seat.index()].name.clone(),
        chances: verdicts.iter().map(chances).collect(),
        marked: own.map(|(number, index)| (index + 1, number)).collect(),
    }
}

fn graph_in_words(sheet: &Sheet<'_>) -> String {
    let &Sheet { language, ref reviewed, .. } = sheet;
    let stride = reviewed.length().div_ceil(POINTS_IN_ALT_TEXT);
    let line = |seat: Seat| {
        let sampled = reviewed.review.0.chunks(stride).filter_map(<[_]>::last);
        let percents =
            sampled.map(|verdict| format!("{}%", verdict.played.chances[seat.index()].percent()));
        format!("{}: {}", sheet.names.plain(seat), list(language, percents))
    };
    let lines: Vec<_> = reviewed.game.seats().map(line).collect();
    say!(language, "review-graph", stride = stride, lines = lines.join("\n"))
}
