//! Live games put straight into a database, each with people and a channel of its own.

use hivewatch::ids::{ChannelId, Language, Member, MessageId, ServerId, UserId};
use hivewatch::level::Level;
use hivewatch::rules::{Game, Seat};
use hivewatch::session::{Circumstances, Clock, DAY, Occupant, Session, Stakes, Terms, Venue};
use hivewatch::store::Store;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::fake::{Discord, Player, SERVER};

const FIRST_CHANNEL: u64 = 1_000;
const GAMES_A_TRANSACTION: usize = 1_000;

/// A game, and the next move as its player would type it.
pub struct Position {
    pub game: Game,
    pub mover: Seat,
    pub typed: String,
}

impl Position {
    /// The player to move in the stored game with this `index`, and their command.
    pub fn next_move(&self, discord: &Discord, index: u64) -> (Player, Value) {
        let id = user(index, self.mover);
        let player = discord.player(id.0 as u64, &format!("Player {id}")).at(channel(index));
        let command = player.command("move", &json!({ "what": self.typed }));
        (player, command)
    }
}

/// How stored games differ from the usual.
#[derive(Clone, Copy)]
pub enum Variant {
    /// Rated, between people, with days on the clock.
    Usual,
    /// The mover has this long left, and has had every reminder.
    TimeLeft(SignedDuration),
    /// The computer has every seat but the mover's.
    Against(Level),
}

/// The channel of the stored game with this `index`.
pub fn channel(index: u64) -> u64 {
    FIRST_CHANNEL + index
}

fn user(game: u64, seat: Seat) -> UserId {
    UserId(1 + 4 * game as i64 + seat.index() as i64)
}

/// Stores this many `games`, which are copies of the `positions` in turn.
pub async fn fill(url: &str, games: u64, positions: &[Position]) {
    fill_with(url, 0..games, positions, Variant::Usual).await;
}

/// Stores a game for each of the `indices`, which count round and round the `positions`.
pub async fn fill_with(
    url: &str,
    indices: impl IntoIterator<Item = u64>,
    positions: &[Position],
    variant: Variant,
) {
    let store = Store::open(url).await.unwrap();
    let server = ServerId(SERVER as i64);
    let now = Timestamp::now();
    let circumstances =
        Circumstances { now, outages: vec![], in_outage: false, people: vec![], looks: vec![] };
    let indices: Vec<_> = indices.into_iter().collect();
    for batch in indices.chunks(GAMES_A_TRANSACTION) {
        let open = |&index: &u64| {
            session(index, &positions[index as usize % positions.len()], variant, now)
        };
        let sessions: Vec<_> = batch.iter().map(open).collect();
        let members: Vec<_> = sessions.iter().flat_map(Session::users).map(member).collect();
        let mut tx = store.begin().await.unwrap();
        // The lock order puts every member before any game.
        tx.remember(server, members.iter().collect()).await.unwrap();
        for (&index, session) in batch.iter().zip(sessions) {
            let due = session.due(&circumstances);
            let channel = ChannelId(channel(index) as i64);
            let mut hosted = tx.add_game(server, channel.into(), session).await.unwrap().unwrap();
            hosted.posted.push(MessageId(1));
            tx.save(&mut hosted, due, now).await.unwrap();
            tx.save_seats(&hosted, now).await.unwrap();
        }
        tx.commit().await.unwrap();
    }
    store.close().await;
}

fn member(id: UserId) -> Member {
    Member { id, name: format!("Player {id}"), username: format!("user{id}") }
}

fn session(index: u64, position: &Position, variant: Variant, now: Timestamp) -> Session {
    let occupant = |seat| match variant {
        Variant::Against(level) if seat != position.mover => Occupant::Computer(level),
        _ => Occupant::Person(user(index, seat)),
    };
    let occupants: Vec<_> = position.game.seats().map(occupant).collect();
    let terms = Terms {
        starter: Some(user(index, position.mover)),
        language: Language::ALL[index as usize / 2 % 2],
        stakes: match variant {
            Variant::Against(_) => Stakes::Computer,
            Variant::Usual | Variant::TimeLeft(_) => Stakes::Rated,
        },
        clock: Clock::default(),
        takebacks: true,
        vacation: true,
        venue: Venue::Here,
        rematch_of: None,
        fixture: None,
        is_found: false,
        hints: None,
    };
    let (mut session, _) =
        Session::open(terms, position.game.clone(), &occupants, now, DAY).unwrap();
    session.note_announced(&session.clone(), now);
    match variant {
        Variant::TimeLeft(left) => with_time_left(session, left),
        Variant::Usual | Variant::Against(_) => session,
    }
}

/// It passes the time that the session allows, but for `left`, and the last warning with it.
fn with_time_left(mut session: Session, left: SignedDuration) -> Session {
    let now = session.as_of();
    let later = now + session.terms().clock.start() - left;
    let circumstances = Circumstances {
        now: later,
        outages: vec![],
        in_outage: false,
        people: vec![],
        looks: vec![],
    };
    session.charge(&circumstances);
    while !session.take_timed_events(&circumstances).is_empty() {}
    session.rewind(now);
    session
}
