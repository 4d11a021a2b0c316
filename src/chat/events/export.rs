//! `/event export`. The files' columns and values are the public interface, and are not translated.

use super::card::Card;
use crate::chat::base::spreadsheet::{self, Spreadsheet};
use crate::chat::base::{Message, Reply, Style, say};
use crate::chat::handling::{Context, Result};
use crate::chat::views::event::bold_name;
use crate::ids::TournamentId;
use crate::tournament::{How, Points, Round, Seed, TieBreak};

pub async fn export(context: &Context<'_>, id: TournamentId) -> Result<Reply> {
    let language = context.language;
    let card = Card::for_asker(context, id).await?;
    let event = bold_name(language, &card.overview.hosted.info, Style::FULL);
    let write = move || {
        [("games.csv", games(&card)), ("standings.csv", standings(&card))]
            .map(|(name, sheet)| sheet.into_file(name.into()))
    };
    let files = tokio::task::spawn_blocking(write).await?.into();
    Ok(Reply::Private(Message { files, ..say!(language, "event-exported", event = event).into() }))
}

/// A line for each seat of each game, and for each bye. A game in play has no points yet.
fn games(card: &Card) -> Spreadsheet {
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
    let mut sheet =
        Spreadsheet::new(["round", "division", "game", "seat", "player", "points", "how"]);
    lines.into_iter().for_each(|(_, line)| sheet.add(line));
    sheet
}

fn standings(card: &Card) -> Spreadsheet {
    let tournament = card.tournament();
    let tie_breaks = tournament.tie_breaks().iter().map(|&kind| tie_break_heading(kind));
    let mut sheet =
        Spreadsheet::new(["division", "rank", "player", "points"].into_iter().chain(tie_breaks));
    for standing in tournament.standings() {
        let who = [
            standing.division.0.to_string(),
            standing.rank.to_string(),
            username(card, standing.seed),
        ];
        let figures = [standing.points].into_iter().chain(standing.tie_breaks).map(decimal);
        sheet.add(who.into_iter().chain(figures));
    }
    sheet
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

fn username(card: &Card, seed: Seed) -> String {
    spreadsheet::username(&card.names, card.tournament().entrant(seed).user, seed.0 as u64 + 1)
}
