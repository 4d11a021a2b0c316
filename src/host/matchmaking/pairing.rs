//! Making games from standing requests. Tables are chosen with no lock, and each is checked again under
//! its server's, in the transaction that makes its game.

use std::collections::HashMap;

use jiff::SignedDuration;
use rand::seq::SliceRandom;

use crate::host::base::{Host, Result};
use crate::host::saving::{NewGame, Sender};
use crate::ids::{Day, ServerId, UserId};
use crate::matchmaking::{self, History, Seeker};
use crate::rating::{CAP_WINDOW, Rating, RatingList, Season};
use crate::session::{DAY, Occupant, Stakes, Terms, Venue};
use crate::setup::{self, Choices};
use crate::store::{FindRequest, LiveSeat, Pause, Server};

/// A request is paused once its person has asked for nothing in this many days.
const LONGEST_SILENCE: i64 = 30;
/// Or a game that an admin has aborted would be back within a minute.
const APART_AFTER_ABORT: SignedDuration = DAY;

/// Pairs in the servers of this process's own shards. One that fails holds up no other.
pub async fn pair_all(host: &Host) -> Result<()> {
    for (shard, _) in host.connected_shards() {
        for server in host.store.servers_with_requests(shard).await? {
            match pair_in(host, server).await {
                Err(error) if !error.is_transient() => {
                    tracing::error!(%server, %error, "could not pair")
                }
                paired => paired?,
            }
        }
    }
    Ok(())
}

/// A round gives a person at most one game, so rounds go on until one makes none.
pub(super) async fn pair_in(host: &Host, server: ServerId) -> Result<()> {
    pause_the_silent(host, server).await?;
    loop {
        let mut has_made_any = false;
        for table in choose_tables(host, server).await? {
            has_made_any |= make_game(host, server, &table).await?;
        }
        if !has_made_any {
            return Ok(());
        }
    }
}

async fn pause_the_silent(host: &Host, server: ServerId) -> Result<()> {
    let silent =
        async || host.store.silent_finders(server, Day(host.today().0 - LONGEST_SILENCE)).await;
    if silent().await?.is_empty() {
        return Ok(());
    }
    let mut tx = host.store.begin().await?;
    tx.lock_server(server).await?;
    for mut request in host.store.requests_of(server, &silent().await?).await? {
        request.terms.pause.get_or_insert(Pause::Silent);
        tx.save_request(server, &request).await?;
    }
    host.commit(tx).await
}

/// Those of `requests` that may have a game just now, and which of their people must not meet.
async fn available(
    host: &Host,
    server: ServerId,
    mut requests: Vec<FindRequest>,
) -> Result<(Vec<FindRequest>, History)> {
    requests.retain(|request| request.terms.pause.is_none());
    let users: Vec<_> = requests.iter().map(|request| request.user).collect();
    let mut history = History::default();
    let mut seats_of: HashMap<_, Vec<LiveSeat>> = HashMap::new();
    let mut players_of: HashMap<_, Vec<UserId>> = HashMap::new();
    for seat in host.store.live_seats(server, &users).await? {
        let players = players_of.entry(seat.game).or_default();
        players.iter().for_each(|&other| history.keep_apart(seat.user, other));
        players.push(seat.user);
        seats_of.entry(seat.user).or_default().push(seat);
    }
    for (user, other) in host.store.avoids(server, &users).await? {
        history.keep_apart(user, other);
    }
    let people: HashMap<_, _> = host.store.people(&users).await?.into_iter().collect();
    let now = host.now();
    requests.retain(|request| {
        let seats = seats_of.get(&request.user).into_iter().flatten();
        seats.clone().filter(|seat| seat.found == Some(request.kind)).count()
            < request.terms.games.into()
            && seats.filter(|seat| seat.is_limited).count() < host.settings.limits.open_games
            && people.get(&request.user).is_none_or(|person| !person.is_resting(now))
    });
    Ok((requests, history))
}

