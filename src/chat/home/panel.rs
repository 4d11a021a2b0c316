//! `/home`: what waits for a person, and the way to everything else.

use super::controls::HomeControl;
use super::doors;
use crate::chat::base::text::dotted;
use crate::chat::base::{Button, HelpTopic, Message, Reply, Row, Tone, list, say};
use crate::chat::events::controls::EventControl;
use crate::chat::games::controls::{GamesPage, ShowGame, Showing, to_finished};
use crate::chat::handling::{Context, Result};
use crate::chat::kinds;
use crate::chat::learning::controls::ShowHelp;
use crate::chat::matchmaking::controls::{to_find, to_resume};
use crate::chat::people::controls::SettingsRequest;
use crate::chat::standings::controls::{LeadersControl, ProfileControl};
use crate::chat::views::requests::why_paused;
use crate::chat::views::summary::summary;
use crate::host::{HostedGame, games, matchmaking};
use crate::ids::Language;

pub async fn show(context: &Context<'_>, _: HomeControl) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let user = caller.user();
    let own = games::own_games(host, user, None).await?.games;
    let waiting: Vec<_> =
        own.iter().filter(|game| game.session.need_from(user).is_some()).collect();
    let mut message = Message::from(say!(language, "home-waiting", count = waiting.len()));
    let mut to_games = vec![];
    for game in waiting.iter().take(Row::MOST_BUTTONS) {
        message.add_line(&format!("- {}", summary(host, language, user, game).await?));
        to_games.push(to_game(context, game).await?);
    }
    if waiting.len() > to_games.len() {
        message.add_line(&say!(language, "games-more", count = waiting.len() - to_games.len()));
    }
    let mut resuming = vec![];
    for request in matchmaking::own_requests(host, caller).await? {
        if let Some(why) = why_paused(language, &request) {
            message.add_line(&why);
            resuming.push(to_resume(language, request.kind));
        }
    }
    let to_private = games::private_games(host, caller).await?.into_iter().map(|game| {
        let label = say!(
            language,
            "button-resume",
            game = kinds::name(language, game.session.game().kind())
        );
        Button::new(Tone::Good, label, &ShowGame(game.id))
    });
    let here = own.iter().filter(|game| game.server == caller.server).count();
    let to_list = (here > 0).then(|| {
        let label = say!(language, "button-my-games", count = here);
        Button::new(Tone::Plain, label, &GamesPage(Showing::Mine, None, 0))
    });
    let set_up = caller.is_admin.then(|| doors::to_set_up(language));
    Ok(Reply::Panel(
        message
            .with_buttons(to_games)
            .with_buttons(to_private.chain(to_list).chain([to_finished(language)]))
            .with_buttons(doors::to_play(language))
            .with_buttons([to_find(language)].into_iter().chain(resuming).chain(set_up))
            .with_buttons(to_the_rest(language)),
    ))
}

/// A game of this server opens here, and one of another is linked to.
async fn to_game(context: &Context<'_>, game: &HostedGame) -> Result<Button> {
    let &Context { caller, language, .. } = context;
    let names = context.seat_names(game).await?;
    let against =
        list(language, game.session.others_than(caller.user()).map(|seat| names.plain(seat)));
    let label = dotted([kinds::name(language, game.session.game().kind()), against]);
    Ok(if game.server == caller.server {
        Button::new(Tone::Good, label, &ShowGame(game.id))
    } else {
        Button::link(label, game.server, game.location.channel)
    })
}

fn to_the_rest(language: Language) -> [Button; 5] {
    [
        Button::new(Tone::Plain, say!(language, "choice-events"), &EventControl::List),
        Button::new(Tone::Plain, say!(language, "button-profile"), &ProfileControl::Profile),
        Button::new(Tone::Plain, say!(language, "button-leaders"), &LeadersControl::Leaders),
        Button::new(Tone::Plain, say!(language, "button-settings"), &SettingsRequest::Show),
        Button::new(Tone::Plain, say!(language, "button-help"), &ShowHelp(HelpTopic::Start)),
    ]
}
