//! What a member of a crowd does: voting, and asking to be told of its turns.

use super::controls::CrowdControl;
use super::poll::Poll;
use crate::chat::base::{Button, Message, Reply, Tone, say};
use crate::chat::handling::{Context, Feature, Result};
use crate::host::{Error, HostedGame, games};
use crate::session::{Ballot, Refusal, Revision, Tally};

pub fn feature() -> Feature {
    Feature::default().controls(press)
}

async fn press(context: &Context<'_>, control: CrowdControl) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let (CrowdControl::Vote(id, ..) | CrowdControl::Follow(id, _)) = control;
    let game = &games::game(host, caller, id).await?;
    match control {
        CrowdControl::Vote(_, revision, ballot) => vote(context, game, ballot, revision).await,
        CrowdControl::Follow(_, true) => {
            games::follow(host, caller, game, true).await?;
            let stop = Button::new(
                Tone::Plain,
                say!(language, "button-unfollow"),
                &CrowdControl::Follow(id, false),
            );
            Ok(Reply::Private(Message::from(say!(language, "following")).with_buttons([stop])))
        }
        CrowdControl::Follow(_, false) => {
            games::follow(host, caller, game, false).await?;
            Ok(Reply::Panel(say!(language, "not-following").into()))
        }
    }
}

pub async fn vote(
    context: &Context<'_>,
    game: &HostedGame,
    ballot: Ballot,
    revision: Revision,
) -> Result<Reply> {
    let (game, tally) =
        match games::vote(context.host, context.caller, game, ballot, revision).await {
            Err(Error::Refused(Refusal::Stale)) => {
                return Err(say!(context.language, "vote-has-closed").into());
            }
            voted => voted?,
        };
    let is_merged =
        tally.vote_of(context.caller.user()).is_some_and(|backed| backed.ballot != ballot);
    let note = is_merged.then(|| say!(context.language, "vote-merged"));
    Ok(Reply::Panel(panel(context, &game, &tally, Vec::from_iter(note)).await?))
}

/// The vote as it stands, with the asker's own, under a `heading`.
pub async fn panel(
    context: &Context<'_>,
    game: &HostedGame,
    tally: &Tally,
    mut heading: Vec<String>,
) -> Result<Message> {
    let language = context.language;
    let poll = Poll { language, game: game.id, session: &game.session, tally };
    let own = tally.vote_of(context.caller.user()).map(|backed| poll.describe(backed.ballot));
    heading.extend(own.map(|choice| say!(language, "vote-own", choice = choice)));
    Ok(poll.message(heading, context.seat_names(game).await?).await?)
}

/// One vote can be enough, so it is confirmed.
pub fn ask_to_resign(context: &Context<'_>, game: &HostedGame) -> Result<Reply> {
    let revision = game.session.revision();
    match game.session.check_vote(context.caller.user(), Ballot::Resign, revision) {
        Err(Refusal::NotYourTurn) => Err(say!(context.language, "vote-not-open").into()),
        checked => {
            checked?;
            Ok(context.confirm(
                say!(context.language, "confirm-vote-resign"),
                &CrowdControl::Vote(game.id, revision, Ballot::Resign),
            ))
        }
    }
}
