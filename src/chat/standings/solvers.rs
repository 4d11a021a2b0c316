//! Who has solved most puzzles at the first try.

use super::controls::SolversControl;
use crate::chat::base::{Button, Message, Reply, Style, Tone, say};
use crate::chat::handling::{Context, Result};
use crate::chat::learning::controls::PuzzleControl;
use crate::chat::views::names::names;
use crate::host::{Solver, standings};
use crate::ids::Language;

const LISTED: usize = 10;

pub async fn show(context: &Context<'_>) -> Result<Reply> {
    let language = context.host.server(context.caller.server).await?.language;
    Ok(Reply::Public(message(context, language.unwrap_or(context.language)).await?))
}

pub async fn press(context: &Context<'_>, _: SolversControl) -> Result<Reply> {
    Ok(Reply::Private(message(context, context.language).await?))
}

/// The best, and the asker wherever they stand.
async fn message(context: &Context<'_>, language: Language) -> Result<Message> {
    let &Context { host, caller, .. } = context;
    let all = standings::solvers(host, caller.server).await?;
    let is_listed =
        |&(index, solver): &(usize, &Solver)| index < LISTED || solver.user == caller.user();
    let listed: Vec<_> =
        all.iter().enumerate().filter(is_listed).map(|(_, solver)| solver).collect();
    let users: Vec<_> = listed.iter().map(|solver| solver.user).collect();
    let names = names(host, caller.server, &users, language, Style::FULL).await?;

    let mut message = Message::from(say!(language, "puzzle-leaderboard"));
    for solver in listed {
        message.add_line(&say!(
            language,
            "puzzle-leaderboard-row",
            rank = 1 + all.partition_point(|other| other.at_first_try > solver.at_first_try),
            name = names.bold(solver.user),
            first = solver.at_first_try,
            all = solver.in_all,
        ));
    }
    if all.is_empty() {
        message.add_line(&say!(language, "puzzle-leaderboard-empty"));
    }
    let daily = PuzzleControl::Daily;
    Ok(message.with_buttons([Button::new(
        Tone::Main,
        say!(language, "button-daily-puzzle"),
        &daily,
    )]))
}
