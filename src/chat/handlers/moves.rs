//! Making a move: by `/move`, through the picker, or from a hint.

use super::context::Context;
use super::problem::{Problem, Result};
use crate::chat::base::picker::{Panel, Picker};
use crate::chat::base::{Choice, GameAt, Message, Reply, list, say};
use crate::chat::games::{self, MoveField, MoveText};
use crate::chat::views::board::Board;
use crate::host::HostedGame;
use crate::rules::{Move, Seat};
use crate::session::{Action, Refusal, Revision};

pub async fn play_typed(context: &Context<'_>, text: &MoveText) -> Result<Reply> {
    let game = context.host.game_here(context.caller).await?;
    read_and_play(context, &game, game.session.revision(), &text.joined()).await
}

/// Plays the move that a control holds as text.
pub async fn play_text(context: &Context<'_>, at: GameAt, text: &str) -> Result<Reply> {
    let game = context.host.game(context.caller, at.game).await?;
    read_and_play(context, &game, at.revision, text).await
}

pub async fn play_picked(context: &Context<'_>, at: GameAt, play: Move) -> Result<Reply> {
    let game = context.host.game(context.caller, at.game).await?;
    mover(context, &game, at.revision).await?;
    context.act(&game, Action::Play(play, at.revision)).await
}

pub async fn suggest(
    context: &Context<'_>,
    text: &MoveText,
    field: MoveField,
) -> Result<Vec<Choice>> {
    let session = context.host.game_here(context.caller).await?.session;
    let seat = session.mover(context.caller.user(), session.revision())?;
    let mut choices = games::suggest(context.language, session.game().view(), seat, text, field);
    choices.truncate(Choice::MOST);
    Ok(choices)
}

pub async fn pick(context: &Context<'_>, at: GameAt, step: &str) -> Result<Reply> {
    let game = context.host.game(context.caller, at.game).await?;
    let seat = mover(context, &game, at.revision).await?;
    let picker = Picker { language: context.language, seat, target: &as_it_stands(&game) };
    let panel = games::pick(&picker, game.session.game().view(), step).ok_or(Problem::Unknown)?;
    Ok(Reply::Panel(with_board(context, &game, seat, panel).await?))
}

/// Opens the picker at the preview of the computer's own choice.
pub async fn hint(context: &Context<'_>, at: GameAt) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let game = host.game(caller, at.game).await?;
    let seat = mover(context, &game, at.revision).await?;
    let play = host.hint(caller, &game, at.revision).await?.ok_or(Problem::Unknown)?;
    let picker = Picker { language, seat, target: &as_it_stands(&game) };
    let mut panel =
        games::preview(&picker, game.session.game().view(), play).ok_or(Problem::Unknown)?;
    panel.message.text = say!(language, "hint", preview = panel.message.text.as_str());
    Ok(Reply::Panel(with_board(context, &game, seat, panel).await?))
}

async fn read_and_play(
    context: &Context<'_>,
    game: &HostedGame,
    revision: Revision,
    text: &str,
) -> Result<Reply> {
    mover(context, game, revision).await?;
    let play = games::read_move(context.language, game.session.game().view(), text)?;
    context.act(game, Action::Play(play, revision)).await
}

/// The seat that the asker may move for. Out of turn, they are told whom the game is waiting for.
async fn mover(context: &Context<'_>, game: &HostedGame, revision: Revision) -> Result<Seat> {
    let language = context.language;
    match game.session.mover(context.caller.user(), revision) {
        Err(Refusal::NotYourTurn) => {
            let names = context.seat_names(game).await?;
            let to_act = list(language, game.session.to_act().map(|seat| names.bold(seat)));
            Err(say!(language, "not-your-turn-but", names = to_act).into())
        }
        seat => Ok(seat?),
    }
}

fn as_it_stands(game: &HostedGame) -> GameAt {
    GameAt { game: game.id, revision: game.session.revision() }
}

async fn with_board(
    context: &Context<'_>,
    game: &HostedGame,
    seat: Seat,
    panel: Panel,
) -> Result<Message> {
    let mut board = Board::of(&game.session, context.seat_names(game).await?, context.language);
    board.viewer = Some(seat);
    board.focus = panel.focus;
    if let Some(preview) = panel.preview {
        board.position = preview;
    }
    Ok(panel.message.with_file(board.draw().await?))
}
