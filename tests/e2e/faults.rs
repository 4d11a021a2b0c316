//! Many games at once while everything goes wrong. `FAULT_KILLS` and `FAULT_SEED` make a longer or
//! another run.

use std::cell::Cell;
use std::ops::Range;
use std::time::Duration;

use futures_util::future::join_all;
use hivewatch::ids::{GameId, UserId};
use hivewatch::rating::{Ledger, Placing, Played, RatingList, Season};
use hivewatch::rules::hive::{Colour, Game, Move, Outcome};
use hivewatch::rules::{Kind, View, record};
use jiff::{SignedDuration, Timestamp};
use rand::prelude::*;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::database;
use crate::fake::{Bot, Discord, Fault, GatewayMode, Player, Posted, SERVER};
use crate::scene::{Scene, deadline, start_hive, towards_the_end};
use crate::tapping::next_tap;

const PAIRS: u64 = 8;
const CONFIG: &str = "request_timeout_seconds = 1\n[limits]\nnew_games_per_hour = 10000";

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// Two people who play game after game, each in a new channel, and try again whenever they get no answer.
struct Pair<'a> {
    discord: &'a Discord,
    people: [Player; 2],
    rng: SmallRng,
    /// Each channel's finished game.
    games: Vec<(u64, Game)>,
    /// How many moves were made by taps that raced.
    races: usize,
}

impl Pair<'_> {
    /// Sends these interactions all at once, now and then twice, and returns the answers that come.
    async fn ask(&mut self, interactions: &[Value]) -> Vec<Posted> {
        let repeats = 1 + usize::from(self.rng.random_bool(0.2));
        let sent = interactions
            .iter()
            .cycle()
            .take(repeats * interactions.len())
            .map(|interaction| self.people[0].send(interaction));
        let ids: Vec<_> = sent.collect();
        let answer = |id| {
            self.discord.within(Duration::from_millis(1200), move |world| {
                Some(world.interactions[id].answer.as_ref()?.0.clone())
            })
        };
        join_all(ids[..interactions.len()].iter().map(answer)).await.into_iter().flatten().collect()
    }

    async fn run(&mut self, who: usize, path: &str, options: Value) -> Option<Posted> {
        self.ask(&[self.people[who].command(path, &options)]).await.pop()
    }

    /// The game as the bot has it, once it has started.
    async fn stored(&mut self) -> Game {
        loop {
            let Some(answer) = self.run(0, "export", json!({})).await else { continue };
            if let Some(file) = answer.file {
                let game = record::read(&record::decode(&file.bytes)).next().unwrap().unwrap();
                let View::Hive(game) = game.view() else { panic!("not Hive") };
                return game.clone();
            } else if answer.content.contains("no game here") {
                self.run(0, "play hive", json!({ "colour": "white", "thread": false })).await;
            } else {
                self.run(1, "join", json!({})).await;
            }
        }
    }

    /// Taps through the picker to a move's Confirm. None if the board is not there, or an answer is lost.
    async fn preview(&mut self, mover: &Player, game: &Game, play: Move) -> Option<Posted> {
        let board = self.discord.world().public_in(mover.channel).last().cloned();
        let board = board.filter(|board| board.buttons() == ["Move", "Explore"])?;
        let mut panel = self.ask(&[mover.control(&board, "Move")]).await.pop()?;
        while let Some(label) = next_tap(&panel, game, play) {
            panel = self.ask(&[mover.control(&panel, label)]).await.pop()?;
        }
        panel.buttons().contains(&"Confirm").then_some(panel)
    }

    /// Tries to make a move, by typing or by two taps on Confirm that race. True if the bot said that
    /// it was made. Both taps may be told so, and the caller checks that it was made once.
    async fn try_move(&mut self, game: &Game, play: Move) -> bool {
        let mover = self.people[game.to_move() as usize].clone();
        let preview =
            if self.rng.random_bool(0.4) { self.preview(&mover, game, play).await } else { None };
        let interactions = match &preview {
            Some(panel) => vec![mover.control(panel, "Confirm"), mover.control(panel, "Confirm")],
            None => vec![mover.command("move", &json!({ "what": game.notate(play).to_string() }))],
        };
        let answers = self.ask(&interactions).await;
        let is_accepted =
            answers.iter().any(|answer| !answer.private || answer.content.starts_with("Done"));
        self.races += usize::from(is_accepted && preview.is_some());
        is_accepted
    }

    async fn play_while(mut self, going: &Cell<bool>) -> Self {
        while going.get() {
            self.people.iter_mut().for_each(|person| person.channel += 1);
            let mut game = self.stored().await;
            while game.outcome().is_none() {
                let (play, before) = (towards_the_end(&game), game.history().len());
                let acknowledged = self.try_move(&game, play).await;
                let after = self.stored().await;
                let new: Vec<_> = after.history()[before..]
                    .iter()
                    .map(|turn| turn.play)
                    .filter(|&play| play != Move::Pass)
                    .collect();
                assert_eq!(after.history()[..before], *game.history(), "the past changed");
                assert!(
                    new == [play] || new.is_empty() && !acknowledged,
                    "{play:?} was lost or doubled: {after}"
                );
                game = after;
            }
            self.games.push((self.people[0].channel, game));
        }
        self
    }
}

