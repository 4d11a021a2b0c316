//! `/play`, `/join` and rematches.

use super::context::Context;
use super::problem::Result;
use crate::chat::base::{Reply, Upload};
use crate::chat::games::upload;
use crate::host::{Proposal, SeatChoice, Start};
use crate::ids::{GameId, Member};
use crate::level::Level;
use crate::session::{Action, Clock};
use crate::setup::Choices;

#[derive(Clone, Debug)]
pub struct PlayOptions {
    pub choices: Choices,
    /// A game to continue, in place of a new one.
    pub record: Option<Upload>,
    pub seat: SeatChoice,
    pub invited: Vec<Member>,
    pub computers: Vec<Level>,
    pub rated: bool,
    pub clock: Option<Clock>,
    pub takebacks: bool,
    pub vacation: bool,
    pub thread: Option<bool>,
}

pub async fn propose(context: &Context<'_>, options: PlayOptions) -> Result<Reply> {
    let choices = options.choices;
    let start = match options.record {
        Some(record) => {
            let _only_one = context.host.begin_long_request(context.caller)?;
            let language = context.language;
            let read = move || upload::read_unfinished(language, choices, &record);
            Start::Continued(tokio::task::spawn_blocking(read).await??)
        }
        None => Start::New(choices),
    };
    let proposal = Proposal {
        start,
        seat: options.seat,
        invited: options.invited,
        computers: options.computers,
        wants_rating: options.rated,
        clock: options.clock,
        takebacks: options.takebacks,
        vacation: options.vacation,
        wants_thread: options.thread,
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
