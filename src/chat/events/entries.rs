//! Joining an event, leaving it, and being removed from it.

use super::confirming::{again, if_confirmed};
use super::controls::EventControl;
use crate::chat::base::names::mention;
use crate::chat::base::times::moment;
use crate::chat::base::{Reply, Style, say};
use crate::chat::handling::{Context, Problem, Result};
use crate::chat::views::event::bold_name;
use crate::host::events::{self, Stage};
use crate::host::{self, TournamentError};
use crate::ids::{TournamentId, UserId};
use crate::tournament::Refusal;

pub async fn join(context: &Context<'_>, id: TournamentId) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let hosted = events::enter(host, caller, id).await?;
    let event = bold_name(language, &hosted.info, Style::FULL);
    let tournament = &hosted.state.tournament;
    let receipt = match Stage::of(tournament) {
        Stage::Entering if tournament.is_checking_in() => say!(
            language,
            "event-checked-in",
            event = event,
            when = moment(language, hosted.state.starts)
        ),
        Stage::Entering if tournament.structure().is_club_night => say!(
            language,
            "event-joined-club-night",
            event = event,
            when = moment(language, hosted.state.starts)
        ),
        Stage::Entering => say!(
            language,
            "event-joined",
            event = event,
            when = moment(language, hosted.state.starts)
        ),
        Stage::Started => {
            say!(language, "event-joined-late", event = event, round = tournament.round().0 + 1)
        }
    };
    Ok(Reply::Panel(receipt.into()))
}

pub async fn sit_out(context: &Context<'_>, id: TournamentId) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let event = bold_name(language, &events::sit_out(host, caller, id).await?.info, Style::FULL);
    Ok(Reply::Panel(say!(language, "event-sitting-out", event = event).into()))
}

/// Before the start it needs no confirmation, since one can join again.
pub async fn leave(context: &Context<'_>, id: TournamentId, confirmed: Stage) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let hosted = events::tournament(host, caller.server, id).await?;
    let event = bold_name(language, &hosted.info, Style::FULL);
    let Some(owed) = if_confirmed(events::leave_tournament(host, caller, id, confirmed).await)?
    else {
        let mut lines = vec![say!(language, "confirm-event-leave", event = event)];
        lines.extend(
            hosted
                .state
                .tournament
                .structure()
                .repeats()
                .then(|| say!(language, "event-leaving-league")),
        );
        return Ok(context.confirm(lines.join("\n"), &EventControl::Leave(id, Stage::Started)));
    };
    let receipt = say!(language, "event-you-left", event = event).into();
    Ok(match confirmed {
        Stage::Entering => Reply::Panel(receipt),
        Stage::Started => context.announce_with(owed, receipt),
    })
}

pub async fn ask_to_remove(context: &Context<'_>, id: TournamentId, user: UserId) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    events::as_organiser(host, caller).await?;
    let hosted = events::tournament(host, caller.server, id).await?;
    let tournament = &hosted.state.tournament;
    if !tournament.is_resting(user) {
        tournament
            .check_removal(user)
            .map_err(|refusal| about_another(context, user, refusal.into()))?;
    }
    let (event, name) = (bold_name(language, &hosted.info, Style::FULL), mention(language, user));
    let stage = Stage::of(tournament);
    let question = match stage {
        Stage::Entering => say!(language, "confirm-event-bar", event = event, name = name),
        Stage::Started => say!(language, "confirm-event-remove", event = event, name = name),
    };
    Ok(context.confirm(question, &EventControl::Remove(id, stage, user)))
}

pub async fn remove(
    context: &Context<'_>,
    id: TournamentId,
    confirmed: Stage,
    user: UserId,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let organiser = events::as_organiser(host, caller).await?;
    let owed = match events::remove_entrant(host, organiser, id, confirmed, user).await {
        Err(host::Error::Tournament(TournamentError::Unconfirmed)) => {
            return Ok(again(context, ask_to_remove(context, id, user).await?));
        }
        removed => removed.map_err(|error| about_another(context, user, error))?,
    };
    let receipt = say!(language, "event-you-removed", name = mention(language, user)).into();
    Ok(match confirmed {
        Stage::Entering => Reply::Panel(receipt),
        Stage::Started => context.announce_with(owed, receipt),
    })
}

/// The usual wording of these refusals is about the asker.
pub fn about_another(context: &Context<'_>, user: UserId, error: host::Error) -> Problem {
    let language = context.language;
    match error {
        host::Error::Tournament(TournamentError::Refused(Refusal::NotIn | Refusal::KnockedOut)) => {
            say!(language, "event-they-are-not-in", name = mention(language, user)).into()
        }
        host::Error::Tournament(TournamentError::Refused(Refusal::AlreadyIn)) => {
            say!(language, "event-they-are-in", name = mention(language, user)).into()
        }
        error => error.into(),
    }
}