/// A way for one thing to fail while the rest works.
#[derive(Clone, Copy, Debug)]
enum Failure {
    Process,
    Rest,
    Gateway,
    Server,
    LockedDatabase,
}

impl Failure {
    const PARTIAL: [Self; 4] = [Self::Rest, Self::Gateway, Self::Server, Self::LockedDatabase];

    /// Returns the time in which no move could arrive or be answered. One that waits for a lock counts
    /// from its arrival, so a short lock has none.
    async fn inflict(self, scene: &mut Scene) -> Option<Range<Timestamp>> {
        let discord = scene.discord.clone();
        let lasting = async |millis| {
            let began = Timestamp::now();
            sleep(Duration::from_millis(millis)).await;
            began..Timestamp::now()
        };
        let outage;
        match self {
            Self::Process => {
                scene.bot.kill().await;
                // A new process cannot know how many requests the last one made in its last second.
                outage = lasting(200).await;
                scene.bot = Bot::start(&scene.home, scene.home.command(&discord)).await;
            }
            Self::Rest => {
                discord.world().rest_down = true;
                outage = lasting(2500).await;
                discord.world().rest_down = false;
            }
            Self::Gateway => {
                discord.set_gateway(GatewayMode::Refusing);
                outage = lasting(1500).await;
                discord.set_gateway(GatewayMode::Up);
                discord
                    .until("the gateway", |world| world.is_connected(SERVER).then_some(()))
                    .await;
            }
            Self::Server => {
                discord
                    .until("the gateway", |world| world.is_connected(SERVER).then_some(()))
                    .await;
                let noted = scene.home.logs_again("a server is unavailable");
                discord.set_server_available(SERVER, false);
                noted.await;
                outage = lasting(1500).await;
                discord.set_server_available(SERVER, true);
            }
            Self::LockedDatabase => {
                let _lock = database::lock(&scene.home.database_url).await;
                lasting(1500).await;
                return None;
            }
        }
        Some(outage)
    }
}

/// Checks that all of each of `suffered` is among the stored outages, for which no clock is charged.
async fn check_outages(url: &str, suffered: &[(Failure, Range<Timestamp>)]) {
    let select = sqlx::query_as("SELECT began, ended FROM outages ORDER BY began");
    let stored: Vec<(i64, i64)> =
        select.fetch_all(&mut database::connect(url).await).await.unwrap();
    let mut charged = vec![];
    for (failure, outage) in suffered {
        let mut covered_until = outage.start.as_millisecond();
        for &(began, ended) in &stored {
            if began <= covered_until {
                covered_until = covered_until.max(ended);
            }
        }
        if covered_until < outage.end.as_millisecond() {
            charged.push((failure, outage, outage.end.as_millisecond() - covered_until));
        }
    }
    assert!(charged.is_empty(), "these were charged, for up to so many milliseconds: {charged:?}");
}

/// Checks that each turn was announced, in order, and returns the posts that were doubled.
async fn check_announcements(
    discord: &Discord,
    channel: u64,
    game: &Game,
    kills: &[Range<u64>],
) -> Vec<Posted> {
    discord.saying(channel, "counts for season").await;
    let mut posts: Vec<_> = discord.world().public_in(channel).cloned().collect();
    let mut repeated = vec![];
    posts.dedup_by(|second, first| {
        let doubled = first.content.lines().next() == second.content.lines().next();
        let killed_between = kills.iter().any(|kill| first.id < kill.end && kill.start < second.id);
        assert!(
            !doubled || first.hung || killed_between,
            "doubled for no reason: {}",
            first.content
        );
        repeated.extend(doubled.then(|| first.clone()));
        doubled
    });
    let told: Vec<_> =
        posts[2..].iter().map(|post| post.content.split('`').nth(1).unwrap()).collect();
    let turns = game.history().iter().filter(|turn| turn.play != Move::Pass);
    assert_eq!(told, turns.map(|turn| turn.notation.to_string()).collect::<Vec<_>>());
    repeated
}

