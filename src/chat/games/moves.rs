//! Making a move: by `/move`, through the picker, or from a hint.

use futures_util::FutureExt;

use super::buttons::to_move;
use super::controls::MoveControl;
use super::{acting, private, voting};
use crate::chat::base::picker::{Panel, Picker, Previews};
use crate::chat::base::{Button, Choice, Control, Message, Reply, list, say};
use crate::chat::handling::options::{Takes, optional, required};
use crate::chat::handling::{Context, Feature, Given, Problem, Result};
use crate::chat::kinds::{self, MoveField, MoveText};
use crate::chat::views::board::Board;
use crate::host::{HostedGame, games, study};
use crate::ids::GameId;
use crate::rules::{Move, Seat};
use crate::session::{Action, Ballot, Need, Refusal, Revision, Session};

pub fn feature() -> Feature {
    let options = [
        required("what", Takes::Text)
            .suggesting(|context, _, given| suggest(context, given, MoveField::What).boxed()),
        optional("where", Takes::Text)
            .suggesting(|context, _, given| suggest(context, given, MoveField::Where).boxed()),
        optional("take", Takes::Text)
            .suggesting(|context, _, given| suggest(context, given, MoveField::Take).boxed()),
    ];
    Feature::default().command("move", &options, read, play_typed).controls(press)
}

fn read(given: Given<'_>) -> Result<MoveText> {
    let field = |name| given.text(name).unwrap_or_default().to_owned();
    Ok(MoveText { what: field("what"), place: field("where"), take: field("take") })
}

async fn play_typed(context: &Context<'_>, text: MoveText) -> Result<Reply> {
    let game = games::game_to_play(context.host, context.caller).await?;
    let revision = game.session.revision();
    let seat = mover(context, &game, revision).await?;
    let meant = kinds::read_move(context.language, game.session.game().view(), seat, &text)?;
    if kinds::needs_warning(game.session.game().view(), meant) {
        return Ok(Reply::Panel(preview(context, &game, seat, meant).await?));
    }
    play(context, &game, meant, revision).await
}

async fn press(context: &Context<'_>, control: MoveControl) -> Result<Reply> {
    let (MoveControl::Pick(id, revision, _)
    | MoveControl::Move(id, revision, _)
    | MoveControl::Hint(id, revision)) = control;
    let game = &games::game(context.host, context.caller, id).await?;
    let session = &game.session;
    // A private game has no newer board to go to, so its panel becomes that.
    let is_current = session.is_live() && session.revision() == revision;
    match control {
        _ if session.is_private() && !is_current => private::show(context, game, vec![]).await,
        MoveControl::Pick(.., step) => pick(context, game, revision, &step).await,
        MoveControl::Move(.., play) => play_picked(context, game, revision, play).await,
        MoveControl::Hint(..) => hint(context, game, revision).await,
    }
}

/// A second tap gets the receipt that the first did.
async fn play_picked(
    context: &Context<'_>,
    game: &HostedGame,
    revision: Revision,
    chosen: Move,
) -> Result<Reply> {
    let (&Context { host, caller, .. }, id) = (context, game.id);
    let playing = async {
        mover(context, game, revision).await?;
        play(context, game, chosen, revision).await
    };
    match playing.await {
        Err(problem) if matches!(problem.refusal(), Some(Refusal::Stale | Refusal::Over)) => {
            let session = games::game(host, caller, id).await?.session;
            if session.revision() > revision && session.has_just_played(caller.user(), chosen) {
                Ok(Reply::Panel(receipt(context, id, Some(&session)).await))
            } else {
                Err(problem)
            }
        }
        reply => reply,
    }
}

async fn suggest(context: &Context<'_>, given: Given<'_>, field: MoveField) -> Result<Vec<Choice>> {
    let session =
        games::game_in_hand(context.host, context.caller).await?.ok_or(Problem::Unknown)?.session;
    let seat = session.mover(context.caller.user(), session.revision())?;
    let mut choices =
        kinds::suggest(context.language, session.game().view(), seat, &read(given)?, field);
    choices.truncate(Choice::MOST);
    Ok(choices)
}

async fn pick(
    context: &Context<'_>,
    game: &HostedGame,
    revision: Revision,
    step: &str,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let session = &game.session;
    if step.is_empty() && session.is_private() {
        return private::show(context, game, vec![]).await;
    }
    let seat = mover(context, game, revision).await?;
    let target = &|tap| MoveControl::of_tap(game.id, session.revision(), tap).id();
    let picker =
        Picker { language, seat, target, previews: private::previews(context, session).await? };
    let mut panel = kinds::pick(&picker, session.game().view(), step).ok_or(Problem::Unknown)?;
    if step.is_empty() && study::was_plan_cleared(host, caller, game.id).await? {
        panel.message.add_heading(&say!(language, "plan-was-cleared"));
    }
    if session.is_in_crowd(caller.user()) {
        panel.message.add_heading(&say!(language, "vote-picking"));
    }
    Ok(Reply::Panel(with_board(context, game, seat, panel).await?))
}

