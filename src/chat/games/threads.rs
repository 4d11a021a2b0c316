//! What threads are called. A name holds nothing that changes, since threads can be renamed only rarely.

use crate::chat::base::text::{clip, dotted, plain};
use crate::chat::base::{Style, list, say};
use crate::chat::kinds;
use crate::chat::views::event;
use crate::chat::views::names::{names, seat_names};
use crate::host::{Host, HostedGame, HostedTournament, Result, events};
use crate::ids::FixtureNumber;

const LONGEST: usize = 100;
/// It leaves room for the round and the players.
const LONGEST_EVENT: usize = 36;

pub async fn thread_name(host: &Host, game: &HostedGame, style: Style) -> Result<String> {
    if let Some(fixture) = game.session.terms().fixture {
        let hosted = events::tournament(host, game.server, fixture.tournament).await?;
        return fixture_thread_name(host, &hosted, fixture.number, style).await;
    }
    let played = game.session.game();
    let language = game.session.terms().language;
    let names = seat_names(host, game.server, &game.session, language, style).await?;
    let players = list(language, played.seats().map(|seat| names.plain(seat)));
    let name =
        say!(language, "thread-name", game = kinds::name(language, played.kind()), names = players);
    Ok(clip(name, LONGEST))
}

/// The players are in seat order, which tells a pairing's two games apart.
pub async fn fixture_thread_name(
    host: &Host,
    HostedTournament { info, state }: &HostedTournament,
    number: FixtureNumber,
    style: Style,
) -> Result<String> {
    let (language, tournament) = (state.terms.language, &state.tournament);
    let event = clip(event::name(language, info, style), LONGEST_EVENT);
    let Some(fixture) = tournament.fixture(number) else { return Ok(event) };
    let users = tournament.users_in(fixture);
    let names = names(host, info.server, &users, language, style).await?;
    let kind = state.terms.kind;
    let players = fixture.seats().zip(users).map(|((seat, _), user)| match names.find(user) {
        Some(called) => plain(&called.name.display),
        None => kinds::seat_name(language, kind, seat),
    });
    let which = dotted([event, event::fixture_name(language, tournament, number)]);
    Ok(clip(say!(language, "thread-name", game = which, names = list(language, players)), LONGEST))
}
