//! `/play`, `/join` and rematches.

use super::context::Context;
use super::problem::Result;
use crate::chat::base::{Reply, Upload};
use crate::chat::games::upload;
use crate::host::{Proposal, Start};
use crate::ids::{GameId, Member};
use crate::level::Level;
use crate::rules::Seat;
use crate::session::{Action, Clock};
use crate::setup::Choices;

#[derive(Clone, Debug)]
pub struct PlayOptions {
    pub choices: Choices,
    /// A game to continue, in place of a new one.
    pub record: Option<Upload>,
    pub seat: Option<Seat>,
    pub invited: Vec<Member>,
    pub computers: Vec<Level>,
    pub rated: bool,
    pub clock: Option<Clock>,
    pub thread: Option<bool>,
}

pub async fn propose(context: &Context<'_>, options: PlayOptions) -> Result<Reply> {
    let PlayOptions { choices, record, seat, invited, computers, rated, clock, thread } = options;
    let start = match record {
        Some(record) => {
            let _only_one = context.host.begin_long_request(context.caller)?;
            let language = context.language;
            let read = move || upload::read_unfinished(language, choices.kind(), &record);
            Start::Continued(tokio::task::spawn_blocking(read).await??)
        }
        None => Start::New(choices),
    };
    let proposal = Proposal {
        start,
        seat,
        invited,
        computers,
        wants_rating: rated,
        clock,
        wants_thread: thread,
    };
    Ok(context.announce(context.host.propose(context.caller, &proposal).await?))
}

pub async fn join(context: &Context<'_>) -> Result<Reply> {
    context.act(&context.host.game_to_join(context.caller).await?, Action::Join).await
}

pub async fn rematch(context: &Context<'_>, game: GameId) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    Ok(context.announce(host.rematch(caller, &host.game(caller, game).await?).await?))
}
