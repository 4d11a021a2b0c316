//! `/event export`. The files' columns and values are the public interface, and are not translated.

use super::card::Card;
use crate::chat::base::{File, Message, Reply, Style, say};
use crate::chat::handling::{Context, Result};
use crate::chat::views::event::bold_name;
use crate::ids::TournamentId;
use crate::tournament::seed_list::FORMER_PLAYER;
use crate::tournament::{How, Points, Round, Seed, TieBreak};

/// Without it, Excel reads a file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

type Line = Vec<String>;

pub async fn export(context: &Context<'_>, id: TournamentId) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let card =
        Card::read(host, caller.server, id, Some((caller.user(), language)), Style::FULL).await?;
    let event = bold_name(language, &card.overview.hosted.info, Style::FULL);
    let write = move || {
        [("games.csv", games(&card)), ("standings.csv", standings(&card))]
            .map(|(name, lines)| File::download(name.into(), as_csv(&lines)))
    };
    let files = tokio::task::spawn_blocking(write).await?.into();
    Ok(Reply::Private(Message { files, ..say!(language, "event-exported", event = event).into() }))
}

/// A line for each seat of each game, and for each bye. A game in play has no points yet.
fn games(card: &Card) -> Vec<Line> {
    let tournament = card.tournament();
    let line = |Round(round), seed, game: String, seat: String, scored: Option<(Points, &str)>| {
        let division = tournament.entrant(seed).division.0;
        let (points, how) =
            scored.map_or_else(Default::default, |(points, how)| (decimal(points), how.to_owned()));
        (
            round,
            vec![
                round.to_string(),
                division.to_string(),
                game,
                seat,
                username(card, seed),
                points,
                how,
            ],
        )
    };
    let mut lines = vec![];
    for (number, fixture) in tournament.fixtures() {
        let game = card.overview.games.get(&number).map(|game| game.id.to_string());
        if game.is_none() && !fixture.is_decided() {
            continue;
        }
        lines.extend(fixture.seats().map(|(seat, seed)| {
            let scored = fixture.how(seat).map(|how| (fixture.points(seed), how_value(how)));
            line(
                fixture.round,
                seed,
                game.clone().unwrap_or_default(),
                seat.number().to_string(),
                scored,
            )
        }));
    }
    let bye = Some((tournament.points_for_bye(), "bye"));
    lines.extend(
        tournament
            .byes()
            .iter()
            .map(|each| line(each.round, each.player, String::new(), String::new(), bye)),
    );
    lines.sort_by_key(|&(round, _)| round);
    let headings =
        ["round", "division", "game", "seat", "player", "points", "how"].map(String::from);
    [headings.into()].into_iter().chain(lines.into_iter().map(|(_, line)| line)).collect()
}

fn standings(card: &Card) -> Vec<Line> {
    let tournament = card.tournament();
    let tie_breaks = tournament.tie_breaks().iter().map(|&kind| tie_break_heading(kind));
    let headings = ["division", "rank", "player", "points"].into_iter().chain(tie_breaks);
    let mut lines = vec![headings.map(String::from).collect()];
    for standing in tournament.standings() {
        let who = [
            standing.division.0.to_string(),
            standing.rank.to_string(),
            username(card, standing.seed),
        ];
        let figures = [standing.points].into_iter().chain(standing.tie_breaks).map(decimal);
        lines.push(who.into_iter().chain(figures).collect());
    }
    lines
}

fn how_value(how: How) -> &'static str {
    match how {
        How::Played => "played",
        How::Forfeit => "forfeit",
        How::Ruled => "ruled",
    }
}

fn tie_break_heading(kind: TieBreak) -> &'static str {
    match kind {
        TieBreak::HeadToHead => "head_to_head",
        TieBreak::SonnebornBerger => "sonneborn_berger",
        TieBreak::WinsAsSecond => "wins_as_second",
        TieBreak::Buchholz => "buchholz",
    }
}

fn decimal(points: Points) -> String {
    points.rounded(4).to_string()
}

/// Someone who has been forgotten goes by their seed.
fn username(card: &Card, seed: Seed) -> String {
    let user = card.tournament().entrant(seed).user;
    match card.names.members.iter().find(|member| member.id == user) {
        Some(member) => as_text(&member.username),
        None => format!("{FORMER_PLAYER}{}", seed.0 + 1),
    }
}

/// Keeps a spreadsheet from running a name as a formula.
fn as_text(name: &str) -> String {
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula || name.starts_with(['\t', '\r']) { format!("'{name}") } else { name.into() }
}

fn as_csv(lines: &[Line]) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for line in lines {
        writer.write_record(line).expect("the lines are equally long, and memory takes them");
    }
    writer.into_inner().expect("memory takes them")
}
