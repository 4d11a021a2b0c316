//! People who play on through every failure, and what they should have been told.

use std::cell::Cell;
use std::ops::Range;
use std::time::Duration;

use futures_util::future::join_all;
use hivewatch::ids::{GameId, UserId};
use hivewatch::rating::{Ledger, Placing, Played, RatingList, Season};
use hivewatch::rules::hive::{Colour, Game, Move, Outcome};
use hivewatch::rules::{Kind, View, record};
use rand::prelude::*;
use serde_json::{Value, json};

use crate::fake::{CREATE_PUBLIC_THREADS, Discord, Player, Posted};
use crate::scene::towards_the_end;
use crate::tapping::next_tap;

/// Two people who play game after game, each in a new channel, and try again whenever they get no answer.
pub struct Pair<'a> {
    discord: &'a Discord,
    people: [Player; 2],
    rng: SmallRng,
    /// Each channel's finished game.
    pub games: Vec<(u64, Game)>,
    /// How many moves were made by taps that raced.
    pub races: usize,
}

impl<'a> Pair<'a> {
    pub fn new(discord: &'a Discord, mut people: [Player; 2], seed: u64) -> Self {
        // Or a second try at a slow `/play` could open a second seat, for a thread, which reads as a doubled post.
        people[0].bot_permissions &= !CREATE_PUBLIC_THREADS;
        Self { discord, people, rng: SmallRng::seed_from_u64(seed), games: vec![], races: 0 }
    }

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
        let board = board.filter(|board| board.buttons() == ["Move", "Explore", "More"])?;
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
        let mut answers = self.ask(&interactions).await;
        // A typed move that loses is asked about.
        if let Some(question) = answers.pop_if(|answer| answer.buttons().contains(&"Confirm")) {
            answers = self.ask(&[mover.control(&question, "Confirm")]).await;
        }
        let is_accepted =
            answers.iter().any(|answer| !answer.private || answer.content.starts_with("Done"));
        self.races += usize::from(is_accepted && preview.is_some());
        is_accepted
    }

    pub async fn play_while(mut self, going: &Cell<bool>) -> Self {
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

/// Checks that each turn was announced, in order, and returns the posts that were doubled.
pub async fn check_announcements(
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
            "doubled for no reason: {:?}, with kills at {kills:?}",
            [&*first, &*second].map(|post| (
                post.channel,
                post.id,
                post.hung,
                &post.nonce,
                &post.content
            ))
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
pub async fn check_ratings(pair: &Pair<'_>) {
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
