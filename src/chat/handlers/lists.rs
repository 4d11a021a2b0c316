//! `/games`.

use super::context::Context;
use super::problem::Result;
use crate::chat::base::names::{SeatNames, link, mention};
use crate::chat::base::text::dotted;
use crate::chat::base::times::countdown;
use crate::chat::base::{
    Button, Choice, Control, GamesPage, Message, PlanAction, Reply, Row, Showing, Style, Tone,
    list, say,
};
use crate::chat::games;
use crate::chat::views::names::seat_names;
use crate::host::{GameList, Host, HostedGame};
use crate::ids::{GameId, Language, UserId};
use crate::session::{Need, Offer, Phase, Session};

/// In UTF-16 units. It leaves room in the message for its last lines.
const LONGEST_LIST: usize = 1_500;

/// One page of a list, for someone.
struct Listing<'a> {
    host: &'a Host,
    user: UserId,
    language: Language,
    page: GamesPage,
    /// The games in which the asker has a plan armed.
    planned: &'a [GameId],
}

pub async fn in_server(context: &Context<'_>, page: GamesPage) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let user = caller.user();
    let is_own = page.showing == Showing::Mine && page.player.is_none_or(|player| player == user);
    let mut found = if is_own {
        host.own_games(user, Some(caller.server)).await?
    } else {
        host.games_in_sight(caller, page.player).await?
    };
    let name = page.player.map(|player| mention(language, player));
    let title = match (page.showing, name) {
        _ if is_own && found.games.is_empty() => {
            return Ok(Reply::Panel(say!(language, "games-none").into()));
        }
        _ if is_own => say!(language, "games-title"),
        (Showing::Late, None) => say!(language, "games-title-late"),
        (Showing::Late, Some(name)) => say!(language, "games-title-late-of", name = name),
        (_, None) => say!(language, "games-title-all"),
        (_, Some(name)) => say!(language, "games-title-of", name = name),
    };
    if page.showing == Showing::Late {
        found.games.retain(|game| game.session.is_late());
    }
    let planned = &host.planned_games(user).await?;
    let (message, shown) =
        Listing { host, user, language, page, planned }.message(title, &found).await?;
    let is_stuck = |game: &&HostedGame| {
        let session = &game.session;
        session.is_paused() && session.phase() == &Phase::Playing && session.player(user).is_ok()
    };
    let to_relocate = shown.iter().filter(is_stuck).map(|game| {
        let label = say!(language, "button-relocate", number = game.id.0);
        Button::new(Tone::Plain, label, &Control::Relocate(game.id))
    });
    let mut message = message.with_buttons(to_relocate);
    let to_plan = |game: &HostedGame| {
        Choice::new(
            say!(language, "game-number", number = game.id.0),
            Control::Plan(game.id, PlanAction::Show(0)).encode(),
        )
    };
    let plans = shown.iter().filter(|game| planned.contains(&game.id)).map(to_plan);
    message.rows.extend(Row::menu(say!(language, "plan-menu"), plans));
    message.rows.truncate(Row::MOST);
    Ok(Reply::Panel(message))
}

/// A person's own games in every server.
pub async fn everywhere(
    host: &Host,
    user: UserId,
    language: Language,
    page: GamesPage,
) -> Result<Reply> {
    if page.showing != Showing::Mine || page.player.is_some_and(|player| player != user) {
        return Err(say!(language, "games-only-own").into());
    }
    let found = host.own_games(user, None).await?;
    if found.games.is_empty() {
        return Ok(Reply::Panel(say!(language, "games-none-anywhere").into()));
    }
    let title = say!(language, "games-title-everywhere");
    let planned = &host.planned_games(user).await?;
    Ok(Reply::Panel(
        Listing { host, user, language, page, planned }.message(title, &found).await?.0,
    ))
}

pub async fn relocate(context: &Context<'_>, game: GameId) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    Ok(context.announce(host.relocate(caller, &host.game(caller, game).await?).await?))
}

impl Listing<'_> {
    /// As many games as fit, and which those are.
    async fn message<'g>(
        &self,
        title: String,
        found: &'g GameList,
    ) -> Result<(Message, &'g [HostedGame])> {
        let language = self.language;
        // Games may have ended since the button was made.
        let skip = if self.page.skip < found.games.len() { self.page.skip } else { 0 };
        let rest = &found.games[skip..];
        let mut message = Message::from(title);
        let mut shown = 0;
        for game in rest {
            let line = format!("- {}", self.summary(game, self.planned.contains(&game.id)).await?);
            if message.text.encode_utf16().chain(line.encode_utf16()).count() > LONGEST_LIST {
                break;
            }
            message.add_line(&line);
            shown += 1;
        }
        let more = rest.len() - shown;
        let notes = [
            rest.is_empty().then(|| say!(language, "games-empty")),
            (more > 0).then(|| say!(language, "games-more", count = more)),
            (found.hidden > 0).then(|| say!(language, "games-hidden", count = found.hidden)),
            (found.unread > 0).then(|| say!(language, "games-unread", count = found.unread)),
        ];
        notes.iter().flatten().for_each(|note| message.add_line(note));
        let turn_to = |label, skip| {
            Button::new(Tone::Plain, label, &Control::Games(GamesPage { skip, ..self.page }))
        };
        let pages = [
            (skip > 0).then(|| turn_to(say!(language, "button-first-page"), 0)),
            (more > 0).then(|| turn_to(say!(language, "button-next"), skip + shown)),
        ];
        Ok((message.with_buttons(pages.into_iter().flatten()), &rest[..shown]))
    }

    async fn summary(&self, game: &HostedGame, has_plan: bool) -> Result<String> {
        let &Self { host, user, language, .. } = self;
        let session = &game.session;
        let names = seat_names(host, game.server, session, language, Style::FULL).await?;
        Ok(dotted([
            self.state(session, &names),
            say!(language, "game-number", number = game.id.0),
            link(game.location.channel),
            games::name(language, session.game().kind()),
            list(language, session.others_than(user).map(|seat| names.bold(seat))),
            session.waits_until().map(countdown).unwrap_or_default(),
            if has_plan { say!(language, "games-plan-armed") } else { String::new() },
        ]))
    }

    fn state(&self, session: &Session, names: &SeatNames) -> String {
        let language = self.language;
        match session.need_from(self.user) {
            Some(Need::AnswerInvitation) => say!(language, "games-invited"),
            Some(Need::Move) => say!(language, "games-your-turn"),
            Some(Need::AnswerOffer(Offer::Draw)) => say!(language, "games-draw-offered"),
            Some(Need::AnswerOffer(Offer::Undo)) => say!(language, "games-undo-asked"),
            Some(Need::Claim) => say!(language, "games-claim"),
            None if session.is_paused() => say!(language, "games-paused"),
            None if session.seat_to_take_back(self.user).is_some() => {
                say!(language, "games-may-return")
            }
            None if session.phase() == &Phase::Playing => {
                let to_act = list(language, session.to_act().map(|seat| names.bold(seat)));
                say!(language, "games-their-turn", names = to_act)
            }
            None => say!(language, "games-waiting"),
        }
    }
}
