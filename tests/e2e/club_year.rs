//! A club's year, through the real binary: a seeded league, two season closes, a cup and a club night.
//! The lower id always wins.

use hivewatch::ids::{GameId, ServerId, TournamentId};
use hivewatch::store::Store;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::fake::{Player, Posted, SERVER, eventually};
use crate::scene::{Scene, play_hive};

struct Club {
    scene: Scene,
    store: Store,
    /// The strongest first.
    members: Vec<Player>,
    admin: Player,
}

impl Club {
    /// Opens an event in a channel of its own, and returns its card.
    async fn open(&self, channel: u64, mut options: Value) -> Posted {
        options["game"] = "hive".into();
        options["opening"] = "free".into();
        options["expansions"] = "none".into();
        options["games"] = 1.into();
        self.admin.at(channel).run("event create", options).await.says("is open for entries");
        self.scene.discord.saying(channel, "Entrants").await
    }

    /// The weakest first, so that the order of joining is no help.
    async fn all_tap(&self, card: &Posted, label: &str) {
        for member in self.members.iter().rev() {
            member.tap(card, label).await.privately_says("You are");
        }
    }

    async fn confirm(&self, channel: u64, command: &str) {
        let admin = self.admin.at(channel);
        admin.tap(&admin.run(command, json!({})).await, "Confirm").await;
    }

    /// Starts an event, and plays it to its end.
    async fn play(&self, channel: u64, id: i64) {
        self.confirm(channel, "event start").await;
        let next_game = async || {
            let live = self.store.live_locations(ServerId(SERVER as i64), None).await.unwrap();
            let is_open =
                self.store.tournament(TournamentId(id)).await.unwrap().unwrap().info.is_open;
            (!live.is_empty() || !is_open).then(|| live.first().map(|&(game, _)| game))
        };
        while let Some(game) = eventually("a game, or the end", next_game).await {
            self.decide(game).await;
        }
    }

    async fn decide(&self, id: GameId) {
        let game = self.store.game(id).await.unwrap().unwrap();
        let thread = game.location.channel.0 as u64;
        let seated: Vec<_> =
            game.session.users().map(|user| self.members[user.0 as usize - 1].at(thread)).collect();
        self.scene.discord.saying(thread, "begins").await;
        play_hive(&seated[0], &seated[1], "wQ;bQ wQ-").await;
        self.scene.resign(seated.iter().max_by_key(|player| player.id).unwrap()).await;
    }

    async fn check_podium(&self, channel: u64) {
        let podium = self.scene.discord.saying(channel, "final results").await;
        podium.says("🥇 <@1>").says("🥈 <@2>").says("<@3>");
    }

    async fn check_board(&self, season: &str) {
        let board = self.admin.run("leaderboard", json!({ "season": season })).await;
        let names: Vec<_> =
            board.picture().lines().filter_map(|row| row.split(' ').nth(1)).collect();
        assert_eq!(names[..3], ["P1", "P2", "P3"], "season {season}: {}", board.picture());
    }

    async fn close_season(&self, channel: u64) {
        self.confirm(channel, "admin season").await;
        self.scene
            .discord
            .saying(channel, "🥇")
            .await
            .says("🥇 **P1**")
            .says("🥈 **P2**")
            .says("🥉 **P3**");
    }
}

#[tokio::test]
#[ignore = "slow: it plays 88 games"]
async fn the_strongest_are_on_top_of_every_board_and_podium() {
    let scene = Scene::new().await;
    scene.discord.world().forget_pictures = true;
    let members: Vec<_> = (1..=15).map(|id| scene.discord.player(id, &format!("P{id}"))).collect();
    let admin = scene.discord.player(99, "Mo").as_admin();
    let club =
        Club { store: Store::open(&scene.home.database_url).await.unwrap(), scene, members, admin };

    let seeds: String = club.members.iter().map(|member| format!("user{}\n", member.id)).collect();
    let seeds = club.admin.upload(seeds.as_bytes());
    let league = json!({ "name": "League", "format": "league", "division": 5, "repeat": true, "seeds": seeds });
    club.all_tap(&club.open(101, league).await, "Join").await;
    club.play(101, 1).await;
    club.check_podium(101).await;
    club.close_season(102).await;
    club.play(101, 2).await;
    club.close_season(103).await;

    let cup = club.open(104, json!({ "name": "Cup", "format": "knockout" })).await;
    club.all_tap(&cup, "Join").await;
    club.play(104, 4).await;
    club.check_podium(104).await;

    let at = (Timestamp::now() + SignedDuration::from_mins(12)).strftime("%F %R").to_string();
    let night = club.open(105, json!({ "name": "Night", "format": "knockout", "at": at })).await;
    club.all_tap(&night, "Check in").await;
    club.play(105, 5).await;
    club.check_podium(105).await;

    for season in ["1", "2", "3", "all"] {
        club.check_board(season).await;
    }
}
