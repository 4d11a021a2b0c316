//! One move of a review, with the ways to those around it.

use super::sheet::{Sheet, mark_name};
use crate::chat::base::picker::Panel;
use crate::chat::base::text::dotted;
use crate::chat::base::{Button, Reply, Row, Tap, Tone, say};
use crate::chat::handling::Result;
use crate::chat::kinds;
use crate::chat::learning::controls::ReviewAction;
use crate::chat::study::controls::to_share;
use crate::computer::review::Chance;
use crate::host::sharing::At;
use crate::render::Focus;

pub async fn show(sheet: &Sheet<'_>, index: usize) -> Result<Reply> {
    let &Sheet { language, ref reviewed, ref names, .. } = sheet;
    let verdict = sheet.verdict(index)?;
    let (after, report) = sheet.after(verdict, verdict.played.play)?;
    let chances = after.seats().map(|seat| {
        format!("{} {}%", names.bold(seat), verdict.played.chances[seat.index()].percent())
    });
    let lines = vec![
        sheet.title(),
        say!(language, "review-move", turn = index + 1, length = reviewed.length()),
        kinds::tell(language, after.view(), &sheet.mover(verdict), report),
        say!(language, "review-chances", chances = dotted(chances)),
    ];
    let (best, is_best) = (verdict.with_best().percent(), verdict.is_best());
    let name = names.bold(verdict.seat);
    let judgement = match verdict.mark {
        Some(mark) => {
            say!(
                language,
                "review-marked",
                mark = mark_name(language, mark),
                name = name,
                best = best
            )
        }
        None if sheet.before(verdict).view().has_left(verdict.seat) => {
            say!(language, "review-not-judged")
        }
        None if after.is_over() && is_best => String::new(),
        None if verdict.chance() == Chance::SURE && is_best => say!(language, "review-wins"),
        None if verdict.chance() == Chance::SURE => say!(language, "review-wins-later"),
        None if verdict.with_best() == Chance::SURE => say!(language, "review-had-a-win"),
        None if verdict.with_best() == Chance::NONE => say!(language, "review-lost"),
        None if is_best => say!(language, "review-as-good"),
        None if verdict.chance().percent() == best => say!(language, "review-no-difference"),
        None => say!(language, "review-unmarked", name = name, best = best),
    };

    let mut actions = vec![];
    if verdict.mark.is_some() {
        let improve = ReviewAction::Improve(index, Tap::START);
        actions.push(sheet.button(Tone::Main, say!(language, "button-improve"), improve));
    }
    if !is_best {
        actions.push(sheet.button(
            Tone::Plain,
            say!(language, "button-engine-move"),
            ReviewAction::Answer(index),
        ));
    }
    actions.extend(sheet.ways_on(verdict.turn + 1));
    actions.push(to_share(language, reviewed.source, At::Turns(verdict.turn + 1)));
    let panel =
        Panel::new(judgement, Focus::LastMove, Row::of_groups(&[steps(sheet, index), actions]));
    Ok(Reply::Panel(sheet.board(after.view()).in_panel(lines, panel).await?))
}

fn steps(sheet: &Sheet<'_>, index: usize) -> Vec<Button> {
    let (has_earlier, has_later) = (index > 0, index + 1 < sheet.reviewed.length());
    let steps = [
        ("⏮", ReviewAction::First, has_earlier),
        ("◀", ReviewAction::Move(index.saturating_sub(1)), has_earlier),
        ("▶", ReviewAction::Move(index + 1), has_later),
        ("⏭", ReviewAction::Last, has_later),
    ];
    let button = |(label, action, enabled): (&str, _, _)| Button {
        enabled,
        ..sheet.button(Tone::Plain, label.into(), action)
    };
    steps.into_iter().map(button).chain([sheet.to_summary()]).collect()
}
