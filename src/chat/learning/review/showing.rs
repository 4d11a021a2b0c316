//! Show why: how a move is punished, and then the better line, a turn at a time.

use super::sheet::Sheet;
use crate::chat::base::picker::Panel;
use crate::chat::base::{Button, Reply, Row, Tone, say};
use crate::chat::handling::{Problem, Result};
use crate::chat::kinds;
use crate::chat::learning::controls::ReviewAction;

use crate::computer::review::{Branch, Reason};
use crate::render::Focus;
use crate::rules::OwnedView;

/// The `step`s go through one branch, and on through the other.
pub async fn show(sheet: &Sheet<'_>, index: usize, step: usize) -> Result<Reply> {
    let language = sheet.language;
    let verdict = sheet.verdict(index)?;
    let [of_played, of_best] =
        [&verdict.played, &verdict.best].map(|outlook| outlook.moves().count());
    let (branch, turns, length) = match step.checked_sub(of_played) {
        None => (Branch::Played, step + 1, of_played),
        Some(further) if further < of_best => (Branch::Best, further + 1, of_best),
        Some(_) => return Err(Problem::Unknown),
    };
    let outlook = verdict.outlook(branch);
    let percent = outlook.chances[verdict.seat.index()].percent();
    let (turn, name) = (index + 1, sheet.mover(verdict));
    let mut lines = vec![
        sheet.title(),
        match branch {
            Branch::Played => {
                say!(language, "why-played", turn = turn, name = name, percent = percent)
            }
            Branch::Best => say!(language, "why-best", turn = turn, name = name, percent = percent),
        },
    ];

    let mut position = OwnedView::from(sheet.before(verdict).view());
    let mut last = None;
    for play in outlook.moves().take(turns) {
        last = position.advance(play);
    }
    let (seat, report) = last.ok_or(Problem::Unknown)?;
    let play = kinds::foretell(language, report);
    lines.push(say!(
        language,
        "why-turn",
        number = turns,
        length = length,
        name = sheet.names.bold(seat),
        play = play
    ));
    let shows_here = |reason: &Reason| reason.place() == (branch, turns);
    let reasons = sheet.reasons(verdict).await?.into_iter().filter(shows_here);
    lines.extend(reasons.map(|reason| format!("- {}", kinds::tell_reason_here(language, reason))));

    let to_step =
        |tone, label: &str, step| sheet.button(tone, label.into(), ReviewAction::Why(index, step));
    let mut steps =
        vec![Button { enabled: step > 0, ..to_step(Tone::Plain, "◀", step.saturating_sub(1)) }];
    steps.extend((turns < length).then(|| to_step(Tone::Main, "▶", step + 1)));
    if branch == Branch::Played {
        let tone = if turns < length { Tone::Plain } else { Tone::Main };
        steps.push(to_step(tone, &say!(language, "button-better-line"), of_played));
    }
    let back =
        sheet.button(Tone::Plain, say!(language, "button-back"), ReviewAction::Answer(index));
    let ways_out =
        [back].into_iter().chain(sheet.to_next_turning_point(index)).chain([sheet.to_summary()]);
    let panel =
        Panel::new(String::new(), Focus::LastMove, Row::of_groups(&[steps, ways_out.collect()]));
    Ok(Reply::Panel(sheet.board(position.view()).in_panel(lines, panel).await?))
}
