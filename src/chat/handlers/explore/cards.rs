//! Explore in Night Watch: trying the cards in sight on one's own watch. It stores nothing.

use crate::chat::base::picker::{Picker, Previews, Target};
use crate::chat::base::{Control, GameAt, Reply, say};
use crate::chat::games;
use crate::chat::handlers::context::Context;
use crate::chat::handlers::problem::{Problem, Result};
use crate::chat::views::board::Board;
use crate::host::HostedGame;
use crate::render::Label;
use crate::rules::{Move, View};
use crate::session::{Phase, Refusal};

struct Trying(GameAt);

impl Target for Trying {
    fn step(&self, step: String) -> Control {
        Control::Try { at: self.0, step }
    }

    /// Nothing that is tried is ever chosen.
    fn chosen(&self, _: Move) -> Control {
        self.step(String::new())
    }
}

/// Once anyone has moved, the cards are others, so it starts again.
pub async fn try_cards(context: &Context<'_>, at: GameAt, step: &str) -> Result<Reply> {
    let game = context.host.view_game(context.caller, at.game).await?;
    if game.session.revision() == at.revision {
        show(context, &game, step, None).await
    } else {
        show(context, &game, "", Some(say!(context.language, "try-moved-on"))).await
    }
}

pub async fn show(
    context: &Context<'_>,
    game: &HostedGame,
    step: &str,
    note: Option<String>,
) -> Result<Reply> {
    let language = context.language;
    let session = &game.session;
    let View::NightWatch(table) = session.game().view() else { return Err(Problem::Unknown) };
    let seat = match (session.phase(), session.player(context.caller.user())) {
        (Phase::Over(_), _) => return Err(Refusal::Over.into()),
        (_, Err(_)) => return Err(say!(language, "try-players-only").into()),
        _ if table.is_setting_up() => return Err(say!(language, "try-too-early").into()),
        (_, Ok(seat)) if table.watch(seat).empty_cells().next().is_none() => {
            return Err(say!(language, "try-full").into());
        }
        (_, Ok(seat)) => seat,
    };
    let target = &Trying(GameAt { game: game.id, revision: session.revision() });
    let picker = Picker { language, seat, target, previews: Previews::None };
    let panel = games::try_cards(&picker, table, step).ok_or(Problem::Unknown)?;
    let heading = say!(language, "try-heading", number = game.id.0);
    let board = Board {
        viewer: Some(seat),
        banner: Some(Label::Exploring),
        ..Board::of(session, context.seat_names(game).await?, language)
    };
    Ok(Reply::Panel(board.in_panel(note.into_iter().chain([heading]).collect(), panel).await?))
}
