//! Events, and ways to get one going and to play its games.

mod absence;
mod club_night;
mod creating;
mod editing;
mod formats;
mod managing;
mod organising;
mod seeding;
mod showing;

use hivewatch::host::{HostedGame, HostedTournament, events, games, work};
use hivewatch::ids::{ChannelId, GameId, TournamentId, UserId};
use hivewatch::rules::{Move, View};
use hivewatch::session::Action;
use jiff::SignedDuration;
use serde_json::{Value, json};

use crate::sim::{ANN, HERE, PEOPLE, Said, Sim, Who};
use crate::standings::ADMIN;

pub const FIRST: TournamentId = TournamentId(1);

/// Ann, Bo, Cy and Di, and then others, with ids from 1 on that leave out the admin's.
pub fn entrant(index: usize) -> Who {
    PEOPLE
        .get(index)
        .copied()
        .unwrap_or_else(|| Who::new(100 + index as i64, format!("P{index}").leak()))
}

pub fn who(user: UserId) -> Who {
    entrant(if user.0 < 100 { user.0 - 1 } else { user.0 - 100 } as usize)
}

/// In seat order.
pub fn players(game: &HostedGame) -> Vec<UserId> {
    game.session.users().collect()
}

/// Someone in a game's thread.
pub fn at(game: &HostedGame, who: Who) -> Who {
    who.in_thread(game.location.channel.0, HERE.0)
}

impl Sim {
    pub async fn with_threads() -> Self {
        let sim = Self::new().await;
        sim.outside.0.lock().unwrap().allows_threads = true;
        sim
    }

    /// Opens an event of Hive called Cup, unless the options say otherwise. Returns the answer.
    pub async fn create(&self, format: &str, options: Value) -> Said {
        let mut all = json!({ "name": "Cup", "game": "hive", "format": format });
        all.as_object_mut().unwrap().extend(options.as_object().unwrap().clone());
        self.run(ADMIN, "event create", all).await
    }

    pub async fn enter(&self, entrants: impl IntoIterator<Item = usize>) {
        for index in entrants {
            self.plain(entrant(index), "event join").await.says("You are in");
        }
    }

    /// Runs a command, and confirms it.
    pub async fn confirmed(&self, who: Who, path: &str, options: Value) -> Said {
        self.tap(who, &self.run(who, path, options).await, "Confirm").await
    }

    /// A bot with one event that has just started.
    pub async fn with_event(format: &str, options: Value, entrants: usize) -> Self {
        let sim = Self::with_threads().await;
        sim.create(format, options).await.says("is open for entries");
        sim.enter(0..entrants).await;
        sim.confirmed(ADMIN, "event start", json!({})).await;
        sim
    }

    pub async fn event(&self, id: TournamentId) -> HostedTournament {
        events::tournament(self.host(), ANN.server, id).await.unwrap()
    }

    pub async fn game(&self, id: GameId) -> HostedGame {
        self.host().store().game(id).await.unwrap().unwrap()
    }

    /// Oldest first.
    pub async fn live_games(&self) -> Vec<HostedGame> {
        let mut games = vec![];
        for (id, _) in self.host().store().live_locations(ANN.server, None).await.unwrap() {
            games.push(self.game(id).await);
        }
        games
    }

    /// Makes some move for everyone who has not yet made one, until it is the turn of one of the `absent`.
    pub async fn begin(&self, game: GameId, absent: &[UserId]) {
        loop {
            let game = self.game(game).await;
            let session = &game.session;
            let is_to_begin = |&user: &UserId| {
                !absent.contains(&user) && !session.seat(session.seat_of(user).unwrap()).has_moved()
            };
            let Some(user) = session.waiting_for().find(is_to_begin) else { return };
            let play = match session.game().view() {
                View::Hive(position) => Move::Hive(position.legal_moves()[0]),
                _ => Move::NightWatch("arrange 1 2 3 4".parse().unwrap()),
            };
            self.act(&game, user, Action::Play(play, session.revision())).await;
        }
    }

    /// Begins a game, and has all but the `winner` resign.
    pub async fn decide(&self, game: &HostedGame, winner: UserId) {
        self.begin(game.id, &[]).await;
        for loser in players(game).into_iter().filter(|&user| user != winner) {
            self.act(game, loser, Action::Leave).await;
        }
    }

    /// Decides every live game for the player with the lowest id, and lets all follow that does.
    pub async fn play_round(&self) {
        for game in self.live_games().await {
            self.decide(&game, players(&game).into_iter().min().unwrap()).await;
        }
        self.work().await;
    }

    async fn act(&self, game: &HostedGame, user: UserId, action: Action) {
        let owed =
            games::act(self.host(), &at(game, who(user)).caller(), game, action).await.unwrap();
        // Its board is not drawn, to save time.
        if let Some(owed) = owed {
            work::record_sent(
                self.host(),
                &owed,
                &work::Sent::Posted { message: None, line: None },
            )
            .await
            .unwrap();
        }
    }

    /// The latest card, once it is up to date.
    pub async fn card(&self) -> Said {
        self.pass(SignedDuration::from_secs(6)).await;
        let is_here = |said: &Said| [Some(HERE), Some(ChannelId(-HERE.0))].contains(&said.channel);
        self.saying("forfeits the game. Missing").into_iter().rfind(is_here).unwrap()
    }

    /// The lines of the files that `/event export` gives, without their headings.
    pub async fn exported(&self, options: Value) -> [Vec<String>; 2] {
        let files = self.run(ANN, "event export", options).await.message.files;
        [0, 1].map(|index| {
            str::from_utf8(&files[index].bytes).unwrap().lines().skip(1).map(String::from).collect()
        })
    }

    /// Each player's username and points, in the order of the table.
    pub async fn points(&self) -> Vec<String> {
        let [_, standings] = self.exported(json!({})).await;
        standings
            .iter()
            .map(|line| line.split(',').skip(2).take(2).collect::<Vec<_>>().join(" "))
            .collect()
    }
}

impl Said {
    pub fn alt_text(&self) -> &str {
        self.message.files[0].alt.as_deref().unwrap()
    }
}