/// Opens the picker at the preview of the computer's own choice.
async fn hint(context: &Context<'_>, game: &HostedGame, revision: Revision) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let seat = mover(context, game, revision).await?;
    let play = games::hint(host, caller, game, revision).await?.ok_or(Problem::Unknown)?;
    let mut message = preview(context, game, seat, play).await?;
    message.text = say!(language, "hint", preview = message.text.as_str());
    let mut after = game.session.clone();
    after.take_hint(seat)?;
    if let Some(left) = after.hints_left(seat) {
        message.add_line(&say!(language, "hints-left", count = left));
    }
    Ok(Reply::Panel(message))
}

async fn preview(
    context: &Context<'_>,
    game: &HostedGame,
    seat: Seat,
    play: Move,
) -> Result<Message> {
    let session = &game.session;
    let target = &|tap| MoveControl::of_tap(game.id, session.revision(), tap).id();
    let picker = Picker { language: context.language, seat, target, previews: Previews::All };
    let panel = kinds::preview(&picker, session.game().view(), play).ok_or(Problem::Unknown)?;
    with_board(context, game, seat, panel).await
}

async fn play(
    context: &Context<'_>,
    game: &HostedGame,
    play: Move,
    revision: Revision,
) -> Result<Reply> {
    if game.session.is_in_crowd(context.caller.user()) {
        return voting::vote(context, game, Ballot::Play(play), revision).await;
    }
    let action = Action::Play(play, revision);
    if game.session.is_private() {
        if context.from_panel {
            // The first may still be waiting for the computer.
            context.check_first_tap(&MoveControl::Move(game.id, revision, play))?;
        }
        return acting::act(context, game, action).await;
    }
    let owed = games::act(context.host, context.caller, game, action).await?;
    // A typed move is answered with its board, which must not wait for a receipt that is seldom shown.
    let receipt = if context.from_panel {
        let told = owed.as_ref().and_then(|owed| owed.notice.announcement());
        receipt(context, game.id, told.map(|told| &told.session)).await
    } else {
        say!(context.language, "played").into()
    };
    // Against computers, the move is announced together with their reply.
    let is_held_back = owed.is_none() && game.session.is_solo();
    Ok(if is_held_back { Reply::Panel(receipt) } else { context.announce_with(owed, receipt) })
}

/// Says that a move was played in a game, and offers whatever waits on its player next. `after` is
/// that game as it now stands, if that is at hand.
async fn receipt(context: &Context<'_>, played_in: GameId, after: Option<&Session>) -> Message {
    let done = Message::from(say!(context.language, "played"));
    // The move stands, whatever else fails.
    with_next_game(context, played_in, after, done.clone()).await.unwrap_or(done)
}

async fn with_next_game(
    context: &Context<'_>,
    played_in: GameId,
    after: Option<&Session>,
    mut message: Message,
) -> Result<Message> {
    let language = context.language;
    let user = context.caller.user();
    let others = games::other_games_waiting_on(context.host, user, played_in).await?;
    let mut buttons = vec![];
    if let Some(session) = after.filter(|session| session.need_from(user) == Some(Need::Move)) {
        message.add_line(&say!(language, "played-again"));
        buttons.extend(to_move(language, played_in, session));
    }
    message.add_line(&say!(language, "played-waiting", count = others.len()));
    if let Some(next) = others.first() {
        let names = context.seat_names(next).await?;
        let against = list(language, next.session.others_than(user).map(|seat| names.plain(seat)));
        let game = kinds::name(language, next.session.game().kind());
        let label = say!(language, "button-next-game", game = game, names = against);
        buttons.push(Button::link(label, next.server, next.location.channel));
    }
    Ok(message.with_buttons(buttons))
}

/// The seat that the asker may move for. Out of turn, they are told whom the game is waiting for.
async fn mover(context: &Context<'_>, game: &HostedGame, revision: Revision) -> Result<Seat> {
    let language = context.language;
    match game.session.mover(context.caller.user(), revision) {
        Err(Refusal::Stale) if game.session.is_in_crowd(context.caller.user()) => {
            Err(say!(language, "vote-has-closed").into())
        }
        Err(Refusal::NotYourTurn) => {
            let names = context.seat_names(game).await?;
            let to_act = list(language, game.session.to_act().map(|seat| names.bold(seat)));
            Err(say!(language, "not-your-turn-but", names = to_act).into())
        }
        Err(Refusal::HasLeft)
            if game.session.seat_to_take_back(context.caller.user()).is_some() =>
        {
            Err(say!(language, "has-left-for-now").into())
        }
        seat => Ok(seat?),
    }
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