/// Each is its players' requests, in seat order.
async fn choose_tables(host: &Host, id: ServerId) -> Result<Vec<Vec<FindRequest>>> {
    let (mut requests, apart) = available(host, id, host.store.requests_in(id).await?).await?;
    // So that nobody is favoured by their id.
    requests.shuffle(&mut rand::rng());
    let mut pools: HashMap<_, Vec<_>> = HashMap::new();
    for request in requests {
        pools
            .entry((request.kind, request.channel, request.terms.clock))
            .or_default()
            .push(request);
    }
    pools.retain(|_, pool| !apart.parts_all(&Vec::from_iter(pool.iter().map(|it| it.user))));
    if pools.is_empty() {
        return Ok(vec![]);
    }
    let server = host.store.server(id).await?;
    let history = with_past(host, id, server, apart).await?;
    let mut tables = vec![];
    for ((kind, channel, _), pool) in pools {
        if host.store.is_paused(channel).await? {
            continue;
        }
        let all_time = RatingList { kind, season: Season::ALL_TIME };
        let records =
            host.store.records_of_finders(server.ratings(id, Season::ALL_TIME), all_time).await?;
        let ratings: HashMap<_, _> =
            records.into_iter().map(|(user, record)| (user, record.rating)).collect();
        let seeker = |&FindRequest { user, terms, .. }: &FindRequest| Seeker {
            user,
            rating: ratings.get(&user).map_or(Rating::default().mean, |rating| rating.mean),
            waited: host.now().duration_since(terms.since),
            is_first: terms.is_first,
            seats: terms.players.map_or(2..=setup::most_players(kind), |players| players..=players),
            lead: terms.lead,
        };
        let seated = matchmaking::tables(&Vec::from_iter(pool.iter().map(seeker)), &history);
        let by_user: HashMap<_, _> =
            pool.into_iter().map(|request| (request.user, request)).collect();
        tables.extend(seated.iter().map(|table| table.iter().map(|user| by_user[user]).collect()));
    }
    Ok(tables)
}

/// Adds what a server's latest games say.
async fn with_past(
    host: &Host,
    id: ServerId,
    server: Server,
    mut history: History,
) -> Result<History> {
    let now = host.now();
    for table in host.store.aborted_tables(id, now - APART_AFTER_ABORT).await? {
        matchmaking::pairs(&table).for_each(|(one, other)| history.keep_apart(one, other));
    }
    let mut rated = HashMap::new();
    for entry in host.store.results_since(id, now - CAP_WINDOW).await? {
        let (played, party) = (&entry.played, entry.played.party());
        for (one, other) in matchmaking::pairs(&party) {
            history.note_meeting(one, other, now.duration_since(played.at));
        }
        *rated.entry(party).or_insert(0) += u32::from(entry.counted && !played.is_outside_cap);
    }
    for (party, games) in rated {
        if server.cap.is_some_and(|cap| games >= cap) {
            history.cap(party);
        }
    }
    Ok(history)
}

/// False, with nothing changed, if the table is no longer as it was chosen.
async fn make_game(host: &Host, id: ServerId, table: &[FindRequest]) -> Result<bool> {
    let &[FindRequest { kind, channel, terms: asked, .. }, ..] = table else { return Ok(false) };
    let users: Vec<_> = table.iter().map(|request| request.user).collect();
    let server = host.store.server(id).await?;
    let terms = Terms {
        starter: None,
        language: server.language.unwrap_or(asked.language),
        stakes: Stakes::Rated,
        clock: asked.clock,
        takebacks: true,
        vacation: true,
        venue: Venue::Thread,
        rematch_of: None,
        fixture: None,
        is_found: true,
        hints: None,
    };
    let game = NewGame::deal(Choices::none(kind).complete(server.defaults, users.len()));
    let occupants = users.iter().copied().map(Occupant::Person).collect();
    let new =
        NewGame { server: id, location: channel.into(), terms, game, occupants, members: vec![] };
    let mut tx = host.store.begin().await?;
    let change = host.add_game(&mut tx, new).await?;

    let (still, history) = available(host, id, host.store.requests_of(id, &users).await?).await?;
    if !table.iter().all(|request| still.contains(request)) || history.parts_any(&users) {
        return Ok(false);
    }
    for (seat, &(mut request)) in table.iter().enumerate() {
        request.terms.lead += i32::from(seat == 0) - i32::from(seat + 1 == table.len());
        (request.terms.since, request.terms.is_first) = (host.now(), false);
        tx.save_request(id, &request).await?;
    }
    host.finish(tx, change, Sender::Queue).await?;
    Ok(true)
}
