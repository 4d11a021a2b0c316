//! `/profile`.

use super::controls::ProfileControl;
use crate::chat::base::names::Called;
use crate::chat::base::text::dotted;
use crate::chat::base::{
    Button, Choice, Control, File, Message, Reply, Row, Style, Tone, lines_within, list,
    off_thread, say, seasons,
};
use crate::chat::games::controls::{ShowGame, StartControl};
use crate::chat::handling::options::PLAYER;
use crate::chat::handling::{Context, Feature, Result};
use crate::chat::kinds;
use crate::chat::views::event;
use crate::chat::views::names::{beaten, numbered_level};
use crate::chat::views::results::tally;
use crate::finish::Finish;
use crate::host::TitleWon;
use crate::host::standings::{self, GameProfile, PastGame, Ranked};
use crate::ids::{Language, Member, UserId};
use crate::rating::Season;
use crate::render::{self, Name};

/// In UTF-16 units.
const LONGEST_TITLES: usize = 700;

pub fn feature() -> Feature {
    Feature::default()
        .command("profile", &[PLAYER], |given| Ok(given.player()?.cloned()), show)
        .controls(own)
}

async fn own(context: &Context<'_>, _: ProfileControl) -> Result<Reply> {
    show(context, None).await
}

/// With no `member`, the asker's own.
async fn show(context: &Context<'_>, member: Option<Member>) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let member = member.as_ref().unwrap_or(&caller.member);
    let Called { name, bold } = Called::person(language, member);
    let profile = standings::profile(host, caller, member.id).await?;

    let mut lines = vec![say!(language, "profile-title", name = bold)];
    let titles = profile.titles.iter().map(|TitleWon { tournament, title }| {
        event::with_place(language, *title, &event::bold_name(language, tournament, Style::FULL))
    });
    lines.extend(lines_within(language, LONGEST_TITLES, titles));
    for game in &profile.games {
        let details = details(language, game, member.id, caller.user());
        if !details.is_empty() {
            lines.push(format!(
                "**{}**\n- {}",
                kinds::name(language, game.kind),
                details.join("\n- ")
            ));
        }
    }
    lines.extend(
        (profile.streak > 0).then(|| say!(language, "profile-streak", days = profile.streak)),
    );
    if lines.len() == 1 && profile.recent.is_empty() {
        lines.push(say!(language, "profile-empty"));
    }

    let mut recent = vec![];
    for past in &profile.recent {
        let label = describe(context, past, member.id).await?;
        recent.push(Choice::new(label, ShowGame(past.game.id).id()));
    }
    let mut message = Message::from(lines.join("\n"));
    message.rows.extend(Row::menu(say!(language, "profile-menu"), recent));
    message.files.extend(graph(language, name, &profile.games).await?);
    let next_levels =
        profile.games.iter().filter(|_| member.id == caller.user()).filter_map(|game| {
            let next = game.beaten?.above()?;
            let label = dotted([
                kinds::name(language, game.kind),
                say!(language, "button-next-level", level = numbered_level(language, next)),
            ]);
            Some(Button::new(Tone::Good, label, &StartControl::Private(game.kind, next)))
        });
    Ok(Reply::Private(message.with_buttons(next_levels)))
}

/// The lines for `user`'s record in one game, their record against the asker, and their ratings.
fn details(language: Language, game: &GameProfile, user: UserId, asker: UserId) -> Vec<String> {
    let results = || game.rated.iter();
    let rated = tally(language, results().filter_map(|played| played.finish_of(user)));
    let mut lines =
        Vec::from_iter(rated.map(|record| say!(language, "profile-rated", record = record)));
    if game.unrated > 0 {
        lines.push(say!(language, "profile-unrated", count = game.unrated));
    }
    if user != asker
        && let Some(record) =
            tally(language, results().filter_map(|played| played.finish_against(asker, user)))
    {
        lines.push(say!(language, "profile-against", record = record));
    }
    lines
        .extend(game.ratings.iter().map(|(season, ranked)| rating_line(language, *season, ranked)));
    lines.extend(game.beaten.map(|level| beaten(language, level)));
    lines.extend(game.puzzle_level.map(|level| say!(language, "profile-puzzles", level = level)));
    lines
}

fn rating_line(language: Language, season: Season, ranked: &Ranked) -> String {
    let season = seasons::name(language, season);
    let rating = ranked.record.rating.shown();
    let rank = match ranked.rank {
        Some(rank) => say!(language, "profile-rank", rank = rank),
        None => say!(language, "profile-hidden"),
    };
    if ranked.record.is_provisional() {
        say!(language, "profile-provisional", season = season, rating = rating, rank = rank)
    } else {
        say!(language, "profile-rating", season = season, rating = rating, rank = rank)
    }
}

/// The all-time rating in each game, from their start on. None if there is no rated game.
async fn graph(language: Language, name: Name, games: &[GameProfile]) -> Result<Option<File>> {
    let mut series = vec![];
    for game in games {
        if let Some((_, ranked)) =
            game.ratings.iter().find(|(season, _)| *season == Season::ALL_TIME)
            && ranked.record.games() > 0
        {
            let ratings = [&[ranked.record.began.shown()], &ranked.record.history[..]].concat();
            series.push((kinds::name(language, game.kind), ratings));
        }
    }
    if series.is_empty() {
        return Ok(None);
    }
    let in_words = |(game, ratings): &(String, Vec<i32>)| {
        say!(
            language,
            "profile-alt",
            game = game.as_str(),
            games = ratings.len() - 1,
            lowest = ratings.iter().min().unwrap_or(&0),
            highest = ratings.iter().max().unwrap_or(&0),
            now = ratings.last().unwrap_or(&0),
        )
    };
    let alt = list(language, series.iter().map(in_words));
    let png = off_thread(move || render::rating_graph(&name, &series)).await?;
    Ok(Some(File::picture("ratings", png, alt)))
}

/// "Game 12 · Hive · won · Bo", as `user` saw it.
async fn describe(context: &Context<'_>, past: &PastGame, user: UserId) -> Result<String> {
    let language = context.language;
    let session = &past.game.session;
    let names = context.seat_names(&past.game).await?;
    Ok(dotted([
        say!(language, "game-number", number = past.game.id.0),
        kinds::name(language, session.game().kind()),
        outcome(language, past, user),
        list(language, session.others_than(user).map(|seat| names.plain(seat))),
    ]))
}

fn outcome(language: Language, past: &PastGame, user: UserId) -> String {
    let session = &past.game.session;
    let Some((standings, seat)) = session.result().zip(session.seat_of(user)) else {
        return if session.is_live() {
            say!(language, "past-left")
        } else {
            say!(language, "past-aborted")
        };
    };
    let place = standings[seat.index()].place;
    let finish = match Finish::of(place, standings.iter().map(|standing| standing.place)) {
        _ if standings.len() > 2 => {
            say!(language, "past-place", place = place, players = standings.len())
        }
        Finish::Won => say!(language, "past-won"),
        Finish::Drew => say!(language, "past-drew"),
        Finish::Placed | Finish::Lost => say!(language, "past-lost"),
    };
    if past.is_void { say!(language, "past-void", finish = finish) } else { finish }
}
