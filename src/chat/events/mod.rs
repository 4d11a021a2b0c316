//! `/event`, an event's card and its news.

mod bracket;
pub mod card;
mod choices;
mod confirming;
pub mod controls;
mod creating;
mod editing;
mod entries;
mod export;
mod finding;
mod manage;
pub mod news;
mod organising;
mod pages;
mod pairings;
mod seeding;
mod showing;
mod table;
mod wording;

use futures_util::FutureExt;

use self::controls::EventControl;
use super::base::{Reply, say};
use super::handling::options::{NUMBER, PLAYER, Takes, optional, required};
use super::handling::{Context, Feature, Given, Problem, Result, nothing, offered};
use crate::host::events::{RulingProposal, Stage};
use crate::ids::{GameId, UserId};

#[derive(Clone, Copy, Debug)]
enum Verb {
    Join,
    Leave,
    Start,
    Show,
    Cancel,
    Export,
    Remove(UserId),
}

pub fn feature() -> Feature {
    let event = optional("event", Takes::Text)
        .suggesting(|context, typed, _| finding::suggest(context, typed).boxed());
    let outcome = required("outcome", Takes::OneOf(|| vec!["win", "draw", "forfeit", "played"]));
    Feature::default()
        .command("event create", &creating::options(), creating::read, creating::create)
        .command("event edit", &editing::options(event), editing::read, editing::edit)
        .command("event join", &[event], |given| about(given, Verb::Join), run)
        .command("event leave", &[event], |given| about(given, Verb::Leave), run)
        .command("event show", &[event], |given| about(given, Verb::Show), run)
        .command("event list", &[], nothing, showing::list)
        .command("event export", &[event], |given| about(given, Verb::Export), run)
        .command("event start", &[event], |given| about(given, Verb::Start), run)
        .command("event cancel", &[event], |given| about(given, Verb::Cancel), run)
        .command("event remove", &[required("player", Takes::Person), event], read_removal, run)
        .command("event result", &[outcome, NUMBER, PLAYER], read_result, rule)
        .controls(press)
        .controls(seeding::answer)
        .controls(manage::press)
}

fn about(given: Given<'_>, verb: Verb) -> Result<(Option<String>, Verb)> {
    Ok((given.text("event").map(String::from), verb))
}

fn read_removal(given: Given<'_>) -> Result<(Option<String>, Verb)> {
    about(given, Verb::Remove(offered(given.player()?)?.id))
}

fn read_result(given: Given<'_>) -> Result<(Option<GameId>, RulingProposal)> {
    let proposal = match (offered(given.text("outcome"))?, given.player()?) {
        ("win", Some(winner)) => RulingProposal::Win(winner.id),
        ("win", None) => return Err(say!(given.language, "event-needs-winner").into()),
        (_, Some(_)) => return Err(say!(given.language, "event-has-no-winner").into()),
        ("draw", None) => RulingProposal::Draw,
        ("forfeit", None) => RulingProposal::Forfeit,
        ("played", None) => RulingProposal::Played,
        _ => return Err(Problem::Unknown),
    };
    Ok((given.game_number()?, proposal))
}

/// With no `event`, it is the channel's.
async fn run(context: &Context<'_>, (event, verb): (Option<String>, Verb)) -> Result<Reply> {
    let id = finding::find(context, event.as_deref()).await?;
    match verb {
        Verb::Join => entries::join(context, id).await,
        Verb::Leave => entries::leave(context, id, Stage::Entering).await,
        Verb::Start => organising::ask_to_start(context, id).await,
        Verb::Show => showing::show(context, id).await,
        Verb::Cancel => organising::ask_to_cancel(context, id).await,
        Verb::Export => export::export(context, id).await,
        Verb::Remove(user) => entries::ask_to_remove(context, id, user).await,
    }
}

async fn rule(
    context: &Context<'_>,
    (game, proposal): (Option<GameId>, RulingProposal),
) -> Result<Reply> {
    organising::rule(context, game, proposal, false).await
}

async fn press(context: &Context<'_>, control: EventControl) -> Result<Reply> {
    if let Some(id) = control.tournament() {
        crate::host::events::check_meant(context.host, context.caller, id).await?;
    }
    match control {
        EventControl::Join(id) => entries::join(context, id).await,
        EventControl::Leave(id, stage) => entries::leave(context, id, stage).await,
        EventControl::SitOut(id) => entries::sit_out(context, id).await,
        EventControl::Show(id) => showing::show(context, id).await,
        EventControl::List => showing::list(context, ()).await,
        EventControl::Page(id, page) => showing::turn_to(context, id, page).await,
        EventControl::Start(id, entrants) => organising::start(context, id, entrants).await,
        EventControl::Cancel(id, stage) => organising::cancel(context, id, stage).await,
        EventControl::Remove(id, stage, user) => entries::remove(context, id, stage, user).await,
        EventControl::Rule(game, proposal) => {
            organising::rule(context, Some(game), proposal, true).await
        }
    }
}
