//! Looking for a better move than one that was played, and then seeing the engine's.

use super::sheet::{Sheet, mark_name};
use crate::chat::base::picker::{Panel, Picker, Previews};
use crate::chat::base::{Control, Reply, Row, Tap, Tone, say};
use crate::chat::handling::{Context, Problem, Result};
use crate::chat::kinds;
use crate::chat::learning::controls::ReviewAction;
use crate::computer::review::{Mark, Verdict};
use crate::host::learning;
use crate::render::Focus;
use crate::rules::Move;

pub async fn tap(sheet: &Sheet<'_>, index: usize, tap: Tap) -> Result<Reply> {
    match tap {
        Tap::Step(step) => ask(sheet, index, &step, None).await,
        Tap::Chosen(play) => judge(sheet, index, play).await,
    }
}

/// The move that was played, and its mark.
fn played(sheet: &Sheet<'_>, index: usize, verdict: &Verdict) -> Result<Vec<String>> {
    let language = sheet.language;
    let (_, report) = sheet.after(verdict, verdict.play)?;
    let mut lines = vec![
        sheet.title(),
        say!(
            language,
            "review-played",
            turn = index + 1,
            name = sheet.names.bold(verdict.seat),
            play = kinds::foretell(language, report)
        ),
    ];
    let percent = verdict.chance().percent();
    lines.push(match verdict.mark {
        Some(mark) => say!(
            language,
            "review-left-marked",
            mark = mark_name(language, mark),
            percent = percent
        ),
        None => say!(language, "review-left", percent = percent),
    });
    Ok(lines)
}

async fn ask(sheet: &Sheet<'_>, index: usize, step: &str, note: Option<String>) -> Result<Reply> {
    let language = sheet.language;
    let verdict = sheet.verdict(index)?;
    let before = sheet.before(verdict);
    let target = &|tap| sheet.control(ReviewAction::Improve(index, tap)).id();
    let picker = Picker { language, seat: verdict.seat, target, previews: Previews::None };
    let mut panel = kinds::pick(&picker, before.view(), step).ok_or(Problem::Unknown)?;
    if step.is_empty() {
        let answer = sheet.button(
            Tone::Plain,
            say!(language, "button-engine-move"),
            ReviewAction::Answer(index),
        );
        panel.message = panel.message.with_buttons([answer, sheet.to_summary()]);
    }
    let mut lines = played(sheet, index, verdict)?;
    lines.extend(note);
    lines.push(if verdict.mark == Some(Mark::MissedWin) {
        say!(language, "review-find-win")
    } else {
        say!(language, "review-find-better", best = verdict.with_best.percent())
    });
    Ok(Reply::Panel(sheet.board(&before).in_panel(lines, panel).await?))
}

async fn judge(sheet: &Sheet<'_>, index: usize, play: Move) -> Result<Reply> {
    let &Sheet { context: &Context { host, caller, .. }, language, ref reviewed, .. } = sheet;
    let verdict = sheet.verdict(index)?;
    let (after, report) = sheet.after(verdict, play)?;
    if after.was_last_move(verdict.seat, verdict.play) {
        return ask(sheet, index, "", Some(say!(language, "review-same-move"))).await;
    }
    if after.was_last_move(verdict.seat, verdict.best) {
        return answer(sheet, index, Some(say!(language, "review-found-best"))).await;
    }
    let (chance, is_as_good) = learning::try_instead(host, caller, reviewed, verdict, play)
        .await?
        .ok_or(Problem::Unknown)?;
    let (tried, percent) = (kinds::foretell(language, report), chance.percent());
    if is_as_good {
        let praise = say!(language, "review-found-as-good", play = tried, percent = percent);
        return answer(sheet, index, Some(praise)).await;
    }
    let note = if percent > verdict.chance().percent() {
        say!(language, "review-not-enough", play = tried, percent = percent)
    } else {
        say!(language, "review-no-better", play = tried, percent = percent)
    };
    ask(sheet, index, "", Some(note)).await
}

/// The engine's move and why, after any `praise` for the player's own.
pub async fn answer(sheet: &Sheet<'_>, index: usize, praise: Option<String>) -> Result<Reply> {
    let &Sheet { context: &Context { host, caller, .. }, language, ref reviewed, .. } = sheet;
    let verdict = sheet.verdict(index)?;
    let (after, report) = sheet.after(verdict, verdict.best)?;
    let mut lines = played(sheet, index, verdict)?;
    lines.extend(praise);
    lines.push(say!(
        language,
        "review-best",
        play = kinds::foretell(language, report),
        percent = verdict.with_best.percent()
    ));
    let reasons = learning::reasons(host, caller, reviewed, verdict).await?;
    let reasons: Vec<_> = reasons
        .into_iter()
        .map(|reason| format!("- {}", kinds::tell_reason(language, reason)))
        .collect();
    let why = if reasons.is_empty() { say!(language, "reason-none") } else { reasons.join("\n") };

    let later = reviewed.review.turning_points().into_iter().find(|&point| point > index);
    let next = later.map(|point| {
        sheet.button(
            Tone::Main,
            say!(language, "button-next-turning-point"),
            ReviewAction::Improve(point, Tap::START),
        )
    });
    let step =
        sheet.button(Tone::Plain, say!(language, "button-played-move"), ReviewAction::Move(index));
    let around = next.into_iter().chain([step, sheet.to_summary()]).collect();
    let panel =
        Panel::new(why, Focus::LastMove, Row::of_groups(&[around, sheet.ways_on(verdict.turn)]));
    Ok(Reply::Panel(sheet.board(&after).in_panel(lines, panel).await?))
}
