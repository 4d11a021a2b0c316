//! `/event show`, an event's pages, and `/event list`.

use jiff::SignedDuration;

use super::card::Card;
use super::controls::EventControl;
use super::finding;
use super::wording::{format_name, status};
use crate::chat::base::names::link;
use crate::chat::base::text::dotted;
use crate::chat::base::times::{countdown, length_in};
use crate::chat::base::{self, Choice, Control, Message, Reply, Row, Style, lines_within, say};
use crate::chat::handling::{Context, Result};
use crate::chat::kinds;
use crate::chat::views::event::{bold_name, fixture_name, name};
use crate::host::HostedTournament;
use crate::host::events::{self, HoldUp};
use crate::ids::{FixtureNumber, Language, TournamentId};
use crate::session::DAY;
use crate::tournament::{Fixture, How, Phase, Seed};

const SLOWEST_SHOWN: usize = 4;
/// In UTF-16 units. It leaves room in the message for a line that says how many more there are.
const LONGEST_TEXT: usize = 1_850;

/// Pages are turned in private, so that nobody's reading changes what others see.
pub async fn turn_to(context: &Context<'_>, id: TournamentId, page: usize) -> Result<Reply> {
    Ok(Reply::Panel(Card::for_asker(context, id).await?.message(Some(page)).await?))
}

/// Once it has started, the asker's games and the slowest players take the place of its terms.
pub async fn show(context: &Context<'_>, id: TournamentId) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let card = Card::for_asker(context, id).await?;
    let tournament = card.tournament();
    if !tournament.has_started() {
        return Ok(Reply::Panel(card.message(None).await?));
    }
    let head = [vec![card.title()], card.state()].concat();
    let mut slowest = vec![];
    if tournament.phase() == Phase::Running {
        let hold_ups = events::hold_ups(host, &card.overview.hosted).await?;
        slowest.extend((!hold_ups.is_empty()).then(|| say!(language, "event-waiting-for")));
        slowest.extend(hold_ups.iter().take(SLOWEST_SHOWN).map(|slow| hold_up(&card, slow)));
    }
    let used: usize = head.iter().chain(&slowest).map(|line| line.encode_utf16().count() + 1).sum();
    let own = match tournament.seed_of(caller.user()) {
        Some(seed) => {
            lines_within(language, LONGEST_TEXT.saturating_sub(used), own_games(&card, seed))
        }
        None => vec![say!(language, "event-not-in")],
    };
    Ok(Reply::Panel(card.with_text([head, own, slowest].concat(), None).await?))
}

/// A heading, and then a line for each game, with the open ones first.
fn own_games(card: &Card, seed: Seed) -> Vec<String> {
    let language = card.names.language;
    let tournament = card.tournament();
    let mut fixtures: Vec<_> = tournament.numbered_fixtures_of(seed).collect();
    fixtures.sort_by_key(|(_, fixture)| fixture.is_decided());
    let mut lines =
        vec![
            match (tournament.entrant(seed).is_in() || !tournament.is_open(), fixtures.is_empty()) {
                (false, _) => say!(language, "event-your-games-out"),
                (true, true) => say!(language, "event-no-games-yet"),
                (true, false) => say!(language, "event-your-games"),
            },
        ];
    lines.extend(
        fixtures.into_iter().map(|(number, fixture)| own_game(card, seed, number, fixture)),
    );
    lines
}

fn own_game(card: &Card, seed: Seed, number: FixtureNumber, fixture: &Fixture) -> String {
    let language = card.names.language;
    let tournament = card.tournament();
    let game = card.overview.games.get(&number);
    let points = fixture.points(seed).with_halves();
    let state = match (fixture.seat_of(seed).and_then(|seat| fixture.how(seat)), game) {
        (Some(How::Played), _) => say!(language, "event-scored", points = points),
        (Some(How::Forfeit), _) => say!(language, "event-scored-unplayed", points = points),
        (Some(How::Ruled), _) => say!(language, "event-scored-ruled", points = points),
        (None, _) if !tournament.is_open() => say!(language, "past-aborted"),
        (None, Some(_)) => say!(language, "picture-in-play"),
        (None, None) => say!(language, "event-awaiting-thread"),
    };
    let rivals = fixture.players.iter().filter(|&&rival| rival != seed);
    let parts = [
        fixture_name(language, tournament, number),
        base::list(language, rivals.map(|&rival| card.names.bold(tournament.entrant(rival).user))),
        state,
        game.map(|game| link(game.channel)).unwrap_or_default(),
    ];
    format!("- {}", dotted(parts))
}

fn hold_up(card: &Card, slow: &HoldUp) -> String {
    let language = card.names.language;
    let units = if slow.turn.used >= DAY { 2 } else { 1 };
    let parts = [
        card.names.bold(slow.user),
        say!(
            language,
            "event-taken",
            time = length_in(language, slow.turn.used.max(SignedDuration::from_secs(1)), units)
        ),
        slow.deadline
            .map(|due| say!(language, "event-due", when = countdown(due)))
            .unwrap_or_default(),
        link(slow.channel),
    ];
    format!("- {}", dotted(parts))
}

/// The open events, and then as many of the latest others as its menu has room for.
pub async fn list(context: &Context<'_>, (): ()) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let mut events = vec![];
    for info in events::tournaments(host, caller.server).await?.iter().take(Choice::MOST) {
        events.push(events::tournament(host, caller.server, info.id).await?);
    }
    if events.is_empty() {
        return Ok(Reply::Private(say!(language, "event-none").into()));
    }
    let lines =
        lines_within(language, LONGEST_TEXT, events.iter().map(|hosted| summary(language, hosted)));
    let option = |HostedTournament { info, .. }: &HostedTournament| {
        let label = dotted([finding::value(info), name(language, info, Style::FULL)]);
        Choice::new(label, EventControl::Show(info.id).id())
    };
    let mut message = Message::from(lines.join("\n"));
    message.rows.extend(Row::menu(say!(language, "event-menu"), events.iter().map(option)));
    Ok(Reply::Private(message))
}

fn summary(language: Language, hosted: &HostedTournament) -> String {
    let HostedTournament { info, state } = hosted;
    let parts = [
        bold_name(language, info, Style::FULL),
        kinds::name(language, state.terms.kind),
        format_name(language, state.tournament.structure().format.kind()),
        say!(language, "event-players", count = state.tournament.entrants().len()),
        link(info.channel),
        status(language, hosted),
    ];
    format!("- {}", dotted(parts))
}