/// Checks a pair's ratings against what their results give.
async fn check_ratings(pair: &Pair<'_>) {
    let (rating_list, mut ledger) =
        (RatingList { kind: Kind::Hive, season: Season(1) }, Ledger::default());
    for (_, game) in &pair.games {
        let place = |colour: Colour| 1 + u8::from(game.outcome() == Some(Outcome::Won(!colour)));
        let placings = Colour::BOTH
            .map(|colour| Placing { user: UserId(colour as i64), place: place(colour) })
            .into();
        ledger.add(&Played {
            game: GameId(0),
            rating_list,
            at: jiff::Timestamp::UNIX_EPOCH,
            placings,
            cap: u32::MAX,
            is_outside_cap: false,
            void: false,
        });
    }
    for (user, person) in (0..).zip(&pair.people) {
        let record = &ledger.records[&(rating_list, UserId(user))];
        let profile = person.run("profile", json!({})).await;
        assert!(
            profile.picture().starts_with(&format!("Hive: {} game", record.games()))
                && profile.picture().ends_with(&format!("now {}", record.rating.shown()))
        );
    }
}

#[tokio::test]
async fn no_move_is_lost_doubled_or_left_unannounced() {
    let (seed, mut scene) = (setting("FAULT_SEED", 1), Scene::with_config(CONFIG).await);
    let discord = scene.discord.clone();
    scene.people[0].as_admin().run("admin cap", json!({ "games": 0 })).await;
    // A game in which nobody moves, so that its clock shows all that is charged.
    let [waiting, opponent] = [0, 1].map(|index| scene.people[index].clone());
    start_hive(&waiting, &opponent, json!({ "clock": "1d" })).await;
    let first_deadline = deadline(&waiting).await;
    let mut rng = SmallRng::seed_from_u64(seed);
    discord.world().forget_pictures = true;
    // A long run connects more often than Discord allows in a day.
    discord.world().identifies_left = 1_000_000;
    discord.world().saboteur = Some(Box::new(move |line, _| {
        let hangs = [true, false].map(|carried_out| Fault::Hang { carried_out });
        let faults = [
            Fault::RateLimit(0.2),
            Fault::RateLimit(0.05),
            Fault::Error(500, 0),
            Fault::Html(502),
            hangs[0],
            hangs[1],
        ];
        faults
            .get(rng.random_range(0..70))
            .copied()
            .filter(|_| line.contains("/channels/") || line.contains("/interactions/"))
    }));

    let going = Cell::new(true);
    let pair = |index: u64| {
        let people =
            [10, 11].map(|id| discord.player(id + 2 * index, "Player").at(100_000 * (index + 1)));
        Pair {
            discord: &discord,
            people,
            rng: SmallRng::seed_from_u64(seed + index),
            games: vec![],
            races: 0,
        }
        .play_while(&going)
    };
    let havoc = async {
        let mut rng = SmallRng::seed_from_u64(seed);
        let (mut kills, mut outages) = (vec![], vec![]);
        let mut untried = Failure::PARTIAL.into_iter();
        while (kills.len() as u64) < setting("FAULT_KILLS", 6) {
            sleep(Duration::from_millis(rng.random_range(50..1200))).await;
            let failure = untried.next().unwrap_or_else(|| {
                *Failure::PARTIAL.get(rng.random_range(0..100)).unwrap_or(&Failure::Process)
            });
            let before = discord.world().new_id();
            outages.extend(failure.inflict(&mut scene).await.map(|outage| (failure, outage)));
            if let Failure::Process = failure {
                kills.push(before..discord.world().new_id());
            }
        }
        going.set(false);
        (kills, outages)
    };
    let (pairs, (kills, outages)) = tokio::time::timeout(Duration::from_mins(60), async {
        tokio::join!(join_all((0..PAIRS).map(pair)), havoc)
    })
    .await
    .unwrap();

    discord.world().saboteur = None;
    discord.until("the gateway", |world| world.is_connected(SERVER).then_some(())).await;
    let (mut games, mut moves, mut doubled) = (0, 0, vec![]);
    for pair in &pairs {
        for (channel, game) in &pair.games {
            doubled.extend(check_announcements(&discord, *channel, game, &kills).await);
            (games, moves) = (games + 1, moves + game.history().len());
        }
        check_ratings(pair).await;
    }
    check_outages(&scene.home.database_url, &outages).await;
    let lost: SignedDuration =
        outages.iter().map(|(_, outage)| outage.end.duration_since(outage.start)).sum();
    assert!(pairs.iter().any(|pair| pair.races > 0), "no taps raced");
    assert!(deadline(&waiting).await - first_deadline >= lost.as_secs());

    let hung = doubled.iter().filter(|post| post.hung).count();
    println!(
        "{} kills, {games} games, {moves} moves; doubled posts: {hung} that hung, {} by a kill",
        kills.len(),
        doubled.len() - hung
    );
    // Only an interaction's own answer has no nonce.
    let is_answer = |post: &&Posted| !post.private && post.nonce.is_none();
    println!(
        "{} posts were answers, and {} of the doubled ones",
        discord.world().messages.iter().filter(is_answer).count(),
        doubled.iter().filter(is_answer).count()
    );
}
