//! Doing something in a game, and answering as befits a public or a private one.

use super::private;
use crate::chat::base::Reply;
use crate::chat::handling::{Context, Result};
use crate::host::{HostedGame, games};
use crate::ids::GameId;
use crate::session::Action;

pub async fn act(context: &Context<'_>, game: &HostedGame, action: Action) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    if game.session.is_private() {
        let played = games::act_privately(host, caller, game, action).await?;
        return private::show(context, &played.game, played.events).await;
    }
    Ok(context.announce(games::act(host, caller, game, action).await?))
}

pub async fn act_in(context: &Context<'_>, game: GameId, action: Action) -> Result<Reply> {
    act(context, &games::game(context.host, context.caller, game).await?, action).await
}
