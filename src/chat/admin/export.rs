//! `/admin export`. The files' columns and values are the public interface, and are not translated.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::chat::base::names::Names;
use crate::chat::base::spreadsheet::{self, Spreadsheet};
use crate::chat::base::{Button, Control, File, Message, Reply, Style, Tone, say};
use crate::chat::handling::{Context, Feature, Result};
use crate::chat::views::names::names;
use crate::host::{Entry, HostedGame, standings};
use crate::ids::{GameId, UserId};
use crate::rating::Season;
use crate::rules::Kind;
use crate::session::Occupant;

/// With a part's ratings, and the last games that it takes, this keeps it under Discord's 10 MB.
const BYTES_A_PART: usize = 5_000_000;
/// Each is replayed, and an answer has 15 minutes.
const GAMES_A_PART: usize = 5_000;
const RATINGS_A_PART: u32 = 20_000;

/// Where a part begins.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Part {
    /// Counted from 0.
    index: u16,
    after: GameId,
}

impl Control for Part {
    const TAG: Option<&str> = Some("club");
}

pub fn feature() -> Feature {
    Feature::default()
        .command("admin export", &[], |_| Ok(Part { index: 0, after: GameId(0) }), export)
        .controls(export)
}

/// Each part is a message of its own, so that the earlier ones stay.
async fn export(context: &Context<'_>, Part { index, mut after }: Part) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let admin = caller.as_admin()?;
    let _only_one = host.begin_long_request(caller)?;
    let (ratings, mut has_more) = ratings(context, index).await?;
    let mut games = Games::new();
    while let Some((batch, last)) = standings::finished_games(host, admin, after).await? {
        if games.are_enough() {
            has_more = true;
            break;
        }
        let names =
            names_of(context, batch.iter().flat_map(|(game, _)| game.session.users())).await?;
        batch.iter().for_each(|(game, result)| games.add(game, result, &names));
        after = last;
    }

    let number = u32::from(index) + 1;
    let name = |stem: &str, extension| {
        if number == 1 {
            format!("{stem}.{extension}")
        } else {
            format!("{stem}-{number}.{extension}")
        }
    };
    let mut message =
        Message::from(say!(language, "club-exported", part = number, count = games.count()));
    message.files = vec![
        games.results.into_file(name("results", "csv")),
        ratings.into_file(name("ratings", "csv")),
    ];
    for Records { kind, text, .. } in games.records.into_iter().filter(|records| records.count > 0)
    {
        message.files.push(File::download(name(kind.key(), "txt"), text.into_bytes()));
    }
    if has_more {
        message.add_line(&say!(language, "club-export-goes-on"));
        let next = Part { index: index.saturating_add(1), after };
        message = message.with_buttons([Button::new(
            Tone::Main,
            say!(language, "button-club-next"),
            &next,
        )]);
    }
    Ok(Reply::Private(message))
}

/// A part's share of every board, and whether there are more.
async fn ratings(context: &Context<'_>, part: u16) -> Result<(Spreadsheet, bool)> {
    let skip = u32::from(part) * RATINGS_A_PART;
    let mut ratings =
        standings::all_ratings(context.host, context.caller.as_admin()?, skip, RATINGS_A_PART + 1)
            .await?;
    let has_more = ratings.len() > RATINGS_A_PART as usize;
    ratings.truncate(RATINGS_A_PART as usize);
    let mut sheet = Spreadsheet::new([
        "game",
        "season",
        "player",
        "rating",
        "deviation",
        "provisional",
        "games",
        "wins",
    ]);
    for ratings in ratings.chunks(500) {
        let names = names_of(context, ratings.iter().map(|&(_, user, _)| user)).await?;
        for (list, user, record) in ratings {
            sheet.add([
                list.kind.key().into(),
                if list.season == Season::ALL_TIME {
                    "all".into()
                } else {
                    list.season.0.to_string()
                },
                username(&names, *user),
                record.rating.shown().to_string(),
                record.rating.deviation.round().to_string(),
                yes_or_no(record.is_provisional()),
                record.games().to_string(),
                record.wins.to_string(),
            ]);
        }
    }
    Ok((sheet, has_more))
}

/// The finished games of one part.
struct Games {
    /// A row for each seat.
    results: Spreadsheet,
    records: Vec<Records>,
}

struct Records {
    kind: Kind,
    text: String,
    count: usize,
}

impl Games {
    fn new() -> Self {
        Self {
            results: Spreadsheet::new([
                "number", "game", "season", "ended", "seat", "player", "place", "score", "rated",
                "void", "record",
            ]),
            records: Kind::ALL
                .iter()
                .map(|&kind| Records { kind, text: String::new(), count: 0 })
                .collect(),
        }
    }

    fn count(&self) -> usize {
        self.records.iter().map(|records| records.count).sum()
    }

    fn are_enough(&self) -> bool {
        let bytes: usize = self.records.iter().map(|records| records.text.len()).sum();
        self.count() >= GAMES_A_PART || bytes + self.results.size() >= BYTES_A_PART
    }

    fn add(&mut self, HostedGame { id, session, .. }: &HostedGame, result: &Entry, names: &Names) {
        let kind = session.game().kind();
        let Some(records) = self.records.iter_mut().find(|records| records.kind == kind) else {
            return;
        };
        records.text.push_str(&session.game().record());
        records.count += 1;
        for ((seat, state), standing) in session.seats().zip(session.result().unwrap_or_default()) {
            self.results.add([
                id.to_string(),
                kind.key().into(),
                result.played.rating_list.season.0.to_string(),
                result.played.at.strftime("%Y-%m-%d %H:%M:%S").to_string(),
                seat.number().to_string(),
                match state.occupant {
                    Occupant::Person(user) | Occupant::Invited(user) => username(names, user),
                    Occupant::Computer(level) => format!("computer-{}", level.key()),
                    Occupant::Crowd => "the channel".into(),
                    Occupant::Open => String::new(),
                },
                standing.place.to_string(),
                standing.score.map(|score| score.to_string()).unwrap_or_default(),
                yes_or_no(result.counted && state.forfeit.is_none()),
                yes_or_no(result.played.void),
                records.count.to_string(),
            ]);
        }
    }
}

async fn names_of(context: &Context<'_>, users: impl Iterator<Item = UserId>) -> Result<Names> {
    let users = Vec::from_iter(BTreeSet::from_iter(users));
    Ok(names(context.host, context.caller.server, &users, context.language, Style::FULL).await?)
}

/// Someone who is being forgotten has no name any more, and no alias yet.
fn username(names: &Names, user: UserId) -> String {
    spreadsheet::username(names, user, if user.is_alias() { user.0.unsigned_abs() } else { 0 })
}

fn yes_or_no(is_so: bool) -> String {
    if is_so { "yes" } else { "no" }.into()
}
