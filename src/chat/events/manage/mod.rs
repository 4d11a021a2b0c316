//! The organisers' panel: what each of its controls does.

mod pages;

use jiff::SignedDuration;

use super::card::Card;
use super::confirming::if_confirmed;
use super::controls::{ManageControl, Step};
use super::entries::{self, about_another};
use crate::chat::base::{Reply, say};
use crate::chat::handling::{Context, Result, offered, person};
use crate::host::{Error, TournamentError, events};
use crate::ids::FixtureId;
use crate::tournament::Refusal;

/// An action is announced, and leaves the panel open at the page that shows what it did.
pub async fn press(context: &Context<'_>, ManageControl(id, step): ManageControl) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let organiser = events::as_organiser(host, caller).await?;
    events::check_meant(host, caller, id).await?;
    let chosen = || person(language, offered(context.chosen)?);
    let page = async |step| pages::page(context, &Card::for_asker(context, id).await?, step).await;
    if matches!(step, Step::Extend { .. } | Step::Nudge) {
        context.check_first_tap(&ManageControl(id, step))?;
    }
    let (owed, next) = match step {
        Step::Seeds(_) | Step::Player(_) | Step::Match(_) | Step::AskForTime(_) => {
            return Ok(Reply::Panel(page(step).await?));
        }
        Step::AskToRemove(user) => return entries::ask_to_remove(context, id, user).await,
        Step::Extend { only, minutes } => {
            let time = SignedDuration::from_mins(minutes.into());
            (
                events::extend(host, organiser, id, only, time).await?,
                only.map_or(Step::Seeds(0), Step::Match),
            )
        }
        Step::Nudge => (events::nudge(host, organiser, id).await?, Step::Seeds(0)),
        Step::Add => {
            let new = chosen()?;
            let added = events::add_entrant(host, organiser, id, new).await;
            (added.map_err(|error| about_another(context, new.id, error))?, Step::Seeds(0))
        }
        Step::Replace(old) => {
            let new = chosen()?;
            let owed =
                events::replace_entrant(host, organiser, id, old, new).await.map_err(|error| {
                    let is_about_new = matches!(
                        error,
                        Error::Tournament(TournamentError::Refused(Refusal::AlreadyIn))
                    );
                    about_another(context, if is_about_new { new.id } else { old }, error)
                })?;
            (owed, Step::Player(new.id))
        }
        Step::Rule(number, ruling, is_confirmed) => {
            let fixture = FixtureId { tournament: id, number };
            match if_confirmed(
                events::rule_on_match(host, organiser, fixture, ruling, is_confirmed).await,
            )? {
                Some(owed) => (owed, Step::Match(number)),
                None => return Ok(Reply::Panel(page(step).await?)),
            }
        }
    };
    let mut panel = page(next).await?;
    panel.add_heading(&say!(language, "manage-done"));
    Ok(context.announce_beside(owed, panel))
}
