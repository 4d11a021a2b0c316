//! Explore in a finished game of Night Watch: stepping through it, and trying the cards that were in sight on
//! the watch of whoever was to move. It stores nothing.

use super::controls::{ExploreControl, LookBackAction, to_share};
use crate::chat::base::picker::{Panel, Picker, Previews};
use crate::chat::base::{Button, Control, Reply, Row, Tap, Tone, say};
use crate::chat::handling::{Context, Problem, Result};
use crate::chat::kinds;
use crate::chat::views::board::Board;
use crate::host::sharing::At;
use crate::host::{HostedGame, Source, games};
use crate::ids::GameId;
use crate::render::{Focus, Label};
use crate::rules::{Report, View};

pub async fn press(
    context: &Context<'_>,
    id: GameId,
    after: usize,
    action: LookBackAction,
) -> Result<Reply> {
    let game = games::view_game(context.host, context.caller, id).await?;
    let (after, step) = match &action {
        LookBackAction::Try(step) => (after, step.as_str()),
        LookBackAction::Start => (0, ""),
        LookBackAction::Back => (after.saturating_sub(1), ""),
        LookBackAction::Forward => (after.saturating_add(1), ""),
        LookBackAction::End => (game.session.game().turns(), ""),
    };
    show(context, &game, after, step).await
}

/// The game `after` this many moves, with the cards tried at `step`.
pub async fn show(
    context: &Context<'_>,
    game: &HostedGame,
    after: usize,
    step: &str,
) -> Result<Reply> {
    let (language, session) = (context.language, &game.session);
    let (whole, turns) = (session.game(), session.game().turns());
    // It shows each player's own score, which a live game may hide.
    if session.is_live() {
        return Err(Problem::Unknown);
    }
    if turns == 0 {
        return Err(say!(language, "review-no-moves").into());
    }
    if after > turns {
        return Err(say!(language, "explore-too-late", turns = turns).into());
    }
    let position = whole.rewound(after);
    let View::NightWatch(table) = position.view() else { return Err(Problem::Unknown) };

    let names = context.seat_names(game).await?;
    let control = |action| ExploreControl::LookBack(game.id, after, action);
    let mut lines = vec![say!(language, "explore-game", number = game.id.0)];
    let (board, mut panel) = match table.to_move().filter(|_| after < turns) {
        None => {
            lines.push(say!(language, "explore-final"));
            let panel = Panel::new(say!(language, "try-step-back"), Focus::LastMove, vec![]);
            (Board::of(session, names, language), panel)
        }
        Some(seat) => {
            let next = whole.rewound(after + 1);
            let View::NightWatch(next) = next.view() else { return Err(Problem::Unknown) };
            let (_, report) = next.last().ok_or(Problem::Unknown)?;
            lines.push(say!(
                language,
                "try-played",
                turn = after + 1,
                turns = turns,
                name = names.bold(seat),
                play = kinds::foretell(language, Report::NightWatch(report))
            ));
            let target = &|tap| {
                let step = if let Tap::Step(step) = tap { step } else { String::new() };
                control(LookBackAction::Try(step)).id()
            };
            let picker = Picker { language, seat, target, previews: Previews::None };
            let panel = kinds::try_cards(&picker, table, step).ok_or(Problem::Unknown)?;
            (
                Board { names, viewer: Some(seat), ..Board::unseated(position.view(), language) },
                panel,
            )
        }
    };
    if step.is_empty() {
        let steps = [
            ("⏮", LookBackAction::Start, after > 0),
            ("◀", LookBackAction::Back, after > 0),
            ("▶", LookBackAction::Forward, after < turns),
            ("⏭", LookBackAction::End, after < turns),
        ];
        let steps = steps.map(|(label, action, enabled)| Button {
            enabled,
            ..Button::new(Tone::Plain, label.into(), &control(action))
        });
        panel.message = panel.message.with_buttons(steps);
        if after > 0 && panel.message.rows.len() < Row::MOST {
            let share = to_share(language, Source::Game(game.id), At::Turns(after));
            panel.message = panel.message.with_buttons([share]);
        }
    }
    let board = Board { banner: Some(Label::Exploring), ..board };
    Ok(Reply::Panel(board.in_panel(lines, panel).await?))
}
