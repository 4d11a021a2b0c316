//! `/admin`.

use super::context::Context;
use super::problem::Result;
use crate::chat::base::{Control, Reply, say};
use crate::host::{Setting, Subject};
use crate::ids::GameId;
use crate::rating::Season;

#[derive(Clone, Copy, Debug)]
pub enum AdminCommand {
    Set(Setting),
    CloseSeason,
    /// With no game, this channel's.
    End(Option<GameId>),
    /// With `void` false, it restores.
    Void {
        subject: Subject,
        void: bool,
    },
}

pub async fn run(context: &Context<'_>, command: AdminCommand) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let admin = caller.as_admin()?;
    let owed = match command {
        AdminCommand::Set(setting) => host.configure(admin, setting).await?,
        AdminCommand::CloseSeason => {
            let season = host.server(caller.server).await?.season;
            let question = say!(language, "confirm-season", number = season.0);
            return Ok(context.confirm(question, &Control::CloseSeason(season)));
        }
        AdminCommand::End(number) => {
            let game = match number {
                Some(id) => host.game(caller, id).await?,
                None => host.game_here(caller).await?,
            };
            if game.session.is_fixture() && game.session.is_live() {
                let question = if host.is_ruled(game.server, &game.session).await? {
                    say!(language, "confirm-end-ruled-game", number = game.id.0)
                } else {
                    say!(language, "confirm-end-event-game", number = game.id.0)
                };
                return Ok(context.confirm(question, &Control::End(game.id)));
            }
            host.end_game(admin, &game).await?
        }
        AdminCommand::Void { subject, void } => host.void(admin, subject, void).await?,
    };
    Ok(context.announce(owed))
}

pub async fn close_season(context: &Context<'_>, season: Season) -> Result<Reply> {
    let admin = context.caller.as_admin()?;
    Ok(context.announce(context.host.close_season(admin, season).await?))
}

pub async fn end(context: &Context<'_>, game: GameId) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    let admin = caller.as_admin()?;
    Ok(context.announce(host.end_game(admin, &host.game(caller, game).await?).await?))
}
