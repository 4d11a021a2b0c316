//! Looking for a better move than one that was played, and then seeing the engine's.

use super::sheet::{Sheet, mark_name};
use crate::chat::base::picker::{Panel, Picker, Previews};
use crate::chat::base::times::countdown;
use crate::chat::base::{Control, Reply, Row, Tap, Tone, say};
use crate::chat::handling::{Context, Problem, Result};
use crate::chat::kinds;
use crate::chat::learning::controls::ReviewAction;
use crate::computer::review::{Mark, Verdict};
use crate::host::learning;
use crate::render::Focus;
use crate::rules::Move;

/// One move of a review, as something to do better than.
pub struct Exercise<'a> {
    sheet: &'a Sheet<'a>,
    index: usize,
    verdict: &'a Verdict,
    /// Whether it has come back as a puzzle, in which the first try counts.
    is_recalled: bool,
}

impl<'a> Exercise<'a> {
    pub fn new(sheet: &'a Sheet<'a>, index: usize) -> Result<Self> {
        Ok(Self { sheet, index, verdict: sheet.verdict(index)?, is_recalled: false })
    }

    pub fn recalled(self) -> Self {
        Self { is_recalled: true, ..self }
    }

    pub async fn tap(&self, tap: Tap) -> Result<Reply> {
        match tap {
            Tap::Step(step) => self.ask(&step, None).await,
            Tap::Chosen(play) => self.judge(play).await,
        }
    }

    /// The engine's move and why, after any `praise` for the player's own.
    pub async fn answer(&self, praise: Option<String>) -> Result<Reply> {
        let &Self { sheet, index, verdict, .. } = self;
        let language = sheet.language;
        let comes_back = self.note(praise.is_some()).await?;
        let mut lines = self.played()?;
        lines.extend(praise);
        if !verdict.is_best() {
            let play = kinds::foretell(language, sheet.after(verdict, verdict.best.play)?.1);
            lines.push(say!(
                language,
                "review-best",
                play = play,
                percent = verdict.with_best().percent()
            ));
        }
        let reasons = verdict.reasons.iter().copied();
        lines.extend(reasons.map(|reason| format!("- {}", kinds::tell_reason(language, reason))));

        let why = verdict.mark.map(|_| {
            sheet.button(
                Tone::Main,
                say!(language, "button-show-why"),
                ReviewAction::Why(index, 0, self.is_recalled),
            )
        });
        let next = sheet.to_next(index, self.is_recalled);
        let step = sheet.button(
            Tone::Plain,
            say!(language, "button-played-move"),
            ReviewAction::Move(index),
        );
        let rows = Row::of_groups(&[
            why.into_iter().chain(next).collect(),
            vec![step, sheet.to_summary()],
            sheet.ways_on(verdict.turn),
        ]);
        let better = (!verdict.is_best()).then_some(verdict.best.play);
        let focus = Focus::Moves { played: verdict.played.play, better };
        let panel = Panel::new(comes_back.unwrap_or_default(), focus, rows);
        Ok(Reply::Panel(sheet.board(sheet.before(verdict).view()).in_panel(lines, panel).await?))
    }

    /// The move that was played, and its mark.
    fn played(&self) -> Result<Vec<String>> {
        let &Self { sheet, index, verdict, .. } = self;
        let language = sheet.language;
        let play = kinds::foretell(language, sheet.after(verdict, verdict.played.play)?.1);
        let percent = verdict.chance().percent();
        let title = match &sheet.reviewed.hosted {
            Some(game) if self.is_recalled => say!(language, "recall-title", number = game.id.0),
            _ => sheet.title(),
        };
        Ok(vec![
            title,
            say!(
                language,
                "review-played",
                turn = index + 1,
                name = sheet.mover(verdict),
                play = play
            ),
            match verdict.mark {
                Some(mark) => say!(
                    language,
                    "review-left-marked",
                    mark = mark_name(language, mark),
                    percent = percent
                ),
                None => say!(language, "review-left", percent = percent),
            },
        ])
    }

    async fn ask(&self, step: &str, note: Option<String>) -> Result<Reply> {
        let &Self { sheet, index, verdict, is_recalled } = self;
        let language = sheet.language;
        let before = sheet.before(verdict);
        let action = if is_recalled { ReviewAction::Recall } else { ReviewAction::Improve };
        let target = &|tap| sheet.control(action(index, tap)).id();
        let previews = if is_recalled { Previews::OneTry } else { Previews::None };
        let picker = Picker { language, seat: verdict.seat, target, previews };
        let mut panel = kinds::pick(&picker, before.view(), step).ok_or(Problem::Unknown)?;
        if step.is_empty() {
            let action = if is_recalled { ReviewAction::GiveUp } else { ReviewAction::Answer };
            let answer =
                sheet.button(Tone::Plain, say!(language, "button-engine-move"), action(index));
            let answer = if is_recalled { answer.irreversible() } else { answer };
            panel.message = panel.message.with_buttons([answer, sheet.to_summary()]);
            panel.focus = Focus::Moves { played: verdict.played.play, better: None };
        }
        let mut lines = self.played()?;
        lines.extend(note);
        lines.push(if verdict.mark == Some(Mark::MissedWin) {
            say!(language, "review-find-win")
        } else {
            say!(language, "review-find-better", best = verdict.with_best().percent())
        });
        Ok(Reply::Panel(sheet.board(before.view()).in_panel(lines, panel).await?))
    }

    async fn judge(&self, play: Move) -> Result<Reply> {
        let &Self { sheet, verdict, .. } = self;
        let &Sheet { context: &Context { host, caller, .. }, language, ref reviewed, .. } = sheet;
        let (after, report) = sheet.after(verdict, play)?;
        if after.was_last_move(verdict.seat, verdict.played.play) {
            return self.ask_again(say!(language, "review-same-move")).await;
        }
        if after.was_last_move(verdict.seat, verdict.best.play) {
            return self.answer(Some(say!(language, "review-found-best"))).await;
        }
        let (chance, is_as_good) = learning::try_instead(host, caller, reviewed, verdict, play)
            .await?
            .ok_or(Problem::Unknown)?;
        let (tried, percent) = (kinds::foretell(language, report), chance.percent());
        if is_as_good {
            let praise = say!(language, "review-found-as-good", play = tried, percent = percent);
            return self.answer(Some(praise)).await;
        }
        let note = if percent > verdict.chance().percent() {
            say!(language, "review-not-enough", play = tried, percent = percent)
        } else {
            say!(language, "review-no-better", play = tried, percent = percent)
        };
        self.ask_again(note).await
    }

    async fn ask_again(&self, why: String) -> Result<Reply> {
        let notes = Vec::from_iter([why].into_iter().chain(self.note(false).await?));
        self.ask("", Some(notes.join("\n"))).await
    }

    /// Notes how a try at a recalled move has gone, and says when it comes back.
    async fn note(&self, is_solved: bool) -> Result<Option<String>> {
        let &Sheet { context: &Context { host, caller, .. }, language, ref reviewed, .. } =
            self.sheet;
        if !self.is_recalled {
            return Ok(None);
        }
        let due = learning::note_recall(host, caller, reviewed, self.verdict, is_solved).await?;
        Ok(due.map(|due| say!(language, "recall-comes-back", when = countdown(due))))
    }
}
