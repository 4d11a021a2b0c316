//! Show why: how a move is punished, and then the better line, a turn at a time.

use super::sheet::Sheet;
use crate::chat::base::picker::Panel;
use crate::chat::base::{Button, Reply, Row, Tone, say};
use crate::chat::handling::{Problem, Result};
use crate::chat::kinds;
use crate::chat::learning::controls::ReviewAction;
use crate::chat::study::controls::to_share;
use crate::computer::review::{Branch, Outlook, Reason, Verdict};
use crate::host::sharing::At;
use crate::render::Focus;
use crate::rules::{Kind, OwnedView, Report, Seat};

/// The `step`s go through one branch, and on through the other.
pub async fn show(
    sheet: &Sheet<'_>,
    index: usize,
    step: usize,
    is_recalled: bool,
) -> Result<Reply> {
    let language = sheet.language;
    let verdict = sheet.verdict(index)?;
    let (branch, turns) = verdict.at_step(step).ok_or(Problem::Unknown)?;
    let outlook = verdict.outlook(branch);
    let (length, of_played) = (outlook.moves().count(), verdict.played.moves().count());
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

    let [played, best] =
        [&verdict.played, &verdict.best].map(|outlook| follow(sheet, verdict, outlook));
    let all = Vec::from_iter(played.into_iter().chain(best));
    let &(seat, report, ref position) = all.get(step).ok_or(Problem::Unknown)?;
    let play = kinds::foretell(language, report);
    lines.push(say!(
        language,
        "why-turn",
        number = turns,
        length = length,
        name = sheet.names.bold(seat),
        play = play
    ));
    let shows_here =
        |reason: &Reason| reason.place() == (branch, turns) && !position.view().is_over();
    let reasons = verdict.reasons.iter().copied().filter(shows_here);
    lines.extend(reasons.map(|reason| format!("- {}", kinds::tell_reason_here(language, reason))));

    lines.extend(position.view().is_over().then(|| kinds::why_over(language, position.view())));

    let to_step = |tone, label: &str, step| {
        sheet.button(tone, label.into(), ReviewAction::Why(index, step, is_recalled))
    };
    let mut steps =
        vec![Button { enabled: step > 0, ..to_step(Tone::Plain, "◀", step.saturating_sub(1)) }];
    steps.extend((turns < length).then(|| to_step(Tone::Main, "▶", step + 1)));
    if branch == Branch::Played {
        let tone = if turns < length { Tone::Plain } else { Tone::Main };
        steps.push(to_step(tone, &say!(language, "button-better-line"), of_played));
    }
    let answer = if is_recalled { ReviewAction::GiveUp } else { ReviewAction::Answer };
    let back = sheet.button(Tone::Plain, say!(language, "button-back"), answer(index));
    // A line of Night Watch may turn on cards that were never dealt.
    let share = (position.view().kind() == Kind::Hive)
        .then(|| to_share(language, sheet.reviewed.source, At::Why(index, step)));
    let ways_out = [back]
        .into_iter()
        .chain(sheet.to_next(index, is_recalled))
        .chain([sheet.to_summary()])
        .chain(share);
    let before = sheet.before(verdict);
    let focus =
        Focus::steady(all.iter().map(|(.., position)| position.view()).chain([before.view()]));
    let panel = Panel::new(String::new(), focus, Row::of_groups(&[steps, ways_out.collect()]));
    Ok(Reply::Panel(sheet.board(position.view()).in_panel(lines, panel).await?))
}

/// Each turn of a branch: whose it is, what it does, and the position after it.
fn follow(
    sheet: &Sheet<'_>,
    verdict: &Verdict,
    outlook: &Outlook,
) -> Vec<(Seat, Report, OwnedView)> {
    let advance = |position: &mut OwnedView, play| {
        let (seat, report) = position.advance(play)?;
        Some((seat, report, position.clone()))
    };
    outlook.moves().scan(sheet.before(verdict).view().into(), advance).collect()
}
