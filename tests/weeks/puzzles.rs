//! Solving puzzles, and the daily one.

use hivewatch::ids::ServerId;
use hivewatch::puzzles::{Attempt, Judgement, Line, Progress, Puzzle, day_of};
use hivewatch::rules::nightwatch::{self, Placement};
use hivewatch::rules::{Kind, Move};
use serde_json::json;

use crate::sim::{ANN, BO, Said, Sim, Who, days, hours};
use crate::standings::ADMIN;

impl Sim {
    /// Starts on the first of two days whose puzzles are wins in two, which are quick to judge.
    async fn for_puzzles() -> Self {
        let sim = Self::new().await;
        let is_short = |ahead| Puzzle::of_day(day_of(sim.now() + days(ahead))).proof.moves == 2;
        sim.jump(days((0..).find(|&ahead| is_short(ahead) && is_short(ahead + 1)).unwrap())).await;
        sim
    }

    fn todays_attempt(&self) -> Attempt {
        Attempt::new(Puzzle::of_day(self.host().today()), &Line::default()).unwrap()
    }

    async fn pick_any(&self, who: Who, panel: &Said, play: Move) -> Said {
        match play {
            Move::Hive(play) => self.pick(who, panel, play).await,
            Move::NightWatch(nightwatch::Move::Place(Placement { slot, cell, .. })) => {
                let card = panel.ids_with(&format!(r#""step":"{slot}""#)).next().unwrap();
                let placed = self
                    .taps(who, &self.press_in_panel(who, &card).await, &[&cell.to_string()])
                    .await;
                if placed.labels().contains(&"Confirm") {
                    self.taps(who, &placed, &["Confirm"]).await
                } else {
                    placed
                }
            }
            other => panic!("{other:?}"),
        }
    }

    pub async fn solve_todays(&self, who: Who, mut panel: Said) -> Said {
        let mut attempt = self.todays_attempt();
        loop {
            let play = attempt.right_move().unwrap();
            panel = self.pick_any(who, &panel, play).await;
            if attempt.play(play) == Some(Judgement::Solved) {
                return panel;
            }
            panel.says("keeps the win");
        }
    }
}

#[tokio::test]
async fn the_daily_post_counts_solvers_and_a_streak_needs_every_day() {
    let sim = Sim::for_puzzles().await;
    sim.run(ADMIN, "admin puzzles", json!({ "show": true })).await;
    sim.work().await;
    let post = sim.saying("Nobody here has solved").pop().unwrap();
    let solved = sim.solve_todays(ANN, sim.taps(ANN, &post, &["Solve it"]).await).await;
    solved.says("first try").says("is 1 day");
    let midnight = format!("<t:{}:f>", (sim.now().as_second() / 86_400 + 1) * 86_400);
    assert!(post.has(&midnight) && solved.has(&midnight));
    sim.pass(hours(1)).await;
    assert!(!sim.last().says("One person here").has("`"), "it shows no move");
    sim.solve_todays(BO, sim.taps(BO, &post, &["Solve it", "Hint", "Back"]).await).await;
    sim.pass(hours(1)).await;
    sim.last().says("2 people here");

    sim.pass(hours(22)).await;
    assert_eq!(sim.saying("Nobody here has solved").len(), 2);
    let abroad = Who { server: ServerId(2), ..ANN.at(900) };
    sim.solve_todays(abroad, sim.plain(abroad, "puzzle").await).await.says("is 2 days");

    sim.run(ADMIN, "admin puzzles", json!({ "show": false })).await;
    sim.pass(days(2)).await;
    assert_eq!(sim.saying("Nobody here has solved").len(), 2);
    let late = sim.taps(ANN, &post, &["Solve it", "Solution"]).await;
    late.says("begins a streak");
}

#[tokio::test]
async fn only_a_first_try_with_no_hint_counts_on_the_leaderboard() {
    let sim = Sim::for_puzzles().await;
    let attempt = sim.todays_attempt();
    let is_wrong = |&play: &_| matches!(attempt.clone().play(play), Some(Judgement::Wrong { .. }));
    let wrong = attempt.legal_moves().into_iter().find(is_wrong).unwrap();
    let slipped = sim.pick_any(BO, &sim.plain(BO, "puzzle").await, wrong).await;
    slipped.says("taken it back");
    assert!(
        !sim.solve_todays(BO, sim.plain(BO, "puzzle").await).await.says("Solved").has("first try")
    );

    let hinted = sim.taps(ADMIN, &sim.plain(ADMIN, "puzzle").await, &["Hint"]).await;
    assert!(
        !sim.solve_todays(ADMIN, sim.taps(ADMIN, hinted.says("💡"), &["Back"]).await)
            .await
            .has("first try")
    );
    for is_first in [true, false] {
        let panel = sim.plain(ANN, "puzzle").await;
        assert_eq!(panel.labels().contains(&"Hint (costs rating)"), is_first);
        assert_eq!(sim.solve_todays(ANN, panel).await.has("first try"), is_first);
    }
    let board = sim.run(BO, "leaderboard", json!({ "game": "puzzles" })).await;
    board.says("`1` **Ann**: **1** (1 solved").says("`2` **Bo**: **0** (1 solved");
}

#[tokio::test]
async fn next_gives_the_same_puzzle_until_it_is_tried_and_forgetting_erases_the_tries() {
    let sim = Sim::new().await;
    let gone = Who::new(987_654_321_987, "Zebedee");
    let next = async || sim.run(gone, "puzzle", json!({ "which": "next" })).await;
    let first = next().await;
    assert_eq!(next().await.message.text, first.message.text);
    let title = first.message.text.lines().next().unwrap();
    let shown = sim.taps(gone, &first, &["Solution"]).await;
    assert!(!sim.taps(gone, shown.says("The solution"), &["Next puzzle"]).await.has(title));

    sim.tap(gone, &sim.plain(gone, "settings forget").await, "Confirm").await.says("erased");
    assert!(!sim.dump().await.contains("987654321987"));
}

#[tokio::test]
async fn night_watch_has_puzzles_and_a_rating_of_its_own() {
    let sim = Sim::new().await;
    let puzzle = Progress::default().next(Kind::NightWatch, sim.host().today()).unwrap();
    let mut attempt = Attempt::new(puzzle, &Line::default()).unwrap();
    let is_wrong = |&play: &_| matches!(attempt.clone().play(play), Some(Judgement::Wrong { .. }));
    let wrong = attempt.legal_moves().into_iter().find(is_wrong).unwrap();
    let open = async |who| sim.run(who, "puzzle", json!({ "game": "nightwatch" })).await;
    sim.pick_any(BO, &open(BO).await, wrong).await.says("at most");
    sim.taps(ADMIN, &open(ADMIN).await, &["Hint"]).await.says("Take this card");

    let mut panel = open(ANN).await;
    panel.says("in 2 placements");
    for expected in ["on course", "first try"] {
        let play = attempt.right_move().unwrap();
        attempt.play(play);
        panel = sim.pick_any(ANN, &panel, play).await;
        panel.says(expected);
    }
    sim.taps(ANN, &panel, &["Next puzzle"]).await.says("Night Watch");
    assert!(!sim.plain(ANN, "profile").await.says("Puzzle rating: 10").has("Hive"));
    let abroad = Who { server: ServerId(2), ..ANN.at(900) };
    sim.plain(abroad, "profile").await.says("Puzzle rating");
    let stranger = Who { server: ServerId(2), ..BO.at(900) };
    assert!(
        !sim.run(stranger, "profile", json!({ "player": ANN.named() })).await.has("Puzzle rating")
    );
}
