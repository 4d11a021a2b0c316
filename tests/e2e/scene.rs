//! What most tests start from: a running bot, four people, and ways to get a game going.

use hivewatch::rules::hive::{Bug, Colour, Game, Move, Piece};
use serde_json::{Value, json};

use crate::fake::{Bot, Discord, Home, Player, Posted, eventually};

/// The channel that everyone starts in.
pub const HERE: u64 = 100;

pub struct Scene {
    pub discord: Discord,
    pub home: Home,
    pub bot: Bot,
    pub people: [Player; 4],
}

impl Scene {
    pub async fn new() -> Self {
        Self::with_config("").await
    }

    pub async fn with_config(config: &str) -> Self {
        Self::at(Home::new(config).await).await
    }

    pub async fn at(home: Home) -> Self {
        Self::on(Discord::start().await, home).await
    }

    pub async fn on(discord: Discord, home: Home) -> Self {
        let bot = Bot::start(&home, home.command(&discord)).await;
        let people = [(1, "Ann"), (2, "Bo"), (3, "Cy"), (4, "Di")]
            .map(|(id, name)| discord.player(id, name));
        Self { discord, home, bot, people }
    }

    pub async fn kill_and_restart(&mut self) {
        self.bot.kill().await;
        self.bot = Bot::start(&self.home, self.home.command(&self.discord)).await;
    }

    /// Whether a command of the binary succeeded, and all that it printed.
    pub async fn command(&self, arguments: &[&str]) -> (bool, String) {
        self.home.run(&self.discord, arguments).await
    }

    pub async fn health_becomes(&self, status: u16) {
        let has_it = async || (self.monitor("health").await.status() == status).then_some(());
        eventually(&format!("/health to answer {status}"), has_it).await;
    }

    /// The answer of the monitor, which the settings must have turned on.
    pub async fn monitor(&self, path: &str) -> reqwest::Response {
        let log = self.home.log();
        let address =
            log.rsplit_once("monitoring at ").unwrap().1.split_once("/metrics").unwrap().0;
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        client.get(format!("{address}/{path}")).send().await.unwrap()
    }

    pub async fn metric(&self, name: &str) -> u64 {
        let metrics = self.monitor("metrics").await.text().await.unwrap();
        let prefix = format!("hivewatch_{name} ");
        metrics.lines().find_map(|line| line.strip_prefix(&prefix)).unwrap().parse().unwrap()
    }

    /// The one person whom `message` notified, in its channel.
    #[track_caller]
    pub fn called_by(&self, message: &Posted) -> Player {
        let [id] = message.notified[..] else {
            panic!("{:?} notified {:?}", message.content, message.notified)
        };
        self.people[id as usize - 1].at(message.channel)
    }

    /// The public message that follows from `action`, however it is posted.
    pub async fn announced(&self, channel: u64, action: impl Future<Output = Posted>) -> Posted {
        let before = self.discord.count_in(channel);
        action.await;
        self.discord.nth_in(channel, before).await
    }

    /// Resigns and confirms, and returns the announcement.
    pub async fn resign(&self, player: &Player) -> Posted {
        let question = player.run("resign", json!({})).await;
        self.announced(player.channel, player.tap(&question, question.buttons()[0])).await
    }
}

/// Every test also checks that nothing broke Discord's rules, panicked, or logged a secret.
impl Drop for Scene {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.home.log());
        } else {
            assert_eq!(self.discord.world().violations, [""; 0]);
            self.home.check_log();
        }
    }
}

/// Starts Hive between two people, and returns its first board.
pub async fn start_hive(white: &Player, black: &Player, mut options: Value) -> Posted {
    options["opponent"] = black.as_option();
    options["colour"] = "white".into();
    let challenge = white.run("play hive", options).await;
    black.tap(&challenge, challenge.buttons()[0]).await
}

/// When the clock of `player`'s first game runs out, in Unix seconds.
pub async fn deadline(player: &Player) -> i64 {
    let games = player.run("games", json!({})).await;
    let (_, time) = games.says("<t:").content.split_once("<t:").unwrap();
    time.split(':').next().unwrap().parse().unwrap()
}

/// Plays moves separated by semicolons, in turn, and returns the last announcement.
pub async fn play_hive(first: &Player, second: &Player, moves: &str) -> Posted {
    let mut last = None;
    for (what, player) in moves.split(';').zip([first, second].into_iter().cycle()) {
        let posted = last.insert(player.plays(what).await);
        assert!(!posted.private, "{what}: {}", posted.content);
    }
    last.unwrap()
}

/// A move towards a quick end: every expansion comes in, and then both sides surround Black's queen.
pub fn towards_the_end(game: &Game) -> Move {
    let progress = |&play: &Move| {
        let mut after = game.clone();
        after.play(play).unwrap();
        let around = |colour| {
            let queen = after.locate(Piece::first(colour, Bug::Queen));
            queen.map_or(0, |queen| {
                1 + queen
                    .neighbours()
                    .iter()
                    .filter(|&&hex| after.stack(hex).next().is_some())
                    .count()
            })
        };
        let is_expansion =
            |piece: &Piece| after.options().expansions.added().any(|bug| bug == piece.bug());
        let waiting = after.reserve(game.to_move()).filter(is_expansion).count();
        (
            std::cmp::Reverse(waiting),
            around(Colour::White) < 7,
            around(Colour::Black),
            std::cmp::Reverse(after.reserve(game.to_move()).count()),
        )
    };
    game.legal_moves().into_iter().max_by_key(progress).unwrap()
}

/// Starts Night Watch with open seats for everyone in `people`, and returns its first board.
pub async fn start_nightwatch(people: &[Player], mut options: Value) -> Posted {
    options["players"] = people.len().into();
    let mut latest = people[0].run("play nightwatch", options).await;
    for person in &people[1..] {
        latest = person.tap(&latest, latest.buttons()[0]).await;
    }
    latest
}

/// Everyone arranges their cards. Returns the first turn's announcement.
pub async fn arrange_all(people: &[Player]) -> Posted {
    let mut latest = None;
    for person in people {
        latest = Some(person.plays("3 1 4 2").await);
    }
    latest.unwrap()
}

/// Takes the second card, and puts it on the first cell suggested.
pub async fn place_a_card(player: &Player) -> Posted {
    let (_, cell) =
        player.complete("move", "where", json!({ "what": "2", "where": "" })).await.remove(0);
    player.run("move", json!({ "what": "2", "where": cell })).await
}
