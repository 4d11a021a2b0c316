//! Live games put straight into a database, each with people and a channel of its own.

use hivewatch::ids::{ChannelId, Language, Member, MessageId, ServerId, UserId};
use hivewatch::rules::{Game, Seat};
use hivewatch::session::{Circumstances, Clock, DAY, Occupant, Session, Stakes, Terms, Venue};
use hivewatch::store::Store;
use serde_json::{Value, json};

use crate::fake::{Discord, Player, SERVER};

const FIRST_CHANNEL: u64 = 1_000;
const GAMES_A_TRANSACTION: u64 = 1_000;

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
        let player = discord.player(id.0 as u64, &format!("Player {id}")).at(FIRST_CHANNEL + index);
        let command = player.command("move", &json!({ "what": self.typed }));
        (player, command)
    }
}

fn user(game: u64, seat: Seat) -> UserId {
    UserId(1 + 4 * game as i64 + seat.index() as i64)
}

/// Stores this many `games`, which are copies of the `positions` in turn.
pub async fn fill(url: &str, games: u64, positions: &[Position]) {
    let store = Store::open(url).await.unwrap();
    let server = ServerId(SERVER as i64);
    let now = jiff::Timestamp::now();
    let circumstances = Circumstances { now, outages: vec![], people: vec![] };
    let mut tx = store.begin().await.unwrap();
    for (index, Position { game, .. }) in (0..games).zip(positions.iter().cycle()) {
        let member = |seat| {
            let id = user(index, seat);
            Member { id, name: format!("Player {id}"), username: format!("user{id}") }
        };
        let members: Vec<_> = game.seats().map(member).collect();
        let terms = Terms {
            starter: Some(members[0].id),
            language: Language::ALL[index as usize / 2 % 2],
            stakes: Stakes::Rated,
            clock: Clock::default(),
            venue: Venue::Here,
            rematch_of: None,
        };
        let people: Vec<_> = members.iter().map(|member| Occupant::Person(member.id)).collect();
        let (mut session, _) = Session::open(terms, game.clone(), &people, now, DAY).unwrap();
        session.note_announced(&session.clone(), now);
        let due = session.due(&circumstances);
        let channel = ChannelId((FIRST_CHANNEL + index) as i64);
        tx.remember(server, members.iter().collect()).await.unwrap();
        let mut hosted = tx.add_game(server, channel.into(), session).await.unwrap().unwrap();
        hosted.posted.push(MessageId(1));
        tx.save(&mut hosted, due, now).await.unwrap();
        tx.save_seats(&hosted, now).await.unwrap();
        if (index + 1) % GAMES_A_TRANSACTION == 0 {
            tx.commit().await.unwrap();
            tx = store.begin().await.unwrap();
        }
    }
    tx.commit().await.unwrap();
    store.close().await;
}
