//! The panel of a private game: what has just happened, above the picker.

use super::controls::MoveControl;
use super::{announcement, buttons};
use crate::chat::base::picker::{Panel, Picker, Previews};
use crate::chat::base::{Control, Reply, say};
use crate::chat::handling::{Context, Problem, Result};
use crate::chat::home::controls::to_home;
use crate::chat::kinds;
use crate::chat::learning::controls::to_review_game;
use crate::chat::study::controls::to_explore;
use crate::chat::views::board::Board;
use crate::host::games::{self, Draft};
use crate::host::{HostedGame, people};
use crate::render::Focus;
use crate::session::{Event, Session};

pub async fn begin(context: &Context<'_>, draft: Draft) -> Result<Reply> {
    let played = games::begin_privately(context.host, context.caller, draft).await?;
    let is_new = !played.events.is_empty();
    let mut reply = show(context, &played.game, played.events).await?;
    if let (false, Reply::Panel(message)) = (is_new, &mut reply) {
        message.add_heading(&say!(context.language, "private-resumed"));
    }
    Ok(reply)
}

/// With no `events`, it tells the last move, or the end.
pub async fn show(
    context: &Context<'_>,
    game: &HostedGame,
    mut events: Vec<Event>,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let (id, session) = (game.id, &game.session);
    let view = session.game().view();
    if events.is_empty() {
        let last = kinds::last_move(view).map(|(seat, report)| Event::Moved(seat, report));
        events.push(last.unwrap_or(Event::Started));
        events.extend((!session.is_live()).then_some(Event::Ended));
    }
    // The computer has answered already.
    events.retain(|event| !matches!(event, Event::Offered(..)));
    let names = context.seat_names(game).await?;
    let mut lines = announcement::in_private(language, game, &names, events);
    let seat = session.seat_of(caller.user()).ok_or(Problem::Unknown)?;

    let mut row = vec![];
    let mut panel = if session.is_live() {
        lines.push(kinds::call_to_act(language, view, &names.bold(seat)));
        lines.extend(announcement::goal(language, session));
        let score = session.game().standings()[seat.index()].score.filter(|&points| points > 0);
        lines.extend(score.map(|points| say!(language, "your-score", points = points)));
        row.push(buttons::to_hint(language, id, session));
        let target = &|tap| MoveControl::of_tap(id, session.revision(), tap).id();
        let picker = Picker { language, seat, target, previews: previews(context, session).await? };
        kinds::pick(&picker, view, "").ok_or(Problem::Unknown)?
    } else {
        let afterword = announcement::next_level(host, game.server, session, language).await?;
        lines.extend(afterword.lines);
        row.extend(afterword.button);
        row.push(buttons::to_rematch(language, id));
        row.extend(to_review_game(language, id, session));
        Panel::new(String::new(), Focus::LastMove, vec![])
    };
    row.extend(to_explore(language, id, session));
    row.extend([buttons::to_more(language, id), to_home(language)]);
    panel.message = panel.message.with_buttons(row);
    let board = Board { viewer: Some(seat), ..Board::of(session, names, language) };
    Ok(Reply::Panel(board.in_panel(lines, panel).await?))
}

/// Which of the asker's moves wait for Confirm, in any game. A private game's set-up does not: little rests on it.
/// A vote always does.
pub async fn previews(context: &Context<'_>, session: &Session) -> Result<Previews> {
    let is_set_up = session.is_private() && kinds::all_were_to_act(session.game().view());
    let skips = is_set_up || people::person(context.host, context.caller).await?.skips_confirm;
    let skips = skips && !session.is_in_crowd(context.caller.user());
    Ok(if skips { Previews::Surprising } else { Previews::All })
}
