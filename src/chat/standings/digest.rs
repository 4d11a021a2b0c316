//! The week's post in the lobby.

use super::page::Page;
use crate::chat::base::names::Names;
use crate::chat::base::{Choice, Control, Message, Row, Style, list_within, say};
use crate::chat::events::controls::EventControl;
use crate::chat::home::controls::to_home;
use crate::chat::kinds;
use crate::chat::matchmaking::controls::to_find;
use crate::chat::views::event;
use crate::chat::views::names::names;
use crate::host::digest::{self, Upset, Week};
use crate::host::standings::{self, Leaderboard};
use crate::host::{Host, Result, events, games};
use crate::ids::{ChannelId, Day, Language, ServerId, UserId};
use crate::rating::RatingList;

/// For each of its lists, in UTF-16 units.
const LONGEST_LIST: usize = 180;
/// More than a list has room for.
const MOST_NAMED: usize = 40;
const LEADERS: u32 = 3;

pub async fn word(
    host: &Host,
    (server, lobby): (ServerId, ChannelId),
    monday: Day,
    language: Language,
    style: Style,
) -> Result<Message> {
    let week = digest::week(host, server, lobby, monday).await?;
    let season = host.server(server).await?.season;
    let mut boards = vec![];
    for &kind in &week.kinds {
        boards.push(
            standings::leaderboard(host, server, RatingList { kind, season }, 0, None).await?,
        );
    }
    boards.retain(|board| !board.rows.is_empty());
    let seated = games::with_open_seats(host, lobby)
        .await?
        .into_iter()
        .filter_map(|game| game.session.terms().starter);
    let mut looking: Vec<_> = digest::looking_in(host, server, lobby)
        .await?
        .iter()
        .map(|it| it.user)
        .chain(seated)
        .collect();
    looking.sort_unstable();
    looking.dedup();
    let names = names(host, server, &named(&week, &boards, &looking), language, style).await?;
    let open = events::taking_entries(host, server, Choice::MOST).await?;

    let mut lines = looking_back(language, &week, &boards, &names);
    if !open.is_empty() {
        let open = open.iter().map(|hosted| event::bold_name(language, &hosted.info, style));
        lines.push(say!(
            language,
            "week-events",
            events = list_within(language, LONGEST_LIST, open)
        ));
    }
    if !looking.is_empty() {
        let looking = looking.iter().map(|&user| names.bold(user));
        lines.push(say!(
            language,
            "week-looking",
            names = list_within(language, LONGEST_LIST, looking)
        ));
    }
    let mut message = Message { is_silent: true, ..lines.join("\n").into() };
    if let Some(&Leaderboard { rating_list, .. }) = boards.first() {
        message.files = Page { server, rating_list, number: 0, asker: None, language, style }
            .message(host)
            .await?
            .files;
    }
    let events = open.iter().map(|it| {
        Choice::new(event::name(language, &it.info, style), EventControl::Show(it.info.id).id())
    });
    message.rows.extend(Row::menu(say!(language, "event-menu"), events));
    Ok(message.with_buttons([to_find(language), to_home(language)]))
}

fn named(week: &Week, boards: &[Leaderboard], looking: &[UserId]) -> Vec<UserId> {
    let leaders = boards.iter().flat_map(|board| &board.rows).map(|row| row.user);
    let risers = week.risers.iter().take(MOST_NAMED).map(|&(user, ..)| user);
    let upset = week.upset.into_iter().flat_map(|upset| [upset.winner.0, upset.loser.0]);
    let streaks = week.streaks.iter().take(MOST_NAMED).map(|&(user, _)| user);
    leaders
        .chain(risers)
        .chain(upset)
        .chain(streaks)
        .chain(looking.iter().copied().take(MOST_NAMED))
        .collect()
}

fn looking_back(
    language: Language,
    week: &Week,
    boards: &[Leaderboard],
    names: &Names,
) -> Vec<String> {
    let mut lines = vec![say!(language, "week-title")];
    lines.extend((week.games > 0).then(|| say!(language, "week-games", count = week.games)));
    for board in boards {
        let ranked = board
            .rows
            .iter()
            .filter_map(|row| Some((row.rank.filter(|&rank| rank <= LEADERS)?, row.user)));
        let leaders = ranked
            .map(|(rank, user)| say!(language, "placed", place = rank, name = names.bold(user)));
        let game = kinds::name(language, board.rating_list.kind);
        lines.push(say!(
            language,
            "week-leaders",
            game = game,
            names = list_within(language, LONGEST_LIST, leaders)
        ));
    }
    if !week.risers.is_empty() {
        let risers = week.risers.iter().map(|&(user, kind, gain)| {
            say!(
                language,
                "week-riser",
                name = names.bold(user),
                gain = gain,
                game = kinds::name(language, kind)
            )
        });
        lines.push(say!(
            language,
            "week-risers",
            names = list_within(language, LONGEST_LIST, risers)
        ));
    }
    if let Some(Upset { game, winner, loser }) = week.upset {
        let rated = |(user, rating): (UserId, i32)| {
            say!(language, "week-rated", name = names.bold(user), rating = rating.to_string())
        };
        lines.push(say!(
            language,
            "week-upset",
            winner = rated(winner),
            loser = rated(loser),
            number = game.0
        ));
    }
    lines.extend((week.solvers > 0).then(|| say!(language, "week-solvers", count = week.solvers)));
    if !week.streaks.is_empty() {
        let streaks = week.streaks.iter().map(|&(user, days)| {
            say!(language, "week-streak", name = names.bold(user), days = days)
        });
        lines.push(say!(
            language,
            "week-streaks",
            names = list_within(language, LONGEST_LIST, streaks)
        ));
    }
    lines
}
