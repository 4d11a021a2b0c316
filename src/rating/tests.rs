//! What the ratings promise, and a simulation of a small community.

use jiff::Timestamp;
use rand::distr::weighted::WeightedIndex;
use rand::prelude::*;

use super::*;
use crate::ids::{GameId, UserId};
use crate::rules::Kind;

const LIST: RatingList = RatingList { kind: Kind::Hive, season: Season(1) };

/// A game that these people finished in this order.
fn played(order: &[i64]) -> Played {
    let placings =
        (1..).zip(order).map(|(place, &user)| Placing { user: UserId(user), place }).collect();
    Played {
        game: GameId(0),
        rating_list: LIST,
        at: Timestamp::UNIX_EPOCH,
        placings,
        cap: u32::MAX,
        is_outside_cap: false,
        void: false,
    }
}

fn rating(ledger: &Ledger, user: i64) -> Rating {
    ledger.records[&(LIST, UserId(user))].rating
}

#[test]
fn one_lucky_win_does_not_top_a_proven_record() {
    let mut ledger = Ledger::default();
    for opponent in 10..20 {
        ledger.add(&played(&if [12, 15, 17, 19].contains(&opponent) {
            [opponent, 1]
        } else {
            [1, opponent]
        }));
    }
    ledger.add(&played(&[2, 3]));
    let (proven, lucky) = (rating(&ledger, 1), rating(&ledger, 2));
    assert!(
        lucky.is_provisional() && !proven.is_provisional() && proven.proven() > lucky.proven(),
        "{proven:?} {lucky:?}"
    );
}

#[test]
fn four_players_are_rated_by_place_around_1500() {
    let mut ledger = Ledger::default();
    ledger.add(&played(&[1, 2, 3, 4]));
    let shown = [1, 2, 3, 4].map(|user| rating(&ledger, user).shown());
    assert!(shown.is_sorted_by(|a, b| a > b) && shown.iter().sum::<i32>() == 4 * 1500, "{shown:?}");
}

#[test]
fn the_cap_counts_one_partys_games_within_thirty_days() {
    let mut ledger = Ledger::default();
    let capped = |order: &[i64], after| Played {
        cap: 2,
        at: Timestamp::UNIX_EPOCH + after,
        ..played(order)
    };
    let now = jiff::SignedDuration::ZERO;
    let games = [
        capped(&[1, 2], now),
        capped(&[2, 1], now),
        capped(&[1, 2], now),
        capped(&[1, 3], now),
        capped(&[1, 2], CAP_WINDOW),
    ];
    assert_eq!(games.map(|game| ledger.add(&game)), [true, true, false, true, true]);
}

/// Spearman's.
fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    let rank = |values: &[f64], index: usize| {
        values.iter().filter(|&&other| other < values[index]).count() as f64
    };
    let n = a.len() as f64;
    1.0 - 6.0 * (0..a.len()).map(|index| (rank(a, index) - rank(b, index)).powi(2)).sum::<f64>()
        / (n * (n * n - 1.0))
}

/// How well the board and plain Elo (K = 32) rank 30 players after 150 games. Strengths are normal,
/// with a deviation of 200 points, and activity is log-normal, with this `unevenness`.
fn simulate(seed: u64, unevenness: f64) -> [f64; 2] {
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut normal = || (0..12).map(|_| rng.random::<f64>()).sum::<f64>() - 6.0;
    let strengths = [(); 30].map(|()| 200.0 * normal());
    let activity = WeightedIndex::new([(); 30].map(|()| (unevenness * normal()).exp())).unwrap();
    let chance = |own: f64, other: f64| 1.0 / (1.0 + 10_f64.powf((other - own) / 400.0));
    let (mut ledger, mut elo, mut games) = (Ledger::default(), [0.0; 30], 0);
    while games < 150 {
        let (a, b) = (activity.sample(&mut rng), activity.sample(&mut rng));
        if a != b {
            let (winner, loser) =
                if rng.random_bool(chance(strengths[a], strengths[b])) { (a, b) } else { (b, a) };
            let change = 32.0 * (1.0 - chance(elo[winner], elo[loser]));
            (elo[winner], elo[loser], games) =
                (elo[winner] + change, elo[loser] - change, games + 1);
            ledger.add(&played(&[winner as i64, loser as i64]));
        }
    }
    let listed: Vec<_> =
        (0..30).filter(|&user| ledger.records.contains_key(&(LIST, UserId(user as i64)))).collect();
    let of = |value: &dyn Fn(usize) -> f64| listed.iter().copied().map(value).collect::<Vec<_>>();
    let truth = of(&|user| strengths[user]);
    [of(&|user| rating(&ledger, user as i64).proven()), of(&|user| elo[user])]
        .map(|order| rank_correlation(&truth, &order))
}

#[test]
fn the_board_ranks_a_small_community_as_well_as_elo_does() {
    for (activity, unevenness) in [("equal", 0.0), ("uneven", 1.0)] {
        let runs = (0..1_000).map(|seed| simulate(seed, unevenness));
        let [board, elo] =
            runs.fold([0.0; 2], |[a, b], [board, elo]| [a + board / 1e3, b + elo / 1e3]);
        println!("{activity} activity: the board {board:.3}, Elo {elo:.3}");
        assert!(board >= elo - 0.01 && elo > 0.65);
    }
}
