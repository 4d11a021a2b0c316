//! A person's requests, what they will do, and who else asks for games.

use std::collections::HashSet;

use super::controls::{FindControl, to_resume};
use crate::chat::base::names::link;
use crate::chat::base::text::dotted;
use crate::chat::base::times::clock_name;
use crate::chat::base::{Button, Choice, Control, Message, Reply, Row, Tone, say};
use crate::chat::handling::{Context, Result};
use crate::chat::home::controls::to_home;
use crate::chat::kinds;
use crate::chat::views::requests::{by_people, terms, why_paused};
use crate::host::FindRequest;
use crate::host::matchmaking::{self, MOST_GAMES, Overview};
use crate::ids::Language;
use crate::rules::Kind;
use crate::session::{Clock, DAY};

pub async fn show(context: &Context<'_>) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let Overview { own, others, called_in, is_resting } =
        matchmaking::overview(host, caller).await?;
    let mut lines = Vec::from_iter(own.is_empty().then(|| say!(language, "find-none")));
    let mut actions = vec![];
    for (request, playing) in &own {
        let game = kinds::name(language, request.kind);
        lines.push(match why_paused(language, request) {
            Some(why) => {
                actions.push(to_resume(language, request.kind));
                why
            }
            None => say!(
                language,
                "find-own",
                terms = terms(language, request),
                count = request.terms.games,
                channel = link(request.channel),
                playing = *playing
            ),
        });
        let stop = say!(language, "button-find-stop", game = game);
        actions
            .push(Button::new(Tone::Plain, stop, &FindControl::Stop(request.kind)).irreversible());
    }
    let has_room = |(own, playing): &(FindRequest, usize)| {
        own.terms.pause.is_none() && *playing < own.terms.games.into()
    };
    if own.iter().any(has_room) {
        lines.push(if is_resting {
            say!(language, "find-resting")
        } else {
            say!(language, "find-looking")
        });
    }
    lines.push(say!(language, "find-rules"));
    lines
        .extend(called_in.map(|channel| say!(language, "find-called-in", channel = link(channel))));

    let location = caller.place.location;
    let here = location.parent.unwrap_or(location.channel);
    let lobby = host.lobby(caller.server).await?.filter(|&lobby| lobby != here);
    lines.extend(lobby.map(|lobby| say!(language, "find-in-lobby", channel = link(lobby))));
    if !others.is_empty() {
        lines.push(say!(language, "find-others"));
        lines.extend(
            by_people(host, caller.server, language, &others, |request| terms(language, request))
                .await?,
        );
    }

    let mut message = Message::from(lines.join("\n"));
    match lobby {
        Some(lobby) => message.rows.push(Row::Buttons(vec![Button::link(
            say!(language, "button-to-lobby"),
            caller.server,
            lobby,
        )])),
        None => {
            let choice = |kind, games: u8| {
                let label = say!(
                    language,
                    "find-choice",
                    game = kinds::name(language, kind),
                    count = games
                );
                Choice::new(label, FindControl::Ask(kind, games).id())
            };
            let choices = Kind::ALL
                .iter()
                .flat_map(|&kind| (1..=MOST_GAMES).map(move |games| choice(kind, games)));
            message.rows.extend(Row::menu(say!(language, "find-menu"), choices));
            let clocks = own.iter().flat_map(|(own, _)| other_clocks(language, own, &others));
            message.rows.extend(Row::menu(say!(language, "find-clock-menu"), clocks));
        }
    }
    let plain = |label, control| Button::new(Tone::Plain, label, &control);
    let hearing = if called_in.is_some() {
        plain(say!(language, "button-seats-off"), FindControl::HearOfSeats(false))
    } else {
        plain(say!(language, "button-seats-on"), FindControl::HearOfSeats(true))
    };
    let choices =
        [hearing.irreversible(), plain(say!(language, "button-avoid"), FindControl::Avoid)];
    let manage =
        caller.is_admin.then(|| plain(say!(language, "button-find-manage"), FindControl::Manage));
    Ok(Reply::Panel(
        message
            .with_buttons(actions)
            .with_buttons(choices)
            .with_buttons(manage.into_iter().chain([to_home(language)])),
    ))
}

/// Only equal clocks meet, so those that `others` ask for come first.
fn other_clocks(language: Language, own: &FindRequest, others: &[FindRequest]) -> Vec<Choice> {
    let asked = others.iter().filter(|other| other.kind == own.kind).map(|other| other.terms.clock);
    let mut seen = HashSet::from([own.terms.clock]);
    let choice = |clock: Clock| {
        let label = dotted([kinds::name(language, own.kind), clock_name(language, clock)]);
        Choice::new(label, FindControl::Clock(own.kind, clock.to_string()).id())
    };
    let common = [1, 3, 7].map(|days| Clock::PerMove(days * DAY));
    asked.chain(common).filter(|&clock| seen.insert(clock)).map(choice).collect()
}
