//! Starting an event, cancelling it, and ruling on its games.

use super::card::Card;
use super::confirming::{again, if_confirmed};
use super::controls::EventControl;
use crate::chat::base::names::mention;
use crate::chat::base::{Reply, Style, say};
use crate::chat::handling::{Context, Result};
use crate::chat::views::event::bold_name;
use crate::host::events::{self, RulingProposal, Stage};
use crate::host::games;
use crate::ids::{GameId, TournamentId};

pub async fn ask_to_start(context: &Context<'_>, id: TournamentId) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    events::as_organiser(host, caller).await?;
    let card = Card::for_asker(context, id).await?;
    let tournament = card.tournament();
    tournament.check_start()?;
    let entrants = tournament.starters().count();
    let event = bold_name(language, &card.overview.hosted.info, Style::FULL);
    let mut lines = vec![say!(language, "confirm-event-start", event = event, count = entrants)];
    let unchecked = tournament.entrants().len() - entrants;
    lines.extend(
        (unchecked > 0).then(|| say!(language, "event-would-be-left-out", count = unchecked)),
    );
    lines.extend(card.unlisted());
    Ok(context.confirm(lines.join("\n"), &EventControl::Start(id, entrants)))
}

pub async fn start(context: &Context<'_>, id: TournamentId, entrants: usize) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    let organiser = events::as_organiser(host, caller).await?;
    Ok(match if_confirmed(events::start_tournament(host, organiser, id, entrants).await)? {
        Some(owed) => context.announce(owed),
        None => again(context, ask_to_start(context, id).await?),
    })
}

pub async fn ask_to_cancel(context: &Context<'_>, id: TournamentId) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    events::as_organiser(host, caller).await?;
    let hosted = events::tournament(host, caller.server, id).await?;
    let tournament = &hosted.state.tournament;
    tournament.check_is_open()?;
    let event = bold_name(language, &hosted.info, Style::FULL);
    let stage = Stage::of(tournament);
    let mut lines = vec![match stage {
        Stage::Entering => say!(language, "confirm-event-cancel", event = event),
        Stage::Started => say!(language, "confirm-event-cancel-started", event = event),
    }];
    lines.extend(tournament.structure().repeats().then(|| say!(language, "event-no-more-seasons")));
    Ok(context.confirm(lines.join("\n"), &EventControl::Cancel(id, stage)))
}

pub async fn cancel(context: &Context<'_>, id: TournamentId, confirmed: Stage) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    let organiser = events::as_organiser(host, caller).await?;
    Ok(match if_confirmed(events::cancel_tournament(host, organiser, id, confirmed).await)? {
        Some(owed) => context.announce(owed),
        None => again(context, ask_to_cancel(context, id).await?),
    })
}

/// With no `game`, it is the channel's own, or else its last. A ruling that starts games is asked about first.
pub async fn rule(
    context: &Context<'_>,
    game: Option<GameId>,
    proposal: RulingProposal,
    is_confirmed: bool,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let organiser = events::as_organiser(host, caller).await?;
    let game = match game {
        Some(id) => games::game(host, caller, id).await?,
        None => games::game_to_rule_on(host, caller)
            .await?
            .ok_or_else(|| say!(language, "event-which-game"))?,
    };
    if let Some(owed) =
        if_confirmed(events::rule(host, organiser, &game, proposal, is_confirmed).await)?
    {
        return Ok(context.announce(owed));
    }
    let ruling = match proposal {
        RulingProposal::Win(user) => {
            say!(language, "event-ruling-win", name = mention(language, user))
        }
        RulingProposal::Draw => say!(language, "event-ruling-draw"),
        RulingProposal::Forfeit => say!(language, "event-ruling-forfeit"),
        RulingProposal::Played => say!(language, "event-ruling-played"),
    };
    let question = say!(language, "confirm-event-ruling", number = game.id.0, ruling = ruling);
    Ok(context.confirm(question, &EventControl::Rule(game.id, proposal)))
}
